#include "buoyherd/voyage.h"

#include "buoyherd/chart.h"

static const char *const SOUNDS[CUE_COUNT] = {
    [CUE_START] = "start", [CUE_HORN] = "horn",       [CUE_KNOCK] = "knock",
    [CUE_DOCK] = "dock",   [CUE_CLEARED] = "cleared", [CUE_OVER] = "over"};

/* What a press does, numbered on from the helm's controls. */
enum { DO_PAUSE = HELM_HORN + 1, DO_GO_ON, DO_QUIT, DO_COLLIDERS, DO_MUTE, DO_QUIETER, DO_LOUDER };
enum { VOLUME_STEP = 10, VOLUME_SHOWN_SECONDS = 2 };

typedef struct {
    int source, control;
} Binding;

// clang-format off
static const Binding KEYS[] = {
    {SDL_SCANCODE_UP, HELM_AHEAD},    {SDL_SCANCODE_W, HELM_AHEAD},
    {SDL_SCANCODE_DOWN, HELM_ASTERN}, {SDL_SCANCODE_S, HELM_ASTERN},
    {SDL_SCANCODE_LEFT, HELM_LEFT},   {SDL_SCANCODE_A, HELM_LEFT},
    {SDL_SCANCODE_RIGHT, HELM_RIGHT}, {SDL_SCANCODE_D, HELM_RIGHT},
    {SDL_SCANCODE_ESCAPE, DO_PAUSE},  {SDL_SCANCODE_P, DO_PAUSE},
    {SDL_SCANCODE_RETURN, DO_GO_ON},  {SDL_SCANCODE_KP_ENTER, DO_GO_ON},
    {SDL_SCANCODE_MINUS, DO_QUIETER}, {SDL_SCANCODE_EQUALS, DO_LOUDER},
    {SDL_SCANCODE_SPACE, HELM_HORN},  {SDL_SCANCODE_Q, DO_QUIT},
    {SDL_SCANCODE_1, DO_COLLIDERS},   {SDL_SCANCODE_M, DO_MUTE},
};
/* These go by what is printed on the key too, unless that key steers. */
static const Binding SYMBOLS[] = {
    {'m', DO_MUTE}, {'p', DO_PAUSE}, {'-', DO_QUIETER}, {'=', DO_LOUDER}, {'+', DO_LOUDER},
};
static const Binding BUTTONS[] = {
    {PAD_UP, HELM_AHEAD},  {PAD_A, HELM_AHEAD},     {PAD_DOWN, HELM_ASTERN},
    {PAD_LEFT, HELM_LEFT}, {PAD_RIGHT, HELM_RIGHT}, {PAD_B, HELM_HORN},
    {PAD_X, HELM_HORN},    {PAD_START, DO_PAUSE},   {PAD_BACK, DO_QUIT},
};
// clang-format on

static int look_up(const Binding *bindings, int count, int source) {
    for (int i = 0; i < count; i++)
        if (bindings[i].source == source)
            return bindings[i].control;
    return STEERING_NONE;
}

static int control_of_key(const Event *event) {
    int by_place = look_up(KEYS, COUNT_OF(KEYS), (int)event->key);
    int by_meaning = look_up(SYMBOLS, COUNT_OF(SYMBOLS), event_shortcut(event));
    bool steers = by_place != STEERING_NONE && by_place <= HELM_HORN;
    return steers || by_meaning == STEERING_NONE ? by_place : by_meaning;
}

static int control_of(const Event *event) {
    if (event->kind == EVENT_KEY_DOWN || event->kind == EVENT_KEY_UP)
        return control_of_key(event);
    if (event->kind == EVENT_PAD_DOWN || event->kind == EVENT_PAD_UP)
        return look_up(BUTTONS, COUNT_OF(BUTTONS), (int)event->pad_button);
    return STEERING_NONE;
}

static bool is_in(const Voyage *voyage, Phase phase) {
    return voyage->sea.phase.state == phase;
}

static void report(Buffer *notice) {
    if (notice->size)
        fprintf(stderr, "buoyherd: %s\n", notice->bytes);
    buffer_free(notice);
}

static void change_volume(Voyage *voyage, int step, bool muted) {
    Volume was = voyage->volume;
    voyage->volume.effects = int_clamp(voyage->volume.effects + step, 0, 100);
    voyage->volume.muted = muted;
    sound_set_volume(platform_sound(voyage->platform), voyage->volume);
    Buffer notice = {0};
    volume_save(voyage->user_folder, was, voyage->volume, &notice);
    report(&notice);
    voyage->show_volume = true;
    platform_wake_after(voyage->platform, VOLUME_SHOWN_SECONDS);
}

static void set_paused(Voyage *voyage, bool paused) {
    if (is_in(voyage, PHASE_DUSK))
        return;
    voyage->paused = paused;
    sound_pause(platform_sound(voyage->platform), paused);
}

static void obey(Voyage *voyage, int control) {
    bool is_over = is_in(voyage, PHASE_DUSK);
    if (is_over && (control == DO_GO_ON || control == DO_PAUSE))
        voyage->sea = sea_create(random_next(&voyage->sea.random), voyage->sea.simple);
    else if (control == DO_GO_ON || control == DO_PAUSE)
        set_paused(voyage, control == DO_PAUSE && !voyage->paused);
    else if (control == DO_QUIT && (is_over || voyage->paused))
        platform_quit(voyage->platform);
    else if (control == DO_COLLIDERS)
        voyage->show_colliders = !voyage->show_colliders;
    else if (control == DO_MUTE)
        change_volume(voyage, 0, !voyage->volume.muted);
    else if (control == DO_QUIETER || control == DO_LOUDER)
        change_volume(voyage, control == DO_LOUDER ? VOLUME_STEP : -VOLUME_STEP, false);
}

static void handle(void *context, const Event *event) {
    Voyage *voyage = context;
    int control = control_of(event);
    steering_handle(&voyage->steering, event, control <= HELM_HORN ? control : STEERING_NONE);
    if ((event->kind == EVENT_KEY_DOWN || event->kind == EVENT_PAD_DOWN) && !event->repeat)
        obey(voyage, control);
    else if (event->kind == EVENT_FOCUS_LOST || event->kind == EVENT_PAD_REMOVED)
        set_paused(voyage, voyage->paused || !is_in(voyage, PHASE_READY));
    else if (event->kind == EVENT_WAKE)
        voyage->show_volume = false;
    /* A tap while time is stopped must not steer when it starts again. */
    if (voyage->paused || is_in(voyage, PHASE_DUSK))
        steering_take(&voyage->steering);
}

static bool is_moving(void *context) {
    const Voyage *voyage = context;
    bool is_waiting = is_in(voyage, PHASE_READY) && voyage->steering.count == 0;
    return !voyage->paused && !is_waiting && !is_in(voyage, PHASE_DUSK);
}

static void tick(void *context) {
    Voyage *voyage = context;
    if (!is_moving(voyage))
        return;
    uint32_t cues = sea_step(&voyage->sea, steering_take(&voyage->steering).all);
    for (int cue = 0; cue < CUE_COUNT; cue++)
        if (cues >> cue & 1)
            sound_play(platform_sound(voyage->platform), cue);
}

static void draw_card(const Voyage *voyage, DrawList *list) {
    const Sea *sea = &voyage->sea;
    const char *keys = "↑ throttle    ↓ astern    ← → rudder    Space horn";
    char quit[64], score[64];
    snprintf(quit, sizeof quit, "%s or Back quits", key_label(SDL_SCANCODE_Q).text);
    snprintf(score, sizeof score, "You scored %d, and reached flock %d.", sea->score, sea->flock);
    if (voyage->paused)
        chart_draw_card(list, "At anchor",
                        (const char *[]){keys, "Esc or Start sails on", quit, NULL});
    else if (is_in(voyage, PHASE_READY))
        chart_draw_card(list, "Buoyherd",
                        (const char *[]){sea->simple
                                             ? "Shove every buoy into the harbour ring."
                                             : "Shove every buoy into the ring before dusk.",
                                         "The horn sends a wave. Green bell buoys are heavy.", keys,
                                         "Pad: stick steers, A throttle, B horn", NULL});
    else if (is_in(voyage, PHASE_CLEARED))
        chart_draw_card(
            list, "All moored",
            (const char *[]){sea->simple ? "Once more." : "A larger flock is drifting in.", NULL});
    else if (is_in(voyage, PHASE_DUSK))
        chart_draw_card(list, "Dusk",
                        (const char *[]){score, "Enter or Start begins a new day", quit, NULL});
}

static void draw(void *context, DrawList *list, float blend) {
    Voyage *voyage = context;
    platform_keep_awake(voyage->platform, is_moving(voyage));
    chart_draw(&voyage->sea, list, is_moving(voyage) ? blend : 1, voyage->show_colliders);
    char volume[32];
    snprintf(volume, sizeof volume, "Volume %d%%", voyage->volume.effects);
    if (voyage->volume.muted || voyage->show_volume)
        chart_draw_footnote(list, voyage->volume.muted ? "Muted" : volume);
    draw_card(voyage, list);
}

PlatformConfig voyage_config(const char *data_folder, WindowOptions window) {
    return (PlatformConfig){.title = "Buoyherd",
                            .data_folder = data_folder,
                            .sounds = {SOUNDS, CUE_COUNT},
                            .aspect = (float)SEA_WIDTH / SEA_HEIGHT,
                            .window = window};
}

Program voyage_begin(Voyage *voyage, Platform *platform, const char *user_folder, uint64_t seed,
                     bool simple) {
    Buffer notice = {0};
    *voyage = (Voyage){.platform = platform,
                       .user_folder = user_folder,
                       .sea = sea_create(seed, simple),
                       .volume = volume_load(user_folder, &notice)};
    report(&notice);
    sound_set_volume(platform_sound(platform), voyage->volume);
    return (Program){voyage, handle, tick, draw, is_moving};
}
