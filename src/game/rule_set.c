#include "game/game.h"

#define SECONDS(count) ((count)*TICKS_PER_SECOND)

static bool roams_first(const Game *game) {
    (void)game;
    return false;
}

static int own_timer(const Game *game, bool hunting) {
    return hunting ? game_rules(game)->timing.hunt : game_rules(game)->timing.roam;
}

static bool tide_hunts(const Game *game) {
    return game_tide(game)->hunts;
}

static int until_tide_says_otherwise(const Game *game, bool hunting) {
    const RuleSet *rules = game_rules(game);
    int ticks = game->tide_ticks;
    for (int tide = (game->tide + 1) % rules->tide_count; rules->tides[tide].hunts == hunting;
         tide = (tide + 1) % rules->tide_count)
        ticks += rules->tides[tide].ticks;
    return ticks;
}

static const Tide STILL_WATER[] = {{.name = "still"}};

static const Tide TIDES[] = {
    {.name = "low", .ticks = SECONDS(7), .depth = -10},
    {.name = "flood", .ticks = SECONDS(9), .hunts = true, .current = 24},
    {.name = "high", .ticks = SECONDS(6), .hunts = true, .depth = 10},
    {.name = "ebb", .ticks = SECONDS(9), .hunts = true, .current = -24},
};

static const Tide WILD_TIDES[TIDE_COUNT] = {
    {.name = "low", .ticks = SECONDS(7), .depth = -8, .moment = AT_LOW},
    {.name = "flood", .ticks = SECONDS(6), .hunts = true, .current = 22, .moment = AT_FLOOD},
    {.name = "high", .ticks = SECONDS(8), .hunts = true, .depth = 6, .moment = AT_HIGH},
    {.name = "ebb", .ticks = SECONDS(6), .hunts = true, .current = -22, .moment = AT_EBB},
};

// clang-format off
#define REACHES \
    .reach = {.body = FIXED(5), .giant = FIXED(11), .claws = FIXED(4), .pearl = FIXED(2), \
              .large_item = FIXED(4), .widest = FIXED(24), .lookout = 12, .interceptor = 16}

#define WAITS \
    .ready = SECONDS(3) / 2, .caught = SECONDS(3) / 2, .cleared = SECONDS(2), \
    .tap = SECONDS(1) / 4, .late_turn = FIXED(4), .rest = SECONDS(3)

/* What `calm` and `tides` share. */
#define FIRST_FIGURES \
    REACHES, \
    .paces = {.crab_sideways = {112, 2, 128}, .crab_upright = {92, 2, 108}, \
              .roaming = {72, 3, 132}, .hunting = {82, 3, 142}, .dazed = {48, 2, 64}, \
              .swept = 160, .current_percent = 50}, \
    .conch = {.carried = 2, .range = 112, .blow_ticks = SECONDS(1) / 2, \
              .daze_ticks = {SECONDS(6), -SECONDS(1) / 3, SECONDS(3)}}, \
    .scoring = {.pearl = 5, .conch = 25, .treasure = 250, .bump = 150, .longest_chain = 4, \
                .life_every = 8000, .treasures = 2, .treasure_ticks = SECONDS(12)}, \
    .streak = {.ticks = SECONDS(1), .step = 15, .most = 5}

const RuleSet RULE_SETS[RULES_COUNT] = {
    [RULES_CALM] = {
        .summary = "Still water. Each hunter keeps its own time.",
        FIRST_FIGURES,
        .timing = {WAITS, .roam = SECONDS(6), .hunt = SECONDS(16),
                   .wake = {SECONDS(1), SECONDS(3), SECONDS(5), SECONDS(7),
                            SECONDS(9), SECONDS(11), SECONDS(13), SECONDS(15)}},
        .tides = STILL_WATER, .tide_count = COUNT_OF(STILL_WATER),
        .hunts_now = roams_first, .spell_ticks = own_timer,
    },
    [RULES_TIDES] = {
        .summary = "Currents push you, and all hunt with the tide.",
        FIRST_FIGURES,
        .timing = {WAITS, .wake = {SECONDS(1), SECONDS(1), SECONDS(7), SECONDS(16),
                                   SECONDS(7), SECONDS(16), SECONDS(22), SECONDS(22)}},
        .tides = TIDES, .tide_count = COUNT_OF(TIDES),
        .hunts_now = tide_hunts, .spell_ticks = until_tide_says_otherwise,
    },
    [RULES_WILD] = {
        .summary = "The tide reshapes the pool, and you can dig in.",
        REACHES,
        .paces = {.crab_sideways = {116, 1, 132}, .crab_upright = {98, 1, 114},
                  .roaming = {62, 2, 122}, .hunting = {72, 2, 132}, .dazed = {44, 1, 60},
                  .swept = 160, .crowd = {0, 4, 20, 32}},
        .timing = {WAITS, .wake = {SECONDS(1), SECONDS(3), SECONDS(7), SECONDS(13),
                                   SECONDS(2), SECONDS(1), SECONDS(4), SECONDS(10)},
                   .crowd_wake_percent = 50},
        .conch = {.carried = 2, .range = 112, .blow_ticks = SECONDS(1) / 2,
                  .daze_ticks = {SECONDS(7), -SECONDS(1) / 6, SECONDS(4)},
                  .reel_ticks = SECONDS(2)},
        .scoring = {.pearl = 5, .conch = 25, .treasure = 250, .bump = 100, .stranded_bump = 250,
                    .great_pearl = 250, .hatchling = 100, .giant = 200, .catch_by_seat = 750,
                    .longest_chain = 4, .life_every = 30000, .treasures = 2,
                    .treasure_ticks = SECONDS(12)},
        .streak = {.ticks = SECONDS(1), .step = 15, .most = 5, .fall_ticks = SECONDS(1),
                   .prize = 10},
        .forces = {.drag = 8, .rill = 70, .recoil = 50, .conch_mass = 15, .least_pace = PER_SECOND(12)},
        .wild = {.warning_ticks = SECONDS(2), .open_ticks = 150, .shut_ticks = 90,
                 .dig_ticks = SECONDS(2), .least_dig_ticks = 15, .dig_wait = SECONDS(5),
                 .scent_ticks = SECONDS(1), .wave_percent = 10, .wave_most = 64,
                 .soar_pace = 150, .soar_ticks = SECONDS(3), .dive_range = 64, .dive_ticks = 54,
                 .flight_wait = SECONDS(3) / 2, .surge_lead = 160,
                 .line_gap = 3, .hatchling_pace = FIXED(4), .hatchling_lost = FIXED(96),
                 .down_ticks = SECONDS(3), .least_down_ticks = SECONDS(2), .most_twins = 3,
                 .safe_ticks = SECONDS(2), .ability_wait = SECONDS(7),
                 .lunge_haste = 70, .lunge_ticks = 45, .puff_radius = 17,
                 .puff_ticks = SECONDS(3) / 2, .leap_cells = 6, .leap_ticks = 36,
                 .ink_range = 72, .ink_ticks = SECONDS(2), .ink_haste = -40},
        .tides = WILD_TIDES, .tide_count = COUNT_OF(WILD_TIDES),
        .hunts_now = tide_hunts, .spell_ticks = until_tide_says_otherwise,
    },
};
// clang-format on

int ramp_at(Ramp ramp, int level) {
    int value = ramp.first + ramp.step * (level - 1);
    return ramp.step < 0 ? int_max(value, ramp.limit) : int_min(value, ramp.limit);
}
