/* The minds that pay no heed to any crab. */
#include "game/minds.h"

Direction wander_hunt(const Choice *choice) {
    return choose_at_random(choice, choice->ways);
}

Direction straight_hunt(const Choice *choice) {
    return choose_at_random(choice, choice->onward);
}

Direction patrol_hunt(const Choice *choice) {
    Direction ahead = (Direction)choice->hunter->walker.facing;
    Ways back = choice->ways & way_of(direction_opposite(ahead));
    return choice->ways & way_of(ahead) ? ahead : ways_first(back ? back : choice->ways);
}
