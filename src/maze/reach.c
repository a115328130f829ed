/* Who can get where, and the faults of whatever is cut off. */
#include "loader.h"

#include <ctype.h>

/* The cell that one step leads to, through a tunnel too; or NO_CELL. */
static int step_from(const Maze *maze, int index, Direction way) {
    MazeCell cell = maze->cells[index];
    Ways ways = cell.symbol == 'T' ? maze->nodes[cell.node].ways : cell.joins;
    return ways & way_of(way) ? maze_cell_beyond(maze, index, way) : NO_CELL;
}

/* Marks every cell that can be reached without entering a `barrier` cell. Leaves them in the
 * queue, and returns how many there are. */
static int flood(Loader *loader, int start, uint8_t mark, uint8_t barrier) {
    int count = 0;
    loader->queue[count++] = start;
    loader->marks[start] |= mark;
    for (int done = 0; done < count; done++) {
        for (Direction way = 0; way < DIR_COUNT; way++) {
            int next = step_from(loader->maze, loader->queue[done], way);
            if (next == NO_CELL || loader->marks[next] & (mark | barrier))
                continue;
            loader->marks[next] |= mark;
            loader->queue[count++] = next;
        }
    }
    return count;
}

static void find_ways(Loader *loader, NodeId id) {
    const Maze *maze = loader->maze;
    PathNode *node = &maze->nodes[id];
    int index = maze_index(maze, node->cell);
    const CellKind *here = cell_kind(maze->cells[index].symbol);
    node->in_den = !(loader->marks[index] & MARK_CRAB);
    node->is_gated = here->shut;
    for (Ways rest = node->ways; rest; rest &= rest - 1) {
        Direction way = ways_first(rest);
        int next = maze_cell_beyond(maze, index, way);
        const CellKind *beyond = cell_kind(maze->cells[next].symbol);
        node->is_gated |= beyond->shut != 0;
        if ((here->flow | beyond->flow) & way_of(direction_opposite(way)))
            continue;
        node->passages |= way_of(way);
        if (loader->marks[index] & loader->marks[next] & MARK_CRAB)
            node->channels |= way_of(way);
    }
}

void loader_find_reach(Loader *loader) {
    Maze *maze = loader->maze;
    int start = loader->first_of['M'];
    if (start != NO_CELL) {
        flood(loader, start, MARK_CRAB, MARK_DEN | MARK_DOOR);
        flood(loader, start, MARK_LINKED, 0);
    }
    for (int index = 0; index < maze_cell_count(maze); index++) {
        MazeCell *cell = &maze->cells[index];
        uint8_t marks = loader->marks[index];
        cell->in_den = marks & (MARK_DEN | MARK_DOOR | MARK_LINKED) && !(marks & MARK_CRAB);
        if (cell->node != NO_NODE)
            find_ways(loader, cell->node);
    }
}

/* What is wrong in an area that the crab cannot reach, the most telling first. */
typedef enum { LOST_HUNTER, LOST_HOME, LOST_ITEM, LOST_TREASURE, LOST_CHANNEL, LOST_NOTHING } Loss;

static Loss loss_at(const Loader *loader, int index) {
    MazeCell cell = loader->maze->cells[index];
    bool is_linked = loader->marks[index] & MARK_LINKED;
    if (!is_linked && isdigit(cell.symbol))
        return LOST_HUNTER;
    if (!is_linked && cell.symbol == 'P')
        return LOST_HOME;
    if (cell.item != ITEM_NONE || cell_kind(cell.symbol)->is_wild)
        return LOST_ITEM;
    if (cell.symbol == 'F')
        return LOST_TREASURE;
    return is_linked ? LOST_NOTHING : LOST_CHANNEL;
}

static const char *thing_in(MazeCell cell) {
    if (cell.item == ITEM_PEARL || cell.item == ITEM_CONCH)
        return cell.item == ITEM_CONCH ? "conch" : "pearl";
    return cell_kind(cell.symbol)->name;
}

static void report_loss(Loader *loader, int index, Loss loss) {
    MazeCell cell = loader->maze->cells[index];
    const char *advice = loader->marks[index] & MARK_LINKED
                             ? "the only way here is through a den, so open another or write `-`"
                             : "join this part to the rest of the maze, or fill it with `.`";
    if (loss == LOST_HUNTER)
        loader_fault(loader, index, "%s (`%c`) cannot reach the crab; %s",
                     SPECIES_ROWS[loader->maze->hunters[cell.symbol - '1'].species].nickname,
                     cell.symbol, advice);
    else if (loss == LOST_HOME)
        loader_fault(loader, index, "swept hunters cannot reach their home, `P`; %s", advice);
    else if (loss == LOST_ITEM)
        loader_fault(loader, index, "the crab cannot reach this %s; %s", thing_in(cell), advice);
    else if (loss == LOST_TREASURE)
        loader_fault(loader, index, "the crab cannot reach the treasure's spot, `F`; %s", advice);
    else if (loss == LOST_CHANNEL)
        loader_fault(loader, index, "this channel is cut off; %s", advice);
}

/* One fault for a whole area, and none if a fault in it may be the cause. */
static void survey_area(Loader *loader, int start) {
    int count = flood(loader, start, MARK_SURVEYED, MARK_CRAB);
    int worst_index = start;
    Loss worst = LOST_NOTHING;
    for (int i = 0; i < count; i++) {
        int index = loader->queue[i];
        if (loader->marks[index] & MARK_FAULTY)
            return;
        Loss loss = loss_at(loader, index);
        if (loss < worst || (loss == worst && index < worst_index)) {
            worst = loss;
            worst_index = index;
        }
    }
    report_loss(loader, worst_index, worst);
}

void loader_check_reach(Loader *loader) {
    const Maze *maze = loader->maze;
    if (maze->crab_start == NO_NODE || loader->rows_may_be_shifted)
        return;
    if (!maze->nodes[maze->crab_start].channels) {
        loader_fault(loader, loader->first_of['M'],
                     "the crab cannot move from `M`; draw a channel of `*` beside it");
        return;
    }
    for (int index = 0; index < maze_cell_count(maze); index++)
        if (maze->cells[index].symbol != '.' &&
            !(loader->marks[index] & (MARK_CRAB | MARK_SURVEYED)))
            survey_area(loader, index);
}
