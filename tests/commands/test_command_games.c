/* The commands that play: simulate, replay, and those that open a window. */
#include "shell.h"

static const char CHANNEL[] = "pearls: drawn\nM***\n";

TEST(simulate_prints_a_summary_for_each_game) {
    Shell shell = shell_open();
    shell_write(&shell, "channel.txt", CHANNEL);
    shell_run(&shell, 0, "skitterpool simulate channel.txt");
    assert_has(&shell.out, "{\"seed\":1,\"ticks\":216000,\"play_ticks\":215910,\"score\":0,"
                           "\"level\":1,\"levels_cleared\":0,\"lives\":3,\"pearls_left\":3,"
                           "\"hash\":\"");
    shell_run(&shell, 0, "skitterpool simulate channel.txt --input 0:right --levels 2 --level 5");
    assert_has(&shell.out, "\"level\":6,\"levels_cleared\":2,\"lives\":3,\"pearls_left\":0,");
    shell_run(&shell, 0, "skitterpool simulate channel.txt --ticks 0 --lives 7 --players 2");
    assert_has(&shell.out, "\"ticks\":0,");
    assert_has(&shell.out, "\"second_player\":{\"score\":0,\"level\":1,\"levels_cleared\":0,"
                           "\"lives\":7,");
    shell_run(&shell, 0, "skitterpool simulate pool.txt");
    assert_has(&shell.out, "\"lives\":0,");
    shell_run(&shell, 0, "skitterpool simulate pool.txt --invincible --ticks 9000");
    assert_has(&shell.out, "\"lives\":3,");
    assert_int_equal(shell.err.size, 0);
    shell_close(&shell);
}

TEST(a_later_game_equals_a_first_one_with_its_seed) {
    static const char *const KINDS[] = {"pool.txt --player random", "pool.txt --input 99:left",
                                        "--endless --player casual"};
    Shell shell = shell_open();
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        shell_run(&shell, 0, "skitterpool simulate %s --ticks 900 --seed 5 --games 3 | tee three",
                  KINDS[i]);
        assert_int_equal(count_of_part(&shell.out, "\n"), 3);
        shell_run(&shell, 0, "skitterpool simulate %s --ticks 900 --seed 7 >one", KINDS[i]);
        shell_run(&shell, 0, "tail -n 1 three | cmp - one");
    }
    shell_close(&shell);
}

TEST(a_trace_has_a_line_for_each_tick) {
    Shell shell = shell_open();
    shell_run(&shell, 0,
              "skitterpool simulate pool.txt --trace --ticks 200 --rules tides --input 0:left "
              "--hunters patrol,none,none");
    assert_int_equal(count_of_part(&shell.out, "\n"), 201);
    assert_has(&shell.out,
               "{\"tick\":1,\"phase\":\"ready\",\"tide\":\"low\",\"player\":1,\"score\":0,");
    assert_has(&shell.out,
               "\"conches\":0,\"multiplier\":1,\"crab\":{\"pos\":[144,160],\"dir\":\"none\","
               "\"prev\":[9,10],\"next\":null,\"cell\":[9,10],\"seat\":1,\"state\":\"up\","
               "\"conches\":0,\"hidden\":false,\"can_dig\":false},"
               "\"hunters\":[{\"name\":\"sliver\",\"species\":\"eel\","
               "\"mind\":\"patrol\",\"state\":\"resting\",\"pos\":[128,48],\"dir\":\"none\","
               "\"prev\":[8,3],\"next\":null,\"target\":null,\"cell\":[8,3],"
               "\"dangerous\":false},{\"name\":\"quill\",");
    assert_has(&shell.out, "\"dir\":\"left\",\"prev\":[9,10],\"next\":[7,10],");
    assert_has(&shell.out, "\"target\":[");
    shell_close(&shell);
}

TEST(a_recording_verifies_to_the_same_summary_and_stands_alone) {
    static const char *const GAMES[] = {
        "mine.txt --player random --players 2 --rules tides --auto-conch --seed 9",
        "mine.txt --input 0:left,150:up,200:blow --invincible --ticks 700 --hunters pathfinder",
        "--endless --level 40 --player casual --invincible --levels 2",
    };
    Shell shell = shell_open();
    for (int i = 0; i < COUNT_OF(GAMES); i++) {
        shell_run(&shell, 0, "cp pool.txt mine.txt; skitterpool simulate %s >plain", GAMES[i]);
        shell_run(&shell, 0, "skitterpool simulate %s --force --record r >recorded", GAMES[i]);
        shell_run(&shell, 0, "rm mine.txt; skitterpool replay r --verify >verified");
        shell_run(&shell, 0, "cmp plain recorded && cmp plain verified");
    }
    shell_run(&shell, 1, "head -n 30 r >cut; skitterpool replay cut --verify");
    assert_has(&shell.err, "cut:30: error: the replay is cut short");
    shell_run(&shell, 1, "sed s/calm/tides/ r >altered; skitterpool replay altered --verify");
    assert_has(&shell.err, "altered:18: error: the replay has been altered");
    assert_int_equal(shell.out.size, 0);
    shell_run(&shell, 1, "skitterpool replay /dev/zero --verify");
    assert_has(&shell.err, "larger than 24 MiB");
    shell_close(&shell);
}

TEST(the_standard_maze_and_the_tour_come_from_the_data_folder) {
    Shell shell = shell_open();
    shell_run(&shell, 1, "cp \"$(command -v skitterpool)\" . && ./skitterpool simulate");
    assert_has(&shell.err, "cannot find the folder");
    shell_run(&shell, 1,
              "mkdir -p skitterpool-data/assets skitterpool-data/levels && "
              "./skitterpool simulate --tour");
    assert_has(&shell.err, "no maze for the tour");
    shell_write(&shell, "skitterpool-data/levels/Paths.txt", CHANNEL);
    shell_write(&shell, "skitterpool-data/levels/2-b.txt", "pearls: drawn\nM*****\n");
    shell_write(&shell, "skitterpool-data/levels/1-a.txt", "pearls: drawn\nM****\n");
    shell_write(&shell, "skitterpool-data/levels/1-a.txt~", "not a maze");
    shell_run(&shell, 0, "./skitterpool check");
    assert_has(&shell.out, "Paths.txt: ok, 4x1");
    shell_run(&shell, 0, "./skitterpool simulate --ticks 1");
    assert_has(&shell.out, "\"pearls_left\":3,");
    shell_run(&shell, 0, "./skitterpool simulate --tour --level 2 --ticks 1 --record r && cat r");
    assert_has(&shell.out, "\"pearls_left\":5,");
    assert_has(&shell.out, "mazes: 2\n");
    shell_write(&shell, "skitterpool-data/levels/3-c.txt", "M*?*\n");
    shell_run(&shell, 1, "./skitterpool simulate --tour");
    assert_has(&shell.err, "3-c.txt:1:3: error:");
    shell_close(&shell);
}

TEST(a_bad_file_is_explained_before_any_window_opens) {
    static const char *const LINES[] = {"bad.txt", "play bad.txt", "replay bad.txt"};
    Shell shell = shell_open();
    shell_write(&shell, "bad.txt", "M*?*\n");
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        shell_run(&shell, 1, "skitterpool %s", LINES[i]);
        assert_has(&shell.err, "bad.txt:1:");
    }
    shell_close(&shell);
}

TEST(with_no_display_a_windowed_command_says_so) {
    static const char *const LINES[] = {"", "pool.txt", "play pool.txt --practice", "edit",
                                        "replay r"};
    Shell shell = shell_open();
    shell_run(&shell, 0, "skitterpool simulate pool.txt --record r");
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        shell_run(&shell, 1, "skitterpool %s", LINES[i]);
        assert_has(&shell.err, "display");
    }
    shell_close(&shell);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(simulate_prints_a_summary_for_each_game),
        cmocka_unit_test(a_later_game_equals_a_first_one_with_its_seed),
        cmocka_unit_test(a_trace_has_a_line_for_each_tick),
        cmocka_unit_test(a_recording_verifies_to_the_same_summary_and_stands_alone),
        cmocka_unit_test(the_standard_maze_and_the_tour_come_from_the_data_folder),
        cmocka_unit_test(a_bad_file_is_explained_before_any_window_opens),
        cmocka_unit_test(with_no_display_a_windowed_command_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
