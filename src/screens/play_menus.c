#include "play_menus.h"

#include "keeping.h"
#include "play_seats.h"
#include "results.h"
#include "screens/screens.h"
#include "standings.h"

enum {
    ROW_RESTART,
    ROW_SIGN,
    ROW_PLAYERS,
    ROW_WATCH,
    ROW_SCORES,
    ROW_SETTINGS,
    ROW_HELP,
    ROW_LEAVE,
    ROW_QUIT,
};

typedef struct {
    MenuScreen base;
    Play *play;
} PlayMenu;

static void add_ways_out(Menu *menu, const Play *play) {
    const char *way_back = play->mode->way_back;
    menu_add(menu, ROW_LEAVE, way_back ? way_back : "Back to the title");
    if (!way_back)
        menu_add(menu, ROW_QUIT, "Quit");
}

static void fill_pause(MenuScreen *screen) {
    const Play *play = ((PlayMenu *)screen)->play;
    Menu *menu = &screen->menu;
    text_copy(screen->message, sizeof screen->message, text_of(play->problem.text));
    int missing = seats_missing(play);
    if (missing != NOBODY)
        snprintf(screen->message, sizeof screen->message,
                 "%s's pad is unplugged. Plug it in again, or press a button on another.",
                 play->seat_names[missing].text);
    menu_add(menu, MENU_ROW_BACK, "Resume");
    menu_add(menu, ROW_RESTART, "Restart");
    if (play->mode->add_rows)
        play->mode->add_rows(play, menu);
    menu_add(menu, ROW_SETTINGS, "Settings");
    menu_add(menu, ROW_HELP, "Help");
    add_ways_out(menu, play);
}

static void fill_game_over(MenuScreen *screen) {
    const Play *play = ((PlayMenu *)screen)->play;
    Menu *menu = &screen->menu;
    menu_add(menu, ROW_RESTART, "Play again");
    if (play->party.count > 1)
        menu_add(menu, ROW_PLAYERS, "Change the game or the players");
    menu_add(menu, ROW_WATCH, "Watch the replay");
    if (results_want_names(play))
        menu_add(menu, ROW_SIGN, "Put a name to the high score");
    else
        menu_add(menu, ROW_SCORES, "High scores");
    add_ways_out(menu, play);
}

/* The viewer gets a replay and a course of its own, by way of the text. */
static void watch_again(Play *play) {
    Buffer text = {0};
    replay_write(&play->timeline.replay, &play->source.course, &text);
    Replay replay;
    Course course;
    Game end;
    ReplayFault fault;
    if (replay_read(&replay, &course, &end, buffer_text(&text), &fault))
        watch_open(screen_app(&play->screen), &replay, &course);
    else
        ui_notify(play->screen.ui, "%s", fault.message);
    buffer_free(&text);
}

static void choose(MenuScreen *screen, MenuChoice choice) {
    Play *play = ((PlayMenu *)screen)->play;
    App *app = screen_app(&screen->screen);
    if (choice.action == MENU_BACK)
        choice.id = play->stage == STAGE_DONE ? ROW_LEAVE : MENU_ROW_BACK;
    switch (choice.id) {
    case ROW_RESTART:
        screen_leave(&screen->screen);
        play_restart(play);
        break;
    case ROW_WATCH:
        watch_again(play);
        break;
    case ROW_SCORES:
        high_scores_open(app, app_course_choice(app), play->timeline.game.options.rules,
                         &(Score){.table = keeping_table(play)});
        break;
    case ROW_SIGN:
        play->keeping.table_is_due = true;
        screen_leave(&screen->screen);
        break;
    case ROW_PLAYERS:
        app->party = play->party;
        app->routes->open_together(app);
        break;
    case ROW_SETTINGS:
        settings_open(app);
        break;
    case ROW_HELP:
        help_open(app);
        break;
    case ROW_LEAVE:
        screen_leave(&play->screen);
        break;
    case ROW_QUIT:
        ui_close_screens(&app->ui);
        break;
    default:
        if (choice.id >= MODE_ROW)
            play->mode->choose_row(play, choice);
        break;
    }
}

/* The key that paused also resumes. */
static bool intercept_pause(MenuScreen *screen, const Event *event) {
    seats_adopt(((PlayMenu *)screen)->play, event);
    bool resumes = event_is_press(event) &&
                   settings_control(&screen_app(&screen->screen)->settings, event) == CONTROL_PAUSE;
    if (resumes)
        screen_leave(&screen->screen);
    return resumes;
}

/* Somebody is always still pressing their dig button, which is also a pad's way back. */
static bool intercept_results(MenuScreen *screen, const Event *event) {
    return ((PlayMenu *)screen)->play->party.count > 1 && event->kind == EVENT_PAD_DOWN &&
           event->pad_button == PAD_B;
}

static void draw_standings(MenuScreen *screen, DrawList *list, Box box) {
    standings_draw(((PlayMenu *)screen)->play, list, box);
}

void pause_menu_open(Play *play) {
    static const MenuPage PAGE = {.title = "Paused",
                                  .over_screen = true,
                                  .fill = fill_pause,
                                  .choose = choose,
                                  .intercept = intercept_pause};
    ((PlayMenu *)menu_screen_push(play->screen.ui, &PAGE, sizeof(PlayMenu)))->play = play;
}

void game_over_menu_open(Play *play) {
    static const MenuPage PAGE = {.title = "Washed up!",
                                  .over_screen = true,
                                  .fill = fill_game_over,
                                  .choose = choose,
                                  .intercept = intercept_results,
                                  .draw_picture = draw_standings};
    PlayMenu *self = menu_screen_push(play->screen.ui, &PAGE, sizeof *self);
    const Game *game = &play->timeline.game;
    self->play = play;
    play->stage = STAGE_DONE;
    standings_headline(play, self->base.title, sizeof self->base.title);
    if (game_player_count(game) > 1)
        self->base.picture_height = standings_height(game);
    if (game_player_count(game) == 1 || game->options.mode == MODE_TOGETHER)
        snprintf(self->base.message, sizeof self->base.message, "%d points, on level %d",
                 game->players[0].score, game->boards[0].level);
}
