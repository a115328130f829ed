/* What holds in any maze of the `wild` rules, over thousands of messy random ones. */
#include "arena.h"
#include "invariants.h"
#include "maze/fixtures.h"

enum { MAZES = 2000 };

static Arena *open_random(uint64_t seed, const GameOptions *options, Buffer *text) {
    fixture_random_wild_text(seed, text);
    return arena_open(text->bytes, options);
}

TEST(nobody_is_stuck_or_goes_through_a_shut_way_in_any_mode) {
    int cells[CELL_KIND_COUNT] = {0};
    for (uint64_t seed = 1; seed <= MAZES; seed++) {
        GameOptions options = random_options(&(Random){seed});
        options.mode = (int)(seed % MODE_COUNT);
        options.seats = options.mode == MODE_SOLO ? 1 : MAX_SEATS;
        Buffer text = {0};
        Arena *arena = open_random(seed, &options, &text);
        for (int index = 0; index < maze_cell_count(arena->maze); index++)
            cells[cell_kind_id(arena->maze->cells[index].symbol)]++;
        const char *broken = play_and_check(&arena->course, &options, seed % 9 ? 600 : 4000);
        if (broken)
            fail_msg("maze %d: %s\n%s", (int)seed, broken, text.bytes);
        arena_close(arena);
        buffer_free(&text);
    }
    for (CellKindId kind = CELL_SANDBAR; kind <= CELL_OYSTER; kind++)
        assert_true(cells[kind] > 100);
}

/* The first step of a shortest way to a pearl, as if nothing ever shut. */
static Direction way_to_pearl(const Arena *arena, Search *search) {
    const Maze *maze = arena->maze;
    const Crab *crab = &arena->game.crabs[0];
    int start = walker_cell(&crab->walker, &crab->actor, maze);
    if (crab->walker.in_tunnel)
        return DIR_NONE;
    search_begin(search, maze_cell_count(maze));
    search_offer(search, (Reached){start, 0, DIR_NONE});
    for (Reached here; search_next(search, &here);) {
        if (game_item(&arena->game, maze, here.place) == ITEM_PEARL)
            return (Direction)here.tag;
        Ways open = maze_open_cell_ways(maze, here.place, MOVER_CRAB, 0);
        for (Direction way = 0; way < DIR_COUNT; way++)
            if (open & way_of(way))
                search_offer(search,
                             (Reached){maze_cell_beyond(maze, here.place, way), here.distance + 1,
                                       here.distance ? here.tag : (int)way});
    }
    fail_msg("a pearl is out of reach");
    return DIR_NONE;
}

TEST(every_maze_that_loads_can_be_cleared) {
    Search search = {0};
    for (uint64_t seed = 1; seed <= MAZES; seed++) {
        GameOptions options = game_default_options();
        for (int slot = 0; slot < MAX_HUNTERS; slot++)
            options.minds[slot] = MIND_NONE;
        options.invincible = true;
        Buffer text = {0};
        Arena *arena = open_random(seed + MAZES, &options, &text);
        while (game_phase(&arena->game) == PHASE_PLAY) {
            if (arena->game.tick > 20 * 60 * TICKS_PER_SECOND)
                fail_msg("maze %d was not cleared\n%s", (int)seed, text.bytes);
            arena_hold(arena, way_to_pearl(arena, &search), 2);
        }
        assert_int_equal(game_phase(&arena->game), PHASE_CLEARED);
        arena_close(arena);
        buffer_free(&text);
    }
    search_free(&search);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nobody_is_stuck_or_goes_through_a_shut_way_in_any_mode),
        cmocka_unit_test(every_maze_that_loads_can_be_cleared),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
