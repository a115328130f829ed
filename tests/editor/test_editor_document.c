/* The editor's document, its history and its brush, with no window. */
#include "support/test.h"

#include "../../src/editor/brush.h"

#include "core/random.h"
#include "maze/fixtures.h"

#include <stdlib.h>
#include <string.h>

#define assert_text(document, expected) assert_string_equal((document)->text.bytes, expected)

static Cell at(int column, int row) {
    return (Cell){(int16_t)column, (int16_t)row};
}

static void drag(Document *document, char symbol, Mirror mirror, Cell from, Cell to) {
    Stroke stroke = stroke_begin(document, tool_find(symbol), mirror, from);
    stroke_extend(&stroke, document, to);
    stroke_end(&stroke, document);
    document_refresh(document);
}

static void click(Document *document, char symbol, int column, int row) {
    drag(document, symbol, MIRROR_OFF, at(column, row), at(column, row));
}

static void open_blank(Document *document, int width, int height) {
    document_open(document, text_of(""));
    document_resize(document, width, height);
    document_commit(document);
}

static int count_of(const Document *document, char symbol) {
    int count = 0;
    for (int row = 0; row < document->height; row++)
        for (int column = 0; column < document->width; column++)
            count += document_symbol(document, at(column, row)) == symbol;
    return count;
}

TEST(an_edit_changes_only_its_own_bytes) {
    Document document;
    document_open(&document, text_of("\xef\xbb\xbf# Mine\r\nNAME :  Cove \r\n\r\n"
                                     "  m**x  \r\n\n  *\r  *\xe2\x80\xa6o"));
    assert_int_equal(document.width, 6);
    assert_int_equal(document.height, 3);
    assert_int_equal(document_symbol(&document, at(2, 0)), 'M');
    assert_int_equal(document_symbol(&document, at(3, 2)), SYMBOL_UNKNOWN);
    click(&document, 'X', 5, 0);
    click(&document, '*', 5, 1);
    click(&document, '-', 3, 2);
    assert_text(&document, "\xef\xbb\xbf# Mine\r\nNAME :  Cove \r\n\r\n"
                           "  m**x  \r\n\n  *..*\r  *-o");
    assert_int_equal(document.draft.faults.count, 0);
    document_free(&document);
}

TEST(settings_are_changed_in_place_added_and_removed) {
    Document document;
    document_open(&document, text_of("# name: no\r\nColor:  #112233\r\n\r\nM**"));
    document_set(&document, "colour", text_of("#445566"));
    document_set(&document, "name", text_of("A\nM**"));
    assert_text(&document, "# name: no\r\nColor:  #445566\r\nname: A?M**\r\n\r\nM**");
    assert_string_equal(document.draft.maze.name, "A?M**");
    document_set(&document, "colour", text_of(""));
    document_set(&document, "author", text_of(""));
    assert_text(&document, "# name: no\r\nname: A?M**\r\n\r\nM**");
    document_free(&document);

    const char *const cases[][2] = {{"", "name: A\n"},
                                    {"# x", "# x\nname: A\n"},
                                    {"\xef\xbb\xbfM*", "\xef\xbb\xbfname: A\nM*"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        document_open(&document, text_of(cases[i][0]));
        document_set(&document, "name", text_of("A"));
        assert_text(&document, cases[i][1]);
        document_free(&document);
    }
}

TEST(only_mazes_are_accepted) {
    const char *const mazes[] = {"",    "\n\n",           "# soon\nname: Cove", "...\n...\n",
                                 "***", "M**0**\n*\t..*", "nmae: x\n...\n",     FIXTURE_POOL};
    const char *const others[] = {"Dear all,\n\nthe tide is out. Bring buckets.\n",
                                  "# Notes\n\n---\nSome words that follow a rule.\n",
                                  "host: here\nport: 80\n",
                                  "#####\n#P.G#\n#####\n",
                                  "1,1,1\n1,2,1\n1,1,1\n",
                                  "name: caf\xe9\nM**\n"};
    MazeFaults faults;
    for (int i = 0; i < COUNT_OF(mazes); i++)
        assert_true(document_accepts(text_of(mazes[i]), &faults));
    for (int i = 0; i < COUNT_OF(others); i++) {
        assert_false(document_accepts(text_of(others[i]), &faults));
        assert_true(faults.count > 0);
    }
    char wide[MAZE_MAX_SIDE + 1];
    memset(wide, '*', sizeof wide);
    assert_false(document_accepts((Text){wide, sizeof wide}, &faults));
}

TEST(a_text_with_no_grid_gets_one_when_drawn_on) {
    Document document;
    document_open(&document, text_of("# soon"));
    click(&document, '.', 3, 3);
    assert_text(&document, "# soon");
    click(&document, 'M', 3, 3);
    assert_int_equal(document.width, BOARD_FIRST_WIDTH);
    assert_int_equal(document.height, BOARD_FIRST_HEIGHT);
    assert_int_equal(document_symbol(&document, at(3, 3)), 'M');
    assert_true(document_undo(&document));
    assert_text(&document, "# soon");
    document_free(&document);
}

TEST(a_drag_in_any_direction_leaves_a_channel_with_no_gaps) {
    Random random = {1};
    for (int round = 0; round < 200; round++) {
        Document document;
        open_blank(&document, 20, 20);
        Cell ends[2];
        for (int i = 0; i < 2; i++) {
            ends[i].column = (int16_t)random_below(&random, 20);
            ends[i].row = (int16_t)random_below(&random, 20);
        }
        drag(&document, '*', MIRROR_OFF, ends[0], ends[1]);
        int steps = abs(ends[0].column - ends[1].column) + abs(ends[0].row - ends[1].row);
        assert_int_equal(count_of(&document, '*'), steps + 1);
        assert_int_equal(document_symbol(&document, ends[1]), '*');
        click(&document, 'M', ends[0].column, ends[0].row);
        assert_true(steps == 0 || document.draft.faults.count == 0);
        document_free(&document);
    }
}

TEST(a_ruled_stroke_is_only_its_last_line) {
    const char *const texts[] = {"....\n....\n....\n", "....\n.\n.\n"};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        Document document;
        document_open(&document, text_of(texts[i]));
        Stroke stroke = stroke_begin(&document, tool_find('*'), MIRROR_OFF, at(1, 0));
        stroke_extend(&stroke, &document, at(3, 2));
        stroke_rule(&stroke, &document, at(3, 0));
        stroke_rule(&stroke, &document, at(1, 2));
        stroke_end(&stroke, &document);
        assert_text(&document, i == 0 ? ".*..\n.*..\n.*..\n" : ".*..\n.*\n.*\n");
        document_free(&document);
    }
}

TEST(mirrors_repeat_all_but_what_a_maze_has_one_of) {
    Document document;
    open_blank(&document, 5, 3);
    drag(&document, '*', MIRROR_QUARTERS, at(0, 0), at(1, 0));
    drag(&document, 'O', MIRROR_SIDES, at(0, 0), at(0, 0));
    drag(&document, 'M', MIRROR_SIDES, at(1, 1), at(1, 1));
    assert_text(&document, "O*.*O\n.M.*.\n**.**\n");
    document_free(&document);
}

TEST(a_drag_passes_over_marks_and_a_click_replaces_them) {
    Document document;
    document_open(&document, text_of("M.O.1\n"));
    drag(&document, '*', MIRROR_OFF, at(0, 0), at(9, 0));
    assert_text(&document, "M*O*1\n");
    click(&document, '-', 2, 0);
    click(&document, 'M', 3, 0);
    assert_text(&document, "**-M1\n");
    document_free(&document);
}

TEST(a_stamped_den_plays_wherever_it_is_put) {
    for (int column = 0; column < 11; column += 2) {
        Document document;
        open_blank(&document, 11, 7);
        document_set(&document, "pearls", text_of("drawn"));
        click(&document, SYMBOL_DEN, column, column % 7);
        Cell corner = den_corner(&document, at(column, column % 7));
        click(&document, 'M', corner.column, corner.row);
        const Maze *maze = &document.draft.maze;
        assert_int_equal(document.draft.faults.count, 0);
        assert_true(maze->cells[maze_index(maze, at(corner.column + 4, corner.row + 3))].in_den);
        for (int i = 0; i < USUAL_HUNTERS; i++)
            assert_int_not_equal(maze->hunters[i].start, NO_NODE);
        document_free(&document);
    }
}

TEST(a_second_den_takes_the_hunters_from_the_first) {
    Document document;
    open_blank(&document, 17, 5);
    click(&document, SYMBOL_DEN, 0, 0);
    click(&document, SYMBOL_DEN, 16, 0);
    click(&document, 'M', 0, 0);
    assert_int_equal(document.draft.faults.count, 0);
    assert_non_null(strstr(document.text.bytes, "*.GGGGG.*.3GPG4.*"));
    document_free(&document);
}

TEST(the_board_stays_still_while_the_maze_grows) {
    Document document;
    open_blank(&document, 9, 9);
    drag(&document, '*', MIRROR_OFF, at(5, 5), at(7, 5));
    click(&document, 'M', 5, 5);
    click(&document, '*', 1, 2);
    const Maze *maze = &document.draft.maze;
    assert_int_equal(maze->width, 9);
    assert_true(cell_equals(maze->nodes[maze->crab_start].cell, at(5, 5)));
    assert_true(cell_equals(cell_at(maze->nodes[maze->crab_start].position), at(5, 5)));
    assert_int_equal(document.draft.faults.count, 1);
    assert_true(cell_equals(document.draft.faults.list[0].cell, at(1, 2)));
    document_free(&document);
}

TEST(resizing_centres_the_maze_and_cuts_it_only_if_it_must) {
    Document document;
    document_open(&document, text_of("# top\r\n M*\r\n\r\n *"));
    assert_true(document_resize(&document, 5, 4));
    assert_text(&document, "# top\r\n.....\r\n..M*.\r\n\r\n..*..\r\n.....\r\n");
    assert_true(document_resize(&document, 2, 2));
    assert_text(&document, "# top\r\nM*\r\n\r\n*.\r\n");
    assert_false(document_resize(&document, 1, 1));
    assert_text(&document, "# top\r\nM\r\n\r\n");
    document_free(&document);
}

TEST(a_border_wider_than_the_board_is_kept_out_of_the_way) {
    Buffer text = {0};
    for (int row = 0; row < 700; row++)
        buffer_printf(&text, "%*s\n", row == 400 ? 600 : 1, row == 400 ? "M**" : ".");
    Document document;
    document_open(&document, buffer_text(&text));
    Cell crab, after;
    assert_true(document_find(&document, 'M', &crab));
    assert_int_equal(document.width, MAZE_MAX_SIDE);
    assert_int_equal(document.height, MAZE_MAX_SIDE);
    drag(&document, '*', MIRROR_OFF, crab, at(0, 0));
    assert_int_equal(document.draft.faults.count, 0);
    assert_true(document_find(&document, 'M', &after) && cell_equals(crab, after));
    assert_true(document_undo(&document));
    assert_text(&document, text.bytes);
    assert_true(document_resize(&document, 3, 1));
    assert_text(&document, "M**\n");
    document_free(&document);
    buffer_free(&text);
}

TEST(a_file_at_the_limit_does_not_grow_past_it) {
    Buffer text = {0};
    buffer_printf(&text, "#%*s\nM**\n*", MAZE_MAX_BYTES - 7, "");
    Document document;
    document_open(&document, buffer_text(&text));
    click(&document, '*', 2, 1);
    document_set(&document, "name", text_of("Cove"));
    document_resize(&document, 9, 9);
    assert_text(&document, text.bytes);
    click(&document, 'O', 2, 0);
    assert_int_equal(document.draft.maze.conch_count, 1);
    document_free(&document);
    buffer_free(&text);
}

TEST(the_history_forgets_its_oldest_steps) {
    enum { ROUNDS = 100 };
    Buffer text = {0};
    buffer_printf(&text, "%*s", MAZE_MAX_BYTES / 4, "");
    History history = {0};
    for (int round = 1; round <= ROUNDS; round++) {
        text.bytes[0] = text.bytes[text.size - 1] = (char)round;
        history_record(&history, buffer_text(&text));
        assert_true(history.bytes <= HISTORY_MOST_BYTES);
    }
    int undone = 0;
    while (history_undo(&history))
        assert_int_equal(history.text.bytes[0], ROUNDS - ++undone);
    assert_in_range(undone, 16, ROUNDS - 10);
    history_free(&history);
    buffer_free(&text);
}

static void edit_at_random(Document *document, Random *random) {
    int numbers[4];
    for (int i = 0; i < COUNT_OF(numbers); i++)
        numbers[i] = random_between(random, 1, 24);
    int kind = random_below(random, 12);
    if (kind == 0) {
        document_resize(document, numbers[0], numbers[1]);
    } else if (kind == 1) {
        document_set(document, "name", text_of(numbers[0] % 2 ? "Cove" : ""));
    } else {
        Mirror mirror = (Mirror)random_below(random, MIRROR_COUNT);
        drag(document, TOOLS[random_below(random, TOOL_COUNT)].symbol, mirror,
             at(numbers[0] % document->width, numbers[1] % document->height),
             at(numbers[2] - 3, numbers[3] - 3));
    }
    document_commit(document);
}

static void assert_draft_is_the_board(const Document *document) {
    const Maze *maze = &document->draft.maze;
    assert_int_equal(maze->width, document->width);
    assert_int_equal(maze->height, document->height);
    for (int row = 0; row < document->height; row++)
        for (int column = 0; column < document->width; column++)
            assert_int_equal(maze->cells[maze_index(maze, at(column, row))].symbol,
                             document_symbol(document, at(column, row)));
}

TEST(any_edits_can_be_undone_redone_and_opened_again) {
    enum { EDITS = 30 };
    for (uint64_t seed = 0; seed < 60; seed++) {
        Random random = {seed};
        Buffer text = {0};
        fixture_random_text(seed, &text);
        Document document;
        document_open(&document, buffer_text(&text));
        uint64_t hashes[EDITS + 1] = {document.hash};
        int steps = 0;
        for (int i = 0; i < EDITS; i++) {
            edit_at_random(&document, &random);
            assert_draft_is_the_board(&document);
            MazeFaults faults;
            assert_true(document_accepts(buffer_text(&document.text), &faults));
            if (document.hash != hashes[steps])
                hashes[++steps] = document.hash;
        }
        for (int i = steps; i-- > 0;)
            assert_true(document_undo(&document) && document.hash == hashes[i]);
        assert_false(document_undo(&document));
        assert_text(&document, text.bytes);
        for (int i = 1; i <= steps; i++)
            assert_true(document_redo(&document) && document.hash == hashes[i]);
        assert_true(document_undo(&document));
        document_set(&document, "author", text_of("Somebody"));
        assert_false(document_redo(&document));
        document_free(&document);
        buffer_free(&text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_edit_changes_only_its_own_bytes),
        cmocka_unit_test(settings_are_changed_in_place_added_and_removed),
        cmocka_unit_test(only_mazes_are_accepted),
        cmocka_unit_test(a_text_with_no_grid_gets_one_when_drawn_on),
        cmocka_unit_test(a_drag_in_any_direction_leaves_a_channel_with_no_gaps),
        cmocka_unit_test(a_ruled_stroke_is_only_its_last_line),
        cmocka_unit_test(mirrors_repeat_all_but_what_a_maze_has_one_of),
        cmocka_unit_test(a_drag_passes_over_marks_and_a_click_replaces_them),
        cmocka_unit_test(a_stamped_den_plays_wherever_it_is_put),
        cmocka_unit_test(a_second_den_takes_the_hunters_from_the_first),
        cmocka_unit_test(the_board_stays_still_while_the_maze_grows),
        cmocka_unit_test(resizing_centres_the_maze_and_cuts_it_only_if_it_must),
        cmocka_unit_test(a_border_wider_than_the_board_is_kept_out_of_the_way),
        cmocka_unit_test(a_file_at_the_limit_does_not_grow_past_it),
        cmocka_unit_test(the_history_forgets_its_oldest_steps),
        cmocka_unit_test(any_edits_can_be_undone_redone_and_opened_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
