#include "screens/play.h"

#include "overlays.h"
#include "ui/theme.h"

#include <string.h>

enum { REWIND_SPEED = 2, OVER_SECONDS = 2 };
static const double SLOW_MOTION = 0.5;

static Sound *sound_of(const Play *play) {
    return platform_sound(play->screen.ui->platform);
}

static bool has_assists(const GameOptions *options) {
    GameOptions usual = game_default_options();
    return options->lives > usual.lives || options->level > usual.level || options->auto_conch ||
           memcmp(options->minds, usual.minds, sizeof usual.minds) != 0;
}

static void write_hint(Play *play) {
    const App *app = screen_app(&play->screen);
    const Key *keys = app->settings.keys;
    bool pad = app->ui.using_pad;
    if (play->mode->rewinds)
        snprintf(play->hint, sizeof play->hint, "Hold %s to rewind. %s is slow motion.",
                 pad ? "LB" : key_label(keys[CONTROL_REWIND]).text,
                 pad ? "RB" : key_label(keys[CONTROL_SLOW]).text);
    else
        snprintf(play->hint, sizeof play->hint, "%s. %s blows a conch.",
                 pad ? "The stick steers" : "Arrows steer",
                 pad ? "A" : key_label(keys[CONTROL_BLOW]).text);
    play->scene.hint = play->pilot_name ? NULL : play->hint;
}

/* Puts the settings to use. They may have been changed from the pause menu. */
static void apply_settings(Play *play) {
    const App *app = screen_app(&play->screen);
    SceneOptions scene = app_scene_options(app);
    play->scene.high_contrast = scene.high_contrast;
    play->scene.reduced_flashing = scene.reduced_flashing;
    play->scene.mode = play->slow          ? "Practice, in slow motion"
                       : play->mode->label ? play->mode->label
                       : play->pilot_name  ? "The computer is playing"
                                           : NULL;
    write_hint(play);
    platform_set_speed(app->ui.platform,
                       (play->slow ? SLOW_MOTION : 1) * app->settings.speed / SPEED_NORMAL);
}

GameOptions play_next_options(const Play *play) {
    App *app = screen_app(&play->screen);
    GameOptions options = app_game_options(app);
    if (!(app->launch.given & GIVEN_SEED))
        options.seed = random_next(&app->seeds);
    if (play->mode->adjust)
        play->mode->adjust(play, &options);
    return options;
}

static void start_game(Play *play, const GameOptions *options) {
    App *app = screen_app(&play->screen);
    Course *course = &play->source.course;
    timeline_free(&play->timeline);
    pilot_free(&play->pilot);
    if (course->endless) {
        course_free(course);
        *course = course_endless(options->seed, options->level, options->rules);
    }
    if (play->pilot_name)
        play->pilot = pilot_make((PilotKind)pilot_find(text_of(play->pilot_name)), options->seed);
    timeline_start(&play->timeline, course, options,
                   play->pilot_name ? play->pilot_name : "person");
    play->stage = STAGE_PLAYING;
    play->assisted = has_assists(options);
    play->blow = play->rewinding = play->is_outdated = false;
    ScoreTable table = scores_table(&app->scores, course_identity(course), options->rules);
    play->scene.shows_best = play->mode->shows_best;
    play->scene.best_score = table.rows[0].points;
}

void play_finish(Play *play) {
    if (play->stage != STAGE_PLAYING)
        return;
    play->stage = STAGE_OVER;
    play->over_ticks = 0;
    if (play->mode->ended)
        play->mode->ended(play);
}

static void end_game(Play *play) {
    play_finish(play);
    scene_silence(sound_of(play));
}

void play_restart(Play *play) {
    end_game(play);
    GameOptions options = play_next_options(play);
    start_game(play, &options);
}

void play_restart_with(Play *play, const Course *course, const GameOptions *options) {
    end_game(play);
    course_free(&play->source.course);
    play->source.course = *course;
    start_game(play, options);
}

static void go_on(Play *play) {
    play->stage = STAGE_AFTERWARDS;
    play->mode->afterwards(play);
}

static void handle(Screen *screen, const Event *event) {
    Play *play = (Play *)screen;
    int control = settings_control(&screen_app(screen)->settings, event);
    if (overlays_handle(&play->scene, event) || play->stage != STAGE_PLAYING)
        return;
    if (play->mode->intercept && play->mode->intercept(play, event))
        return;

    bool pressed = event_is_press(event);
    bool left_alone = event->kind == EVENT_FOCUS_LOST || event->kind == EVENT_PAD_REMOVED;
    bool clicked = event->kind == EVENT_MOUSE_DOWN && event->mouse_button == MOUSE_RIGHT;
    if ((pressed && control == CONTROL_PAUSE) || clicked || (left_alone && !play->pilot_name)) {
        play->mode->pause(play);
    } else if (pressed && control == CONTROL_BLOW) {
        play->blow = true;
    } else if (pressed && control == CONTROL_SLOW && play->mode->rewinds) {
        play->slow = !play->slow;
        apply_settings(play);
    }
}

static void rumble(const App *app, GameEvents events) {
    if (!app->settings.rumble || !app->ui.using_pad)
        return;
    if (events & GAME_CAUGHT)
        platform_rumble(app->ui.platform, 0.8F, 0.4);
    else if (events & (GAME_BUMP | GAME_CONCH_BLOWN))
        platform_rumble(app->ui.platform, 0.4F, 0.12);
}

static void step(Play *play, Input input) {
    const App *app = screen_app(&play->screen);
    const Game *game = &play->timeline.game;
    Course *course = &play->source.course;
    if (play->pilot_name && !play_is_over(play))
        input = pilot_input(&play->pilot, game, course);
    GameEvents events = timeline_step(&play->timeline, &input);
    play->assisted |= play->scene.show_minds || app->settings.speed < SPEED_NORMAL;
    scene_sound(sound_of(play), game, game_maze(game, course), events);
    if (!play->pilot_name)
        rumble(app, events);
    if (play->mode->stepped)
        play->mode->stepped(play, events);
    if (events & GAME_OVER && !play->mode->rewinds)
        play_finish(play);
}

static void tick(Screen *screen) {
    Play *play = (Play *)screen;
    const Game *game = &play->timeline.game;
    Steered steered = steering_take(&screen_app(screen)->steering);
    bool steers = steered.newest != STEERING_NONE && steered.newest < DIR_COUNT;
    Input input = {steers ? (Direction)steered.newest : DIR_NONE, play->blow, false};
    play->blow = false;
    play->rewinding = play->mode->rewinds && steered.all & UINT32_C(1) << CONTROL_REWIND;
    if (play->rewinding) {
        timeline_seek(&play->timeline, (int64_t)game->tick - REWIND_SPEED);
        scene_silence(sound_of(play));
    } else if (play->stage == STAGE_PLAYING && !play_is_over(play)) {
        step(play, input);
    } else if (play->stage == STAGE_OVER && ++play->over_ticks >= OVER_SECONDS * TICKS_PER_SECOND) {
        go_on(play);
    }
}

static bool is_moving(const Screen *screen) {
    const Play *play = (const Play *)screen;
    return !play->mode->rewinds || !play_is_over(play) || screen_app(screen)->steering.count > 0;
}

static void draw_rewind_hints(Play *play, DrawList *list) {
    App *app = screen_app(&play->screen);
    KeyName rewind = key_label(app->settings.keys[CONTROL_REWIND]);
    const Hint hints[] = {{rewind.text, "LB", "Hold to rewind"}, {"Esc", "Start", "Menu"}};
    Box page = page_begin(list);
    Box foot = box_take_bottom(&page, PAGE_FOOT);
    draw_box(list, foot, 0, COLOUR_PANEL);
    page_draw_hints(&app->ui, list, hints, COUNT_OF(hints), foot);
}

/* Below the panel with the score. */
static void draw_problem(const Play *play, DrawList *list) {
    Box page = box_inset(page_begin(list), 6);
    box_take_top(&page, page.height / 7);
    page_draw_message(play->screen.ui, list, play->problem.text, page, COLOUR_ALERT);
}

static void draw(Screen *screen, DrawList *list, float blend) {
    Play *play = (Play *)screen;
    scene_draw(list, &play->timeline.game, &play->source.course, &play->scene,
               play->rewinding ? 1 : blend);
    if (screen->is_covered)
        return;
    if (play->mode->rewinds && play_is_over(play))
        draw_rewind_hints(play, list);
    if (play->problem.text[0])
        draw_problem(play, list);
}

static void covered(Screen *screen) {
    Play *play = (Play *)screen;
    play->blow = false;
    sound_pause(sound_of(play), play->stage == STAGE_PLAYING);
}

static void uncovered(Screen *screen) {
    Play *play = (Play *)screen;
    steering_forget_taps(&screen_app(screen)->steering);
    sound_pause(sound_of(play), false);
    apply_settings(play);
    if (play->stage != STAGE_PLAYING)
        go_on(play);
}

static void release(Screen *screen) {
    Play *play = (Play *)screen;
    end_game(play);
    sound_pause(sound_of(play), false);
    timeline_free(&play->timeline);
    pilot_free(&play->pilot);
    course_source_free(&play->source);
}

static void wake(Screen *screen) {
    Play *play = (Play *)screen;
    if (play->mode->wake)
        play->mode->wake(play);
}

void *play_push(App *app, const PlayMode *mode, size_t size, CourseSource *source) {
    static const ScreenKind KIND = {.name = "Play",
                                    .event = handle,
                                    .tick = tick,
                                    .draw = draw,
                                    .moving = is_moving,
                                    .wake = wake,
                                    .covered = covered,
                                    .uncovered = uncovered,
                                    .close = release};
    Play *play = ui_push(&app->ui, &KIND, size);
    play->mode = mode;
    play->source = *source;
    *source = (CourseSource){0};
    return play;
}

void play_begin(Play *play) {
    App *app = screen_app(&play->screen);
    app->can_rewind = play->mode->rewinds;
    scene_silence(sound_of(play));
    steering_forget_taps(&app->steering);
    if (play->mode->shows_best)
        app_load_scores(app);
    GameOptions options = play_next_options(play);
    start_game(play, &options);
    apply_settings(play);
}
