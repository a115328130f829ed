/* What can be played: one choice of course, and the shelf of all that the menus offer. */
#pragma once

#include "app/app.h"

typedef struct {
    const char *path; /* NULL for the standard maze */
    bool tour, endless;
} CourseChoice;

typedef struct {
    Course course;
    char *path;     /* of a single maze, to be watched; or NULL */
    uint64_t stamp; /* of that file, when it was last read */
} CourseSource;

/* On failure there is nothing to free, and the reason is appended to `error`. */
bool course_source_load(CourseSource *source, CourseChoice choice, const char *data_folder,
                        Buffer *error);
void course_source_free(CourseSource *source);

/* The first line of an error about a file, as the window shows it: without the file's folders. */
typedef struct {
    char text[400];
} Problem;

Problem problem_from(const Buffer *error, const char *path);

typedef struct {
    CourseChoice choice;
    const char *origin; /* a word or two on where it comes from, or empty */

    /* Known once it has been described. */
    bool is_described;
    char name[MAZE_NAME_CAPACITY];
    uint64_t identity;
    Problem problem; /* empty if it can be played */
} ShelfItem;

/* Loads the item for long enough to fill in the rest, unless that has been done. */
void shelf_item_describe(ShelfItem *item, const App *app);

typedef struct {
    ShelfItem *items;
    size_t capacity;
    int count;
    int current; /* the item that it was made round */
} Shelf;

/* The standard maze, the other shipped ones, the tour, endless, the player's own, and `current` if
 * it is none of those. It reads no maze. */
Shelf shelf_make(const App *app, CourseChoice current);
void shelf_free(Shelf *shelf);
