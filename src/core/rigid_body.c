#include "core/rigid_body.h"

#include <assert.h>

void rigid_body_apply_force(RigidBody *body, Vec2 force) {
    assert(body->mass > 0);
    body->acceleration.x += fixed_div(force.x, body->mass);
    body->acceleration.y += fixed_div(force.y, body->mass);
}

void rigid_body_integrate_fully(RigidBody *body, Vec2 *position, Angle *rotation) {
    body->velocity = vec2_add(body->velocity, body->acceleration);
    body->acceleration = (Vec2){0, 0};
    rigid_body_coast(body, position);
    *rotation = (Angle)(*rotation + body->angular_speed);
    if (body->wrap.x) {
        position->x = (position->x % body->wrap.x + body->wrap.x) % body->wrap.x;
        position->y = (position->y % body->wrap.y + body->wrap.y) % body->wrap.y;
    }
}
