#include "board.h"

#include <stdlib.h>

static bool refuse_own_format(Text source, MazeFaults *faults) {
    MazeDraft draft;
    maze_draft(&draft, source, NULL);
    maze_free(&draft.maze);
    if (draft.faults.count == 0)
        faults_add(faults, 1, 1, "this is a Skitterpool maze already; play it as it is");
    return faults->count > 0;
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

bool maze_import(Text source, Buffer *out, Buffer *notes, MazeFaults *faults) {
    *faults = (MazeFaults){0};
    if (!faults_check_text(faults, source) || refuse_own_format(source, faults))
        return false;
    Buffer result = {0}, decisions = {0};
    Board board = {.notes = &decisions, .faults = faults};
    if (!board_read_table(&board, source))
        board_read_characters(&board, source);
    if (faults->count == 0)
        board_survey(&board);
    if (faults->count == 0) {
        board_write(&board, &result);
        check_result(&board, buffer_text(&result));
    }
    if (faults->count == 0) {
        buffer_append(out, buffer_text(&result));
        buffer_append(notes, buffer_text(&decisions));
    }
    free(board.squares);
    buffer_free(&result);
    buffer_free(&decisions);
    return faults->count == 0;
}
