#include "core/actor.h"

static Fixed short_way(Fixed offset, Fixed wrap) {
    if (wrap == 0 || fixed_abs(offset) <= wrap / 2)
        return offset;
    return offset > 0 ? offset - wrap : offset + wrap;
}

Vec2 actor_offset(const Actor *a, const Actor *b) {
    Vec2 offset = vec2_sub(b->position, a->position);
    return (Vec2){short_way(offset.x, a->body.wrap.x), short_way(offset.y, a->body.wrap.y)};
}

bool actor_touches(const Actor *a, const Actor *b) {
    return a->state == ACTOR_ACTIVE && b->state == ACTOR_ACTIVE &&
           collider_touches(&a->collider, &b->collider, actor_offset(a, b));
}

Fixed actor_bounce(Actor *a, Actor *b) {
    if (!actor_touches(a, b))
        return 0;
    Vec2 offset = actor_offset(a, b);
    Fixed distance = vec2_length(offset);
    /* Centres within a pixel give no direction worth having, and any will part them. */
    Vec2 normal = {FIXED_ONE, 0};
    if (distance >= FIXED_ONE)
        normal = (Vec2){fixed_div(offset.x, distance), fixed_div(offset.y, distance)};
    Fixed overlap = a->collider.radius + b->collider.radius - distance;
    Fixed share_of_a = fixed_mul(overlap, fixed_div(b->body.mass, a->body.mass + b->body.mass));
    a->position = vec2_sub(a->position, vec2_scale(normal, share_of_a));
    b->position = vec2_add(b->position, vec2_scale(normal, overlap - share_of_a));
    return rigid_body_collide(&a->body, &b->body, normal);
}

/* How much of the last tick's movement is still to be shown. */
static float unshown(const Actor *actor, float blend) {
    return actor->state == ACTOR_ACTIVE ? 1 - blend : 0;
}

Point actor_shown_at(const Actor *actor, float blend) {
    float back = unshown(actor, blend);
    return (Point){
        fixed_to_float(actor->position.x) - back * fixed_to_float(actor->body.velocity.x),
        fixed_to_float(actor->position.y) - back * fixed_to_float(actor->body.velocity.y)};
}

void actor_draw(const Actor *actor, DrawList *list, float blend, uint32_t age) {
    if (actor->state != ACTOR_ACTIVE && actor->state != ACTOR_PAUSED)
        return;
    int turn_back = (int)(unshown(actor, blend) * (float)actor->body.angular_speed);
    draw_component_emit(&actor->look, list, actor_shown_at(actor, blend),
                        (Angle)(actor->rotation - turn_back), age);
}

Actor *actor_pool_spawn(Actor *pool, int capacity, const Actor *model) {
    for (Actor *slot = pool; slot < pool + capacity; slot++) {
        if (slot->state == ACTOR_FREE) {
            *slot = *model;
            slot->state = ACTOR_SPAWNING;
            return slot;
        }
    }
    return NULL;
}

void actor_pool_commit(Actor *pool, int capacity) {
    for (Actor *slot = pool; slot < pool + capacity; slot++) {
        if (slot->state == ACTOR_SPAWNING)
            slot->state = ACTOR_ACTIVE;
        else if (slot->state == ACTOR_DESTROYED)
            slot->state = ACTOR_FREE;
    }
}
