/* Distances along the crab's channels from one node to the others. The search goes only as far as
 * it is asked to, and is kept until the source or the maze changes. A new map is all zero. */
#pragma once

#include "maze/maze.h"

#include <stddef.h>

enum { UNREACHABLE = INT32_MAX };

typedef struct {
    const Maze *maze;
    NodeId source;
    uint32_t searches; /* begun so far; a node's entry counts if it bears the latest number */
    uint64_t visits;   /* to nodes, in all searches: a measure of the work done */
    struct DistanceEntry *entries;
    size_t entry_capacity;
    uint64_t *frontier; /* a heap */
    size_t frontier_size, frontier_capacity;
} DistanceMap;

/* In pixels, tunnels included. */
int32_t distance_map_get(DistanceMap *map, const Maze *maze, NodeId source, NodeId node);
void distance_map_free(DistanceMap *map);
