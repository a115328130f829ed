/* What the next game will be: the launch's choices over the player's settings. */
#include "app/app.h"

#include <string.h>

GameOptions app_game_options(const App *app) {
    const Settings *settings = &app->settings;
    GameOptions options = app->launch.options;
    unsigned given = app->launch.given;
    options.seats = int_max(options.seats, 1);
    if (!(given & GIVEN_RULES))
        options.rules = settings->rules;
    if (!(given & GIVEN_LEVEL))
        options.level = 1;
    if (!(given & GIVEN_LIVES))
        options.lives = settings->lives;
    if (!(given & GIVEN_PLAYERS))
        options.players = settings->players;
    if (!(given & GIVEN_MINDS))
        memcpy(options.minds, settings->minds, sizeof options.minds);
    if (!(given & GIVEN_AUTO_CONCH))
        options.auto_conch = settings->auto_conch;
    return options;
}

CourseChoice app_course_choice(const App *app) {
    return (CourseChoice){app->launch.path, app->launch.tour, app->launch.endless};
}

void app_change_level(App *app, int step) {
    app->launch.options.level = int_clamp(app_game_options(app).level + step, 1, MAX_START_LEVEL);
    app->launch.given |= GIVEN_LEVEL;
}

SceneOptions app_scene_options(const App *app) {
    return (SceneOptions){.high_contrast = app->settings.high_contrast,
                          .reduced_flashing = app->settings.reduced_flashing};
}
