/* Wild cells and the settings of a challenge: what they give, and what is refused. */
#include "checks.h"
#include "support/test.h"

static void assert_fault(const char *text, int line, int column, const char *words) {
    Maze maze;
    MazeFaults faults;
    if (maze_parse(&maze, text_of(text), NULL, &faults))
        fail_msg("this loads: %s", text);
    assert_one_fault(&faults, line, column, words);
}

static uint64_t hash_of(const char *text) {
    Maze maze = fixture_parse(text, NULL);
    uint64_t hash = maze.content_hash;
    maze_free(&maze);
    return hash;
}

TEST(each_wild_cell_makes_a_maze_wild_names_itself_and_changes_the_hash) {
    uint64_t hashes[CELL_KIND_COUNT] = {hash_of("pearls: drawn\n-***-\n*...*\n**M**")};
    int count = 1;
    for (const CellKind *kind = CELL_KINDS; kind < CELL_KINDS + CELL_KIND_COUNT; kind++) {
        assert_true(is_cell_symbol(kind->symbol));
        assert_non_null(cell_kind_help(cell_kind_id(kind->symbol)));
        if (!kind->is_wild)
            continue;
        Buffer text = {0};
        buffer_printf(&text, "pearls: drawn\n-*%c*-\n*...*\n**M**", kind->symbol);
        Maze maze = fixture_parse(text.bytes, NULL);
        assert_int_equal(maze.rules, RULES_WILD);
        assert_contains(maze.wild_cause, kind->name);
        assert_contains(maze.wild_cause, "line 2, column 3");
        for (int earlier = 0; earlier < count; earlier++)
            assert_int_not_equal(maze.content_hash, hashes[earlier]);
        hashes[count++] = maze.content_hash;
        maze_free(&maze);
        buffer_free(&text);
    }
}

TEST(other_rules_cannot_be_forced_on_it) {
    assert_fault("rules: calm\nM**k*", 1, 1, "because of the kelp `K` at line 2, column 4");
    assert_fault("rules: tides\nM**7*", 1, 1, "the gull `7`");
    Maze maze = fixture_parse("rules: Tides\nlight: dark\ntheme: harbor\nM**8*", NULL);
    assert_int_equal(maze.rules, RULES_TIDES);
    assert_int_equal(maze.theme, THEME_HARBOUR);
    assert_true(maze.is_dark);
    maze_free(&maze);
}

TEST(a_trap_is_pointed_at) {
    assert_fault("M**>**", 1, 4, "never get back");
    assert_fault("M**<**", 1, 4, "cannot get here at any tide");
    assert_fault("pearls: drawn\nM*<P\n*.*.\n***.", 2, 4, "never get home");
    assert_fault("pearls: drawn\nM*>P\n*.*.\n***.", 2, 4, "never leave the den");
    assert_fault("pearls: drawn\n*M*GW", 2, 5, "cannot reach this weir");
    assert_fault("M*HHHHHHHHH", 1, 11, "too many");
}

TEST(a_goal_needs_its_things) {
    assert_fault("goal: oysters 2\nM**Y", 1, 1, "an oyster");
    assert_fault("goal: strand\nM**S1", 1, 1, "grouper");
    assert_fault("goal: strand\nspecies: grouper\nM**1", 1, 1, "a sandbar");
    assert_fault("goal: lead\nM**E", 1, 1, "each hatchling");
    assert_fault("goal: gather, lead\nM**H", 1, 1, "`E`");
    assert_fault("goal: outrun\nM**WE", 1, 1, "no weir or anemone");
    assert_fault("goal: outrun 200\nM**E", 1, 14, "from 1 to 80");
    assert_fault("goal: fly\nM**", 1, 7, "write gather, oysters, strand, lead or outrun");
    assert_fault("feat: oysters 1\nM**", 1, 1, "needs that many oysters");
    assert_fault("feat: bump 1\nM*O", 1, 1, "needs a hunter");
    assert_fault("feat: beach 1\nM*1", 1, 1, "needs a sandbar");
    assert_fault("rules: calm\nfeat: dodge 1\nM*1", 1, 1, "takes digging");
    assert_fault("feat: quiet 3\nM**", 1, 13, "takes no number");
    assert_fault("hint noon: Hello\nM**", 1, 6, "unknown moment");
    assert_fault("species: shark\nM**", 1, 10, "eel, ray");
}

TEST(a_par_time_is_read_as_people_write_it) {
    static const char *const SAME[] = {"75", "75s", "75 seconds", "1:15", "01:15"};
    for (int i = 0; i < COUNT_OF(SAME); i++) {
        Buffer text = {0};
        buffer_printf(&text, "par: %s\nM**", SAME[i]);
        Maze maze = fixture_parse(text.bytes, NULL);
        assert_int_equal(maze.challenge.par_seconds, 75);
        maze_free(&maze);
        buffer_free(&text);
    }
    assert_fault("par: 2 min\nM**", 1, 6, "par time");
    assert_fault("par: 1:75\nM**", 1, 6, "par time");
    assert_fault("par: 0\nM**", 1, 6, "par time");
}

TEST(only_what_changes_play_changes_the_hash) {
    uint64_t plain = hash_of("M**1E");
    assert_int_equal(hash_of("par: 9\nfeat: bold\nhint: Hi\ntheme: cave\ngoal: gather\n"
                             "species: eel, squid\ntide: low\nrules: wild\nM**1E"),
                     plain);
    static const char *const OTHERS[] = {"goal: outrun\nM**1E",
                                         "tide: ebb\nM**1E",
                                         "species: ray\nM**1E",
                                         "light: dark\nM**1E",
                                         "M**8E",
                                         "pace: 2\nM**1E",
                                         "treasure: ring\nM**1E"};
    for (int i = 0; i < COUNT_OF(OTHERS); i++)
        assert_int_not_equal(hash_of(OTHERS[i]), plain);
}

TEST(goals_and_feats_are_put_into_words) {
    Maze maze = fixture_parse("goal: lead\nfeat: chain 3\n1MO*HHE", NULL);
    Buffer words = {0};
    goal_describe(&words, maze.challenge.goals[0]);
    feat_describe(&words, maze.challenge.feat);
    assert_string_equal(words.bytes, "Lead 2 hatchlings to the seaBump 3 hunters with one conch");
    buffer_free(&words);
    maze_free(&maze);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_wild_cell_makes_a_maze_wild_names_itself_and_changes_the_hash),
        cmocka_unit_test(other_rules_cannot_be_forced_on_it),
        cmocka_unit_test(a_trap_is_pointed_at),
        cmocka_unit_test(a_goal_needs_its_things),
        cmocka_unit_test(a_par_time_is_read_as_people_write_it),
        cmocka_unit_test(only_what_changes_play_changes_the_hash),
        cmocka_unit_test(goals_and_feats_are_put_into_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
