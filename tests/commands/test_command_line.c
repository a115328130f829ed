/* What all the commands share: help, usage, and the care taken over files. */
#include "shell.h"

static const char *const COMMANDS[] = {"play",     "check",  "simulate", "replay",  "edit",
                                       "generate", "import", "render",   "playtest"};

/* Each is completed by the name of the file that it writes. */
static const char *const WRITERS[] = {
    "generate -o",
    "import board.lay -o",
    "render pool.txt -o",
    "playtest pool.txt --games 1 -o",
    "simulate pool.txt --record",
};

static const char BOARD[] = "%%%%%%%\n%P...o%\n%.%%%.%\n%....G%\n%%%%%%%\n";

TEST(help_and_version_go_to_standard_output) {
    Shell shell = shell_open();
    shell_run(&shell, 0, "skitterpool --version");
    assert_string_equal(shell.out.bytes, "skitterpool " SKITTERPOOL_VERSION "\n");
    shell_run(&shell, 0, "skitterpool --help");
    for (int i = 0; i < COUNT_OF(COMMANDS); i++)
        assert_has(&shell.out, COMMANDS[i]);
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        shell_run(&shell, 0, i % 2 ? "skitterpool %s --help" : "skitterpool help %s", COMMANDS[i]);
        assert_int_equal(shell.err.size, 0);
        Buffer example = {0};
        buffer_printf(&example, "Example:\n  skitterpool %s ", COMMANDS[i]);
        assert_has(&shell.out, example.bytes);
        buffer_free(&example);
        /* --help comes last, so the example's own options are read first. */
        shell_run(&shell, 0, "$(skitterpool %s -h | tail -n 1) --help", COMMANDS[i]);
    }
    shell_close(&shell);
}

TEST(bad_usage_is_named_and_gives_2) {
    static const char *const CASES[][2] = {
        {"simulat", "no command or maze called `simulat`"},
        {"chek pool.txt", "no command or maze called `chek`"},
        {"--seed 3 simulate", "before its options"},
        {"a.txt b.txt", "`b.txt` is one word too many"},
        {"--bogus", "no option `--bogus`"},
        {"check -x", "no option `-x`"},
        {"check --fullscreen", "no option `--fullscreen`"},
        {"check --json=1", "takes no value"},
        {"simulate --seed", "--seed needs a value"},
        {"simulate --seed -1", "--seed takes a number"},
        {"simulate --seed 18446744073709551616", "--seed takes a number"},
        {"simulate --level 0", "from 1 to 9999, not `0`"},
        {"simulate --lives 10", "from 1 to 9,"},
        {"simulate --players 3", "from 1 to 2,"},
        {"simulate --games 0", "--games takes"},
        {"simulate --ticks 1e3", "--ticks takes"},
        {"simulate --rules storm", "calm, tides or wild"},
        {"simulate --player cat", "casual or bot"},
        {"simulate --hunters shark", "pathfinder"},
        {"simulate --hunters none,none,none,none,none,none,none,none,none", "up to eight"},
        {"simulate --input 5:sideways", "--input"},
        {"simulate --input 5:up --player bot", "only one of --input and --player"},
        {"simulate --record --trace", "the name of a file"},
        {"simulate --record r --games 2", "one game"},
        {"simulate --record r --ticks 2592001", "at most 2592000"},
        {"simulate --tour --endless", "only one of"},
        {"play pool.txt --tour", "only one of"},
        {"play --window 10x10", "--window takes"},
        {"edit --renderer vulkan", "--renderer takes"},
        {"replay", "needs a file"},
        {"import", "needs a file"},
        {"generate cove.txt", "one word too many"},
        {"generate --size 19x17", "from 20x17 to 256x256"},
        {"generate --size 30", "such as 27x25"},
        {"render pool.txt", "-o FILE.png"},
        {"render pool.txt -o pool.txt --force", "ends in .png"},
        {"playtest --games 100001", "at most 100000"},
    };
    Shell shell = shell_open();
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        shell_run(&shell, 2, "skitterpool %s", CASES[i][0]);
        assert_has(&shell.err, CASES[i][1]);
        assert_has(&shell.err, "--help`.\n");
        assert_int_equal(shell.out.size, 0);
    }
    shell_close(&shell);
}

TEST(a_file_is_replaced_only_with_force) {
    Shell shell = shell_open();
    shell_write(&shell, "board.lay", BOARD);
    for (int i = 0; i < COUNT_OF(WRITERS); i++) {
        shell_write(&shell, "out.png", "precious");
        shell_run(&shell, 1, "skitterpool %s out.png", WRITERS[i]);
        assert_has(&shell.err, "out.png: error: the file exists; add --force");
        assert_int_equal(shell.out.size, 0);
        shell_run(&shell, 0, "grep -q precious out.png");
        shell_run(&shell, 0, "skitterpool %s out.png --force", WRITERS[i]);
        shell_run(&shell, 0, "test -s out.png && ! grep -q precious out.png && ls -A");
        assert_string_equal(shell.out.bytes, ".err\n.out\nboard.lay\nout.png\npool.txt\n");
    }
    shell_close(&shell);
}

TEST(a_file_that_cannot_be_saved_is_refused_before_any_work) {
    Shell shell = shell_open();
    shell_write(&shell, "board.lay", BOARD);
    shell_run(&shell, 0, "mkdir folder.png");
    for (int i = 0; i <= COUNT_OF(WRITERS); i++) {
        const char *writer = i < COUNT_OF(WRITERS) ? WRITERS[i] : "play pool.txt --record";
        shell_run(&shell, 1, "skitterpool %s missing/out.png", writer);
        assert_string_equal(shell.err.bytes, "missing/out.png: error: No such file or directory\n");
        assert_int_equal(shell.out.size, 0);
        shell_run(&shell, 1, "skitterpool %s folder.png --force", writer);
        assert_string_equal(shell.err.bytes, "folder.png: error: Is a directory\n");
        assert_int_equal(shell.out.size, 0);
    }
    shell_run(&shell, 1, "skitterpool simulate missing.txt --record left.replay");
    shell_run(&shell, 1, "test -e left.replay");
    shell_close(&shell);
}

TEST(output_that_is_lost_is_an_error) {
    static const char *const LINES[] = {"--version", "generate", "check pool.txt",
                                        "simulate pool.txt --trace --games 2000000000"};
    Shell shell = shell_open();
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        shell_run(&shell, 1, "skitterpool %s 1<pool.txt", LINES[i]);
        assert_has(&shell.err, "cannot write to standard output");
    }
    shell_close(&shell);
}

TEST(names_and_contents_cannot_steer_a_terminal) {
    static const char *const READERS[] = {"check",           "simulate", "import",
                                          "replay --verify", "playtest", "render -o out.png"};
    Shell shell = shell_open();
    shell_write(&shell, "\x1b[2J%s.txt", "M*\x1b[2J*\n");
    for (int i = 0; i < COUNT_OF(READERS); i++) {
        shell_run(&shell, 1, "skitterpool %s '\x1b[2J%%s.txt'", READERS[i]);
        assert_has(&shell.err, "?[2J%s.txt:");
        assert_int_equal(count_of_part(&shell.err, "\x1b"), 0);
    }
    shell_run(&shell, 2, "skitterpool simulate --rules '\x1b[2J'");
    assert_has(&shell.err, "`?[2J`");
    shell_run(&shell, 0, "cp pool.txt '\x1b\"' && skitterpool check '\x1b\"'");
    assert_has(&shell.out, "?\": ok");
    shell_run(&shell, 0, "skitterpool check --json '\x1b\"'");
    assert_has(&shell.out, "{\"file\":\"\\u001b\\\"\",");
    shell_close(&shell);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(help_and_version_go_to_standard_output),
        cmocka_unit_test(bad_usage_is_named_and_gives_2),
        cmocka_unit_test(a_file_is_replaced_only_with_force),
        cmocka_unit_test(a_file_that_cannot_be_saved_is_refused_before_any_work),
        cmocka_unit_test(output_that_is_lost_is_an_error),
        cmocka_unit_test(names_and_contents_cannot_steer_a_terminal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
