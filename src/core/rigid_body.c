#include "core/rigid_body.h"

#include <assert.h>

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

void rigid_body_apply_drag(RigidBody *body, Fixed coefficient) {
    Fixed per_speed = fixed_mul(coefficient, vec2_length(body->velocity));
    rigid_body_apply_force(body, vec2_scale(body->velocity, -per_speed));
}

Fixed rigid_body_collide(RigidBody *a, RigidBody *b, Vec2 normal) {
    assert(a->mass > 0 && b->mass > 0);
    Fixed closing = vec2_dot(vec2_sub(a->velocity, b->velocity), normal);
    if (closing <= 0)
        return 0;
    Fixed change_of_a = (Fixed)((int64_t)2 * closing * b->mass / (a->mass + b->mass));
    a->velocity = vec2_sub(a->velocity, vec2_scale(normal, change_of_a));
    b->velocity = vec2_add(b->velocity, vec2_scale(normal, 2 * closing - change_of_a));
    return closing;
}
