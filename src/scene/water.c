/* How far the tide has got, as the shore shows it. */
#include "parts.h"

enum {
    CROSSING_TICKS = 2 * TICKS_PER_SECOND,
    QUIET_STEP = 4 /* columns at a time, for a front within a tide */
};

static const Stage FIRST_STAGES[TIDE_COUNT + 1] = {STAGE_LOW_WET, STAGE_FLOOD, STAGE_HIGH,
                                                   STAGE_EBB, STAGE_STILL};

Water water_of(const Game *game, CellRange seen) {
    if (!game || !game_tide(game)->ticks)
        return (Water){STAGE_STILL, STAGE_STILL, 0, false};
    int stages = (int)(FIRST_STAGES[game->tide + 1] - FIRST_STAGES[game->tide]);
    int stage_ticks = game_tide(game)->ticks / stages;
    int to_come = int_min((game->tide_ticks - 1) / stage_ticks, stages - 1);
    int ticks_left = game->tide_ticks - to_come * stage_ticks;
    Stage now = (Stage)((int)FIRST_STAGES[game->tide + 1] - 1 - to_come);
    int crossing = to_come ? CROSSING_TICKS / 2 : CROSSING_TICKS;
    if (ticks_left > crossing)
        return (Water){now, now, 0, false};

    Stage next = (Stage)((now + 1) % STAGE_STILL);
    bool rises = next >= STAGE_FLOOD && next <= STAGE_HIGH;
    float share = (float)(rises ? crossing - ticks_left : ticks_left) / (float)crossing;
    float front =
        (float)seen.first.column - 1 + share * (float)(seen.last.column - seen.first.column + 2);
    if (to_come)
        front = (float)((int)front - (int)front % QUIET_STEP);
    return (Water){rises ? next : now, rises ? now : next, front, to_come == 0};
}
