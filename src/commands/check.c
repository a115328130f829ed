#include "maze_json.h"
#include "output.h"
#include "sources.h"

#include <limits.h>

static void append_count(Buffer *line, int count, const char *one, const char *many) {
    buffer_printf(line, ", %d %s", count, count == 1 ? one : many);
}

/* Only what the maze has, so that a plain one has a plain line. */
static void append_extras(Buffer *line, const Maze *maze, int rules) {
    const Challenge *challenge = &maze->challenge;
    if (maze->oyster_count)
        append_count(line, maze->oyster_count, "oyster", "oysters");
    if (maze->nest_count)
        append_count(line, maze->nest_count, "hatchling", "hatchlings");
    if (challenge->hint_count)
        append_count(line, challenge->hint_count, "hint", "hints");
    if (maze->is_dark)
        buffer_printf(line, ", dark");
    if (rules != RULES_ANY)
        buffer_printf(line, "; rules: %s", rules_name(rules));
    bool has_goals = challenge->goal_count > 1 || challenge->goals[0].kind != GOAL_GATHER;
    for (int i = 0; has_goals && i < challenge->goal_count; i++) {
        buffer_printf(line, i ? "; then: " : "; goal: ");
        goal_describe(line, challenge->goals[i]);
    }
    if (challenge->par_seconds)
        buffer_printf(line, "; par: %d s", challenge->par_seconds);
    if (challenge->feat.kind) {
        buffer_printf(line, "; feat: ");
        feat_describe(line, challenge->feat);
    }
}

static bool check_in_words(const Request *request, const char *path) {
    (void)request;
    Course course = {0};
    if (!course_load(&course, path))
        return false;
    const Maze *maze = course_maze(&course, 1);
    Buffer line = {0};
    buffer_append_printable(&line, text_of(path));
    buffer_printf(&line, ": ok, %dx%d", maze->width, maze->height);
    append_count(&line, maze->pearl_count, "pearl", "pearls");
    append_count(&line, maze->conch_count, "conch", "conches");
    append_count(&line, maze_hunter_count(maze), "hunter", "hunters");
    append_count(&line, maze->node_count, "node", "nodes");
    append_count(&line, maze->edge_count, "edge", "edges");
    append_extras(&line, maze, course_rules(&course, RULES_ANY));
    buffer_append(&line, text_of("\n"));
    results_print(&line);
    course_free(&course);
    return true;
}

static bool check_as_json(const Request *request, const char *path) {
    (void)request;
    return maze_file_print_json(path);
}

static int check(const Request *request) {
    MazeVisitor *visit = request->has[OPT_JSON] ? check_as_json : check_in_words;
    return mazes_visit(request, visit) ? STATUS_FINE : STATUS_BAD_INPUT;
}

static const CommandOption OPTIONS[] = {
    {OPT_JSON, "print a line of JSON for each maze, with its graph or its faults"},
    {OPT_END, NULL},
};

const Command CHECK_COMMAND = {
    .name = "check",
    .operands = "[MAZE]...",
    .summary = "find the faults in mazes",
    .details = "Explains each fault of each maze, or sums a good one up in a line.\n"
               "A folder stands for the mazes of its pack.\n",
    .example = "levels/*.txt",
    .options = OPTIONS,
    .most_files = INT_MAX,
    .run = check,
};
