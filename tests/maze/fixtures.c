#include "fixtures.h"

#include "core/random.h"
#include "support/test.h"

#include <string.h>

const char FIXTURE_POOL[] = "name: Test Pool\n"
                            "pearls: drawn\n"
                            "O*****************O\n"
                            "*...*....*....*...*\n"
                            "*...*....*....*...*\n"
                            "********1X2********\n"
                            "..*...*..-..*...*..\n"
                            "..*...*..-..*...*..\n"
                            "T-*****.3P4.*****-T\n"
                            "..*...*.....*...*..\n"
                            "..*...***F***...*..\n"
                            "*****..*...*..*****\n"
                            "*...*****M*****...*\n"
                            "*...*.........*...*\n"
                            "O*****************O\n";

Maze fixture_parse(const char *text, NameFinder *mind_name) {
    Maze maze;
    MazeFaults faults;
    if (!maze_parse(&maze, text_of(text), mind_name, &faults)) {
        Buffer report = {0};
        maze_faults_format(&faults, "maze", text_of(text), &report);
        print_error("%s", report.bytes);
        buffer_free(&report);
        fail();
    }
    return maze;
}

enum { LEAST_SIDE = 5, MOST_SIDE = 24 };

typedef struct {
    Random *random;
    int width, height;
    char rows[MOST_SIDE][MOST_SIDE];
} Sketch;

static bool chance(Sketch *sketch, int percent) {
    return random_below(sketch->random, 100) < percent;
}

static bool is_inland(const Sketch *sketch, Cell cell) {
    return cell.column > 0 && cell.row > 0 && cell.column < sketch->width - 1 &&
           cell.row < sketch->height - 1;
}

static char *at(Sketch *sketch, Cell cell) {
    return &sketch->rows[cell.row][cell.column];
}

static Cell any_inland_cell(Sketch *sketch) {
    int column = random_between(sketch->random, 1, sketch->width - 2);
    return (Cell){(int16_t)column, (int16_t)random_between(sketch->random, 1, sketch->height - 2)};
}

/* Gives up, with whatever cell it tried last, if channels are very scarce. */
static Cell any_channel(Sketch *sketch) {
    Cell cell = any_inland_cell(sketch);
    for (int tries = 0; tries < 2000 && *at(sketch, cell) != '*'; tries++)
        cell = any_inland_cell(sketch);
    return cell;
}

static Direction any_direction(Sketch *sketch) {
    return (Direction)random_below(sketch->random, DIR_COUNT);
}

/* Runs of even length from one cell keep rock between the channels; odd ones make a mess. */
static void dig_channels(Sketch *sketch) {
    int odd_percent = chance(sketch, 50) ? 0 : 20;
    Cell cell = {1, 1};
    *at(sketch, cell) = '*';
    for (int runs = 4 + sketch->width * sketch->height / 5; runs > 0; runs--) {
        Direction way = any_direction(sketch);
        int stride = chance(sketch, odd_percent) ? 1 : 2;
        for (int strides = random_between(sketch->random, 1, 4); strides > 0; strides--) {
            Cell next = cell_next(cell, way);
            Cell end = stride == 2 ? cell_next(next, way) : next;
            if (!is_inland(sketch, end))
                break;
            *at(sketch, next) = *at(sketch, end) = '*';
            cell = end;
        }
    }
}

static void dig_room(Sketch *sketch) {
    Cell corner = any_channel(sketch);
    int side = random_between(sketch->random, 2, 4);
    for (int i = 0; i < side * side; i++) {
        Cell cell = {(int16_t)(corner.column + i % side), (int16_t)(corner.row + i / side)};
        if (is_inland(sketch, cell))
            *at(sketch, cell) = '*';
    }
}

static void dig_mouth(Sketch *sketch, Cell cell, Direction way) {
    for (; is_inland(sketch, cell); cell = cell_next(cell, way))
        *at(sketch, cell) = '*';
    *at(sketch, cell) = 'T';
}

static void dig_tunnels(Sketch *sketch) {
    for (int count = random_below(sketch->random, 3); count > 0; count--) {
        Cell cell = any_channel(sketch);
        Direction way = any_direction(sketch);
        dig_mouth(sketch, cell, way);
        dig_mouth(sketch, cell, direction_opposite(way));
    }
    for (int odd_mouths = chance(sketch, 30) ? 2 : 0; odd_mouths > 0; odd_mouths--) {
        Cell cell = any_channel(sketch);
        dig_mouth(sketch, cell, any_direction(sketch));
    }
}

/* Writes a line of symbols from a channel into the rock, if it finds room. */
static void dig_den(Sketch *sketch, const char *symbols) {
    for (int tries = 0; tries < 50; tries++) {
        Cell start = any_channel(sketch), cell = start;
        Direction way = any_direction(sketch);
        size_t room = 1;
        for (cell = cell_next(cell, way); is_inland(sketch, cell) && *at(sketch, cell) == '.';
             cell = cell_next(cell, way))
            room++;
        if (room < strlen(symbols))
            continue;
        for (cell = start; *symbols; cell = cell_next(cell, way))
            *at(sketch, cell) = *symbols++;
        return;
    }
}

static void scatter(Sketch *sketch, const char *symbols, int percent) {
    for (; *symbols; symbols++)
        if (!memchr(sketch->rows, *symbols, sizeof sketch->rows) && chance(sketch, percent))
            *at(sketch, any_channel(sketch)) = *symbols;
}

static void sketch_maze(Random *random, Buffer *text) {
    static const char *const DENS[] = {"X-P", "X*3P", "1-P4", "*P", "*G2", "X-G1", "*GP34", "*G-3"};
    Sketch sketch = {.random = random};
    sketch.width = random_between(random, LEAST_SIDE, MOST_SIDE);
    sketch.height = random_between(random, LEAST_SIDE, MOST_SIDE);
    memset(sketch.rows, '.', sizeof sketch.rows);
    dig_channels(&sketch);
    while (chance(&sketch, 35))
        dig_room(&sketch);
    dig_tunnels(&sketch);
    if (chance(&sketch, 75))
        dig_den(&sketch, DENS[random_below(random, sizeof DENS / sizeof *DENS)]);
    if (chance(&sketch, 20))
        dig_den(&sketch, "*GG");
    scatter(&sketch, "M", 100);
    scatter(&sketch, "1234", 80);
    scatter(&sketch, "ABCDOFX-", 30);
    buffer_printf(text, "pearls: %s\n", chance(&sketch, 50) ? "auto" : "drawn");
    for (int row = 0; row < sketch.height; row++)
        buffer_printf(text, "%.*s\n", sketch.width, sketch.rows[row]);
}

void fixture_random_text(uint64_t seed, Buffer *text) {
    Random random = {seed};
    for (bool is_playable = false; !is_playable;) {
        Buffer attempt = {0};
        sketch_maze(&random, &attempt);
        Maze maze;
        MazeFaults faults;
        is_playable = maze_parse(&maze, buffer_text(&attempt), NULL, &faults);
        if (is_playable) {
            buffer_append(text, buffer_text(&attempt));
            maze_free(&maze);
        }
        buffer_free(&attempt);
    }
}

/* Wild cells come alone and in runs, which may bend. */
static void scatter_wild_cells(Random *random, Buffer *grid) {
    static const char WILD[] = "SSSSWWKK<>^VNNY5678";
    size_t start = strstr(grid->bytes, "drawn") ? strlen("pearls: drawn\n") : 0;
    for (int count = random_between(random, 1, 3 + (int)grid->size / 24); count > 0; count--) {
        size_t at = start + (size_t)random_below(random, (int)(grid->size - start));
        char symbol = WILD[random_below(random, sizeof WILD - 1)];
        bool is_hunter = symbol >= '5' && symbol <= '8';
        if (is_hunter && strchr(grid->bytes, symbol))
            continue;
        for (int run = is_hunter ? 1 : random_between(random, 1, 4);
             run > 0 && (grid->bytes[at] == '*' || grid->bytes[at] == '-'); run--)
            grid->bytes[at++] = symbol;
    }
}

void fixture_random_wild_text(uint64_t seed, Buffer *text) {
    Random random = {~seed};
    for (bool is_playable = false; !is_playable;) {
        Buffer grid = {0}, attempt = {0};
        fixture_random_text(random_next(&random), &grid);
        scatter_wild_cells(&random, &grid);
        buffer_printf(&attempt, "rules: wild\ntide: %s\nspecies: ",
                      tide_name(random_below(&random, TIDE_COUNT)));
        for (int slot = 0; slot < MAX_HUNTERS; slot++)
            buffer_printf(&attempt, "%s%s", species_name(random_below(&random, SPECIES_COUNT)),
                          slot + 1 < MAX_HUNTERS ? "," : "\n");
        buffer_append(&attempt, buffer_text(&grid));
        Maze maze;
        is_playable = maze_parse(&maze, buffer_text(&attempt), NULL, &(MazeFaults){0});
        if (is_playable) {
            buffer_append(text, buffer_text(&attempt));
            maze_free(&maze);
        }
        buffer_free(&grid);
        buffer_free(&attempt);
    }
}

Maze fixture_random_maze(uint64_t seed) {
    Buffer text = {0};
    fixture_random_text(seed, &text);
    Maze maze = fixture_parse(text.bytes, NULL);
    buffer_free(&text);
    return maze;
}
