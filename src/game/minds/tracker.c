/* Follows the scent: heads for the node that its quarry passed last. */
#include "game/minds.h"

Direction tracker_hunt(const Choice *choice) {
    return choose_via(choice, choice->quarry->walker.from);
}
