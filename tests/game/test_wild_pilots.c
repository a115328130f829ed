/* The casual player and the bot under the `wild` rules. */
#include "game/goal.h"
#include "maze/fixtures.h"
#include "maze/generate.h"
#include "piloted.h"

static GameOptions wild_options(uint64_t seed, const char *mind) {
    GameOptions options = options_with(seed, mind);
    options.rules = RULES_WILD;
    options.levels = 1;
    return options;
}

/* With a pilot in every seat. Returns all that happened. */
static GameEvents play_out(PilotKind kind, Arena *arena, GameEvents until, int ticks) {
    Game *game = &arena->game;
    Pilot pilots[MAX_SEATS] = {0};
    for (int seat = 0; seat < game->options.seats; seat++)
        pilots[seat] = pilot_make_for_seat(kind, game->options.seed, seat);
    GameEvents events = 0;
    for (; ticks > 0 && !(events & (until | GAME_OVER)); ticks--) {
        Input inputs[MAX_SEATS];
        for (int seat = 0; seat < game->options.seats; seat++)
            inputs[seat] = pilot_input(&pilots[seat], game, &arena->course);
        events |= game_step(game, &arena->course, inputs);
    }
    for (int seat = 0; seat < game->options.seats; seat++)
        pilot_free(&pilots[seat]);
    return events;
}

/* Of so many games, how many come to the event. */
static int count_games(PilotKind kind, const char *text, GameOptions options, int games,
                       GameEvents event, int ticks) {
    int count = 0;
    for (int i = 0; i < games; i++, options.seed++) {
        Arena *arena = arena_open(text, &options);
        count += (play_out(kind, arena, event, ticks) & event) != 0;
        arena_close(arena);
    }
    return count;
}

TEST(both_clear_any_maze_when_nothing_hunts_them) {
    enum { MAZES = 150 };
    for (uint64_t seed = 1; seed <= MAZES; seed++) {
        GameOptions options = wild_options(seed, NULL);
        for (int slot = 0; slot < MAX_HUNTERS; slot++)
            options.minds[slot] = MIND_NONE;
        options.invincible = true;
        Buffer text = {0};
        fixture_random_wild_text(seed, &text);
        for (PilotKind kind = PILOT_CASUAL; kind <= (seed % 8 ? PILOT_CASUAL : PILOT_BOT); kind++)
            if (!count_games(kind, text.bytes, options, 1, GAME_CLEARED, 15 * MINUTE))
                fail_msg("%s: maze %d\n%s", pilot_name((int)kind), (int)seed, text.bytes);
        buffer_free(&text);
    }
}

TEST(both_stand_at_a_weir_and_cross_as_it_opens) {
    for (PilotKind kind = PILOT_CASUAL; kind <= PILOT_BOT; kind++) {
        GameOptions options = wild_options(1, NULL);
        Arena *arena = arena_open("pearls: drawn\nM----W-*\n", &options);
        play_out(kind, arena, GAME_TIDE, MINUTE);
        assert_int_equal(cell_at(arena->game.crabs[0].actor.position).column, 4);
        play_out(kind, arena, GAME_TIDE, MINUTE);
        assert_true(play_out(kind, arena, GAME_CLEARED, TICKS_PER_SECOND) & GAME_CLEARED);
        arena_close(arena);
    }
}

#define POOL                                                                                       \
    "pearls: drawn\n"                                                                              \
    "M*****SSSSSSS****H\n"                                                                         \
    "*..*..S.....S..W.*\n"                                                                         \
    "*..*..S.....S..Y.*\n"                                                                         \
    "*..*..S.....S..W.*\n"                                                                         \
    "O*****SSSSSSS****O\n"                                                                         \
    "*.....*..Y..*....*\n"                                                                         \
    "*.....*..W..*....*\n"                                                                         \
    "H*****>>>*>>*1***E\n"

TEST(both_meet_every_goal) {
    static const char *const MAZES[] = {
        "goal: oysters\n" POOL, "goal: lead\n" POOL, "goal: outrun\n" POOL,
        "goal: strand 2\nspecies: grouper\n" POOL, "goal: oysters 1, lead 1, outrun\n" POOL};
    for (PilotKind kind = PILOT_CASUAL; kind <= PILOT_BOT; kind++) {
        for (int i = 0; i < COUNT_OF(MAZES); i++) {
            int games = kind == PILOT_BOT ? 1 : 30;
            int won =
                count_games(kind, MAZES[i], wild_options(1, NULL), games, GAME_WON, 4 * MINUTE);
            if (won * 5 < games)
                fail_msg("%s won %d of %d\n%s", pilot_name((int)kind), won, games, MAZES[i]);
        }
    }
}

static bool bot_earns_every_shell(const char *text, int seeds) {
    bool has_all = false;
    for (int seed = 1; seed <= seeds && !has_all; seed++) {
        GameOptions options = wild_options((uint64_t)seed, NULL);
        Arena *arena = arena_open(text, &options);
        play_out(PILOT_BOT, arena, GAME_CLEARED, 3 * MINUTE);
        has_all = shells_earned(&arena->game, arena->maze) == shells_offered(arena->maze);
        arena_close(arena);
    }
    return has_all;
}

TEST(the_bot_heeds_a_feat) {
    static const char *const MAZES[] = {"par: 60\nfeat: oysters 2\n" POOL,
                                        "par: 60\nfeat: beach 1\n" POOL,
                                        "par: 60\nfeat: dodge 2\n" POOL,
                                        "par: 60\nfeat: bump 2\n" POOL,
                                        "par: 60\nfeat: treasure 2\n" POOL,
                                        "par: 60\nfeat: quiet\n" POOL,
                                        "par: 60\nfeat: gentle\ngoal: lead\n" POOL,
                                        "par: 60\nfeat: pearls 60\ngoal: lead\n" POOL};
    for (int i = 0; i < COUNT_OF(MAZES); i++)
        if (!bot_earns_every_shell(MAZES[i], 4))
            fail_msg("%s", MAZES[i]);
}

TEST(the_bot_earns_every_shell_of_a_daily_pool) {
    Buffer text = {0};
    maze_generate_daily(&text, 2027, 1, 4);
    assert_true(bot_earns_every_shell(text.bytes, 4));
    buffer_free(&text);
}

TEST(both_dig_in_when_cornered) {
    const char *text = "pearls: drawn\n1-----M-----W*\n";
    GameOptions options = wild_options(1, "pathfinder");
    assert_true(count_games(PILOT_CASUAL, text, options, 10, GAME_DIG, MINUTE) >= 3);
    assert_int_equal(count_games(PILOT_BOT, text, options, 1, GAME_DIG, MINUTE), 1);
}

TEST(friends_dig_each_other_out) {
    GameOptions options = wild_options(1, "pathfinder");
    options.seats = 2;
    options.level = 15;
    assert_true(count_games(PILOT_CASUAL, POOL, options, 20, GAME_RESCUE, MINUTE) >= 3);
}

TEST(a_steered_hunter_uses_its_ability_and_catches_the_crab) {
    GameOptions options = wild_options(1, NULL);
    options.seats = 4;
    options.mode = MODE_HUNT;
    assert_true(count_games(PILOT_CASUAL, POOL, options, 5, GAME_CAUGHT, MINUTE) >= 3);
    assert_int_equal(count_games(PILOT_BOT, POOL, options, 1, GAME_ABILITY, MINUTE), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_clear_any_maze_when_nothing_hunts_them),
        cmocka_unit_test(both_stand_at_a_weir_and_cross_as_it_opens),
        cmocka_unit_test(both_meet_every_goal),
        cmocka_unit_test(the_bot_heeds_a_feat),
        cmocka_unit_test(the_bot_earns_every_shell_of_a_daily_pool),
        cmocka_unit_test(both_dig_in_when_cornered),
        cmocka_unit_test(friends_dig_each_other_out),
        cmocka_unit_test(a_steered_hunter_uses_its_ability_and_catches_the_crab),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
