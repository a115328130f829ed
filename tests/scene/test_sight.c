/* Whether a player can see what matters: their crab, each hunter, the tide and every cell. */
#include "show.h"

#include "maze/fixtures.h"
#include "maze/generate.h"
#include "scene/looks.h"
#include "scene/pool.h"

#include <math.h>
#include <string.h>

static const int WINDOWS[][2] = {{1280, 720}, {448, 576}, {800, 600}, {2560, 1080}};

static Arena *open_for(const char *maze, int seats) {
    GameOptions options = game_default_options();
    options.rules = RULES_WILD;
    options.seats = seats;
    options.invincible = true;
    return arena_open(maze, &options);
}

static void assert_crabs_are_seen(const DrawList *list, int crabs) {
    const DrawItem *end = list->items + list->count;
    for (int shape = 0; shape < crabs; shape++) {
        const DrawItem *crab =
            find_sprite(list, crab_sprite(shape, 0), crab_sprite(shape + 1, 0) - 1);
        assert_non_null(crab);
        assert_memory_equal(&crab->clip, &crab->sprite.box, sizeof crab->clip);
        for (const DrawItem *item = list->items; item < end; item++)
            if (item->order > ORDER_ALOFT && item->kind != DRAW_TEXT)
                assert_false(pixel_box_overlaps(item->clip, crab->clip));
    }
}

TEST(every_crab_is_in_view_and_no_map_points_or_banner_covers_one) {
    Buffer text = {0};
    maze_generate(&text, 1, 70, 50);
    DrawList list = {0};
    Random random = {1};
    for (int i = 0; i < 400; i++) {
        int seats = 1 + i / 100;
        Show show = {open_for(i % 5 ? text.bytes : FIXTURE_POOL, seats),
                     {.advice = "Look out for the eel."}};
        Game *game = &show.arena->game;
        const Maze *maze = show.arena->maze;
        for (int seat = seats - 1; seat >= 0; seat--) {
            Crab crab = game->crabs[seat];
            arena_put_crab(show.arena, random_below(&random, maze->node_count), DIR_NONE, 0);
            crab.walker = game->crabs[0].walker;
            crab.actor.position = game->crabs[0].actor.position;
            game->crabs[seat] = crab;
        }
        game->events[game->event_count++ % EVENTS_KEPT] =
            (GameEvent){.kind = GAME_BUMP,
                        .tick = game->tick,
                        .points = 400,
                        .position = game->crabs[0].actor.position};
        game->phase.state = i % 2 ? PHASE_READY : PHASE_PLAY;
        list_show(&show, &list, WINDOWS[i / 2 % 4][0], WINDOWS[i / 2 % 4][1]);
        assert_crabs_are_seen(&list, seats);
        arena_close(show.arena);
    }
    draw_list_free(&list);
    buffer_free(&text);
}

TEST(dazed_hunters_in_one_place_stand_apart_and_stay_bright) {
    Show show = {.arena = arena_open("light: dark\n\n1***2\n*...*\n*...*\n*...*\nM****\n", NULL)};
    arena_bring_to(show.arena, 1, HUNTER_ROAMING);
    arena_bring_to(show.arena, 0, HUNTER_DAZED);
    for (int slot = 0; slot < 2; slot++)
        arena_put_hunter(show.arena, slot, 0, DIR_NONE, 0);
    DrawList list = {0};
    list_show(&show, &list, 448, 576);
    int eel = hunter_sprite(SPECIES_EEL, POSE_DAZED), ray = hunter_sprite(SPECIES_RAY, POSE_DAZED);
    const DrawItem *one = find_sprite(&list, eel, eel), *other = find_sprite(&list, ray, ray);
    assert_true(one && other && one->colour == COLOUR_WHITE && other->colour == COLOUR_WHITE &&
                other->sprite.box.x - one->sprite.box.x > one->sprite.box.width / 2);
    draw_list_free(&list);
    arena_close(show.arena);
}

/* The text that the shore's layers have at a point of the window. */
static char letter_near(const DrawList *list, int x, int y, int reach) {
    DrawList inner = {0};
    char letter = 0;
    for (const DrawItem *item = list->items; item < list->items + list->count; item++) {
        if (item->kind != DRAW_LAYER)
            continue;
        PixelBox box = item->layer.box,
                 near = {x - box.x - reach, y - box.y - reach, 2 * reach, 2 * reach};
        draw_list_begin(&inner, box.width, box.height, 0);
        inner.view = item->layer.view;
        item->layer.compose(list->text + item->layer.start, &inner);
        for (const DrawItem *part = inner.items; part < inner.items + inner.count; part++)
            if (part->kind == DRAW_TEXT &&
                pixel_box_overlaps(near, (PixelBox){part->text.x, part->text.y, 1, 1}))
                letter = inner.text[part->text.start];
    }
    draw_list_free(&inner);
    return letter;
}

TEST(the_mouths_of_a_tunnel_share_a_letter_that_no_others_have) {
    Maze maze = fixture_parse("T***M***T\n.*.....*.\n.*.....*.\n.*.....*.\nT*******T\n", NULL);
    DrawList list = {0};
    draw_list_begin(&list, 200, 130, 0);
    list.view.origin = (Point){32, 32};
    pool_draw(&list, &maze, true);
    for (int mouth = 0; mouth < 4; mouth++)
        assert_int_equal(letter_near(&list, 32 + mouth % 2 * 128, 32 + mouth / 2 * 64, 20),
                         'A' + mouth / 2);
    draw_list_free(&list);
    maze_free(&maze);
}

/* Marks in the crab's colour at the edge of a conch's range. */
static int range_marks(const DrawList *list) {
    const DrawItem *crab = find_sprite(list, SPRITE_CRAB, SPRITE_CRAB);
    PixelBox box = crab->sprite.box;
    float range = (float)(RULE_SETS[RULES_CALM].conch.range * box.width) / CREATURE_SIZE;
    int count = 0;
    for (const DrawItem *item = list->items; item < list->items + list->count; item++)
        count += item->kind == DRAW_LINE && item->colour == crab_colour(0) &&
                 fabsf(hypotf(item->line.from.x - (float)box.x - (float)box.width / 2,
                              item->line.from.y - (float)box.y - (float)box.height / 2) -
                       range) < range / 10;
    return count;
}

TEST(a_conchs_range_shows_while_one_is_carried) {
    Show show = {.arena = arena_open(FIXTURE_POOL, NULL)};
    DrawList list = {0};
    for (int conches = 0; conches < 2; conches++) {
        show.arena->game.players[0].conches = conches;
        list_show(&show, &list, 448, 576);
        assert_in_range(range_marks(&list), conches ? 8 : 0, conches ? 99 : 0);
    }
    draw_list_free(&list);
    arena_close(show.arena);
}

TEST(in_a_wide_window_the_pool_fills_the_height_between_the_panels) {
    Buffer text = {0};
    maze_generate(&text, 1, 27, 25);
    Show show = {.arena = arena_open(text.bytes, NULL)};
    DrawList list = {0};
    list_show(&show, &list, 1280, 720);
    int top = list.height, bottom = 0, sides = 0;
    for (const DrawItem *item = list.items; item < list.items + list.count; item++) {
        if (item->kind == DRAW_LAYER) {
            top = int_min(top, item->clip.y);
            bottom = int_max(bottom, item->clip.y + item->clip.height);
        } else if (item->kind == DRAW_TEXT) {
            sides |= item->text.x < 280 ? 1 : item->text.x > 1000 ? 2 : 4;
        }
    }
    assert_true(bottom - top > list.height * 95 / 100);
    assert_int_equal(sides, 1 | 2);
    draw_list_free(&list);
    arena_close(show.arena);
    buffer_free(&text);
}

/* The middle of the window, without its panels. */
static Image picture_of(Show *show, Art *art) {
    DrawList list = {0};
    list_show(show, &list, 448, 576);
    size_t kept = 0;
    for (size_t i = 0; i < list.count; i++)
        if (list.items[i].order < ORDER_PANEL)
            list.items[kept++] = list.items[i];
    list.count = kept;
    Image image = art_render(art, &list);
    draw_list_free(&list);
    return image;
}

static void assert_all_differ(Image *images, int count, int least, const char *what) {
    for (int a = 0; a < count; a++)
        for (int b = a + 1; b < count; b++)
            if (differing_in_grey(&images[a], &images[b]) < least)
                fail_msg("%s: %d and %d differ in %d pixels, not %d", what, a, b,
                         differing_in_grey(&images[a], &images[b]), least);
    for (int i = 0; i < count; i++)
        image_free(&images[i]);
}

TEST(tides_and_cells_differ_in_grey_in_any_theme_and_with_any_setting) {
    static const char CELLS[] = "*SWK>NY";
    Art *art = open_art();
    for (int i = 0; i <= THEME_COUNT; i++) {
        const char *theme = theme_name(i % THEME_COUNT);
        SceneOptions options = {.high_contrast = i == THEME_COUNT, .reduced_flashing = true};
        Image images[sizeof CELLS];
        char text[128];
        for (int cell = 0; CELLS[cell]; cell++) {
            snprintf(text, sizeof text,
                     "theme: %s\ntide: flood\npearls: drawn\n**%c**\n*...*\n*...*\nM****\n", theme,
                     CELLS[cell]);
            Show show = {open_for(text, 1), options};
            images[cell] = picture_of(&show, art);
            arena_close(show.arena);
        }
        assert_all_differ(images, (int)strlen(CELLS), 60, theme);

        Show show = {open_for(text, 1), options};
        for (TideId tide = 0; tide < TIDE_COUNT; tide++) {
            arena_await_tide(show.arena, (tide + 1) % TIDE_COUNT, 4 * TICKS_PER_SECOND);
            images[tide] = picture_of(&show, art);
        }
        assert_all_differ(images, TIDE_COUNT, 1000, theme);
        arena_close(show.arena);
    }
    art_close(art);
}

TEST(the_tide_is_heard_two_seconds_before_it_turns) {
    Arena *arena = open_for("M**S**\n", 1);
    GameEvents events = 0;
    while (!(scene_effects(&arena->game, arena->maze, events) & sound_bit(SOUND_TIDE_WARNING)))
        events = arena_hold(arena, DIR_NONE, 1);
    assert_int_equal(arena_hold_until(arena, DIR_NONE, GAME_TIDE), 2 * TICKS_PER_SECOND);
    assert_int_equal(scene_effects(&arena->game, arena->maze, GAME_TIDE), sound_bit(SOUND_TIDE));
    arena_close(arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_crab_is_in_view_and_no_map_points_or_banner_covers_one),
        cmocka_unit_test(dazed_hunters_in_one_place_stand_apart_and_stay_bright),
        cmocka_unit_test(the_mouths_of_a_tunnel_share_a_letter_that_no_others_have),
        cmocka_unit_test(a_conchs_range_shows_while_one_is_carried),
        cmocka_unit_test(in_a_wide_window_the_pool_fills_the_height_between_the_panels),
        cmocka_unit_test(tides_and_cells_differ_in_grey_in_any_theme_and_with_any_setting),
        cmocka_unit_test(the_tide_is_heard_two_seconds_before_it_turns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
