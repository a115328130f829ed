#include "play.h"

#include "app/course_files.h"
#include "app/theme.h"
#include "game/minds.h"

#include <string.h>

enum { REWIND_SPEED = 2, OVER_SECONDS = 2 };
static const double WATCH_SECONDS = 0.25, SLOW_MOTION = 0.5;

static bool is_over(const Play *play) {
    return game_phase(&play->timeline.game) == PHASE_OVER;
}

static Sound *sound_of(const Play *play) {
    return platform_sound(play->screen.app->platform);
}

static bool has_assists(const GameOptions *options) {
    GameOptions usual = game_default_options();
    return options->lives > usual.lives || options->level > usual.level || options->auto_conch ||
           memcmp(options->minds, usual.minds, sizeof usual.minds) != 0;
}

static void write_hint(Play *play) {
    const App *app = play->screen.app;
    const Key *keys = app->settings.keys;
    bool pad = app->using_pad;
    if (play->practice)
        snprintf(play->hint, sizeof play->hint, "Hold %s to rewind. %s is slow motion.",
                 pad ? "LB" : key_label(keys[CONTROL_REWIND]).text,
                 pad ? "RB" : key_label(keys[CONTROL_SLOW]).text);
    else
        snprintf(play->hint, sizeof play->hint, "%s. %s blows a conch.",
                 pad ? "The stick steers" : "Arrows steer",
                 pad ? "A" : key_label(keys[CONTROL_BLOW]).text);
    play->scene.hint = play->has_pilot ? NULL : play->hint;
}

/* Puts the settings to use. They may have been changed from the pause menu. */
static void apply_settings(Play *play) {
    const App *app = play->screen.app;
    SceneOptions scene = app_scene_options(app);
    play->scene.high_contrast = scene.high_contrast;
    play->scene.reduced_flashing = scene.reduced_flashing;
    play->scene.mode = play->is_test     ? "Testing: Esc goes back"
                       : play->slow      ? "Practice, in slow motion"
                       : play->practice  ? "Practice"
                       : play->has_pilot ? "The computer is playing"
                                         : NULL;
    write_hint(play);
    platform_set_speed(app->platform,
                       (play->slow ? SLOW_MOTION : 1) * app->settings.speed / SPEED_NORMAL);
}

static GameOptions next_options(const Play *play) {
    App *app = play->screen.app;
    GameOptions options = app_game_options(app);
    if (!(app->launch.given & GIVEN_SEED))
        options.seed = random_next(&app->seeds);
    for (int i = 0; i < HUNTER_COUNT; i++) {
        if (play->is_test)
            options.minds[i] = MIND_DEFAULT;
        else if (play->practice && app->practice_alone)
            options.minds[i] = mind_find(text_of("none"));
    }
    if (play->is_test)
        options.players = options.level = 1;
    return options;
}

static void start_game(Play *play, const GameOptions *options) {
    App *app = play->screen.app;
    Course *course = &play->source.course;
    timeline_free(&play->timeline);
    pilot_free(&play->pilot);
    if (course->endless) {
        course_free(course);
        *course = course_endless(options->seed, options->level);
    }
    if (play->has_pilot)
        play->pilot = pilot_make((PilotKind)pilot_find(text_of(app->launch.pilot)), options->seed);
    timeline_start(&play->timeline, course, options,
                   play->has_pilot ? app->launch.pilot : "person");
    play->stage = STAGE_PLAYING;
    play->assisted = has_assists(options);
    play->placed_count = play->named_count = 0;
    play->blow = play->rewinding = play->is_outdated = false;
    ScoreTable table = scores_table(&app->scores, course_identity(course), options->rules);
    play->scene.shows_best = !play->is_test;
    play->scene.best_score = table.rows[0].points;
}

static void end_game(Play *play) {
    if (play->stage == STAGE_PLAYING)
        play_store_results(play);
    scene_silence(sound_of(play));
}

void play_restart(Play *play) {
    end_game(play);
    GameOptions options = next_options(play);
    start_game(play, &options);
}

static void restart_level_with(Play *play, const Course *changed) {
    GameOptions options = play->timeline.game.options;
    options.level = is_over(play)
                        ? next_options(play).level
                        : int_min(game_player(&play->timeline.game)->level, MAX_START_LEVEL);
    if (play->stage == STAGE_DONE)
        screen_leave(play->screen.app->top);
    play->is_outdated = course_identity(changed) != course_identity(&play->source.course);
    end_game(play);
    course_free(&play->source.course);
    play->source.course = *changed;
    start_game(play, &options);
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
static void watch_file(Screen *screen) {
    Play *play = (Play *)screen;
    screen_wake_after(screen, WATCH_SECONDS);
    if (play->stage != STAGE_PLAYING &&
        (play->stage != STAGE_DONE || screen->app->top->below != screen))
        return;
    uint64_t stamp = file_stamp(play->source.path);
    if (stamp != play->source.stamp)
        reload_maze(play);
    play->source.stamp = stamp;
}

static void handle(Screen *screen, const Event *event) {
    Play *play = (Play *)screen;
    int control = settings_control(&screen->app->settings, event);
    if (overlays_handle(&play->scene, event) || play->stage != STAGE_PLAYING)
        return;

    bool pressed = event_is_press(event);
    bool left_alone = event->kind == EVENT_FOCUS_LOST || event->kind == EVENT_PAD_REMOVED;
    bool clicked = event->kind == EVENT_MOUSE_DOWN && event->mouse_button == MOUSE_RIGHT;
    if (pressed && play->is_test && event->key == SDL_SCANCODE_ESCAPE) {
        screen_leave(screen);
    } else if ((pressed && control == CONTROL_PAUSE) || clicked ||
               (left_alone && !play->has_pilot)) {
        pause_menu_open(play);
    } else if (pressed && control == CONTROL_BLOW) {
        play->blow = true;
    } else if (pressed && control == CONTROL_SLOW && play->practice) {
        play->slow = !play->slow;
        apply_settings(play);
    }
}

static void rumble(const App *app, GameEvents events) {
    if (!app->settings.rumble || !app->using_pad)
        return;
    if (events & GAME_CAUGHT)
        platform_rumble(app->platform, 0.8F, 0.4);
    else if (events & (GAME_BUMP | GAME_CONCH_BLOWN))
        platform_rumble(app->platform, 0.4F, 0.12);
}

static void step(Play *play, Input input) {
    const App *app = play->screen.app;
    const Game *game = &play->timeline.game;
    Course *course = &play->source.course;
    if (play->has_pilot && !is_over(play))
        input = pilot_input(&play->pilot, game, course);
    GameEvents events = timeline_step(&play->timeline, input);
    play->assisted |= play->scene.show_minds || app->settings.speed < SPEED_NORMAL;
    scene_sound(sound_of(play), game, game_maze(game, course), events);
    if (!play->has_pilot)
        rumble(app, events);
    if (events & GAME_OVER && !play->practice) {
        play_store_results(play);
        play->stage = STAGE_OVER;
    }
}

static void tick(Screen *screen) {
    Play *play = (Play *)screen;
    const Game *game = &play->timeline.game;
    Steered steered = steering_take(&screen->app->steering);
    bool steers = steered.newest != STEERING_NONE && steered.newest < DIR_COUNT;
    Input input = {steers ? (Direction)steered.newest : DIR_NONE, play->blow};
    play->blow = false;
    play->rewinding = play->practice && steered.all & UINT32_C(1) << CONTROL_REWIND;
    if (play->rewinding) {
        timeline_seek(&play->timeline, (int64_t)game->tick - REWIND_SPEED);
        scene_silence(sound_of(play));
    } else if (play->stage == STAGE_PLAYING && !is_over(play)) {
        step(play, input);
    } else if (play->stage == STAGE_OVER && ++play->over_ticks >= OVER_SECONDS * TICKS_PER_SECOND) {
        play->over_ticks = 0;
        play_show_results(play);
    }
}

/* Practice waits at its end for the player to rewind. */
static bool is_moving(const Screen *screen) {
    const Play *play = (const Play *)screen;
    return !play->practice || !is_over(play) || screen->app->steering.count > 0;
}

static void draw_rewind_hints(Play *play, DrawList *list) {
    App *app = play->screen.app;
    KeyName rewind = key_label(app->settings.keys[CONTROL_REWIND]);
    const Hint hints[] = {{rewind.text, "LB", "Hold to rewind"}, {"Esc", "Start", "Menu"}};
    Box page = page_begin(list);
    Box foot = box_take_bottom(&page, PAGE_FOOT);
    draw_box(list, foot, 0, COLOUR_PANEL);
    page_draw_hints(app, list, hints, COUNT_OF(hints), foot);
}

/* Below the panel with the score. */
static void draw_problem(const Play *play, DrawList *list) {
    Box page = box_inset(page_begin(list), 6);
    box_take_top(&page, page.height / 7);
    page_draw_message(play->screen.app, list, play->problem.text, page, COLOUR_ALERT);
}

static void draw(Screen *screen, DrawList *list, float blend) {
    Play *play = (Play *)screen;
    scene_draw(list, &play->timeline.game, &play->source.course, &play->scene,
               play->rewinding ? 1 : blend);
    if (screen->is_covered)
        return;
    if (play->practice && is_over(play))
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
    steering_forget_taps(&screen->app->steering);
    sound_pause(sound_of(play), false);
    apply_settings(play);
    if (play->stage != STAGE_PLAYING)
        play_show_results(play);
}

static void release(Screen *screen) {
    Play *play = (Play *)screen;
    end_game(play);
    sound_pause(sound_of(play), false);
    timeline_free(&play->timeline);
    pilot_free(&play->pilot);
    course_source_free(&play->source);
}

static void open_game(App *app, CourseSource *source, bool is_test) {
    static const ScreenKind KIND = {.name = "Play",
                                    .event = handle,
                                    .tick = tick,
                                    .draw = draw,
                                    .moving = is_moving,
                                    .wake = watch_file,
                                    .covered = covered,
                                    .uncovered = uncovered,
                                    .close = release};
    Play *play = app_push(app, &KIND, sizeof *play);
    play->source = *source;
    *source = (CourseSource){0};
    steering_forget_taps(&app->steering);
    play->is_test = is_test;
    play->practice = app->launch.practice && !is_test;
    play->has_pilot = app->launch.pilot && !is_test;
    if (!is_test)
        app_load_scores(app);
    GameOptions options = next_options(play);
    start_game(play, &options);
    apply_settings(play);
    if (play->source.path)
        screen_wake_after(&play->screen, WATCH_SECONDS);
}

void play_open(App *app, CourseSource *source) {
    open_game(app, source, false);
}

bool app_test_maze(App *app, Text maze) {
    CourseSource source = {0};
    MazeFaults faults;
    if (!course_add(&source.course, maze, &faults)) {
        app_notify(app, "The maze cannot be played yet: %s", faults.list[0].message);
        return false;
    }
    open_game(app, &source, true);
    return true;
}

void play_choice(App *app, CourseChoice choice) {
    CourseSource source;
    Buffer error = {0};
    if (!course_source_load(&source, choice, app->data_folder, &error)) {
        app_notify(app, "%s", problem_from(&error, choice.path).text);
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
    app_close_screens(app);
    title_open(app);
    play_open(app, &source);
}
