/* Takes the neighbour with the fewest rows and columns between it and its quarry. */
#include "game/minds.h"

static int64_t blocks_to_quarry(const Choice *choice, Direction way) {
    Vec2 offset = choice_offset(choice, way, choice->quarry->actor.position);
    return fixed_abs(offset.x) + fixed_abs(offset.y);
}

Direction manhattan_hunt(const Choice *choice) {
    choice_aim(choice, choice->quarry->actor.position);
    return choose_cheapest(choice, choice->onward, blocks_to_quarry);
}
