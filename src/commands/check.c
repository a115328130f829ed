#include "game/minds.h"
#include "game_json.h"
#include "output.h"
#include "sources.h"

#include <limits.h>
#include <stdlib.h>

static void print_string(const char *string) {
    Buffer json = {0};
    buffer_append_json(&json, text_of(string));
    results_print(&json);
}

static void print_node(const Maze *maze, const PathNode *node) {
    static const char *const TYPES[] = {
        [NODE_DEFAULT] = "default", [NODE_DEN] = "den", [NODE_TUNNEL] = "tunnel"};
    fputs("{\"cell\":", stdout);
    cell_print(node->cell);
    fputs(",\"pos\":", stdout);
    position_print(node->position);
    printf(",\"type\":\"%s\",\"adjacent\":[", TYPES[node->type]);
    const char *comma = "";
    for (Direction way = 0; way < DIR_COUNT; way++) {
        if (node->neighbour[way] == NO_NODE)
            continue;
        fputs(comma, stdout);
        cell_print(maze->nodes[node->neighbour[way]].cell);
        comma = ",";
    }
    fputs("]}", stdout);
}

static void print_conches(const Maze *maze) {
    const char *comma = "";
    for (Cell cell = {0, 0}; cell.row < maze->height; cell.row++) {
        for (cell.column = 0; cell.column < maze->width; cell.column++) {
            if (maze->cells[maze_index(maze, cell)].item != ITEM_CONCH)
                continue;
            fputs(comma, stdout);
            cell_print(cell);
            comma = ",";
        }
    }
}

static int hunter_count(const Maze *maze) {
    int count = 0;
    for (int i = 0; i < MAX_HUNTERS; i++)
        count += maze->hunters[i].start != NO_NODE &&
                 (maze->hunters[i].mind == MIND_DEFAULT || MINDS[maze->hunters[i].mind].hunt);
    return count;
}

static void print_maze_fields(const Maze *maze) {
    fputs("\"ok\":true,\"name\":", stdout);
    print_string(maze->name);
    printf(",\"width\":%d,\"height\":%d,\"hunters\":%d,\"pearls\":%d,\"conches\":[", maze->width,
           maze->height, hunter_count(maze), maze->pearl_count);
    print_conches(maze);
    fputs("],\"nodes\":[", stdout);
    for (NodeId node = 0; node < maze->node_count; node++) {
        fputs(node ? "," : "", stdout);
        print_node(maze, &maze->nodes[node]);
    }
}

static void print_fault_fields(const MazeFaults *faults) {
    fputs("\"ok\":false,\"errors\":[", stdout);
    for (int i = 0; i < faults->count; i++) {
        const MazeFault *fault = &faults->list[i];
        printf("%s{\"line\":%d,\"column\":%d,\"message\":", i ? "," : "", fault->line,
               fault->column);
        print_string(fault->message);
        putchar('}');
    }
}

static bool check_as_json(const char *path) {
    Buffer text = {0};
    Maze maze = {0};
    MazeFaults faults = {.count = 1};
    const char *reason = maze_file_read(path, &text);
    if (reason)
        text_copy(faults.list[0].message, sizeof faults.list[0].message, text_of(reason));
    bool good = !reason && maze_parse(&maze, buffer_text(&text), mind_name, &faults);
    fputs("{\"file\":", stdout);
    print_string(path);
    putchar(',');
    if (good)
        print_maze_fields(&maze);
    else
        print_fault_fields(&faults);
    puts("]}");
    maze_free(&maze);
    buffer_free(&text);
    return good;
}

static void append_count(Buffer *line, int count, const char *one, const char *many) {
    buffer_printf(line, ", %d %s", count, count == 1 ? one : many);
}

static bool check_in_words(const char *path) {
    Course course = {0};
    if (!course_load(&course, path))
        return false;
    const Maze *maze = course_maze(&course, 1);
    Buffer line = {0};
    buffer_append_printable(&line, text_of(path));
    buffer_printf(&line, ": ok, %dx%d", maze->width, maze->height);
    append_count(&line, maze->pearl_count, "pearl", "pearls");
    append_count(&line, maze->conch_count, "conch", "conches");
    append_count(&line, hunter_count(maze), "hunter", "hunters");
    append_count(&line, maze->node_count, "node", "nodes");
    append_count(&line, maze->edge_count, "edge", "edges");
    buffer_append(&line, text_of("\n"));
    results_print(&line);
    course_free(&course);
    return true;
}

static bool check_file(const Request *request, const char *path) {
    return request->has[OPT_JSON] ? check_as_json(path) : check_in_words(path);
}

static bool check_standard_maze(const Request *request) {
    char *folder = data_folder_require();
    char *path = folder ? standard_maze_path(folder) : NULL;
    bool good = path && check_file(request, path);
    free(path);
    free(folder);
    return good;
}

static int check(const Request *request) {
    bool all_good = request->file_count > 0 || check_standard_maze(request);
    for (int i = 0; i < request->file_count; i++)
        all_good &= check_file(request, request->files[i]);
    return all_good ? STATUS_FINE : STATUS_BAD_INPUT;
}

static const CommandOption OPTIONS[] = {
    {OPT_JSON, "print a line of JSON for each maze, with its graph or its faults"},
    {OPT_END, NULL},
};

const Command CHECK_COMMAND = {
    .name = "check",
    .operands = "[MAZE]...",
    .summary = "find the faults in mazes",
    .details = "Explains each fault of each maze, or sums a good one up in a line.\n",
    .example = "levels/*.txt",
    .options = OPTIONS,
    .most_files = INT_MAX,
    .run = check,
};
