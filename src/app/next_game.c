/* What the next game will be: the launch's choices over the player's settings. */
#include "app/app.h"

#include "store/course_files.h"

#include <string.h>

static int players_rules(const App *app, bool endless) {
    return endless && !app->settings.has_chosen_rules ? RULES_WILD : app->settings.rules;
}

GameOptions app_game_options(const App *app) {
    const Settings *settings = &app->settings;
    GameOptions options = app->launch.options;
    unsigned given = app->launch.given;
    if (!(given & GIVEN_MODE))
        options.mode = MODE_SOLO;
    if (!(given & GIVEN_SEATS))
        options.seats = options.mode == MODE_SOLO ? 1 : 2;
    if (!(given & GIVEN_RULES))
        options.rules = players_rules(app, app->launch.endless);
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

int app_rules(const App *app, const Course *course) {
    if (app->launch.given & GIVEN_RULES)
        return app->launch.options.rules;
    int rules = players_rules(app, course->endless);
    return course->endless ? rules : course_rules(course, rules);
}

bool app_rules_clash(const App *app, const CourseSource *source, Buffer *error) {
    GameOptions options = app_game_options(app);
    Buffer why = {0};
    bool clashes =
        app->launch.given & GIVEN_RULES && game_options_clash(&options, &source->course, &why);
    if (clashes)
        file_error_format(error, source->path ? source->path : "skitterpool", why.bytes);
    buffer_free(&why);
    return clashes;
}

CourseChoice app_course_choice(const App *app) {
    return (CourseChoice){app->launch.path, app->launch.tour, app->launch.endless};
}

int course_species(const Course *course, int rules, int slot) {
    if (course->endless)
        return slot < USUAL_HUNTERS || rules == RULES_WILD ? (int)usual_species(slot) : NOBODY;
    for (size_t i = 0; i < course->count; i++) {
        const Maze *maze = &course->mazes[i]->maze;
        int species = (int)maze->hunters[slot].species;
        if (maze->hunters[slot].start != NO_NODE && !SPECIES_ROWS[species].is_giant)
            return species;
    }
    return NOBODY;
}

void app_change_level(App *app, int step) {
    app->launch.options.level = int_clamp(app_game_options(app).level + step, 1, MAX_START_LEVEL);
    app->launch.given |= GIVEN_LEVEL;
}

SceneOptions app_scene_options(const App *app) {
    return (SceneOptions){.high_contrast = app->settings.high_contrast,
                          .reduced_flashing = app->settings.reduced_flashing};
}
