/* An actor is a place and its components, all held by value: it is moved by its RigidBody, hit
 * through its collider, shown through its draw component, and may think with its FSMComponent.
 *
 * A pool is any array of actors that starts as all zero. Spawning and removal take effect in
 * actor_pool_commit(), at the end of a tick, so a loop over the pool may do either. */
#pragma once

#include "core/collider.h"
#include "core/draw_component.h"
#include "core/fsm.h"
#include "core/rigid_body.h"

typedef enum {
    ACTOR_FREE,      /* an empty slot */
    ACTOR_SPAWNING,  /* active from the next tick */
    ACTOR_ACTIVE,    /* moves, hits and is shown */
    ACTOR_PAUSED,    /* is only shown */
    ACTOR_DESTROYED, /* free from the next tick */
} ActorState;

typedef struct {
    Vec2 position;
    Angle rotation;
    uint8_t state; /* an ActorState */
    uint8_t kind;  /* the game's own tag */
    RigidBody body;
    Collider collider;
    FSMComponent fsm;
    DrawComponent look;
} Actor;

static inline void actor_move(Actor *actor) {
    if (actor->state == ACTOR_ACTIVE)
        rigid_body_integrate(&actor->body, &actor->position, &actor->rotation);
}

/* From a to b: the short way round, if a wraps. */
Vec2 actor_offset(const Actor *a, const Actor *b);

/* Whether both are active and their colliders touch. */
bool actor_touches(const Actor *a, const Actor *b);

/* If two actors with circle colliders touch, moves them apart, the lighter one further, and bounces
 * them off each other. Returns as rigid_body_collide() does. */
Fixed actor_bounce(Actor *a, Actor *b);

/* Where to show it `blend` (0 to 1) of the way from the last tick to this one. */
Point actor_shown_at(const Actor *actor, float blend);

/* Adds it to the list, unless it is free, spawning or destroyed. */
void actor_draw(const Actor *actor, DrawList *list, float blend, uint32_t age);

/* Copies `model` into a free slot. Returns NULL when the pool is full. */
Actor *actor_pool_spawn(Actor *pool, int capacity, const Actor *model);
void actor_pool_commit(Actor *pool, int capacity);
