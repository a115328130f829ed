#include "game/minds.h"

#include <assert.h>
#include <stdlib.h>

enum { INTERCEPTOR_FORESIGHT = 16 /* nodes */, LOOKOUT_RANGE = 12 /* cells */ };

typedef int64_t Cost(const Choice *choice, Direction way);

static const PathNode *node_at(const Choice *choice, NodeId node) {
    return &choice->maze->nodes[node];
}

static Vec2 crab_position(const Choice *choice) {
    return choice->game->crab.actor.position;
}

static NodeId neighbour(const Choice *choice, Direction way) {
    return node_at(choice, choice->node)->neighbour[way];
}

static bool is_one_way(Ways ways) {
    return (ways & (ways - 1)) == 0;
}

static Direction first_of(Ways ways) {
    assert(ways);
    return ways & 1 ? DIR_UP : ways & 2 ? DIR_LEFT : ways & 4 ? DIR_DOWN : DIR_RIGHT;
}

static inline Direction cheapest(const Choice *choice, Ways ways, Cost *cost_of) {
    Direction best = first_of(ways);
    if (is_one_way(ways))
        return best;
    int64_t least = INT64_MAX;
    for (; ways; ways &= ways - 1) {
        int64_t cost = cost_of(choice, first_of(ways));
        if (cost < least) {
            least = cost;
            best = first_of(ways);
        }
    }
    return best;
}

static void aim_at(const Choice *choice, Vec2 target) {
    choice->hunter->target = target;
    choice->hunter->has_target = true;
}

static Vec2 neighbour_to(const Choice *choice, Direction way, Vec2 point) {
    return vec2_sub(point, node_at(choice, neighbour(choice, way))->position);
}

static int64_t distance_to_target(const Choice *choice, Direction way) {
    return vec2_length_squared(neighbour_to(choice, way, choice->hunter->target));
}

static int64_t nearness_to_crab(const Choice *choice, Direction way) {
    return -vec2_length_squared(neighbour_to(choice, way, crab_position(choice)));
}

Direction choose_towards(const Choice *choice, Vec2 target) {
    aim_at(choice, target);
    return cheapest(choice, choice->onward, distance_to_target);
}

Direction choose_away(const Choice *choice) {
    return cheapest(choice, choice->onward, nearness_to_crab);
}

Direction choose_at_random(const Choice *choice, Ways ways) {
    if (is_one_way(ways))
        return first_of(ways);
    int count = 0;
    for (Ways rest = ways; rest; rest &= rest - 1)
        count++;
    for (int skipped = random_below(&choice->game->random, count); skipped > 0; skipped--)
        ways &= ways - 1;
    return first_of(ways);
}

/* Once at the node that it wanted, a hunter goes for the crab itself. */
static Direction choose_via(const Choice *choice, NodeId node) {
    return choose_towards(choice, node == choice->node ? crab_position(choice)
                                                       : node_at(choice, node)->position);
}

static Direction tracker(const Choice *choice) {
    return choose_via(choice, choice->game->crab.walker.from);
}

static Direction interceptor(const Choice *choice) {
    const Walker *crab = &choice->game->crab.walker;
    NodeId node = crab->from;
    Ways onward = walker_is_standing(crab) ? 0 : way_of((Direction)crab->way);
    for (int i = 0; i < INTERCEPTOR_FORESIGHT && onward && is_one_way(onward); i++) {
        Direction way = first_of(onward);
        Direction back = direction_opposite(maze_arrival_direction(choice->maze, node, way));
        node = node_at(choice, node)->neighbour[way];
        onward = node_at(choice, node)->crab_ways & ~way_of(back);
    }
    return choose_via(choice, node);
}

int richest_quarter(const Game *game) {
    const int *pearls = game_player(game)->quarter_pearls;
    int richest = 0;
    for (int quarter = 1; quarter < QUARTER_COUNT; quarter++)
        if (pearls[quarter] > pearls[richest])
            richest = quarter;
    return richest;
}

static Direction warden(const Choice *choice) {
    const Maze *maze = choice->maze;
    int quarter = richest_quarter(choice->game);
    if (quarter_of(maze, cell_at(crab_position(choice))) == quarter)
        return choose_towards(choice, crab_position(choice));
    Cell middle = {(int16_t)(maze->width * (quarter & 1 ? 3 : 1) / 4),
                   (int16_t)(maze->height * (quarter & 2 ? 3 : 1) / 4)};
    return choose_towards(choice, cell_centre(middle));
}

Cell lookout_sight_end(const Maze *maze, Cell eye, Direction way) {
    for (int seen = 0;
         seen < LOOKOUT_RANGE && maze->cells[maze_index(maze, eye)].joins & way_of(way); seen++)
        eye = cell_next(eye, way);
    return eye;
}

static bool sees_crab(const Choice *choice) {
    const Maze *maze = choice->maze;
    Cell cell = node_at(choice, choice->node)->cell;
    Cell crab = cell_at(crab_position(choice));
    if (cell.column != crab.column && cell.row != crab.row)
        return false;
    Direction way = cell.row == crab.row ? (crab.column < cell.column ? DIR_LEFT : DIR_RIGHT)
                                         : (crab.row < cell.row ? DIR_UP : DIR_DOWN);
    Cell end = lookout_sight_end(maze, cell, way);
    return abs(crab.column - cell.column + crab.row - cell.row) <=
           abs(end.column - cell.column + end.row - cell.row);
}

static Direction lookout(const Choice *choice) {
    Hunter *hunter = choice->hunter;
    if (sees_crab(choice)) {
        hunter->memory = walker_nearest_node(&choice->game->crab.walker);
        return choose_towards(choice, crab_position(choice));
    }
    if (hunter->memory == choice->node)
        hunter->memory = NO_NODE;
    return hunter->memory == NO_NODE ? choose_at_random(choice, choice->onward)
                                     : choose_via(choice, hunter->memory);
}

static Direction wander(const Choice *choice) {
    return choose_at_random(choice, choice->ways);
}

static Direction straight(const Choice *choice) {
    return choose_at_random(choice, choice->onward);
}

static Direction patrol(const Choice *choice) {
    Direction ahead = (Direction)choice->hunter->walker.facing;
    Ways back = choice->ways & way_of(direction_opposite(ahead));
    return choice->ways & way_of(ahead) ? ahead : first_of(back ? back : choice->ways);
}

static int64_t blocks_to_crab(const Choice *choice, Direction way) {
    Vec2 offset = neighbour_to(choice, way, crab_position(choice));
    return fixed_abs(offset.x) + fixed_abs(offset.y);
}

static Direction manhattan(const Choice *choice) {
    aim_at(choice, crab_position(choice));
    return cheapest(choice, choice->onward, blocks_to_crab);
}

static int32_t channel_distance(const Choice *choice, NodeId node) {
    NodeId crab = walker_nearest_node(&choice->game->crab.walker);
    return distance_map_get(choice->distances, choice->maze, crab, node);
}

/* Whether the crab is on the edge that leaves this way. */
static bool leads_to_crab(const Choice *choice, Direction way) {
    Walker crab = choice->game->crab.walker;
    if (crab.from != choice->node)
        walker_reverse(&crab, choice->maze);
    return crab.from == choice->node && crab.way == way;
}

static int64_t path_to_crab(const Choice *choice, Direction way) {
    if (leads_to_crab(choice, way))
        return 0;
    return node_at(choice, choice->node)->length[way] / FIXED_ONE +
           channel_distance(choice, neighbour(choice, way));
}

static Direction pathfinder(const Choice *choice) {
    aim_at(choice, crab_position(choice));
    return cheapest(choice, choice->ways, path_to_crab);
}

static int64_t nearness_by_channel(const Choice *choice, Direction way) {
    return leads_to_crab(choice, way) ? 1 : -channel_distance(choice, neighbour(choice, way));
}

static Direction pathfinder_flee(const Choice *choice) {
    return cheapest(choice, choice->ways, nearness_by_channel);
}

const Mind MINDS[] = {
    {"tracker", "follows your scent", tracker, NULL},
    {"interceptor", "heads for the fork ahead of you", interceptor, NULL},
    {"warden", "guards where most pearls lie", warden, NULL},
    {"lookout", "chases what it can see", lookout, NULL},
    {"wander", "drifts anywhere at all", wander, NULL},
    {"straight", "never turns back", straight, NULL},
    {"patrol", "swims up and down one line", patrol, NULL},
    {"manhattan", "closes in by rows and columns", manhattan, NULL},
    {"pathfinder", "knows the shortest way to you", pathfinder, pathfinder_flee},
    {"none", "stays away", NULL, NULL},
};

const char *mind_name(int mind) {
    return mind >= 0 && mind < COUNT_OF(MINDS) ? MINDS[mind].name : NULL;
}

int mind_find(Text name) {
    for (int mind = 0; mind < COUNT_OF(MINDS); mind++)
        if (text_is(name, MINDS[mind].name))
            return mind;
    return -1;
}

bool minds_parse(Text list, int minds[HUNTER_COUNT], Text *bad) {
    for (int i = 0; i < HUNTER_COUNT; i++) {
        minds[i] = MIND_DEFAULT;
        if (!text_take(&list, ',', bad) || text_is(*bad, DEFAULT_MIND_NAME))
            continue;
        minds[i] = mind_find(*bad);
        if (minds[i] < 0)
            return false;
    }
    return !text_take(&list, ',', bad);
}

void minds_write(Buffer *out, const int minds[HUNTER_COUNT]) {
    for (int i = 0; i < HUNTER_COUNT; i++)
        buffer_printf(out, "%s%s", i ? "," : "",
                      minds[i] == MIND_DEFAULT ? DEFAULT_MIND_NAME : mind_name(minds[i]));
}
