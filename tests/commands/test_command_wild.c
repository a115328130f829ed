/* The commands with packs, the `wild` rules, goals and several crabs. */
#include "shell.h"

static const char SHORE[] = "name: Shore\npearls: drawn\npar: 9\nfeat: quiet\nM*S*WY\n";

static void write_pack(Shell *shell) {
    shell_run(shell, 0, "mkdir -p pack/2-near pack/10-far");
    shell_write(shell, "pack/README.txt", "Three ditches.\n");
    shell_write(shell, "pack/2-near/2.txt", "pearls: drawn\nM*\n");
    shell_write(shell, "pack/2-near/10.txt", "pearls: drawn\nM**\n");
    shell_write(shell, "pack/10-far/1.txt", "pearls: drawn\nM***\n");
}

TEST(a_folder_is_checked_rated_and_played_in_order) {
    Shell shell = shell_open();
    write_pack(&shell);
    shell_run(&shell, 0, "skitterpool check pack | cut -d : -f 1");
    assert_string_equal(shell.out.bytes,
                        "pack/2-near/2.txt\npack/2-near/10.txt\npack/10-far/1.txt\n");
    shell_run(&shell, 0, "skitterpool simulate pack --input 0:right --record r");
    assert_has(&shell.out, "\"score\":30,\"level\":3,\"levels_cleared\":3,");
    assert_has(&shell.out, "\"won\":true");
    shell_run(&shell, 0, "skitterpool simulate pack --level 2 --ticks 1");
    assert_has(&shell.out, "\"pearls_left\":2,");

    shell_write(&shell, "pack/2-near/3.txt", "M*?\n");
    shell_run(&shell, 1, "skitterpool playtest pack --json --games 1");
    assert_int_equal(count_of_part(&shell.out, "\n"), 4);
    assert_has(&shell.out, "\n{\"file\":\"pack/2-near/3.txt\",\"ok\":false,");
    assert_has(&shell.out,
               "\n{\"file\":\"pack/10-far/1.txt\",\"casual\":{\"games\":1,\"cleared\":1,");
    shell_run(&shell, 1, "skitterpool simulate pack");
    assert_has(&shell.err, "pack/2-near/3.txt:1:3: error:");
    shell_run(&shell, 2, "skitterpool playtest pack -o heat.png");
    shell_run(&shell, 1, "mkdir empty && skitterpool check --json empty");
    assert_has(&shell.out, "\"message\":\"there is no maze in this folder;");
    shell_close(&shell);
}

TEST(rules_come_from_the_option_and_then_from_the_maze) {
    static const char *const CASES[][2] = {
        {"pool.txt", "calm"},  {"tidal.txt", "tides"},          {"tidal.txt --rules calm", "calm"},
        {"shore.txt", "wild"}, {"tidal.txt --crabs 2", "wild"}, {"--endless --mode race", "wild"},
    };
    Shell shell = shell_open();
    shell_write(&shell, "shore.txt", SHORE);
    shell_write(&shell, "tidal.txt", "rules: tides\nM****\n");
    for (int i = 0; i < COUNT_OF(CASES); i++)
        shell_run(&shell, 0, "skitterpool simulate %s --ticks 9 | grep '\"rules\":\"%s\"'",
                  CASES[i][0], CASES[i][1]);
    static const char *const COMMANDS[] = {"simulate", "playtest", "play"};
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        shell_run(&shell, 1, "skitterpool %s shore.txt --rules tides", COMMANDS[i]);
        assert_has(&shell.err, "shore.txt: error: Shore needs the `wild` rules, not `tides`, "
                               "because of the sandbar `S` at line 5, column 3");
        shell_run(&shell, 2, "skitterpool %s --crabs 2 --rules calm", COMMANDS[i]);
        assert_has(&shell.err, "several crabs need the `wild` rules");
    }
    shell_close(&shell);
}

TEST(seats_that_do_not_add_up_are_refused) {
    static const char *const CASES[][2] = {
        {"play --crabs 5", "from 1 to 4"},
        {"play --mode solo", "together, hunt or race"},
        {"play --crabs 2 --players 2", "take turns"},
        {"play --player bot,casual", "see --crabs"},
        {"simulate --crabs 2 --input 0:up --input 0:up --player bot",
         "3 seats, but the game has 2"},
        {"simulate --crabs 2 --input 0:up --input 0:jump", "--input for seat 2: step 1"},
        {"simulate --step --player bot", "see --crabs"},
        {"simulate --step --trace", "only one of"},
        {"simulate --mode hunt --levels 2", "one level"},
        {"generate --level 2", "needs --rules wild"},
    };
    Shell shell = shell_open();
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        shell_run(&shell, 2, "skitterpool %s", CASES[i][0]);
        assert_has(&shell.err, CASES[i][1]);
    }
    shell_close(&shell);
}

TEST(a_replay_of_any_mode_gives_the_same_trace_and_summary) {
    static const char *const GAMES[][2] = {
        {"pool.txt --mode race --player idle,casual", "],\"winner\":2}"},
        {"pool.txt --mode race --player casual --ticks 500", "],\"winner\":null}"},
        {"pool.txt --mode hunt --crabs 3 --lives 1", "\"mode\":\"hunt\",\"won\":true,"},
        {"pool.txt --crabs 4 --player random --ticks 500", "\"mode\":\"together\",\"won\":false,"},
        {"shore.txt --input 0:right --levels 1", "\"shells\":[\"clear\",\"par\",\"feat\"]}"},
        {"shore.txt --input 900:right --levels 1", "\"shells\":[\"clear\",\"feat\"]}"},
    };
    Shell shell = shell_open();
    shell_write(&shell, "shore.txt", SHORE);
    for (int i = 0; i < COUNT_OF(GAMES); i++) {
        shell_run(&shell, 0, "skitterpool simulate %s --trace --force --record r >played",
                  GAMES[i][0]);
        shell_run(&shell, 0, "skitterpool replay r --trace | cmp - played");
        shell_run(&shell, 0, "skitterpool replay r --verify");
        assert_has(&shell.out, GAMES[i][1]);
    }
    shell_close(&shell);
}

TEST(a_trace_has_the_crabs_the_goal_and_what_is_shut) {
    Shell shell = shell_open();
    shell_write(&shell, "nest.txt", "pearls: drawn\ngoal: lead 1\nMH*-----E\n");
    shell_run(&shell, 0,
              "skitterpool simulate nest.txt --crabs 2 --input 0:right --input 95:dig "
              "--trace --ticks 100 | tail -n 2");
    assert_has(&shell.out,
               "\"seat\":2,\"state\":\"dug\",\"conches\":0,\"hidden\":true,\"can_dig\":false}],"
               "\"goal\":{\"kind\":\"lead\",\"done\":0,\"needed\":1},\"hatchlings\":[{\"cell\":");
    assert_has(&shell.out, "\"follows\":true}]");
    assert_has(&shell.out, "\"shut\":{\"crab\":\"W\",\"swimmer\":\"SW\"}");
    shell_close(&shell);
}

TEST(check_tells_of_what_a_maze_asks) {
    Shell shell = shell_open();
    shell_write(&shell, "shore.txt", SHORE);
    shell_run(&shell, 0, "skitterpool check shore.txt");
    assert_has(&shell.out, ", 1 oyster; rules: wild; par: 9 s; feat: ");
    shell_run(&shell, 0, "skitterpool check --json shore.txt");
    assert_has(&shell.out, "\"rules\":\"wild\",\"wild_because\":\"the sandbar");
    assert_has(&shell.out,
               "\"oysters\":[[5,0]],\"nests\":[],\"goals\":[{\"kind\":\"gather\"}],\"par\":9,");
    shell_close(&shell);
}

TEST(a_wild_maze_begins_with_the_command_that_makes_it_again) {
    Shell shell = shell_open();
    shell_run(&shell, 0, "skitterpool generate --rules wild --level 9 -o a.txt");
    shell_run(&shell, 0, "$(head -n 1 a.txt | cut -c 3-) | cmp - a.txt && skitterpool check a.txt");
    assert_has(&shell.out, "rules: wild");
    shell_close(&shell);
}

TEST(playtest_takes_a_level_minds_and_crabs_and_warns_of_a_safe_spot) {
    Shell shell = shell_open();
    shell_write(&shell, "moat.txt",
                "pearls: drawn\n*********\n*.......*\n*.M****.*\n*.....*.*\n*.***.*.*\n"
                "*.*.*.*.*\n1**.***.*\n*.......*\n*********\n");
    shell_run(&shell, 0, "skitterpool playtest moat.txt --games 1 --level 3 --crabs 2");
    assert_has(&shell.out, "moat.txt: level 3, wild rules, 2 crabs,");
    assert_has(&shell.out, "warning      a crab can idle for ever, never caught, at [2,2]\n");
    shell_run(&shell, 0, "skitterpool playtest moat.txt --games 1 --hunters none --json");
    assert_has(&shell.out, "\"danger\":0.000,");
    assert_has(&shell.out, "\"idle_spots\":[],");
    shell_close(&shell);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_folder_is_checked_rated_and_played_in_order),
        cmocka_unit_test(rules_come_from_the_option_and_then_from_the_maze),
        cmocka_unit_test(seats_that_do_not_add_up_are_refused),
        cmocka_unit_test(a_replay_of_any_mode_gives_the_same_trace_and_summary),
        cmocka_unit_test(a_trace_has_the_crabs_the_goal_and_what_is_shut),
        cmocka_unit_test(check_tells_of_what_a_maze_asks),
        cmocka_unit_test(a_wild_maze_begins_with_the_command_that_makes_it_again),
        cmocka_unit_test(playtest_takes_a_level_minds_and_crabs_and_warns_of_a_safe_spot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
