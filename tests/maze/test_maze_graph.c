/* Nodes, edges, doors, tunnels and the hunters' places. */
#include "checks.h"
#include "support/test.h"

enum { UP = 1 << DIR_UP, LEFT = 1 << DIR_LEFT, DOWN = 1 << DIR_DOWN, RIGHT = 1 << DIR_RIGHT };

static Maze load(const char *grid) {
    Buffer text = {0};
    buffer_printf(&text, "pearls: drawn\n%s", grid);
    Maze maze = fixture_parse(text.bytes, NULL);
    buffer_free(&text);
    assert_sound(&maze);
    return maze;
}

static void assert_at(const Maze *maze, NodeId node, int column, int row) {
    assert_int_not_equal(node, NO_NODE);
    assert_int_equal(node, cell_of_maze(maze, column, row)->node);
}

static void assert_leads_to(const Maze *maze, Cell from, Direction way, Cell to, int length) {
    const PathNode *node = node_of_maze(maze, from.column, from.row);
    assert_at(maze, node->neighbour[way], to.column, to.row);
    assert_int_equal(node->length[way], FIXED(length));
}

TEST(bends_forks_and_ends_are_nodes) {
    Maze maze = load("M****\n"
                     "..*.*\n"
                     "..*.*\n");
    assert_int_equal(maze.node_count, 5);
    assert_int_equal(maze.edge_count, 4);
    assert_int_equal(node_of_maze(&maze, 2, 0)->ways, LEFT | DOWN | RIGHT);
    assert_leads_to(&maze, (Cell){4, 0}, DIR_DOWN, (Cell){4, 2}, 32);
    maze_free(&maze);
}

TEST(letters_add_nodes_but_channel_symbols_do_not) {
    Maze maze = load("MX*O-F*A*");
    assert_int_equal(maze.node_count, 4);
    assert_leads_to(&maze, (Cell){0, 0}, DIR_RIGHT, (Cell){1, 0}, 16);
    assert_leads_to(&maze, (Cell){1, 0}, DIR_RIGHT, (Cell){7, 0}, 96);
    maze_free(&maze);
}

TEST(an_open_room_is_a_mesh) {
    Maze maze = load("M**\n***\n***\n");
    assert_int_equal(maze.node_count, 9);
    assert_int_equal(maze.edge_count, 12);
    maze_free(&maze);
}

TEST(a_wide_door_is_two_edges_with_no_pearls) {
    Maze maze = load("M*XX*\n"
                     "..**.\n"
                     "..*-.\n"
                     ".3GP4\n");
    assert_leads_to(&maze, (Cell){2, 0}, DIR_DOWN, (Cell){2, 3}, 48);
    assert_leads_to(&maze, (Cell){3, 0}, DIR_DOWN, (Cell){3, 3}, 48);
    assert_int_equal(cell_of_maze(&maze, 2, 1)->joins, UP | DOWN);
    assert_true(cell_of_maze(&maze, 2, 1)->in_den);
    assert_int_equal(node_of_maze(&maze, 2, 0)->channels, LEFT | RIGHT);
    assert_int_equal(maze.pearl_count, 4);
    maze_free(&maze);
}

TEST(a_run_with_a_channel_beside_it_is_no_door_nor_is_the_next) {
    Maze maze = load("M*XXX.\n"
                     "..****\n"
                     "..GGG.\n");
    for (int column = 2; column <= 4; column++) {
        assert_int_equal(node_of_maze(&maze, column, 1)->channels & (UP | DOWN), UP);
        assert_int_equal(cell_of_maze(&maze, column, 1)->item, ITEM_PEARL);
    }
    maze_free(&maze);
}

TEST(a_channel_that_runs_into_a_den_ends_beside_it) {
    Maze maze = load("M**\n"
                     "..*\n"
                     "..*\n"
                     "..P\n");
    assert_int_equal(node_of_maze(&maze, 2, 2)->ways, UP | DOWN);
    assert_int_equal(node_of_maze(&maze, 2, 2)->channels, UP);
    assert_int_equal(maze.pearl_count, 4);
    maze_free(&maze);
}

TEST(doors_that_cross_stay_shut_to_the_crab) {
    Maze maze = load("M*X..\n"
                     "*.-..\n"
                     "X---G\n"
                     "..-..\n"
                     "..P..\n");
    assert_int_equal(node_of_maze(&maze, 2, 2)->ways, UP | LEFT | DOWN | RIGHT);
    assert_int_equal(node_of_maze(&maze, 2, 2)->type, NODE_DEN);
    maze_free(&maze);
}

TEST(three_and_four_are_den_only_where_there_is_a_home) {
    Maze open = load("M*3*4"), shut = load("1*M*2-34P");
    assert_int_equal(node_of_maze(&open, 2, 0)->type, NODE_DEFAULT);
    assert_at(&open, open.hunters[3].home, 4, 0);
    assert_int_equal(open.hunters[0].start, NO_NODE);
    assert_int_equal(node_of_maze(&shut, 6, 0)->type, NODE_DEN);
    assert_int_equal(node_of_maze(&shut, 4, 0)->type, NODE_DEFAULT);
    for (int i = 0; i < USUAL_HUNTERS; i++)
        assert_at(&shut, shut.hunters[i].home, 8, 0);
    maze_free(&open);
    maze_free(&shut);
}

TEST(a_mouth_that_ends_a_channel_sits_further_out) {
    Maze maze = load("T*M*T");
    assert_int_equal(node_of_maze(&maze, 0, 0)->position.x, FIXED(-8));
    assert_int_equal(node_of_maze(&maze, 4, 0)->position.x, FIXED(72));
    assert_leads_to(&maze, (Cell){0, 0}, DIR_LEFT, (Cell){4, 0}, 2 * (TUNNEL_DEPTH - 8));
    assert_int_equal(maze.edge_count, 3);
    maze_free(&maze);
}

TEST(any_other_mouth_faces_off_its_edge_from_its_centre) {
    Maze maze = load("*T*\n"
                     "T.T\n"
                     "MT*\n");
    assert_int_equal(node_of_maze(&maze, 1, 0)->position.y, 0);
    assert_leads_to(&maze, (Cell){1, 0}, DIR_UP, (Cell){1, 2}, 2 * TUNNEL_DEPTH);
    assert_leads_to(&maze, (Cell){2, 1}, DIR_RIGHT, (Cell){0, 1}, 2 * TUNNEL_DEPTH);
    maze_free(&maze);
}

TEST(a_wide_mouth_in_a_corner_faces_one_way) {
    Maze upright = load("TT\nM*\nTT\n"), sideways = load("TMT\nT*T\n");
    assert_leads_to(&upright, (Cell){0, 0}, DIR_UP, (Cell){0, 2}, 2 * TUNNEL_DEPTH);
    assert_leads_to(&sideways, (Cell){0, 0}, DIR_LEFT, (Cell){2, 0}, 2 * TUNNEL_DEPTH);
    maze_free(&upright);
    maze_free(&sideways);
}

TEST(the_farthest_mouths_of_a_row_pair_first) {
    Maze maze = load("T**T..T**T\n"
                     ".*......*.\n"
                     ".M*******.\n");
    assert_at(&maze, node_of_maze(&maze, 0, 0)->neighbour[DIR_LEFT], 9, 0);
    assert_at(&maze, node_of_maze(&maze, 3, 0)->neighbour[DIR_RIGHT], 6, 0);
    maze_free(&maze);
}

TEST(two_left_over_mouths_pair_round_a_corner) {
    Maze maze = load("T*M\n"
                     "..*\n"
                     "..T\n");
    NodeId mouth = cell_of_maze(&maze, 0, 0)->node;
    assert_at(&maze, maze.nodes[mouth].neighbour[DIR_LEFT], 2, 2);
    assert_int_equal(maze_arrival_direction(&maze, mouth, DIR_LEFT), DIR_UP);
    maze_free(&maze);
}

TEST(a_tunnel_may_be_the_only_way_to_a_part) {
    Maze maze = load("T*M.1*T");
    assert_int_equal(maze.pearl_count, 2);
    assert_int_equal(node_of_maze(&maze, 2, 0)->way_home[0], DIR_LEFT);
    maze_free(&maze);
}

TEST(the_crab_starts_on_the_centre_line_only_when_all_is_right) {
    static const struct {
        const char *grid;
        int x;
    } CASES[] = {{"***M**", 40}, {"***M***", 48},        {"**M***", 32},
                 {"**XM**", 48}, {"***M**\n...*..", 48}, {"**M*", 24}};
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        Maze maze = load(CASES[i].grid);
        assert_int_equal(maze.nodes[maze.crab_start].position.x, FIXED(CASES[i].x));
        maze_free(&maze);
    }
}

TEST(haunts_are_typed_or_nearest_their_corners) {
    Maze maze = load("T*****T\n"
                     ".*...*.\n"
                     ".*B*M*G\n");
    assert_at(&maze, maze.hunters[0].haunt, 1, 0);
    assert_at(&maze, maze.hunters[1].haunt, 2, 2);
    assert_at(&maze, maze.hunters[2].haunt, 1, 2);
    assert_at(&maze, maze.hunters[3].haunt, 5, 2);
    maze_free(&maze);
}

TEST(a_haunt_behind_a_den_moves_out) {
    Maze maze = fixture_parse("M*****\n*.....\n*.....\n*.....\nX-GA..\n", NULL);
    assert_at(&maze, maze.hunters[0].haunt, 0, 4);
    maze_free(&maze);
}

TEST(the_way_out_is_to_the_nearest_of_two_doors) {
    Maze maze = load("X-GGGP--X\n"
                     "*.......*\n"
                     "****M****\n");
    assert_int_equal(node_of_maze(&maze, 3, 0)->way_out, DIR_LEFT);
    assert_int_equal(node_of_maze(&maze, 5, 0)->way_out, DIR_RIGHT);
    maze_free(&maze);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bends_forks_and_ends_are_nodes),
        cmocka_unit_test(letters_add_nodes_but_channel_symbols_do_not),
        cmocka_unit_test(an_open_room_is_a_mesh),
        cmocka_unit_test(a_wide_door_is_two_edges_with_no_pearls),
        cmocka_unit_test(a_run_with_a_channel_beside_it_is_no_door_nor_is_the_next),
        cmocka_unit_test(a_channel_that_runs_into_a_den_ends_beside_it),
        cmocka_unit_test(doors_that_cross_stay_shut_to_the_crab),
        cmocka_unit_test(three_and_four_are_den_only_where_there_is_a_home),
        cmocka_unit_test(a_mouth_that_ends_a_channel_sits_further_out),
        cmocka_unit_test(any_other_mouth_faces_off_its_edge_from_its_centre),
        cmocka_unit_test(a_wide_mouth_in_a_corner_faces_one_way),
        cmocka_unit_test(the_farthest_mouths_of_a_row_pair_first),
        cmocka_unit_test(two_left_over_mouths_pair_round_a_corner),
        cmocka_unit_test(a_tunnel_may_be_the_only_way_to_a_part),
        cmocka_unit_test(the_crab_starts_on_the_centre_line_only_when_all_is_right),
        cmocka_unit_test(haunts_are_typed_or_nearest_their_corners),
        cmocka_unit_test(a_haunt_behind_a_den_moves_out),
        cmocka_unit_test(the_way_out_is_to_the_nearest_of_two_doors),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
