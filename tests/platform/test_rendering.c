#include "rig.h"

#include "platform/folders.h"
#include "support/test.h"

#include <SDL_image.h>
#include <errno.h>
#include <math.h>
#include <stdlib.h>

#define BLACK UINT32_C(0xff000000)
#define RED UINT32_C(0xffff0000)

enum { SIDE = 200 };

/* Each test has a list to fill, and can then look at the picture. */
typedef struct {
    Art *art;
    DrawList list;
    Image image;
} Easel;

static void render(Easel *easel) {
    image_free(&easel->image);
    easel->image = art_render(easel->art, &easel->list);
    draw_list_begin(&easel->list, SIDE, SIDE, BLACK);
}

static Easel easel_open(void) {
    Easel easel = {.art = rig_open_art()};
    draw_list_begin(&easel.list, SIDE, SIDE, BLACK);
    return easel;
}

static void easel_close(Easel *easel) {
    image_free(&easel->image);
    draw_list_free(&easel->list);
    art_close(easel->art);
}

static Colour pixel(const Easel *easel, int x, int y) {
    return easel->image.pixels[y * easel->image.width + x];
}

/* Renders, and checks how many pixels' worth of white there is. */
static void assert_ink(Easel *easel, double expected) {
    render(easel);
    double ink = 0;
    for (int i = 0; i < SIDE * SIDE; i++)
        ink += (easel->image.pixels[i] & 0xff) / 255.0;
    assert_float_equal((float)ink, (float)expected, (float)(expected * 0.015));
}

static SDL_Rect ink_bounds(Easel *easel) {
    render(easel);
    SDL_Rect bounds = {0};
    for (int i = 0; i < SIDE * SIDE; i++)
        if (easel->image.pixels[i] != BLACK)
            SDL_UnionRect(&bounds, &(SDL_Rect){i % SIDE, i / SIDE, 1, 1}, &bounds);
    return bounds;
}

TEST(shapes_cover_their_true_area) {
    Easel easel = easel_open();
    Point middle = {100.3F, 99.6F};
    draw_ring(&easel.list, middle, 5, 5, COLOUR_WHITE);
    assert_ink(&easel, M_PI * 25);
    draw_ring(&easel.list, middle, 80, 2.5F, COLOUR_WHITE);
    assert_ink(&easel, M_PI * (80 * 80 - 77.5 * 77.5));
    draw_box(&easel.list, (Box){10, 10, 60, 40}, 15, COLOUR_WHITE);
    assert_ink(&easel, 60 * 40 - (4 - M_PI) * 15 * 15);
    draw_box(&easel.list, (Box){-10, -10, 60, 40}, 0, 0x80ffffff);
    assert_ink(&easel, 50 * 30 / 2.0);
    for (int degrees = 0; degrees < 360; degrees += 17) {
        float thickness = degrees % 2 ? 3 : 0.5F;
        float angle = (float)(degrees * M_PI / 180);
        draw_line(&easel.list, middle,
                  (Point){middle.x + 90 * cosf(angle), middle.y + 90 * sinf(angle)}, thickness,
                  COLOUR_WHITE);
        assert_ink(&easel, 90 * thickness + M_PI * thickness * thickness / 4);
    }
    easel_close(&easel);
}

TEST(items_are_drawn_by_order_then_as_added_and_clipped) {
    Easel easel = easel_open();
    easel.list.order = 255;
    draw_box(&easel.list, (Box){0, 0, 1, 1}, 0, RED);
    easel.list.order = 0;
    draw_box(&easel.list, (Box){0, 0, 9, 9}, 0, 0xff00ff00);
    easel.list.clip = (PixelBox){0, 0, 5, 5};
    draw_ring(&easel.list, (Point){0, 0}, 50, 50, COLOUR_WHITE);
    render(&easel);
    assert_int_equal(pixel(&easel, 0, 0), RED);
    assert_int_equal(pixel(&easel, 4, 4), COLOUR_WHITE);
    assert_int_equal(pixel(&easel, 5, 4), 0xff00ff00);
    easel_close(&easel);
}

TEST(sprites_turn_clockwise_and_take_a_tint) {
    Easel easel = easel_open();
    for (int turn = 0; turn < 4; turn++)
        draw_sprite(&easel.list, RIG_EEL, 0, (Point){(float)(25 + 50 * turn), 25}, 50,
                    (Angle)(turn * ANGLE_QUARTER), COLOUR_WHITE);
    draw_sprite(&easel.list, RIG_EEL, 0, (Point){25, 75}, 50, 0, RED);
    render(&easel);
    int lit = 0;
    for (int i = 0; i < 50 * 50; i++) {
        int x = i % 50;
        int y = i / 50;
        lit += pixel(&easel, x, y) != BLACK;
        assert_int_equal(pixel(&easel, x, 50 + y), pixel(&easel, x, y) & RED);
        for (int turn = 0; turn < 3; turn++)
            assert_int_equal(pixel(&easel, 50 * turn + x, y), pixel(&easel, 50 * turn + 99 - y, x));
    }
    assert_true(lit > 200);
    easel_close(&easel);
}

TEST(what_cannot_be_drawn_shows_as_nothing) {
    Easel easel = easel_open();
    draw_sprite(&easel.list, RIG_MISSING_SPRITE, 0, (Point){50, 50}, 30, ANGLE_HALF, COLOUR_WHITE);
    draw_sprite(&easel.list, RIG_CRAB, 0, (Point){50, 50}, 1e6F, 0, COLOUR_WHITE);
    draw_sprite(&easel.list, RIG_CRAB, 0, (Point){NAN, 1e30F}, 30, 0, COLOUR_WHITE);
    draw_box(&easel.list, (Box){50, 50, -20, 20}, 3, COLOUR_WHITE);
    draw_ring(&easel.list, (Point){50, 50}, 20, 0, COLOUR_WHITE);
    draw_ring(&easel.list, (Point){50, 50}, 0, 2, COLOUR_WHITE);
    draw_text(&easel.list, " ", (Point){50, 50}, 20, ALIGN_LEFT, 0, COLOUR_WHITE);
    draw_text(&easel.list, "tiny", (Point){50, 50}, 0.1F, ALIGN_LEFT, 0, COLOUR_WHITE);
    assert_int_equal(ink_bounds(&easel).w, 0);
    easel_close(&easel);
}

TEST(text_is_as_wide_as_measured_and_where_it_was_put) {
    Easel easel = easel_open();
    for (int size = 10; size <= 24; size += 2) {
        for (Align align = ALIGN_LEFT; align <= ALIGN_RIGHT; align++) {
            float width = art_text_width(easel.art, "HEMMED IN", (float)size);
            draw_text(&easel.list, "HEMMED IN", (Point){100.0F * (float)align, 100}, (float)size,
                      align, 0, COLOUR_WHITE);
            SDL_Rect ink = ink_bounds(&easel);
            assert_float_equal((float)ink.w, width, 5);
            assert_float_equal((float)ink.x, (SIDE - width) * (float)align / 2, 4);
            assert_in_range(ink.y + ink.h / 2, 99, 101);
        }
    }
    easel_close(&easel);
}

TEST(long_or_broken_text_keeps_to_its_width) {
    Easel easel = easel_open();
    Buffer text = {0};
    for (int i = 0; i < 12; i++) {
        while (text.size < (size_t)8 << i)
            buffer_printf(&text, "Wé\xff\n%%s");
        draw_text(&easel.list, text.bytes, (Point){10, 100}, 30, ALIGN_LEFT, 90, COLOUR_WHITE);
        SDL_Rect ink = ink_bounds(&easel);
        assert_in_range(ink.x + ink.w, 70, 100);
    }
    buffer_free(&text);
    easel_close(&easel);
}

static void paint_and_count(const void *context, int part, Colour *pixels, int width, int height) {
    ++**(int *const *)context;
    for (int i = 0; i < width * height; i++)
        pixels[i] = BLACK | (Colour)part;
}

TEST(caches_keep_what_is_in_use_and_stay_bounded) {
    Easel easel = easel_open();
    int counts[2] = {0};
    int *counters[] = {&counts[0], &counts[1]};
    for (int frame = 0; frame < 300; frame++) {
        char score[16];
        snprintf(score, sizeof score, "%d", frame * 10);
        draw_painting(&easel.list, (Box){0, 0, 50, 50}, 1, 7, paint_and_count, &counters[0]);
        draw_painting(&easel.list, (Box){50, 0, 150, 150}, 2, frame, paint_and_count, &counters[1]);
        draw_text(&easel.list, score, (Point){0, 170}, 30, ALIGN_LEFT, 0, COLOUR_WHITE);
        draw_sprite(&easel.list, RIG_PEARL, 0, (Point){0, 170}, (float)(frame % 60), 0,
                    COLOUR_WHITE);
        render(&easel);
        assert_int_equal(pixel(&easel, 60, 0), BLACK | (Colour)frame);
        assert_true(art_cached_bytes(easel.art) < 1 << 20);
    }
    assert_int_equal(counts[0], 1);
    assert_int_equal(counts[1], 300);
    easel_close(&easel);
}

TEST(a_png_holds_the_picture_and_needs_no_display) {
    Easel easel = easel_open();
    draw_box(&easel.list, (Box){3, 2, 1, 1}, 0, 0xff123456);
    render(&easel);
    char *folder = scratch_folder("png");
    char *path = path_join(folder, "picture.png");
    assert_int_equal(image_save_png(&easel.image, path, SAVE_NEW), 0);
    assert_int_equal(image_save_png(&easel.image, path, SAVE_NEW), EEXIST);
    assert_false(SDL_WasInit(SDL_INIT_VIDEO));
    SDL_Surface *saved = IMG_Load(path);
    SDL_Surface *read = SDL_ConvertSurfaceFormat(saved, SDL_PIXELFORMAT_ARGB8888, 0);
    assert_images_equal(&easel.image, &(Image){read->w, read->h, read->pixels});
    SDL_FreeSurface(read);
    SDL_FreeSurface(saved);
    free(path);
    free(folder);
    easel_close(&easel);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shapes_cover_their_true_area),
        cmocka_unit_test(items_are_drawn_by_order_then_as_added_and_clipped),
        cmocka_unit_test(sprites_turn_clockwise_and_take_a_tint),
        cmocka_unit_test(what_cannot_be_drawn_shows_as_nothing),
        cmocka_unit_test(text_is_as_wide_as_measured_and_where_it_was_put),
        cmocka_unit_test(long_or_broken_text_keeps_to_its_width),
        cmocka_unit_test(caches_keep_what_is_in_use_and_stay_bounded),
        cmocka_unit_test(a_png_holds_the_picture_and_needs_no_display),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
