/* A playtest of the maze being edited, run a little at a time. A new Trial is all zero. */
#pragma once

#include "document.h"

#include "game/playtest.h"

typedef struct {
    Playtest *test; /* NULL if there is none */
    bool is_running;
    Course course;
} Trial;

/* The document must have no faults. */
void trial_start(Trial *trial, const Document *document, int rules);

/* Does a few milliseconds of work at most. */
void trial_advance(Trial *trial);

/* Whether the document still plays as the maze that is tested does. */
bool trial_is_current(const Trial *trial, const Document *document);

const Maze *trial_maze(const Trial *trial);
void trial_free(Trial *trial);
