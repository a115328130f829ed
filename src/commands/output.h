/* Where commands put things: messages, files and progress. */
#pragma once

#include "command.h"
#include "store/course_files.h"

/* Each prints the buffer, which may be empty, and frees it. */
void messages_print(Buffer *messages);
void results_print(Buffer *results);

/* Prints `PATH: error: REASON` as a message, and frees the reason. */
void refusal_print(const char *path, Buffer *reason);

/* Finds out, before any work is done, whether a file can be saved; says why if not. `path` may be
 * NULL, for standard output. */
bool output_check(const Request *request, const char *path);

SaveMode output_mode(const Request *request);

/* Gives the exit status for the errno value of a save, and explains a failure. */
int output_status(const char *path, int code);

/* To the file of -o, or else to standard output. Frees the text, and returns an exit status. */
int output_text(const Request *request, Buffer *text);

/* A line on standard error, shown only on a terminal and only once the work has taken a while. */
typedef struct {
    const char *label;
    bool enabled, shown;
    double due;
} Progress;

Progress progress_begin(const char *label);

/* `share` is from 0 to 1. Call it as often as is handy. */
void progress_show(Progress *progress, double share);

/* Wipes the line, before anything else is printed. */
void progress_clear(Progress *progress);
