/* Random mazes, written as other programs write them, must come back with the same walls. */
#include "checks.h"
#include "core/memory.h"
#include "core/random.h"
#include "maze/import.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

/* Rooms at odd columns and rows, with walls and posts between and round them. */
typedef struct {
    int width, height;
    bool *is_open;
} Plan;

static bool is_wall(Plan plan, int column, int row) {
    return column >= 0 && row >= 0 && column < plan.width && row < plan.height &&
           !plan.is_open[row * plan.width + column];
}

/* Each room opens up or to the left, so all are joined; some open both ways. */
static Plan random_plan(Random *random, int columns, int rows) {
    Plan plan = {2 * columns + 1, 2 * rows + 1, NULL};
    plan.is_open = memory_allocate(plan.width, plan.height);
    for (int row = 1; row < plan.height; row += 2) {
        for (int column = 1; column < plan.width; column += 2) {
            bool *room = &plan.is_open[row * plan.width + column];
            bool up = row > 1 && (column == 1 || random_below(random, 2));
            bool is_loop = column % 4 == 1 && row % 4 == 1 && random_below(random, 3) == 0;
            room[0] = true;
            room[-plan.width] = up;
            room[-1] = column > 1 && (!up || (is_loop && !room[-plan.width - 2]));
        }
    }
    return plan;
}

static void assert_same_walls(Plan plan, Buffer *source, const char *rock) {
    Buffer out = {0}, notes = {0};
    MazeFaults faults;
    if (!maze_import(buffer_text(source), rock, &out, &notes, &faults))
        fail_msg("%d: %s in\n%.900s", faults.list[0].line, faults.list[0].message, source->bytes);
    Maze maze = fixture_parse(out.bytes, NULL);
    int differences = maze.width != plan.width - 2 || maze.height != plan.height - 2, bare = 0;
    for (int index = 0; index < maze.width * maze.height; index++) {
        char symbol = maze.cells[index].symbol;
        differences +=
            (symbol == '.') != is_wall(plan, index % maze.width + 1, index / maze.width + 1);
        bare += symbol == '-';
    }
    if (differences || bare || maze.hunters[0].start == NO_NODE)
        fail_msg("%.450s\nbecame\n%.450s", source->bytes, out.bytes);
    maze_free(&maze);
    buffer_free(&out);
    buffer_free(&notes);
    buffer_free(source);
}

typedef struct {
    const char *start, *open, *wall, *floor, *between, *close, *end, *rock;
    enum { NO_LABELS, HEADING, HEADING_AND_INDEX } labels;
    bool has_no_outer_wall;
} Cells;

static const Cells CELL_STYLES[] = {
    {"", "", "#", " ", "", "\n", "", NULL, NO_LABELS, false},
    {"21 21\n", "", "#", " ", "", "\r\n", "", NULL, NO_LABELS, false},
    {"My first maze\n\n```text\n", "  ", "*", " ", "", "\n", "```\n", NULL, NO_LABELS, false},
    {"", "", "*", ".", "", "\n", "", NULL, NO_LABELS, false},
    {"", "", "X", "_", "", "\n", "", NULL, NO_LABELS, false},
    {"", "", "█", " ", "", "\n", "", NULL, NO_LABELS, false},
    {"", "", "██", "  ", "", "\n", "", NULL, NO_LABELS, false},
    {"", "", "⬛\xef\xb8\x8f", "⬜", "", "\n", "", NULL, NO_LABELS, false},
    {"", "", "#", " ", " ", "\n", "", NULL, NO_LABELS, false},
    {"", "", "X", "", ",", "\n", "", NULL, NO_LABELS, false},
    {"MAZE = [\n", "    \"", "#", " ", "", "\",\n", "]\n", NULL, NO_LABELS, false},
    {"maze = [", "[", "'#'", "' '", ", ", "],\n", "]\n", NULL, NO_LABELS, false},
    {"", "", "#", " ", "", "\n", "", NULL, NO_LABELS, true},
    {"", "", "w", "c", " ", "\n", "", "w", NO_LABELS, false},
    {"", "", "~", "g", "", "\n", "", "~,T", NO_LABELS, true},
    {"", "", "1", "0", "", "\n", "", NULL, NO_LABELS, false},
    {"", "", "1", "0", ",", "\n", "", "1", NO_LABELS, true},
    {"", "", "0", "1", " ", "\n", "", "0", NO_LABELS, false},
    {"[", " [", "1.", "0.", " ", "]\n", "]\n", NULL, NO_LABELS, false},
    {"array([", "[", " True", "False", ", ", "],\n", "])\n", NULL, NO_LABELS, false},
    {"# my maze\n", "", "1.000000000000000000e+00", "0.000000000000000000e+00", " ", "\n", "", NULL,
     NO_LABELS, false},
    {"maze:\n", "  - [", "1", "0", ", ", "]\n", "", NULL, NO_LABELS, false},
    {"", "", "1", "0", ",", "\n", "", NULL, HEADING, false},
    {"", "", "1.0", "0.0", ",", "\n", "", NULL, HEADING_AND_INDEX, false},
    {"", "", "1", "0", "  ", "\n", "\n[9 rows x 9 columns]\n", NULL, HEADING_AND_INDEX, false},
    {"sep=;\nSaved 2024-05-17;;\n", "", "1", "", ";", "\r\n", ";;\r\n", NULL, NO_LABELS, false},
    {"", "", "1", "", "\t", "\n", "", NULL, HEADING_AND_INDEX, false},
    {"", "", "-1", "17", ",", "\n", "", "-1", NO_LABELS, false},
    {"", "", "\"142\"", "\"255\"", ",", "\n", "", "3,100-199", NO_LABELS, false},
};

static Buffer write_cells(Plan plan, const Cells *style) {
    Buffer text = {0};
    int margin = style->has_no_outer_wall;
    buffer_printf(&text, "%s", style->start);
    for (int column = 0; style->labels && column < plan.width; column++)
        buffer_printf(&text, "%s%d%s", column || style->labels != HEADING ? style->between : "",
                      column, column == plan.width - 1 ? "\n" : "");
    for (int row = margin; row < plan.height - margin; row++) {
        if (style->labels == HEADING_AND_INDEX)
            buffer_printf(&text, "%d%s", row, style->between);
        for (int column = margin; column < plan.width - margin; column++) {
            buffer_append(&text, text_of(column == margin ? style->open : style->between));
            buffer_append(&text, text_of(is_wall(plan, column, row) ? style->wall : style->floor));
        }
        buffer_printf(&text, "%s", style->close);
    }
    buffer_printf(&text, "%s", style->end);
    return text;
}

static Buffer write_map(Plan plan) {
    Buffer header = {0};
    buffer_printf(&header, "type octile\nheight %d\nwidth %d\nmap\n", plan.height - 2,
                  plan.width - 2);
    Buffer text = write_cells(
        plan, &(Cells){header.bytes, "", "T", ".", "", "\n", "", NULL, NO_LABELS, true});
    buffer_free(&header);
    return text;
}

typedef struct {
    const char *post; /* or NULL for box drawing */
    const char *sideways, *upright;
    int room_width, room_height;
} Lines;

static const Lines LINE_STYLES[] = {
    {"+", "-", "|", 1, 1},  {"+", "-", "|", 2, 1},  {"+", "-", "|", 3, 1},  {"+", "-", "|", 5, 2},
    {"o", "-", "|", 3, 1},  {".", "-", "|", 3, 1},  {NULL, "─", "│", 1, 1}, {NULL, "─", "│", 3, 1},
    {NULL, "─", "│", 1, 0}, {NULL, "─", "│", 3, 0},
};

static const char *box_post(Plan plan, int column, int row) {
    static const char *const POSTS[] = {" ", "╵", "╴", "┘", "╷", "│", "┐", "┤",
                                        "╶", "└", "─", "┴", "┌", "├", "┬", "┼"};
    Ways arms = 0;
    for (Direction way = 0; way < DIR_COUNT; way++)
        if (is_wall(plan, column + direction_step(way).column, row + direction_step(way).row))
            arms |= way_of(way);
    return POSTS[arms];
}

static void write_line(Plan plan, const Lines *style, int row, Buffer *text) {
    for (int column = 0; column < plan.width; column++) {
        const char *part = row % 2 ? style->upright : style->sideways;
        if (row % 2 + column % 2 == 0)
            part = style->post ? style->post : box_post(plan, column, row);
        for (int i = 0; i < (column % 2 ? style->room_width : 1); i++)
            buffer_append(text, text_of(is_wall(plan, column, row) ? part : " "));
    }
    buffer_append(text, text_of("\n"));
}

static Buffer write_lines(Plan plan, const Lines *style) {
    Buffer text = {0};
    for (int row = 0; row < plan.height; row++)
        for (int i = 0; i < (row % 2 ? style->room_height : 1); i++)
            write_line(plan, style, row, &text);
    return text;
}

static Buffer write_underscores(Plan plan) {
    Buffer text = {0};
    for (int row = 0; row < plan.height; row += 2) {
        for (int column = 0; column < plan.width; column++) {
            bool has_wall = is_wall(plan, column, column % 2 ? row : row - 1);
            buffer_append(&text, text_of(!has_wall ? " " : column % 2 ? "_" : "|"));
        }
        buffer_append(&text, text_of("\n"));
    }
    return text;
}

enum {
    CELL_STYLE_COUNT = sizeof CELL_STYLES / sizeof *CELL_STYLES,
    LINE_STYLE_COUNT = sizeof LINE_STYLES / sizeof *LINE_STYLES,
    STYLE_COUNT = CELL_STYLE_COUNT + LINE_STYLE_COUNT + 2
};

static void assert_style_imports(Plan plan, int style) {
    Buffer text;
    if (style < CELL_STYLE_COUNT)
        text = write_cells(plan, &CELL_STYLES[style]);
    else if (style < CELL_STYLE_COUNT + LINE_STYLE_COUNT)
        text = write_lines(plan, &LINE_STYLES[style - CELL_STYLE_COUNT]);
    else
        text = style == STYLE_COUNT - 1 ? write_map(plan) : write_underscores(plan);
    assert_same_walls(plan, &text, style < CELL_STYLE_COUNT ? CELL_STYLES[style].rock : NULL);
}

TEST(small_mazes_keep_their_walls_in_every_style) {
    Random random = {16};
    for (int round = 0; round < 30; round++) {
        int columns = random_between(&random, 3, 12), rows = random_between(&random, 3, 12);
        Plan plan = random_plan(&random, columns, rows);
        for (int style = 0; style < STYLE_COUNT; style++)
            assert_style_imports(plan, style);
        free(plan.is_open);
    }
}

TEST(the_widest_and_tallest_mazes_do_too) {
    Random random = {17};
    Plan wide = random_plan(&random, MAZE_MAX_SIDE / 2, 4);
    Plan tall = random_plan(&random, 4, MAZE_MAX_SIDE / 2);
    for (int style = 0; style < STYLE_COUNT; style++) {
        assert_style_imports(wide, style);
        assert_style_imports(tall, style);
    }
    free(wide.is_open);
    free(tall.is_open);
}

TEST(the_largest_maze_fits_in_the_longest_styles) {
    Plan plan = random_plan(&(Random){18}, MAZE_MAX_SIDE / 2, MAZE_MAX_SIDE / 2);
    for (int style = 0; style < CELL_STYLE_COUNT; style++)
        if (strstr(CELL_STYLES[style].wall, "e+00"))
            assert_style_imports(plan, style);
    Buffer text = write_lines(plan, &(Lines){NULL, "─", "│", 3, 1});
    assert_same_walls(plan, &text, NULL);
    free(plan.is_open);
}

/* Tables of 0 and 1 come both ways round, and some have no outer wall. */
TEST(walls_and_channels_are_never_swapped) {
    Random random = {19};
    int imported = 0;
    for (int round = 0; round < 600; round++) {
        Plan plan =
            random_plan(&random, random_between(&random, 4, 9), random_between(&random, 4, 9));
        bool is_inverted = round % 3 == 1;
        Cells style = {
            "",   "",        is_inverted ? "0" : "1", is_inverted ? "1" : "0", ",", "\n", "",
            NULL, NO_LABELS, round % 3 == 2};
        Buffer text = write_cells(plan, &style), out = {0}, notes = {0};
        MazeFaults faults;
        if (maze_import(buffer_text(&text), NULL, &out, &notes, &faults)) {
            assert_same_walls(plan, &text, NULL);
            imported++;
        } else {
            assert_contains(faults.list[0].message, "--rock 0");
        }
        buffer_free(&text);
        buffer_free(&out);
        buffer_free(&notes);
        free(plan.is_open);
    }
    assert_true(imported > 330);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_mazes_keep_their_walls_in_every_style),
        cmocka_unit_test(the_widest_and_tallest_mazes_do_too),
        cmocka_unit_test(the_largest_maze_fits_in_the_longest_styles),
        cmocka_unit_test(walls_and_channels_are_never_swapped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
