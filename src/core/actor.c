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

Point actor_shown_at(const Actor *actor, float blend) {
    float back = actor->state == ACTOR_ACTIVE ? 1 - blend : 0;
    return (Point){
        fixed_to_float(actor->position.x) - back * fixed_to_float(actor->body.velocity.x),
        fixed_to_float(actor->position.y) - back * fixed_to_float(actor->body.velocity.y)};
}

void actor_draw(const Actor *actor, DrawList *list, float blend, uint32_t age) {
    if (actor->state == ACTOR_ACTIVE || actor->state == ACTOR_PAUSED)
        draw_component_emit(&actor->look, list, actor_shown_at(actor, blend), actor->rotation, age);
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
