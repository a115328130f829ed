/* The pools in levels/journey: each can be mastered, and together they grow harder. */
#include "core/memory.h"
#include "game/piloted.h"
#include "game/proof.h"
#include "store/course_files.h"
#include "store/pack.h"

#include <stdlib.h>
#include <string.h>

enum { SHORES = 5, POOLS_A_SHORE = 6, POOLS = SHORES * POOLS_A_SHORE };

typedef struct {
    Pack pack;
    Course pools[POOLS];
} Coast;

static int load_coast(void **fixture) {
    Coast *coast = *fixture = memory_allocate(1, sizeof *coast);
    Buffer error = {0};
    assert_true(pack_open(&coast->pack, SOURCE_DIR "/levels/journey", &error));
    assert_int_equal(coast->pack.maze_count, POOLS);
    for (int i = 0; i < POOLS; i++)
        if (!course_add_file(&coast->pools[i], coast->pack.mazes[i].path, &error))
            fail_msg("%s", error.bytes);
    return 0;
}

static int free_coast(void **fixture) {
    Coast *coast = *fixture;
    for (int i = 0; i < POOLS; i++)
        course_free(&coast->pools[i]);
    pack_free(&coast->pack);
    free(coast);
    return 0;
}

static void each_shore_has_its_theme_and_ends_in_a_set_piece(void **fixture) {
    Coast *coast = *fixture;
    unsigned treasures = 0;
    for (int i = 0; i < POOLS; i++) {
        const Maze *maze = course_maze(&coast->pools[i], 1);
        int shore = i / POOLS_A_SHORE;
        assert_int_equal(coast->pack.mazes[i].shore, shore);
        assert_int_equal(maze->theme, i == POOLS - 1 ? THEME_STORM : shore);
        assert_int_equal(maze->challenge.goals[0].kind != GOAL_GATHER,
                         i % POOLS_A_SHORE == POOLS_A_SHORE - 1);
        assert_int_equal(course_rules(&coast->pools[i], RULES_CALM), RULES_WILD);
        assert_true(maze->challenge.pace && maze->challenge.treasure);
        treasures |= 1U << treasure_kind(maze, 1);
    }
    assert_int_equal(treasures, (1 << TREASURE_KINDS) - 1);
}

static void a_replay_earns_the_three_shells_of_each_pool(void **fixture) {
    Coast *coast = *fixture;
    for (int i = 0; i < POOLS; i++) {
        const char *file = coast->pack.mazes[i].file;
        Buffer path = {0};
        buffer_printf(&path, SOURCE_DIR "/tests/game/journey/%.*s.replay",
                      (int)(strlen(file) - strlen(".txt")), file);
        const char *fault = proof_fault(path.bytes, course_maze(&coast->pools[i], 1));
        if (fault)
            fail_msg("%s: %s; run tests/game/journey/record.sh", path.bytes, fault);
        assert_non_null(proof_fault(path.bytes, course_maze(&coast->pools[(i + 1) % POOLS], 1)));
        buffer_free(&path);
    }
}

static int percent_cleared_by_casual(Course *pool) {
    enum { GAMES = 25 };
    int cleared = 0;
    for (uint64_t seed = 1; seed <= GAMES; seed++) {
        GameOptions options = pool_options(pool, seed);
        Pilot casual = pilot_make(PILOT_CASUAL, seed);
        Game game;
        game_start(&game, pool, &options);
        pilot_play(&casual, &game, pool, 1, 5 * MINUTE);
        cleared += game_player(&game)->levels_cleared;
        pilot_free(&casual);
    }
    return 100 * cleared / GAMES;
}

static void it_starts_gently_and_each_shore_is_harder(void **fixture) {
    Coast *coast = *fixture;
    int sums[SHORES] = {0};
    for (int i = 0; i < POOLS; i++) {
        int percent = percent_cleared_by_casual(&coast->pools[i]);
        if (percent < (i < 3 ? 90 : 10))
            fail_msg("%s is cleared only %d%% of the time", coast->pack.mazes[i].file, percent);
        sums[i / POOLS_A_SHORE] += percent;
    }
    for (int shore = 1; shore < SHORES; shore++)
        if (sums[shore] >= sums[shore - 1])
            fail_msg("shore %d is cleared %d%% of the time, and the one before it %d%%", shore + 1,
                     sums[shore] / POOLS_A_SHORE, sums[shore - 1] / POOLS_A_SHORE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_shore_has_its_theme_and_ends_in_a_set_piece),
        cmocka_unit_test(a_replay_earns_the_three_shells_of_each_pool),
        cmocka_unit_test(it_starts_gently_and_each_shore_is_harder),
    };
    return cmocka_run_group_tests(tests, load_coast, free_coast);
}
