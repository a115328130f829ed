/* Every fault, its place, how it is shown, and drafts. */
#include "checks.h"
#include "support/test.h"

#include <string.h>

static const char *mind_name(int mind) {
    return mind == 0 ? "shy" : mind == 1 ? "bold" : NULL;
}

static MazeFaults faults_of(Text text) {
    Maze maze;
    MazeFaults faults;
    if (maze_parse(&maze, text, mind_name, &faults))
        fail_msg("this loads: %.60s", text.start);
    assert_null(maze.cells);
    return faults;
}

static void assert_fault(const char *text, int line, int column, const char *words) {
    MazeFaults faults = faults_of(text_of(text));
    assert_one_fault(&faults, line, column, words);
}

static void repeat(Buffer *text, const char *part, int count) {
    for (int i = 0; i < count; i++)
        buffer_append(text, text_of(part));
}

TEST(unknown_characters_are_named_as_typed) {
    assert_fault("M**0**", 1, 4, "`0`; for a conch, write the letter `O`");
    assert_fault("M**z**", 1, 4, "`z`");
    assert_fault("M**9**", 1, 4, "the hunters are `1` to `8`");
    assert_fault("M****\n*\t*\n*****", 2, 2, "a tab");
    assert_fault("\tM**", 1, 1, "a tab");
    assert_fault("M****\n*\xe2\x80\xa6*\n*****", 2, 2, "`\xe2\x80\xa6` (U+2026); a word processor");
    assert_fault("M**\xc2\xa0", 1, 4, "no-break space");
    assert_fault("M****\n*###*\n*****", 2, 2, "`#`; write `.`");
    assert_fault("M*\x1b*", 1, 3, "U+001B");
    assert_fault("M*:*", 1, 3, "`:`");
}

TEST(bad_settings) {
    assert_fault("nmae: Bay\nM*", 1, 1, "unknown setting `nmae`");
    assert_fault("colour: red\nM*", 1, 9, "`red`; write it as #rrggbb");
    assert_fault("colour: #12345g\nM*", 1, 9, "#rrggbb");
    assert_fault("colour: #1234567\nM*", 1, 9, "#rrggbb");
    assert_fault("colour:\nM*", 1, 8, "#rrggbb");
    assert_fault("pearls: some\nM*", 1, 9, "`auto` or `drawn`");
    assert_fault("hunters: shy, sly\nM*", 1, 15, "`sly`; put commas between any of shy or bold");
    assert_fault("hunters: shy,,shy\nM*", 1, 14, "unknown mind");
    assert_fault("hunters: shy,shy,shy,shy,shy,shy,shy,shy,bold\nM*", 1, 42, "only eight");
    assert_fault("colour: #111111\ncolor: #222222\nM*", 2, 1, "a second");
    assert_fault("M*\nname: Bay", 2, 1, "above the grid");
    assert_fault("M*\n # the end", 2, 2, "above the grid");
}

TEST(a_title_points_to_the_name_setting) {
    assert_fault("My maze\nM*", 1, 1, "`name: My maze`");
    assert_fault("\n  Level 1\nM*", 2, 3, "`name: Level 1`");
    assert_fault("*** Rock pool ***\nM*", 1, 1, "title");
    assert_fault("Deep Sea\nM*", 1, 1, "`name: Deep Sea`");
    assert_fault("Бухта\nM*", 1, 1, "title");
}

TEST(a_wall_is_no_title) {
    static const char *const WALLS[] = {"╔═══╗", "█████", "ZZZZZ", "🧱🧱🧱"};
    for (size_t i = 0; i < sizeof WALLS / sizeof *WALLS; i++) {
        Buffer text = {0};
        buffer_printf(&text, "%s\nM****", WALLS[i]);
        assert_contains(faults_of(buffer_text(&text)).list[0].message, "unknown character");
        buffer_free(&text);
    }
}

TEST(a_row_that_starts_with_a_hash_is_not_dropped_as_a_comment) {
    static const char *const ROWS[] = {"#O**1**O#", "#O**1**O.",  "#*******#", "#0**1**O#",
                                       "#*##*##*#", "#****",      "#O#####O#", "#o**1**o#",
                                       "#*#.1.#*#", "#O**1**O#\n"};
    for (size_t i = 0; i < sizeof ROWS / sizeof *ROWS; i++) {
        Buffer text = {0};
        buffer_printf(&text, "name: x\n\n%s\n.*..*..*.\n.***M***.\n", ROWS[i]);
        MazeFaults faults = faults_of(buffer_text(&text));
        bool is_told = false;
        for (int fault = 0; fault < faults.count; fault++)
            is_told |=
                faults.list[fault].line == 3 && strstr(faults.list[fault].message, "write `.`");
        assert_true(is_told);
        buffer_free(&text);
    }
    assert_fault("name: x\n\n#########\n#O**1**O#\n#*##*##*#\n#***M***#\n#########\n", 3, 1,
                 "write `.` for each cell of rock");
    assert_fault("#####\n#*M*#\n#####\n", 1, 1, "write `.`");
    assert_fault("#####\n#*1*#\n.*M*#\n", 1, 1, "write `.`");
}

TEST(banners_legends_and_old_rows_are_still_comments) {
    static const char *const COMMENTS[] = {
        "#########",
        "#########\n#########\n#########",
        "#########\n# A bay #\n#########",
        "#-------#",
        "#*******#\n# A bay #\n#*******#",
        "#*******#\n",
        "#**************************",
        "# *******",
        "#*#*#*#*#",
        "#*-*-*-*-*-*-*-*#",
        "#** 2 **#",
        "### 1 ###",
        "###CAVE##",
        "#** Top **",
        "#*** DEEP SEA ***#",
        "# * pearl   O conch   - bare channel   . rock   M crab",
        "# * O - . M",
        "#*=pearl",
        "#12345678",
        "# .O**1**O.",
        "#.O**1**O.",
        "#O**1**O#\nname: Bay",
    };
    for (size_t i = 0; i < sizeof COMMENTS / sizeof *COMMENTS; i++) {
        Buffer text = {0};
        buffer_printf(&text, "%s\n.*..*..*.\n.***M***.\n", COMMENTS[i]);
        Maze maze = fixture_parse(text.bytes, NULL);
        assert_int_equal(maze.height, 2);
        maze_free(&maze);
        buffer_free(&text);
    }
}

TEST(the_one_row_of_another_length_is_blamed_first) {
    MazeFaults faults = faults_of(text_of("pearls: drawn\n*....*\n*....*\n*...*\nM*****\n"));
    assert_int_equal(faults.count, 2);
    assert_int_equal(faults.list[0].line, 4);
    assert_contains(faults.list[0].message, "this row has 5 cells, but all the others have 6");
    assert_int_equal(faults.list[1].line, 2);
    faults = faults_of(text_of("pearls: drawn\n*.....*\n*....*\n*....*\nM*****\n"));
    assert_contains(faults.list[0].message, "gained");
    assert_fault("pearls: drawn\n*....*\n*...* \n*...**\nM*****\n", 2, 6, "cannot reach");
    Maze maze = fixture_parse("******\n*\n*....*\nM*****\n", NULL);
    maze_free(&maze);
}

TEST(other_encodings_say_how_to_save) {
    assert_fault("\x1b[32m# A bay\x1b[0m\nM*", 1, 1, "colour code");
    assert_fault("name: Caf\xe9\nM*", 1, 10, "UTF-8");
    MazeFaults faults = faults_of((Text){"\xff\xfeM\0*\0", 6});
    assert_one_fault(&faults, 1, 1, "save the file");
    faults = faults_of((Text){"M\0*\0", 4});
    assert_one_fault(&faults, 1, 2, "UTF-16");
}

TEST(other_formats_point_to_import) {
    assert_fault("%%%%%\n%P.G%\n%%%%%", 1, 1, "skitterpool import");
    assert_fault("#####\n#P.o#\n#####", 1, 1, "skitterpool import");
    assert_fault("1111\n1221\n1111", 1, 1, "skitterpool import");
    assert_fault("map = [[1,1,1,1],[1,2,2,1],[1,1,1,1]]", 1, 1, "skitterpool import");
    assert_fault("+--+--+\n|     |\n+--+--+", 1, 1, "skitterpool import");
    assert_fault("type octile\nheight 1\nwidth 3\nmap\n...", 1, 1, "skitterpool import");
}

TEST(what_import_would_refuse_gets_its_reason_instead) {
    MazeFaults faults = faults_of(text_of("%%%%%\n%P.Z%\n%%%%%"));
    assert_int_equal(faults.count, 2);
    assert_contains(faults.list[0].message, "cannot be converted as it stands");
    assert_contains(faults.list[1].message, "`Z`");
}

TEST(walls_of_stars_may_be_an_unfinished_maze) {
    MazeDraft draft;
    maze_draft(&draft, text_of("*****\n*...*\n*****"), NULL);
    assert_int_equal(draft.maze.pearl_count + draft.maze.conch_count, 12);
    assert_contains(draft.faults.list[0].message, "skitterpool import");
    assert_contains(draft.faults.list[1].message, "no `M`");
    maze_free(&draft.maze);
}

TEST(what_every_maze_needs) {
    assert_fault("", 1, 1, "no maze");
    assert_fault("name: Bay\n....\n", 1, 1, "no maze");
    assert_fault("\n..***", 2, 3, "no `M`");
    assert_fault("M-O", 1, 1, "no pearl");
    assert_fault("T*M*T", 1, 1, "`pearls: drawn`");
    assert_fault("M.***", 1, 1, "the crab cannot move");
    assert_fault("M-P**", 1, 1, "the crab cannot move");
}

TEST(a_second_of_a_single_symbol) {
    for (const char *symbol = "PF1234ABCD"; *symbol; symbol++) {
        Buffer text = {0};
        buffer_printf(&text, "pearls: drawn\nMX%c%c", *symbol, *symbol);
        assert_fault(text.bytes, 2, 4, "after the one at line 2, column 3");
        buffer_free(&text);
    }
    assert_fault("M**m", 1, 4, "a second `M`");
}

TEST(mouths_that_lead_nowhere) {
    assert_fault("pearls: drawn\nT*M*", 2, 1, "faces left and has no partner");
    assert_fault("M**\n*T*\n***", 2, 2, "leads nowhere");
    assert_int_equal(faults_of(text_of("pearls: drawn\nT**\n..*\nT*M\n..*\nT**")).count, 3);
}

TEST(each_part_that_is_cut_off_is_one_fault) {
    assert_fault("pearls: drawn\nM*.-***", 2, 5, "cannot reach this pearl");
    assert_fault("M*.O", 1, 4, "cannot reach this conch");
    assert_fault("pearls: drawn\nMXG**", 2, 4, "through a den");
    assert_fault("MXG-F", 1, 5, "treasure");
    assert_fault("M*.*2*", 1, 5, "Gale (`2`) cannot reach the crab");
    assert_fault("M*.P43", 1, 5, "Quill");
    assert_fault("M*1.GP", 1, 6, "their home");
    assert_fault("M*.--", 1, 4, "cut off");
    assert_fault("M*.G", 1, 4, "cut off");
}

TEST(independent_faults_come_together_in_order) {
    MazeFaults faults = faults_of(text_of("size: 3\npearls: drawn\nT*M*0*.**\n..M"));
    static const char *const WORDS[] = {"setting", "partner", "`0`", "pearl", "second"};
    assert_int_equal(faults.count, 5);
    for (int i = 0; i < 5; i++)
        assert_contains(faults.list[i].message, WORDS[i]);
}

TEST(only_the_first_twenty_are_kept) {
    Buffer text = {0};
    repeat(&text, "M*.-.", 1);
    repeat(&text, "0*", 40);
    MazeFaults faults = faults_of(buffer_text(&text));
    assert_int_equal(faults.count, MAZE_MAX_FAULTS);
    assert_contains(faults.list[0].message, "cut off");
    assert_int_equal(faults.list[MAZE_MAX_FAULTS - 1].column, 42);
    buffer_free(&text);
}

TEST(the_limits_are_exact) {
    static const struct {
        const char *part, *words;
        int most, line, column;
    } LIMITS[] = {{"*", "too wide", 254, 1, 257},
                  {"\n*", "too tall", 255, 257, 1},
                  {" ", "1 MiB", MAZE_MAX_BYTES - 2, 1, 1}};
    for (size_t i = 0; i < sizeof LIMITS / sizeof *LIMITS; i++) {
        Buffer text = {0};
        repeat(&text, "M*", 1);
        repeat(&text, LIMITS[i].part, LIMITS[i].most);
        Maze maze = fixture_parse(text.bytes, NULL);
        maze_free(&maze);
        repeat(&text, LIMITS[i].part, 1);
        assert_fault(text.bytes, LIMITS[i].line, LIMITS[i].column, LIMITS[i].words);
        buffer_free(&text);
    }
}

static Buffer report_of(const char *text) {
    MazeFaults faults = faults_of(text_of(text));
    Buffer report = {0};
    maze_faults_format(&faults, "a\x1b%s.txt", text_of(text), &report);
    return report;
}

TEST(a_report_shows_the_line_and_a_caret) {
    Buffer report = report_of("\xef\xbb\xbf# hi\r\n\r\n  M*\xc3\xa9*0\r\n");
    assert_contains(report.bytes, "a?%s.txt:3:5: error: unknown character `\xc3\xa9`");
    assert_contains(report.bytes, "\n  M*\xc3\xa9*0\n    ^\na?%s.txt:3:7: error: ");
    assert_contains(report.bytes, "\n  M*\xc3\xa9*0\n      ^\n");
    buffer_free(&report);
}

TEST(a_long_line_is_shown_only_round_its_fault) {
    Buffer text = {0};
    repeat(&text, ".", 100000);
    repeat(&text, "M*0", 1);
    Buffer report = report_of(text.bytes);
    assert_contains(report.bytes, ":1:100003: error");
    assert_contains(report.bytes, "\n......................................M*0\n"
                                  "                                        ^\n");
    buffer_free(&report);
    buffer_free(&text);
}

TEST(a_draft_shows_an_unfinished_maze_and_where_it_is) {
    MazeDraft draft;
    maze_draft(&draft, text_of("pearls: drawn\n.....\n..*X-P\n\n..0..T\n"), NULL);
    assert_int_equal(draft.maze.width, 4);
    assert_int_equal(draft.maze.height, 2);
    assert_int_equal(draft.layout.first_column, 3);
    assert_int_equal(draft.layout.row_lines[0], 3);
    assert_int_equal(draft.layout.row_lines[1], 5);
    assert_int_equal(draft.maze.crab_start, NO_NODE);
    assert_int_equal(draft.maze.pearl_count, 2);
    assert_true(cell_of_maze(&draft.maze, 2, 0)->in_den);
    assert_false(cell_of_maze(&draft.maze, 1, 0)->in_den);
    assert_int_equal(draft.faults.count, 3);
    assert_false(draft.faults.list[0].has_cell);
    assert_true(draft.faults.list[2].has_cell);
    assert_int_equal(draft.faults.list[2].cell.column, 3);
    assert_int_equal(draft.faults.list[2].cell.row, 1);
    maze_free(&draft.maze);

    maze_draft(&draft, (Text){0}, NULL);
    assert_int_equal(draft.maze.width, 0);
    assert_int_equal(draft.faults.count, 1);
    maze_free(&draft.maze);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(unknown_characters_are_named_as_typed),
        cmocka_unit_test(bad_settings),
        cmocka_unit_test(a_title_points_to_the_name_setting),
        cmocka_unit_test(other_encodings_say_how_to_save),
        cmocka_unit_test(other_formats_point_to_import),
        cmocka_unit_test(what_import_would_refuse_gets_its_reason_instead),
        cmocka_unit_test(walls_of_stars_may_be_an_unfinished_maze),
        cmocka_unit_test(a_wall_is_no_title),
        cmocka_unit_test(a_row_that_starts_with_a_hash_is_not_dropped_as_a_comment),
        cmocka_unit_test(banners_legends_and_old_rows_are_still_comments),
        cmocka_unit_test(the_one_row_of_another_length_is_blamed_first),
        cmocka_unit_test(what_every_maze_needs),
        cmocka_unit_test(a_second_of_a_single_symbol),
        cmocka_unit_test(mouths_that_lead_nowhere),
        cmocka_unit_test(each_part_that_is_cut_off_is_one_fault),
        cmocka_unit_test(independent_faults_come_together_in_order),
        cmocka_unit_test(only_the_first_twenty_are_kept),
        cmocka_unit_test(the_limits_are_exact),
        cmocka_unit_test(a_report_shows_the_line_and_a_caret),
        cmocka_unit_test(a_long_line_is_shown_only_round_its_fault),
        cmocka_unit_test(a_draft_shows_an_unfinished_maze_and_where_it_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
