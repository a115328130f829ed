#include "pacer.h"

#include "core/fixed.h"

#include <math.h>

/* A gap longer than this is a stall, which is not made up for. */
static const double longest_gap = 0.1;

/* Of a tick: keeps rounding from putting one in the wrong frame. */
static const double tolerance = 1e-4;

void pacer_restart(Pacer *pacer, double now) {
    pacer->frame_time = now;
    pacer->progress = 1 + fmin(pacer->speed, 1);
}

/* With vsync the display sets the pace. The limit is then a little faster, and holds only if
 * presenting does not block after all. Sleeps come in whole milliseconds, so the wait is rounded
 * down: on a fast display, rounding up would start each frame later until one missed its turn. */
double pacer_due(const Pacer *pacer, double now, double period, bool vsync) {
    if (!vsync)
        return pacer->frame_time + period;
    return now + floor((pacer->frame_time + 0.9 * period - now) * 1000) / 1000;
}

void pacer_advance(Pacer *pacer, double now, double period, bool vsync) {
    double gap = now - pacer->frame_time;
    if (gap > longest_gap) {
        gap = period;
        pacer->frame_time = now;
    } else {
        if (!vsync)
            gap = period * fmax(floor(gap / period + tolerance), 1);
        pacer->frame_time += gap;
    }
    pacer->progress += gap * pacer->speed * TICKS_PER_SECOND;
}

bool pacer_take_tick(Pacer *pacer) {
    if (pacer->progress <= 1 + tolerance)
        return false;
    pacer->progress -= 1;
    return true;
}

float pacer_blend(const Pacer *pacer) {
    return pacer->progress < 1 - tolerance ? (float)pacer->progress : 1;
}
