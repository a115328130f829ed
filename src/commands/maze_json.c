#include "maze_json.h"

#include "game/minds.h"
#include "json.h"
#include "maze/ways.h"
#include "store/course_files.h"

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

static void print_cells_with(const Maze *maze, const char *name, Item item) {
    printf(",\"%s\":[", name);
    for (int index = 0, count = 0; index < maze_cell_count(maze); index++) {
        if (maze->cells[index].item == item) {
            comma_print(&count);
            cell_print(maze_cell_of(maze, index));
        }
    }
    putchar(']');
}

static bool is_playing(const MazeHunter *hunter) {
    return hunter->start != NO_NODE && (hunter->mind == MIND_DEFAULT || MINDS[hunter->mind].hunt);
}

int maze_hunter_count(const Maze *maze) {
    int count = 0;
    for (int slot = 0; slot < MAX_HUNTERS; slot++)
        count += is_playing(&maze->hunters[slot]);
    return count;
}

static void print_species(const Maze *maze) {
    fputs(",\"species\":[", stdout);
    for (int slot = 0, count = 0; slot < MAX_HUNTERS; slot++) {
        if (is_playing(&maze->hunters[slot])) {
            comma_print(&count);
            string_print(species_name((int)maze->hunters[slot].species));
        }
    }
    putchar(']');
}

static void print_challenge(const Challenge *challenge) {
    fputs(",\"goals\":[", stdout);
    for (int i = 0; i < challenge->goal_count; i++) {
        Goal goal = challenge->goals[i];
        printf("%s{\"kind\":\"%s\"", i ? "," : "", goal_name((int)goal.kind));
        if (goal.kind != GOAL_GATHER)
            printf(",\"amount\":%d", goal.amount);
        putchar('}');
    }
    if (challenge->par_seconds)
        printf("],\"par\":%d", challenge->par_seconds);
    else
        fputs("],\"par\":null", stdout);
    Feat feat = challenge->feat;
    if (feat.kind)
        printf(",\"feat\":{\"kind\":\"%s\",\"amount\":%d}", feat.kind->name, feat.amount);
    else
        fputs(",\"feat\":null", stdout);
    printf(",\"hints\":%d", challenge->hint_count);
}

static void print_settings(const Maze *maze) {
    int rules = maze->wild_cause[0] ? RULES_WILD : maze->rules;
    fputs(",\"rules\":", stdout);
    string_print(rules == RULES_ANY ? NULL : rules_name(rules));
    fputs(",\"wild_because\":", stdout);
    string_print(maze->wild_cause[0] ? maze->wild_cause : NULL);
    printf(",\"theme\":\"%s\",\"dark\":%s", theme_name((int)maze->theme), json_bool(maze->is_dark));
}

static void print_start(const char *path) {
    fputs("{\"file\":", stdout);
    string_print(path);
    putchar(',');
}

static void print_maze_fields(const Maze *maze, const char *path) {
    print_start(path);
    fputs("\"ok\":true,\"name\":", stdout);
    string_print(maze->name);
    printf(",\"width\":%d,\"height\":%d,\"hunters\":%d,\"pearls\":%d", maze->width, maze->height,
           maze_hunter_count(maze), maze->pearl_count);
    print_cells_with(maze, "conches", ITEM_CONCH);
    fputs(",\"nodes\":[", stdout);
    for (NodeId node = 0; node < maze->node_count; node++) {
        fputs(node ? "," : "", stdout);
        print_node(maze, &maze->nodes[node]);
    }
    putchar(']');
    print_settings(maze);
    print_species(maze);
    print_cells_with(maze, "oysters", ITEM_GREAT_PEARL);
    fputs(",\"nests\":", stdout);
    cells_print(maze->nests, maze->nest_count);
    print_challenge(&maze->challenge);
}

static void print_faults(const char *path, const MazeFaults *faults) {
    print_start(path);
    fputs("\"ok\":false,\"errors\":[", stdout);
    for (int i = 0; i < faults->count; i++) {
        const MazeFault *fault = &faults->list[i];
        printf("%s{\"line\":%d,\"column\":%d,\"message\":", i ? "," : "", fault->line,
               fault->column);
        string_print(fault->message);
        putchar('}');
    }
    puts("]}");
}

void maze_print_refusal(const char *path, const char *reason) {
    MazeFaults faults = {.count = 1};
    text_copy(faults.list[0].message, sizeof faults.list[0].message, text_of(reason));
    print_faults(path, &faults);
}

bool maze_file_print_json(const char *path) {
    Buffer text = {0};
    Maze maze = {0};
    MazeFaults faults;
    const char *reason = maze_file_read(path, &text);
    bool good = !reason && maze_parse(&maze, buffer_text(&text), mind_name, &faults);
    if (good) {
        print_maze_fields(&maze, path);
        puts("}");
    } else if (reason) {
        maze_print_refusal(path, reason);
    } else {
        print_faults(path, &faults);
    }
    maze_free(&maze);
    buffer_free(&text);
    return good;
}

static char symbol_of(const Maze *maze, int index) {
    return maze->cells[index].symbol;
}

/* As a hexadecimal digit, while nothing is shut. */
static char crab_ways_of(const Maze *maze, int index) {
    const MazeCell *cell = &maze->cells[index];
    Ways ways = maze_open_cell_ways(maze, index, MOVER_CRAB, 0) & cell->joins;
    return "0123456789abcdef"[cell->in_den ? 0 : ways];
}

static void print_rows(const Maze *maze, const char *name, char (*letter_of)(const Maze *, int)) {
    printf(",\"%s\":[\"", name);
    for (int index = 0; index < maze_cell_count(maze); index++) {
        if (index && index % maze->width == 0)
            fputs("\",\"", stdout);
        putchar(letter_of(maze, index));
    }
    fputs("\"]", stdout);
}

static void print_tunnels(const Maze *maze) {
    fputs(",\"tunnels\":[", stdout);
    int count = 0;
    for (const PathNode *node = maze->nodes; node < maze->nodes + maze->node_count; node++) {
        if (node->tunnel == DIR_NONE)
            continue;
        comma_print(&count);
        fputs("{\"cell\":", stdout);
        cell_print(node->cell);
        printf(",\"dir\":\"%s\",\"to\":", direction_name((Direction)node->tunnel));
        cell_print(maze->nodes[node->neighbour[node->tunnel]].cell);
        putchar('}');
    }
    putchar(']');
}

void maze_print_for_player(const Maze *maze, const char *path) {
    print_maze_fields(maze, path);
    print_rows(maze, "cells", symbol_of);
    print_rows(maze, "ways", crab_ways_of);
    print_tunnels(maze);
    print_cells_with(maze, "pearl_cells", ITEM_PEARL);
    putchar('}');
}
