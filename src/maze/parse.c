#include "loader.h"
#include "rows.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

void loader_fault(Loader *loader, int index, const char *format, ...) {
    Cell cell = maze_cell_of(loader->maze, index);
    MazeFault fault = {.line = loader->layout->row_lines[cell.row],
                       .column = loader->layout->first_column + cell.column,
                       .has_cell = true,
                       .cell = cell};
    va_list values;
    va_start(values, format);
    vsnprintf(fault.message, sizeof fault.message, format, values);
    va_end(values);
    faults_insert(loader->faults, &fault);
    loader->marks[index] |= MARK_FAULTY;
}

static void check_essentials(Loader *loader) {
    int line = loader->layout->row_lines[0], column = loader->layout->first_column;
    if (loader->maze->crab_start == NO_NODE)
        faults_add(loader->faults, line, column,
                   "the maze has no `M`; put one in a channel, where the crab starts");
    if (loader->maze->pearl_count > 0)
        return;
    bool were_thinned = !loader->pearls_are_drawn && loader->first_of['*'] != NO_CELL;
    faults_add(loader->faults, line, column, "the maze has no pearl to gather; %s",
               were_thinned ? "none lie near a den or on the way to a tunnel, so draw more "
                              "channels or write `pearls: drawn` above the grid"
                            : "draw a channel with `*`");
}

void maze_draft(MazeDraft *draft, Text text, NameFinder *mind_name) {
    *draft =
        (MazeDraft){.maze = {.crab_start = NO_NODE, .rules = RULES_ANY, .challenge.goal_count = 1}};
    for (int i = 0; i < MAX_HUNTERS; i++)
        draft->maze.hunters[i] =
            (MazeHunter){NO_NODE, NO_NODE, NO_NODE, NAME_DEFAULT, usual_species(i)};
    Loader loader = {.maze = &draft->maze,
                     .faults = &draft->faults,
                     .layout = &draft->layout,
                     .mind_name = mind_name};
    for (int symbol = 0; symbol < SYMBOL_COUNT; symbol++)
        loader.first_of[symbol] = NO_CELL;
    if (!loader_read_source(&loader, text))
        return;
    loader_join_cells(&loader);
    loader_build_graph(&loader);
    loader_pair_tunnels(&loader);
    loader_find_reach(&loader);
    loader_place_items(&loader);
    loader_route_hunters(&loader);
    check_essentials(&loader);
    loader_check_reach(&loader);
    loader_check_traps(&loader);
    loader_check_needs(&loader);
    blame_odd_row(text, &draft->layout, &draft->faults);
    draft->maze.content_hash = maze_hash_content(&draft->maze, mind_name);
    free(loader.marks);
    free(loader.queue);
}

bool maze_parse(Maze *maze, Text text, NameFinder *mind_name, MazeFaults *faults) {
    MazeDraft draft;
    maze_draft(&draft, text, mind_name);
    if (draft.faults.count > 0)
        maze_free(&draft.maze);
    *maze = draft.maze;
    *faults = draft.faults;
    return faults->count == 0;
}

void maze_free(Maze *maze) {
    free(maze->cells);
    free(maze->nodes);
    free(maze->to_sea);
    *maze = (Maze){0};
}
