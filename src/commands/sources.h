/* Where commands get things. Each of these explains its own failure on standard error. */
#pragma once

#include "command.h"

/* Fills an empty course with one maze: the standard one if `path` is NULL. */
bool course_load(Course *course, const char *path);

/* Fills an empty course with the request's maze or tour. An endless one is left to the caller. */
bool course_load_requested(Course *course, const Request *request);
