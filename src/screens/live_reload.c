#include "live_reload.h"

#include "editor/preview.h"
#include "store/course_files.h"

static const double WATCH_SECONDS = 0.35;

static void restart_level_with(Play *play, const Course *changed) {
    GameOptions options = play->timeline.game.options;
    options.level = play_is_over(play)
                        ? play_next_options(play).level
                        : int_min(game_board(&play->timeline.game)->level, MAX_START_LEVEL);
    if (play->stage == STAGE_DONE)
        screen_leave(play->screen.ui->top);
    play_restart_with(play, changed, &options);
}

static bool plays_the_same(const Play *play, const Course *changed) {
    const App *app = screen_app(&play->screen);
    const Course *course = &play->source.course;
    return course_identity(changed) == course_identity(course) &&
           app_rules(app, changed) == app_rules(app, course);
}

/* The maze stays at its address, since the course and the players keep that. */
static void change_look(Play *play, Course *changed) {
    CourseMaze was = *play->source.course.mazes[0];
    *play->source.course.mazes[0] = *changed->mazes[0];
    *changed->mazes[0] = was;
    course_free(changed);
}

/* Returns what comes next, for the player. */
static const char *reload_maze(Play *play) {
    Course changed = {0};
    Buffer error = {0};
    bool is_good = course_add_file(&changed, play->source.path, &error);
    play->problem = problem_from(&error, play->source.path);
    buffer_free(&error);
    if (!is_good)
        return "Go on with the maze as it was";
    if (plays_the_same(play, &changed)) {
        change_look(play, &changed);
        return "Go on with the game";
    }
    restart_level_with(play, &changed);
    return "Play it";
}

/* A game that is over opens its own menu once it is uncovered. */
static void come_back(void *context, bool went_back) {
    Play *play = context;
    if (went_back && play->stage == STAGE_PLAYING && play->screen.ui->top->below == &play->screen)
        play->mode->pause(play);
}

/* Going to another window has put a menu over the game, and the new maze takes its place. */
static void take_change(Play *play) {
    App *app = screen_app(&play->screen);
    Screen *top = app->ui.top;
    const char *onward = reload_maze(play);
    if (top == &play->screen)
        return;
    if (top->below == &play->screen)
        screen_leave(top);
    preview_open(app, &(Preview){play->source.path, play->timeline.game.options.rules, onward,
                                 come_back, play});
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
        take_change(play);
    play->source.stamp = stamp;
}

void live_reload_begin(Play *play) {
    if (play->source.path)
        screen_wake_after(&play->screen, WATCH_SECONDS);
}
