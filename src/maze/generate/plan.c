#include "plan.h"

#include "core/memory.h"

#include <stdlib.h>

enum {
    LEAST_GAP = 2,        /* between two lines: one cell of rock */
    DEN_WING_GAP = 3,     /* from the channel round the den to the line beside the axis */
    DEN_ROW_GAP = 4,      /* rock, den, rock */
    LEAST_DEN_MARGIN = 5, /* from that channel to the edge: two tiles at least */
    MOST_ROCK_TILES = 5,
    MOST_AXIS_TILES = 2, /* more would leave long upright channels, where the crab is slow */
    SHORE_PERCENT = 12,
    CORNER_PERCENT = 50,
};

/* A channel between two crossings. */
typedef struct {
    Cell from;
    Direction way; /* down or right */
} Link;

static Cell cell_of(int column, int row) {
    return (Cell){(int16_t)column, (int16_t)row};
}

static bool chance(Plan *plan, int percent) {
    return random_below(plan->random, 100) < percent;
}

static void lines_add(Lines *lines, int gap) {
    lines->at[lines->count] = lines->at[lines->count - 1] + gap;
    lines->count++;
}

/* Uneven gaps make rocks of uneven thickness. A short span takes more of the thin ones. */
static void lines_fill(Lines *lines, int span, Random *random) {
    static const int GAPS[] = {2, 2, 3, 3, 4, 3, 3, 3};
    int choices = span < 9 ? 5 : (int)(sizeof GAPS / sizeof *GAPS);
    while (span > 0) {
        int gap = GAPS[random_below(random, choices)];
        if (gap != span && span - gap < LEAST_GAP)
            continue;
        lines_add(lines, gap);
        span -= gap;
    }
}

static void lay_lines(Plan *plan, int width, int height) {
    int axis_gap = width % 2 == 0 ? 3 : chance(plan, 50) ? 2 : 4;
    lines_fill(&plan->columns, (width - 1 - axis_gap) / 2 - DEN_WING_GAP, plan->random);
    lines_add(&plan->columns, DEN_WING_GAP);

    int spare = height - 1 - DEN_ROW_GAP;
    int leeway = spare / 2 - LEAST_DEN_MARGIN < 2 ? 1 : 2;
    int above = spare / 2 + random_between(plan->random, -leeway, leeway);
    lines_fill(&plan->rows, above, plan->random);
    plan->den_row = plan->rows.count - 1;
    lines_add(&plan->rows, DEN_ROW_GAP);
    lines_fill(&plan->rows, spare - above, plan->random);
}

static void open_all_channels(Plan *plan) {
    int columns = plan->columns.count, rows = plan->rows.count;
    plan->meshes = memory_allocate(columns * rows, sizeof *plan->meshes);
    for (int i = 0; i < columns * rows; i++) {
        int column = i % columns, row = i / columns;
        Ways ways = way_of(DIR_RIGHT);
        ways |= column > 0 ? way_of(DIR_LEFT) : 0;
        ways |= row > 0 ? way_of(DIR_UP) : 0;
        ways |= row < rows - 1 ? way_of(DIR_DOWN) : 0;
        plan->meshes[i] =
            (Mesh){.ways = ways, .rock = i, .tiles = 1, .on_axis = column == columns - 1};
    }
}

/* A link across the axis ends at the mirror image of its start. */
static bool crosses_axis(const Plan *plan, Link link) {
    return link.way == DIR_RIGHT && link.from.column == plan->columns.count - 1;
}

static void toggle(Plan *plan, Link link) {
    plan_mesh(plan, link.from)->ways ^= way_of(link.way);
    if (!crosses_axis(plan, link))
        plan_mesh(plan, cell_next(link.from, link.way))->ways ^=
            way_of(direction_opposite(link.way));
}

static bool is_dead_end(const Plan *plan, Cell crossing) {
    return ways_count(plan_mesh(plan, crossing)->ways) == 1;
}

static bool has_dead_end(const Plan *plan, Link link) {
    return is_dead_end(plan, link.from) ||
           (!crosses_axis(plan, link) && is_dead_end(plan, cell_next(link.from, link.way)));
}

static bool is_beyond(const Plan *plan, Cell tile) {
    return tile.column < 0 || tile.row < 0 || tile.row >= plan->rows.count - 1;
}

static void place_den(Plan *plan) {
    Cell middle = cell_of(plan->columns.count - 1, plan->den_row);
    toggle(plan, (Link){middle, DIR_DOWN});
    plan_mesh(plan, middle)->is_fixed = true;
    plan_mesh(plan, cell_next(middle, DIR_LEFT))->is_fixed = true;
    plan->door_faces_down = chance(plan, 50);
    int tiles_off = random_between(plan->random, 1, 2);
    plan->crab_row =
        plan->door_faces_down ? plan->den_row - tiles_off : plan->den_row + 1 + tiles_off;
}

/* A tunnel runs out between two tiles of shore. Each gets a band of rows to itself. */
static void place_tunnels(Plan *plan) {
    enum { ROWS_APART = 3, MARGIN = 2, ROWS_PER_TUNNEL = 9 };
    int room = plan->rows.count - 2 * MARGIN + ROWS_APART - 1;
    int count = 1 + room / ROWS_PER_TUNNEL;
    for (int i = 0; i < count; i++) {
        int row = MARGIN + random_between(plan->random, room * i / count,
                                          room * (i + 1) / count - ROWS_APART);
        plan_mesh(plan, cell_of(0, row))->is_mouth = true;
        for (int side = row - 1; side <= row; side++) {
            toggle(plan, (Link){cell_of(0, side), DIR_DOWN});
            plan_mesh(plan, cell_of(0, side))->is_fixed = true;
        }
    }
}

static bool has_fixed_neighbour(const Plan *plan, Cell tile) {
    for (int i = 0; i < 9; i++) {
        Cell near = cell_of(tile.column - 1 + i % 3, tile.row - 1 + i / 3);
        if (!is_beyond(plan, near) && plan_mesh(plan, near)->is_fixed)
            return true;
    }
    return false;
}

/* Gives a tile on the rim to the shore, which makes a bay or a stepped corner. */
static void cut_shore(Plan *plan, Cell tile) {
    if (has_fixed_neighbour(plan, tile))
        return;
    plan_mesh(plan, tile)->is_fixed = true;
    if (tile.column == 0)
        toggle(plan, (Link){tile, DIR_DOWN});
    if (tile.row == 0)
        toggle(plan, (Link){tile, DIR_RIGHT});
    if (tile.row == plan->rows.count - 2)
        toggle(plan, (Link){cell_next(tile, DIR_DOWN), DIR_RIGHT});
}

static void shape_shore(Plan *plan) {
    int last_row = plan->rows.count - 2;
    for (int row = 0; row <= last_row; row++) {
        bool is_end = row == 0 || row == last_row;
        for (int column = 0; column < (is_end ? plan->columns.count - 1 : 1); column++)
            if (chance(plan, is_end && column == 0 ? CORNER_PERCENT : SHORE_PERCENT))
                cut_shore(plan, cell_of(column, row));
    }
}

static Mesh *rock_of(const Plan *plan, Cell tile) {
    Mesh *mesh = plan_mesh(plan, tile);
    while (mesh != &plan->meshes[mesh->rock])
        mesh = &plan->meshes[mesh->rock];
    return mesh;
}

/* Closing a channel between two different rocks never cuts the maze apart, unless both lie on the
 * axis and so would make a ring with their mirror images. */
static void try_to_fuse(Plan *plan, Link link, int most_tiles, bool needs_lone_tile) {
    Cell other = cell_next(link.from, link.way == DIR_RIGHT ? DIR_UP : DIR_LEFT);
    if (is_beyond(plan, link.from) || is_beyond(plan, other) ||
        (crosses_axis(plan, link) && link.from.row == plan->crab_row))
        return;
    Mesh *a = rock_of(plan, link.from), *b = rock_of(plan, other);
    int tiles = a->tiles + b->tiles, on_axis = a->on_axis + b->on_axis;
    bool makes_ring = a->on_axis && b->on_axis && !crosses_axis(plan, link);
    if (a == b || a->is_fixed || b->is_fixed || makes_ring || on_axis > MOST_AXIS_TILES ||
        (on_axis ? 2 * tiles - on_axis : tiles) > most_tiles ||
        (needs_lone_tile && a->tiles > 1 && b->tiles > 1))
        return;
    toggle(plan, link);
    if (has_dead_end(plan, link)) {
        toggle(plan, link);
        return;
    }
    b->rock = a->rock;
    a->tiles = tiles;
    a->on_axis = on_axis;
}

/* First into rocks of mixed sizes; then most of the tiles left alone join a neighbour. */
static void fuse_rocks(Plan *plan) {
    int columns = plan->columns.count, count = 2 * columns * plan->rows.count;
    Link *links = memory_allocate(count, sizeof *links);
    for (int i = 0; i < count; i++) {
        int place = random_below(plan->random, i + 1);
        links[i] = links[place];
        links[place] =
            (Link){cell_of(i / 2 % columns, i / 2 / columns), i % 2 ? DIR_DOWN : DIR_RIGHT};
    }
    for (int i = 0; i < count; i++)
        try_to_fuse(plan, links[i], random_between(plan->random, 2, MOST_ROCK_TILES - 1), false);
    for (int i = 0; i < count; i++)
        if (chance(plan, 70))
            try_to_fuse(plan, links[i], MOST_ROCK_TILES, true);
    free(links);
}

Plan plan_make(Random *random, int width, int height) {
    Plan plan = {.random = random, .columns.count = 1, .rows.count = 1};
    lay_lines(&plan, width, height);
    open_all_channels(&plan);
    place_den(&plan);
    place_tunnels(&plan);
    shape_shore(&plan);
    fuse_rocks(&plan);
    return plan;
}
