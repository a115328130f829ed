/* `simulate --step`, as another program sees it. */
#include "shell.h"

static const char CHANNEL[] = "pearls: drawn\nM**O\n";

static void step(Shell *shell, int status, const char *lines, const char *options) {
    shell_write(shell, "lines", lines);
    shell_run(shell, status, "skitterpool simulate --step %s <lines", options);
}

TEST(the_maze_comes_first_and_then_a_state_before_each_line) {
    Shell shell = shell_open();
    shell_write(&shell, "channel.txt", CHANNEL);
    step(&shell, 0, "none 90\nright 8\n", "channel.txt");
    assert_int_equal(count_of_part(&shell.out, "\n"), 5);
    assert_has(&shell.out, "{\"file\":\"channel.txt\",\"ok\":true,");
    assert_has(&shell.out, "\"cells\":[\"M**O\"],\"ways\":[\"8aa2\"],\"tunnels\":[],"
                           "\"pearl_cells\":[[1,0],[2,0]]}\n{\"tick\":0,");
    assert_has(&shell.out, "\"treasure\":null,\"taken\":[],\"laid\":[]}\n{\"tick\":98,");
    assert_has(&shell.out, "\"taken\":[[1,0]],\"laid\":[]}\n{\"seed\":1,\"ticks\":98,");
    shell_close(&shell);
}

TEST(a_recording_outlasts_a_signal_or_a_reader_that_has_gone) {
    Shell shell = shell_open();
    shell_run(&shell, 0,
              "yes 'left 5' | skitterpool simulate pool.txt --step --invincible --record gone | "
              "head -n 50 >seen; "
              "skitterpool replay gone --verify");
    shell_run(&shell, 0,
              "mkfifo in out; skitterpool simulate pool.txt --step --record ended <in >out & "
              "exec 3>in 4<out; echo 'left 120' >&3; read -r maze <&4; read -r first <&4; "
              "read -r second <&4; kill $!; wait $! && skitterpool replay ended --verify");
    assert_has(&shell.out, "\"ticks\":120,");
    shell_close(&shell);
}

TEST(it_plays_as_a_script_does_however_the_lines_are_saved) {
    static const char *const LINES[] = {
        "left 150\nup 50\nblow 2\ndig+none 98\n",
        "\xEF\xBB\xBFLEFT 150\r\nUp\t50\r\n\r\n  blow  2 \r\nnone + dig 98",
        "left 149\rleft\rup 50\rblow\rup\rdig+none 98\r\r",
    };
    Shell shell = shell_open();
    shell_run(&shell, 0,
              "skitterpool simulate pool.txt --rules wild --ticks 300 "
              "--input 0:left,150:up,200:blow,202:dig,202:none >scripted");
    shell_write(&shell, "script",
                "\xEF\xBB\xBF"
                "0:left,\r\n150:up\r\n \r\n200:blow,202:dig\r202:none\r\n");
    shell_run(&shell, 0,
              "skitterpool simulate pool.txt --rules wild --ticks 300 --input \"$(cat script)\" | "
              "cmp - scripted");
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        step(&shell, 0, LINES[i], "pool.txt --rules wild >stepped");
        shell_run(&shell, 0, "tail -n 1 stepped | cmp - scripted");
    }
    shell_close(&shell);
}

TEST(a_bad_line_is_named_and_the_game_so_far_is_kept) {
    static const char *const CASES[][2] = {
        {"up\njump\033 2\n", "standard input:2: error: 'jump? 2': expected ACTION [TICKS]"},
        {"up\nup 0\n", ":2: error: 'up 0': the ticks must be"},
        {"up\nup -1\n", "the ticks must be"},
        {"up\nup 2 3\n", "expected ACTION"},
        {"up\n12\n", "expected ACTION"},
        {"up\nup+\n", "expected ACTION"},
        {"up\nup,left\n", "expected an action for 1 seat"},
    };
    Shell shell = shell_open();
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        step(&shell, 1, CASES[i][0], "pool.txt --record r --force");
        assert_has(&shell.err, CASES[i][1]);
        assert_int_equal(count_of_part(&shell.out, "hash"), 0);
    }
    shell_run(&shell, 0, "skitterpool replay r --verify");
    assert_has(&shell.out, "\"ticks\":1,");
    shell_run(&shell, 1, "skitterpool simulate --step </dev/zero");
    assert_has(&shell.err, "standard input:1: error: a line may have at most 200 bytes");
    shell_close(&shell);
}

TEST(it_steers_the_seats_that_no_computer_player_has) {
    Shell shell = shell_open();
    shell_run(&shell, 0,
              "skitterpool simulate pool.txt --crabs 3 --mode race --ticks 400 "
              "--input 0:left --input 0:right --player casual >scripted");
    step(&shell, 0, "left,right 400\n",
         "pool.txt --crabs 3 --mode race --player casual --record r >stepped");
    shell_run(&shell, 0, "tail -n 1 stepped | cmp - scripted");
    shell_run(&shell, 0, "skitterpool replay r --verify | cmp - scripted");
    step(&shell, 1, "left 400\n", "pool.txt --crabs 2");
    assert_has(&shell.err, "expected an action for 2 seats");
    shell_close(&shell);
}

TEST(each_game_and_each_new_maze_is_shown) {
    Shell shell = shell_open();
    shell_write(&shell, "channel.txt", CHANNEL);
    step(&shell, 0, "right 999\nright 999\nright\n", "channel.txt --levels 1 --games 9");
    assert_int_equal(count_of_part(&shell.out, "\"cells\""), 3);
    assert_int_equal(count_of_part(&shell.out, "\"hash\""), 3);

    step(&shell, 0, "right 150\nnone 120\n", "channel.txt");
    assert_has(&shell.out, "\"taken\":[],\"laid\":[[1,0],[2,0]]}");
    assert_int_equal(count_of_part(&shell.out, "\"cells\""), 1);

    shell_run(&shell, 0, "mkdir pack && cp channel.txt pack/1.txt && cp pool.txt pack/2.txt");
    step(&shell, 0, "right 150\nnone 120\n", "pack");
    assert_has(&shell.out, ",\"maze\":{\"file\":\"pack\",\"ok\":true,\"name\":\"");
    assert_has(&shell.out, "]]},\"taken\":[],\"laid\":[]}\n{\"seed\"");
    shell_close(&shell);
}

TEST(the_example_player_clears_a_level) {
    Shell shell = shell_open();
    shell_run(&shell, 0, "command -v python3 || true");
    bool has_python = shell.out.size > 0;
    if (has_python) {
        shell_run(&shell, 0, "python3 '%s/docs/examples/player.py' --levels 1 --games 2",
                  SOURCE_DIR);
        assert_int_equal(count_of_part(&shell.out, "\"levels_cleared\":1,"), 2);
    }
    shell_close(&shell);
    if (!has_python)
        skip();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_maze_comes_first_and_then_a_state_before_each_line),
        cmocka_unit_test(a_recording_outlasts_a_signal_or_a_reader_that_has_gone),
        cmocka_unit_test(it_plays_as_a_script_does_however_the_lines_are_saved),
        cmocka_unit_test(a_bad_line_is_named_and_the_game_so_far_is_kept),
        cmocka_unit_test(it_steers_the_seats_that_no_computer_player_has),
        cmocka_unit_test(each_game_and_each_new_maze_is_shown),
        cmocka_unit_test(the_example_player_clears_a_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
