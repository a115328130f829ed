#include "core/rigid_body.h"

#include <assert.h>

void rigid_body_apply_force(RigidBody *body, Vec2 force) {
    assert(body->mass > 0);
    body->acceleration.x += fixed_div(force.x, body->mass);
    body->acceleration.y += fixed_div(force.y, body->mass);
}
