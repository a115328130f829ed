#include "game/timeline.h"

#include "core/memory.h"

#include <stdlib.h>

enum {
    FIRST_SPACING = 1024,
    MAX_KEYFRAMES = 128,
    NEARBY_SPACING = 64,
    NEARBY_COUNT = 32,
};

/* Keeps every other keyframe. */
static void thin_keyframes(Timeline *timeline) {
    timeline->keyframe_count /= 2;
    timeline->spacing *= 2;
    for (size_t i = 1; i < timeline->keyframe_count; i++)
        timeline->keyframes[i] = timeline->keyframes[2 * i];
}

static void keep_keyframe_if_due(Timeline *timeline) {
    if (timeline->game.tick != timeline->keyframe_count * timeline->spacing)
        return;
    if (timeline->keyframe_count == MAX_KEYFRAMES)
        thin_keyframes(timeline);
    timeline->keyframes = memory_reserve(timeline->keyframes, &timeline->keyframe_capacity,
                                         timeline->keyframe_count + 1, sizeof(Game));
    timeline->keyframes[timeline->keyframe_count++] = timeline->game;
}

static GameEvents play(Timeline *timeline, const Input *inputs) {
    GameEvents events = game_step(&timeline->game, timeline->course, inputs);
    keep_keyframe_if_due(timeline);
    return events;
}

void timeline_start(Timeline *timeline, Course *course, const GameOptions *options,
                    const char *steered_by) {
    Replay empty = replay_begin(options, steered_by);
    timeline_watch(timeline, course, &empty);
}

void timeline_watch(Timeline *timeline, Course *course, Replay *replay) {
    *timeline = (Timeline){.replay = *replay, .course = course, .spacing = FIRST_SPACING};
    *replay = (Replay){0};
    game_start(&timeline->game, course, &timeline->replay.options);
    timeline->replay.options = timeline->game.options;
    keep_keyframe_if_due(timeline);
    while (!timeline_at_end(timeline))
        timeline_advance(timeline);
    timeline->game = timeline->keyframes[0];
}

void timeline_free(Timeline *timeline) {
    replay_free(&timeline->replay);
    free(timeline->keyframes);
    free(timeline->nearby);
    *timeline = (Timeline){0};
}

static void forget_future(Timeline *timeline) {
    uint32_t now = timeline->game.tick;
    replay_truncate(&timeline->replay, now);
    timeline->keyframe_count = now / timeline->spacing + 1;
    for (int i = 0; timeline->nearby && i < NEARBY_COUNT; i++)
        if (timeline->nearby[i].tick > now)
            timeline->nearby[i].tick = 0;
}

GameEvents timeline_step(Timeline *timeline, const Input *inputs) {
    if (!timeline_at_end(timeline))
        forget_future(timeline);
    replay_record(&timeline->replay, inputs, 1);
    return play(timeline, inputs);
}

GameEvents timeline_advance(Timeline *timeline) {
    if (timeline_at_end(timeline))
        return 0;
    Input inputs[MAX_SEATS];
    replay_inputs(&timeline->replay, timeline->game.tick, inputs);
    return play(timeline, inputs);
}

/* The latest snapshot that is not after `tick`. An unused nearby one is at tick 0, so never wins.
 */
static const Game *snapshot_before(const Timeline *timeline, uint32_t tick) {
    const Game *best = &timeline->keyframes[tick / timeline->spacing];
    for (const Game *game = timeline->nearby; game < timeline->nearby + NEARBY_COUNT; game++)
        if (game->tick <= tick && game->tick > best->tick)
            best = game;
    return best;
}

void timeline_seek(Timeline *timeline, int64_t tick) {
    uint32_t end = timeline->replay.ticks;
    uint32_t goal = tick < 0 ? 0 : tick > end ? end : (uint32_t)tick;
    if (!timeline->nearby)
        timeline->nearby = memory_allocate(NEARBY_COUNT, sizeof(Game));
    Game *game = &timeline->game;
    const Game *snapshot = snapshot_before(timeline, goal);
    if (game->tick > goal || game->tick < snapshot->tick)
        *game = *snapshot;
    while (game->tick < goal) {
        timeline_advance(timeline);
        if (game->tick % NEARBY_SPACING == 0)
            timeline->nearby[game->tick / NEARBY_SPACING % NEARBY_COUNT] = *game;
    }
}
