/* What a game looks like: readable in any colour, with no fast flashing, and the same however it is
 * repainted. */
#include "show.h"

#include "game/pilot.h"
#include "maze/fixtures.h"
#include "maze/generate.h"
#include "platform/files.h"
#include "platform/rig.h"
#include "scene/assets.h"
#include "scene/pool.h"

TEST(every_sprite_and_sound_has_its_file) {
    const NameTable tables[] = {SPRITE_NAMES, SOUND_NAMES};
    for (int table = 0; table < COUNT_OF(tables); table++) {
        for (int id = 0; id < tables[table].count; id++) {
            if (!tables[table].names[id])
                continue;
            Buffer path = {0};
            buffer_printf(&path, "%s/assets/%s/%s%s", SOURCE_DIR, table ? "sounds" : "sprites",
                          tables[table].names[id], table ? ".wav" : "-0.svg");
            assert_int_not_equal(file_stamp(path.bytes), 0);
            buffer_free(&path);
        }
    }
}

TEST(rock_and_water_differ_in_grey_whatever_the_colour_of_the_maze) {
    static const char *const COLOURS[] = {"000000", "ffffff", "14707f", "0000ff", "b4e04c"};
    Art *art = open_art();
    DrawList list = {0};
    for (int i = 0; i < 2 * COUNT_OF(COLOURS); i++) {
        Buffer text = {0};
        buffer_printf(&text, "colour: #%s\nM****\n*...*\n*...*\n*...*\n*****\n", COLOURS[i / 2]);
        Maze maze = fixture_parse(text.bytes, NULL);
        draw_list_begin(&list, 64, 64, 0);
        pool_draw(&list, &maze, i % 2);
        Image image = art_render(art, &list);
        assert_true(grey(image.pixels[32 * 64 + 16]) - grey(image.pixels[32 * 64]) >= 55);
        image_free(&image);
        maze_free(&maze);
        buffer_free(&text);
    }
    draw_list_free(&list);
    art_close(art);
}

TEST(hunters_and_their_states_differ_in_grey) {
    static const int POSES[] = {POSE_SWIMMING, POSE_DAZED, POSE_STRANDED};
    enum { LOOKS = 3 * SPECIES_COUNT };
    Art *art = open_art();
    DrawList list = {0};
    Image images[LOOKS];
    for (int i = 0; i < LOOKS; i++) {
        draw_list_begin(&list, CREATURE_SIZE, CREATURE_SIZE, 0xff14707f);
        draw_sprite(&list, hunter_sprite(i % SPECIES_COUNT, POSES[i / SPECIES_COUNT]), 0,
                    (Point){15, 15}, CREATURE_SIZE, 0, COLOUR_WHITE);
        images[i] = art_render(art, &list);
    }
    /* A species from every other in any pose, and from itself as it swims. */
    for (int a = 0; a < LOOKS; a++)
        for (int b = a + 1; b < LOOKS; b++)
            if ((a < SPECIES_COUNT || a % SPECIES_COUNT != b % SPECIES_COUNT) &&
                differing_in_grey(&images[a], &images[b]) <= CREATURE_SIZE * CREATURE_SIZE / 10)
                fail_msg("looks %d and %d are alike", a, b);
    for (int i = 0; i < LOOKS; i++)
        image_free(&images[i]);
    draw_list_free(&list);
    art_close(art);
}

TEST(a_recovering_hunter_blinks_under_three_times_a_second_or_not_at_all) {
    DrawList list = {0};
    for (int reduced = 0; reduced < 2; reduced++) {
        Show show = {arena_open("pearls: drawn\n1---------M*---------\n", NULL),
                     {.reduced_flashing = reduced}};
        arena_bring_to(show.arena, 0, HUNTER_DAZED);
        Hunter *hunter = &show.arena->game.hunters[0];
        int changes = 0;
        for (int shown = hunter_sprite(SPECIES_EEL, POSE_DAZED);
             hunter->actor.fsm.ticks < hunter->state_ticks; hunter->actor.fsm.ticks++) {
            list_show(&show, &list, 448, 576);
            int id = find_sprite(&list, SPRITE_HUNTER, hunter_sprite(SPECIES_EEL, POSE_DAZED))
                         ->sprite.id;
            changes += id != shown;
            shown = id;
        }
        /* The warning lasts two seconds, and a blink is two changes. */
        assert_in_range(changes, reduced ? 0 : 4, reduced ? 0 : 2 * 3 * 2);
        arena_close(show.arena);
    }
    draw_list_free(&list);
}

TEST(a_huge_maze_scrolls_with_the_crab_at_a_readable_size) {
    static const int WINDOWS[][2] = {{448, 576}, {1366, 768}, {3840, 2160}};
    Buffer text = {0};
    maze_generate(&text, 1, MAZE_MAX_SIDE, MAZE_MAX_SIDE);
    Show show = {.arena = arena_open(text.bytes, NULL)};
    const Maze *maze = show.arena->maze;
    DrawList list = {0};
    Random random = {1};
    for (int i = 0; i < 60; i++) {
        NodeId node =
            i < 6 ? i % 2 * (maze->node_count - 1) : random_below(&random, maze->node_count);
        arena_put_crab(show.arena, node, DIR_NONE, 0);
        list_show(&show, &list, WINDOWS[i % 3][0], WINDOWS[i % 3][1]);
        const DrawItem *crab = find_sprite(&list, SPRITE_CRAB, SPRITE_CRAB);
        assert_non_null(crab);
        assert_true(crab->sprite.box.width >= list.height / 28);
        assert_in_range(crab->sprite.box.x, 0, list.width - crab->sprite.box.width);
        assert_in_range(crab->sprite.box.y, 0, list.height - crab->sprite.box.height);
        assert_true(list.count < 3000);
    }
    draw_list_free(&list);
    arena_close(show.arena);
    buffer_free(&text);
}

TEST(any_maze_draws_in_any_window_with_both_overlays) {
    Art *art = open_art();
    DrawList list = {0};
    for (uint64_t seed = 1; seed <= 40; seed++) {
        Random random = {seed};
        Buffer text = {0};
        (seed % 2 ? fixture_random_text : fixture_random_wild_text)(seed, &text);
        GameOptions options = game_default_options();
        options.seats = random_between(&random, 1, MAX_SEATS);
        options.mode = random_below(&random, MODE_COUNT);
        Show show = {arena_open(text.bytes, &options), {.show_minds = true, .show_graph = true}};
        arena_hold(show.arena, DIR_LEFT, random_below(&random, 900));
        list_show(&show, &list, random_between(&random, 1, 500), random_between(&random, 1, 500));
        Image image = art_render(art, &list);
        for (int pixel = 0; pixel < image.width * image.height; pixel += 97)
            assert_int_equal(image.pixels[pixel] >> 24, 0xff);
        image_free(&image);
        arena_close(show.arena);
        buffer_free(&text);
    }
    draw_list_free(&list);
    art_close(art);
}

static void compare_repaints(const char *maze, int rules) {
    GameOptions options = game_default_options();
    options.rules = rules;
    Show show = {.arena = arena_open(maze, &options)};
    Game *game = &show.arena->game;
    Pilot pilot = pilot_make(PILOT_CASUAL, 3);
    Rig rig;
    PlatformConfig config = rig_config(&rig, 60);
    config.sprites = SPRITE_NAMES;
    assert_true(rig_open_with(&rig, &config));
    rig.scene = draw_show;
    rig.scene_context = &show;
    Art *art = open_art();
    DrawList list = {0};
    while (game_phase(game) != PHASE_OVER && game->tick < 2000) {
        Input input = pilot_input(&pilot, game, &show.arena->course);
        game_step(game, &show.arena->course, &input);
        show.options.show_minds = game->tick / 500 % 2;
        rig_turn(&rig, 1);
        if (game->tick % 16) /* a wrong pixel stays until something passes over it */
            continue;
        list_show(&show, &list, RIG_WIDTH, RIG_HEIGHT);
        Image whole = art_render(art, &list);
        Image shown = platform_screenshot(rig.platform);
        assert_images_equal(&shown, &whole);
        image_free(&shown);
        image_free(&whole);
    }
    draw_list_free(&list);
    art_close(art);
    rig_close(&rig);
    pilot_free(&pilot);
    arena_close(show.arena);
}

TEST(a_partly_repainted_frame_equals_a_whole_one_through_a_game) {
    compare_repaints(FIXTURE_POOL, RULES_TIDES);
    for (int is_dark = 0; is_dark < 2; is_dark++) {
        Buffer text = {0};
        buffer_printf(&text, "light: %s\ngoal: oysters, outrun 20\n\n", is_dark ? "dark" : "day");
        buffer_printf(&text, "Y**KKK**O**N**1\n*.....S.......*\n*>>>>*M**W****7\n*.....S.......*"
                             "\nO*****5****2*EE\n");
        compare_repaints(text.bytes, RULES_WILD);
        buffer_free(&text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_sprite_and_sound_has_its_file),
        cmocka_unit_test(rock_and_water_differ_in_grey_whatever_the_colour_of_the_maze),
        cmocka_unit_test(hunters_and_their_states_differ_in_grey),
        cmocka_unit_test(a_recovering_hunter_blinks_under_three_times_a_second_or_not_at_all),
        cmocka_unit_test(a_huge_maze_scrolls_with_the_crab_at_a_readable_size),
        cmocka_unit_test(any_maze_draws_in_any_window_with_both_overlays),
        cmocka_unit_test(a_partly_repainted_frame_equals_a_whole_one_through_a_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
