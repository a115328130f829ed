/* Distances along the open channels to one node from the others. The search goes only as far as it
 * is asked to, and is kept until the maze or the quest changes. A new map is all zero. */
#pragma once

#include "core/search.h"
#include "maze/ways.h"

typedef struct {
    NodeId goal;
    Mover mover;
    Moment moment;
} Quest;

typedef struct {
    Search search;
    uint64_t maze; /* its content_hash */
    Quest quest;
} DistanceMap;

/* In pixels, tunnels included; or UNREACHABLE. */
int32_t distance_map_get(DistanceMap *map, const Maze *maze, Quest quest, NodeId node);
void distance_map_free(DistanceMap *map);
