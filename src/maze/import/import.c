#include "../foreign.h"
#include "page.h"

#include <stdlib.h>

/* Line by line, since the whole may be larger than a maze of ours. */
static bool check_text(Text source, MazeFaults *faults) {
    if (source.size > IMPORT_MAX_BYTES) {
        faults_add(faults, 1, 1, IMPORT_TOO_LARGE);
        return false;
    }
    LineReader lines = line_reader_open(source);
    for (Text line; line_reader_next(&lines, &line);) {
        if (!faults_check_text(faults, line)) {
            faults->list[0].line = lines.number;
            return false;
        }
    }
    return true;
}

static bool is_playable(Text source) {
    Maze maze;
    MazeFaults faults;
    bool loads = text_may_be_ours(source) && maze_parse(&maze, source, NULL, &faults);
    if (loads)
        maze_free(&maze);
    return loads;
}

static bool contains(Text text, const char *part) {
    size_t size = strlen(part);
    for (size_t at = 0; at + size <= text.size; at++)
        if (text.start[at] == part[0] && memcmp(text.start + at, part, size) == 0)
            return true;
    return false;
}

static bool refuse_tile_editor_file(Board *board, Text source) {
    bool is_xml = contains(source, "<?xml") || contains(source, "<map ");
    if (!is_xml && !contains(source, "\"tilelayer\"") && !contains(source, "\"layerInstances\""))
        return false;
    board->is_recognised = true;
    faults_add(board->faults, 1, 1,
               "this is a map editor's %s, which cannot be read; export the layer of walls as CSV "
               "(in Tiled: File, Export As), and for that file " ROCK_ADVICE,
               is_xml ? "TMX or XML" : "JSON");
    return true;
}

/* A row that is wall from end to end, but for a way in. */
static bool is_rim(const Line *line) {
    int walls = 0;
    for (int i = 0; i < line->count; i++) {
        int32_t character = line->glyphs[i].character;
        walls +=
            mark_is_among(character, "#+-o*@X1") || (character >= 0x2500 && character < 0x25a0);
    }
    return line->count >= 3 && 4 * walls >= 3 * line->count;
}

/* Two mazes, each of three rows or more, meet rim to rim across a gap. */
static bool refuse_second_maze(Board *board, Page page) {
    for (const Line *line = page.lines + int_min(3, page.count); line + 2 < page.lines + page.count;
         line++) {
        bool has_one_gap = line[-1].number - line[-3].number == 2 &&
                           line[0].number - line[-1].number > 1 &&
                           line[2].number - line[0].number == 2;
        if (has_one_gap && is_rim(line - 1) && is_rim(line) && !is_rim(line - 2) &&
            !is_rim(line + 1)) {
            faults_add(board->faults, line->number, 1,
                       "a second maze starts here; save each in a file of its own");
            return true;
        }
    }
    return false;
}

static void read_board(Board *board, Text source) {
    if (refuse_tile_editor_file(board, source))
        return;
    Page page = page_open(source);
    if (!refuse_second_maze(board, page) && !board_read_map(board, page) &&
        !board_read_drawing(board, page) && !board_read_table(board, source))
        board_read_characters(board, page);
    page_close(&page);
}

static void note_summary(const Board *board, const Maze *maze) {
    int mouths = 0, den_cells = 0, hunters = board_count(board, TILE_HUNTER);
    for (int index = 0; index < maze->width * maze->height; index++) {
        mouths += maze->cells[index].symbol == 'T';
        den_cells += maze->cells[index].in_den;
    }
    if (den_cells > 0)
        buffer_printf(board->notes, "made a den of the %d cell%s that only hunters can enter\n",
                      den_cells, plural(den_cells));
    if (maze->pearl_count == 1 && !board->is_bare)
        buffer_printf(board->notes, "if its one pearl is a goal, pass `--rock` with its walls to "
                                    "get pearls in every channel\n");
    buffer_printf(board->notes,
                  "the maze has %d pearl%s, %d conch%s, %d hunter%s and %d tunnel%s\n",
                  maze->pearl_count, plural(maze->pearl_count), maze->conch_count,
                  maze->conch_count == 1 ? "" : "es", hunters, plural(hunters), mouths / 2,
                  plural(mouths / 2));
}

/* The game's own reader has the last word, so that whatever is written can be played. */
static void check_result(Board *board, Text result) {
    Maze maze;
    MazeFaults faults;
    Place start = board->squares[0].place;
    if (!maze_parse(&maze, result, NULL, &faults)) {
        faults_add(board->faults, start.line, start.column, "it would not be playable: %s",
                   faults.list[0].message);
        return;
    }
    note_summary(board, &maze);
    maze_free(&maze);
}

/* Leaves the maze in `result`, unless there are faults. */
static void convert(Board *board, Text source, Buffer *result) {
    read_board(board, source);
    if (board->faults->count == 0)
        board_survey(board);
    if (board->faults->count == 0) {
        board_write(board, result);
        check_result(board, buffer_text(result));
    }
    free(board->squares);
}

bool import_recognises(Text source, MazeFaults *faults) {
    Buffer result = {0}, decisions = {0};
    *faults = (MazeFaults){0};
    Board board = {.notes = &decisions, .faults = faults};
    convert(&board, source, &result);
    buffer_free(&result);
    buffer_free(&decisions);
    return board.is_recognised || faults->count == 0;
}

static bool accepts(Text source, const char *list, Rock *rock, MazeFaults *faults) {
    if (!check_text(source, faults))
        return false;
    if (list && !rock_read(rock, text_of(list)))
        faults_add(faults, 1, 1,
                   "`--rock` takes 1 to %d characters, numbers or ranges, as in `#,T` or `-1,4-9`",
                   MOST_ROCKS);
    else if (!list && is_playable(source))
        faults_add(faults, 1, 1, "this is a Skitterpool maze already; play it as it is");
    else if (!list && text_has_our_start(source))
        faults_add(faults, 1, 1,
                   "this looks like a Skitterpool maze with faults, which `check` lists; if it is "
                   "not one, " ROCK_ADVICE);
    return faults->count == 0;
}

bool maze_import(Text source, const char *rock, Buffer *out, Buffer *notes, MazeFaults *faults) {
    *faults = (MazeFaults){0};
    Rock listed;
    if (!accepts(source, rock, &listed, faults))
        return false;
    Buffer result = {0}, decisions = {0};
    Board board = {.rock = rock ? &listed : NULL, .notes = &decisions, .faults = faults};
    convert(&board, source, &result);
    if (faults->count == 0) {
        buffer_append(out, buffer_text(&result));
        buffer_append(notes, buffer_text(&decisions));
    }
    buffer_free(&result);
    buffer_free(&decisions);
    return faults->count == 0;
}
