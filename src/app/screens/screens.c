#include "screens.h"

#include <string.h>

const CastMember CAST[HUNTER_COUNT] = {{"Sliver", "the moray eel"},
                                       {"Gale", "the ray"},
                                       {"Burr", "the pufferfish"},
                                       {"Quill", "the squid"}};

GameOptions app_game_options(const App *app) {
    const Settings *settings = &app->settings;
    GameOptions options = app->launch.options;
    unsigned given = app->launch.given;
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

void scene_draw_above(DrawList *list, Box foot, const Game *game, Course *course,
                      const SceneOptions *options, float blend) {
    int height = list->height;
    list->height = int_max(view_box_to_pixels(list->view, foot).y, 1);
    scene_draw(list, game, course, options, blend);
    list->height = height;
    page_begin(list);
}

SceneOptions app_scene_options(const App *app) {
    return (SceneOptions){.high_contrast = app->settings.high_contrast,
                          .reduced_flashing = app->settings.reduced_flashing};
}

bool overlays_handle(SceneOptions *options, const Event *event) {
    bool is_key = event->kind == EVENT_KEY_DOWN && !event->repeat;
    bool is_button = event->kind == EVENT_PAD_DOWN;
    bool minds = (is_key && event->key == KEY_MINDS) || (is_button && event->pad_button == PAD_Y);
    bool graph =
        (is_key && event->key == KEY_GRAPH) || (is_button && event->pad_button == PAD_BACK);
    options->show_minds ^= minds;
    options->show_graph ^= graph;
    return minds || graph;
}

Word word_capitalised(const char *word) {
    Word shown;
    text_copy(shown.text, sizeof shown.text, text_of(word));
    if (shown.text[0] >= 'a' && shown.text[0] <= 'z')
        shown.text[0] += 'A' - 'a';
    return shown;
}
