/* Pearls, conches, treasure, settings and the content hash. */
#include "checks.h"
#include "support/test.h"

#include <string.h>

static const char *mind_name(int mind) {
    static const char *const NAMES[] = {"shy", "bold", "none", NULL};
    return NAMES[mind];
}

/* Draws the items of a maze, with `_` for an open cell that has none. */
static void assert_items(const char *text, const char *expected) {
    Maze maze = fixture_parse(text, NULL);
    Buffer items = {0};
    for (int index = 0; index < maze.width * maze.height; index++) {
        MazeCell cell = maze.cells[index];
        buffer_printf(&items, "%s%c", index && index % maze.width == 0 ? "\n" : "",
                      cell.symbol == '.' ? '.' : "_*O"[cell.item]);
    }
    assert_string_equal(items.bytes, expected);
    buffer_free(&items);
    maze_free(&maze);
}

/* A room of pearls with the crab in its top left corner and one other symbol. */
static Maze room(int width, int height, Cell where, char symbol) {
    Buffer text = {0};
    for (int row = 0; row < height; row++)
        for (int column = 0; column <= width; column++)
            buffer_append(&text, text_of(column == width ? "\n" : "*"));
    text.bytes[0] = 'M';
    text.bytes[where.row * (width + 1) + where.column] = symbol;
    Maze maze = fixture_parse(text.bytes, NULL);
    buffer_free(&text);
    return maze;
}

TEST(drawn_pearls_follow_the_table) {
    assert_items("pearls: drawn\nT*XABCD1234MO-FT", "_******_____O___");
}

TEST(the_way_to_a_tunnel_is_bare_up_to_the_fork) {
    assert_items("T**.....\n"
                 "..*.....\n"
                 "M*X*X**T\n"
                 "...O....",
                 "___.....\n"
                 ".._.....\n"
                 "_***____\n"
                 "...O....");
}

TEST(a_mouth_on_a_channel_clears_nothing) {
    assert_items("*O*\nT.T\n*M*", "*O*\n_._\n*_*");
}

TEST(the_cell_left_of_a_centred_crab_is_bare) {
    assert_items("O**M**", "O*__**");
    assert_items("pearls: drawn\nO**M**", "O**_**");
}

TEST(the_bare_margin_round_a_den_grows_with_the_maze) {
    static const struct {
        int side, margin;
    } CASES[] = {{9, 1}, {10, 2}, {24, 4}, {25, 5}, {60, 5}};
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        int side = CASES[i].side, bare = 2 * CASES[i].margin + 1;
        Maze maze = room(side + 7, side, (Cell){8, (int16_t)(side / 2)}, 'G');
        assert_int_equal(maze.pearl_count + maze.conch_count, (side + 7) * side - 1 - bare * bare);
        maze_free(&maze);
    }
}

TEST(a_typed_conch_stays_beside_a_den_and_no_other_is_added) {
    assert_items("M****\n*.G*.\n*.O*.\n*....\n*....", "____*\n*.__.\n*.O_.\n*....\n*....");
}

TEST(conches_go_to_the_corners) {
    Maze maze = room(9, 43, (Cell){4, 4}, 'X');
    assert_int_equal(maze.conch_count, 4);
    assert_int_equal(cell_of_maze(&maze, 1, 0)->item, ITEM_CONCH); /* the crab has that corner */
    for (int i = 1; i < 4; i++)
        assert_int_equal(cell_of_maze(&maze, i % 2 * 8, i / 2 * 42)->item, ITEM_CONCH);
    maze_free(&maze);
}

TEST(a_tie_for_a_conch_goes_to_the_topmost) {
    Maze maze = room(9, 43, (Cell){8, 42}, '.');
    assert_int_equal(cell_of_maze(&maze, 8, 41)->item, ITEM_CONCH);
    maze_free(&maze);
}

TEST(a_tiny_maze_keeps_a_pearl) {
    assert_items("*M", "*_");
    assert_items("M***", "_O*O");
}

TEST(treasure_washes_up_at_its_letter_or_below_the_home_or_at_the_crab) {
    static const struct {
        const char *text;
        int x, y;
    } CASES[] = {
        {"M**F*", 48, 0},
        {"***M**", 40, 0},
        {"pearls: drawn\nM*P\n*..\n***", 32, 32},
        {"pearls: drawn\nM*P.\n*...\n****", 24, 32},
        {"pearls: drawn\n*P..\n*...\n***M", 24, 32},
        {"pearls: drawn\n.M*\n.*.\nP*.", 16, 0},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        Maze maze = fixture_parse(CASES[i].text, NULL);
        assert_int_equal(maze.treasure_spot.x, FIXED(CASES[i].x));
        assert_int_equal(maze.treasure_spot.y, FIXED(CASES[i].y));
        maze_free(&maze);
    }
}

TEST(settings_are_read_in_any_case_and_spacing) {
    Maze maze = fixture_parse("# note: a comment\n#######\n NAME :  Caf\xc3\xa9: no. 1 *\x1b \n"
                              "Author:Ann\nColor: #A0b1C2\nhunters: Bold ,none,shy\nM*",
                              mind_name);
    assert_string_equal(maze.name, "Caf\xc3\xa9: no. 1 *?");
    assert_string_equal(maze.author, "Ann");
    assert_true(maze.has_colour);
    assert_int_equal(maze.colour, 0xa0b1c2);
    static const int MINDS[] = {1, 2, 0, -1};
    for (int i = 0; i < USUAL_HUNTERS; i++)
        assert_int_equal(maze.hunters[i].mind, MINDS[i]);
    maze_free(&maze);
}

TEST(a_long_name_is_cut_between_characters) {
    Buffer text = {0};
    buffer_printf(&text, "name: ");
    for (int i = 0; i < 100; i++)
        buffer_printf(&text, "\xc3\xa9");
    buffer_printf(&text, "\nM*");
    Maze maze = fixture_parse(text.bytes, NULL);
    assert_int_equal(strlen(maze.name), MAZE_NAME_CAPACITY - 2);
    assert_false(maze.has_colour);
    maze_free(&maze);
    buffer_free(&text);
}

static uint64_t hash_of(const char *text) {
    Maze maze = fixture_parse(text, mind_name);
    uint64_t hash = maze.content_hash;
    maze_free(&maze);
    return hash;
}

TEST(the_hash_covers_play_and_nothing_else) {
    static const char *const MAZES[] = {"M*O***1",
                                        "M*O**-1",
                                        "M*O*X*1",
                                        "M*O***2",
                                        "1*O***M",
                                        "M**O**1",
                                        "M*O**F1",
                                        "M*O*A*1",
                                        "M*O***1G",
                                        "hunters: none\nM*O***1",
                                        "M\n*\nO\n*\n*\n*\n1"};
    for (size_t i = 0; i < sizeof MAZES / sizeof *MAZES; i++)
        for (size_t j = 0; j < i; j++)
            assert_int_not_equal(hash_of(MAZES[i]), hash_of(MAZES[j]));
    assert_int_equal(hash_of(MAZES[0]), hash_of("# hi\nname: A\ncolour: #123456\n...\n..m*o***1."));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(drawn_pearls_follow_the_table),
        cmocka_unit_test(the_way_to_a_tunnel_is_bare_up_to_the_fork),
        cmocka_unit_test(a_mouth_on_a_channel_clears_nothing),
        cmocka_unit_test(the_cell_left_of_a_centred_crab_is_bare),
        cmocka_unit_test(the_bare_margin_round_a_den_grows_with_the_maze),
        cmocka_unit_test(a_typed_conch_stays_beside_a_den_and_no_other_is_added),
        cmocka_unit_test(conches_go_to_the_corners),
        cmocka_unit_test(a_tie_for_a_conch_goes_to_the_topmost),
        cmocka_unit_test(a_tiny_maze_keeps_a_pearl),
        cmocka_unit_test(treasure_washes_up_at_its_letter_or_below_the_home_or_at_the_crab),
        cmocka_unit_test(settings_are_read_in_any_case_and_spacing),
        cmocka_unit_test(a_long_name_is_cut_between_characters),
        cmocka_unit_test(the_hash_covers_play_and_nothing_else),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
