#include "core/fixed.h"
#include "core/natural_order.h"
#include "core/random.h"
#include "support/test.h"

#include <string.h>

TEST(names_come_as_people_expect) {
    static const char *const names[] = {"",
                                        "0",
                                        "00",
                                        "01",
                                        "1",
                                        "2",
                                        "10",
                                        "99999999999999999999",
                                        "100000000000000000000",
                                        "apple",
                                        "Reef",
                                        "reef",
                                        "reef.txt",
                                        "reef 2.txt",
                                        "Reef 10.txt",
                                        "reef 10b.txt",
                                        "zoo",
                                        "étang"};
    for (int i = 0; i < COUNT_OF(names); i++)
        for (int j = 0; j < COUNT_OF(names); j++) {
            int order = natural_compare(names[i], names[j]);
            assert_int_equal((order > 0) - (order < 0), (i > j) - (i < j));
        }
}

TEST(it_is_a_total_order) {
    static const char letters[] = "0019aA. /";
    Random random = {5};
    for (int round = 0; round < 50000; round++) {
        char names[3][5] = {{0}};
        for (int i = 0; i < 12; i++)
            names[i / 4][i % 4] = letters[random_below(&random, sizeof letters)];
        int first = natural_compare(names[0], names[1]);
        assert_int_equal(first == 0, strcmp(names[0], names[1]) == 0);
        assert_int_equal(first<0, natural_compare(names[1], names[0])> 0);
        if (first < 0 && natural_compare(names[1], names[2]) < 0)
            assert_true(natural_compare(names[0], names[2]) < 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_come_as_people_expect),
        cmocka_unit_test(it_is_a_total_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
