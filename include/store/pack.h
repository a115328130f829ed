/* A pack is a folder of mazes: its `.txt` files, in natural order, so that 2 is before 10. Each
 * folder in it that holds mazes is a shore. Mazes at the top come first, as a shore with the pack's
 * own name. Opening a pack only lists it; a maze is read when it is asked for.
 *
 * Passed over: hidden files, backups, a README or licence that is no maze, the folders that systems
 * leave behind, and a link that leads round in a circle. A folder that only wraps a pack, as an
 * unpacked archive does, stands for that pack. Errors are as in store/course_files.h. */
#pragma once

#include "game/course.h"

/* A folder with more than this in it is refused. */
enum { PACK_MAX_MAZES = 1000, PACK_MAX_FOLDERS = 256 };

typedef struct {
    char text[MAZE_NAME_CAPACITY]; /* printable, and never empty */
} PackName;

typedef struct {
    char *path;
    const char
        *file; /* the end of `path`, such as `2-kelp/1-fronds.txt`: the same wherever it is */
    int shore;
} PackMaze;

typedef struct {
    char *path;
    PackName name;
    int first, count; /* of the pack's mazes; there is at least one */
} PackShore;

typedef struct {
    char *path; /* inside any wrapping */
    PackName name;
    PackMaze *mazes; /* in the order of play; there is at least one */
    PackShore *shores;
    int maze_count, shore_count;
} Pack;

/* Whether the path is a folder, and so to be opened as a pack. NULL is not. */
bool pack_is_folder(const char *path);

/* On failure the pack is all zero, and the reason is appended to `error`. */
bool pack_open(Pack *pack, const char *path, Buffer *error);
void pack_free(Pack *pack);

/* The name of a file or folder as a title: `2-bay-of-storms.txt` is "Bay of Storms". */
PackName pack_title(const char *file_name);

/* All its mazes, one to a level, if they fit in a replay. On failure the course is all zero. */
bool pack_load_course(const Pack *pack, Course *course, Buffer *error);
