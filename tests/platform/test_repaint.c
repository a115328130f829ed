/* What the window shows, frame after frame, against the same list drawn afresh. */
#include "rig.h"

#include "../../src/platform/draw/damage.h"
#include "core/random.h"
#include "support/test.h"

#include <stdlib.h>

/* Mesa leaks as it starts, and is unloaded before a suppression could name it. These are NULL
 * without the sanitizers. */
void pause_leak_check(void) __asm__("__lsan_disable") __attribute__((weak));
void resume_leak_check(void) __asm__("__lsan_enable") __attribute__((weak));

enum { MOST_THINGS = 90 };

/* Each thing is made from its seed, so equal seeds give equal items. */
typedef struct {
    uint64_t seeds[MOST_THINGS];
    int count;
    Point scroll;
    Colour background;
} Scene;

static void paint_stripes(const void *context, int part, Colour *pixels, int width, int height) {
    (void)context;
    for (int i = 0; i < width * height; i++)
        pixels[i] = 0xff000000 | (Colour)(i % width * 3 + i / width * 700 + part * 0x300000);
}

static float any(Random *random, int least, int most) {
    return (float)random_between(random, least * 8, most * 8) / 8;
}

static void draw_thing(DrawList *list, Random random) {
    static const char *const words[] = {"10", "20", "Åsa, quickly", "A rather long line of text"};
    list->order = (uint8_t)(random_below(&random, 3) * 127);
    list->clip =
        random_below(&random, 4) ? (PixelBox){-9, -9, 999, 999} : (PixelBox){30, 20, 150, 120};
    Colour colour = (Colour)random_next(&random);
    if (random_below(&random, 2))
        colour |= 0xff000000;
    Point at;
    at.x = any(&random, -20, RIG_WIDTH + 20);
    at.y = any(&random, -20, RIG_HEIGHT + 20);
    float large = any(&random, 1, 60);
    float small = any(&random, 0, 8);
    int choice = random_below(&random, 4);
    Box box = {at.x, at.y, large, (float)(10 + 15 * choice)};
    int kind = random_below(&random, 6);
    if (kind == DRAW_SPRITE)
        draw_sprite(list, choice % 3, 0, at, 21, (Angle)colour, choice ? COLOUR_WHITE : colour);
    else if (kind == DRAW_BOX)
        draw_box(list, box, choice ? small : 0, colour);
    else if (kind == DRAW_LINE)
        draw_line(list, at, (Point){at.x + large - 30, at.y + (float)choice * 20}, small, colour);
    else if (kind == DRAW_RING)
        draw_ring(list, at, large / 2, small, colour);
    else if (kind == DRAW_TEXT)
        draw_text(list, words[choice], at, 14, (Align)(colour % 3), small > 4 ? 70 : 0, colour);
    else
        draw_painting(list, box, 1, choice, paint_stripes, list);
}

static void draw_scene(void *context, DrawList *list) {
    const Scene *scene = context;
    list->background = scene->background;
    list->view.origin = scene->scroll;
    for (int i = 0; i < scene->count; i++)
        draw_thing(list, (Random){scene->seeds[i]});
}

static void change(Scene *scene, Random *random) {
    int at = random_below(random, scene->count + 1);
    uint64_t *here = &scene->seeds[at];
    size_t after = (size_t)(scene->count - at) * sizeof *here;
    int choice = random_below(random, 400);
    if (choice < 170 && scene->count < MOST_THINGS) {
        memmove(here + 1, here, after);
        *here = choice < 20 && at ? here[-1] : random_next(random);
        scene->count++;
    } else if (choice < 280 && after) {
        memmove(here, here + 1, after - sizeof *here);
        scene->count--;
    } else if (choice < 340 && after) {
        *here = random_next(random);
    } else if (choice < 396 && after) {
        uint64_t first = scene->seeds[0];
        scene->seeds[0] = *here;
        *here = first;
    } else if (choice == 396) {
        scene->count = at;
    } else if (choice == 397) {
        scene->background = (Colour)random_next(random);
    } else {
        scene->scroll.x = any(random, -9, 9);
    }
}

static Image draw_afresh(const Rig *rig, Art *art, const Image *shown) {
    DrawList list = {0};
    draw_list_begin(&list, shown->width, shown->height, 0xff000000);
    rig->scene(rig->scene_context, &list);
    Image fresh = art_render(art, &list);
    draw_list_free(&list);
    return fresh;
}

static void check_frame(Rig *rig, Art *art, void (*compare)(const Image *, const Image *)) {
    rig_turn(rig, 1);
    Image shown = platform_screenshot(rig->platform);
    Image fresh = draw_afresh(rig, art, &shown);
    compare(&shown, &fresh);
    image_free(&shown);
    image_free(&fresh);
}

static void check_random_frames(Rig *rig, int frames,
                                void (*compare)(const Image *, const Image *)) {
    Art *art = rig_open_art();
    Scene scene = {0};
    Random random = {7};
    rig->scene = draw_scene;
    rig->scene_context = &scene;
    for (int frame = 1; frame <= frames; frame++) {
        for (int changes = random_below(&random, frame % 20 ? 4 : 60); changes; changes--)
            change(&scene, &random);
        if (frame % 50 == 0)
            push_plain(frame % 100 ? SDL_RENDER_TARGETS_RESET : SDL_RENDER_DEVICE_RESET);
        if (frame % 333 == 0)
            SDL_SetWindowSize(test_window(), RIG_WIDTH + frame % 7, RIG_HEIGHT);
        check_frame(rig, art, compare);
    }
    art_close(art);
}

TEST(a_partly_redrawn_frame_equals_a_fully_redrawn_one) {
    Rig rig;
    rig_open(&rig);
    check_random_frames(&rig, 2000, assert_images_equal);
    rig_close(&rig);
}

/* Triangles only come near to a curve, and each GPU rounds in its own way. */
static void assert_images_alike(const Image *a, const Image *b) {
    for (int i = 0; i < a->width * a->height; i++)
        for (int shift = 0; shift < 24; shift += 8)
            if (abs((int)(a->pixels[i] >> shift & 0xff) - (int)(b->pixels[i] >> shift & 0xff)) > 24)
                fail_msg("at %d,%d: %08x and %08x", i % a->width, i / a->width, a->pixels[i],
                         b->pixels[i]);
}

TEST(the_gpu_draws_the_same_picture_and_survives_resets) {
    Rig rig;
    PlatformConfig config = rig_config(&rig, 60);
    config.window.renderer = RENDERER_GPU;
    setenv("SDL_VIDEODRIVER", "offscreen", 1);
    if (pause_leak_check)
        pause_leak_check();
    bool opened = rig_open_with(&rig, &config);
    if (resume_leak_check)
        resume_leak_check();
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    if (!opened)
        skip(); /* there is no EGL here */
    check_random_frames(&rig, 120, assert_images_alike);
    assert_true(rig.time.slept > 1.5); /* though presenting takes none of this clock's time */
    rig_close(&rig);
}

/* A sprite for each but one. */
static void draw_crowd(void *context, DrawList *list) {
    for (int i = 0; i < 100000; i++) {
        div_t place = div(i, 400);
        if (i != *(const int *)context)
            draw_sprite(list, RIG_PEARL, 0,
                        (Point){(float)place.rem * 2 + 1, (float)place.quot * 2 + 1}, 2, 0,
                        COLOUR_WHITE);
    }
}

TEST(a_hundred_thousand_items_are_shown_and_changed) {
    Rig rig;
    rig_open(&rig);
    SDL_SetWindowSize(test_window(), 800, 500);
    int missing = 0;
    rig.scene = draw_crowd;
    rig.scene_context = &missing;
    for (; missing < 100000; missing += 49999)
        check_frame(&rig, platform_art(rig.platform), assert_images_equal);
    rig_close(&rig);
}

static void draw_play(DrawList *list, int frame) {
    draw_list_begin(list, 448, 576, 0xff000000);
    draw_painting(list, (Box){0, 0, 448, 576}, 1, 0, paint_stripes, &list->items);
    draw_text(list, frame % 2 ? "90" : "100", (Point){4, 10}, 12, ALIGN_LEFT, 0, COLOUR_WHITE);
    draw_text(list, "A text that stays as it is, all across the window", (Point){4, 560}, 18,
              ALIGN_LEFT, 0, COLOUR_WHITE);
    for (int i = 0; i < 300; i++) {
        div_t place = div(i, 25);
        if (i * 7 % 300 >= frame)
            draw_sprite(list, RIG_PEARL, 0, (Point){(float)place.rem * 16, (float)place.quot * 40},
                        8, 0, COLOUR_WHITE);
    }
    for (int i = 0; i < 5 + frame % 2; i++)
        draw_sprite(list, RIG_CRAB, 0, (Point){(float)frame, (float)i * 90}, 24, 0, COLOUR_WHITE);
}

TEST(only_what_changed_is_repainted_as_items_come_and_go) {
    Art *art = rig_open_art();
    DrawList lists[2] = {{0}};
    draw_play(&lists[0], 0);
    for (int frame = 1; frame < 300; frame++) {
        draw_play(&lists[frame % 2], frame);
        Damage damage = damage_between(art, &lists[1 - frame % 2], &lists[frame % 2]);
        int area = 0;
        for (int i = 0; i < damage.count; i++)
            area += damage.boxes[i].width * damage.boxes[i].height;
        assert_in_range(area, 1, 9 * 25 * 24);
    }
    draw_list_free(&lists[0]);
    draw_list_free(&lists[1]);
    art_close(art);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_partly_redrawn_frame_equals_a_fully_redrawn_one),
        cmocka_unit_test(the_gpu_draws_the_same_picture_and_survives_resets),
        cmocka_unit_test(a_hundred_thousand_items_are_shown_and_changed),
        cmocka_unit_test(only_what_changed_is_repainted_as_items_come_and_go),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
