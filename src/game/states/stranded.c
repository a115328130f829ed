/* Left on a sandbar as it dried: harmless, and there to be bumped until the water returns. */
#include "../hunter_states.h"

static bool is_dry(const Tick *tick, NodeId node) {
    const CellKind *kind = maze_node_kind(tick->maze, node);
    return kind->strands &&
           cell_kind_is_shut(kind, hunter_species(tick->hunter)->mover, tick->game->moment);
}

/* One that has set off for the sand is too far on to stop. */
bool stranded_begins(const Tick *tick) {
    const Walker *walker = &tick->hunter->walker;
    return tick->maze->has_terrain && (is_dry(tick, walker_nearest_node(walker)) ||
                                       (!walker_is_standing(walker) && is_dry(tick, walker->to)));
}

void stranded_start(void *context) {
    Tick *tick = context;
    Hunter *hunter = tick->hunter;
    hunter->state_ticks = (uint32_t)tick->game->tide_ticks;
    hunter_halt(hunter);
    hunter_dress(tick, POSE_STRANDED);
    GameEvent *event = tick_report(tick, GAME_STRANDED, NULL, hunter);
    if (hunter_species(hunter)->is_giant) {
        tick->board->deeds[DEED_GIANTS_STRANDED]++;
        if (tick->game->options.mode != MODE_RACE)
            event->points = score_prize(tick, tick->rules->scoring.giant);
    }
}

FSMStatus stranded_update(void *context) {
    return stranded_begins(context) ? FSM_RUNNING : FSM_FINISHED;
}
