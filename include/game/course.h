/* A course gives the maze for each level: one maze for ever, a tour of several, or a new one each
 * time. It also holds what is derived from the mazes, which is never part of a Game.
 * A new course is all zero, and can be played once it has a maze. */
#pragma once

#include "game/distance_map.h"
#include "maze/parse.h"

enum { QUARTER_COUNT = 4 };

typedef struct {
    Maze maze;
    Buffer text; /* as it was given */
    int quarter_pearls[QUARTER_COUNT];
    int own_minds[MAX_HUNTERS]; /* of the species in each slot */
    uint64_t *pearl_bits;       /* a bit for each cell that starts with a pearl */
} CourseMaze;

typedef struct {
    CourseMaze **mazes;
    size_t count, capacity;
    int levels_skipped;     /* mazes[0] is for the level after these */
    bool endless;           /* it grows by a generated maze instead of starting again */
    uint64_t seed;          /* of those mazes */
    bool grows_wild;        /* those mazes are for the `wild` rules */
    const Maze *first_wild; /* the first that needs them, or NULL */
    DistanceMap distances;
    Search scratch;     /* for a search that begins and ends within a tick */
    const Maze *latest; /* the one found last, and its level or 0 */
    int latest_level;
} Course;

/* Adds the maze for the next level. On a fault the course stays as it was. */
bool course_add(Course *course, Text text, MazeFaults *faults);

/* A course of generated mazes, for a game that starts at `first_level` under these rules. */
Course course_endless(uint64_t seed, int first_level, int rules);

/* The rules that its mazes need or ask for, or else `otherwise`. */
int course_rules(const Course *course, int otherwise);

/* The result lasts as long as the course does. */
const CourseMaze *course_find(Course *course, int level);

static inline const Maze *course_maze(Course *course, int level) {
    return level == course->latest_level ? course->latest : &course_find(course, level)->maze;
}

/* The same for courses that play the same, and for all endless ones. Scores are kept by it. */
uint64_t course_identity(const Course *course);

void course_free(Course *course);

/* 0 to 3: top left, top right, bottom left, bottom right. */
static inline int quarter_of(const Maze *maze, Cell cell) {
    return (cell.column * 2 >= maze->width) + 2 * (cell.row * 2 >= maze->height);
}
