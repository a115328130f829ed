#include "core/buffer.h"
#include "core/memory.h"
#include "core/random.h"
#include "support/test.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void assert_holds(Buffer *buffer, const char *expected) {
    assert_string_equal(buffer->bytes, expected);
    assert_int_equal(buffer->size, strlen(expected));
    buffer_free(buffer);
}

TEST(memory_is_zeroed_and_grows_by_doubling) {
    size_t capacity = 4;
    int *items = memory_allocate(capacity, sizeof *items);
    assert_int_equal(items[3], 0);
    items[3] = 7;
    assert_ptr_equal(memory_reserve(items, &capacity, 4, sizeof *items), items);
    items = memory_reserve(items, &capacity, 5, sizeof *items);
    assert_int_equal(capacity, 8);
    items = memory_reserve(items, &capacity, 100, sizeof *items);
    assert_int_equal(capacity, 100);
    assert_int_equal(items[3], 7);
    free(items);
}

TEST(it_is_terminated_from_the_first_write) {
    Buffer buffer = {0};
    assert_string_equal(buffer_text(&buffer).start, "");
    buffer_append(&buffer, (Text){0});
    assert_holds(&buffer, "");
    buffer_append_printable(&buffer, text_of(""));
    assert_holds(&buffer, "");
    buffer_append(&buffer, (Text){"abc", 2});
    buffer_printf(&buffer, "%03d%s", 7, "!");
    assert_holds(&buffer, "ab007!");
}

TEST(formatting_has_no_length_limit) {
    Buffer buffer = {0};
    buffer_printf(&buffer, "%100000d", 42);
    assert_int_equal(buffer.size, 100000);
    assert_string_equal(buffer.bytes + 99997, " 42");
    buffer_free(&buffer);
}

TEST(json_strings_are_escaped) {
    Buffer buffer = {0};
    buffer_append_json(&buffer, (Text){"\"\\\n\0é\xff\xe2\x80\xa8", 10});
    assert_holds(&buffer, "\"\\\"\\\\\\u000a\\u0000é\\ufffd\\u2028\"");
}

TEST(printable_text_cannot_command_a_terminal) {
    Buffer buffer = {0};
    buffer_append_printable(&buffer, text_of("\x1b[2J é\x7f-\xc2\x9b-\xe2\x80\xa9-\xff%s"));
    assert_holds(&buffer, "?[2J é?-?-?-?%s");
}

TEST(any_bytes_come_out_as_utf8_without_controls) {
    Random random = {10};
    for (int i = 0; i < 5000; i++) {
        uint64_t bytes = random_next(&random);
        Text text = {(const char *)&bytes, sizeof bytes};
        Buffer buffer = {0};
        buffer_append_printable(&buffer, text);
        assert_in_range(buffer.size, 2, sizeof bytes);
        buffer_append_json(&buffer, text);
        for (Text rest = buffer_text(&buffer); rest.size;) {
            int32_t character = text_take_character(&rest);
            assert_true(character >= 0xa0 || (character >= ' ' && character <= '~'));
        }
        buffer_free(&buffer);
    }
}

TEST(a_file_is_read_whole_up_to_its_limit) {
    const char *path = BINARY_DIR "/tests/buffer-sample";
    static const char CONTENT[20000] = {'a', [8192] = '\r', [19999] = 'z'};
    static const size_t SIZES[] = {0, 1, 8192, sizeof CONTENT};
    for (size_t i = 0; i < sizeof SIZES / sizeof *SIZES; i++) {
        FILE *file = fopen(path, "wb");
        assert_int_equal(fwrite(CONTENT, 1, SIZES[i], file), SIZES[i]);
        fclose(file);
        Buffer buffer = {0};
        assert_int_equal(buffer_read_file(&buffer, path, SIZES[i]), 0);
        assert_int_equal(buffer.size, SIZES[i]);
        assert_memory_equal(buffer.bytes, CONTENT, SIZES[i]);
        if (SIZES[i])
            assert_int_equal(buffer_read_file(&buffer, path, SIZES[i] - 1), EFBIG);
        buffer_free(&buffer);
    }
    Buffer buffer = {0};
    assert_int_equal(buffer_read_file(&buffer, path, 10), EFBIG);
    assert_true(buffer.size < sizeof CONTENT); /* it stopped early */
    remove(path);
    assert_int_equal(buffer_read_file(&buffer, path, 10), ENOENT);
    assert_int_equal(buffer_read_file(&buffer, BINARY_DIR, 10), EISDIR);
    buffer_free(&buffer);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(memory_is_zeroed_and_grows_by_doubling),
        cmocka_unit_test(it_is_terminated_from_the_first_write),
        cmocka_unit_test(formatting_has_no_length_limit),
        cmocka_unit_test(json_strings_are_escaped),
        cmocka_unit_test(printable_text_cannot_command_a_terminal),
        cmocka_unit_test(any_bytes_come_out_as_utf8_without_controls),
        cmocka_unit_test(a_file_is_read_whole_up_to_its_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
