/* Guards the quarter with most pearls left, and goes for a crab that is in it. */
#include "game/minds.h"

int richest_quarter(const Game *game) {
    const int *pearls = game_board(game)->quarter_pearls;
    int richest = 0;
    for (int quarter = 1; quarter < QUARTER_COUNT; quarter++)
        if (pearls[quarter] > pearls[richest])
            richest = quarter;
    return richest;
}

static bool trespasses(const Choice *choice, int quarter) {
    return quarter_of(choice->maze, cell_at(choice->quarry->actor.position)) == quarter;
}

Direction warden_hunt(const Choice *choice) {
    const Maze *maze = choice->maze;
    int quarter = richest_quarter(choice->game);
    if (trespasses(choice, quarter))
        return choose_towards(choice, choice->quarry->actor.position);
    Cell middle = {(int16_t)(maze->width * (quarter & 1 ? 3 : 1) / 4),
                   (int16_t)(maze->height * (quarter & 2 ? 3 : 1) / 4)};
    return choose_towards(choice, cell_centre(middle));
}

int64_t warden_prefer(const Choice *choice) {
    return prefer_nearest(choice) +
           (trespasses(choice, richest_quarter(choice->game)) ? 0 : LAST_RESORT);
}
