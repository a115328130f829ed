#include "core/fixed.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>
#include <sys/wait.h>

TEST(the_program_answers_or_refuses_before_it_opens_a_window) {
    static const struct {
        const char *arguments;
        int status;
        const char *says;
    } CASES[] = {
        {"--help", 0, "--window WxH"},
        {"--simple --seed 7 --fullscreen --version", 0, "buoyherd 2."},
        {"--simple --fast", 2, "'--fast': unknown option"},
        {"--seed", 2, "'--seed': needs a value"},
        {"--seed -1", 2, "'-1': --seed takes"},
        {"--window 3x3", 2, "'3x3': --window takes"},
        {"'\033[2J'", 2, "'?[2J': unexpected argument"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        char command[4096], output[2048] = {0};
        snprintf(command, sizeof command, "\"%s/buoyherd\" %s 2>&1", BINARY_DIR,
                 CASES[i].arguments);
        FILE *program = popen(command, "r");
        assert_true(fread(output, 1, sizeof output - 1, program) > 0);
        int status = pclose(program);
        assert_int_equal(WEXITSTATUS(status), CASES[i].status);
        assert_non_null(strstr(output, CASES[i].says));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_program_answers_or_refuses_before_it_opens_a_window),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
