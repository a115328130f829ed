#include "game/distance_map.h"

#include "core/memory.h"

#include <stdlib.h>

struct DistanceEntry {
    uint32_t search;
    int32_t distance;
};

static void frontier_push(DistanceMap *map, uint64_t value) {
    size_t at = map->frontier_size++;
    map->frontier =
        memory_reserve(map->frontier, &map->frontier_capacity, map->frontier_size, sizeof value);
    for (; at > 0 && map->frontier[(at - 1) / 2] > value; at = (at - 1) / 2)
        map->frontier[at] = map->frontier[(at - 1) / 2];
    map->frontier[at] = value;
}

static uint64_t frontier_pop(DistanceMap *map) {
    uint64_t *heap = map->frontier;
    uint64_t least = heap[0];
    uint64_t last = heap[--map->frontier_size];
    size_t at = 0;
    for (size_t child = 1; child < map->frontier_size; child = 2 * at + 1) {
        child += child + 1 < map->frontier_size && heap[child + 1] < heap[child];
        if (heap[child] >= last)
            break;
        heap[at] = heap[child];
        at = child;
    }
    heap[at] = last;
    return least;
}

static int32_t best_so_far(const DistanceMap *map, NodeId node) {
    return map->entries[node].search == map->searches ? map->entries[node].distance : UNREACHABLE;
}

static void offer(DistanceMap *map, NodeId node, int32_t distance) {
    if (distance >= best_so_far(map, node))
        return;
    map->entries[node] = (struct DistanceEntry){map->searches, distance};
    frontier_push(map, (uint64_t)distance << 32 | (uint32_t)node);
}

static void begin_search(DistanceMap *map, const Maze *maze, NodeId source) {
    if (map->entry_capacity < (size_t)maze->node_count || map->searches == UINT32_MAX) {
        free(map->entries);
        map->entry_capacity = (size_t)maze->node_count;
        map->entries = memory_allocate(map->entry_capacity, sizeof *map->entries);
        map->searches = 0;
    }
    map->maze = maze;
    map->source = source;
    map->searches++;
    map->frontier_size = 0;
    offer(map, source, 0);
}

int32_t distance_map_get(DistanceMap *map, const Maze *maze, NodeId source, NodeId node) {
    if (map->maze != maze || map->source != source)
        begin_search(map, maze, source);
    while (map->frontier_size && (int32_t)(map->frontier[0] >> 32) < best_so_far(map, node)) {
        uint64_t nearest = frontier_pop(map);
        map->visits++;
        int32_t distance = (int32_t)(nearest >> 32);
        const PathNode *from = &maze->nodes[(uint32_t)nearest];
        for (Direction way = 0; way < DIR_COUNT; way++)
            if (from->crab_ways & way_of(way))
                offer(map, from->neighbour[way], distance + from->length[way] / FIXED_ONE);
    }
    return best_so_far(map, node);
}

void distance_map_free(DistanceMap *map) {
    free(map->entries);
    free(map->frontier);
    *map = (DistanceMap){0};
}
