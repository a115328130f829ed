/* Score, items, lives, levels, turns and tides. */
#include "arena.h"

/* A maze of one row, from a pattern such as "M 3* 2-": a cell, or a count and a cell. */
static Arena *open_row(const char *pattern, const GameOptions *options) {
    Buffer text = {0};
    buffer_printf(&text, "pearls: drawn\n");
    Text rest = text_of(pattern);
    for (Text run; text_take(&rest, ' ', &run);) {
        uint64_t count = 1;
        text_to_number((Text){run.start, run.size - 1}, 1, MAZE_MAX_SIDE, &count);
        while (count--)
            buffer_append(&text, (Text){run.start + run.size - 1, 1});
    }
    Arena *arena = arena_open(text.bytes, options);
    buffer_free(&text);
    return arena;
}

static Player *player(Arena *arena) {
    return &arena->game.players[arena->game.turn];
}

static Board *board(Arena *arena) {
    return &arena->game.boards[arena->game.board];
}

TEST(a_pearl_is_taken_when_the_boxes_touch) {
    Arena *arena = open_row("M - * *", NULL);
    assert_int_equal(arena_hold_until(arena, DIR_RIGHT, GAME_PEARL), 14); /* 26 px */
    assert_int_equal(player(arena)->score, 5);
    arena_close(arena);
}

TEST(a_streak_multiplies_up_to_five) {
    Arena *arena = open_row("M F 90*", NULL);
    arena_hold_until(arena, DIR_RIGHT, GAME_CLEARED);
    assert_int_equal(player(arena)->score, 5 * (15 * (1 + 2 + 3 + 4) + 30 * 5));
    arena_close(arena);
}

TEST(a_streak_survives_a_second_without_a_pearl_and_no_more) {
    /* Seven cells take exactly a second. */
    Arena *arena = open_row("M F 15* 5- *", NULL);
    arena_hold_until(arena, DIR_RIGHT, GAME_CLEARED);
    assert_int_equal(player(arena)->score, 15 * 5 + 10);
    arena_close(arena);
    arena = open_row("M F 15* 7- *", NULL);
    arena_hold_until(arena, DIR_RIGHT, GAME_CLEARED);
    assert_int_equal(player(arena)->score, 15 * 5 + 5);
    arena_close(arena);
}

TEST(the_crab_carries_two_conches_into_the_next_level_and_leaves_a_third) {
    Arena *arena = open_row("M 3O *", NULL);
    assert_int_equal(arena_blow(arena), GAME_NO_CONCH);
    arena_hold_until(arena, DIR_RIGHT, GAME_CLEARED);
    assert_int_equal(game_item(&arena->game, arena->maze, 3), ITEM_CONCH);
    assert_int_equal(player(arena)->score, 25 + 25 + 5);
    arena_hold_until(arena, DIR_NONE, GAME_READY);
    assert_int_equal(player(arena)->conches, 2);
    assert_int_equal(game_item(&arena->game, arena->maze, 1), ITEM_CONCH);
    arena_close(arena);
}

TEST(a_double_press_does_not_waste_a_conch) {
    Arena *arena = open_row("M - *", NULL);
    player(arena)->conches = 2;
    for (int tick = 0; tick < RULE_SETS[RULES_CALM].conch.blow_ticks; tick++)
        arena_blow(arena);
    assert_int_equal(player(arena)->conches, 1);
    assert_int_equal(arena_blow(arena), GAME_CONCH_BLOWN);
    arena_close(arena);
}

TEST(bumps_rise_in_worth_for_each_conch) {
    GameOptions options = game_default_options();
    options.invincible = true;
    Arena *arena = open_row("1 2 3 4 M 40- *", &options);
    arena_await(arena, 3, HUNTER_ROAMING);
    for (int i = 0; i < USUAL_HUNTERS; i++)
        arena_put_hunter(arena, i, arena->maze->crab_start, DIR_NONE, 0);
    player(arena)->conches = 2;
    arena_blow(arena);
    assert_int_equal(player(arena)->score, 150 + 300 + 450 + 600);
    arena_await(arena, 0, HUNTER_ROAMING);
    arena_put_hunter(arena, 0, arena->maze->crab_start, DIR_NONE, 0);
    for (int i = 1; i < USUAL_HUNTERS; i++)
        arena_put_hunter(arena, i, arena_node(arena, 0, 0), DIR_NONE, 0);
    arena_blow(arena);
    assert_int_equal(player(arena)->score, 1500 + 150);
    arena_close(arena);
}

TEST(treasure_washes_up_at_each_third_and_stays_twelve_seconds) {
    Arena *arena = arena_open("pearls: drawn\nFM******\n.......-\n.....***\n", NULL);
    arena_hold_until(arena, DIR_RIGHT, GAME_TREASURE_SHOWN);
    assert_int_equal(board(arena)->pearls_left, 6);
    arena_hold_until(arena, DIR_RIGHT, GAME_TREASURE_SHOWN);
    assert_int_equal(board(arena)->pearls_left, 3);
    arena_hold(arena, DIR_NONE, 12 * 60 - 1);
    assert_int_equal(arena->game.treasure.state, ACTOR_ACTIVE);
    arena_hold(arena, DIR_NONE, 1);
    assert_int_equal(arena->game.treasure.state, ACTOR_FREE);
    arena_close(arena);
}

TEST(treasure_is_worth_more_each_level_up_to_the_crown) {
    static const int POINTS[][2] = {{1, 250}, {2, 500}, {8, 2000}, {300, 2000}};
    for (int i = 0; i < COUNT_OF(POINTS); i++) {
        GameOptions options = game_default_options();
        options.level = POINTS[i][0];
        Arena *arena = open_row("M * F * *", &options);
        arena_hold_until(arena, DIR_RIGHT, GAME_TREASURE_TAKEN);
        assert_int_equal(player(arena)->score, 5 + POINTS[i][1]);
        arena_close(arena);
    }
}

TEST(lives_score_and_level_stop_at_their_limits) {
    Arena *arena = open_row("F M 3*", NULL);
    player(arena)->score = 7995;
    assert_int_equal(arena_hold_until(arena, DIR_RIGHT, GAME_EXTRA_LIFE), 6);
    assert_int_equal(player(arena)->lives, 4);

    player(arena)->score = 15995;
    player(arena)->lives = MAX_LIVES;
    arena_hold_until(arena, DIR_RIGHT, GAME_PEARL);
    assert_int_equal(player(arena)->lives, MAX_LIVES);

    player(arena)->score = MAX_SCORE - 1;
    board(arena)->level = MAX_LEVEL;
    arena_hold_until(arena, DIR_RIGHT, GAME_READY);
    assert_int_equal(player(arena)->score, MAX_SCORE);
    assert_int_equal(board(arena)->level, MAX_LEVEL);
    arena_close(arena);
}

TEST(a_catch_keeps_the_pearls_and_the_third_ends_the_game) {
    Arena *arena = open_row("F M 2* 9- 1 *", NULL);
    for (int lives = 2; lives >= 0; lives--) {
        arena_hold_until(arena, DIR_RIGHT, GAME_CAUGHT);
        assert_int_equal(player(arena)->lives, lives);
        assert_int_equal(arena_hold_until(arena, DIR_NONE, lives ? GAME_READY : GAME_OVER), 90);
        assert_int_equal(board(arena)->pearls_left, 1);
    }
    assert_int_equal(arena_hold(arena, DIR_LEFT, 600), 0);
    assert_int_equal(game_phase(&arena->game), PHASE_OVER);
    arena_close(arena);
}

TEST(a_catch_ends_the_streak_and_takes_the_treasure_away) {
    Arena *arena = open_row("F M 20* 1 20*", NULL);
    player(arena)->lives = 2;
    arena->game.hunters[0].state_ticks = 170; /* so that it wakes as the crab comes by */
    arena_hold_until(arena, DIR_RIGHT, GAME_CAUGHT);
    assert_true(player(arena)->streak >= 15);
    assert_int_equal(arena->game.treasure.state, ACTOR_ACTIVE);
    const GameEvent *catch = arena_event(arena, GAME_CAUGHT);
    assert_int_equal(catch->hunter, 0);
    assert_int_equal(catch->seat, 0);
    assert_int_equal(catch->position.x, arena->game.crabs[0].actor.position.x);
    arena_hold_until(arena, DIR_NONE, GAME_READY);
    assert_int_equal(player(arena)->streak, 0);
    assert_int_equal(arena->game.treasure.state, ACTOR_FREE);
    arena_close(arena);
}

TEST(a_game_of_so_many_levels_is_won) {
    GameOptions options = game_default_options();
    options.levels = 2;
    Arena *arena = open_row("M *", &options);
    arena_hold_until(arena, DIR_RIGHT, GAME_READY);
    arena_hold_until(arena, DIR_RIGHT, GAME_CLEARED);
    assert_false(arena->game.is_won);
    assert_int_equal(arena_hold(arena, DIR_NONE, 200), GAME_WON | GAME_OVER);
    assert_true(arena->game.is_won);
    assert_int_equal(board(arena)->level, 2);
    arena_close(arena);
}

TEST(the_last_pearl_wins_over_a_catch) {
    Arena *arena = open_row("1 M X", NULL);
    arena_bring_to(arena, 0, HUNTER_ROAMING);
    arena_put_crab(arena, arena_node(arena, 2, 0), DIR_NONE, 0);
    arena_put_hunter(arena, 0, arena_node(arena, 2, 0), DIR_NONE, 0);
    assert_int_equal(arena_hold(arena, DIR_NONE, 1), GAME_PEARL | GAME_CLEARED);
    assert_int_equal(player(arena)->lives, 3);
    arena_close(arena);
}

TEST(two_players_swap_on_a_catch_and_keep_their_own_pearls) {
    GameOptions options = game_default_options();
    options.players = 2;
    options.lives = 1;
    Arena *arena = open_row("F M 2* 9- 1 *", &options);
    arena->game.players[1].lives = 2;
    arena_hold_until(arena, DIR_RIGHT, GAME_READY);
    assert_int_equal(arena->game.turn, 1);
    assert_int_equal(board(arena)->pearls_left, 3);
    assert_int_equal(game_item(&arena->game, arena->maze, 2), ITEM_PEARL);
    assert_int_equal(arena->game.players[0].score, 10);
    arena_hold_until(arena, DIR_NONE, GAME_READY);
    assert_int_equal(arena->game.turn, 1);
    arena_hold_until(arena, DIR_NONE, GAME_OVER);
    assert_int_equal(player(arena)->score, 0);
    arena_close(arena);
}

TEST(a_tour_goes_through_its_mazes_and_starts_again) {
    Arena *arena = open_row("M *", NULL);
    uint64_t alone = course_identity(&arena->course);
    MazeFaults faults;
    assert_false(course_add(&arena->course, text_of("no maze"), &faults));
    assert_int_equal(course_identity(&arena->course), alone);
    assert_true(course_add(&arena->course, text_of("pearls: drawn\nM***"), &faults));
    assert_int_not_equal(course_identity(&arena->course), alone);
    arena_hold_until(arena, DIR_RIGHT, GAME_READY);
    assert_int_equal(board(arena)->pearls_left, 3);
    arena_hold_until(arena, DIR_RIGHT, GAME_READY);
    assert_int_equal(board(arena)->pearls_left, 1);
    assert_int_equal(board(arena)->level, 3);
    arena_close(arena);
}

TEST(an_endless_course_has_a_new_maze_for_each_level_and_seed) {
    Course from_start = course_endless(7, 1, RULES_CALM);
    Course from_five = course_endless(7, 5, RULES_CALM);
    Course other = course_endless(8, 5, RULES_CALM);
    uint64_t fifth = course_maze(&from_start, 5)->content_hash;
    assert_int_not_equal(course_maze(&from_start, 4)->content_hash, fifth);
    assert_int_not_equal(course_maze(&other, 5)->content_hash, fifth);
    assert_int_equal(course_maze(&from_five, 5)->content_hash, fifth);
    assert_int_equal(course_identity(&from_start), course_identity(&other));
    course_free(&from_start);
    course_free(&from_five);
    course_free(&other);
}

static Arena *open_tides(void) {
    GameOptions options = game_default_options();
    options.rules = RULES_TIDES;
    options.invincible = true;
    return open_row("1 2 3 4 40- M 40- *", &options);
}

TEST(hunters_wake_and_hunt_with_the_tide) {
    static const struct {
        int hunter;
        HunterState state;
        uint32_t second;
    } TIMES[] = {{0, HUNTER_ROAMING, 1},  {1, HUNTER_ROAMING, 1},  {2, HUNTER_HUNTING, 7},
                 {0, HUNTER_HUNTING, 7},  {3, HUNTER_HUNTING, 16}, {3, HUNTER_ROAMING, 31},
                 {0, HUNTER_ROAMING, 31}, {1, HUNTER_HUNTING, 38}, {2, HUNTER_ROAMING, 62}};
    Arena *arena = open_tides();
    for (int i = 0; i < COUNT_OF(TIMES); i++) {
        arena_await(arena, TIMES[i].hunter, TIMES[i].state);
        assert_int_equal(arena->game.play_ticks, TIMES[i].second * 60);
    }
    arena_close(arena);
}

TEST(each_tide_has_its_length_and_its_speeds) {
    static const struct {
        const char *name;
        int seconds, crab_right, crab_left, hunter_right, hunter_left;
    } TIDES[] = {{"flood", 9, 136, 88, 94, 70},
                 {"high", 6, 112, 112, 92, 92},
                 {"ebb", 9, 88, 136, 70, 94},
                 {"low", 7, 112, 112, 62, 62}};
    Arena *arena = open_tides();
    assert_int_equal(arena_hold_until(arena, DIR_NONE, GAME_TIDE), 7 * 60);
    for (int i = 0; i < COUNT_OF(TIDES); i++) {
        assert_string_equal(game_tide(&arena->game)->name, TIDES[i].name);
        for (int right = 0; right < 2; right++) {
            Direction way = right ? DIR_RIGHT : DIR_LEFT;
            NodeId start = arena->maze->crab_start;
            Fixed x = arena->maze->nodes[start].position.x;
            arena_put_crab(arena, start, way, 0);
            arena_put_hunter(arena, 0, start, way, 0);
            arena_hold(arena, DIR_NONE, 60);
            assert_near(fixed_to_float(fixed_abs(arena->game.crabs[0].actor.position.x - x)),
                        right ? TIDES[i].crab_right : TIDES[i].crab_left, 0.05);
            assert_near(fixed_to_float(fixed_abs(arena->game.hunters[0].actor.position.x - x)),
                        right ? TIDES[i].hunter_right : TIDES[i].hunter_left, 0.05);
        }
        arena_put_crab(arena, arena->maze->crab_start, DIR_NONE, 0);
        assert_int_equal(120 + arena_hold_until(arena, DIR_NONE, GAME_TIDE), TIDES[i].seconds * 60);
    }
    arena_close(arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pearl_is_taken_when_the_boxes_touch),
        cmocka_unit_test(a_streak_multiplies_up_to_five),
        cmocka_unit_test(a_streak_survives_a_second_without_a_pearl_and_no_more),
        cmocka_unit_test(the_crab_carries_two_conches_into_the_next_level_and_leaves_a_third),
        cmocka_unit_test(a_double_press_does_not_waste_a_conch),
        cmocka_unit_test(bumps_rise_in_worth_for_each_conch),
        cmocka_unit_test(treasure_washes_up_at_each_third_and_stays_twelve_seconds),
        cmocka_unit_test(treasure_is_worth_more_each_level_up_to_the_crown),
        cmocka_unit_test(lives_score_and_level_stop_at_their_limits),
        cmocka_unit_test(a_catch_keeps_the_pearls_and_the_third_ends_the_game),
        cmocka_unit_test(a_catch_ends_the_streak_and_takes_the_treasure_away),
        cmocka_unit_test(a_game_of_so_many_levels_is_won),
        cmocka_unit_test(the_last_pearl_wins_over_a_catch),
        cmocka_unit_test(two_players_swap_on_a_catch_and_keep_their_own_pearls),
        cmocka_unit_test(a_tour_goes_through_its_mazes_and_starts_again),
        cmocka_unit_test(an_endless_course_has_a_new_maze_for_each_level_and_seed),
        cmocka_unit_test(hunters_wake_and_hunt_with_the_tide),
        cmocka_unit_test(each_tide_has_its_length_and_its_speeds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
