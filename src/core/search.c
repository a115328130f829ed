#include "core/search.h"

#include "core/memory.h"

#include <stdlib.h>

void search_free(Search *search) {
    free(search->marks);
    free(search->queue);
    free(search->heap);
    *search = (Search){0};
}

void search_begin(Search *search, int place_count) {
    if (search->capacity < place_count || search->number == UINT32_MAX) {
        free(search->marks);
        free(search->queue);
        search->capacity = place_count;
        search->marks = memory_allocate(place_count, sizeof *search->marks);
        /* A place is offered again only at a shorter distance, so it is queued once at most. */
        search->queue = memory_allocate(place_count, sizeof *search->queue);
        search->number %= UINT32_MAX;
    }
    search->number++;
    search->taken = search->queued = search->farthest = 0;
    search->heap_size = 0;
}

void search_push(Search *search, Reached reached) {
    size_t at = search->heap_size++;
    search->heap =
        memory_reserve(search->heap, &search->heap_capacity, search->heap_size, sizeof reached);
    for (; at > 0 && search->heap[(at - 1) / 2].distance > reached.distance; at = (at - 1) / 2)
        search->heap[at] = search->heap[(at - 1) / 2];
    search->heap[at] = reached;
}

static Reached take_from_heap(Search *search) {
    Reached *heap = search->heap;
    Reached least = heap[0];
    Reached last = heap[--search->heap_size];
    size_t at = 0;
    for (size_t child = 1; child < search->heap_size; child = 2 * at + 1) {
        child += child + 1 < search->heap_size && heap[child + 1].distance < heap[child].distance;
        if (heap[child].distance >= last.distance)
            break;
        heap[at] = heap[child];
        at = child;
    }
    heap[at] = last;
    return least;
}

static int32_t first_in_queue(const Search *search) {
    return search->taken < search->queued ? search->queue[search->taken].distance : UNREACHABLE;
}

int32_t search_horizon(const Search *search) {
    int32_t queued = first_in_queue(search);
    return search->heap_size && search->heap[0].distance < queued ? search->heap[0].distance
                                                                  : queued;
}

bool search_pop(Search *search, Reached *reached) {
    for (int32_t nearest; (nearest = search_horizon(search)) != UNREACHABLE;) {
        *reached = nearest == first_in_queue(search) ? search->queue[search->taken++]
                                                     : take_from_heap(search);
        bool was_bettered = search->marks[reached->place].distance < nearest;
        if (!was_bettered) {
            search->visits++;
            return true;
        }
    }
    return false;
}
