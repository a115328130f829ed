/* The map of a journey, as its files share it. */
#pragma once

#include "app/app.h"
#include "coast.h"

typedef enum {
    BUTTON_BACK,
    BUTTON_MORE,
    BUTTON_PLAY,
    BUTTON_LEFT,
    BUTTON_RIGHT,
    BUTTON_COUNT
} MapButton;

/* What follows when a pool is left. */
typedef enum { ONWARD_NOWHERE, ONWARD_TO_PLAY, ONWARD_TO_LOOK, ONWARD_TO_THE_END } Onward;

typedef struct {
    Screen screen;
    Journey journey;
    Party party; /* of none, for the launch's */
    bool is_practice;

    int selected;
    CourseSource preview; /* of the selected pool, unless it has a problem */
    Problem problem;
    Onward offered, taken;
    int next; /* the pool that those lead to */

    float crab;  /* as for coast_point() */
    float focus; /* in steps */
    int ticks;

    /* As it was last drawn. */
    Coast coast;
    Box buttons[BUTTON_COUNT];
} Map;

static inline int map_crabs(const Map *map) {
    return map->party.count ? map->party.count : app_game_options(screen_app(&map->screen)).seats;
}

void map_draw(Screen *screen, DrawList *list, float blend);

/* The screens that it leads to. The map must outlast them. */
void map_menu_open(Map *map);
void treasure_shelf_open(App *app, const Journey *journey);
void ending_open(App *app, const Journey *journey, int crabs);
