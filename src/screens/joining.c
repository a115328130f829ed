/* A card for each seat, over a short menu. Anybody who has no seat takes one by pressing their
 * conch button, and gives it up by digging. */
#include "screens/joining.h"

#include "seat_cards.h"
#include "ui/menu.h"
#include "ui/theme.h"

enum { ROW_START, ROW_MODE, ROW_MAZE, ROW_COMPUTERS };

typedef struct {
    MenuScreen base;
    Party party;
    Joined *joined; /* or NULL, when the mode and the maze are chosen here */
    void *context;
    Shelf shelf;
    SetOut *set_out;
} Joining;

static const char *const MODE_HELP[MODE_COUNT] = {
    [MODE_TOGETHER] = "Share the pearls, the streak and the lives. Dig out a friend who is caught.",
    [MODE_HUNT] = "One is the crab and the rest steer hunters. Everybody has a round as the crab.",
    [MODE_RACE] = "Each crab for itself, for the most pearls. A conch dazes rivals too.",
};

static int computer_count(const Party *party) {
    int count = 0;
    for (int i = 0; i < party->count; i++)
        count += party->seats[i].hands == HANDS_COMPUTER;
    return count;
}

static bool has_experts(const Party *party) {
    return computer_count(party) && party->seats[party->count - 1].pilot == PILOT_BOT;
}

static const char *why_not_start(const Party *party) {
    if (!party_people(party))
        return "Press your button, as a card shows it, to take a seat.";
    return party->count < 2 ? "One more is needed: a friend, or a computer player." : NULL;
}

static void fill(MenuScreen *screen) {
    Joining *self = (Joining *)screen;
    Menu *menu = &screen->menu;
    int computers = computer_count(&self->party);
    const char *why_not = why_not_start(&self->party);
    menu_add(menu, ROW_START, "Start")->help = why_not ? why_not : MODE_HELP[self->party.mode];
    if (!self->joined) {
        ShelfItem *item = &self->shelf.items[self->shelf.current];
        shelf_item_describe(item, screen_app(&screen->screen)->data_folder);
        menu_add_value(menu, ROW_MODE, "Game", "%s",
                       word_capitalised(mode_name(self->party.mode)).text)
            ->help = MODE_HELP[self->party.mode];
        menu_add_value(menu, ROW_MAZE, "Maze", "%s", item->name)->help =
            item->problem.text[0] ? item->problem.text
                                  : "Any maze will do. Together, so will the journey or a pack.";
    }
    menu_add_value(menu, ROW_COMPUTERS, "Computer players", computers ? "%d %s" : "None", computers,
                   has_experts(&self->party) ? "expert" : "casual")
        ->help = "Casual or expert, they fill free seats. Scores are then marked as assisted.";
    menu_add(menu, MENU_ROW_BACK, "Back");
}

static void unseat(Party *party, int seat) {
    party->count--;
    for (; seat < party->count; seat++)
        party->seats[seat] = party->seats[seat + 1];
}

/* People sit before computer players, and the last of those makes room if need be. */
static bool seat_person(Party *party, Seat seat) {
    int people = party->count - computer_count(party);
    if (people == MAX_SEATS)
        return false;
    party->count = int_min(party->count + 1, MAX_SEATS);
    party->seats[party->count - 1] = party->seats[people];
    party->seats[people] = seat;
    return true;
}

/* From none, through each number of casual players, to each number of experts. */
static void change_computers(Party *party, int step) {
    int count = computer_count(party);
    int most = MAX_SEATS - int_max(party->count - count, 1);
    int stop = menu_cycle(count + has_experts(party) * most, step, 0, 2 * most);
    party->count -= count;
    for (count = stop > most ? stop - most : stop; count > 0; count--)
        party->seats[party->count++] =
            (Seat){.hands = HANDS_COMPUTER, .pilot = stop > most ? PILOT_BOT : PILOT_CASUAL};
}

static void start(Joining *self) {
    App *app = screen_app(&self->base.screen);
    if (why_not_start(&self->party))
        return;
    app->party = self->party;
    if (self->joined) {
        screen_leave(&self->base.screen);
        self->joined(self->context, &self->party);
    } else {
        self->set_out(app, &self->shelf.items[self->shelf.current], &self->party);
    }
}

/* Shells are earned only together, so the other games pass over the packs. */
static void change_maze(Joining *self, int step) {
    Shelf *shelf = &self->shelf;
    do
        shelf->current = menu_cycle(shelf->current, step, 0, shelf->count - 1);
    while (shelf->items[shelf->current].is_pack && self->party.mode != MODE_TOGETHER);
}

static void choose(MenuScreen *screen, MenuChoice choice) {
    Joining *self = (Joining *)screen;
    Party *party = &self->party;
    if (choice.action == MENU_BACK)
        return;
    if (choice.id == ROW_START) {
        start(self);
    } else if (choice.id == ROW_MODE) {
        party->mode = menu_cycle(party->mode, choice.step, MODE_TOGETHER, MODE_COUNT - 1);
        if (self->shelf.items[self->shelf.current].is_pack)
            change_maze(self, 1);
    } else if (choice.id == ROW_MAZE) {
        change_maze(self, choice.step);
    } else {
        change_computers(party, choice.step);
    }
}

static Seat seat_behind(const Settings *settings, const Event *event) {
    if (event->device != DEVICE_KEYBOARD)
        return (Seat){.hands = HANDS_PAD, .pad = event->device};
    Seat left = {.hands = HANDS_LEFT_KEYS};
    return seat_control(left, settings, event) != STEERING_NONE ? left
                                                                : (Seat){.hands = HANDS_RIGHT_KEYS};
}

static bool come_and_go(MenuScreen *screen, const Event *event) {
    Party *party = &((Joining *)screen)->party;
    App *app = screen_app(&screen->screen);
    Seat seat = seat_behind(&app->settings, event);
    int control = event_is_press(event) ? seat_control(seat, &app->settings, event) : STEERING_NONE;
    int place = party_find(party, seat);
    bool leaves = place != NOBODY && (control == CONTROL_DIG || event->kind == EVENT_PAD_REMOVED);
    bool joins = place == NOBODY && control == CONTROL_BLOW && seat_person(party, seat);
    if (leaves)
        unseat(party, place);
    if (joins && seat.hands == HANDS_PAD && app->settings.rumble)
        platform_rumble_device(app->ui.platform, seat.pad, 0.4F, 0.12);
    if (joins || leaves)
        sound_play(platform_sound(app->ui.platform), joins ? SOUND_JOIN : SOUND_MENU_MOVE);
    return joins || leaves;
}

static void draw_seats(MenuScreen *screen, DrawList *list, Box box) {
    seat_cards_draw(screen_app(&screen->screen), list, &((Joining *)screen)->party, box);
}

static void release(MenuScreen *screen) {
    shelf_free(&((Joining *)screen)->shelf);
}

static Joining *push(App *app, int mode) {
    static const MenuPage PAGE = {.title = "Play together",
                                  .fill = fill,
                                  .choose = choose,
                                  .intercept = come_and_go,
                                  .release = release,
                                  .draw_picture = draw_seats,
                                  .picture_height = SEAT_CARDS_HEIGHT};
    Joining *self = menu_screen_push(&app->ui, &PAGE, sizeof *self);
    self->party = app->party;
    self->party.mode = mode == MODE_SOLO ? MODE_TOGETHER : mode;
    for (int i = self->party.count - 1; i >= 0; i--) {
        Seat seat = self->party.seats[i];
        if (seat.hands == HANDS_PAD && !platform_pad_name(app->ui.platform, seat.pad))
            unseat(&self->party, i);
    }
    return self;
}

void joining_open(App *app, const char *title, int mode, Joined *joined, void *context) {
    Joining *self = push(app, mode);
    text_copy(self->base.title, sizeof self->base.title, text_of(title));
    self->joined = joined;
    self->context = context;
}

void joining_open_with_choices(App *app, SetOut *set_out) {
    Joining *self = push(app, app->party.mode);
    Shelf *shelf = &self->shelf;
    self->set_out = set_out;
    *shelf = shelf_make(app->data_folder, app->user_folder, app_course_choice(app));
    shelf_add_packs(shelf, app->data_folder, app->user_folder);
}
