/* Where commands get things. Each of these explains its own failure on standard error. */
#pragma once

#include "command.h"

/* Fills an empty course with one maze: the standard one if `path` is NULL. */
bool course_load(Course *course, const char *path);

/* Fills an empty course with the request's maze, pack or tour. An endless one is left to the
 * caller. */
bool course_load_requested(Course *course, const Request *request);

/* The request's options for a course, with the rules that it gives, or else those of the mazes.
 * Returns false, and appends the cause to `why`, if it gives rules that the course cannot take. */
bool request_settle(const Request *request, const Course *course, GameOptions *options,
                    Buffer *why);

/* Returns whether all was well. */
typedef bool MazeVisitor(const Request *request, const char *path);

/* Visits each of the request's files, each maze of its folders, or else the standard maze. It goes
 * on after a failure, and returns whether there was none. */
bool mazes_visit(const Request *request, MazeVisitor *visit);
