/* Practice: rewind, slow motion, any level, with or without hunters, and no score. */
#include "../live_reload.h"
#include "../play_menus.h"
#include "game/minds.h"
#include "screens/screens.h"

enum { ROW_LEVEL = MODE_ROW, ROW_HUNTERS };

static void adjust(const Play *play, GameOptions *options) {
    for (int i = 0; screen_app(&play->screen)->practice_alone && i < MAX_HUNTERS; i++)
        options->minds[i] = mind_find(text_of("none"));
}

static void add_rows(const Play *play, Menu *menu) {
    const App *app = screen_app(&play->screen);
    menu_add_value(menu, ROW_LEVEL, "Restart at level", "%d", app_game_options(app).level);
    menu_add_value(menu, ROW_HUNTERS, "Restart with hunters", "%s",
                   on_or_off(!app->practice_alone));
}

static void choose_row(Play *play, MenuChoice choice) {
    App *app = screen_app(&play->screen);
    if (choice.id == ROW_LEVEL)
        app_change_level(app, choice.step);
    else
        app->practice_alone = !app->practice_alone;
}

void practice_open(App *app, CourseSource *source, const Party *party) {
    static const PlayMode MODE = {.label = "Practice",
                                  .shows_best = true,
                                  .rewinds = true,
                                  .keeps = KEEPS_REPLAY,
                                  .adjust = adjust,
                                  .afterwards = game_over_menu_open,
                                  .pause = pause_menu_open,
                                  .wake = live_reload_check,
                                  .add_rows = add_rows,
                                  .choose_row = choose_row};
    Play *play = play_push(app, &MODE, sizeof *play, source);
    play->party = *party;
    play_begin(play);
    live_reload_begin(play);
}
