#include "app/party.h"

#include <stdio.h>

enum { HALF_COUNT = 2 };

static const struct {
    Key ways[DIR_COUNT], blow, dig;
} HALVES[HALF_COUNT] = {
    {{SDL_SCANCODE_W, SDL_SCANCODE_A, SDL_SCANCODE_S, SDL_SCANCODE_D},
     SDL_SCANCODE_SPACE,
     SDL_SCANCODE_E},
    {{SDL_SCANCODE_UP, SDL_SCANCODE_LEFT, SDL_SCANCODE_DOWN, SDL_SCANCODE_RIGHT},
     SDL_SCANCODE_RETURN,
     SDL_SCANCODE_RSHIFT},
};

static int half_control(int half, const Event *event) {
    Key key = event->key == SDL_SCANCODE_KP_ENTER ? SDL_SCANCODE_RETURN : event->key;
    if (event->kind != EVENT_KEY_DOWN && event->kind != EVENT_KEY_UP)
        return STEERING_NONE;
    for (int way = 0; way < DIR_COUNT; way++)
        if (key == HALVES[half].ways[way])
            return way;
    return key == HALVES[half].blow  ? CONTROL_BLOW
           : key == HALVES[half].dig ? CONTROL_DIG
                                     : STEERING_NONE;
}

int seat_control(Seat seat, const Settings *settings, const Event *event) {
    if (seat.hands == HANDS_LEFT_KEYS || seat.hands == HANDS_RIGHT_KEYS)
        return half_control((int)seat.hands - HANDS_LEFT_KEYS, event);
    bool is_theirs =
        seat.hands == HANDS_ALL || (seat.hands == HANDS_PAD && event->device == seat.pad);
    int control = settings_control(settings, event);
    return is_theirs && control <= CONTROL_DIG ? control : STEERING_NONE;
}

Key seat_key(Seat seat, const Settings *settings, int control) {
    if (seat.hands == HANDS_ALL)
        return settings->keys[control];
    int half = seat.hands == HANDS_RIGHT_KEYS;
    return control < DIR_COUNT       ? HALVES[half].ways[control]
           : control == CONTROL_BLOW ? HALVES[half].blow
                                     : HALVES[half].dig;
}

static KeyName name_of(const char *words) {
    KeyName name;
    text_copy(name.text, sizeof name.text, text_of(words));
    return name;
}

static KeyName left_ways_name(void) {
    Buffer all = {0};
    for (int way = 0; way < DIR_COUNT; way++)
        buffer_printf(&all, "%s", key_label(HALVES[0].ways[way]).text);
    KeyName name = name_of(all.bytes);
    buffer_free(&all);
    return name;
}

KeyName seat_key_name(Seat seat, const Settings *settings, bool using_pad, int control) {
    if (seat.hands == HANDS_PAD || (seat.hands == HANDS_ALL && using_pad))
        return name_of(control == CONTROL_BLOW ? "A" : control == CONTROL_DIG ? "B" : "the stick");
    if (control < DIR_COUNT)
        return seat.hands == HANDS_LEFT_KEYS ? left_ways_name() : name_of("the arrows");
    Key key = seat_key(seat, settings, control);
    return key == SDL_SCANCODE_RETURN ? name_of("Enter") : key_label(key);
}

KeyName seat_name(Seat seat) {
    static const char *const NAMES[] = {"You", "Left keys", "Right keys", "", "Computer"};
    KeyName name = name_of(NAMES[seat.hands]);
    if (seat.hands == HANDS_PAD)
        snprintf(name.text, sizeof name.text, "Pad %d", seat.pad);
    return name;
}

int party_find(const Party *party, Seat seat) {
    for (int i = 0; i < party->count; i++)
        if (party->seats[i].hands == seat.hands && party->seats[i].pad == seat.pad)
            return i;
    return NOBODY;
}

unsigned party_people(const Party *party) {
    unsigned people = 0;
    for (int i = 0; i < party->count; i++)
        people |= (unsigned)(party->seats[i].hands != HANDS_COMPUTER) << i;
    return people;
}

Party party_at_hand(const Platform *platform, int count, int mode) {
    Party party = {.mode = mode};
    int pads = 0;
    for (Device pad = 1; pad <= MOST_PADS; pad++)
        pads += platform_pad_name(platform, pad) != NULL;
    for (int half = 0; half < int_min(count - pads, HALF_COUNT); half++)
        party.seats[party.count++] = (Seat){.hands = (Hands)(HANDS_LEFT_KEYS + half)};
    for (Device pad = 1; pad <= MOST_PADS && party.count < count; pad++)
        if (platform_pad_name(platform, pad))
            party.seats[party.count++] = (Seat){.hands = HANDS_PAD, .pad = pad};
    while (party.count < count)
        party.seats[party.count++] = (Seat){.hands = HANDS_COMPUTER, .pilot = PILOT_CASUAL};
    return party;
}

void helms_handle(Helms *helms, const Settings *settings, const Event *event) {
    for (int i = 0; i < COUNT_OF(helms->of); i++) {
        Seat seat = {.hands = (Hands)int_min(i, HANDS_PAD), .pad = i - HANDS_PAD + 1};
        int control = seat_control(seat, settings, event);
        steering_handle(&helms->of[i], event, control < DIR_COUNT ? control : STEERING_NONE);
    }
}

Direction helms_take(Helms *helms, Seat seat) {
    int index = seat.hands == HANDS_PAD ? HANDS_PAD + seat.pad - 1 : (int)seat.hands;
    int newest = steering_take(&helms->of[index]).newest;
    return newest == STEERING_NONE ? DIR_NONE : (Direction)newest;
}

void helms_forget_taps(Helms *helms) {
    for (int i = 0; i < COUNT_OF(helms->of); i++)
        steering_forget_taps(&helms->of[i]);
}
