/* The usual game: it is played for a place among the high scores. */
#include "../live_reload.h"
#include "../play_menus.h"
#include "../results.h"
#include "screens/screens.h"

typedef struct {
    Play play;
    Results results;
} ScoredGame;

static void ended(Play *play) {
    results_enter_scores(&((ScoredGame *)play)->results, play);
    results_save_replay(play);
}

static void afterwards(Play *play) {
    if (!results_show_next(&((ScoredGame *)play)->results))
        game_over_menu_open(play);
}

void scored_game_open(App *app, CourseSource *source) {
    static const PlayMode MODE = {.shows_best = true,
                                  .ended = ended,
                                  .afterwards = afterwards,
                                  .pause = pause_menu_open,
                                  .wake = live_reload_check};
    Play *play = play_push(app, &MODE, sizeof(ScoredGame), source);
    play->pilot_name = app->launch.pilot;
    play_begin(play);
    live_reload_begin(play);
}
