/* What the parts of the game share while one tick is played. It is the context of every hook. */
#pragma once

#include "game/game.h"

typedef struct {
    Game *game;
    Course *course;
    const Maze *maze;
    Player *player;
    Hunter *hunter; /* the one whose machine is running */
    Input input;
    GameEvents events;
    bool caught;
} Tick;

static inline Tick tick_begin(Game *game, Course *course, Input input) {
    return (Tick){.game = game,
                  .course = course,
                  .maze = game_maze(game, course),
                  .player = &game->players[game->turn],
                  .input = input};
}

/* crab.c */
void crab_reset(Tick *tick);
void crab_listen(Crab *crab, Direction steer);
void crab_update(Tick *tick);
void crab_blow(Tick *tick);

/* hunter.c */
void hunters_reset(Tick *tick);
void hunters_update(Tick *tick);
void hunters_hear_conch(Tick *tick);
void hunters_meet_crab(Tick *tick);

/* items.c */
void items_refill(Player *player, const CourseMaze *level);
void items_update(Tick *tick);

/* score.c */
void score_add(Tick *tick, int points);
void score_add_shown(Tick *tick, int points, Vec2 position);

/* water.c */
void water_reset(Game *game);
void water_update(Tick *tick);

/* Centres this close are a meeting. Deeper than this in a tunnel, an actor is under the rock. */
enum { MEETING_DISTANCE = FIXED(10) };

static inline bool is_under_rock(const Walker *walker) {
    return walker_tunnel_depth(walker) > MEETING_DISTANCE;
}
