/* The rows of a table, by the names that people type. */
#pragma once

#include "core/buffer.h"

/* The name of row 0, 1, 2... and NULL after the last. */
typedef const char *NameFinder(int row);

/* In a list, this word leaves a place as it is, and gives NAME_DEFAULT. */
#define DEFAULT_NAME "default"
enum { NAME_DEFAULT = -1 };

/* The row with this name, in any letter case, or -1. */
int names_find(NameFinder *name_of, Text name);

/* Appends them all, as `a, b or c`. */
void names_describe(Buffer *out, NameFinder *name_of);

typedef enum { LIST_READ, LIST_UNKNOWN_NAME, LIST_TOO_LONG } ListResult;

/* Reads `NAME,NAME,...`. Places left out are NAME_DEFAULT. On failure `*bad` is the word at fault.
 */
ListResult names_read_list(NameFinder *name_of, Text list, int *rows, int capacity, Text *bad);

/* Writes what names_read_list() reads: the first `least` places, and any later that matter. */
void names_write_list(Buffer *out, NameFinder *name_of, const int *rows, int least, int capacity);
