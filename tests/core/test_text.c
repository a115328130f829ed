#include "core/fixed.h"
#include "core/random.h"
#include "core/text.h"
#include "support/test.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static void assert_text(Text text, const char *expected) {
    assert_int_equal(text.size, strlen(expected));
    assert_memory_equal(text.start, expected, text.size);
}

TEST(trimming_and_comparing) {
    assert_text(text_trim(text_of(" \t a b\t ")), "a b");
    assert_text(text_trim(text_of("  ")), "");
    assert_true(text_is(text_of("TiDeZ"), "tIdEz"));
    assert_false(text_is(text_of("tide"), "tides"));
    assert_false(text_is(text_of("["), "{"));
    assert_false(text_is((Text){"a\0", 2}, "a"));
}

TEST(taking_parts) {
    Text rest = text_of(" a ,, b c"), part;
    static const char *const PARTS[] = {"a", "", "b c"};
    for (int i = 0; i < COUNT_OF(PARTS); i++) {
        assert_true(text_take(&rest, ',', &part));
        assert_text(part, PARTS[i]);
    }
    assert_false(text_take(&rest, ',', &part));
}

TEST(a_pair_splits_at_its_first_colon) {
    Text key, value;
    assert_true(text_key_value(text_of(" name : at 12:30 "), &key, &value));
    assert_text(key, "name");
    assert_text(value, "at 12:30");
    assert_true(text_key_value(text_of(":"), &key, &value));
    assert_int_equal(key.size + value.size, 0);
    assert_false(text_key_value(text_of("name"), &key, &value));
    assert_false(text_key_value((Text){0}, &key, &value));
}

TEST(a_number_is_digits_only_and_a_refusal_changes_nothing) {
    static const char *const BAD[] = {"",  "-1", "+1",  " 1",  "1 ",   "1.0",
                                      "/", ":",  "0x1", "1e3", "\xb2", "18446744073709551616"};
    uint64_t number = 5;
    for (int i = 0; i < COUNT_OF(BAD); i++)
        assert_false(text_to_number(text_of(BAD[i]), 0, UINT64_MAX, &number));
    assert_int_equal(number, 5);
    assert_true(text_to_number(text_of("0018446744073709551615"), 0, UINT64_MAX, &number));
    assert_int_equal(number, UINT64_MAX);
}

TEST(a_number_is_taken_exactly_when_it_is_in_range) {
    Random random = {9};
    for (int i = 0; i < 20000; i++) {
        uint64_t values[3], number;
        for (int j = 0; j < 3; j++)
            values[j] = random_next(&random) >> i % 64;
        char digits[24];
        snprintf(digits, sizeof digits, "%" PRIu64, values[1]);
        bool taken = text_to_number(text_of(digits), values[0], values[2], &number);
        assert_int_equal(taken, values[0] <= values[1] && values[1] <= values[2]);
        assert_true(!taken || number == values[1]);
    }
}

TEST(a_copy_never_cuts_a_character) {
    static const char *const FITS[] = {"", "a", "a", "aé", "aé", "aé", "aé→"};
    for (int i = 0; i < COUNT_OF(FITS); i++) {
        char copy[8];
        text_copy(copy, (size_t)i + 1, text_of("aé→"));
        assert_string_equal(copy, FITS[i]);
    }
}

TEST(characters_of_every_size_are_read) {
    Text rest =
        text_of("a\xc2\x80\xdf\xbf\xe0\xa0\x80\xef\xbf\xbf\xf0\x90\x80\x80\xf4\x8f\xbf\xbf");
    static const int32_t CHARACTERS[] = {'a', 0x80, 0x7ff, 0x800, 0xffff, 0x10000, 0x10ffff};
    for (int i = 0; i < COUNT_OF(CHARACTERS); i++)
        assert_int_equal(text_take_character(&rest), CHARACTERS[i]);
    assert_int_equal(rest.size, 0);
}

TEST(what_is_not_utf8_costs_one_byte) {
    static const char *const BAD[] = {"\x80",
                                      "\xff",
                                      "\xc3",
                                      "\xc3(",
                                      "\xe2\x86",
                                      "\xc0\xaf",
                                      "\xe0\x9f\xbf",
                                      "\xf0\x8f\xbf\xbf", /* overlong */
                                      "\xed\xa0\x80",
                                      "\xed\xbf\xbf", /* surrogates */
                                      "\xf4\x90\x80\x80"};
    for (int i = 0; i < COUNT_OF(BAD); i++) {
        Text rest = text_of(BAD[i]);
        assert_int_equal(text_take_character(&rest), -1);
        assert_int_equal(rest.size, strlen(BAD[i]) - 1);
    }
}

TEST(lines_read_the_same_however_they_were_saved) {
    static const char *const FILES[] = {"a\n\n b", "a\n\n b\n", "a\r\n\r\n b\r\n", "a\r\r b\r",
                                        "\357\273\277a\n\r b\r\n"};
    static const char *const LINES[] = {"a", "", " b"};
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        LineReader reader = line_reader_open(text_of(FILES[i]));
        Text line;
        for (int number = 1; number <= COUNT_OF(LINES); number++) {
            assert_true(line_reader_next(&reader, &line));
            assert_text(line, LINES[number - 1]);
            assert_int_equal(reader.number, number);
        }
        assert_false(line_reader_next(&reader, &line));
    }
}

TEST(a_size_is_two_numbers_however_they_are_joined) {
    const char *const good[] = {"27x25", " 27 X 25 ", "27×25", "27 by 25",
                                "27*25", "27, 25",    "27 25"};
    const char *const bad[] = {"",
                               "x",
                               "27",
                               "27x",
                               "x25",
                               "27x25x2",
                               "-27x25",
                               "27x-25",
                               "27.25",
                               "27xx25",
                               "1x25",
                               "27x100",
                               "99999999999999999999x25"};
    for (int i = 0; i < COUNT_OF(good); i++) {
        int width = 0, height = 0;
        assert_true(text_to_size(text_of(good[i]), 2, 99, &width, &height));
        assert_true(width == 27 && height == 25);
    }
    for (int i = 0; i < COUNT_OF(bad); i++) {
        int width = 0, height = 0;
        assert_false(text_to_size(text_of(bad[i]), 2, 99, &width, &height));
        assert_true(width == 0 && height == 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(trimming_and_comparing),
        cmocka_unit_test(taking_parts),
        cmocka_unit_test(a_pair_splits_at_its_first_colon),
        cmocka_unit_test(a_number_is_digits_only_and_a_refusal_changes_nothing),
        cmocka_unit_test(a_number_is_taken_exactly_when_it_is_in_range),
        cmocka_unit_test(a_size_is_two_numbers_however_they_are_joined),
        cmocka_unit_test(a_copy_never_cuts_a_character),
        cmocka_unit_test(characters_of_every_size_are_read),
        cmocka_unit_test(what_is_not_utf8_costs_one_byte),
        cmocka_unit_test(lines_read_the_same_however_they_were_saved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
