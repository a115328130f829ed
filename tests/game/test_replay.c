#include "core/hash.h"
#include "core/memory.h"
#include "game/minds.h"
#include "invariants.h"
#include "maze/fixtures.h"
#include "recorded.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* Returns the closing hash, or 0 for a replay that is refused. */
static uint64_t read_back(Text text, ReplayFault *fault) {
    Replay replay;
    Course course;
    Game end;
    if (!replay_read(&replay, &course, &end, text, fault))
        return 0;
    replay_free(&replay);
    course_free(&course);
    return game_hash(&end);
}

static uint64_t assert_accepted(const Buffer *text) {
    ReplayFault fault;
    uint64_t hash = read_back(buffer_text(text), &fault);
    if (!hash)
        fail_msg("line %d: %s", fault.line, fault.message);
    return hash;
}

/* Returns the fault's line. */
static int assert_refused(Text text, const char *reason) {
    ReplayFault fault;
    assert_int_equal(read_back(text, &fault), 0);
    if (!strstr(fault.message, reason))
        fail_msg("wanted `%s` in: %s", reason, fault.message);
    return fault.line;
}

/* The text of a game in which one input is held. It frees the course. */
static Buffer held_game(Course course, GameOptions options, Direction steer, uint32_t ticks,
                        ReplayExtent *extent) {
    Replay replay = replay_begin(&options, "person");
    replay_record(&replay, (Input[]){steering(steer)}, ticks);
    Buffer text = {0};
    *extent = replay_write(&replay, &course, &text);
    replay_free(&replay);
    course_free(&course);
    return text;
}

static Buffer sample(void) {
    ReplayExtent extent;
    return held_game(course_of(FIXTURE_POOL), game_default_options(), DIR_LEFT, 200, &extent);
}

static Buffer replaced(const Buffer *text, const char *old, const char *new) {
    Buffer result = {0};
    const char *rest = text->bytes;
    assert_non_null(strstr(rest, old));
    for (const char *found; (found = strstr(rest, old)); rest = found + strlen(old))
        buffer_printf(&result, "%.*s%s", (int)(found - rest), rest, new);
    buffer_append(&result, text_of(rest));
    return result;
}

/* Edits the text, and makes its sums right again as docs/replays.md describes them. */
static void forge(Buffer *text, const char *old, const char *new) {
    Buffer edited = replaced(text, old, new);
    text->size = 0;
    uint64_t sum = HASH_START;
    LineReader lines = line_reader_open(buffer_text(&edited));
    for (Text line, key, value; line_reader_next(&lines, &line);) {
        size_t start = text->size;
        if (text_key_value(line, &key, &value) && (text_is(key, "check") || text_is(key, "end")))
            buffer_printf(text, "%.*s: %016" PRIx64, (int)key.size, key.start, sum);
        else
            buffer_append(text, line);
        size_t size = text->size - start;
        sum = hash_number(hash_bytes(sum, text->bytes + start, size), size);
        buffer_append(text, text_of("\n"));
    }
    buffer_free(&edited);
}

static void assert_round_trip(Timeline *timeline) {
    Buffer text = {0}, again = {0};
    ReplayExtent extent = replay_write(&timeline->replay, timeline->course, &text);
    assert_true(extent.is_whole);
    timeline_seek(timeline, extent.ticks);
    assert_true(timeline_at_end(timeline) || game_phase(&timeline->game) == PHASE_OVER);

    Replay replay;
    Course course;
    Game end;
    ReplayFault fault;
    if (!replay_read(&replay, &course, &end, buffer_text(&text), &fault))
        fail_msg("line %d: %s\n%s", fault.line, fault.message, text.bytes);
    assert_int_equal(game_hash(&end), game_hash(&timeline->game));
    assert_int_equal(course_identity(&course), course_identity(timeline->course));
    assert_string_equal(replay.steered_by, "casual");
    replay_write(&replay, &course, &again);
    assert_string_equal(again.bytes, text.bytes);
    replay_free(&replay);
    course_free(&course);
    buffer_free(&text);
    buffer_free(&again);
}

TEST(any_game_reads_back_as_itself) {
    for (uint64_t seed = 0; seed < 120; seed++) {
        Random random = {seed};
        GameOptions options = random_options(&random);
        Course course =
            seed % 8 == 7 ? course_endless(seed, options.level, RULES_CALM) : (Course){0};
        for (uint64_t i = 0; !course.endless && i <= seed % 3; i++) {
            Buffer maze = {0};
            (options.rules == RULES_WILD ? fixture_random_wild_text
                                         : fixture_random_text)(seed * 3 + i, &maze);
            assert_true(course_add(&course, buffer_text(&maze), &(MazeFaults){0}));
            buffer_free(&maze);
        }
        Timeline timeline;
        timeline_start(&timeline, &course, &options, "casual");
        record_random_keys(&timeline, &random, seed == 0 ? 0 : seed == 1 ? 30000 : 1500);
        assert_round_trip(&timeline);
        timeline_free(&timeline);
        course_free(&course);
    }
}

TEST(a_maze_is_embedded_however_it_was_saved) {
    ReplayExtent extent;
    Buffer text = held_game(course_of("\xef\xbb\xbf# end: 1 | 50%s\r\n\r\npearls: drawn \r"
                                      "  *** \r\n  *\r\nm**"),
                            game_default_options(), DIR_RIGHT, 200, &extent);
    assert_non_null(strstr(text.bytes, "maze: 1\n| pearls: drawn\n|   ***\n|   *\n| m**"));
    assert_null(strstr(text.bytes, "50%")); /* a comment is not for sharing */
    assert_accepted(&text);
    buffer_free(&text);
}

TEST(the_way_a_replay_was_saved_is_no_alteration) {
    static const char *const WAYS[][2] = {{"\n", "\r\n"},
                                          {"\n", "\r"},
                                          {"\n", " \t\n"},
                                          {"\n", "\n\n  "},
                                          {"skitterpool", "\xef\xbb\xbfskitterpool"}};
    Buffer text = sample();
    uint64_t hash = assert_accepted(&text);
    for (int i = 0; i < COUNT_OF(WAYS); i++) {
        Buffer saved = replaced(&text, WAYS[i][0], WAYS[i][1]);
        assert_int_equal(assert_accepted(&saved), hash);
        buffer_free(&saved);
    }
    text.size--;
    assert_int_equal(assert_accepted(&text), hash);
    buffer_free(&text);
}

TEST(every_cut_is_refused) {
    Buffer text = sample();
    size_t heading = (size_t)(strstr(text.bytes, "\nrules:") - text.bytes);
    for (size_t size = 0; size < text.size - 1; size++)
        assert_refused((Text){text.bytes, size}, size < heading ? "" : "cut short");
    buffer_free(&text);
}

TEST(every_changed_or_lost_byte_is_refused) {
    Buffer text = sample();
    for (size_t at = 0; at < text.size - 1; at++) {
        for (int bit = 1; bit <= 0x80; bit <<= 7) {
            text.bytes[at] = (char)(text.bytes[at] ^ bit);
            assert_refused(buffer_text(&text), "");
            text.bytes[at] = (char)(text.bytes[at] ^ bit);
        }
        Buffer shorter = {0};
        buffer_printf(&shorter, "%.*s%s", (int)at, text.bytes, text.bytes + at + 1);
        bool is_last_space = text.size - at == strlen(" 0123456789abcdef\n");
        if (!is_last_space)
            assert_refused(buffer_text(&shorter), "");
        buffer_free(&shorter);
    }
    buffer_free(&text);
}

TEST(an_alteration_is_placed) {
    static const char *const CASES[][3] = {
        {"lives: 3", "lives: 9", "altered: lines 1 to 17 "},
        {"Test Pool", "Best Pool", "altered: lines 18 to 34 "},
        {"200l", "200r", "altered: lines 35 to 37 "},
        {"version: 2", "version: 3\nanything", "needs a newer"},
        {"skitterpool replay", "M***", "not a replay"},
    };
    Buffer text = sample();
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Buffer altered = replaced(&text, CASES[i][0], CASES[i][1]);
        assert_refused(buffer_text(&altered), CASES[i][2]);
        buffer_free(&altered);
    }
    buffer_append(&text, text_of("input: 1l\n"));
    assert_int_equal(assert_refused(buffer_text(&text), "after its end"), 38);
    buffer_free(&text);
}

TEST(right_sums_do_not_excuse_wrong_content) {
    static const struct {
        const char *old, *new, *reason;
        int line;
    } CASES[] = {
        {"rules: calm", "rules: storm", "these rules", 3},
        {"\nseed: 1", "\nseed: 18446744073709551616", "`seed:` must be", 4},
        {"level: 1", "level: 0", "`level:` must be", 5},
        {"lives: 3", "lives: 10", "`lives:` must be", 6},
        {"players: 1", "players: 3", "`players:` must be", 7},
        {"players: 1\n", "", "`players:` should be above", 17},
        {"players: 1", "lives: 1", "a second `lives:`", 7},
        {"players: 1", "colour: red", "no such line", 7},
        {"version: 2\nrules: calm", "version: 1\nrules: wild", "version 1 does not", 3},
        {"version: 2", "version: 1\nseats: 2", "version 1 has no such", 3},
        {"players: 1", "players: 1\nseats: 2", "needs the `wild` rules", 3},
        {"*M*", "*MS", "needs the `wild` rules", 3},
        {"hunters: default", "hunters: shark", "these minds", 8},
        {"invincible: no", "invincible: 1", "yes or no", 9},
        {"person", "\x1b[2J", "one short word", 11},
        {"ticks: 200", "ticks: 2592001", "to 2592000", 12},
        {"ticks: 200", "ticks: 201", "`input:` should be here", 36},
        {"levels-skipped: 0", "levels-skipped: 1", "`levels-skipped:` must be", 15},
        {"mazes: 1", "mazes: 0", "from 1 to 4096", 16},
        {"mazes: 1", "mazes: 2", "`maze:` should be here", 35},
        {"*M*", "***", "no `M`", 18},
        {"200l", "201l", "input at tick 0", 35},
        {"200l", "100l 0r 100l", "input at tick 100", 35},
        {"200l", "200x", "input at tick 0", 35},
        {"200l", "! 200l", "input at tick 0", 35},
        {"200l", "200r", "not give the game that was recorded", 36},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Buffer text = sample();
        forge(&text, CASES[i].old, CASES[i].new);
        assert_int_equal(assert_refused(buffer_text(&text), CASES[i].reason), CASES[i].line);
        buffer_free(&text);
    }
}

TEST(fields_are_read_by_name_and_by_the_version) {
    Buffer text = sample();
    uint64_t hash = assert_accepted(&text);
    forge(&text, "lives: 3\n", "");
    forge(&text, "mazes: 1", "mazes: 1\nlives: 3");
    assert_int_equal(assert_accepted(&text), hash);
    forge(&text, "200l", "100l 100l_");
    assert_int_equal(assert_accepted(&text), hash); /* nobody digs in calm water */
    forge(&text, "version: 2", "version: 1");
    assert_refused(buffer_text(&text), "input at tick 100");
    buffer_free(&text);
}

/* What was written reads back, and the same text made to go one tick further does not. */
static void assert_ends_at_limit(Buffer text, uint32_t ticks, const char *reason) {
    assert_accepted(&text);
    Buffer old = {0}, new = {0};
    buffer_printf(&old, "ticks: %" PRIu32, ticks);
    buffer_printf(&new, "ticks: %" PRIu32, ticks + 1);
    forge(&text, old.bytes, new.bytes);
    forge(&text, "hash:", "input: 1n\nhash:");
    assert_refused(buffer_text(&text), reason);
    buffer_free(&old);
    buffer_free(&new);
    buffer_free(&text);
}

TEST(a_replay_ends_with_its_game) {
    ReplayExtent extent;
    Buffer text =
        held_game(course_of(FIXTURE_POOL), game_default_options(), DIR_NONE, 90000, &extent);
    assert_true(extent.is_whole);
    assert_in_range(extent.ticks, 1, 89999);
    assert_ends_at_limit(text, extent.ticks, "the game is over");
}

TEST(a_game_that_is_too_long_keeps_its_start) {
    ReplayExtent extent;
    Buffer text = held_game(course_of(SHORT_MAZE), game_default_options(), DIR_NONE,
                            REPLAY_MAX_TICKS + 9, &extent);
    assert_false(extent.is_whole);
    assert_int_equal(extent.ticks, REPLAY_MAX_TICKS);
    assert_ends_at_limit(text, extent.ticks, "`ticks:` must be");
}

TEST(path_searches_in_a_huge_maze_are_limited) {
    /* The crab goes round and round through the tunnel, with a pathfinder behind it. */
    Buffer maze = {0};
    buffer_append(&maze, text_of("pearls: drawn\nTM--1--T\n....*\n"));
    for (int cell = 0; cell < 250 * 250; cell++)
        buffer_append(&maze, text_of(cell % 250 == 249 ? "*\n" : "*"));
    GameOptions options = game_default_options();
    options.invincible = true;
    options.minds[0] = mind_find(text_of("pathfinder"));
    ReplayExtent extent;
    Buffer text = held_game(course_of(maze.bytes), options, DIR_LEFT, REPLAY_MAX_TICKS, &extent);
    assert_false(extent.is_whole);
    assert_in_range(extent.ticks, 1000, 200000);
    assert_ends_at_limit(text, extent.ticks, "path searches");
    buffer_free(&maze);
}

TEST(an_endless_game_keeps_the_mazes_that_it_used_and_that_fit) {
    Buffer maze = {0};
    buffer_printf(&maze, "#%*s.\n%s", MAZE_MAX_BYTES * 9 / 10, "", SHORT_MAZE);
    for (int pass = 0; pass < 2; pass++) {
        Course course = {.endless = true, .levels_skipped = 6};
        for (int i = 0; i < 6; i++)
            assert_true(
                course_add(&course, text_of(pass ? maze.bytes : SHORT_MAZE), &(MazeFaults){0}));
        GameOptions options = game_default_options();
        options.level = 7;
        ReplayExtent extent;
        Buffer text = held_game(course, options, DIR_RIGHT, pass ? 5000 : 300, &extent);
        assert_int_equal(extent.is_whole, !pass);
        assert_non_null(strstr(text.bytes, pass ? "skipped: 6\nmazes: 4" : "skipped: 6\nmazes: 2"));
        if (pass) {
            assert_ends_at_limit(text, extent.ticks, "no maze for the next level");
        } else {
            forge(&text, "level: 7", "level: 9");
            assert_refused(buffer_text(&text), "no maze for level 9");
            buffer_free(&text);
        }
    }
    buffer_free(&maze);
}

TEST(too_many_bytes_or_cells_are_refused) {
    char *huge = memory_allocate(REPLAY_MAX_BYTES + 1, 1);
    assert_refused((Text){huge, REPLAY_MAX_BYTES + 1}, "larger than 24 MiB");
    free(huge);

    Buffer text = sample(), mazes = {0};
    buffer_append(&mazes, text_of("mazes: 99"));
    for (int i = 0; i < 65; i++) {
        buffer_append(&mazes, text_of("\nmaze: 1\n| M"));
        for (int cell = 0; cell < 2 * (MAZE_MAX_SIDE - 1); cell++)
            buffer_append(&mazes, text_of(cell < MAZE_MAX_SIDE - 1 ? "*" : "\n| *"));
    }
    forge(&text, "mazes: 1", mazes.bytes);
    assert_refused(buffer_text(&text), "4194304 cells");
    buffer_free(&text);
    buffer_free(&mazes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_game_reads_back_as_itself),
        cmocka_unit_test(a_maze_is_embedded_however_it_was_saved),
        cmocka_unit_test(the_way_a_replay_was_saved_is_no_alteration),
        cmocka_unit_test(every_cut_is_refused),
        cmocka_unit_test(every_changed_or_lost_byte_is_refused),
        cmocka_unit_test(an_alteration_is_placed),
        cmocka_unit_test(right_sums_do_not_excuse_wrong_content),
        cmocka_unit_test(fields_are_read_by_name_and_by_the_version),
        cmocka_unit_test(a_replay_ends_with_its_game),
        cmocka_unit_test(a_game_that_is_too_long_keeps_its_start),
        cmocka_unit_test(path_searches_in_a_huge_maze_are_limited),
        cmocka_unit_test(an_endless_game_keeps_the_mazes_that_it_used_and_that_fit),
        cmocka_unit_test(too_many_bytes_or_cells_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
