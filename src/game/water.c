/* The tide's clock, the anemones' beat, and what the water does to those who move in it. */
#include "tick.h"

static void begin_tide(Tick *tick, int index) {
    Game *game = tick->game;
    const Paces *paces = &tick->rules->paces;
    game->tide = index;
    const Tide *tide = game_tide(game);
    game->tide_ticks = tide->ticks;
    game->moment = (Moment)((game->moment & ON_THE_BEAT) | tide->moment);
    int current = game->has_forces ? 0 : tide->current;
    for (Direction way = 0; way <= DIR_NONE; way++) {
        Ramp pace = direction_is_sideways(way) ? paces->crab_sideways : paces->crab_upright;
        game->crab_speeds[way] =
            speed_per_tick(ramp_at(pace, tick_pace(tick)) + direction_step(way).column * current);
    }
    if (game->has_forces)
        game->current = PER_SECOND(tide->current) / tick->rules->forces.drag;
    hunters_set_speeds(tick);
}

void water_reset(Tick *tick) {
    Game *game = tick->game;
    game->has_forces = tick->rules->forces.drag > 0;
    game->moment = 0;
    game->beat_ticks = tick->maze->has_terrain ? tick->rules->wild.open_ticks : 0;
    begin_tide(tick, (int)tick->maze->first_tide);
}

SELDOM static void turn_tide(Tick *tick) {
    begin_tide(tick, (tick->game->tide + 1) % tick->rules->tide_count);
    tick_report(tick, GAME_TIDE, NULL, NULL);
    hunters_feel_tide(tick);
    wave_wash_if_due(tick);
}

void water_update(Tick *tick) {
    Game *game = tick->game;
    const WildRules *wild = &tick->rules->wild;
    if (!game->tide_ticks)
        return;
    if (game->beat_ticks && --game->beat_ticks == 0) {
        game->moment ^= ON_THE_BEAT;
        game->beat_ticks = game->moment & ON_THE_BEAT ? wild->shut_ticks : wild->open_ticks;
    }
    if (--game->tide_ticks == 0)
        turn_tide(tick);
    else if (game->tide_ticks == wild->warning_ticks)
        tick_report(tick, GAME_TIDE_WARNING, NULL, NULL);
}

Fixed water_carry(const Tick *tick, Actor *actor, Direction facing, Mover mover, Fixed pace,
                  int haste) {
    const Forces *forces = &tick->rules->forces;
    Vec2 force = {tick->game->current, 0};
    if (tick->maze->has_terrain) {
        const CellKind *kind = maze_kind_at(tick->maze, cell_at(actor->position));
        haste += kind->haste[mover];
        if (kind->flow)
            force =
                direction_vector(ways_first(kind->flow), PER_SECOND(forces->rill) / forces->drag);
    }
    if (force.x | force.y)
        rigid_body_apply_force(&actor->body, force);
    rigid_body_drift(&actor->body, forces->drag);
    Cell step = direction_step(facing);
    if (haste)
        pace += pace * haste / 100;
    pace += step.column * actor->body.drift.x + step.row * actor->body.drift.y;
    return int_max(pace, forces->least_pace) & -RIGID_BODY_REST_SPEED;
}
