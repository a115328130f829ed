/* An open platform on a fake clock, running a program that notes all that happens to it. */
#pragma once

#include "harness.h"

enum { RIG_MOST_EVENTS = 256, RIG_WIDTH = 240, RIG_HEIGHT = 180 };
enum { RIG_PEARL, RIG_CRAB, RIG_EEL, RIG_MISSING_SPRITE };
enum { RIG_JINGLE, RIG_MISSING_SOUND };

typedef struct {
    Platform *platform;
    Program program;
    FakeTime time;
    Event events[RIG_MOST_EVENTS];
    int event_count;
    char text[64]; /* of the last event that had any */
    int ticks, draws;
    int events_at_last_tick;
    double shown_tick; /* with the blend */
    bool moving;
    bool stays; /* it answers each EVENT_QUIT with platform_stay() */
    void (*scene)(void *context, DrawList *list); /* NULL draws a box that moves with the ticks */
    void *scene_context;
} Rig;

/* For a test to change before rig_open_with(). */
PlatformConfig rig_config(Rig *rig, double refresh_rate);

/* These run the first turn. */
bool rig_open_with(Rig *rig, const PlatformConfig *config);
void rig_open(Rig *rig);
void rig_close(Rig *rig);

void rig_turn(Rig *rig, int turns);
int rig_count(const Rig *rig, EventKind kind);

/* The latest event of that kind. There must be one. */
Event rig_last(const Rig *rig, EventKind kind);

Art *rig_open_art(void);
void assert_images_equal(const Image *a, const Image *b);
