/* What the screens and the editor share of the running program: the window, the player's settings
 * and scores, and what the next game will be. It handles mute and screenshots on every screen. */
#pragma once

#include "app/launch.h"
#include "app/party.h"
#include "scene/scene.h"
#include "store/course_source.h"
#include "store/progress.h"
#include "store/scores.h"
#include "store/settings.h"
#include "ui/stack.h"

typedef struct App App;

/* What the app asks of the screens, which it does not know. */
typedef struct {
    void (*open_home)(App *app);
    void (*open_together)(App *app);
    void (*dropped)(App *app, const char *path); /* a file that the screen on top does not take */
} AppRoutes;

struct App {
    Ui ui;
    const AppRoutes *routes;
    Launch launch;       /* what the next game will be; the menus change it */
    Buffer path;         /* holds the launch's, once another maze has been chosen */
    bool practice_alone; /* with no hunters */
    char *data_folder;
    char *user_folder; /* NULL if nothing can be stored */
    Settings settings;
    Settings saved_settings; /* as they were when last loaded or saved */
    Helms helms;
    Party party; /* those who last played together; none at first */
    Volume volume, saved_volume;
    Scores scores; /* as last read */
    PoolProgress progress;
    Random seeds;
    bool wants_screenshot;
    WindowOptions first_window;
    int status; /* to exit with */
};

static inline App *screen_app(const Screen *screen) {
    return (App *)screen->ui;
}

/* An app with no window yet. Its `data_folder` is NULL, and standard error says why, if there is
 * none to be found. */
App *app_make(const Launch *launch, const AppRoutes *routes);

/* Reads the settings and opens the window. Returns false, and appends the reason to `error`, if it
 * cannot. `clock` is all zero but in tests. */
bool app_open_window(App *app, Clock clock, Buffer *error);

/* Closes every screen from the top down, and then any window. Returns the exit status. */
int app_close(App *app);

/* Closes every screen, and opens the one that the program starts with. */
void app_go_home(App *app);

/* Each stores what has been changed in the App, and puts it to use. */
void app_save_settings(App *app);
void app_save_volume(App *app);

/* Each reads its file afresh: another copy of the program may have added to it. */
void app_load_scores(App *app);
void app_load_progress(App *app);

/* A folder of the user's own, such as "mazes", made if need be; or NULL after a notice. Release
 * the path with free(). */
char *app_user_subfolder(App *app, const char *name);

/* The launch's options over the player's settings. The seed is left as the launch has it. */
GameOptions app_game_options(const App *app);

/* The rules for a game on this course: the launch's, else the maze's, else the player's. */
int app_rules(const App *app, const Course *course);

/* Whether the launch forces rules that the course or its crabs cannot be played under. If so it
 * appends a line that says why. */
bool app_rules_clash(const App *app, const CourseSource *source, Buffer *error);

CourseChoice app_course_choice(const App *app);

/* The species in a slot whose mind can be chosen, in the first maze that has one; or NOBODY. An
 * endless course may have any that its rules allow. */
int course_species(const Course *course, int rules, int slot);

/* Moves the next game's first level up or down. It is not stored. */
void app_change_level(App *app, int step);

/* The player's settings for sight. */
SceneOptions app_scene_options(const App *app);
