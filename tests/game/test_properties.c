/* What holds in any maze, over hundreds of messy random ones. */
#include "arena.h"
#include "invariants.h"
#include "maze/fixtures.h"

static Arena *open_random(uint64_t seed, const GameOptions *options) {
    Buffer text = {0};
    fixture_random_text(seed, &text);
    Arena *arena = arena_open(text.bytes, options);
    buffer_free(&text);
    return arena;
}

static void assert_unbroken(const char *broken, uint64_t seed) {
    if (broken)
        fail_msg("maze %d: %s", (int)seed, broken);
}

TEST(nobody_leaves_a_channel_or_stands_still) {
    for (uint64_t seed = 1; seed <= 400; seed++) {
        GameOptions options = random_options(&(Random){seed});
        Arena *arena = open_random(seed, &options);
        assert_unbroken(play_and_check(&arena->course, &options, 2500), seed);
        arena_close(arena);
    }
}

/* The hunter is as `swept` has it, but on this edge. */
static void assert_home_then_out(Arena *arena, const Game *swept, int index, NodeId node,
                                 Direction way) {
    arena->game = *swept;
    const Hunter *hunter = &arena->game.hunters[index];
    arena_put_hunter(arena, index, node, way, FIXED(3));
    arena_await(arena, index, HUNTER_RESTING);
    assert_int_equal(hunter->walker.from, arena->maze->hunters[index].home);
    arena->game.hunters[index].state_ticks = 1;
    for (int tick = 0; tick < 2 || !arena->maze->nodes[hunter->walker.from].channels; tick++) {
        assert_true(tick < 1200);
        arena_hold(arena, DIR_NONE, 1);
    }
    assert_true(hunter_is_dangerous(hunter));
}

TEST(from_every_edge_a_swept_hunter_gets_home_and_out_again) {
    int edges = 0;
    for (uint64_t seed = 1; seed <= 200; seed++) {
        GameOptions options = game_default_options();
        options.invincible = true;
        int index = (int)(seed % USUAL_HUNTERS);
        for (int i = 0; i < USUAL_HUNTERS; i++)
            options.minds[i] = i == index ? i : mind_find(text_of("none"));
        Arena *arena = open_random(seed, &options);
        if (hunter_plays(&arena->game.hunters[index])) {
            arena->game.boards[0].pearls_left++; /* the level must not end meanwhile */
            arena_bring_to(arena, index, HUNTER_SWEPT);
            const Game swept = arena->game;
            for (NodeId node = 0; node < arena->maze->node_count; node++)
                for (Direction way = 0; way < DIR_COUNT; way++)
                    if (arena->maze->nodes[node].ways & way_of(way) && ++edges)
                        assert_home_then_out(arena, &swept, index, node, way);
        }
        arena_close(arena);
    }
    assert_true(edges > 5000);
}

TEST(a_hunter_turned_round_at_any_moment_swims_on) {
    for (uint64_t seed = 1; seed <= 100; seed++) {
        GameOptions options = game_default_options();
        options.invincible = true;
        Arena *arena = open_random(seed, &options);
        Random random = {seed};
        for (int tick = 0; tick < 1500; tick++) {
            for (int i = 0; i < USUAL_HUNTERS; i++)
                if (hunter_is_dangerous(&arena->game.hunters[i]) && random_below(&random, 30) == 0)
                    for (int turns = random_between(&random, 1, 2); turns > 0; turns--)
                        walker_reverse(&arena->game.hunters[i].walker, arena->maze);
            assert_unbroken(step_and_check(&arena->game, &arena->course, NO_INPUTS), seed);
        }
        arena_close(arena);
    }
}

static uint64_t hash_after(Game *game, Course *course, int ticks) {
    Random keys = {7};
    Input inputs[MAX_SEATS] = {NO_INPUT, NO_INPUT, NO_INPUT, NO_INPUT};
    for (int tick = 0; tick < ticks; tick++) {
        press_at_random(&keys, inputs);
        game_step(game, course, inputs);
    }
    return game_hash(game);
}

TEST(a_copy_and_a_second_game_play_the_same_as_the_first) {
    for (uint64_t seed = 1; seed <= 50; seed++) {
        GameOptions options = random_options(&(Random){seed});
        Arena *arena = open_random(seed, &options);
        Game copy = arena->game;
        uint64_t first = hash_after(&arena->game, &arena->course, 2000);
        assert_int_equal(hash_after(&copy, &arena->course, 2000), first);

        game_start(&arena->game, &arena->course, &options);
        arena_hold(arena, DIR_NONE, 90);
        assert_int_equal(hash_after(&arena->game, &arena->course, 2000), first);
        arena_close(arena);
    }
}

TEST(distances_along_the_channels_are_the_shortest) {
    for (uint64_t seed = 1; seed <= 100; seed++) {
        Maze maze = fixture_random_maze(seed);
        DistanceMap map = {0};
        for (NodeId node = 0; node < maze.node_count; node++) {
            const PathNode *here = &maze.nodes[node];
            int32_t distance =
                distance_map_get(&map, &maze, (Quest){.goal = maze.crab_start}, node);
            int32_t best = node == maze.crab_start ? 0 : UNREACHABLE;
            for (Direction way = 0; way < DIR_COUNT; way++)
                if (here->channels & way_of(way))
                    best = int_min(best, here->length[way] / FIXED_ONE +
                                             distance_map_get(&map, &maze,
                                                              (Quest){.goal = maze.crab_start},
                                                              here->neighbour[way]));
            assert_int_equal(distance, best);
        }
        assert_int_equal(map.search.number, 1);
        distance_map_free(&map);
        maze_free(&maze);
    }
}

TEST(a_distance_map_follows_a_change_of_maze_even_at_the_same_address) {
    DistanceMap map = {0};
    for (int cells = 2; cells < 6; cells++) {
        Buffer text = {0};
        buffer_printf(&text, "pearls: drawn\nM%.*s", cells, "*****");
        Maze maze = fixture_parse(text.bytes, NULL);
        assert_int_equal(distance_map_get(&map, &maze, (Quest){.goal = 0}, 1), cells * CELL_SIZE);
        maze_free(&maze);
        buffer_free(&text);
    }
    distance_map_free(&map);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nobody_leaves_a_channel_or_stands_still),
        cmocka_unit_test(from_every_edge_a_swept_hunter_gets_home_and_out_again),
        cmocka_unit_test(a_hunter_turned_round_at_any_moment_swims_on),
        cmocka_unit_test(a_copy_and_a_second_game_play_the_same_as_the_first),
        cmocka_unit_test(a_distance_map_follows_a_change_of_maze_even_at_the_same_address),
        cmocka_unit_test(distances_along_the_channels_are_the_shortest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
