#include "checks.h"
#include "core/random.h"
#include "maze/generate.h"
#include "support/test.h"

static Maze generate(uint64_t seed, int width, int height, int level) {
    Buffer text = {0};
    maze_generate_wild(&text, seed, width, height, level);
    Maze maze = fixture_parse(text.bytes, NULL);
    buffer_free(&text);
    return maze;
}

static Maze daily(int year, int month, int day) {
    Buffer text = {0};
    maze_generate_daily(&text, year, month, day);
    Maze maze = fixture_parse(text.bytes, NULL);
    buffer_free(&text);
    return maze;
}

static int count_of(const Maze *maze, CellKindId kind) {
    int count = 0;
    for (int index = 0; index < maze_cell_count(maze); index++)
        count += cell_kind_id(maze->cells[index].symbol) == kind;
    return count;
}

TEST(mazes_of_every_size_and_level_load_with_sand_and_oysters) {
    Random random = {11};
    for (int i = 0; i < 200; i++) {
        int most = i % 50 == 1 ? 90 : 32;
        int width = i ? random_between(&random, GENERATE_MIN_WIDTH, most) : MAZE_MAX_SIDE;
        int height = i ? random_between(&random, GENERATE_MIN_HEIGHT, most) : GENERATE_MIN_HEIGHT;
        Maze maze = generate((uint64_t)i, width, height, i % 20 ? 1 + i % 13 : 999999);
        assert_true(maze.width == width && maze.height == height);
        assert_int_equal(maze.rules, RULES_WILD);
        assert_true(count_of(&maze, CELL_SANDBAR) >= 3);
        assert_true(maze.oyster_count >= 1);
        maze_free(&maze);
    }
}

TEST(each_new_cell_and_species_comes_in_at_its_level) {
    static const struct {
        CellKindId kind;
        int level;
    } FIRSTS[] = {
        {CELL_WEIR, 1}, {CELL_KELP, 2}, {CELL_RILL_LEFT, 3}, {CELL_ANEMONE, 4}, {CELL_HUNTER_6, 5}};
    for (int level = 1; level <= 7; level++) {
        Maze maze = generate(5, GENERATE_DEFAULT_WIDTH, GENERATE_DEFAULT_HEIGHT, level);
        for (int i = 0; i < COUNT_OF(FIRSTS); i++)
            if (level <= FIRSTS[i].level)
                assert_int_equal(count_of(&maze, FIRSTS[i].kind) > 0, level == FIRSTS[i].level);
        assert_int_equal(maze.hunters[1].species == SPECIES_GULL, level == 7);
        assert_false(maze.is_dark);
        maze_free(&maze);
    }
}

TEST(each_day_has_its_own_pool_with_a_name_a_par_and_a_feat) {
    uint64_t yesterday = 0;
    for (int day = 0; day < 4 * 28; day++) {
        Maze maze = daily(2027, 1 + day / 28, 1 + day % 28);
        assert_true(maze.name[0] && maze.challenge.feat.kind);
        assert_in_range(maze.challenge.par_seconds, 45, 130);
        assert_true(maze.content_hash != yesterday);
        yesterday = maze.content_hash;
        maze_free(&maze);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mazes_of_every_size_and_level_load_with_sand_and_oysters),
        cmocka_unit_test(each_new_cell_and_species_comes_in_at_its_level),
        cmocka_unit_test(each_day_has_its_own_pool_with_a_name_a_par_and_a_feat),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
