/* The user's list of what is rock, read both ways: which one counts depends on the source. */
#pragma once

#include "core/text.h"

/* What the source has for a cell: a number, or a character's code. */
typedef int64_t Mark;

enum { MOST_ROCKS = 256 };

typedef struct {
    struct {
        Mark least, most;
    } ranges[MOST_ROCKS];
    int count;
} MarkSet;

typedef struct {
    MarkSet numbers, characters;
    bool is_numeric; /* every item is a number or a range */
} Rock;

/* Returns false if the list is empty or too long. */
bool rock_read(Rock *rock, Text list);

bool mark_set_has(const MarkSet *set, Mark mark);
