/* What all pilots share, and the idle, random, scripted and casual ones. */
#include "maze/fixtures.h"
#include "piloted.h"

#include <string.h>

static const PilotKind THINKERS[] = {PILOT_CASUAL, PILOT_BOT};

static Outing play_pool(PilotKind kind, uint64_t seed, const char *mind, int ticks) {
    GameOptions options = options_with(seed, mind);
    Arena *arena = arena_open(FIXTURE_POOL, &options);
    Outing outing = play_as(kind, arena, 1, ticks);
    arena_close(arena);
    return outing;
}

TEST(kinds_are_found_by_name) {
    for (int kind = PILOT_IDLE; kind <= PILOT_BOT; kind++)
        assert_int_equal(pilot_find(text_of(pilot_name(kind))), kind);
    assert_int_equal(pilot_find(text_of("Bot")), PILOT_BOT);
    assert_int_equal(pilot_find(text_of("script")), -1);
    assert_null(pilot_name(PILOT_SCRIPT));
    assert_null(pilot_name(-1));
}

TEST(an_idle_pilot_presses_nothing) {
    Pilot pilot = {0};
    for (int tick = 0; tick < 20; tick++) {
        Input input = pilot_input(&pilot, NULL, NULL);
        assert_int_equal(input.steer, DIR_NONE);
        assert_false(input.blow);
    }
}

TEST(a_random_pilot_holds_each_direction_for_eight_ticks) {
    Pilot pilot = pilot_make(PILOT_RANDOM, 1);
    int counts[DIR_COUNT + 1] = {0};
    for (int spell = 0; spell < 400; spell++) {
        Direction way = pilot_input(&pilot, NULL, NULL).steer;
        counts[way]++;
        for (int tick = 1; tick < 8; tick++)
            assert_int_equal(pilot_input(&pilot, NULL, NULL).steer, way);
    }
    for (Direction way = 0; way < DIR_COUNT; way++)
        assert_in_range(counts[way], 70, 130);
}

TEST(a_seed_repeats_its_game_and_others_differ_with_no_chance_in_the_hunters) {
    for (PilotKind kind = PILOT_RANDOM; kind <= PILOT_BOT; kind++) {
        uint64_t inputs[6];
        for (int seed = 0; seed < COUNT_OF(inputs); seed++) {
            inputs[seed] = play_pool(kind, seed, "tracker", 600).inputs;
            assert_int_equal(play_pool(kind, seed, "tracker", 600).inputs, inputs[seed]);
            for (int other = 0; other < seed; other++)
                assert_int_not_equal(inputs[other], inputs[seed]);
        }
    }
}

/* One letter a tick: the direction's first, in upper case with a blow. */
static void assert_script_gives(const char *script, const char *expected) {
    static Game game;
    Pilot pilot;
    Buffer error = {0};
    assert_true(pilot_parse_script(&pilot, text_of(script), &error));
    for (int pass = 0; pass < 2; pass++) { /* the second is a rewind */
        for (game.tick = 0; expected[game.tick]; game.tick++) {
            Input input = pilot_input(&pilot, &game, NULL);
            assert_int_equal((input.blow ? "ULDRN" : "uldrn")[input.steer], expected[game.tick]);
        }
    }
    pilot_free(&pilot);
}

TEST(a_script_holds_directions_and_blows_for_one_tick) {
    assert_script_gives("0:left,2:up,4:none,6:blow", "lluunnNnn");
    assert_script_gives("2:down,3:blow,4:blow", "nndDDdd");
    assert_script_gives("1:blow,1:right", "nRrr");
    assert_script_gives("0:up,0:left", "ll");
    assert_script_gives(" 0 : LEFT , 2:Up, ", "lluu");
    assert_script_gives("1:up,4294967295:down", "nuuu");
}

static void assert_script_refused(const char *script, const char *reason) {
    Pilot pilot;
    Buffer error = {0};
    assert_false(pilot_parse_script(&pilot, text_of(script), &error));
    if (!strstr(error.bytes, reason))
        fail_msg("%s", error.bytes);
    assert_in_range(error.size, 1, 160);
    buffer_free(&error);
}

TEST(a_bad_script_is_refused_with_its_step) {
    assert_script_refused(" ", "empty");
    assert_script_refused("left", "step 1, 'left': expected TICK:ACTION");
    assert_script_refused("0:left,,5:up", "step 2, '': expected");
    assert_script_refused("0:left,5:jump", "step 2, '5:jump': the action must be");
    assert_script_refused("-1:left", "whole number");
    assert_script_refused("4294967296:left", "whole number");
    assert_script_refused("9:left,8:up", "earlier");
    assert_script_refused("0:\033[2J", "'0:?[2J'");
    assert_script_refused("0:left 10:up 20:right 30:down 40:left 50:up 60:right", "...'");
}

TEST(a_script_has_a_limit) {
    Buffer script = {0}, error = {0};
    for (int step = 0; step < SCRIPT_MAX_STEPS; step++)
        buffer_printf(&script, "%d:up,", step);
    Pilot pilot;
    assert_true(pilot_parse_script(&pilot, buffer_text(&script), &error));
    pilot_free(&pilot);
    buffer_printf(&script, "999999:left");
    assert_script_refused(script.bytes, "at most 100000 steps");
    buffer_free(&script);
}

TEST(the_casual_player_wins_some_games_loses_others_and_blows_conches) {
    int lost = 0, blows = 0;
    for (int seed = 1; seed <= 60; seed++) {
        Outing outing = play_pool(PILOT_CASUAL, seed, NULL, 10 * MINUTE);
        lost += outing.catches == 3;
        blows += outing.blows;
    }
    assert_in_range(lost, 6, 54);
    assert_true(blows > 20);
}

TEST(the_casual_player_turns_from_a_hunter_a_fifth_of_a_second_late) {
    int turned = 0;
    for (int seed = 1; seed <= 20; seed++) {
        GameOptions options = options_with(seed, "patrol");
        Arena *arena =
            arena_open("pearls: drawn\n-----M******************************1\n", &options);
        Game *game = &arena->game;
        arena_await(arena, 0, HUNTER_ROAMING);
        Pilot pilot = pilot_make(PILOT_CASUAL, seed);
        pilot_play(&pilot, game, &arena->course, 1, 40);
        assert_int_equal(game->crabs[0].walker.facing, DIR_RIGHT);

        arena_put_hunter(arena, 0, arena->maze->crab_start, DIR_RIGHT,
                         game->crabs[0].walker.along + FIXED(5 * CELL_SIZE));
        int ticks = 0;
        for (; ticks < 20 && game->crabs[0].walker.facing == DIR_RIGHT; ticks++)
            pilot_play(&pilot, game, &arena->course, 1, 1);
        assert_true(ticks > 12);
        turned += ticks < 20;
        pilot_free(&pilot);
        arena_close(arena);
    }
    assert_true(turned >= 12);
}

TEST(any_maze_is_cleared_when_there_are_no_hunters) {
    for (int seed = 0; seed < 80; seed++) {
        Buffer text = {0};
        fixture_random_text(seed, &text);
        GameOptions options = options_with(seed, "none");
        options.rules = seed % RULES_COUNT;
        for (int i = 0; i < COUNT_OF(THINKERS) - (seed >= 30); i++) {
            Arena *arena = arena_open(text.bytes, &options);
            play_as(THINKERS[i], arena, 1, 10 * MINUTE);
            if (game_phase(&arena->game) != PHASE_CLEARED)
                fail_msg("%s, seed %d:\n%s", pilot_name(THINKERS[i]), seed, text.bytes);
            arena_close(arena);
        }
        buffer_free(&text);
    }
}

TEST(a_pearl_that_is_always_guarded_ends_the_game_all_the_same) {
    static const char GUARDED[] = "pearls: drawn\n"
                                  "M---....\n"
                                  "-..-....\n"
                                  "----....\n"
                                  "...-....\n"
                                  "...1-2*3\n";
    for (int i = 0; i < COUNT_OF(THINKERS); i++) {
        GameOptions options = options_with(1, "patrol");
        Arena *arena = arena_open(GUARDED, &options);
        arena_hold(arena, DIR_NONE, 8 * TICKS_PER_SECOND);
        play_as(THINKERS[i], arena, 1, 10 * MINUTE);
        assert_true(game_phase(&arena->game) == PHASE_OVER ||
                    game_phase(&arena->game) == PHASE_CLEARED);
        arena_close(arena);
    }
}

TEST(a_pilot_carries_on_after_a_rewind_and_in_another_course) {
    static Game earlier;
    Buffer room = {0};
    room_text(&room, 40, '-');
    for (int i = 0; i < COUNT_OF(THINKERS); i++) {
        GameOptions options = options_with(1, "none");
        Pilot pilot = pilot_make(THINKERS[i], 1);
        const char *const texts[] = {FIXTURE_POOL, room.bytes};
        for (int maze = 0; maze < COUNT_OF(texts); maze++) {
            Arena *arena = arena_open(texts[maze], &options);
            earlier = arena->game;
            pilot_play(&pilot, &arena->game, &arena->course, 1, 500);
            arena->game = earlier;
            pilot_play(&pilot, &arena->game, &arena->course, 1, 5 * MINUTE);
            assert_int_equal(game_phase(&arena->game), PHASE_CLEARED);
            arena_close(arena);
        }
        pilot_free(&pilot);
    }
    buffer_free(&room);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(kinds_are_found_by_name),
        cmocka_unit_test(an_idle_pilot_presses_nothing),
        cmocka_unit_test(a_random_pilot_holds_each_direction_for_eight_ticks),
        cmocka_unit_test(a_seed_repeats_its_game_and_others_differ_with_no_chance_in_the_hunters),
        cmocka_unit_test(a_script_holds_directions_and_blows_for_one_tick),
        cmocka_unit_test(a_bad_script_is_refused_with_its_step),
        cmocka_unit_test(a_script_has_a_limit),
        cmocka_unit_test(the_casual_player_wins_some_games_loses_others_and_blows_conches),
        cmocka_unit_test(the_casual_player_turns_from_a_hunter_a_fifth_of_a_second_late),
        cmocka_unit_test(any_maze_is_cleared_when_there_are_no_hunters),
        cmocka_unit_test(a_pearl_that_is_always_guarded_ends_the_game_all_the_same),
        cmocka_unit_test(a_pilot_carries_on_after_a_rewind_and_in_another_course),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
