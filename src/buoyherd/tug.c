#include "buoyherd/kinds.h"

static const Fixed FORCE_AHEAD = PER_SECOND_SQUARED(1440);
static const Fixed FORCE_ASTERN = PER_SECOND_SQUARED(640);
static const Fixed KEEL = FIXED_ONE / 2;           /* force for each unit of sideways speed */
static const Fixed HULL_FRICTION = FIXED_ONE / 16; /* the same for headway, when coasting */
enum { RUDDER_SPEED = ANGLE_TURN / 120 };

static void resist(Actor *tug, Angle direction, Fixed strength) {
    Fixed speed = vec2_dot(tug->body.velocity, vec2_from_angle(direction, FIXED_ONE));
    rigid_body_apply_force(&tug->body, vec2_from_angle(direction, -fixed_mul(speed, strength)));
}

static void sound_horn(Sea *sea, const Actor *tug) {
    Actor wave = kind_make(KIND_WAVE, tug->position, tug->rotation);
    if (!actor_pool_spawn(sea->actors, SEA_CAPACITY, &wave))
        return;
    sea->horn_wait = HORN_COOLDOWN;
    sea->cues |= 1U << CUE_HORN;
}

void tug_update(Sea *sea, Actor *tug) {
    int rudder = sea_helm_has(sea, HELM_RIGHT) - sea_helm_has(sea, HELM_LEFT);
    tug->body.angular_speed = (int16_t)(rudder * RUDDER_SPEED);

    if (sea_helm_has(sea, HELM_ASTERN))
        rigid_body_apply_force(&tug->body, vec2_from_angle(tug->rotation, -FORCE_ASTERN));
    else if (sea_helm_has(sea, HELM_AHEAD))
        rigid_body_apply_force(&tug->body, vec2_from_angle(tug->rotation, FORCE_AHEAD));
    else /* quadratic drag alone would never bring it to rest */
        resist(tug, tug->rotation, HULL_FRICTION);
    resist(tug, (Angle)(tug->rotation + ANGLE_QUARTER), KEEL);

    if (sea->horn_wait > 0)
        sea->horn_wait--;
    if (sea->horn_wait == 0 && sea_helm_has(sea, HELM_HORN))
        sound_horn(sea, tug);
}
