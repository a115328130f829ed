#include "game/course.h"

#include "core/bug.h"
#include "core/hash.h"
#include "core/memory.h"
#include "game/minds.h"
#include "maze/generate.h"

#include <assert.h>
#include <stdlib.h>

static void find_pearls(CourseMaze *level) {
    const Maze *maze = &level->maze;
    level->pearl_bits =
        memory_allocate((size_t)maze->width * maze->height / 64 + 1, sizeof(uint64_t));
    for (Cell cell = {0, 0}; cell.row < maze->height; cell.row++) {
        for (cell.column = 0; cell.column < maze->width; cell.column++) {
            int index = maze_index(maze, cell);
            if (maze->cells[index].item != ITEM_PEARL)
                continue;
            level->quarter_pearls[quarter_of(maze, cell)]++;
            level->pearl_bits[index / 64] |= UINT64_C(1) << index % 64;
        }
    }
}

bool course_add(Course *course, Text text, MazeFaults *faults) {
    Maze maze;
    if (!maze_parse(&maze, text, mind_name, faults))
        return false;
    CourseMaze *level = memory_allocate(1, sizeof *level);
    level->maze = maze;
    buffer_append(&level->text, text);
    find_pearls(level);
    for (int slot = 0; slot < MAX_HUNTERS; slot++) {
        const Species *species = &SPECIES_ROWS[maze.hunters[slot].species];
        level->own_minds[slot] = mind_find(text_of(species->mind));
        if (level->own_minds[slot] < 0)
            bug("the %s's own mind, `%s`, is not in minds.def", species->name, species->mind);
    }
    if (maze.wild_cause[0] && !course->first_wild)
        course->first_wild = &level->maze;

    course->mazes =
        memory_reserve(course->mazes, &course->capacity, course->count + 1, sizeof(CourseMaze *));
    course->mazes[course->count++] = level;
    course->latest_level = 0;
    return true;
}

Course course_endless(uint64_t seed, int first_level, int rules) {
    return (Course){.endless = true,
                    .seed = seed,
                    .levels_skipped = first_level - 1,
                    .grows_wild = rules == RULES_WILD};
}

int course_rules(const Course *course, int otherwise) {
    if (course->first_wild || course->grows_wild)
        return RULES_WILD;
    for (size_t i = 0; i < course->count; i++)
        if (course->mazes[i]->maze.rules != RULES_ANY)
            return course->mazes[i]->maze.rules;
    return otherwise;
}

static void add_generated(Course *course) {
    uint64_t level = (uint64_t)course->levels_skipped + course->count + 1;
    Buffer text = {0};
    uint64_t seed = hash_number(hash_number(HASH_START, course->seed), level);
    if (course->grows_wild)
        maze_generate_wild(&text, seed, GENERATE_DEFAULT_WIDTH, GENERATE_DEFAULT_HEIGHT,
                           (int)level);
    else
        maze_generate(&text, seed, GENERATE_DEFAULT_WIDTH, GENERATE_DEFAULT_HEIGHT);
    MazeFaults faults;
    if (!course_add(course, buffer_text(&text), &faults))
        bug("the generator made a maze that cannot be played: %s", faults.list[0].message);
    buffer_free(&text);
}

const CourseMaze *course_find(Course *course, int level) {
    assert(level > course->levels_skipped);
    size_t index = (size_t)(level - 1 - course->levels_skipped);
    while (course->endless && course->count <= index)
        add_generated(course);
    assert(course->count > 0);
    const CourseMaze *found = course->mazes[index % course->count];
    course->latest = &found->maze;
    course->latest_level = level;
    return found;
}

uint64_t course_identity(const Course *course) {
    uint64_t hash = HASH_START;
    for (size_t i = 0; i < course->count && !course->endless; i++)
        hash = hash_number(hash, course->mazes[i]->maze.content_hash);
    return hash;
}

void course_free(Course *course) {
    for (size_t i = 0; i < course->count; i++) {
        maze_free(&course->mazes[i]->maze);
        buffer_free(&course->mazes[i]->text);
        free(course->mazes[i]->pearl_bits);
        free(course->mazes[i]);
    }
    free(course->mazes);
    distance_map_free(&course->distances);
    search_free(&course->scratch);
    *course = (Course){0};
}
