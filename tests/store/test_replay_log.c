/* The replay of a game that is still being played. */
#include "game/invariants.h"
#include "screens/driver.h"
#include "store/replay_log.h"
#include "support/test.h"

#include <string.h>

typedef struct {
    Course course;
    Timeline timeline;
    ReplayLog log;
    const char *path;
    Random keys;
    Input inputs[MAX_SEATS];
} Logged;

static void begin(Logged *game, const char *path, GameOptions options, bool endless) {
    *game = (Logged){.path = path, .keys = {options.seed}};
    MazeFaults faults;
    if (endless)
        game->course = course_endless(options.seed, options.level, options.rules);
    else
        assert_true(course_add(&game->course, text_of(TRAP_MAZE), &faults));
    timeline_start(&game->timeline, &game->course, &options, "person");
    Buffer head = {0};
    replay_log_head(&game->timeline, &head);
    file_remove(path);
    assert_int_equal(replay_log_open(&game->log, path, buffer_text(&head)), 0);
    buffer_free(&head);
}

static void end(Logged *game) {
    replay_log_close(&game->log);
    timeline_free(&game->timeline);
    course_free(&game->course);
}

static void play(Logged *game, int ticks, const char *notes) {
    for (; ticks > 0 && game_phase(&game->timeline.game) != PHASE_OVER; ticks--) {
        press_at_random(&game->keys, game->inputs);
        timeline_step(&game->timeline, game->inputs);
    }
    assert_int_equal(replay_log_add(&game->log, &game->timeline, text_of(notes)), 0);
}

static Buffer text_in(const Logged *game) {
    Buffer text = {0};
    assert_int_equal(buffer_read_file(&text, game->path, SIZE_MAX), 0);
    return text;
}

static bool reads(Text text, Game *last, ReplayFault *fault) {
    Replay replay;
    Course course;
    if (!replay_log_read(&replay, &course, last, text, fault))
        return false;
    replay_free(&replay);
    course_free(&course);
    return true;
}

DRIVEN_TEST(any_game_with_any_rewinds_reads_back_the_same) {
    Random random = {5};
    for (int round = 0; round < 40; round++) {
        Logged game;
        begin(&game, driver_home_path(driver, "log"), random_options(&random), round % 2);
        for (int entry = 0; entry < 12; entry++) {
            if (random_between(&random, 0, 3) == 0) {
                timeline_seek(&game.timeline,
                              (int64_t)game.timeline.game.tick - random_between(&random, 1, 200));
                replay_log_rewind(&game.log, &game.timeline);
            }
            play(&game, random_between(&random, 0, 120), "");
        }
        Buffer text = text_in(&game);
        Game last;
        ReplayFault fault;
        if (!reads(buffer_text(&text), &last, &fault))
            fail_msg("%d: %s", fault.line, fault.message);
        assert_true(game_hash(&last) == game_hash(&game.timeline.game));
        buffer_free(&text);
        end(&game);
    }
}

DRIVEN_TEST(an_endless_game_finds_its_later_mazes_again) {
    GameOptions options = game_default_options();
    options.invincible = true;
    Logged game;
    begin(&game, driver_home_path(driver, "log"), options, true);
    Pilot bot = pilot_make(PILOT_CASUAL, 1);
    while (game_board(&game.timeline.game)->level < 3) {
        Input input = pilot_input(&bot, &game.timeline.game, &game.course);
        timeline_step(&game.timeline, &input);
    }
    play(&game, 10, "");
    Buffer text = text_in(&game);
    Game last;
    ReplayFault fault;
    assert_true(reads(buffer_text(&text), &last, &fault));
    assert_int_equal(last.tick, game.timeline.game.tick);
    buffer_free(&text);
    pilot_free(&bot);
    end(&game);
}

DRIVEN_TEST(cut_at_any_byte_it_has_every_whole_entry) {
    Logged game;
    begin(&game, driver_home_path(driver, "log"), game_default_options(), false);
    Buffer head = text_in(&game);
    for (int entry = 0; entry < 3; entry++)
        play(&game, 50, "");
    Buffer text = text_in(&game);
    uint32_t entries = 0;
    for (size_t size = head.size; size <= text.size; size++) {
        Game last;
        ReplayFault fault;
        entries += size > head.size && text.bytes[size - 1] == '\n';
        assert_true(reads((Text){text.bytes, size}, &last, &fault));
        assert_int_equal(last.tick, 50 * entries);
    }
    buffer_free(&head);
    buffer_free(&text);
    end(&game);
}

DRIVEN_TEST(its_notes_are_those_of_the_last_whole_entry_and_damage_is_refused) {
    Logged game;
    begin(&game, driver_home_path(driver, "log"), game_default_options(), false);
    play(&game, 100, "note: old\n");
    play(&game, 50, "note: new\n");
    Buffer text = text_in(&game);
    Text notes;
    assert_true(replay_log_notes(buffer_text(&text), &notes));
    assert_memory_equal(notes.start, "note: new\n", notes.size);
    assert_true(replay_log_notes((Text){text.bytes, text.size - 1}, &notes));
    assert_memory_equal(notes.start, "note: old\n", notes.size);

    static const char *const DAMAGE[][2] = {{"more: 150 1 7 5e\n", "do not give the game"},
                                            {"more: 151 1 7 5e\n", "damaged"},
                                            {"more: 150 1 7 5z\n", "damaged"}};
    size_t size = text.size;
    for (int i = 0; i < COUNT_OF(DAMAGE); i++) {
        Game last;
        ReplayFault fault;
        text.size = size;
        buffer_append(&text, text_of(DAMAGE[i][0]));
        assert_false(reads(buffer_text(&text), &last, &fault));
        assert_non_null(strstr(fault.message, DAMAGE[i][1]));
    }
    buffer_free(&text);
    end(&game);
}

DRIVEN_TEST(an_entry_after_an_hour_is_as_small_as_the_first) {
    GameOptions options = game_default_options();
    options.invincible = true;
    Logged game;
    begin(&game, driver_home_path(driver, "log"), options, false);
    for (int second = 0; second < 3600; second++) {
        long before = ftell(game.log.file);
        play(&game, TICKS_PER_SECOND, "");
        assert_in_range(ftell(game.log.file) - before, 20, 160);
    }
    end(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        driven_test(any_game_with_any_rewinds_reads_back_the_same),
        driven_test(an_endless_game_finds_its_later_mazes_again),
        driven_test(cut_at_any_byte_it_has_every_whole_entry),
        driven_test(its_notes_are_those_of_the_last_whole_entry_and_damage_is_refused),
        driven_test(an_entry_after_an_hour_is_as_small_as_the_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
