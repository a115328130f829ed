/* Goals, shells and hints. */
#include "arena.h"
#include "game/goal.h"

static Arena *open_pool(const char *text) {
    Buffer whole = {0};
    buffer_printf(&whole, "pearls: drawn\n%s", text);
    GameOptions options = game_default_options();
    options.levels = 1;
    Arena *arena = arena_open(whole.bytes, &options);
    buffer_free(&whole);
    return arena;
}

static GoalProgress progress(const Arena *arena) {
    return goal_progress(&arena->game, arena->maze);
}

TEST(a_crab_that_runs_beats_the_spring_tide_and_one_that_waits_or_digs_does_not) {
    static const char POOL[] = "goal: outrun 80\ntide: ebb\n*M--------------------------------E";
    Arena *arena = open_pool(POOL);
    assert_true(arena_hold(arena, DIR_RIGHT, 600) & GAME_WON);
    assert_int_equal(game_player(&arena->game)->lives, 3);
    arena_close(arena);

    arena = open_pool(POOL);
    arena_hold(arena, DIR_NONE, 100);
    arena_dig(arena);
    arena_hold_until(arena, DIR_NONE, GAME_CAUGHT);
    assert_int_equal(arena_event(arena, GAME_CAUGHT)->hunter, NOBODY);
    assert_in_range(arena->game.play_ticks, 110, 130);
    arena_hold_until(arena, DIR_NONE, GAME_READY);
    assert_true(game_surge(&arena->game) > arena->maze->to_sea[1]);
    arena_close(arena);
}

TEST(the_last_pearl_does_not_end_a_level_with_another_goal) {
    Arena *arena = open_pool("goal: oysters\nM*Y");
    arena_hold_until(arena, DIR_RIGHT, GAME_CLEARED);
    assert_int_equal(arena->game.tide, TIDE_HIGH);
    arena_close(arena);
}

TEST(hatchlings_follow_to_the_sea_and_stay_saved) {
    Arena *arena = open_pool("goal: lead\n*H--M--H--H------E");
    arena_hold_until(arena, DIR_RIGHT, GAME_HATCHLING);
    arena_hold(arena, DIR_RIGHT, 60);
    const Actor *second = &arena->game.brood.hatchlings[2];
    assert_in_range(arena->game.crabs[0].actor.position.x - second->position.x, FIXED(16),
                    FIXED(48));
    arena_hold_until(arena, DIR_RIGHT, GAME_HATCHLING_SAFE);
    assert_int_equal(progress(arena).done, 2);
    assert_int_equal(progress(arena).needed, 3);
    arena_hold_until(arena, DIR_LEFT, GAME_HATCHLING);
    arena_hold_until(arena, DIR_RIGHT, GAME_CLEARED);
    arena_close(arena);
}

TEST(a_hunter_scares_a_hatchling_back_to_its_nest) {
    Arena *arena =
        open_pool("goal: lead\nfeat: gentle\n1M-H-------\n..........-\n*.........E\n-----------");
    arena_await(arena, 0, HUNTER_ROAMING);
    arena_put_hunter(arena, 0, arena_node(arena, 0, 3), DIR_RIGHT, 0);
    arena_hold(arena, DIR_RIGHT, 70);
    assert_true(feat_is_done(&arena->game, arena->maze));
    Fixed behind = arena->game.brood.hatchlings[0].position.x - FIXED(16 + 4);
    arena_put_hunter(arena, 0, arena->maze->crab_start, DIR_RIGHT, behind);
    assert_true(arena_hold(arena, DIR_NONE, 1) & GAME_HATCHLING_SCARED);
    assert_int_equal(arena->game.brood.hatchlings[0].position.x, FIXED(48));
    assert_false(feat_is_done(&arena->game, arena->maze));
    arena_close(arena);
}

TEST(goals_are_met_in_turn) {
    Arena *arena = open_pool("goal: strand 1, outrun\nspecies: grouper\n1SSS------M----E*");
    arena->game.options.invincible = true;
    arena_hold(arena, DIR_RIGHT, 120);
    assert_int_equal(game_surge(&arena->game), UNREACHABLE);
    arena_hold(arena, DIR_LEFT, 30);
    arena_await_tide(arena, TIDE_LOW, 1);
    arena_put_hunter(arena, 0, arena_node(arena, 2, 0), DIR_RIGHT, 0);
    assert_true(arena_hold(arena, DIR_NONE, 1) & GAME_NEXT_GOAL);
    assert_int_equal(progress(arena).goal.kind, GOAL_OUTRUN);
    assert_int_not_equal(game_surge(&arena->game), UNREACHABLE);
    arena_hold_until(arena, DIR_RIGHT, GAME_WON);
    arena_close(arena);
}

TEST(shells_are_for_clearing_the_par_and_the_feat) {
    static const struct {
        int wait, blows;
        Shells shells;
    } ROWS[] = {{0, 0, SHELL_CLEAR | SHELL_PAR | SHELL_FEAT},
                {120, 0, SHELL_CLEAR | SHELL_FEAT},
                {0, 1, SHELL_CLEAR | SHELL_PAR}};
    for (int i = 0; i < COUNT_OF(ROWS); i++) {
        Arena *arena = open_pool("par: 2\nfeat: quiet\nMO--*");
        arena_hold(arena, DIR_NONE, ROWS[i].wait);
        arena_hold_until(arena, DIR_RIGHT, GAME_CONCH_TAKEN);
        if (ROWS[i].blows)
            arena_blow(arena);
        assert_int_equal(shells_earned(&arena->game, arena->maze), 0);
        arena_hold_until(arena, DIR_RIGHT, GAME_WON);
        assert_int_equal(shells_earned(&arena->game, arena->maze), ROWS[i].shells);
        arena_close(arena);
    }
}

TEST(a_maze_with_no_par_or_feat_offers_one_shell) {
    Arena *arena = open_pool("M*");
    arena_hold_until(arena, DIR_RIGHT, GAME_WON);
    assert_int_equal(shells_offered(arena->maze), SHELL_CLEAR);
    assert_int_equal(shells_earned(&arena->game, arena->maze), SHELL_CLEAR);
    arena_close(arena);
}

TEST(a_maze_can_fix_its_pace_and_its_treasure) {
    Arena *arena = open_pool("pace: 3\ntreasure: Starfish\nM*F**");
    assert_near(fixed_to_float(arena->game.crab_speeds[DIR_RIGHT]) * 60, 116, 0.05);
    arena_hold_until(arena, DIR_RIGHT, GAME_TREASURE_TAKEN);
    assert_int_equal(arena_event(arena, GAME_TREASURE_TAKEN)->points, 750);
    arena_close(arena);
}

TEST(a_hint_applies_when_its_moment_comes) {
    Arena *arena = open_pool("hint: Go.\nhint kelp: Hide.\nhint high: Now.\nhint armed: Blow.\n"
                             "*M------O--K-----1");
    arena->game.options.invincible = true;
    const MazeHint *hints = arena->maze->challenge.hints;
    for (int i = 0; i < 4; i++)
        assert_int_equal(hint_applies(&arena->game, arena->maze, &hints[i]), i == 0);
    arena_hold_until(arena, DIR_RIGHT, GAME_CONCH_TAKEN);
    arena_hold(arena, DIR_RIGHT, 30);
    assert_true(hint_applies(&arena->game, arena->maze, &hints[1]));
    assert_true(hint_applies(&arena->game, arena->maze, &hints[3]));
    arena_await_tide(arena, TIDE_HIGH, 0);
    assert_true(hint_applies(&arena->game, arena->maze, &hints[2]));
    arena_close(arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_crab_that_runs_beats_the_spring_tide_and_one_that_waits_or_digs_does_not),
        cmocka_unit_test(the_last_pearl_does_not_end_a_level_with_another_goal),
        cmocka_unit_test(hatchlings_follow_to_the_sea_and_stay_saved),
        cmocka_unit_test(a_hunter_scares_a_hatchling_back_to_its_nest),
        cmocka_unit_test(goals_are_met_in_turn),
        cmocka_unit_test(shells_are_for_clearing_the_par_and_the_feat),
        cmocka_unit_test(a_maze_with_no_par_or_feat_offers_one_shell),
        cmocka_unit_test(a_maze_can_fix_its_pace_and_its_treasure),
        cmocka_unit_test(a_hint_applies_when_its_moment_comes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
