/* Games recorded by a release must play the same in every later one. Add to them; never remake one.
 */
#include "game/replay.h"
#include "support/test.h"

/* Returns everything that happens in it. */
static GameEvents verify(const char *name, RulesId rules) {
    Buffer path = {0}, text = {0};
    buffer_printf(&path, SOURCE_DIR "/tests/game/golden/%s.replay", name);
    assert_int_equal(buffer_read_file(&text, path.bytes, REPLAY_MAX_BYTES), 0);
    Replay replay;
    Course course;
    Game game;
    ReplayFault fault;
    if (!replay_read(&replay, &course, &game, buffer_text(&text), &fault))
        fail_msg("%s:%d: %s", path.bytes, fault.line, fault.message);
    assert_int_equal(replay.options.rules, rules);

    GameEvents events = 0;
    for (game_start(&game, &course, &replay.options); game.tick < replay.ticks;) {
        Input inputs[MAX_SEATS];
        replay_inputs(&replay, game.tick, inputs);
        events |= game_step(&game, &course, inputs);
    }
    replay_free(&replay);
    course_free(&course);
    buffer_free(&path);
    buffer_free(&text);
    return events;
}

TEST(golden_games_play_as_they_were_recorded) {
    GameEvents events = verify("calm", RULES_CALM) | verify("tides", RULES_TIDES) |
                        verify("two-players", RULES_TIDES) | verify("other-minds", RULES_CALM) |
                        verify("endless", RULES_CALM) | verify("tour", RULES_TIDES) |
                        verify("pathfinders", RULES_CALM);
    const GameEvents pinned = GAME_CONCH_BLOWN | GAME_BUMP | GAME_TREASURE_TAKEN | GAME_TIDE |
                              GAME_CAUGHT | GAME_CLEARED | GAME_OVER;
    assert_int_equal(events & pinned, pinned);
}

TEST(so_do_those_of_the_wild_rules_in_every_mode) {
    static const char *const NAMES[] = {"wild", "wild-goals", "together",
                                        "race", "hunt",       "hunt-home"};
    GameEvents events = 0;
    for (int i = 0; i < COUNT_OF(NAMES); i++)
        events |= verify(NAMES[i], RULES_WILD);
    const GameEvents pinned = GAME_STRANDED | GAME_DIG | GAME_GREAT_PEARL | GAME_WAVE |
                              GAME_RESCUE | GAME_ABILITY | GAME_STRIKE | GAME_HATCHLING_SAFE |
                              GAME_HATCHLING_SCARED | GAME_NEXT_GOAL;
    assert_int_equal(events & pinned, pinned);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(golden_games_play_as_they_were_recorded),
        cmocka_unit_test(so_do_those_of_the_wild_rules_in_every_mode)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
