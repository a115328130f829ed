/* From the player's choices to a game in one of the modes. */
#include "screens/screens.h"

void play_open(App *app, CourseSource *source) {
    (app->launch.practice ? practice_open : scored_game_open)(app, source);
}

void play_choice(App *app, CourseChoice choice) {
    CourseSource source;
    Buffer error = {0};
    if (!course_source_load(&source, choice, app->data_folder, &error)) {
        ui_notify(&app->ui, "%s", problem_from(&error, choice.path).text);
        buffer_free(&error);
        return;
    }
    if (source.path) {
        app->path.size = 0;
        buffer_append(&app->path, text_of(source.path));
        app->launch.path = app->path.bytes;
    }
    app->launch.tour = choice.tour;
    app->launch.endless = choice.endless;
    app_go_home(app);
    play_open(app, &source);
}
