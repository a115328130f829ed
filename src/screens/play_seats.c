#include "play_seats.h"

void seats_name(Play *play) {
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        KeyName *name = &play->seat_names[seat];
        bool is_computer = play->party.count > 1 && play->party.seats[seat].hands == HANDS_COMPUTER;
        snprintf(name->text, sizeof name->text, "%s %d", is_computer ? "Computer" : "Player",
                 seat + 1);
        play->scene.seat_names[seat] = name->text;
    }
}

void seats_free(Play *play) {
    for (int seat = 0; seat < MAX_SEATS; seat++)
        pilot_free(&play->pilots[seat]);
}

void seats_forget_presses(Play *play) {
    for (int seat = 0; seat < MAX_SEATS; seat++)
        play->pressed[seat] = NO_INPUT;
}

void seats_begin(Play *play, uint64_t seed) {
    seats_free(play);
    seats_forget_presses(play);
    for (int seat = 0; seat < play->party.count; seat++)
        if (play->party.seats[seat].hands == HANDS_COMPUTER)
            play->pilots[seat] = pilot_make_for_seat(play->party.seats[seat].pilot, seed, seat);
}

bool seats_handle(Play *play, const Event *event) {
    const Settings *settings = &screen_app(&play->screen)->settings;
    for (int seat = 0; seat < play->party.count; seat++) {
        int control = seat_control(play->party.seats[seat], settings, event);
        if (control == STEERING_NONE)
            continue;
        play->pressed[seat].blow |= event_is_press(event) && control == CONTROL_BLOW;
        play->pressed[seat].dig |= event_is_press(event) && control == CONTROL_DIG;
        return true;
    }
    return false;
}

void seats_take(Play *play, Input inputs[MAX_SEATS]) {
    const Game *game = &play->timeline.game;
    for (int i = 0; i < play->party.count; i++) {
        Seat seat = play->party.seats[i];
        inputs[i] = play->pressed[i];
        if (seat.hands == HANDS_COMPUTER)
            inputs[i] = pilot_input(&play->pilots[i], game, &play->source.course);
        else
            inputs[i].steer = helms_take(&screen_app(&play->screen)->helms, seat);
        bool counts = seat.hands != HANDS_COMPUTER || !party_people(&play->party);
        play->was_steered |= counts && !input_equals(inputs[i], NO_INPUT);
    }
    seats_forget_presses(play);
}

static void shake(const Play *play, int seat, float strength, double seconds) {
    const Ui *ui = play->screen.ui;
    if (seat == NOBODY)
        return;
    if (play->party.seats[seat].hands == HANDS_PAD)
        platform_rumble_device(ui->platform, play->party.seats[seat].pad, strength, seconds);
    else if (play->party.seats[seat].hands == HANDS_ALL && ui->using_pad)
        platform_rumble(ui->platform, strength, seconds);
}

void seats_rumble(const Play *play) {
    /* The strongest is last, so that it wins within a step. */
    static const struct {
        GameEvents crab_feels, hunter_feels;
        float strength;
        double seconds;
    } SHAKES[] = {
        {GAME_DIG | GAME_RESCUE, GAME_ABILITY, 0.25F, 0.08},
        {GAME_BUMP | GAME_CONCH_BLOWN, GAME_CAUGHT, 0.4F, 0.12},
        {GAME_CAUGHT | GAME_CRAB_DOWN, GAME_BUMP, 0.8F, 0.4},
    };
    const Game *game = &play->timeline.game;
    if (!screen_app(&play->screen)->settings.rumble)
        return;
    for (int i = 0; i < COUNT_OF(SHAKES); i++) {
        const GameEvent *event;
        for (int back = 0; (event = game_event(game, back)) && event->tick == game->tick; back++) {
            if (event->kind & SHAKES[i].crab_feels)
                shake(play, event->seat, SHAKES[i].strength, SHAKES[i].seconds);
            if (event->kind & SHAKES[i].hunter_feels && event->hunter != NOBODY)
                shake(play, game->hunters[event->hunter].seat, SHAKES[i].strength,
                      SHAKES[i].seconds);
        }
    }
}

int seats_missing(const Play *play) {
    for (int i = 0; i < play->party.count; i++) {
        Seat seat = play->party.seats[i];
        if (seat.hands == HANDS_PAD && !platform_pad_name(play->screen.ui->platform, seat.pad))
            return i;
    }
    return NOBODY;
}

void seats_adopt(Play *play, const Event *event) {
    Seat seat = {.hands = HANDS_PAD, .pad = event->device};
    if (event->kind != EVENT_PAD_DOWN || party_find(&play->party, seat) != NOBODY)
        return;
    int missing = seats_missing(play);
    if (missing != NOBODY)
        play->party.seats[missing] = seat;
}

const char *seats_steered_by(const Play *play) {
    if (!party_people(&play->party))
        return pilot_name((int)play->party.seats[0].pilot);
    return party_is_all_people(&play->party) ? "person" : "both";
}
