/* Mazes and replays from files. A function here that fails appends the reason to `error`: whole
 * lines that start with the file's name, and are safe for a terminal. */
#pragma once

#include "game/replay.h"
#include "platform/files.h"

/* As data_folder_find(), and explains a failure on standard error. */
char *data_folder_require(void);

/* The path of levels/Paths.txt. Release it with free(). */
char *standard_maze_path(const char *data_folder);

/* Appends the file to `text`. Returns NULL, or why it cannot: a constant string. */
const char *maze_file_read(const char *path, Buffer *text);

/* Adds the maze in a file to the course. On failure the course stays as it was. */
bool course_add_file(Course *course, const char *path, Buffer *error);

/* The same, but it is a failure if the mazes no longer fit in a replay. Free the course then. */
bool course_add_to_tour(Course *course, const char *path, Buffer *error);

/* The files of levels/ that start with a digit and end in .txt, in order. On failure the course is
 * all zero. */
bool course_load_tour(Course *course, const char *data_folder, Buffer *error);

/* replay_read(), from a file. */
bool replay_load_file(Replay *replay, Course *course, Game *end, const char *path, Buffer *error);

/* replay_write(), to a file. Saving only the start of a game is a success, with a note in `error`.
 */
bool replay_save_file(const Replay *replay, Course *course, const char *path, SaveMode mode,
                      Buffer *error);

/* Appends the line `PATH: error: REASON`. */
void file_error_format(Buffer *error, const char *path, const char *reason);
