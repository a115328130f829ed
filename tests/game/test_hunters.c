/* The hunters' states, and what conches and meetings do to each. */
#include "arena.h"
#include "game/foresight.h"
#include "game/sprites.h"

/* One hunter on a long ring. The pearl in the side channel keeps the level from ending. */
static const char RING[] = "pearls: drawn\n"
                           "A-----------------------X\n"
                           "-...........-...........-\n"
                           "-...........*...........-\n"
                           "-.......................-\n"
                           "T-----------M-----------T\n"
                           "..-...................-..\n"
                           "..X---------X---------X..\n"
                           "............-............\n"
                           "...........1P............\n";

static const char FOUR[] = "pearls: drawn\n"
                           "1-2-3-4-M-*\n";

static Hunter *first(Arena *arena) {
    return &arena->game.hunters[0];
}

static Arena *open_invincible(const char *maze, int level) {
    GameOptions options = game_default_options();
    options.invincible = true;
    options.level = level;
    return arena_open(maze, &options);
}

TEST(they_wake_one_by_one) {
    Arena *arena = open_invincible(FOUR, 1);
    for (int i = 0; i < USUAL_HUNTERS; i++) {
        arena_await(arena, i, HUNTER_ROAMING);
        assert_int_equal(arena->game.play_ticks, 60 + 120 * i);
    }
    arena_close(arena);
}

TEST(roaming_and_hunting_take_turns) {
    Arena *arena = open_invincible(RING, 1);
    arena_await(arena, 0, HUNTER_ROAMING);
    for (int round = 0; round < 2; round++) {
        assert_int_equal(arena_await(arena, 0, HUNTER_HUNTING), 6 * 60);
        assert_int_equal(arena_await(arena, 0, HUNTER_ROAMING), 16 * 60);
    }
    arena_close(arena);
}

TEST(each_state_has_its_speed_at_each_level) {
    static const struct {
        HunterState state;
        int level, speed;
    } ROWS[] = {{HUNTER_ROAMING, 1, 72}, {HUNTER_ROAMING, 2, 75}, {HUNTER_ROAMING, 22, 132},
                {HUNTER_HUNTING, 1, 82}, {HUNTER_HUNTING, 2, 85}, {HUNTER_HUNTING, 22, 142},
                {HUNTER_DAZED, 1, 48},   {HUNTER_DAZED, 2, 50},   {HUNTER_DAZED, 10, 64},
                {HUNTER_SWEPT, 1, 160},  {HUNTER_SWEPT, 30, 160}};
    for (int i = 0; i < COUNT_OF(ROWS); i++) {
        Arena *arena = open_invincible(RING, ROWS[i].level);
        arena_bring_to(arena, 0, ROWS[i].state);
        arena_put_crab(arena, arena->maze->crab_start, DIR_NONE, 0);
        arena_put_hunter(arena, 0, arena_node(arena, 0, 0), DIR_RIGHT, 0);
        arena_hold(arena, DIR_NONE, 60);
        assert_near(fixed_to_float(first(arena)->actor.position.x), ROWS[i].speed, 0.05);
        arena_close(arena);
    }
}

TEST(a_daze_shortens_by_level_and_ends_in_roaming) {
    static const int TICKS[][2] = {{1, 360}, {2, 340}, {10, 180}, {50, 180}};
    for (int i = 0; i < COUNT_OF(TICKS); i++) {
        Arena *arena = open_invincible(RING, TICKS[i][0]);
        arena_bring_to(arena, 0, HUNTER_DAZED);
        arena_put_crab(arena, arena->maze->crab_start, DIR_NONE, 0);
        assert_int_equal(1 + arena_await(arena, 0, HUNTER_ROAMING), TICKS[i][1]);
        arena_close(arena);
    }
}

TEST(a_swept_hunter_goes_home_rests_and_comes_out) {
    Arena *arena = open_invincible(RING, 1);
    arena_bring_to(arena, 0, HUNTER_SWEPT);
    arena_await(arena, 0, HUNTER_RESTING);
    assert_int_equal(first(arena)->walker.from, arena_node(arena, 12, 8));
    assert_int_equal(arena_await(arena, 0, HUNTER_ROAMING), 3 * 60);
    arena_hold(arena, DIR_NONE, 30);
    assert_int_equal(first(arena)->walker.from, arena_node(arena, 12, 6));
    arena_close(arena);
}

/* The hunter swims right from (0,0), and the crab stands off to its right. */
static Arena *open_with_gap(HunterState state, int gap) {
    Arena *arena = arena_open(RING, NULL);
    arena_bring_to(arena, 0, state);
    arena_put_crab(arena, arena_node(arena, 12, 0), DIR_NONE, 0);
    arena_put_hunter(arena, 0, arena_node(arena, 0, 0), DIR_RIGHT, FIXED(192 - gap));
    arena->game.players[0].conches = 1;
    arena->game.crabs[0].blowing_until = 0;
    return arena;
}

TEST(every_state_against_a_conch_and_a_meeting) {
    static const struct {
        HunterState after_conch, after_meeting;
        GameEvents meeting;
    } TABLE[] = {
        [HUNTER_RESTING] = {HUNTER_RESTING, HUNTER_RESTING, 0},
        [HUNTER_ROAMING] = {HUNTER_DAZED, HUNTER_ROAMING, GAME_CAUGHT},
        [HUNTER_HUNTING] = {HUNTER_DAZED, HUNTER_HUNTING, GAME_CAUGHT},
        [HUNTER_DAZED] = {HUNTER_DAZED, HUNTER_SWEPT, GAME_BUMP},
        [HUNTER_SWEPT] = {HUNTER_SWEPT, HUNTER_SWEPT, 0},
    };
    for (HunterState state = 0; state <= HUNTER_SWEPT; state++) {
        Arena *arena = open_with_gap(state, 100);
        arena_hold(arena, DIR_NONE, 5);
        arena_blow(arena);
        assert_int_equal(hunter_state(first(arena)), TABLE[state].after_conch);
        if (TABLE[state].after_conch == HUNTER_DAZED)
            assert_int_equal(first(arena)->actor.fsm.ticks, 1);
        arena_close(arena);

        arena = open_with_gap(state, 8);
        assert_int_equal(arena_hold(arena, DIR_NONE, 1), TABLE[state].meeting);
        assert_int_equal(hunter_state(first(arena)), TABLE[state].after_meeting);
        arena_close(arena);
    }
}

TEST(a_conch_reaches_112_px_and_turns_round_only_who_is_closing) {
    Arena *arena = open_with_gap(HUNTER_HUNTING, 113);
    arena_blow(arena);
    assert_int_equal(hunter_state(first(arena)), HUNTER_HUNTING);
    arena_close(arena);

    for (int leaving = 0; leaving < 2; leaving++) {
        arena = open_with_gap(HUNTER_HUNTING, 112);
        if (leaving)
            walker_reverse(&first(arena)->walker, arena->maze);
        arena_blow(arena);
        assert_int_equal(hunter_state(first(arena)), HUNTER_DAZED);
        assert_int_equal(first(arena)->walker.facing, DIR_LEFT);
        arena_close(arena);
    }
}

static void assert_dazed_and_turned_left(Arena *arena) {
    arena_blow(arena);
    assert_int_equal(hunter_state(first(arena)), HUNTER_DAZED);
    assert_int_equal(first(arena)->walker.facing, DIR_LEFT);
    arena_close(arena);
}

TEST(a_conch_carries_along_a_tunnel_and_turns_a_hunter_back) {
    for (int along = 2; along < 16; along++) {
        for (int scene = 0; scene < 3; scene++) { /* who is in it: the crab, the hunter, both */
            Arena *arena = open_with_gap(HUNTER_HUNTING, 100);
            arena_put_crab(arena, arena_node(arena, 0, 4), scene == 1 ? DIR_RIGHT : DIR_LEFT, 0);
            arena_put_hunter(arena, 0, arena_node(arena, scene ? 24 : 22, 4), DIR_RIGHT,
                             FIXED(along));
            assert_dazed_and_turned_left(arena);
        }
    }
}

TEST(a_hunter_that_is_leaving_the_den_is_not_turned_back_into_it) {
    Arena *arena = open_with_gap(HUNTER_HUNTING, 100);
    arena_put_crab(arena, arena->maze->crab_start, DIR_NONE, 0);
    arena_put_hunter(arena, 0, arena_node(arena, 12, 8), DIR_UP, FIXED(4));
    arena_blow(arena);
    assert_int_equal(hunter_state(first(arena)), HUNTER_DAZED);
    assert_int_equal(first(arena)->walker.facing, DIR_UP);
    arena_close(arena);
}

TEST(each_hunt_starts_with_nothing_remembered) {
    Arena *arena = open_invincible(RING, 1);
    arena_await(arena, 0, HUNTER_ROAMING);
    first(arena)->memory = arena->maze->crab_start;
    arena_await(arena, 0, HUNTER_HUNTING);
    assert_int_equal(first(arena)->memory, NO_NODE);
    arena_close(arena);
}

TEST(eight_hunters_play_in_still_water_as_the_maze_casts_them) {
    Arena *arena = open_invincible("species: squid,default,eel,eel,ray,ray,puffer\n"
                                   "pearls: drawn\n1-2-3-4-5-6-7-8-M-*",
                                   1);
    assert_int_equal(arena->game.options.rules, RULES_CALM);
    assert_int_equal(first(arena)->mind, MIND_LOOKOUT);
    assert_int_equal(first(arena)->actor.look.sprite.id, hunter_sprite(SPECIES_SQUID, POSE_ASLEEP));
    assert_string_equal(hunter_species(&arena->game.hunters[1])->name, "ray");
    arena_await(arena, 7, HUNTER_ROAMING);
    assert_int_equal(arena->game.play_ticks, 15 * 60);
    arena_close(arena);
}

TEST(a_conch_in_the_tick_of_a_meeting_counts_first) {
    Arena *arena = open_with_gap(HUNTER_HUNTING, 8);
    assert_int_equal(arena_blow(arena), GAME_CONCH_BLOWN | GAME_BUMP);
    arena_close(arena);
}

TEST(the_automatic_conch_saves_a_crab_that_has_one) {
    for (int conches = 0; conches < 2; conches++) {
        Arena *arena = open_with_gap(HUNTER_HUNTING, 8);
        arena->game.options.auto_conch = true;
        arena->game.players[0].conches = conches;
        assert_int_equal(arena_hold(arena, DIR_NONE, 1),
                         conches ? GAME_CONCH_BLOWN | GAME_BUMP : GAME_CAUGHT);
        assert_int_equal(arena->game.players[0].conches, 0);
        arena_close(arena);
    }
}

TEST(a_daze_does_not_outlast_a_life) {
    Arena *arena = arena_open(FOUR, NULL);
    arena_bring_to(arena, 3, HUNTER_ROAMING);
    arena_bring_to(arena, 3, HUNTER_DAZED);
    arena_put_crab(arena, arena_node(arena, 0, 0), DIR_NONE, 0);
    arena_hold_until(arena, DIR_NONE, GAME_READY);
    for (int i = 0; i < USUAL_HUNTERS; i++) {
        assert_int_equal(hunter_state(&arena->game.hunters[i]), HUNTER_RESTING);
        assert_int_equal(arena->game.hunters[i].actor.position.x, FIXED(32 * i));
    }
    arena_close(arena);
}

TEST(nobody_passes_through_anybody_head_on_or_across_the_seam) {
    static const int EDGES[][3] = {{0, 0, DIR_RIGHT}, {0, 0, DIR_DOWN}, {0, 4, DIR_LEFT}};
    for (int level = 1; level < 30; level += 20) {
        Arena *arena = open_invincible(RING, level);
        arena_bring_to(arena, 0, HUNTER_HUNTING);
        arena->game.options.invincible = false;
        const Game start = arena->game;
        for (int i = 0; i < COUNT_OF(EDGES); i++) {
            NodeId node = arena_node(arena, EDGES[i][0], EDGES[i][1]);
            Direction way = (Direction)EDGES[i][2];
            for (Fixed along = 0; along < FIXED(16); along += FIXED_ONE / 4) {
                arena->game = start;
                arena_put_crab(arena, node, way, along);
                arena_put_hunter(arena, 0, arena->maze->nodes[node].neighbour[way],
                                 direction_opposite(way), 0);
                arena_hold_until(arena, DIR_NONE, GAME_CAUGHT);
                Fixed gap = arena->maze->nodes[node].length[way] -
                            arena->game.crabs[0].walker.along - first(arena)->walker.along;
                assert_in_range(gap, FIXED(5), FIXED(10));
            }
        }
        arena_close(arena);
    }
}

TEST(a_hunter_under_the_rock_does_not_catch_a_crab_beside_the_seam) {
    Arena *arena = arena_open("pearls: drawn\n"
                              "*-1-----X\n"
                              "........-\n"
                              "M.T-----X\n"
                              "-.......-\n"
                              "X-------X-T\n",
                              NULL);
    arena_bring_to(arena, 0, HUNTER_HUNTING);
    NodeId mouth = arena_node(arena, 2, 2);
    assert_int_equal(arena->maze->nodes[mouth].tunnel, DIR_LEFT);
    arena_put_hunter(arena, 0, mouth, DIR_LEFT, 0);
    assert_int_equal(arena_hold(arena, DIR_NONE, 20), 0);
    arena_close(arena);
}

TEST(the_foreseen_route_is_the_one_taken) {
    Arena *arena = open_invincible(RING, 1);
    arena_bring_to(arena, 0, HUNTER_HUNTING);
    RouteStep route[5];
    assert_int_equal(hunter_foresee_route(&arena->game, &arena->course, 0, route, 5), 5);
    for (int step = 0; step < 5; step++) {
        while (first(arena)->walker.to == route[step].node)
            arena_hold(arena, DIR_NONE, 1);
        assert_int_equal(first(arena)->walker.from, route[step].node);
        assert_int_equal(first(arena)->walker.way, route[step].way);
    }
    arena_close(arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(they_wake_one_by_one),
        cmocka_unit_test(roaming_and_hunting_take_turns),
        cmocka_unit_test(each_state_has_its_speed_at_each_level),
        cmocka_unit_test(a_daze_shortens_by_level_and_ends_in_roaming),
        cmocka_unit_test(a_swept_hunter_goes_home_rests_and_comes_out),
        cmocka_unit_test(every_state_against_a_conch_and_a_meeting),
        cmocka_unit_test(a_conch_reaches_112_px_and_turns_round_only_who_is_closing),
        cmocka_unit_test(a_conch_carries_along_a_tunnel_and_turns_a_hunter_back),
        cmocka_unit_test(a_hunter_that_is_leaving_the_den_is_not_turned_back_into_it),
        cmocka_unit_test(each_hunt_starts_with_nothing_remembered),
        cmocka_unit_test(eight_hunters_play_in_still_water_as_the_maze_casts_them),
        cmocka_unit_test(a_conch_in_the_tick_of_a_meeting_counts_first),
        cmocka_unit_test(the_automatic_conch_saves_a_crab_that_has_one),
        cmocka_unit_test(a_daze_does_not_outlast_a_life),
        cmocka_unit_test(nobody_passes_through_anybody_head_on_or_across_the_seam),
        cmocka_unit_test(a_hunter_under_the_rock_does_not_catch_a_crab_beside_the_seam),
        cmocka_unit_test(the_foreseen_route_is_the_one_taken),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
