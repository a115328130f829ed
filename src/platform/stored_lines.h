/* Lays new `key: value` lines into a file that its user may have edited. */
#pragma once

#include "core/buffer.h"

/* Appends the lines of `fresh` in the layout of `old`. Comments and empty lines stay. A line that
 * says the same stays as it was typed, a changed one keeps its place, and a new one goes last.
 * Lines that share a key come in the order of `fresh`. */
void stored_lines_merge(Text old, Text fresh, Buffer *merged);

/* Appends the comments of `old` that `fresh` lacks, and then `fresh`. */
void stored_lines_under_comments(Text old, Text fresh, Buffer *merged);

/* The end of a trimmed value, from the blanks before a `#`; or nothing. */
Text stored_line_comment(Text value);

/* Whether a line is a comment, or empty. */
bool stored_line_is_remark(Text line);
