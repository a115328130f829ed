#include "kinds.h"

#include "core/hash.h"

#include <assert.h>

enum { RANDOM_HOLD_TICKS = 8 };

static Input idle_decide(Pilot *pilot, const Game *game, Course *course) {
    (void)game;
    (void)course;
    pilot->held_ticks = UINT32_MAX;
    return pilot->held = NO_INPUT;
}

static Input random_decide(Pilot *pilot, const Game *game, Course *course) {
    (void)game;
    (void)course;
    pilot->held_ticks = RANDOM_HOLD_TICKS - 1;
    return pilot->held = steering((Direction)(random_next(&pilot->random) % DIR_COUNT));
}

static const struct {
    const char *name;
    Input (*decide)(Pilot *pilot, const Game *game, Course *course);
    void *(*make_memory)(void);
    void (*free_memory)(void *memory);
} KINDS[] = {
    [PILOT_IDLE] = {"idle", idle_decide, NULL, NULL},
    [PILOT_RANDOM] = {"random", random_decide, NULL, NULL},
    [PILOT_CASUAL] = {"casual", casual_decide, casual_make, casual_free},
    [PILOT_BOT] = {"bot", bot_decide, bot_make, bot_free},
    [PILOT_SCRIPT] = {NULL, script_decide, NULL, script_free},
};

const char *pilot_name(int kind) {
    return kind >= 0 && kind < COUNT_OF(KINDS) ? KINDS[kind].name : NULL;
}

int pilot_find(Text name) {
    return names_find(pilot_name, name);
}

Pilot pilot_make_for_seat(PilotKind kind, uint64_t seed, int seat) {
    assert(pilot_name((int)kind));
    /* Hashed, so that a pilot with the game's seed does not get the game's random numbers. */
    return (Pilot){.kind = kind,
                   .seat = seat,
                   .random = {hash_number(HASH_START + (uint64_t)seat, seed)},
                   .memory = KINDS[kind].make_memory ? KINDS[kind].make_memory() : NULL};
}

Input pilot_decide(Pilot *pilot, const Game *game, Course *course) {
    return KINDS[pilot->kind].decide(pilot, game, course);
}

void pilot_free(Pilot *pilot) {
    if (pilot->memory)
        KINDS[pilot->kind].free_memory(pilot->memory);
    *pilot = (Pilot){0};
}
