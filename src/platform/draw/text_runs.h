/* A line split into runs, each of which has one face, one script and one direction. */
#pragma once

#include "core/text.h"
#include "typefaces.h"

typedef struct {
    Text text; /* part of the line */
    int face;
    const char *script; /* as in scripts.h */
    int level;          /* of nested directions; odd levels read leftwards */
} TextRun;

typedef struct {
    TextRun *all; /* from left to right; release it with free() */
    int count;
} TextRuns;

/* The line must be valid UTF-8. It reads leftwards as a whole only if all its letters do. */
TextRuns text_runs_split(Typefaces *faces, Text line);
