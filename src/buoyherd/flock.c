#include "flock.h"

#include "buoyherd/kinds.h"

enum { FIRST_FLOCK = 4, FLOCK_GROWTH = 2, BELL_EVERY = 3 };

/* These two leave the pool room for a wave. */
enum { BUOYS_AFLOAT_MOST = 14, LOGS_MOST = 6 };

/* Open water between a newcomer's edge and the tug's or the harbour's, and anything else's. */
enum { WIDE_BERTH = 100, NARROW_BERTH = 16, LAUNCH_TRIES = 64 };

static bool is_in_clear_water(const Sea *sea, const Actor *newcomer) {
    for (int slot = 0; slot < SEA_CAPACITY; slot++) {
        const Actor *other = &sea->actors[slot];
        int berth = slot == SLOT_TUG || slot == SLOT_HARBOUR ? WIDE_BERTH : NARROW_BERTH;
        Collider room = collider_circle(newcomer->collider.radius + FIXED(berth));
        if (other->state != ACTOR_FREE &&
            collider_touches(&room, &other->collider, actor_offset(newcomer, other)))
            return false;
    }
    return true;
}

static bool launch(Sea *sea, Kind kind) {
    int margin = 2 * KINDS[kind].radius;
    for (int i = 0; i < LAUNCH_TRIES; i++) {
        Vec2 place;
        place.x = FIXED(random_between(&sea->random, margin, SEA_WIDTH - margin));
        place.y = FIXED(random_between(&sea->random, margin, SEA_HEIGHT - margin));
        Actor model = kind_make(kind, place, (Angle)random_below(&sea->random, ANGLE_TURN));
        if (kind == KIND_LOG)
            model.body.angular_speed = (int16_t)random_between(&sea->random, -60, 60);
        if (is_in_clear_water(sea, &model))
            return actor_pool_spawn(sea->actors, SEA_CAPACITY, &model) != NULL;
    }
    return false;
}

static int count_logs(const Sea *sea) {
    int count = 0;
    for (const Actor *actor = sea->actors; actor < sea->actors + SEA_CAPACITY; actor++)
        count += actor->state != ACTOR_FREE && actor->kind == KIND_LOG;
    return count;
}

void flock_launch(Sea *sea) {
    while (sea->launched < int_min(sea->flock_size, sea->moored + BUOYS_AFLOAT_MOST) &&
           launch(sea, (sea->launched + 1) % BELL_EVERY ? KIND_MARKER : KIND_BELL))
        sea->launched++;
    int logs_due = sea->simple ? 0 : int_min(sea->flock + 1, LOGS_MOST);
    for (int logs = count_logs(sea); logs < logs_due; logs++)
        launch(sea, KIND_LOG);
}

void flock_begin(Sea *sea) {
    sea->flock_size = FIRST_FLOCK + FLOCK_GROWTH * sea->flock++;
    sea->launched = sea->moored = 0;
    flock_launch(sea);
}

void flock_moor(Sea *sea) {
    for (Actor *buoy = sea->actors; buoy < sea->actors + SEA_CAPACITY; buoy++) {
        const KindSpec *spec = &KINDS[buoy->kind];
        if (!spec->points || !actor_touches(buoy, &sea->actors[SLOT_HARBOUR]))
            continue;
        buoy->state = ACTOR_DESTROYED;
        sea->moored++;
        sea->score += spec->points;
        sea->daylight = int_min(sea->daylight + spec->daylight * TICKS_PER_SECOND, DAYLIGHT_MOST);
        sea->last_mooring.at = buoy->position;
        sea->last_mooring.tick = sea->ticks;
        sea->last_mooring.kind = buoy->kind;
        sea->cues |= 1U << CUE_DOCK;
    }
}
