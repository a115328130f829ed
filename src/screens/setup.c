/* What the next game will be. Changing a row takes it back from the command line. */
#include "screens/screens.h"

#include "game/minds.h"
#include "game/sprites.h"
#include "ui/menu.h"

enum { ROW_START, ROW_MODE, ROW_RULES, ROW_PLAYERS, ROW_PRACTICE, ROW_LEVEL, ROW_MIND };
enum { MODE_MAZE, MODE_TOUR, MODE_ENDLESS };
enum { PRACTICE_OFF, PRACTICE_ON, PRACTICE_ALONE };

typedef struct {
    const char *name, *help;
} Option;

static const Option MODES[] = {
    {"One maze", "The maze last chosen from the list, a little faster with each level."},
    {"Tour", "Each level is the next maze, from gentle to hard."},
    {"Endless", "Each level is a new maze that nobody has seen before."},
};

static const Option PRACTICES[] = {
    {"Off", "Practice has rewind and slow motion, and keeps no score."},
    {"On", "You can rewind and use slow motion. No score is kept."},
    {"No hunters", "You have the pool to yourself. No score is kept."},
};

typedef struct {
    MenuScreen base;
    CourseSource source; /* all zero if it cannot be loaded */
    char rules_help[160], mind_help[MAX_HUNTERS][160];
} Setup;

static int mode_of(const App *app) {
    return app->launch.tour ? MODE_TOUR : app->launch.endless ? MODE_ENDLESS : MODE_MAZE;
}

static int practice_of(const App *app) {
    return app->launch.practice ? PRACTICE_ON + app->practice_alone : PRACTICE_OFF;
}

static void add_option(Menu *menu, int id, const char *label, Option option) {
    menu_add_value(menu, id, label, "%s", word_capitalised(option.name).text)->help = option.help;
}

static void load_course(Setup *self) {
    const App *app = screen_app(&self->base.screen);
    Buffer error = {0};
    course_source_free(&self->source);
    course_source_load(&self->source, app_course_choice(app), app->data_folder, &error);
    buffer_free(&error); /* Start says it */
}

static int chosen_rules(const App *app) {
    bool is_chosen = app->launch.given & GIVEN_RULES || app->settings.has_chosen_rules;
    return is_chosen ? app_game_options(app).rules : RULES_ANY;
}

static void add_rules(Setup *self, int rules) {
    const App *app = screen_app(&self->base.screen);
    int chosen = chosen_rules(app);
    const char *lead = chosen == RULES_ANY ? "Here that is" : "This maze is always";
    if (chosen == rules)
        snprintf(self->rules_help, sizeof self->rules_help, "%s", RULE_SETS[rules].summary);
    else
        snprintf(self->rules_help, sizeof self->rules_help, "%s %s. %s", lead, rules_name(rules),
                 RULE_SETS[rules].summary);
    add_option(&self->base.menu, ROW_RULES, "Rules",
               (Option){chosen == RULES_ANY ? "As usual" : rules_name(chosen), self->rules_help});
}

static void add_mind(Setup *self, int slot, int species, int mind) {
    const Species *kind = &SPECIES_ROWS[species];
    Menu *menu = &self->base.menu;
    bool usual = mind == MIND_DEFAULT;
    char *help = self->mind_help[slot];
    snprintf(help, sizeof *self->mind_help, "%s %s %s%s", kind->nickname, kind->animal,
             usual ? kind->help : MINDS[mind].summary,
             usual ? ", unless the maze gives it another mind."
                   : ". Scores are marked as assisted.");
    add_option(menu, ROW_MIND + slot, kind->nickname,
               (Option){usual ? "As usual" : MINDS[mind].name, help});
    MenuRow *row = &menu->rows[menu->count - 1];
    row->picture = hunter_sprite(species, POSE_SWIMMING);
    row->starts_group = row[-1].id < ROW_MIND;
}

static void add_players(Menu *menu, const GameOptions *options) {
    if (options->seats > 1)
        menu_add_value(menu, ROW_PLAYERS, "Players", "%d at once", options->seats);
    else
        menu_add_value(menu, ROW_PLAYERS, "Players", "%d", options->players)->help =
            "Two take turns, with a score each. To play at once, go back and play together.";
}

static void fill(MenuScreen *screen) {
    Setup *self = (Setup *)screen;
    const App *app = screen_app(&screen->screen);
    Menu *menu = &screen->menu;
    GameOptions options = app_game_options(app);
    int rules = options.seats > 1 ? RULES_WILD : app_rules(app, &self->source.course);
    menu_add(menu, ROW_START, "Start")->help = "Play on the title screen starts this game too.";
    add_option(menu, ROW_MODE, "Mode", MODES[mode_of(app)]);
    add_rules(self, rules);
    add_players(menu, &options);
    add_option(menu, ROW_PRACTICE, "Practice", PRACTICES[practice_of(app)]);
    menu_add_value(menu, ROW_LEVEL, "Start at level", "%d", options.level)->help =
        "A later start marks the score as assisted.";
    for (int slot = 0; slot < MAX_HUNTERS; slot++) {
        int species = course_species(&self->source.course, rules, slot);
        if (species != NOBODY)
            add_mind(self, slot, species, options.minds[slot]);
    }
    menu_add(menu, MENU_ROW_BACK, "Back")->starts_group = true;
}

static void change_stored(App *app, MenuChoice choice) {
    Settings *settings = &app->settings;
    GameOptions options = app_game_options(app);
    if (choice.id == ROW_RULES) {
        int rules = menu_cycle(chosen_rules(app), choice.step, RULES_ANY, RULES_COUNT - 1);
        settings->has_chosen_rules = rules != RULES_ANY;
        settings->rules = int_max(rules, RULES_CALM);
        app->launch.given &= ~GIVEN_RULES;
    } else if (choice.id == ROW_PLAYERS) {
        if (options.seats == 1)
            settings->players = menu_cycle(options.players, choice.step, 1, MAX_TURNS);
        app->launch.given &= ~(GIVEN_PLAYERS | GIVEN_SEATS | GIVEN_MODE);
    } else {
        int slot = choice.id - ROW_MIND;
        settings->minds[slot] = app->launch.options.minds[slot] =
            menu_cycle(options.minds[slot], choice.step, MIND_DEFAULT, MIND_COUNT - 1);
    }
    app_save_settings(app);
}

static void choose(MenuScreen *screen, MenuChoice choice) {
    App *app = screen_app(&screen->screen);
    if (choice.action == MENU_BACK)
        return;
    if (choice.id == ROW_START) {
        play_choice(app, app_course_choice(app));
    } else if (choice.id == ROW_MODE) {
        int mode = menu_cycle(mode_of(app), choice.step, 0, COUNT_OF(MODES) - 1);
        app->launch.tour = mode == MODE_TOUR;
        app->launch.endless = mode == MODE_ENDLESS;
        load_course((Setup *)screen);
    } else if (choice.id == ROW_PRACTICE) {
        int practice = menu_cycle(practice_of(app), choice.step, 0, COUNT_OF(PRACTICES) - 1);
        app->launch.practice = practice != PRACTICE_OFF;
        app->practice_alone = practice == PRACTICE_ALONE;
    } else if (choice.id == ROW_LEVEL) {
        app_change_level(app, choice.step);
    } else {
        change_stored(app, choice);
    }
}

static void release(MenuScreen *screen) {
    course_source_free(&((Setup *)screen)->source);
}

void setup_open(App *app) {
    static const MenuPage PAGE = {
        .title = "Game set-up", .fill = fill, .choose = choose, .release = release};
    load_course(menu_screen_push(&app->ui, &PAGE, sizeof(Setup)));
}
