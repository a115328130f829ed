/* Recording inputs, and playing them again. */
#include "replay_text.h"

#include "core/memory.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

Replay replay_begin(const GameOptions *options, const char *steered_by) {
    Replay replay = {.options = *options};
    assert(is_steerer_name(text_of(steered_by)));
    text_copy(replay.steered_by, sizeof replay.steered_by, text_of(steered_by));
    return replay;
}

void replay_free(Replay *replay) {
    free(replay->changes);
    *replay = (Replay){0};
}

void replay_record(Replay *replay, const Input *inputs, uint32_t ticks) {
    assert(ticks > 0);
    InputChange change = {.tick = replay->ticks};
    for (int seat = 0; seat < replay->options.seats; seat++)
        change.seats[seat] = (uint8_t)(inputs[seat].steer | (inputs[seat].blow ? PACKED_BLOW : 0) |
                                       (inputs[seat].dig ? PACKED_DIG : 0));
    if (!replay->count ||
        memcmp(replay->changes[replay->count - 1].seats, change.seats, sizeof change.seats) != 0) {
        replay->changes =
            memory_reserve(replay->changes, &replay->capacity, replay->count + 1, sizeof change);
        replay->changes[replay->count++] = change;
    }
    replay->ticks += ticks;
}

void replay_truncate(Replay *replay, uint32_t tick) {
    assert(tick <= replay->ticks);
    while (replay->count && replay->changes[replay->count - 1].tick >= tick)
        replay->count--;
    replay->ticks = tick;
}

static void unpack(InputChange change, Input inputs[MAX_SEATS]) {
    for (int seat = 0; seat < MAX_SEATS; seat++)
        inputs[seat] = (Input){(Direction)(change.seats[seat] & PACKED_STEER),
                               change.seats[seat] & PACKED_BLOW, change.seats[seat] & PACKED_DIG};
}

void replay_inputs(const Replay *replay, uint32_t tick, Input inputs[MAX_SEATS]) {
    assert(tick < replay->ticks);
    size_t held = 0, later = replay->count;
    while (later - held > 1) {
        size_t middle = held + (later - held) / 2;
        if (replay->changes[middle].tick <= tick)
            held = middle;
        else
            later = middle;
    }
    unpack(replay->changes[held], inputs);
}

bool maze_tally_add(MazeTally *tally, const CourseMaze *level) {
    tally->mazes++;
    tally->bytes += level->text.size;
    tally->cells += (size_t)(level->maze.width * level->maze.height);
    return tally->mazes <= REPLAY_MAX_MAZES && tally->bytes <= REPLAY_MAX_MAZE_BYTES &&
           tally->cells <= REPLAY_MAX_CELLS;
}

size_t replay_mazes_that_fit(const Course *course) {
    MazeTally tally = {0};
    size_t count = 0;
    while (count < course->count && maze_tally_add(&tally, course->mazes[count]))
        count++;
    return count;
}

/* Whether the next step would begin a level that is past `last_level`. */
static bool would_pass_level(const Game *game, Course *course, int last_level) {
    if (game_phase(game) != PHASE_CLEARED || game_board(game)->level < last_level ||
        last_level >= MAX_LEVEL)
        return false;
    Game next = *game;
    game_step(&next, course, NO_INPUTS);
    return game_board(&next)->level > last_level;
}

ReplayStop replay_play(const Replay *replay, Course *course, size_t maze_count, Game *game) {
    int last_level = course->endless ? course->levels_skipped + (int)maze_count : MAX_LEVEL;
    /* From an empty cache, the same searches are counted for the writer and for the reader. */
    distance_map_free(&course->distances);
    game_start(game, course, &replay->options);
    Input inputs[MAX_SEATS] = {0};
    size_t next_change = 0;
    int searched = 0;
    while (game->tick < replay->ticks) {
        if (game_phase(game) == PHASE_OVER)
            return STOP_GAME_OVER;
        if (game->tick == replay_most_ticks(&game->options) || searched > REPLAY_MAX_SEARCH)
            return STOP_TOO_LONG;
        if (would_pass_level(game, course, last_level))
            return STOP_NO_MAZE;
        if (next_change < replay->count && replay->changes[next_change].tick == game->tick)
            unpack(replay->changes[next_change++], inputs);
        uint32_t searches = course->distances.search.number;
        game_step(game, course, inputs);
        if (course->distances.search.number != searches)
            searched += game_maze(game, course)->node_count;
    }
    return STOP_AT_END;
}
