/* When to draw, and how many ticks each frame is owed. It only does sums: times are in seconds. */
#pragma once

#include <stdbool.h>

typedef struct {
    double frame_time; /* the moment that the latest frame stands for */
    double progress;   /* in ticks, from the tick before last: above 1, another is due */
    double speed;
} Pacer;

/* For a program that starts to move: its next frame is due at once, and brings one tick. */
void pacer_restart(Pacer *pacer, double now);

/* Starts a frame. Those that are on time stand exactly one `period` apart, however late the sleep
 * ended, so that motion is even. */
void pacer_advance(Pacer *pacer, double now, double period, bool vsync);

/* When the next frame should start. */
double pacer_due(const Pacer *pacer, double now, double period, bool vsync);

bool pacer_take_tick(Pacer *pacer);
float pacer_blend(const Pacer *pacer);
