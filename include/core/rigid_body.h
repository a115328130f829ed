/* What moves an actor. Push it with forces or set its velocity, then integrate once a tick. */
#pragma once

#include "core/vec2.h"

typedef struct {
    Fixed mass;
    Vec2 velocity;         /* pixels a tick */
    Vec2 acceleration;     /* from this tick's forces */
    Vec2 drift;            /* see rigid_body_drift() */
    int16_t angular_speed; /* Angle units a tick, clockwise */
    Vec2 wrap;             /* the size of a field to wrap round, or zero for none */
} RigidBody;

/* A body slower than this on both axes, about 0.06 pixels a second, comes to rest. */
enum { RIGID_BODY_REST_SPEED = 64 };

/* Acts for the next integration only. */
static inline void rigid_body_apply_force(RigidBody *body, Vec2 force) {
    body->acceleration.x += fixed_div(force.x, body->mass);
    body->acceleration.y += fixed_div(force.y, body->mass);
}

/* For a body that is steered by setting its velocity, in water. This tick's forces go into its
 * drift instead, of which the water takes one part in `drag` each tick; whoever steers it adds that
 * drift to its own pace. A steady force F gives a drift of F * drag / mass. */
static inline void rigid_body_drift(RigidBody *body, int drag) {
    body->drift.x += body->acceleration.x - body->drift.x / drag;
    body->drift.y += body->acceleration.y - body->drift.y / drag;
    body->acceleration = (Vec2){0, 0};
}

/* A force of `coefficient` times the speed squared, against the motion. */
void rigid_body_apply_drag(RigidBody *body, Fixed coefficient);

/* An elastic collision along `normal`, a unit vector from a to b: momentum and energy are kept.
 * Returns the speed at which they met, or 0 if they were parting already and are left alone. */
Fixed rigid_body_collide(RigidBody *a, RigidBody *b, Vec2 normal);

/* The part of rigid_body_integrate() for a body that is pushed, spins or wraps. */
void rigid_body_integrate_fully(RigidBody *body, Vec2 *position, Angle *rotation);

/* The whole of a tick for a body that is steered, and known to be moving. */
static inline void rigid_body_glide(const RigidBody *body, Vec2 *position) {
    *position = vec2_add(*position, body->velocity);
}

/* The part that every body needs. */
static inline void rigid_body_coast(RigidBody *body, Vec2 *position) {
    const Vec2 *velocity = &body->velocity;
    if (velocity->x > -RIGID_BODY_REST_SPEED && velocity->x < RIGID_BODY_REST_SPEED &&
        velocity->y > -RIGID_BODY_REST_SPEED && velocity->y < RIGID_BODY_REST_SPEED)
        body->velocity = (Vec2){0, 0};
    rigid_body_glide(body, position);
}

/* One tick of semi-implicit Euler: the velocity changes first, then the position. */
static inline void rigid_body_integrate(RigidBody *body, Vec2 *position, Angle *rotation) {
    if (body->acceleration.x | body->acceleration.y | body->angular_speed | body->wrap.x)
        rigid_body_integrate_fully(body, position, rotation);
    else
        rigid_body_coast(body, position);
}
