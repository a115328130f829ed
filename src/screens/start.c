/* From the player's choices to a game in one of the modes. */
#include "screens/screens.h"

Party launch_party(const App *app) {
    GameOptions options = app_game_options(app);
    const char *pilot = app->launch.pilot;
    if (!pilot && options.seats > 1)
        return party_at_hand(app->ui.platform, options.seats, options.mode);
    Party party = {.count = options.seats, .mode = options.mode};
    Text names = text_trim(text_of(pilot ? pilot : "")), name = names;
    for (int seat = 0; pilot && seat < party.count; seat++) {
        text_take(&names, ',', &name); /* the last serves the seats that are left */
        party.seats[seat] = (Seat){.hands = HANDS_COMPUTER, .pilot = (PilotKind)pilot_find(name)};
    }
    return party;
}

static void open_mode(App *app, CourseSource *source, const Party *party) {
    (app->launch.practice ? practice_open : scored_game_open)(app, source, party);
}

/* Pads make themselves known with the first events, so seats are given out a tick later. */
typedef struct {
    Screen screen;
    CourseSource source;
} Seating;

static void seat_those_at_hand(Screen *screen) {
    App *app = screen_app(screen);
    Party party = launch_party(app);
    screen_leave(screen);
    open_mode(app, &((Seating *)screen)->source, &party);
}

static void draw_nothing(Screen *screen, DrawList *list, float blend) {
    (void)screen;
    (void)list;
    (void)blend;
}

static bool always(const Screen *screen) {
    (void)screen;
    return true;
}

static void release(Screen *screen) {
    course_source_free(&((Seating *)screen)->source);
}

static void seating_open(App *app, CourseSource *source) {
    static const ScreenKind KIND = {.name = "Seating",
                                    .tick = seat_those_at_hand,
                                    .draw = draw_nothing,
                                    .moving = always,
                                    .close = release};
    Seating *self = ui_push(&app->ui, &KIND, sizeof *self);
    self->source = *source;
    *source = (CourseSource){0};
}

void play_open(App *app, CourseSource *source) {
    Party party = launch_party(app);
    if (app->launch.pilot || party.count == 1)
        open_mode(app, source, &party);
    else
        seating_open(app, source);
}

/* Leaves only the title open, unless the choice cannot be played. */
static bool take_choice(App *app, CourseChoice choice, bool heeds_rules, CourseSource *source) {
    Buffer error = {0};
    if (!course_source_load(source, choice, app->data_folder, &error) ||
        (heeds_rules && app_rules_clash(app, source, &error))) {
        ui_notify(&app->ui, "%s", problem_from(&error, choice.path).text);
        buffer_free(&error);
        course_source_free(source);
        return false;
    }
    if (source->path) {
        app->path.size = 0;
        buffer_append(&app->path, text_of(source->path));
        app->launch.path = app->path.bytes;
    }
    app->launch.tour = choice.tour;
    app->launch.endless = choice.endless;
    app_go_home(app);
    return true;
}

void play_choice(App *app, CourseChoice choice) {
    CourseSource source;
    if (take_choice(app, choice, true, &source))
        play_open(app, &source);
}

void play_choice_together(App *app, CourseChoice choice, const Party *party) {
    CourseSource source;
    if (take_choice(app, choice, false, &source))
        open_mode(app, &source, party);
}
