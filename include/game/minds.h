/* A mind is how a hunter picks its quarry, and its way at each node. The minds are the rows of
 * minds.def. */
#pragma once

#include "game/game.h"

/* A hunter at a node. */
typedef struct {
    Game *game;
    const Maze *maze;
    DistanceMap *distances;
    Hunter *hunter;
    const Crab *quarry;
    NodeId node;
    Ways ways;   /* all that are open to it: at least one */
    Ways onward; /* the same without the way back, unless that is the only one */
} Choice;

/* Returns one of the choice's `ways`. Random numbers come only from the game's, and anything to
 * remember goes in the hunter's `memory`, or replays will not repeat. */
typedef Direction Chooser(const Choice *choice);

/* Asked about each of several crabs as the choice's `quarry`. The least is hunted. */
typedef int64_t Preference(const Choice *choice);

typedef enum {
#define MIND(id, ...) MIND_##id,
#include "game/minds.def"
#undef MIND
    MIND_NONE, /* removes the hunter */
    MIND_COUNT
} MindId;

typedef struct {
    const char *name, *summary;
    Chooser *hunt, *flee;
    Preference *prefer;
} Mind;

extern const Mind MINDS[MIND_COUNT];

// NOLINTBEGIN(readability-redundant-declaration): rows share functions
#define MIND(id, name, summary, hunt, flee, prefer)                                                \
    Chooser hunt, flee;                                                                            \
    Preference prefer;
#include "game/minds.def"
#undef MIND
// NOLINTEND(readability-redundant-declaration)

/* The NameFinder that mazes are parsed with. */
const char *mind_name(int mind);

/* The row with this name, or -1. */
int mind_find(Text name);

/* Reads `MIND,MIND,...` by slot; `default`, and any left out, give MIND_DEFAULT. On failure `*bad`
 * is the first word that is not a mind, or is a ninth. */
bool minds_parse(Text list, int minds[MAX_HUNTERS], Text *bad);
void minds_write(Buffer *out, const int minds[MAX_HUNTERS]);

/* What minds are made of. choose_away() takes the onward way whose neighbour is farthest from the
 * quarry, and prefer_nearest() goes by straight line. */

/* The onward way whose neighbour is nearest the target, which the hunter then shows as its own. */
Direction choose_towards(const Choice *choice, Vec2 target);

/* Towards a node; and once there, towards the quarry. */
Direction choose_via(const Choice *choice, NodeId node);

Direction choose_at_random(const Choice *choice, Ways ways);

/* The first of the ways that cost least. */
static inline Direction choose_cheapest(const Choice *choice, Ways ways,
                                        int64_t (*cost_of)(const Choice *, Direction)) {
    Direction best = ways_first(ways);
    if (ways == way_of(best))
        return best;
    int64_t least = INT64_MAX;
    for (; ways; ways &= ways - 1) {
        int64_t cost = cost_of(choice, ways_first(ways));
        if (cost < least) {
            least = cost;
            best = ways_first(ways);
        }
    }
    return best;
}

static inline void choice_aim(const Choice *choice, Vec2 target) {
    choice->hunter->target = target;
    choice->hunter->has_target = true;
}

static inline NodeId choice_neighbour(const Choice *choice, Direction way) {
    return choice->maze->nodes[choice->node].neighbour[way];
}

/* From the neighbour that way to a point. */
static inline Vec2 choice_offset(const Choice *choice, Direction way, Vec2 point) {
    return vec2_sub(point, choice->maze->nodes[choice_neighbour(choice, way)].position);
}

/* Added to a Preference, this outweighs any distance. */
#define LAST_RESORT (INT64_C(1) << 58)

/* The quarter with most pearls left, which the warden guards. */
int richest_quarter(const Game *game);

/* The farthest cell that a lookout sees down the channel this way. */
Cell lookout_sight_end(const Game *game, const Maze *maze, Cell eye, Direction way);
