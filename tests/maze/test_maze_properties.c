/* What holds for every maze, tried on many random ones. */
#include "checks.h"
#include "core/memory.h"
#include "core/random.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

enum { MAZES = 300, WAY_OUT = -1 };

/* The length of the route that way_out, or a hunter's way_home, lays out from a node. */
static Fixed route_length(const Maze *maze, NodeId id, int hunter) {
    Fixed length = 0;
    for (int steps = 0; steps < maze->node_count; steps++) {
        const PathNode *node = &maze->nodes[id];
        Direction way = hunter == WAY_OUT ? node->way_out : node->way_home[hunter];
        if (way == DIR_NONE) {
            assert_true(hunter == WAY_OUT ? node->channels : id == maze->hunters[hunter].home);
            return length;
        }
        length += node->length[way];
        id = node->neighbour[way];
    }
    fail_msg("a route goes round in a circle");
    return 0;
}

/* Routes are shortest if no edge would shorten any. */
static void assert_shortest_routes(const Maze *maze, int hunter) {
    Fixed *lengths = memory_allocate(maze->node_count, sizeof *lengths);
    for (NodeId id = 0; id < maze->node_count; id++)
        lengths[id] = route_length(maze, id, hunter);
    for (NodeId id = 0; id < maze->node_count; id++) {
        const PathNode *node = &maze->nodes[id];
        for (Direction way = 0; way < DIR_COUNT; way++)
            if (node->ways & way_of(way))
                assert_true(lengths[id] <= node->length[way] + lengths[node->neighbour[way]]);
    }
    free(lengths);
}

static void assert_playable(const Maze *maze) {
    assert_sound(maze);
    assert_shortest_routes(maze, WAY_OUT);
    for (int hunter = 0; hunter < USUAL_HUNTERS; hunter++)
        if (maze->hunters[hunter].start != NO_NODE)
            assert_shortest_routes(maze, hunter);
}

TEST(random_mazes_are_playable_and_varied) {
    int facing[DIR_COUNT + 1] = {0}, odd_mouths = 0, dens = 0, absent = 0;
    for (uint64_t seed = 0; seed < MAZES; seed++) {
        Maze maze = fixture_random_maze(seed);
        assert_playable(&maze);
        bool has_den = false;
        for (NodeId id = 0; id < maze.node_count; id++) {
            Direction way = maze.nodes[id].tunnel;
            facing[way]++;
            odd_mouths += way != DIR_NONE && maze_arrival_direction(&maze, id, way) != way;
            has_den |= maze.nodes[id].type == NODE_DEN;
        }
        dens += has_den;
        absent += maze.hunters[0].start == NO_NODE;
        maze_free(&maze);
    }
    for (Direction way = 0; way < DIR_COUNT; way++)
        assert_true(facing[way] > 20);
    assert_true(odd_mouths > 20 && absent > 20);
    assert_in_range(dens, 20, MAZES - 20);
}

TEST(the_way_of_saving_changes_nothing) {
    for (uint64_t seed = 0; seed < 40; seed++) {
        Buffer text = {0};
        buffer_printf(&text, "# A comment\nname: Bay\n");
        fixture_random_text(seed, &text);
        Maze clean = fixture_parse(text.bytes, NULL);
        for (int saving = 0; saving < SAVING_COUNT; saving++) {
            Buffer saved = {0};
            save_differently(text.bytes, saving, &saved);
            Maze maze = fixture_parse(saved.bytes, NULL);
            assert_int_equal(maze.content_hash, clean.content_hash);
            assert_true(text_is(text_of(maze.name), "bay"));
            maze_free(&maze);
            buffer_free(&saved);
        }
        maze_free(&clean);
        buffer_free(&text);
    }
}

/* The maze in its mirror, inside a border of rock, with spaces for rock. */
static Maze mirrored(const Maze *maze) {
    Buffer text = {0};
    buffer_printf(&text, "pearls: drawn\n......\n");
    for (int row = 0; row < maze->height; row++) {
        buffer_printf(&text, "...");
        for (int column = maze->width - 1; column >= 0; column--) {
            char symbol = cell_of_maze(maze, column, row)->symbol;
            buffer_printf(&text, "%c", symbol == '.' ? ' ' : symbol);
        }
        buffer_printf(&text, "\n");
    }
    Maze image = fixture_parse(text.bytes, NULL);
    buffer_free(&text);
    return image;
}

TEST(a_mirrored_and_shifted_maze_is_its_mirror_image) {
    for (uint64_t seed = 0; seed < MAZES; seed++) {
        Buffer text = {0};
        fixture_random_text(seed, &text);
        if (strstr(text.bytes, "drawn")) {
            Maze maze = fixture_parse(text.bytes, NULL), image = mirrored(&maze);
            assert_int_equal(image.edge_count, maze.edge_count);
            for (int index = 0; index < maze.width * maze.height; index++) {
                const MazeCell *cell = &maze.cells[index];
                const MazeCell *twin =
                    cell_of_maze(&image, maze.width - 1 - index % maze.width, index / maze.width);
                assert_int_equal(twin->item, cell->item);
                assert_int_equal(twin->in_den, cell->in_den);
                assert_int_equal(twin->node == NO_NODE, cell->node == NO_NODE);
            }
            assert_int_equal(image.treasure_spot.y, maze.treasure_spot.y);
            maze_free(&maze);
            maze_free(&image);
        }
        buffer_free(&text);
    }
}

TEST(a_damaged_maze_is_playable_or_has_a_fault_with_a_place) {
    static const char TYPOS[] = "..**--XGGPTTM1234AFO0 \t\n#:\xc3";
    Random random = {1};
    int playable = 0;
    for (int round = 0; round < 2000; round++) {
        Buffer text = {0}, report = {0};
        fixture_random_text(round % MAZES, &text);
        for (int typos = 1 + round % 6; typos > 0; typos--) {
            int at = random_below(&random, (int)text.size);
            text.bytes[at] = TYPOS[random_below(&random, sizeof TYPOS - 1)];
        }
        MazeDraft draft;
        maze_draft(&draft, buffer_text(&text), NULL);
        maze_faults_format(&draft.faults, "maze", buffer_text(&text), &report);
        if (draft.faults.count == 0)
            assert_playable(&draft.maze);
        else
            assert_contains(report.bytes, "^\n");
        playable += draft.faults.count == 0;
        maze_free(&draft.maze);
        buffer_free(&text);
        buffer_free(&report);
    }
    assert_in_range(playable, 100, 1900);
}

TEST(the_largest_open_maze_loads) {
    Buffer text = {0};
    for (int index = 0; index < MAZE_MAX_CELLS; index++)
        buffer_printf(&text, "%c%s", index < 5 ? "M1234"[index] : '*',
                      (index + 1) % MAZE_MAX_SIDE ? "" : "\n");
    Maze maze = fixture_parse(text.bytes, NULL);
    assert_int_equal(maze.node_count, MAZE_MAX_CELLS);
    assert_int_equal(maze.edge_count, 2 * 255 * 256);
    assert_int_equal(route_length(&maze, MAZE_MAX_CELLS - 1, 0), FIXED((254 + 255) * CELL_SIZE));
    maze_free(&maze);
    buffer_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_mazes_are_playable_and_varied),
        cmocka_unit_test(the_way_of_saving_changes_nothing),
        cmocka_unit_test(a_mirrored_and_shifted_maze_is_its_mirror_image),
        cmocka_unit_test(a_damaged_maze_is_playable_or_has_a_fault_with_a_place),
        cmocka_unit_test(the_largest_open_maze_loads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
