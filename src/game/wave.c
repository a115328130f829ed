/* The last wave. Once few pearls are left and a streak falters, it lifts them all and lays them in
 * a string before the crab, so that no level ends in a long walk. */
#include "core/bug.h"
#include "game/goal.h"
#include "tick.h"

static bool is_due(const Tick *tick) {
    const WildRules *wild = &tick->rules->wild;
    int few = int_min(tick->maze->pearl_count * wild->wave_percent / 100, wild->wave_most);
    return !tick->board->has_had_wave && tick->board->pearls_left <= few &&
           tick->board->pearls_left > 0 &&
           goal_progress(tick->game, tick->maze).goal.kind == GOAL_GATHER;
}

static void lift_pearls(Board *board, const CourseMaze *level) {
    for (int word = 0; word < board->word_count; word++)
        board->taken[word] |= level->pearl_bits[word];
    for (int quarter = 0; quarter < QUARTER_COUNT; quarter++)
        board->quarter_pearls[quarter] = 0;
}

/* The nearest cell that had a pearl and has none now, straight on for choice. It leaves `*way` as
 * the last step there. */
static int find_bed(const Tick *tick, int from, Direction *way, Moment moment) {
    const Maze *maze = tick->maze;
    Search *search = &tick->course->scratch;
    search_begin(search, maze_cell_count(maze));
    search_offer(search, (Reached){from, 0, (int)*way % DIR_COUNT});
    for (Reached here; search_next(search, &here);) {
        if (here.distance && maze->cells[here.place].item == ITEM_PEARL &&
            board_is_taken(tick->board, here.place)) {
            *way = (Direction)here.tag;
            return here.place;
        }
        Ways open = maze_open_cell_ways(maze, here.place, MOVER_CRAB, moment);
        static const int TURNS[DIR_COUNT] = {0, 1, 3, 2};
        for (int i = 0; i < DIR_COUNT; i++) {
            Direction step = (Direction)((here.tag + TURNS[i]) % DIR_COUNT);
            if (open & way_of(step))
                search_offer(search, (Reached){maze_cell_beyond(maze, here.place, step),
                                               here.distance + 1, (int)step});
        }
    }
    return -1;
}

/* In a race it favours whoever is behind. */
static const Crab *favoured_crab(Tick *tick) {
    Game *game = tick->game;
    const Crab *favoured = tick->crab;
    for (int place = 0; place < game->crab_count && game->options.mode == MODE_RACE; place++) {
        const Crab *crab = crab_in_order(game, place);
        if (game->players[crab->player].pearls < game->players[favoured->player].pearls)
            favoured = crab;
    }
    return favoured;
}

void wave_wash_if_due(Tick *tick) {
    if (!is_due(tick))
        return;
    const Maze *maze = tick->maze;
    Board *board = tick->board;
    const Crab *crab = favoured_crab(tick);
    board->has_had_wave = true;
    lift_pearls(board, course_find(tick->course, board->level));
    int cell = walker_cell(&crab->walker, &crab->actor, maze);
    Direction way = (Direction)crab->walker.facing;
    for (int laid = 0; laid < board->pearls_left; laid++) {
        /* Behind nothing that shuts, if there is room. There is room somewhere, as few are left. */
        int bed = find_bed(tick, cell, &way, UINT8_MAX);
        cell = bed < 0 ? find_bed(tick, cell, &way, 0) : bed;
        if (cell < 0)
            bug("the last wave has nowhere to lay a pearl");
        board->taken[cell / 64] &= ~(UINT64_C(1) << cell % 64);
        board->quarter_pearls[quarter_of(maze, maze_cell_of(maze, cell))]++;
    }
    tick_report(tick, GAME_WAVE, crab, NULL);
}
