#include "best_run.h"

#include "platform/folders.h"
#include "store/course_files.h"

#include <inttypes.h>
#include <stdlib.h>

/* Each day's pool takes the place of the last. */
static char *path_of(const Play *play, bool is_daily) {
    char name[64] = REPLAY_FOLDER "/best-daily.txt";
    if (!is_daily)
        snprintf(name, sizeof name, REPLAY_FOLDER "/best-%" PRIu64 "-%d.txt",
                 play->source.course.mazes[0]->maze.content_hash,
                 play->timeline.game.options.seats);
    return path_join(screen_app(&play->screen)->user_folder, name);
}

void best_run_load(BestRun *run, const Play *play, bool is_daily) {
    best_run_free(run);
    if (!screen_app(&play->screen)->user_folder)
        return;
    char *path = path_of(play, is_daily);
    Buffer unused = {0}; /* with none to be had, there is simply nobody to race */
    Replay replay;
    Game end;
    if (replay_load_file(&replay, &run->course, &end, path, &unused)) {
        timeline_watch(&run->timeline, &run->course, &replay);
        if (course_identity(&run->course) == course_identity(&play->source.course) &&
            shells_earned(&end, game_maze(&end, &run->course)))
            run->ticks = game_board(&end)->play_ticks;
    }
    buffer_free(&unused);
    free(path);
}

void best_run_free(BestRun *run) {
    timeline_free(&run->timeline);
    course_free(&run->course);
    *run = (BestRun){0};
}

const Game *best_run_follow(BestRun *run, const Game *game) {
    Timeline *timeline = &run->timeline;
    uint32_t now = game_board(game)->play_ticks;
    if (now >= run->ticks)
        return NULL;
    while (game_board(&timeline->game)->play_ticks < now && !timeline_at_end(timeline))
        timeline_advance(timeline);
    return &timeline->game;
}

void best_run_keep(Play *play, bool is_daily, BestTime before) {
    App *app = screen_app(&play->screen);
    BestRun kept = {0};
    best_run_load(&kept, play, is_daily); /* afresh: another copy may have beaten it */
    bool is_best =
        time_is_better((BestTime){game_board(&play->timeline.game)->play_ticks, play->assisted},
                       (BestTime){kept.ticks, before.assisted});
    best_run_free(&kept);
    char *folder = is_best ? app_user_subfolder(app, REPLAY_FOLDER) : NULL;
    if (!folder)
        return;
    char *path = path_of(play, is_daily);
    Buffer error = {0};
    replay_save_file(&play->timeline.replay, &play->source.course, path, SAVE_REPLACE, &error);
    ui_report(&app->ui, &error);
    free(path);
    free(folder);
}
