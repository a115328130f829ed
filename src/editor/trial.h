/* A playtest of a maze, run a little at a time. A new Trial is all zero. */
#pragma once

#include "game/playtest.h"
#include "platform/platform.h"

typedef struct {
    Playtest *test; /* NULL if there is none */
    bool is_running;
    bool has_had_frame; /* set it when drawing: it works once a frame, however many ticks are due */
    Course course;
} Trial;

/* It is played under the maze's own rules, or else these. With a faulty maze there is no test. */
void trial_start(Trial *trial, Text maze, int rules);

/* Call it each tick. It does part of a frame's worth of work. */
void trial_advance(Trial *trial, const Platform *platform);

/* Whether a maze still plays as the one that is tested does, towards the same par and feat. */
bool trial_is_current(const Trial *trial, const Maze *maze);

const Maze *trial_maze(const Trial *trial);
void trial_free(Trial *trial);

/* What a trial has found so far. All zero is nothing yet. */
typedef struct {
    double progress; /* 1 once it has finished */
    bool has_difficulty, has_par, has_feat;
    double difficulty;
    PlaytestTally casual, bot;
    int idle_spots;
} Rating;

Rating trial_rating(const Trial *trial);
