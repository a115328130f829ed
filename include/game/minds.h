/* A mind is how a hunter chooses its way while it hunts. Adding one takes a function and a row of
 * MINDS, both in minds.c. */
#pragma once

#include "game/game.h"

/* A hunter at a node outside the den. */
typedef struct {
    Game *game;
    const Maze *maze;
    DistanceMap *distances;
    Hunter *hunter;
    NodeId node;
    Ways ways;   /* all that it may take */
    Ways onward; /* the same without the way back, unless that is the only one */
} Choice;

/* Returns one of the choice's `ways`. */
typedef Direction Chooser(const Choice *choice);

typedef struct {
    const char *name, *summary;
    Chooser *hunt; /* NULL for `none`, which removes the hunter */
    Chooser *flee; /* NULL to flee as the others do */
} Mind;

/* The first four rows are the four hunters' own. */
extern const Mind MINDS[];
enum { MIND_TRACKER, MIND_INTERCEPTOR, MIND_WARDEN, MIND_LOOKOUT };

/* NULL after the last. This is the MindFinder that mazes are parsed with. */
const char *mind_name(int mind);

/* The row with this name, or -1. */
int mind_find(Text name);

/* Reads `MIND,MIND,...` for up to four hunters; `default`, and any left out, give MIND_DEFAULT.
 * On failure `*bad` is the first word that is not a mind, or is a fifth. */
bool minds_parse(Text list, int minds[HUNTER_COUNT], Text *bad);
void minds_write(Buffer *out, const int minds[HUNTER_COUNT]);

/* The onward way whose neighbour is nearest the target, which the hunter then shows as its own. */
Direction choose_towards(const Choice *choice, Vec2 target);

/* The onward way whose neighbour is farthest from the crab. */
Direction choose_away(const Choice *choice);

Direction choose_at_random(const Choice *choice, Ways ways);

/* The quarter with most pearls left, which the warden guards. */
int richest_quarter(const Game *game);

/* The farthest cell that a lookout sees down the channel this way. */
Cell lookout_sight_end(const Maze *maze, Cell eye, Direction way);
