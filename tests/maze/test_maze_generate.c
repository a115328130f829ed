#include "checks.h"
#include "core/hash.h"
#include "core/random.h"
#include "maze/generate.h"
#include "support/test.h"

static Maze generate(uint64_t seed, int width, int height) {
    Buffer text = {0};
    maze_generate(&text, seed, width, height);
    Maze maze = fixture_parse(text.bytes, NULL);
    buffer_free(&text);
    return maze;
}

static bool is_channel(const Maze *maze, int column, int row) {
    Cell cell = {(int16_t)column, (int16_t)row};
    return maze_is_open(maze, cell) && !maze->cells[maze_index(maze, cell)].in_den;
}

static void assert_well_made(const Maze *maze) {
    for (int row = 0; row < maze->height; row++) {
        for (int column = 0; column < maze->width; column++) {
            const MazeCell *cell = cell_of_maze(maze, column, row);
            const MazeCell *twin = cell_of_maze(maze, maze->width - 1 - column, row);
            assert_true((cell->symbol == '.') == (twin->symbol == '.') && cell->item == twin->item);
            assert_false(is_channel(maze, column, row) && is_channel(maze, column + 1, row) &&
                         is_channel(maze, column, row + 1) &&
                         is_channel(maze, column + 1, row + 1));
        }
    }
    int mouths = 0;
    for (NodeId id = 0; id < maze->node_count; id++) {
        const PathNode *node = &maze->nodes[id];
        assert_true(node->type == NODE_DEN || (node->channels & (node->channels - 1)));
        mouths += node->type == NODE_TUNNEL;
    }
    assert_true(mouths >= 2);
    assert_int_equal(maze->conch_count, 4);
    for (int i = 0; i < USUAL_HUNTERS; i++)
        assert_int_not_equal(maze->hunters[i].start, NO_NODE);
    const PathNode *home = &maze->nodes[maze->hunters[0].home];
    assert_int_equal(home->type, NODE_DEN);
    assert_in_range(home->cell.column, maze->width / 2 - 1, maze->width / 2);
    assert_in_range(home->cell.row, maze->height / 2 - 3, maze->height / 2 + 2);
    assert_int_equal(maze->nodes[maze->crab_start].position.x,
                     FIXED((maze->width - 1) * CELL_SIZE / 2));
}

static void check_size(uint64_t seed, int width, int height) {
    Maze maze = generate(seed, width, height);
    assert_int_equal(maze.width, width);
    assert_int_equal(maze.height, height);
    assert_well_made(&maze);
    maze_free(&maze);
}

TEST(a_thousand_mazes_of_mixed_sizes_are_well_made) {
    Random random = {7};
    for (int i = 0; i < 1000; i++) {
        int most = i % 100 == 0 ? MAZE_MAX_SIDE : i % 2 ? 50 : 24;
        int width = random_between(&random, GENERATE_MIN_WIDTH, most);
        int height = random_between(&random, GENERATE_MIN_HEIGHT, most);
        check_size(random_next(&random), width, height);
    }
}

TEST(the_limits_of_size) {
    check_size(0, 20, 17);
    check_size(UINT64_MAX, 256, 256);
    check_size(1, 20, 256);
    check_size(2, 255, 17);
    assert_false(maze_can_generate(19, 17) || maze_can_generate(20, 16));
    assert_false(maze_can_generate(257, 17) || maze_can_generate(20, 257));
}

static uint64_t hash_rocks(const Maze *maze) {
    uint64_t hash = HASH_START;
    for (int index = 0; index < maze->width * maze->height; index++)
        hash = hash_bytes(hash, &maze->cells[index].joins, 1);
    return hash;
}

TEST(seeds_give_different_rocks_even_at_the_smallest_size) {
    enum { SEEDS = 500 };
    uint64_t hashes[SEEDS];
    for (int seed = 0; seed < SEEDS; seed++) {
        Maze maze = generate(seed, GENERATE_MIN_WIDTH, GENERATE_MIN_HEIGHT);
        hashes[seed] = hash_rocks(&maze);
        for (int earlier = 0; earlier < seed; earlier++)
            assert_int_not_equal(hashes[earlier], hashes[seed]);
        maze_free(&maze);
    }
}

/* People share mazes by their seed, so no compiler or machine may change one. */
TEST(a_seed_gives_the_same_text_everywhere) {
    Buffer text = {0};
    for (int seed = 0; seed < 20; seed++)
        maze_generate(&text, seed, 20 + seed, 17 + 2 * seed);
    assert_int_equal(hash_bytes(HASH_START, text.bytes, text.size), UINT64_C(0x682d6b145d490e5b));
    buffer_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_thousand_mazes_of_mixed_sizes_are_well_made),
        cmocka_unit_test(the_limits_of_size),
        cmocka_unit_test(seeds_give_different_rocks_even_at_the_smallest_size),
        cmocka_unit_test(a_seed_gives_the_same_text_everywhere),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
