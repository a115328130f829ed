/* A game with its past. The same one serves for recording, for rewinding and for watching:
 *
 *     play      timeline_start(), then timeline_step() each tick; save `replay`
 *     rewind    timeline_seek() to `game.tick - 1`; the next step forgets what came after
 *     watch     timeline_watch(), then timeline_advance() or timeline_seek()
 *
 * Any tick is reached by playing on from a snapshot before it. The snapshots take under 4 MB,
 * however long the game. The course must stay as it is, and where it is, until timeline_free(). */
#pragma once

#include "game/replay.h"

/* Read `game` and `replay` freely; change them only through the functions below. */
typedef struct {
    Game game;
    Replay replay;
    Course *course;

    Game *keyframes; /* one every `spacing` ticks, from tick 0 */
    size_t keyframe_count, keyframe_capacity;
    uint32_t spacing;
    Game *nearby; /* closer snapshots from the latest seeks, for going back tick by tick */
} Timeline;

/* Starts a new game. The timeline must be all zero, or have been freed. */
void timeline_start(Timeline *timeline, Course *course, const GameOptions *options,
                    const char *steered_by);

/* Likewise, at tick 0 of a replay. It takes the replay over, and leaves `*replay` all zero. */
void timeline_watch(Timeline *timeline, Course *course, Replay *replay);

/* Leaves it all zero. */
void timeline_free(Timeline *timeline);

/* Plays one tick with the seats' inputs, and records them in place of whatever came after. */
GameEvents timeline_step(Timeline *timeline, const Input *inputs);

/* Plays one tick as it was recorded. At the end it does nothing. */
GameEvents timeline_advance(Timeline *timeline);

/* Goes to any tick; one that is out of range gives the start or the end. */
void timeline_seek(Timeline *timeline, int64_t tick);

static inline bool timeline_at_end(const Timeline *timeline) {
    return timeline->game.tick == timeline->replay.ticks;
}
