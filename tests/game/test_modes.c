/* Several seats at once: together, in a hunt and in a race. */
#include "arena.h"

static Arena *open_mode(Mode mode, int seats, const char *grid) {
    Buffer text = {0};
    buffer_printf(&text, "pearls: drawn\n%s", grid);
    GameOptions options = game_default_options();
    options.mode = (int)mode;
    options.seats = seats;
    Arena *arena = arena_open(text.bytes, &options);
    buffer_free(&text);
    return arena;
}

static GameEvents steer(Arena *arena, int seat, Direction way, int ticks) {
    return arena_press(arena, seat, steering(way), ticks);
}

static GameEvents press_button(Arena *arena, int seat) {
    return arena_press(arena, seat, (Input){DIR_NONE, true, false}, 1);
}

static void catch_crab(Arena *arena, int crab) {
    arena_put_hunter(arena, 0, arena->game.crabs[crab].walker.from, DIR_NONE, 0);
}

TEST(several_seats_need_the_wild_rules_and_are_told_why) {
    Arena *arena = open_mode(MODE_SOLO, 3, "M**");
    assert_int_equal(arena->game.options.mode, MODE_TOGETHER);
    assert_int_equal(arena->game.options.rules, RULES_WILD);
    GameOptions calm = arena->game.options;
    calm.rules = RULES_CALM;
    Buffer why = {0};
    assert_true(game_options_clash(&calm, &arena->course, &why));
    assert_string_equal(why.bytes, "several crabs need the `wild` rules, not `calm`");
    buffer_free(&why);
    arena_close(arena);
}

TEST(crabs_together_share_a_score_and_a_streak_but_not_their_conches) {
    Arena *arena = open_mode(MODE_TOGETHER, 2, "F.....*\n***M**O");
    steer(arena, 0, DIR_LEFT, 1);
    steer(arena, 1, DIR_RIGHT, 40);
    const Player *players = arena->game.players;
    assert_int_equal(players[0].score, 5 * 5 + 25);
    assert_int_equal(players[0].streak, 5);
    assert_int_equal(players[1].pearls, 2);
    assert_int_equal(players[1].conches, 1);
    assert_int_equal(players[0].conches, 0);
    assert_int_equal(arena_event(arena, GAME_CONCH_TAKEN)->seat, 1);
    assert_int_not_equal(arena->game.crabs[0].actor.kind, arena->game.crabs[1].actor.kind);
    arena_close(arena);
}

static const char SPLIT[] = "X-----M-----X\n......-\n1-----X-----*";

TEST(a_friend_digs_out_a_caught_crab_and_a_life_goes_only_when_all_are_down) {
    Arena *arena = open_mode(MODE_TOGETHER, 2, SPLIT);
    Game *game = &arena->game;
    steer(arena, 1, DIR_RIGHT, 70);
    catch_crab(arena, 1);
    assert_int_equal(arena_hold(arena, DIR_NONE, 1) & (GAME_CRAB_DOWN | GAME_CAUGHT),
                     GAME_CRAB_DOWN);
    arena_put_hunter(arena, 0, arena_node(arena, 0, 2), DIR_NONE, 0);
    arena_hold_until(arena, DIR_RIGHT, GAME_RESCUE);
    assert_int_equal(crab_state(&game->crabs[1]), CRAB_UP);
    assert_int_equal(game->players[0].rescues, 1);

    arena_hold(arena, DIR_RIGHT, 10);
    catch_crab(arena, 0);
    arena_hold(arena, DIR_NONE, 1);
    assert_int_equal(crab_state(&game->crabs[0]), CRAB_DOWN);
    assert_int_equal(crab_state(&game->crabs[1]), CRAB_UP); /* safe for a moment */
    assert_int_equal(game->players[0].lives, 3);
    arena_hold_until(arena, DIR_NONE, GAME_CAUGHT);
    assert_int_equal(game->players[0].lives, 2);
    arena_close(arena);
}

TEST(each_mind_picks_its_own_quarry) {
    Arena *arena = open_mode(MODE_TOGETHER, 2,
                             "X--X--1--2-------M-----X\n-..-..-..-.......-.....-\n"
                             "-----------------------*");
    Game *game = &arena->game;
    game->options.invincible = true;
    arena_put_crab(arena, arena_node(arena, 0, 0), DIR_NONE, 0);
    game->players[1].pearls = 9;
    arena_await(arena, 1, HUNTER_HUNTING);
    for (int slot = 0; slot < 2; slot++)
        arena_put_hunter(arena, slot, arena_node(arena, 3, 2), DIR_UP, FIXED(31) + FIXED_ONE / 2);
    arena_hold(arena, DIR_NONE, 1);
    assert_int_equal(game->hunters[0].walker.way, DIR_LEFT);
    assert_int_equal(game->hunters[1].walker.way, DIR_RIGHT);
    arena_close(arena);
}

TEST(in_a_race_a_conch_stops_rivals_and_most_pearls_win) {
    Arena *arena = open_mode(MODE_RACE, 3, "F**M****");
    Game *game = &arena->game;
    game->players[2].conches = 1;
    press_button(arena, 2);
    steer(arena, 0, DIR_RIGHT, 30);
    assert_int_equal(crab_state(&game->crabs[0]), CRAB_REELING);
    steer(arena, 2, DIR_RIGHT, 60);
    assert_int_equal(game->players[2].pearls, 4);
    assert_true(steer(arena, 0, DIR_LEFT, 300) & GAME_WON);
    game->players[0].score += 1000;
    assert_int_equal(game_leader(game), 2);
    arena_close(arena);
}

TEST(a_racer_that_is_caught_loses_time_and_no_life) {
    Arena *arena = open_mode(MODE_RACE, 2, SPLIT);
    arena_await(arena, 0, HUNTER_ROAMING);
    catch_crab(arena, 0);
    arena_hold(arena, DIR_NONE, 1);
    assert_int_equal(arena_hold_until(arena, DIR_NONE, GAME_SURFACE | GAME_CAUGHT), 180);
    assert_int_equal(arena->game.players[0].lives, 3);
    assert_int_equal(game_leader(&arena->game), NOBODY);
    arena_close(arena);
}

TEST(in_a_hunt_seats_steer_hunters_and_the_roles_go_round) {
    Arena *arena = open_mode(MODE_HUNT, 3, "1-----M-*\n-........\n2........");
    Game *game = &arena->game;
    for (int round = 0; round < 3; round++) {
        assert_int_equal(game->crabs[0].seat, round);
        assert_null(game_hunter_of(game, round));
        int chaser = (round + 1) % 3;
        assert_int_equal(game_hunter_of(game, chaser)->slot, 0);
        for (int life = 0; life < 3; life++) {
            assert_false(arena_hold(arena, DIR_NONE, 300) & GAME_CAUGHT);
            assert_true(steer(arena, chaser, DIR_RIGHT, 120) & GAME_CAUGHT);
            arena_hold_until(arena, DIR_NONE, GAME_READY | GAME_OVER);
        }
        assert_int_equal(game->players[chaser].catches, 3);
    }
    assert_true(game->is_won);
    assert_int_equal(game->players[0].score, 3 * game_rules(game)->scoring.catch_by_seat);
    arena_close(arena);
}

TEST(a_maze_with_no_hunters_still_gives_each_seat_one) {
    Arena *arena = open_mode(MODE_HUNT, 4, "*****\n*...*\n**M**");
    for (int seat = 1; seat < 4; seat++)
        assert_true(hunter_plays(game_hunter_of(&arena->game, seat)));
    arena_close(arena);
}

static Arena *open_ability(int species) {
    Buffer grid = {0};
    buffer_printf(&grid,
                  "species: %s\ntide: high\n1-------------\n.............-\n"
                  ".............-\nX--M---------*",
                  species_name(species));
    Arena *arena = open_mode(MODE_HUNT, 2, grid.bytes);
    arena_await(arena, 0, HUNTER_HUNTING);
    buffer_free(&grid);
    return arena;
}

TEST(every_species_has_an_ability_and_then_waits) {
    static const HunterState STATES[] = {HUNTER_LUNGING, HUNTER_LEAPING, HUNTER_PUFFED,
                                         HUNTER_INKING, HUNTER_SOARING};
    for (int species = 0; species < SPECIES_COUNT; species++) {
        Arena *arena = open_ability(species);
        arena->game.options.invincible = true;
        assert_true(press_button(arena, 1) & GAME_ABILITY);
        HunterState state = hunter_state(&arena->game.hunters[0]);
        assert_int_equal(state == HUNTER_DIVING ? HUNTER_SOARING : state,
                         STATES[SPECIES_ROWS[species].ability]);
        arena_hold(arena, DIR_NONE, 200);
        assert_false(press_button(arena, 1) & GAME_ABILITY);
        arena_hold(arena, DIR_NONE, game_rules(&arena->game)->wild.ability_wait);
        assert_true(press_button(arena, 1) & GAME_ABILITY);
        arena_close(arena);
    }
}

TEST(a_leap_crosses_rock_and_ink_slows_the_crab) {
    Arena *arena = open_ability(SPECIES_RAY);
    arena_press(arena, 1, (Input){DIR_DOWN, true, false}, 1);
    arena_hold_until(arena, DIR_NONE, GAME_STRIKE);
    assert_int_equal(arena->game.hunters[0].actor.position.y, FIXED(48));
    arena_close(arena);

    arena = open_ability(SPECIES_SQUID);
    press_button(arena, 1);
    steer(arena, 0, DIR_RIGHT, 5);
    assert_true(arena->game.crabs[0].pace < arena->game.crab_speeds[DIR_RIGHT] * 3 / 4);
    arena_close(arena);
}

TEST(crabs_together_meet_twins_of_the_hunters_which_share_their_homes) {
    GameOptions options = game_default_options();
    for (options.seats = 1; options.seats <= MAX_SEATS; options.seats++) {
        Arena *arena = arena_open("species: eel, grouper, squid\nM*****1*2*3*\n", &options);
        assert_int_equal(arena->game.hunter_count, int_min(1 + 2 * options.seats, MAX_HUNTERS));
        for (int slot = 3; slot < arena->game.hunter_count; slot++) {
            const Hunter *twin = &arena->game.hunters[slot];
            assert_int_equal(twin->actor.kind, slot % 2 ? SPECIES_EEL : SPECIES_SQUID);
            assert_int_equal(twin->walker.from, arena->maze->hunters[slot % 2 ? 0 : 2].home);
        }
        arena_close(arena);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(crabs_together_meet_twins_of_the_hunters_which_share_their_homes),
        cmocka_unit_test(several_seats_need_the_wild_rules_and_are_told_why),
        cmocka_unit_test(crabs_together_share_a_score_and_a_streak_but_not_their_conches),
        cmocka_unit_test(a_friend_digs_out_a_caught_crab_and_a_life_goes_only_when_all_are_down),
        cmocka_unit_test(each_mind_picks_its_own_quarry),
        cmocka_unit_test(in_a_race_a_conch_stops_rivals_and_most_pearls_win),
        cmocka_unit_test(a_racer_that_is_caught_loses_time_and_no_life),
        cmocka_unit_test(in_a_hunt_seats_steer_hunters_and_the_roles_go_round),
        cmocka_unit_test(a_maze_with_no_hunters_still_gives_each_seat_one),
        cmocka_unit_test(every_species_has_an_ability_and_then_waits),
        cmocka_unit_test(a_leap_crosses_rock_and_ink_slows_the_crab),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
