/* What each kind of actor is made of, and what it does. */
#pragma once

#include "buoyherd/sea.h"

#define INK_NAVY UINT32_C(0xff1d3557)
#define INK_RED UINT32_C(0xffc1352b)
#define INK_GREEN UINT32_C(0xff1f7a4d)
#define INK_BROWN UINT32_C(0xff7d5a36)
#define INK_BLUE UINT32_C(0xff3a8fb7)
#define INK_COLLIDER UINT32_C(0xff00b828)

typedef struct {
    int mass, radius;
    bool solid;   /* it bounces off other solid things, and waves push it */
    Fixed drag;   /* times the speed squared */
    Fixed speed;  /* at which it starts; the water slows nothing below this */
    int points;   /* for mooring it: only buoys have any */
    int daylight; /* seconds for mooring it */
    DrawComponent look;
    void (*update)(Sea *sea, Actor *actor); /* before it moves, each tick; may be NULL */
} KindSpec;

extern const KindSpec KINDS[KIND_COUNT];

/* A model for actor_pool_spawn(), under way at its kind's speed. */
Actor kind_make(Kind kind, Vec2 position, Angle heading);

void tug_update(Sea *sea, Actor *tug);
void wave_update(Sea *sea, Actor *wave);
