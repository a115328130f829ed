/* The shelf of all the courses that the menus offer. */
#pragma once

#include "store/course_source.h"

typedef struct {
    CourseChoice choice;
    const char *origin; /* a word or two on where it comes from, or empty */
    bool is_pack;       /* its choice has a folder's path */

    /* Known once it has been described. */
    bool is_described;
    char name[MAZE_NAME_CAPACITY];
    uint64_t identity;
    Problem problem; /* empty if it can be played */
} ShelfItem;

/* Loads the item for long enough to fill in the rest, unless that has been done. */
void shelf_item_describe(ShelfItem *item, const char *data_folder);

typedef struct {
    ShelfItem *items;
    size_t capacity;
    int count;
    int current; /* the item that it was made round */
} Shelf;

/* The standard maze, the other shipped ones, the tour, endless, the player's own, and `current` if
 * it is none of those. It reads no maze. */
Shelf shelf_make(const char *data_folder, const char *user_folder, CourseChoice current);

/* Adds, at the end, the game's own journey and each folder in the user's mazes folder. */
void shelf_add_packs(Shelf *shelf, const char *data_folder, const char *user_folder);
void shelf_free(Shelf *shelf);
