/* One game of a playtest. It depends on no other, so games can be played in any order. */
#pragma once

#include "game/goal.h"
#include "game/pilot.h"

typedef struct {
    GameOptions options;
    PilotKind pilot;
    NodeId stand; /* where the crab is put, to see whether it is ever caught; or NO_NODE */
    int most_effort;
} BoutPlan;

typedef enum { BOUT_UNDER_WAY, BOUT_CLEARED, BOUT_LOST, BOUT_OUT_OF_TIME, BOUT_TOO_COSTLY } BoutEnd;

typedef struct {
    BoutEnd end;
    Shells shells;
    int lives_lost;
    uint32_t play_ticks;
    double done; /* of the maze's goals, from 0 to 1 */
    int64_t effort;
    int *catches; /* the index of each one's cell; release it with free() */
    size_t catch_count, catch_capacity;
} BoutOutcome;

typedef struct {
    BoutPlan plan;
    uint32_t most_ticks;
    Game game;
    Pilot pilots[MAX_SEATS];
    BoutOutcome outcome;
} Bout;

/* The course has one maze, and nobody else may use it meanwhile. */
void bout_start(Bout *bout, Course *course, const BoutPlan *plan);

/* Plays about this many steps, or to the end. Returns those that it took. */
int64_t bout_play(Bout *bout, Course *course, int64_t steps);

/* Hands its outcome over, finished or not, and frees the rest. The bout may be all zero. */
BoutOutcome bout_close(Bout *bout);
