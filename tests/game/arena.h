/* A game in a small maze, with shortcuts for setting a scene and playing it out. */
#pragma once

#include "game/game.h"
#include "game/minds.h"
#include "support/test.h"

typedef struct {
    Course course;
    Game game;
    const Maze *maze;
} Arena;

/* Starts a game and waits out its opening. `options` may be NULL. */
Arena *arena_open(const char *maze_text, const GameOptions *options);
void arena_close(Arena *arena);

/* Each of these returns everything that happened. */
GameEvents arena_hold(Arena *arena, Direction steer, int ticks);
GameEvents arena_blow(Arena *arena);
GameEvents arena_dig(Arena *arena);
GameEvents arena_press(Arena *arena, int seat, Input input, int ticks);

/* The latest of this kind. */
const GameEvent *arena_event(const Arena *arena, GameEvents kind);

/* Waits until so long before a tide comes. */
void arena_await_tide(Arena *arena, TideId tide, int ticks_before);

/* Holds a direction until the event comes, and returns how many ticks that took. */
int arena_hold_until(Arena *arena, Direction steer, GameEvents event);

/* Waits for the hunter to be in the state, and returns how many ticks that took. */
int arena_await(Arena *arena, int hunter, HunterState state);

NodeId arena_node(const Arena *arena, int column, int row);

/* Puts somebody `along` the edge that leaves a node; with DIR_NONE, standing on the node. */
void arena_put_crab(Arena *arena, NodeId node, Direction way, Fixed along);
void arena_put_hunter(Arena *arena, int hunter, NodeId node, Direction way, Fixed along);

/* Brings a hunter into a state as play would, leaving the crab wherever that took it. */
void arena_bring_to(Arena *arena, int hunter, HunterState state);

#define assert_near(actual, expected, tolerance)                                                   \
    assert_float_equal((float)(actual), (float)(expected), (float)(tolerance))
