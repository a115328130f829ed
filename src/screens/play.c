#include "screens/play.h"

#include "advice.h"
#include "keeping.h"
#include "overlays.h"
#include "play_seats.h"
#include "play_touch.h"
#include "ui/theme.h"

enum { REWIND_SPEED = 2, FREEZE_TICKS = 4 };
enum { OVER_TICKS = 2 * TICKS_PER_SECOND, BRISK_BANNER_TICKS = TICKS_PER_SECOND / 2 };
static const double SLOW_MOTION = 0.5;

static Sound *sound_of(const Play *play) {
    return platform_sound(play->screen.ui->platform);
}

/* A mind counts only in a slot that the course fills, which is when the set-up shows it. */
static bool has_assists(const Play *play) {
    const GameOptions *options = &play->timeline.game.options;
    GameOptions usual = game_default_options();
    for (int slot = 0; slot < MAX_HUNTERS; slot++)
        if (options->minds[slot] != MIND_DEFAULT &&
            course_species(&play->source.course, options->rules, slot) != NOBODY)
            return true;
    return options->lives > usual.lives || options->level > usual.level || options->auto_conch ||
           !party_is_all_people(&play->party);
}

/* Puts the settings to use. They may have been changed from the pause menu. */
static void apply_settings(Play *play) {
    const App *app = screen_app(&play->screen);
    SceneOptions scene = app_scene_options(app);
    play->scene.high_contrast = scene.high_contrast;
    play->scene.reduced_flashing = scene.reduced_flashing;
    play->scene.mode = play->slow                    ? "Practice, in slow motion"
                       : play->mode->label           ? play->mode->label
                       : !party_people(&play->party) ? "The computer is playing"
                                                     : NULL;
    platform_set_speed(app->ui.platform,
                       (play->slow ? SLOW_MOTION : 1) * app->settings.speed / SPEED_NORMAL);
}

GameOptions play_next_options(const Play *play) {
    App *app = screen_app(&play->screen);
    GameOptions options = app_game_options(app);
    if (!(app->launch.given & GIVEN_SEED))
        options.seed = random_next(&app->seeds);
    options.seats = play->party.count;
    options.mode = play->party.mode;
    options.rules = options.seats > 1 ? RULES_WILD : app_rules(app, &play->source.course);
    if (play->mode->adjust)
        play->mode->adjust(play, &options);
    return options;
}

static void start_game(Play *play, const GameOptions *options) {
    App *app = screen_app(&play->screen);
    Course *course = &play->source.course;
    timeline_free(&play->timeline);
    if (course->endless) {
        course_free(course);
        *course = course_endless(options->seed, options->level, options->rules);
    }
    seats_begin(play, options->seed);
    timeline_start(&play->timeline, course, options, seats_steered_by(play));
    options = &play->timeline.game.options;
    play->stage = STAGE_PLAYING;
    play->assisted = has_assists(play);
    play->was_steered = play->rewinding = false;
    play->frozen_ticks = 0;
    play->scene.shows_best = play->mode->shows_best;
    play->scene.best_score =
        scores_table(&app->scores, table_key_of(course, options)).rows[0].points;
    play->stored_best = play->scene.best_score;
    keeping_begin(play);
    advice_begin(play);
    if (play->mode->began)
        play->mode->began(play);
}

void play_finish(Play *play) {
    if (play->stage != STAGE_PLAYING)
        return;
    keeping_end(play);
    advice_end(play);
    play->stage = STAGE_OVER;
    play->over_ticks = 0;
    if (play->mode->ended)
        play->mode->ended(play);
}

static void end_game(Play *play) {
    play_finish(play);
    scene_silence(sound_of(play));
}

/* It follows only a score that could take its place. */
static void follow_best(Play *play) {
    const Game *game = &play->timeline.game;
    bool competes = keeping_has_scores(play) && !play->assisted;
    play->scene.best_score = play->stored_best;
    for (int player = 0; competes && player < game_player_count(game); player++)
        play->scene.best_score = int_max(play->scene.best_score, game->players[player].score);
}

static void step(Play *play, const Input *inputs) {
    const App *app = screen_app(&play->screen);
    const Game *game = &play->timeline.game;
    GameEvents events = timeline_step(&play->timeline, inputs);
    play->assisted |= play->scene.show_minds || app->settings.speed < SPEED_NORMAL;
    scene_sound(sound_of(play), game, game_maze(game, &play->source.course), events);
    seats_rumble(play);
    follow_best(play);
    advice_follow(play, events);
    keeping_follow(play);
    if (events & GAME_BUMP)
        play->frozen_ticks = FREEZE_TICKS;
    if (play->mode->stepped)
        play->mode->stepped(play, events);
    if (events & GAME_OVER && !play->mode->rewinds)
        play_finish(play);
}

/* The rules fix how long the opening banner lasts, so most of it is played unseen. */
static void hurry_the_banner(Play *play) {
    const Game *game = &play->timeline.game;
    while (play->stage == STAGE_PLAYING &&
           (int)game->tick < game_rules(game)->timing.ready - BRISK_BANNER_TICKS)
        step(play, NO_INPUTS);
}

void play_restart(Play *play) {
    end_game(play);
    GameOptions options = play_next_options(play);
    start_game(play, &options);
    if (play->mode->is_brisk)
        hurry_the_banner(play);
}

void play_restart_with(Play *play, const Course *course, const GameOptions *options) {
    end_game(play);
    course_free(&play->source.course);
    play->source.course = *course;
    GameOptions suited = *options;
    suited.rules = play_next_options(play).rules;
    start_game(play, &suited);
}

static void go_on(Play *play) {
    play->stage = STAGE_AFTERWARDS;
    play->mode->afterwards(play);
}

static bool is_left_alone(const Play *play, const Event *event) {
    bool lost_a_pad =
        event->kind == EVENT_PAD_REMOVED &&
        (play->party.count == 1 ||
         party_find(&play->party, (Seat){.hands = HANDS_PAD, .pad = event->device}) != NOBODY);
    return party_people(&play->party) && (lost_a_pad || event->kind == EVENT_FOCUS_LOST);
}

static void handle_shared_control(Play *play, const Event *event, int control) {
    int pressed = event_is_press(event) ? control : STEERING_NONE;
    bool clicked = event->kind == EVENT_MOUSE_DOWN && event->mouse_button == MOUSE_RIGHT;
    if (pressed == CONTROL_REWIND && play->mode->is_brisk)
        play_restart(play);
    if (play->stage != STAGE_PLAYING)
        return;
    if (pressed == CONTROL_PAUSE || clicked || is_left_alone(play, event)) {
        play->mode->pause(play);
    } else if (pressed == CONTROL_SLOW && play->mode->rewinds) {
        play->slow = !play->slow;
        apply_settings(play);
    }
}

static void handle(Screen *screen, const Event *event) {
    Play *play = (Play *)screen;
    seats_adopt(play, event);
    if (overlays_handle(&play->scene, event))
        return;
    if (play->stage == STAGE_PLAYING && play->mode->intercept && play->mode->intercept(play, event))
        return;
    int control = seats_handle(play, event)
                      ? STEERING_NONE
                      : settings_control(&screen_app(screen)->settings, event);
    steering_handle(&play->rewinder, event,
                    control == CONTROL_REWIND && play->mode->rewinds ? control : STEERING_NONE);
    handle_shared_control(play, event, control);
}

static void rewind_a_little(Play *play) {
    timeline_seek(&play->timeline, (int64_t)play->timeline.game.tick - REWIND_SPEED);
    scene_silence(sound_of(play));
    helms_forget_taps(&screen_app(&play->screen)->helms);
    seats_forget_presses(play);
    play->frozen_ticks = 0;
    keeping_follow(play);
}

/* Nothing is taken from the seats during a freeze, so their presses wait for the next step. */
static void tick(Screen *screen) {
    Play *play = (Play *)screen;
    play->rewinding = steering_take(&play->rewinder).all != 0;
    if (play->rewinding) {
        rewind_a_little(play);
    } else if (play->frozen_ticks > 0 && --play->frozen_ticks > 0) {
        return;
    } else if (play->stage == STAGE_PLAYING && !play_is_over(play)) {
        Input inputs[MAX_SEATS];
        seats_take(play, inputs);
        step(play, inputs);
    } else if (play->stage == STAGE_OVER &&
               ++play->over_ticks >= (play->mode->is_brisk ? BRISK_BANNER_TICKS : OVER_TICKS)) {
        go_on(play);
    }
}

static bool is_moving(const Screen *screen) {
    const Play *play = (const Play *)screen;
    return !play->mode->rewinds || !play_is_over(play) || play->rewinder.count > 0;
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
    bool is_still =
        play->rewinding || (play->frozen_ticks > 0 && play->frozen_ticks < FREEZE_TICKS);
    advice_write(play);
    scene_draw(list, &play->timeline.game, &play->source.course, &play->scene,
               is_still ? 1 : blend);
    if (screen->is_covered)
        return;
    if (play->mode->draw)
        play->mode->draw(play, list);
    if (play->mode->rewinds && play_is_over(play))
        draw_rewind_hints(play, list);
    if (play->problem.text[0])
        draw_problem(play, list);
}

static void covered(Screen *screen) {
    Play *play = (Play *)screen;
    seats_forget_presses(play);
    play->rewinder = (Steering){0};
    keeping_catch_up(play);
    sound_pause(sound_of(play), play->stage == STAGE_PLAYING);
}

static void uncovered(Screen *screen) {
    Play *play = (Play *)screen;
    helms_forget_taps(&screen_app(screen)->helms);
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
    seats_free(play);
    course_source_free(&play->source);
}

static void wake(Screen *screen) {
    Play *play = (Play *)screen;
    if (play->mode->wake)
        play->mode->wake(play);
}

void *play_push(App *app, const PlayMode *mode, size_t size, CourseSource *source) {
    static const ScreenKind KIND = {.name = "Play",
                                    .keeps_awake = true,
                                    .event = handle,
                                    .tick = tick,
                                    .draw = draw,
                                    .moving = is_moving,
                                    .wake = wake,
                                    .covered = covered,
                                    .uncovered = uncovered,
                                    .touch = play_offer_touch,
                                    .close = release};
    Play *play = ui_push(&app->ui, &KIND, size);
    play->mode = mode;
    play->party = PARTY_OF_ONE;
    play->source = *source;
    *source = (CourseSource){0};
    return play;
}

void play_begin(Play *play) {
    App *app = screen_app(&play->screen);
    scene_silence(sound_of(play));
    helms_forget_taps(&app->helms);
    seats_name(play);
    if (play->mode->shows_best)
        app_load_scores(app);
    GameOptions options = play_next_options(play);
    start_game(play, &options);
    apply_settings(play);
}
