#include "game/game.h"

#define SECONDS(count) ((count)*TICKS_PER_SECOND)

static const Paces PACES = {
    .crab_sideways = {112, 2, 128},
    .crab_upright = {92, 2, 108},
    .roaming = {72, 3, 132},
    .hunting = {82, 3, 142},
    .dazed = {48, 2, 64},
    .swept = 160,
    .daze_ticks = {SECONDS(6), -SECONDS(1) / 3, SECONDS(3)},
};

static const Tide STILL_WATER[] = {{.name = "still"}};

static const Tide TIDES[] = {
    {.name = "low", .ticks = SECONDS(7), .depth = -10},
    {.name = "flood", .ticks = SECONDS(9), .hunts = true, .current = 24},
    {.name = "high", .ticks = SECONDS(6), .hunts = true, .depth = 10},
    {.name = "ebb", .ticks = SECONDS(9), .hunts = true, .current = -24},
};

static bool roams_first(const Game *game) {
    (void)game;
    return false;
}

static int own_timer(const Game *game, bool hunting) {
    (void)game;
    return hunting ? SECONDS(16) : SECONDS(6);
}

static bool tide_hunts(const Game *game) {
    return game_tide(game)->hunts;
}

static int until_tide_says_otherwise(const Game *game, bool hunting) {
    int ticks = game->tide_ticks;
    for (int tide = (game->tide + 1) % COUNT_OF(TIDES); TIDES[tide].hunts == hunting;
         tide = (tide + 1) % COUNT_OF(TIDES))
        ticks += TIDES[tide].ticks;
    return ticks;
}

const RuleSet RULE_SETS[RULES_COUNT] = {
    [RULES_CALM] = {.name = "calm",
                    .summary = "Still water. Each hunter keeps its own time.",
                    .paces = &PACES,
                    .tides = STILL_WATER,
                    .tide_count = COUNT_OF(STILL_WATER),
                    .wake_ticks = {SECONDS(1), SECONDS(3), SECONDS(5), SECONDS(7)},
                    .hunts_now = roams_first,
                    .spell_ticks = own_timer},
    [RULES_TIDES] = {.name = "tides",
                     .summary = "Currents push you, and all hunt with the tide.",
                     .paces = &PACES,
                     .tides = TIDES,
                     .tide_count = COUNT_OF(TIDES),
                     .wake_ticks = {SECONDS(1), SECONDS(1), SECONDS(7), SECONDS(16)},
                     .hunts_now = tide_hunts,
                     .spell_ticks = until_tide_says_otherwise},
};

int rule_set_find(Text name) {
    for (int id = 0; id < RULES_COUNT; id++)
        if (text_is(name, RULE_SETS[id].name))
            return id;
    return -1;
}

int ramp_at(Ramp ramp, int level) {
    int value = ramp.first + ramp.step * (level - 1);
    return ramp.step < 0 ? int_max(value, ramp.limit) : int_min(value, ramp.limit);
}
