/* A search of the open channels from an Outlook, nearest cell first. Most of a pilot's thinking is
 * done here, so unlike a Search it knows that all steps are as long, and lists them beforehand. */
#pragma once

#include "outlook.h"

typedef struct {
    int cell, distance;
    Direction way; /* by which one sets off for it */
} Spot;

enum { NO_EXIT = -1, GATED = -2 };

typedef struct {
    uint64_t flood;               /* the latest that came to it */
    int32_t exits[DIR_COUNT + 1]; /* the cells that it leads to, then NO_EXIT; or just GATED */
} FloodCell;

/* A new one is all zero. */
typedef struct {
    const Maze *maze;
    uint64_t maze_hash;
    Moment moment;
    Mover mover;
    FloodCell *cells;
    Spot *queue, *next, *end;
    uint64_t number;      /* of floods begun */
    uint64_t past_visits; /* to cells, by the earlier ones */
} Flood;

/* By the ways that are open at this moment, which need not be the present one. */
void flood_from(Flood *flood, const Maze *maze, Moment moment, const Outlook *outlook);
void flood_free(Flood *flood);

/* How many cells flood_next() has given since flood_from(). */
static inline int flood_count(const Flood *flood) {
    return flood->queue ? (int)(flood->next - flood->queue) : 0;
}

/* The same for all its floods: a measure of the work done. */
static inline uint64_t flood_visits(const Flood *flood) {
    return flood->past_visits + (uint64_t)flood_count(flood);
}

static inline bool flood_has_come_to(const Flood *flood, int cell) {
    return flood->cells[cell].flood == flood->number;
}

static inline void flood_exclude(Flood *flood, int cell) {
    flood->cells[cell].flood = flood->number;
}

/* NULL if it has not come to the cell, or was kept out of it. */
static inline const Spot *flood_spot_at(const Flood *flood, int cell) {
    for (const Spot *spot = flood->queue; flood_has_come_to(flood, cell) && spot < flood->end;
         spot++)
        if (spot->cell == cell)
            return spot;
    return NULL;
}

/* Goes on until it has given a cell that is this far off, and so has come to all that are. */
void flood_as_far_as(Flood *flood, int distance);

/* The part of flood_next() for a cell whose ways open and shut. Returns the new `end`. */
Spot *flood_pass_gate(Flood flood, Spot spot);

/* Returns false after the last cell. */
static inline bool flood_next(Flood *flood, Spot *spot) {
    if (flood->next == flood->end)
        return false;
    const Spot here = *spot = *flood->next++;
    FloodCell *cells = flood->cells;
    const uint64_t number = flood->number;
    const int32_t *beyond = cells[here.cell].exits;
    int32_t cell = *beyond;
    for (; cell >= 0; cell = *++beyond) {
        if (cells[cell].flood != number) {
            cells[cell].flood = number;
            *flood->end++ = (Spot){cell, here.distance + 1, here.way};
        }
    }
    if (cell == GATED)
        flood->end = flood_pass_gate(*flood, here);
    return true;
}
