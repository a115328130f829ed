#include "checks.h"
#include "core/random.h"
#include "maze/import.h"
#include "support/test.h"

#include <string.h>

static const char BOARD[] = "#########\n"
                            "#o..P...#\n"
                            "#.##-##.#\n"
                            " .#G G#. \n"
                            "#.#####.#\n"
                            "#.......#\n"
                            "#########\n";

static const char TABLE[] = "1 1 1 1 1 1 1\n"
                            "1 3 2 9 2 2 1\n"
                            "0 2 1 4 1 2 0\n"
                            "1 1 5 0 6 1 1\n"
                            "1 1 1 1 1 1 1\n";
static const char TABLE_GRID[] = ".O*M**.\n"
                                 "T*.G.*T\n"
                                 "..1P2..\n";

/* Checks the grid that comes out, and some words of the notes. */
static void assert_imports(const char *source, const char *grid, const char *note) {
    Buffer out = {0}, notes = {0};
    MazeFaults faults;
    if (!maze_import(text_of(source), NULL, &out, &notes, &faults))
        fail_msg("%d:%d: %s in\n%s", faults.list[0].line, faults.list[0].column,
                 faults.list[0].message, source);
    assert_string_equal(out.bytes + strlen("pearls: drawn\n\n"), grid);
    assert_contains(notes.bytes, note);
    buffer_free(&out);
    buffer_free(&notes);
}

static void assert_refused(const char *source, int line, int column, const char *words) {
    Buffer out = {0}, notes = {0};
    MazeFaults faults;
    assert_false(maze_import(text_of(source), NULL, &out, &notes, &faults));
    assert_int_equal(out.size + notes.size, 0);
    assert_one_fault(&faults, line, column, words);
}

TEST(boards_and_tables_import_however_they_were_saved) {
    for (int saving = 0; saving < SAVING_COUNT; saving++) {
        Buffer board = {0}, table = {0};
        save_differently(BOARD, saving, &board);
        save_differently(TABLE, saving, &table);
        assert_imports(board.bytes, ".O**M***.\n.*..G..*.\nT*.1P2.*T\n.*.....*.\n.*******.\n",
                       "18 pearls, 1 conch, 2 hunters and 1 tunnel");
        assert_imports(table.bytes, TABLE_GRID, "a den of the 4 cells");
        buffer_free(&board);
        buffer_free(&table);
    }
}

TEST(a_table_may_be_spelt_in_many_ways) {
    static const struct {
        const char *start, *open, *between, *close, *end;
    } STYLES[] = {
        {"", "", "", "\n", "3\n"},
        {"Level 2\n7 5\n", "", ",", "\n", ""},
        {"", "", ";", ";\n", ""},
        {"", "", "\t", "\n", ""},
        {"", "\"", "\",\"", "\"\n", ""},
        {"# 1 1 1 is wall\nMAZE_2 = [\n", "    [", ", ", "],  # row 100\n", "]\n"},
        {"grid = np.array([", "[", ",", "],", "], dtype=np.int8)"},
        {"grid = (", "(", ",\n", "),\n", ")"},
        {"rows = [", "'", "", "', ", "]"},
        {"#define W 7\n/* 1 1 1\n 2 2 2 */\nstatic const uint8_t map1[500][700] = {\n", "{", ",",
         "}, // 0 0 0\n", "};\nint lives = 3;\n"},
        {"export const layout = [\n", "  ", ", ", ",\n", "];\n"},
        {"{\"maze\": [\n", "[", ",", "],\n", "]}"},
    };
    for (size_t i = 0; i < sizeof STYLES / sizeof *STYLES; i++) {
        Buffer text = {0};
        buffer_printf(&text, "%s", STYLES[i].start);
        for (size_t at = 0; at < strlen(TABLE); at += 2)
            buffer_printf(&text, "%s%c%s", at % 14 ? "" : STYLES[i].open, TABLE[at],
                          TABLE[at + 1] == '\n' ? STYLES[i].close : STYLES[i].between);
        buffer_printf(&text, "%s", STYLES[i].end);
        assert_imports(text.bytes, TABLE_GRID, "a table of 7x5 numbers");
        buffer_free(&text);
    }
}

TEST(a_table_without_actors_gets_them_on_empty_cells_first) {
    assert_imports("111111111\n100020021\n121111101\n111111111", "12M*34*\n*.....-\n",
                   "put the crab");
    assert_imports("111111111\n122222221\n111111111", "*12M34*\n", "in place of a pearl");
    assert_imports("1111\n1221\n1111", "*M\n", "0 hunters");
}

TEST(a_board_gets_a_crab_but_no_hunter) {
    assert_imports("%%%%%\n%.. %\n%%%%%", "**M\n", "put the crab at line 2, column 4");
}

TEST(sealed_pockets_are_filled_and_their_hunters_let_out) {
    assert_imports("########\n#P. # G#\n########", "M*1\n", "filled 2 sealed cells");
    assert_imports("#####\n#P..#\n#####\n  #  \n#####", "M**\n", "0 tunnels");
}

TEST(only_four_hunters_are_kept) {
    assert_imports("##########\n#GGGGGG.P#\n##########", "--1234*M\n", "4 of 6 hunters");
}

TEST(hunters_in_the_open_never_bar_the_crab) {
    assert_imports("###########\n#G -.PG.G.#\n###########", "3PGXM1*2*\n", "3 hunters");
    assert_imports("###########\n#G -.GPG.G#\n###########", "4GGX1M2*3\n", "4 hunters");
}

TEST(a_pearl_in_a_mouth_stays_and_the_tunnel_moves_out) {
    assert_imports("##.##\n..P. \n##.##", "...T..\n...*..\nT**M*T\n...*..\n...T..\n", "2 tunnels");
}

TEST(a_gap_in_the_wall_with_none_opposite_is_no_tunnel) {
    assert_imports("#####\n .P.#\n#####", "-*M*\n", "0 tunnels");
}

TEST(a_stray_indent_is_passed_over_where_it_cannot_mislead) {
    assert_imports("#####\n  #P..#\n#####", "M**\n", "5x3");
    assert_refused("#####\n   P..\n#####", 2, 4, "does not line up");
    assert_refused("#####\n#P...#\n#####", 2, 6, "longer");
}

TEST(another_legend_is_named) {
    assert_refused("#####\n#C*@#\n#*..#\n#####", 2, 2, "`C`, `*`;");
    assert_refused("#######\n#P.\t.#\n#######", 2, 4, "a tab");
    assert_refused("###########\n#chijklmnq#\n###########", 2, 2, "`n` and more");
    assert_refused("1,1,1,1\n1,2,12,1\n1,-1,2,1\n1,1,1,1", 2, 5, "`12`, `-1`;");
    assert_refused("1,1,1,1\n1,2,1.5,1\n1,2,x,1\n1,1,1,1", 2, 5, "`1.5`, `x`;");
    assert_refused("65557\n32223\n65557", 1, 1, "`6`, `5`, `7`;");
    assert_refused("1111111\n1004441\n1002231\n1111111", 2, 4, "`4`");
    assert_refused("00000\n01210\n00000", 1, 1, "no wall round it");
    assert_refused("a=[[1,1,1],[1,2,1],[1,1,1]]\nlevel2=[[1,1,1]]", 2, 1, "`level2`");
}

TEST(what_cannot_be_imported_says_why) {
    assert_refused("", 1, 1, "no maze");
    assert_refused("M**", 1, 1, "already");
    assert_refused("##\xff##", 1, 3, "UTF-8");
    assert_refused("1 1 1 1\n1 2 2\n1 1 1 1", 2, 1, "this row has 3 cells");
    assert_refused("[1,1,1,1,2,1,1,1,1]", 1, 2, "where the rows");
    assert_refused("#####\n#P.P#\n#####", 2, 4, "a second `P`");
    assert_refused("#######\n#P.#..#\n#######", 2, 5, "cannot reach");
    assert_refused("#######\n#P.-o.#\n#######", 2, 5, "cannot reach");
    assert_refused("###\n#.#\n###", 1, 1, "no room");
}

static Buffer walled_room(int width, int height) {
    Buffer text = {0};
    for (int row = 0; row < height; row++) {
        for (int column = 0; column < width; column++)
            buffer_append(&text, text_of(row % (height - 1) && column % (width - 1) ? "2" : "1"));
        buffer_append(&text, text_of("\n"));
    }
    return text;
}

TEST(the_limit_is_the_largest_maze) {
    Buffer largest = walled_room(IMPORT_MAX_SIDE, IMPORT_MAX_SIDE);
    Buffer too_wide = walled_room(IMPORT_MAX_SIDE + 1, 3), out = {0}, notes = {0};
    MazeFaults faults;
    assert_true(maze_import(buffer_text(&largest), NULL, &out, &notes, &faults));
    assert_contains(notes.bytes, "65531 pearls");
    assert_refused(too_wide.bytes, 1, 1, "259x3");
    buffer_free(&largest);
    buffer_free(&too_wide);
    buffer_free(&out);
    buffer_free(&notes);
}

/* Mostly open, with gaps anywhere in its wall and doors anywhere inside. */
static void random_board(Random *random, Buffer *text) {
    static const char INSIDE[] = "......    ##o-G", RIM[] = "########. -";
    int width = random_between(random, 4, 9), height = random_between(random, 4, 9);
    for (int row = 0; row < height; row++) {
        for (int column = 0; column < width; column++) {
            bool is_side = column % (width - 1) == 0, is_end = row % (height - 1) == 0;
            const char *choices = is_side && is_end ? "#" : is_side || is_end ? RIM : INSIDE;
            char tile = choices[random_below(random, (int)strlen(choices))];
            buffer_printf(text, "%c", row == 1 && column == 1 ? 'P' : tile);
        }
        buffer_printf(text, "\n");
    }
}

static int count_of(Buffer text, char symbol) {
    int count = 0;
    for (size_t i = 0; i < text.size; i++)
        count += text.bytes[i] == symbol;
    return count;
}

TEST(whatever_imports_keeps_every_pearl_and_plays) {
    Random random = {3};
    int imported = 0;
    for (int round = 0; round < 3000; round++) {
        Buffer source = {0}, out = {0}, notes = {0};
        MazeFaults faults = {0};
        random_board(&random, &source);
        if (count_of(source, '.') > 0 &&
            maze_import(buffer_text(&source), NULL, &out, &notes, &faults)) {
            Maze maze = fixture_parse(out.bytes, NULL);
            assert_sound(&maze);
            if (!strstr(notes.bytes, "nothing to gather")) {
                assert_int_equal(maze.pearl_count, count_of(source, '.'));
                assert_int_equal(maze.conch_count, count_of(source, 'o'));
            }
            maze_free(&maze);
            imported++;
        } else if (strstr(faults.list[0].message, "not be playable")) {
            fail_msg("%s\n%s", faults.list[0].message, source.bytes);
        }
        buffer_free(&source);
        buffer_free(&out);
        buffer_free(&notes);
    }
    assert_true(imported > 500);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(boards_and_tables_import_however_they_were_saved),
        cmocka_unit_test(a_table_may_be_spelt_in_many_ways),
        cmocka_unit_test(a_table_without_actors_gets_them_on_empty_cells_first),
        cmocka_unit_test(a_board_gets_a_crab_but_no_hunter),
        cmocka_unit_test(sealed_pockets_are_filled_and_their_hunters_let_out),
        cmocka_unit_test(only_four_hunters_are_kept),
        cmocka_unit_test(hunters_in_the_open_never_bar_the_crab),
        cmocka_unit_test(a_pearl_in_a_mouth_stays_and_the_tunnel_moves_out),
        cmocka_unit_test(a_gap_in_the_wall_with_none_opposite_is_no_tunnel),
        cmocka_unit_test(a_stray_indent_is_passed_over_where_it_cannot_mislead),
        cmocka_unit_test(another_legend_is_named),
        cmocka_unit_test(what_cannot_be_imported_says_why),
        cmocka_unit_test(the_limit_is_the_largest_maze),
        cmocka_unit_test(whatever_imports_keeps_every_pearl_and_plays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
