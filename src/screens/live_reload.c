#include "live_reload.h"

#include "store/course_files.h"

#include <string.h>

static const double WATCH_SECONDS = 0.25;

static void restart_level_with(Play *play, const Course *changed) {
    GameOptions options = play->timeline.game.options;
    options.level = play_is_over(play)
                        ? play_next_options(play).level
                        : int_min(game_board(&play->timeline.game)->level, MAX_START_LEVEL);
    if (play->stage == STAGE_DONE)
        screen_leave(play->screen.ui->top);
    play->is_outdated = course_identity(changed) != course_identity(&play->source.course);
    play_restart_with(play, changed, &options);
}

static void reload_maze(Play *play) {
    Course changed = {0};
    Buffer error = {0};
    bool is_good = course_add_file(&changed, play->source.path, &error);
    play->problem = problem_from(&error, play->source.path);
    buffer_free(&error);
    if (!is_good)
        return;
    Text was = buffer_text(&play->source.course.mazes[0]->text);
    Text now = buffer_text(&changed.mazes[0]->text);
    if (was.size == now.size && memcmp(was.start, now.start, now.size) == 0)
        course_free(&changed);
    else
        restart_level_with(play, &changed);
}

/* A change waits while the last game's results are being looked at. */
void live_reload_check(Play *play) {
    Screen *screen = &play->screen;
    screen_wake_after(screen, WATCH_SECONDS);
    if (play->stage != STAGE_PLAYING &&
        (play->stage != STAGE_DONE || screen->ui->top->below != screen))
        return;
    uint64_t stamp = file_stamp(play->source.path);
    if (stamp != play->source.stamp)
        reload_maze(play);
    play->source.stamp = stamp;
}

void live_reload_begin(Play *play) {
    if (play->source.path)
        screen_wake_after(&play->screen, WATCH_SECONDS);
}
