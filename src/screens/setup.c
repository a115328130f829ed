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
    char mind_help[USUAL_HUNTERS][160];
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

static void add_mind(Setup *self, int hunter, int mind) {
    bool usual = mind == MIND_DEFAULT;
    char *help = self->mind_help[hunter];
    snprintf(help, sizeof *self->mind_help, "%s %s %s%s", SPECIES_ROWS[hunter].nickname,
             SPECIES_ROWS[hunter].animal, MINDS[usual ? hunter : mind].summary,
             usual ? ", unless the maze gives it another mind."
                   : ". Scores are marked as assisted.");
    add_option(&self->base.menu, ROW_MIND + hunter, SPECIES_ROWS[hunter].nickname,
               (Option){usual ? "As usual" : MINDS[mind].name, help});
    MenuRow *row = &self->base.menu.rows[self->base.menu.count - 1];
    row->picture = hunter_sprite(hunter, POSE_SWIMMING);
    row->starts_group = hunter == 0;
}

static void fill(MenuScreen *screen) {
    const App *app = screen_app(&screen->screen);
    Menu *menu = &screen->menu;
    GameOptions options = app_game_options(app);
    const RuleSet *rules = &RULE_SETS[options.rules];
    menu_add(menu, ROW_START, "Start")->help = "Play on the title screen starts this game too.";
    add_option(menu, ROW_MODE, "Mode", MODES[mode_of(app)]);
    add_option(menu, ROW_RULES, "Rules", (Option){rules_name(options.rules), rules->summary});
    menu_add_value(menu, ROW_PLAYERS, "Players", "%d", options.players)->help =
        "Two players take turns, and each keeps their own score.";
    add_option(menu, ROW_PRACTICE, "Practice", PRACTICES[practice_of(app)]);
    menu_add_value(menu, ROW_LEVEL, "Start at level", "%d", options.level)->help =
        "A later start marks the score as assisted.";
    for (int i = 0; i < USUAL_HUNTERS; i++)
        add_mind((Setup *)screen, i, options.minds[i]);
    menu_add(menu, MENU_ROW_BACK, "Back")->starts_group = true;
}

static void change_stored(App *app, MenuChoice choice) {
    Settings *settings = &app->settings;
    GameOptions options = app_game_options(app);
    if (choice.id == ROW_RULES) {
        settings->rules = menu_cycle(options.rules, choice.step, 0, RULES_COUNT - 1);
        app->launch.given &= ~GIVEN_RULES;
    } else if (choice.id == ROW_PLAYERS) {
        settings->players = menu_cycle(options.players, choice.step, 1, MAX_TURNS);
        app->launch.given &= ~GIVEN_PLAYERS;
    } else {
        int hunter = choice.id - ROW_MIND;
        int last = 0;
        while (mind_name(last + 1))
            last++;
        settings->minds[hunter] = app->launch.options.minds[hunter] =
            menu_cycle(options.minds[hunter], choice.step, MIND_DEFAULT, last);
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

void setup_open(App *app) {
    static const MenuPage PAGE = {.title = "Game set-up", .fill = fill, .choose = choose};
    menu_screen_push(&app->ui, &PAGE, sizeof(Setup));
}
