/* What a maze's cells and settings need of each other, and of the rules. */
#include "loader.h"

#include <stdio.h>

enum { USUAL_STRANDINGS = 3 };

static int count_of(const Loader *loader, CellKindId kind) {
    return loader->count_of[(int)CELL_KINDS[kind].symbol];
}

static const Species *species_in(const Maze *maze, char symbol) {
    int slot = symbol - '1';
    return slot >= 0 && slot < MAX_HUNTERS ? &SPECIES_ROWS[maze->hunters[slot].species] : NULL;
}

/* Notes the first cell that needs the `wild` rules. */
static void find_wild_cell(Loader *loader) {
    Maze *maze = loader->maze;
    int first = NO_CELL;
    for (const CellKind *kind = CELL_KINDS; kind < CELL_KINDS + CELL_KIND_COUNT; kind++) {
        const Species *species = species_in(maze, kind->symbol);
        int index = loader->first_of[(int)kind->symbol];
        if (index == NO_CELL || !(kind->is_wild || (species && species->is_wild)) ||
            (first != NO_CELL && first < index))
            continue;
        first = index;
        Cell cell = maze_cell_of(maze, index);
        snprintf(maze->wild_cause, sizeof maze->wild_cause, "the %s `%c` at line %d, column %d",
                 species ? species->name : kind->name, kind->symbol,
                 loader->layout->row_lines[cell.row], loader->layout->first_column + cell.column);
    }
}

static void settle_rules(Loader *loader) {
    Maze *maze = loader->maze;
    find_wild_cell(loader);
    if (!maze->wild_cause[0] && maze->first_tide != TIDE_LOW)
        snprintf(maze->wild_cause, sizeof maze->wild_cause, "its `tide:` setting");
    const FeatKind *feat = maze->challenge.feat.kind;
    if (!maze->wild_cause[0] && feat && feat->deed == DEED_DODGES)
        snprintf(maze->wild_cause, sizeof maze->wild_cause, "its feat, which takes digging");
    if (!maze->wild_cause[0])
        return;
    if (maze->rules != RULES_ANY && maze->rules != RULES_WILD)
        faults_add(loader->faults, loader->rules_line, 1,
                   "the rules cannot be `%s`, because of %s; write `rules: wild`, or leave this "
                   "line out",
                   rules_name(maze->rules), maze->wild_cause);
    maze->rules = RULES_WILD;
}

static bool has_giant(const Maze *maze) {
    for (const MazeHunter *hunter = maze->hunters; hunter < maze->hunters + MAX_HUNTERS; hunter++)
        if (hunter->start != NO_NODE && SPECIES_ROWS[hunter->species].is_giant)
            return true;
    return false;
}

/* Gives a goal with no number its usual one. Returns what it lacks, or NULL. */
static const char *settle_goal(Loader *loader, Goal *goal) {
    const Maze *maze = loader->maze;
    const int usual[GOAL_COUNT] = {[GOAL_OYSTERS] = maze->oyster_count,
                                   [GOAL_STRAND] = USUAL_STRANDINGS,
                                   [GOAL_LEAD] = maze->nest_count,
                                   [GOAL_OUTRUN] = SURGE_USUAL};
    goal->amount = goal->amount ? goal->amount : usual[goal->kind];
    if (goal->kind == GOAL_OYSTERS && maze->oyster_count < int_max(goal->amount, 1))
        return "an oyster, `Y`, for each great pearl";
    if (goal->kind == GOAL_STRAND && !has_giant(maze))
        return "a hunter whose `species:` is grouper";
    if (goal->kind == GOAL_STRAND && !count_of(loader, CELL_SANDBAR))
        return "a sandbar, `S`";
    if (goal->kind == GOAL_LEAD && maze->nest_count < int_max(goal->amount, 1))
        return "an `H` for each hatchling";
    if ((goal->kind == GOAL_LEAD || goal->kind == GOAL_OUTRUN) && !count_of(loader, CELL_SEA))
        return "a way out to the sea, `E`";
    if (goal->kind == GOAL_OUTRUN && !maze->to_sea && loader->faults->count == 0 &&
        !loader_map_sea(loader))
        return "a way from `M` to an `E` with no weir or anemone in it";
    return NULL;
}

static bool has_hunter(const Maze *maze) {
    for (const MazeHunter *hunter = maze->hunters; hunter < maze->hunters + MAX_HUNTERS; hunter++)
        if (hunter->start != NO_NODE)
            return true;
    return false;
}

/* What it lacks, or NULL. Only what is certain: whether a feat is within a player's skill is the
 * maker's affair. */
static const char *feat_lack(const Loader *loader, Feat feat) {
    const Maze *maze = loader->maze;
    Deed deed = feat.kind->deed;
    bool needs_conch =
        deed == DEED_BEST_CHAIN || (deed == DEED_BUMPS && !count_of(loader, CELL_SANDBAR));
    if ((deed == DEED_PEARLS || deed == DEED_BEST_STREAK) && feat.amount > maze->pearl_count)
        return "that many pearls";
    if (deed == DEED_OYSTERS && feat.amount > maze->oyster_count)
        return "that many oysters, `Y`";
    if (deed == DEED_BEACHINGS && !count_of(loader, CELL_SANDBAR))
        return "a sandbar, `S`";
    if (needs_conch && maze->conch_count == 0)
        return "a conch, `O`";
    if ((needs_conch || deed == DEED_BUMPS || deed == DEED_BEACHINGS || deed == DEED_DODGES) &&
        !has_hunter(maze))
        return "a hunter";
    return NULL;
}

void loader_check_needs(Loader *loader) {
    Challenge *challenge = &loader->maze->challenge;
    settle_rules(loader);
    for (Goal *goal = challenge->goals; goal < challenge->goals + challenge->goal_count; goal++) {
        const char *lack = settle_goal(loader, goal);
        if (lack)
            faults_add(loader->faults, loader->goal_line, 1, "the goal `%s` needs %s",
                       goal_name((int)goal->kind), lack);
    }
    const char *lack = challenge->feat.kind ? feat_lack(loader, challenge->feat) : NULL;
    if (lack)
        faults_add(loader->faults, loader->feat_line, 1, "the feat `%s` needs %s",
                   challenge->feat.kind->name, lack);
}
