/* The usual game: it is played for a place among the high scores. */
#include "../live_reload.h"
#include "../play_menus.h"
#include "../results.h"
#include "screens/screens.h"

static void afterwards(Play *play) {
    if (!results_show_next(play))
        game_over_menu_open(play);
}

void scored_game_open(App *app, CourseSource *source, const Party *party) {
    static const PlayMode MODE = {.shows_best = true,
                                  .keeps = KEEPS_SCORES_TOO,
                                  .afterwards = afterwards,
                                  .pause = pause_menu_open,
                                  .wake = live_reload_check};
    Play *play = play_push(app, &MODE, sizeof *play, source);
    play->party = *party;
    play_begin(play);
    live_reload_begin(play);
}
