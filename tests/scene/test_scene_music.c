/* Which layers of the music a game asks for. */
#include "game/arena.h"
#include "scene/scene.h"

#define CORRIDOR "pearls: drawn\n\nM**------------------------------1*\n"

static int layers_of(const Arena *arena) {
    return scene_music(&arena->game, arena->maze).layers;
}

TEST(the_layers_follow_the_streak_and_the_pearls_of_still_water) {
    Arena *arena = arena_open(CORRIDOR, NULL);
    assert_int_equal(layers_of(arena), MUSIC_BASE);
    arena->game.players[0].streak = RULE_SETS[RULES_CALM].streak.step;
    assert_int_equal(layers_of(arena), MUSIC_BASE | MUSIC_STREAK);
    arena->game.players[0].streak = 3 * RULE_SETS[RULES_CALM].streak.step;
    assert_int_equal(layers_of(arena), MUSIC_BASE | MUSIC_STREAK | MUSIC_BLAZE);
    arena_hold_until(arena, DIR_RIGHT, GAME_PEARL);
    arena_hold_until(arena, DIR_RIGHT, GAME_PEARL);
    assert_true(layers_of(arena) & MUSIC_TIDE);
    arena_close(arena);
}

TEST(the_tide_layer_is_heard_at_flood_and_high_water) {
    GameOptions options = game_default_options();
    options.rules = RULES_TIDES;
    options.invincible = true;
    Arena *arena = arena_open(CORRIDOR, &options);
    static const int expected[] = {0, MUSIC_TIDE, MUSIC_TIDE, 0};
    for (int tide = 0; tide < COUNT_OF(expected); tide++) {
        assert_int_equal(layers_of(arena) & MUSIC_TIDE, expected[tide]);
        arena_hold_until(arena, DIR_NONE, GAME_TIDE);
    }
    arena_close(arena);
}

TEST(danger_is_heard_before_a_catch_and_then_the_tune_waits) {
    Arena *arena = arena_open(CORRIDOR, NULL);
    int last = 0;
    while (game_phase(&arena->game) == PHASE_PLAY) {
        last = layers_of(arena);
        arena_hold(arena, DIR_NONE, 1);
    }
    assert_int_equal(last, MUSIC_BASE | MUSIC_DANGER);
    assert_int_equal(layers_of(arena), 0);
    arena_close(arena);
}

TEST(a_dazed_hunter_colours_the_music_and_is_no_danger) {
    Arena *arena = arena_open(CORRIDOR, NULL);
    arena_bring_to(arena, 0, HUNTER_DAZED);
    assert_int_equal(layers_of(arena) & (MUSIC_DAZE | MUSIC_DANGER), MUSIC_DAZE);
    arena_close(arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_layers_follow_the_streak_and_the_pearls_of_still_water),
        cmocka_unit_test(the_tide_layer_is_heard_at_flood_and_high_water),
        cmocka_unit_test(danger_is_heard_before_a_catch_and_then_the_tune_waits),
        cmocka_unit_test(a_dazed_hunter_colours_the_music_and_is_no_danger),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
