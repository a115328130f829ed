#include "play_menus.h"

#include "screens/screens.h"

enum {
    ROW_RESTART,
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
    menu_add(menu, MENU_ROW_BACK, "Resume");
    menu_add(menu, ROW_RESTART, "Restart");
    if (play->mode->add_rows)
        play->mode->add_rows(play, menu);
    menu_add(menu, ROW_SETTINGS, "Settings");
    menu_add(menu, ROW_HELP, "Help");
    add_ways_out(menu, play);
}

static void fill_game_over(MenuScreen *screen) {
    Menu *menu = &screen->menu;
    menu_add(menu, ROW_RESTART, "Play again");
    menu_add(menu, ROW_WATCH, "Watch the replay");
    menu_add(menu, ROW_SCORES, "High scores");
    add_ways_out(menu, ((PlayMenu *)screen)->play);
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
        high_scores_open(app, app_course_choice(app), play->timeline.game.options.rules, NULL);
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
    bool resumes = event_is_press(event) &&
                   settings_control(&screen_app(&screen->screen)->settings, event) == CONTROL_PAUSE;
    if (resumes)
        screen_leave(&screen->screen);
    return resumes;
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
    static const MenuPage PAGE = {
        .title = "Washed up!", .over_screen = true, .fill = fill_game_over, .choose = choose};
    PlayMenu *self = menu_screen_push(play->screen.ui, &PAGE, sizeof *self);
    const Game *game = &play->timeline.game;
    const Player *players = game->players;
    self->play = play;
    play->stage = STAGE_DONE;
    if (game->options.players == 1)
        snprintf(self->base.message, sizeof self->base.message, "%d points, on level %d",
                 players[0].score, game->boards[0].level);
    else
        snprintf(self->base.message, sizeof self->base.message,
                 "Player 1: %d points\nPlayer 2: %d points", players[0].score, players[1].score);
}
