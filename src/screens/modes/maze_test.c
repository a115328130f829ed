/* A go at the maze in the editor. Nothing is kept of it. */
#include "../play_menus.h"
#include "screens/screens.h"

static void adjust(const Play *play, GameOptions *options) {
    (void)play;
    for (int i = 0; i < MAX_HUNTERS; i++)
        options->minds[i] = MIND_DEFAULT;
    options->players = options->level = 1;
}

static void leave(Play *play) {
    screen_leave(&play->screen);
}

static bool intercept(Play *play, const Event *event) {
    bool leaves = event_is_press(event) && event->key == SDL_SCANCODE_ESCAPE;
    if (leaves)
        leave(play);
    return leaves;
}

void maze_test_open(App *app, Text maze) {
    static const PlayMode MODE = {.label = "Testing: Esc goes back",
                                  .adjust = adjust,
                                  .afterwards = leave,
                                  .pause = pause_menu_open,
                                  .intercept = intercept,
                                  .way_back = "Back to the editor"};
    CourseSource source = {0};
    MazeFaults faults;
    if (course_add(&source.course, maze, &faults))
        play_begin(play_push(app, &MODE, sizeof(Play), &source));
    else
        ui_notify(&app->ui, "The maze cannot be played yet: %s", faults.list[0].message);
}
