/* The `wild` rules: the shore, digging, forces, the streak and the new species. */
#include "arena.h"

static Arena *open_wild(const char *grid, bool invincible) {
    Buffer text = {0};
    buffer_printf(&text, "pearls: drawn\n%s", grid);
    GameOptions options = game_default_options();
    options.rules = RULES_WILD;
    options.invincible = invincible;
    Arena *arena = arena_open(text.bytes, &options);
    buffer_free(&text);
    return arena;
}

static Crab *crab(Arena *arena) {
    return &arena->game.crabs[0];
}

static Hunter *hunter(Arena *arena, int slot) {
    return &arena->game.hunters[slot];
}

static Player *player(Arena *arena) {
    return &arena->game.players[0];
}

static int column_of(const Actor *actor) {
    return cell_at(actor->position).column;
}

static const RuleSet *const WILD = &RULE_SETS[RULES_WILD];

TEST(the_tide_goes_round_with_two_seconds_of_warning) {
    Arena *arena = open_wild("M-*", false);
    static const char *const NAMES[] = {"flood", "high", "ebb", "low"};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        arena_hold_until(arena, DIR_NONE, GAME_TIDE_WARNING);
        assert_true(game_tide_is_turning(&arena->game));
        assert_int_equal(arena_hold_until(arena, DIR_NONE, GAME_TIDE), 120);
        assert_string_equal(game_tide(&arena->game)->name, NAMES[i]);
    }
    arena_close(arena);
}

TEST(a_dry_sandbar_stops_a_swimmer_but_not_a_crab_or_a_mudskipper) {
    Arena *arena = open_wild("1---SS---M---*\n.....-\n5----S", true);
    int farthest = 0;
    while (arena->game.tide == TIDE_LOW) {
        arena_hold(arena, DIR_NONE, 1);
        farthest = int_max(farthest, column_of(&hunter(arena, 0)->actor));
    }
    assert_int_equal(farthest, 3);
    assert_true(hunter(arena, 4)->actor.position.y < FIXED(32));
    arena_await_tide(arena, TIDE_LOW, 0);
    arena_hold(arena, DIR_LEFT, 120);
    assert_int_equal(column_of(&crab(arena)->actor), 0);
    arena_close(arena);
}

TEST(a_swimmer_is_stranded_until_the_flood_and_can_be_bumped) {
    for (int is_bumped = 0; is_bumped < 2; is_bumped++) {
        Arena *arena = open_wild("1---SSS---M-----*", true);
        arena_await_tide(arena, TIDE_LOW, 1);
        arena_put_hunter(arena, 0, arena_node(arena, 4, 0), DIR_RIGHT, FIXED(2));
        arena->game.options.invincible = false;
        assert_true(arena_hold(arena, DIR_NONE, 1) & GAME_STRANDED);
        assert_string_equal(hunter_state_name(hunter_state(hunter(arena, 0))), "stranded");
        if (is_bumped) {
            arena_hold_until(arena, DIR_LEFT, GAME_BUMP);
            assert_int_equal(arena_event(arena, GAME_BUMP)->points, WILD->scoring.stranded_bump);
            arena_await(arena, 0, HUNTER_RESTING);
        } else {
            assert_int_equal(arena_await(arena, 0, HUNTER_HUNTING), WILD->tides[TIDE_LOW].ticks);
            assert_int_equal(column_of(&hunter(arena, 0)->actor), 4);
        }
        arena_close(arena);
    }
}

TEST(a_weir_opens_only_at_high_tide) {
    Arena *arena = open_wild("M-W-*", false);
    arena_hold(arena, DIR_RIGHT, 60);
    assert_int_equal(crab(arena)->actor.position.x, FIXED(16));
    arena_hold_until(arena, DIR_RIGHT, GAME_CLEARED);
    assert_int_equal(arena->game.tide, TIDE_HIGH);
    arena_close(arena);
}

TEST(whoever_is_on_a_weir_as_the_water_falls_finishes_the_crossing) {
    Arena *arena = open_wild("*MWWWW--", false);
    arena_await_tide(arena, TIDE_EBB, 14);
    arena_hold(arena, DIR_RIGHT, 16);
    arena_hold(arena, DIR_LEFT, 200);
    assert_int_equal(column_of(&crab(arena)->actor), 6);
    arena_close(arena);
}

TEST(an_anemone_keeps_its_beat_for_everyone) {
    Arena *arena = open_wild("M-N-*", false);
    arena_hold(arena, DIR_NONE, WILD->wild.open_ticks);
    arena_hold(arena, DIR_RIGHT, WILD->wild.shut_ticks - 1);
    assert_int_equal(crab(arena)->actor.position.x, FIXED(16));
    arena_hold(arena, DIR_RIGHT, 2);
    assert_true(crab(arena)->actor.position.x > FIXED(16));
    arena_close(arena);
}

TEST(a_rill_is_fast_and_runs_one_way) {
    Arena *arena = open_wild("M>>>>>>>>>>>>>>>>-\n-................-\n---------*--------", false);
    arena_hold(arena, DIR_RIGHT, 30);
    arena_hold(arena, DIR_LEFT, 30);
    assert_near(fixed_to_float(crab(arena)->actor.body.velocity.x) * 60,
                WILD->paces.crab_sideways.first + WILD->forces.rill, 1);
    arena_hold(arena, DIR_LEFT, 120);
    assert_int_equal(column_of(&crab(arena)->actor), 17);
    arena_close(arena);
}

static float flood_speed(int conches) {
    Arena *arena = open_wild("tide: flood\nM------------------------*", false);
    player(arena)->conches = conches;
    arena_hold(arena, DIR_RIGHT, 90);
    float speed = fixed_to_float(crab(arena)->actor.body.velocity.x) * 60;
    arena_close(arena);
    return speed - (float)WILD->paces.crab_sideways.first;
}

TEST(the_current_is_a_force_so_a_laden_crab_feels_it_less) {
    float current = (float)WILD->tides[TIDE_FLOOD].current;
    assert_near(flood_speed(0), current, 0.3);
    assert_near(flood_speed(2), current * 100 / (float)(100 + 2 * WILD->forces.conch_mass), 0.3);
}

static Fixed speed_after_bumping(const char *species) {
    Buffer grid = {0};
    buffer_printf(&grid, "species: %s\nM------1---------------------*", species);
    Arena *arena = open_wild(grid.bytes, false);
    arena_await(arena, 0, HUNTER_ROAMING);
    player(arena)->conches = 1;
    arena_blow(arena);
    arena_hold_until(arena, DIR_RIGHT, GAME_BUMP);
    arena_hold(arena, DIR_RIGHT, 1);
    Fixed speed = crab(arena)->actor.body.velocity.x;
    arena_close(arena);
    buffer_free(&grid);
    return speed;
}

TEST(a_heavier_hunter_gives_more_recoil) {
    assert_true(speed_after_bumping("eel") < speed_after_bumping("squid"));
    assert_true(speed_after_bumping("squid") < PER_SECOND(WILD->paces.crab_sideways.first - 30));
}

TEST(kelp_hides_a_crab_and_slows_a_swimmer) {
    Arena *arena =
        open_wild("1-KKKKKKKKK-------MK\n*..................-\n--------------------", true);
    arena_await(arena, 0, HUNTER_HUNTING);
    arena_put_hunter(arena, 0, arena_node(arena, 0, 0), DIR_RIGHT, FIXED(40));
    arena_hold(arena, DIR_NONE, 1);
    Fixed in_kelp = hunter(arena, 0)->actor.body.velocity.x;
    assert_true(in_kelp < arena->game.hunter_speeds[HUNTER_HUNTING][DIR_RIGHT] * 3 / 4);
    assert_false(crab_is_hidden(&arena->game, crab(arena)));

    arena_hold(arena, DIR_RIGHT, 30);
    arena_put_hunter(arena, 0, arena_node(arena, 0, 2), DIR_UP, FIXED(31));
    arena_hold(arena, DIR_NONE, 2);
    assert_true(hunter(arena, 0)->has_lost_track);
    assert_false(hunter(arena, 0)->has_target);
    arena_hold(arena, DIR_LEFT, 40);
    assert_true(crab_is_hidden(&arena->game, crab(arena)));
    arena_close(arena);
}

TEST(an_oyster_gives_its_pearl_at_high_tide_and_is_not_needed) {
    Arena *arena = open_wild("YM-*", false);
    arena_hold_until(arena, DIR_LEFT, GAME_GREAT_PEARL);
    assert_int_equal(arena->game.tide, TIDE_HIGH);
    assert_int_equal(player(arena)->score, WILD->scoring.great_pearl);
    arena_close(arena);
    arena = open_wild("YM-*", false);
    arena_hold_until(arena, DIR_RIGHT, GAME_CLEARED);
    arena_close(arena);
}

TEST(a_hunter_passes_over_a_crab_that_has_dug_in_at_a_price) {
    Arena *arena = open_wild("1------M------*", false);
    arena_await(arena, 0, HUNTER_ROAMING);
    arena_put_hunter(arena, 0, arena_node(arena, 0, 0), DIR_RIGHT, FIXED(90));
    player(arena)->streak = 40;
    assert_true(arena_dig(arena) & GAME_DIG);
    assert_int_equal(player(arena)->streak, 0);
    assert_int_equal(arena_hold_until(arena, DIR_NONE, GAME_SURFACE | GAME_CAUGHT), 120);
    assert_int_equal(game_phase(&arena->game), PHASE_PLAY);
    assert_int_equal(game_board(&arena->game)->deeds[DEED_DODGES], 1);

    arena->game.options.invincible = true;
    arena_hold(arena, DIR_NONE, WILD->wild.dig_wait - 3);
    assert_false(arena_dig(arena) & GAME_DIG);
    arena_hold(arena, DIR_NONE, 1);
    assert_true(arena_dig(arena) & GAME_DIG);
    arena_close(arena);
}

TEST(a_fresh_press_comes_up_early_and_a_held_one_does_not) {
    Arena *arena = open_wild("M----------*", false);
    arena_press(arena, 0, (Input){DIR_RIGHT, false, true}, 40);
    assert_int_equal(crab_state(crab(arena)), CRAB_DUG);
    arena_hold(arena, DIR_NONE, 1);
    assert_true(arena_hold(arena, DIR_RIGHT, 1) & GAME_SURFACE);
    arena_close(arena);
}

TEST(nobody_digs_under_the_older_rules) {
    Arena *arena = arena_open("M***", NULL);
    assert_int_equal(arena_dig(arena), 0);
    arena_close(arena);
}

TEST(a_streak_falls_one_step_at_a_time) {
    Arena *arena = open_wild("*M-------*", false);
    player(arena)->streak = 200;
    arena_hold_until(arena, DIR_LEFT, GAME_PEARL);
    for (int multiplier = 4; multiplier >= 1; multiplier--) {
        arena_hold_until(arena, DIR_NONE, GAME_STREAK_DOWN);
        assert_int_equal(game_multiplier(&arena->game, player(arena)), multiplier);
    }
    arena_close(arena);
}

TEST(a_bump_takes_the_multiplier_and_feeds_the_streak) {
    Arena *arena = open_wild("1M-------*", true);
    arena_await(arena, 0, HUNTER_ROAMING);
    arena_put_hunter(arena, 0, arena->maze->crab_start, DIR_NONE, 0);
    *player(arena) = (Player){.lives = 3, .conches = 1, .streak = 2 * WILD->streak.step};
    arena_blow(arena);
    assert_int_equal(player(arena)->score, 3 * WILD->scoring.bump);
    assert_int_equal(player(arena)->streak, 2 * WILD->streak.step + WILD->streak.prize);
    arena_close(arena);
}

TEST(the_last_wave_lays_the_stragglers_by_the_crab) {
    Arena *arena = open_wild("F**------M******************************", false);
    arena_hold_until(arena, DIR_RIGHT, GAME_WAVE);
    assert_int_equal(game_board(&arena->game)->pearls_left, 2);
    assert_int_equal(game_item(&arena->game, arena->maze, 1), ITEM_NONE);
    assert_in_range(arena_hold_until(arena, DIR_LEFT, GAME_CLEARED), 1, 30);
    arena_close(arena);
}

TEST(the_jelly_hears_no_conch_and_the_giant_is_never_bumped) {
    Arena *arena = open_wild("species: jelly, grouper\n1-2-SSS-M----*", true);
    arena_await_tide(arena, TIDE_LOW, 2);
    arena_put_hunter(arena, 0, arena_node(arena, 2, 0), DIR_LEFT, 0);
    arena_put_hunter(arena, 1, arena_node(arena, 5, 0), DIR_RIGHT, 0);
    player(arena)->conches = 1;
    arena_blow(arena);
    assert_true(hunter_is_dangerous(hunter(arena, 0)) && hunter_is_dangerous(hunter(arena, 1)));
    arena->game.options.invincible = false;
    assert_int_equal(arena_hold(arena, DIR_LEFT, 28) & (GAME_BUMP | GAME_CAUGHT | GAME_STRANDED),
                     GAME_STRANDED);
    assert_in_range(column_of(&crab(arena)->actor), 4, 5);
    arena_close(arena);
}

TEST(the_jelly_goes_with_the_current) {
    Arena *arena =
        open_wild("species: jelly\nX-X-X-X-1-X-X-X-X-X-X-X-X\n-.-.-.-.-.-.-.-.-.-.-.-.-\n"
                  "M-----------------------*",
                  true);
    arena_await_tide(arena, TIDE_FLOOD, 0);
    int before = column_of(&hunter(arena, 0)->actor);
    arena_await_tide(arena, TIDE_HIGH, 0);
    assert_true(column_of(&hunter(arena, 0)->actor) > before + 10);
    arena_close(arena);
}

static const char CLIFF[] = "species: gull\n1--------------------------\n"
                            "..........................-\n..........................-\n"
                            "..........................-\n..........................-\n"
                            "..........................-\n..........................-\n"
                            "*----M---------------------";

TEST(the_gull_crosses_rock_at_low_tide_and_strikes_where_its_shadow_was) {
    for (int dodges = 0; dodges < 2; dodges++) {
        Arena *arena = open_wild(CLIFF, false);
        arena_await(arena, 0, HUNTER_DIVING);
        assert_int_equal(arena->game.tide, TIDE_LOW);
        assert_false(maze_is_open(arena->maze, cell_at(hunter(arena, 0)->actor.position)));
        assert_int_equal(hunter(arena, 0)->target.x, crab(arena)->actor.position.x);
        int warning = arena_hold_until(arena, dodges ? DIR_RIGHT : DIR_NONE, GAME_STRIKE);
        assert_in_range(warning, 45, 90);
        assert_int_equal(game_phase(&arena->game), dodges ? PHASE_PLAY : PHASE_CAUGHT);
        arena_close(arena);
    }
}

TEST(the_gull_stays_on_the_water_at_other_tides) {
    Arena *arena = open_wild(CLIFF, true);
    arena_await_tide(arena, TIDE_HIGH, 0);
    while (arena->game.tide != TIDE_EBB || arena->game.tide_ticks > 1)
        assert_false(arena_hold(arena, DIR_NONE, 1) & GAME_ABILITY);
    arena_close(arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tide_goes_round_with_two_seconds_of_warning),
        cmocka_unit_test(a_dry_sandbar_stops_a_swimmer_but_not_a_crab_or_a_mudskipper),
        cmocka_unit_test(a_swimmer_is_stranded_until_the_flood_and_can_be_bumped),
        cmocka_unit_test(a_weir_opens_only_at_high_tide),
        cmocka_unit_test(whoever_is_on_a_weir_as_the_water_falls_finishes_the_crossing),
        cmocka_unit_test(an_anemone_keeps_its_beat_for_everyone),
        cmocka_unit_test(a_rill_is_fast_and_runs_one_way),
        cmocka_unit_test(the_current_is_a_force_so_a_laden_crab_feels_it_less),
        cmocka_unit_test(a_heavier_hunter_gives_more_recoil),
        cmocka_unit_test(kelp_hides_a_crab_and_slows_a_swimmer),
        cmocka_unit_test(an_oyster_gives_its_pearl_at_high_tide_and_is_not_needed),
        cmocka_unit_test(a_hunter_passes_over_a_crab_that_has_dug_in_at_a_price),
        cmocka_unit_test(a_fresh_press_comes_up_early_and_a_held_one_does_not),
        cmocka_unit_test(nobody_digs_under_the_older_rules),
        cmocka_unit_test(a_streak_falls_one_step_at_a_time),
        cmocka_unit_test(a_bump_takes_the_multiplier_and_feeds_the_streak),
        cmocka_unit_test(the_last_wave_lays_the_stragglers_by_the_crab),
        cmocka_unit_test(the_jelly_hears_no_conch_and_the_giant_is_never_bumped),
        cmocka_unit_test(the_jelly_goes_with_the_current),
        cmocka_unit_test(the_gull_crosses_rock_at_low_tide_and_strikes_where_its_shadow_was),
        cmocka_unit_test(the_gull_stays_on_the_water_at_other_tides),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
