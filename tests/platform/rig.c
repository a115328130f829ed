#include "rig.h"

#include "support/test.h"

static const char *const sprite_names[] = {"pearl", "crab", "eel", "no-such-sprite"};
static const char *const sound_names[] = {"start", "no-such-sound"};

static void note_event(void *context, const Event *event) {
    Rig *rig = context;
    assert_true(rig->event_count < RIG_MOST_EVENTS);
    rig->events[rig->event_count++] = *event;
    if (event->kind == EVENT_QUIT && rig->stays)
        platform_stay(rig->platform);
    if (event->text)
        text_copy(rig->text, sizeof rig->text, text_of(event->text));
}

static void note_tick(void *context) {
    Rig *rig = context;
    rig->ticks++;
    rig->events_at_last_tick = rig->event_count;
}

static void draw(void *context, DrawList *list, float blend) {
    Rig *rig = context;
    rig->draws++;
    rig->shown_tick = rig->ticks - 1 + (double)blend;
    if (rig->scene)
        rig->scene(rig->scene_context, list);
    else
        draw_box(list, (Box){(float)(rig->ticks % 100), 10, 8, 8}, 0, COLOUR_WHITE);
}

static bool is_moving(void *context) {
    return ((const Rig *)context)->moving;
}

PlatformConfig rig_config(Rig *rig, double refresh_rate) {
    *rig = (Rig){.program = {rig, note_event, note_tick, draw, is_moving}, .moving = true};
    return (PlatformConfig){.title = "test",
                            .data_folder = SOURCE_DIR,
                            .sprites = {sprite_names, COUNT_OF(sprite_names)},
                            .sounds = {sound_names, COUNT_OF(sound_names)},
                            .icon = "icon",
                            .window = {.width = RIG_WIDTH, .height = RIG_HEIGHT},
                            .clock = fake_clock(&rig->time, refresh_rate)};
}

bool rig_open_with(Rig *rig, const PlatformConfig *config) {
    Buffer error = {0};
    rig->platform = platform_open(config, &error);
    text_copy(rig->text, sizeof rig->text, buffer_text(&error));
    buffer_free(&error);
    if (!rig->platform)
        return false;
    rig_turn(rig, 1);
    rig->event_count = 0;
    return true;
}

void rig_open(Rig *rig) {
    PlatformConfig config = rig_config(rig, 60);
    assert_true(rig_open_with(rig, &config));
}

void rig_close(Rig *rig) {
    platform_close(rig->platform);
}

void rig_turn(Rig *rig, int turns) {
    assert_true(run_turns(rig->platform, &rig->program, turns));
}

int rig_count(const Rig *rig, EventKind kind) {
    int count = 0;
    for (int i = 0; i < rig->event_count; i++)
        count += rig->events[i].kind == kind;
    return count;
}

Event rig_last(const Rig *rig, EventKind kind) {
    for (int i = rig->event_count - 1; i >= 0; i--)
        if (rig->events[i].kind == kind)
            return rig->events[i];
    fail_msg("no event of kind %d came", (int)kind);
    return (Event){0};
}

Art *rig_open_art(void) {
    Buffer error = {0};
    Art *art = art_open(SOURCE_DIR, (NameTable){sprite_names, COUNT_OF(sprite_names)}, &error);
    assert_non_null(art);
    return art;
}

void assert_images_equal(const Image *a, const Image *b) {
    assert_int_equal(a->width, b->width);
    assert_int_equal(a->height, b->height);
    if (memcmp(a->pixels, b->pixels, (size_t)a->width * (size_t)a->height * sizeof(Colour)) == 0)
        return;
    int i = 0;
    while (a->pixels[i] == b->pixels[i])
        i++;
    fail_msg("at %d,%d: %08x and %08x", i % a->width, i / a->width, a->pixels[i], b->pixels[i]);
}
