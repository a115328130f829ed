/* Each feature is sketched from a number of random cells, and the sketch with most merit is inked
 * in. Only a rill takes a way away, and rills run in whole loops, so nobody is ever trapped. */
#include "terrain.h"

#include "core/search.h"
#include "maze/grid.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_MARKS = 32,
    MOST_SAND = 9,    /* cells in a bar */
    MOST_WEIR = 3,    /* cells of rock that one cuts through */
    LONG_DETOUR = 24, /* cells: no shortcut is better than one that saves this */
    OYSTERS_APART = 7,
};

typedef struct {
    Cell cells[MOST_MARKS];
    char symbols[MOST_MARKS];
    int count;
    int merit; /* 0 if it does not fit */
} Sketch;

typedef struct {
    Sheet sheet;
    Random *random;
    Search search;
} Site;

static char symbol_of(const Site *site, Cell cell) {
    bool is_inside = (unsigned)cell.column < (unsigned)site->sheet.width &&
                     (unsigned)cell.row < (unsigned)site->sheet.height;
    return (char)(is_inside ? *sheet_at(site->sheet, cell.column, cell.row) : '.');
}

static char symbol_beside(const Site *site, Cell cell, Direction way) {
    return symbol_of(site, cell_next(cell, way));
}

static Direction turned(Direction way, int lefts) {
    return (Direction)((way + lefts) % DIR_COUNT);
}

static int ways_from(const Site *site, Cell cell) {
    int count = 0;
    for (Direction way = 0; way < DIR_COUNT; way++)
        count += symbol_beside(site, cell, way) != '.';
    return count;
}

static bool is_walled(const Site *site, Cell cell, Direction along) {
    return symbol_beside(site, cell, turned(along, 1)) == '.' &&
           symbol_beside(site, cell, turned(along, 3)) == '.';
}

/* So that it does not touch its own mirror image. */
static bool is_off_axis(const Site *site, Cell cell) {
    return 2 * cell.column + 2 < site->sheet.width;
}

static int count_round(const Site *site, Cell cell, int reach, char symbol) {
    int count = 0;
    for (int row = cell.row - reach; row <= cell.row + reach; row++)
        for (int column = cell.column - reach; column <= cell.column + reach; column++)
            count += symbol_of(site, (Cell){(int16_t)column, (int16_t)row}) == symbol;
    return count;
}

static void mark(Sketch *sketch, Cell cell, char symbol) {
    sketch->cells[sketch->count] = cell;
    sketch->symbols[sketch->count++] = symbol;
}

static bool is_marked(const Sketch *sketch, Cell cell) {
    for (int i = 0; i < sketch->count; i++)
        if (cell_distance_squared(sketch->cells[i], cell) == 0)
            return true;
    return false;
}

static void walk_from(Site *site, Cell cell) {
    search_begin(&site->search, site->sheet.width * site->sheet.height);
    search_offer(&site->search, (Reached){cell.row * site->sheet.width + cell.column, 0, 0});
}

/* The next nearest cell, by channels with these symbols. Returns its distance, or UNREACHABLE. */
static int walk_on(Site *site, const char *symbols, Cell *cell) {
    int width = site->sheet.width;
    Reached here;
    if (!search_next(&site->search, &here))
        return UNREACHABLE;
    *cell = (Cell){(int16_t)(here.place % width), (int16_t)(here.place / width)};
    for (Direction way = 0; way < DIR_COUNT; way++) {
        Cell next = cell_next(*cell, way);
        if (strchr(symbols, symbol_of(site, next)))
            search_offer(&site->search,
                         (Reached){next.row * width + next.column, here.distance + 1, 0});
    }
    return here.distance;
}

static int detour_between(Site *site, Cell from, Cell to) {
    walk_from(site, from);
    Cell cell;
    for (int distance; (distance = walk_on(site, "*-OSKNWYMFX12<>^V", &cell)) < LONG_DETOUR;)
        if (cell_distance_squared(cell, to) == 0)
            return distance;
    return LONG_DETOUR;
}

/* Once round a rock, keeping it on one hand. Forks stay plain, so that all can join and leave. */
static Sketch sketch_rill_loop(Site *site, Cell start, Direction way) {
    Sketch sketch = {0};
    int hand = random_below(site->random, 2) ? 1 : 3, rills = 0;
    if (symbol_beside(site, start, turned(way, hand)) != '.')
        return sketch;
    Cell cell = start;
    do {
        if (symbol_of(site, cell) != '*' || !is_off_axis(site, cell) ||
            sketch.count == MOST_MARKS || is_marked(&sketch, cell))
            return sketch;
        for (way = turned(way, hand); symbol_beside(site, cell, way) == '.';)
            way = turned(way, DIR_COUNT - hand);
        bool is_fork = ways_from(site, cell) > 2;
        mark(&sketch, cell, (char)(is_fork ? '*' : "^<V>"[way]));
        rills += !is_fork;
        cell = cell_next(cell, way);
    } while (cell_distance_squared(cell, start) > 0);
    sketch.merit = int_min(rills, 16);
    return sketch;
}

/* A long straight with many forks, near the den, is where hunters pass most. */
static Sketch sketch_sandbar(Site *site, Cell cell, Direction way) {
    Sketch sketch = {0};
    Cell middle = {(int16_t)(site->sheet.width / 2), (int16_t)(site->sheet.height / 2)};
    int traffic = 0;
    for (; sketch.count < MOST_SAND && symbol_of(site, cell) == '*' && cell.column <= middle.column;
         cell = cell_next(cell, way)) {
        if (count_round(site, cell, 2, 'S'))
            break;
        int remoteness = abs(cell.column - middle.column) * 8 / site->sheet.width +
                         abs(cell.row - middle.row) * 8 / site->sheet.height;
        traffic += 4 * ways_from(site, cell) - remoteness;
        mark(&sketch, cell, 'S');
    }
    sketch.merit = sketch.count < 3 ? 0 : int_max(traffic, 1);
    return sketch;
}

/* Straight through a rock to the next channel. Its merit is the walk that it saves. */
static Sketch sketch_weir(Site *site, Cell start, Direction way) {
    Sketch sketch = {0};
    Cell cell = cell_next(start, way);
    for (; symbol_of(site, cell) == '.'; cell = cell_next(cell, way)) {
        if (sketch.count == MOST_WEIR || !is_walled(site, cell, way) || !is_off_axis(site, cell))
            return sketch;
        mark(&sketch, cell, 'W');
    }
    if (sketch.count && strchr("*SK", symbol_of(site, cell)))
        sketch.merit = detour_between(site, start, cell) - sketch.count;
    return sketch;
}

/* Between two weirs for choice; or in a niche with a weir for a back door; or in the channel. */
static Sketch sketch_oyster(Site *site, Cell start, Direction way) {
    Sketch sketch = sketch_weir(site, start, way);
    if (sketch.merit <= 0 || sketch.count < 2) {
        sketch = (Sketch){0};
        mark(&sketch, start, 'Y');
    }
    int middle = sketch.count / 2;
    sketch.symbols[middle] = 'Y';
    bool is_crowded = count_round(site, sketch.cells[middle], OYSTERS_APART, 'Y') ||
                      site->sheet.width - 2 * sketch.cells[middle].column <= OYSTERS_APART;
    sketch.merit = sketch.count + (is_crowded ? 0 : MOST_WEIR);
    return sketch;
}

/* Round a fork for choice, so that a hunter cannot tell which way the crab left. */
static Sketch sketch_kelp_bed(Site *site, Cell start, Direction way) {
    (void)way;
    Sketch sketch = {0};
    walk_from(site, start);
    for (Cell cell; walk_on(site, "*", &cell) <= 2;)
        mark(&sketch, cell, 'K');
    sketch.merit = count_round(site, start, 4, 'K') ? 0 : sketch.count;
    return sketch;
}

static Sketch sketch_anemone(Site *site, Cell cell, Direction way) {
    Sketch sketch = {0};
    mark(&sketch, cell, 'N');
    sketch.merit = is_walled(site, cell, way) && is_off_axis(site, cell) &&
                   symbol_beside(site, cell, way) == '*' &&
                   symbol_beside(site, cell, direction_opposite(way)) == '*' &&
                   !count_round(site, cell, 4, 'N') && !count_round(site, cell, 2, 'M');
    return sketch;
}

static const struct {
    Sketch (*sketch)(Site *site, Cell start, Direction way);
    int tries;
} FEATURES[FEATURE_COUNT] = {
    [FEATURE_RILL_LOOP] = {sketch_rill_loop, 40}, [FEATURE_SANDBAR] = {sketch_sandbar, 60},
    [FEATURE_OYSTER] = {sketch_oyster, 120},      [FEATURE_WEIR] = {sketch_weir, 80},
    [FEATURE_KELP_BED] = {sketch_kelp_bed, 12},   [FEATURE_ANEMONE] = {sketch_anemone, 40},
};

/* In the left half. Rock, if it finds none. */
static Cell random_pearl(const Site *site) {
    Cell cell = {-1, -1};
    for (int tries = 0; tries < 50 && symbol_of(site, cell) != '*'; tries++) {
        cell.column = (int16_t)random_below(site->random, (site->sheet.width + 1) / 2);
        cell.row = (int16_t)random_below(site->random, site->sheet.height);
    }
    return cell;
}

static void lay_pair(Site *site, Feature feature) {
    Sketch best = {0};
    for (int i = 0; i < FEATURES[feature].tries; i++) {
        Cell start = random_pearl(site);
        if (symbol_of(site, start) != '*')
            continue;
        Direction way = (Direction)random_below(site->random, DIR_COUNT);
        Sketch sketch = FEATURES[feature].sketch(site, start, way);
        if (sketch.merit > best.merit)
            best = sketch;
    }
    for (int i = 0; i < best.count; i++)
        sheet_put(site->sheet, best.cells[i].column, best.cells[i].row, best.symbols[i]);
}

void terrain_lay(Sheet sheet, Random *random, const int pairs[FEATURE_COUNT]) {
    Site site = {.sheet = sheet, .random = random};
    for (Feature feature = 0; feature < FEATURE_COUNT; feature++)
        for (int i = 0; i < pairs[feature]; i++)
            lay_pair(&site, feature);
    search_free(&site.search);
}

void terrain_add_hunter(Sheet sheet, Random *random, char symbol) {
    Site site = {.sheet = sheet, .random = random};
    for (int tries = 0; tries < 50; tries++) {
        Cell cell = random_pearl(&site);
        if (random_below(random, 2))
            cell.column = (int16_t)(sheet.width - 1 - cell.column);
        if (symbol_of(&site, cell) == '*' && !count_round(&site, cell, 7, 'M')) {
            *sheet_at(sheet, cell.column, cell.row) = symbol;
            return;
        }
    }
}
