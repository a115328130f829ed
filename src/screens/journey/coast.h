/* A journey as a stretch of coast: the land is above, the sea below, and a creek parts each shore
 * from the next. Distances along it are in steps, from one pool to the next, so that they mean the
 * same in any window; all else is in page units. */
#pragma once

#include "store/journey.h"
#include "ui/page.h"

typedef struct {
    const Journey *journey;
    Box page;
    float scale;     /* pixels to a unit */
    float step;      /* units to a step */
    float waterline; /* where it is on average */
    float left;      /* of the page, in units along the coast: a whole number of pixels */
    float starts[PACK_MAX_FOLDERS + 2]; /* of each shore, and then the end of the last, in steps */
} Coast;

/* Fits it to a page that has been begun, with the sea from about `waterline` down. */
void coast_lay_out(Coast *coast, const Journey *journey, const DrawList *list, Box page,
                   float waterline);

/* Where to look, in steps, so as to show a pool and as much of its shore as fits. */
float coast_focus(const Coast *coast, int pool);
void coast_look_at(Coast *coast, float focus);

/* The shore at so many units along the coast, or the nearest. */
int coast_shore_at(const Coast *coast, float along);

/* Where the land ends, and where it rises, so many units along the coast. */
float coast_waterline(const Coast *coast, float along);
float coast_cliff(const Coast *coast, float along);

/* On the page. Between two whole numbers, it is on the trail from the one pool to the other. */
Point coast_point(const Coast *coast, float pool);

/* The pool at a point of the page, or NO_POOL. */
int coast_pool_at(const Coast *coast, Point point);

/* The land and the sea. The coast must last until the frame is shown. */
void coast_paint(const Coast *coast, DrawList *list);

/* All that stands on them: scenery, the trail, the pools and the shores' signs. */
void coast_draw(const Coast *coast, Ui *ui, DrawList *list, int selected);
