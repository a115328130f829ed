/* Shortest paths, nearest place first. The caller numbers the places and knows the ways between
 * them, so the one search serves nodes and cells alike, and goes only as far as it is asked to.
 *
 *     search_begin(&search, place_count);
 *     search_offer(&search, (Reached){start, 0, 0});
 *     for (Reached here; search_next(&search, &here);)
 *         for (each way from here.place)
 *             search_offer(&search, (Reached){beyond, here.distance + length, here.tag});
 *
 * Where every step is as long, places of one distance come in the order in which they were offered.
 * A new Search is all zero, and keeps its memory from one search to the next. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { UNREACHABLE = INT32_MAX };

typedef struct {
    int32_t place, distance;
    int32_t tag; /* the caller's own, such as the first step of the path */
} Reached;

typedef struct {
    uint32_t number; /* it counts only if this is the search's */
    int32_t distance;
} SearchMark;

typedef struct {
    SearchMark *marks;
    int capacity;
    uint32_t number; /* of searches begun */
    uint64_t visits; /* to places, in all searches: a measure of the work done */

    /* An offer that is no nearer than the last joins a plain queue. Only the rest need a heap. */
    Reached *queue;
    int taken, queued;
    int32_t farthest;
    Reached *heap;
    size_t heap_size, heap_capacity;
} Search;

void search_begin(Search *search, int place_count);
void search_free(Search *search);

/* The least distance offered for it so far, or UNREACHABLE. */
static inline int32_t search_distance(const Search *search, int place) {
    SearchMark mark = search->marks[place];
    return mark.number == search->number ? mark.distance : UNREACHABLE;
}

/* Keeps the search out of a place. */
static inline void search_exclude(Search *search, int place) {
    search->marks[place] = (SearchMark){search->number, 0};
}

/* The parts of search_offer() and search_next() that use the heap. */
void search_push(Search *search, Reached reached);
bool search_pop(Search *search, Reached *reached);

static inline void search_offer(Search *search, Reached reached) {
    SearchMark *mark = &search->marks[reached.place];
    if (mark->number == search->number && mark->distance <= reached.distance)
        return;
    *mark = (SearchMark){search->number, reached.distance};
    if (reached.distance < search->farthest) {
        search_push(search, reached);
    } else {
        search->farthest = reached.distance;
        search->queue[search->queued++] = reached;
    }
}

/* Takes the nearest place that has not been taken. Returns false after the last. */
static inline bool search_next(Search *search, Reached *reached) {
    if (search->heap_capacity)
        return search_pop(search, reached);
    if (search->taken == search->queued)
        return false;
    *reached = search->queue[search->taken++];
    search->visits++;
    return true;
}

/* No place that is yet to be taken is nearer than this. */
int32_t search_horizon(const Search *search);
