/* The hunters' machine, built from the table of states. */
#include "helm.h"
#include "hunter_states.h"

#include "core/bug.h"

const uint8_t HUNTER_TRAITS[HUNTER_STATE_COUNT] = {
#define HUNTER_STATE(id, name, traits, ...) traits,
#include "game/hunter_states.def"
#undef HUNTER_STATE
};

static const FSMState *const STATES[HUNTER_STATE_COUNT] = {
#define HUNTER_STATE(id, name, traits, start, update, ...)                                         \
    &(const FSMState){name, start, update, NULL},
#include "game/hunter_states.def"
#undef HUNTER_STATE
};

static const struct {
    StatePace *pace;
    Chooser *choose;
    StateGuard *begins;
} HABITS[HUNTER_STATE_COUNT] = {
#define HUNTER_STATE(id, name, traits, start, update, ...) {__VA_ARGS__},
#include "game/hunter_states.def"
#undef HUNTER_STATE
};

static bool hunts_now(const void *context) {
    const Tick *tick = context;
    return tick->rules->hunts_now(tick->game);
}

static const FSMTransition TRANSITIONS[] = {
    {HUNTER_ROAMING, NULL, HUNTER_HUNTING}, {HUNTER_HUNTING, NULL, HUNTER_ROAMING},
    {HUNTER_SWEPT, NULL, HUNTER_RESTING},   {HUNTER_SOARING, NULL, HUNTER_DIVING},
    {FSM_ANY, hunts_now, HUNTER_HUNTING},   {FSM_ANY, NULL, HUNTER_ROAMING},
};

static const FSMachine MACHINE = {STATES, COUNT_OF(STATES), TRANSITIONS, COUNT_OF(TRANSITIONS)};

const char *hunter_state_name(HunterState state) {
    return STATES[state]->name;
}

Chooser *hunter_chooser(HunterState state) {
    return HABITS[state].choose;
}

bool not_by_itself(const Tick *tick) {
    (void)tick;
    return false;
}

void hunter_put_in_state(Tick *tick, Hunter *hunter, HunterState state) {
    tick->hunter = hunter;
    fsm_request(&hunter->actor.fsm, &MACHINE, (int)state, tick);
}

void hunter_consider(Tick *tick) {
    Hunter *hunter = tick->hunter;
    if (!hunter_is(hunter, HEARS))
        return;
        /* Spelt out, so that the compiler drops the guards that never hold. */
#define HUNTER_STATE(id, name, traits, start, update, pace, choose, begins)                        \
    if (hunter_state(hunter) != HUNTER_##id && begins(tick)) {                                     \
        hunter_put_in_state(tick, hunter, HUNTER_##id);                                            \
        return;                                                                                    \
    }
#include "game/hunter_states.def"
#undef HUNTER_STATE
}

void hunters_feel_tide(Tick *tick) {
    for (int slot = 0; slot < tick->game->hunter_count; slot++) {
        tick->hunter = &tick->game->hunters[slot];
        hunter_consider(tick);
    }
}

static int crowd_of(const Game *game) {
    return game->options.mode == MODE_TOGETHER ? game->crab_count : 1;
}

void hunters_set_speeds(Tick *tick) {
    Game *game = tick->game;
    const Paces *paces = &tick->rules->paces;
    const Tide *tide = game_tide(game);
    /* Friends make short work of pearls, but not of goals that wait on the tide. */
    int crowd = goal_is_only_pearls(tick) ? paces->crowd[crowd_of(game) - 1] : 0;
    for (HunterState state = 0; state < HUNTER_STATE_COUNT; state++) {
        int pace = HABITS[state].pace(paces, &tick->rules->wild, tick_pace(tick));
        if (pace <= 0 && STATES[state]->update == hunter_swim)
            bug("the state `%s` swims, and has no pace", STATES[state]->name);
        if (pace <= 0)
            continue;
        bool floats = HUNTER_TRAITS[state] & FLOATS;
        pace += floats ? 0 : tide->depth + (HUNTER_TRAITS[state] & CATCHES ? crowd : 0);
        int push = floats || game->has_forces ? 0 : tide->current * paces->current_percent / 100;
        Fixed *speeds = game->hunter_speeds[state];
        speeds[DIR_UP] = speeds[DIR_DOWN] = speeds[DIR_NONE] = speed_per_tick(pace);
        speeds[DIR_LEFT] = speed_per_tick(pace - push);
        speeds[DIR_RIGHT] = speed_per_tick(pace + push);
    }
}

static int mind_for(const Tick *tick, const CourseMaze *level, const Hunter *hunter) {
    int chosen = tick->game->options.minds[hunter->place];
    int mind = chosen != MIND_DEFAULT ? chosen : tick->maze->hunters[hunter->place].mind;
    bool must_play = hunter->seat != NOBODY;
    bool is_giant = SPECIES_ROWS[tick->maze->hunters[hunter->place].species].is_giant;
    return mind == MIND_DEFAULT || is_giant || (must_play && mind == MIND_NONE)
               ? level->own_minds[hunter->place]
               : mind;
}

static void bring_in(Tick *tick, Hunter *hunter, NodeId start) {
    SpeciesId species = tick->maze->hunters[hunter->place].species;
    hunter->actor = (Actor){.state = ACTOR_ACTIVE,
                            .kind = (uint8_t)species,
                            .body.mass = FIXED(SPECIES_ROWS[species].mass) / 100};
    hunter->walker.from = start;
    fsm_start(&hunter->actor.fsm, &MACHINE, HUNTER_RESTING, tick);
    /* Nobody who steers one is kept waiting, and a crowd of crabs wakes them all sooner. */
    int wake = tick->rules->timing.wake[hunter->seat == NOBODY ? hunter->slot : 0];
    hunter->state_ticks =
        (uint32_t)(crowd_of(tick->game) > 1 ? wake * tick->rules->timing.crowd_wake_percent / 100
                                            : wake);
    tick->game->hunter_count = int_max(tick->game->hunter_count, hunter->slot + 1);
}

/* For crabs that play together, the empty slots take twins of the maze's hunters, in turn.
 * Two of a giant or of a bird would be too many. */
static void bring_in_twins(Tick *tick) {
    Game *game = tick->game;
    const Hunter *originals[MAX_HUNTERS];
    int count = 0;
    for (const Hunter *hunter = game->hunters; hunter < game->hunters + MAX_HUNTERS; hunter++)
        if (hunter_plays(hunter) && !hunter_species(hunter)->is_giant &&
            !hunter_species(hunter)->flies)
            originals[count++] = hunter;
    int twins = int_min(count, tick->rules->wild.most_twins) * (crowd_of(game) - 1);
    for (int slot = 0, made = 0; slot < MAX_HUNTERS && made < twins; slot++) {
        Hunter *twin = tick->hunter = &game->hunters[slot];
        if (hunter_plays(twin))
            continue;
        const Hunter *original = originals[made++ % count];
        twin->place = original->place;
        twin->mind = original->mind;
        bring_in(tick, twin, tick->maze->hunters[twin->place].start);
    }
}

void hunters_reset(Tick *tick) {
    Game *game = tick->game;
    const CourseMaze *level = course_find(tick->course, tick->board->level);
    game->hunter_count = 0;
    for (int slot = 0; slot < MAX_HUNTERS; slot++) {
        Hunter *hunter = tick->hunter = &game->hunters[slot];
        *hunter = (Hunter){.slot = (uint8_t)slot,
                           .place = (uint8_t)slot,
                           .seat = hunter->seat,
                           .helm = HELM_AT_REST,
                           .memory = NO_NODE};
        hunter->mind = (uint8_t)mind_for(tick, level, hunter);
        MazeHunter place = tick->maze->hunters[slot];
        NodeId start = place.start == NO_NODE && hunter->seat != NOBODY ? place.home : place.start;
        if (start != NO_NODE && hunter->mind != MIND_NONE)
            bring_in(tick, hunter, start);
    }
    bring_in_twins(tick);
}

static void obey_seat(Tick *tick, Hunter *hunter) {
    tick->hunter = hunter;
    const Input *input = &tick->inputs[hunter->seat];
    helm_listen(&hunter->helm, input->steer, tick->rules);
    if (input->blow || input->dig)
        hunter_consider(tick);
    const PathNode *nodes = tick->maze->nodes;
    if (hunter_swims(tick->game, hunter) && !hunter_is(hunter, FLOATS) &&
        !nodes[hunter->walker.from].in_den)
        helm_steer(&hunter->helm, &hunter->walker, tick, hunter_mover(hunter));
}

static inline void run_machine(Tick *tick, Hunter *hunter, const void *context) {
    (void)context;
    tick->hunter = hunter;
    if (hunter->actor.fsm.started)
        fsm_run(&hunter->actor.fsm, &MACHINE, tick);
}

SELDOM void hunters_obey_seats(Tick *tick) {
    Game *game = tick->game;
    for (int slot = 0; slot < game->hunter_count; slot++)
        if (game->hunters[slot].seat != NOBODY)
            obey_seat(tick, &game->hunters[slot]);
}

void hunters_update(Tick *tick) {
    for_each_slot(tick, run_machine, NULL);
}

bool hunter_calls_on(const Tick *tick, Ability ability) {
    const Hunter *hunter = tick->hunter;
    return hunter->seat != NOBODY && hunter_species(hunter)->ability == ability &&
           (tick->inputs[hunter->seat].blow || tick->inputs[hunter->seat].dig) &&
           hunter_is(hunter, SWIMS_FREELY) && tick->game->play_ticks >= hunter->ability_from &&
           !hunter->walker.in_tunnel && !tick->maze->nodes[hunter->walker.from].in_den;
}

void hunter_spend_ability(Tick *tick, int state_ticks) {
    Hunter *hunter = tick->hunter;
    hunter->state_ticks = (uint32_t)state_ticks;
    if (hunter->seat != NOBODY)
        hunter->ability_from = tick->game->play_ticks + (uint32_t)tick->rules->wild.ability_wait;
    tick_report(tick, GAME_ABILITY, NULL, hunter);
}
