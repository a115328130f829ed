/* What a user has done to a stored file outlasts a save. */
#include "scratch_files.h"

#include "core/fixed.h"
#include "core/random.h"
#include "platform/files.h"
#include "platform/stored_file.h"
#include "support/test.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_ITEMS = 50 };

/* Two settings and a list. */
typedef struct {
    uint64_t speed, lives, count, items[MOST_ITEMS];
} Shelf;

static void reset(void *value) {
    *(Shelf *)value = (Shelf){0};
}

static bool read_line(void *value, Text key, Text text) {
    Shelf *shelf = value;
    uint64_t number;
    if (!text_to_number(text, 0, 999, &number))
        return false;
    if (text_is(key, "item") && shelf->count < MOST_ITEMS)
        shelf->items[shelf->count++] = number;
    else if (text_is(key, "speed") || text_is(key, "lives"))
        *(text_is(key, "speed") ? &shelf->speed : &shelf->lives) = number;
    else
        return false;
    return true;
}

static void write_lines(const void *value, Buffer *lines) {
    const Shelf *shelf = value;
    buffer_printf(lines, "# a shelf\nspeed: %d\nlives: %d\n", (int)shelf->speed, (int)shelf->lives);
    for (uint64_t i = 0; i < shelf->count; i++)
        buffer_printf(lines, "item: %d\n", (int)shelf->items[i]);
}

static const StoredFormat format = {"shelf.txt", 2,         2000,       sizeof(Shelf),
                                    reset,       read_line, write_lines};

static Shelf load(const Path *folder, bool is_damaged) {
    Shelf shelf;
    Buffer notice = {0};
    stored_file_load(&format, folder->text, &shelf, &notice);
    assert_int_equal(notice.size != 0, is_damaged);
    buffer_free(&notice);
    return shelf;
}

static void save(const StoredFormat *as, const Path *folder, Shelf shelf) {
    Buffer notice = {0};
    assert_true(stored_file_save(as, folder->text, &shelf, &notice));
    buffer_free(&notice);
}

TEST(only_the_lines_that_must_change_do) {
    static const char *const cases[][2] = {
        {"# mine\nversion: 1\n\n  LIVES :3\n# fast!\nspeed: 1\n# the end",
         "# mine\nversion: 2\n\n  LIVES :3\n# fast!\nspeed: 5\n# the end\nitem: 7\nitem: 9\n"},
        {"item: 6\r\n# best\r\nitem: 7\r\nspeed: 1\r\nspeed: 2\r\nversion: 2\r\n",
         "# best\r\nitem: 7\r\nspeed: 5\r\nversion: 2\r\nlives: 3\r\nitem: 9\r\n"},
        {"version: 2\nlives: 3 # for the kids\nspeed: 1\t# slow\n",
         "version: 2\nlives: 3 # for the kids\nspeed: 5\t# slow\nitem: 7\nitem: 9\n"},
        {"# mine\nspeed: fast\nrubbish\n",
         "version: 2\n# mine\nspeed: 5\nlives: 3\nitem: 7\nitem: 9\n"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Path folder = scratch_path("layout");
        Path file = path_in(&folder, format.name);
        write_whole(&file, cases[i][0]);
        save(&format, &folder, (Shelf){5, 3, 2, {7, 9}});
        assert_holds(&file, cases[i][1]);
    }
}

TEST(a_file_in_utf_16_is_named_as_such_and_left_alone) {
    Path folder = scratch_path("layout");
    Path file = path_in(&folder, format.name);
    write_whole(&file, "\xff\xfev");
    Shelf shelf;
    Buffer notice = {0};
    assert_false(stored_file_save(&format, folder.text, &(Shelf){0}, &notice));
    stored_file_load(&format, folder.text, &shelf, &notice);
    assert_non_null(strstr(notice.bytes, "UTF-16"));
    assert_holds(&file, "\xff\xfev");
    buffer_free(&notice);
}

TEST(a_link_and_every_readable_line_survive_damage) {
    static const char *const starts[] = {"version: 2\nrubbish\n", "", "version: two\n",
                                         "version: 2\n"};
    for (int i = 0; i < COUNT_OF(starts); i++) {
        Buffer text = {0};
        buffer_printf(&text, "%s# mine\n", starts[i]);
        for (int item = 0; item < MOST_ITEMS; item++)
            buffer_printf(&text, "item: %d\n", item);
        buffer_printf(&text, "%*s", i == 3 ? (int)format.limit : 0, "");
        Path folder = scratch_path("layout");
        Path elsewhere = scratch_path("elsewhere");
        Path link = path_in(&folder, format.name);
        Path target = path_in(&elsewhere, "synced.txt");
        write_whole(&target, text.bytes);
        assert_int_equal(symlink(target.text, link.text), 0);

        assert_int_equal(load(&folder, true).count, MOST_ITEMS);
        assert_int_equal(load(&folder, false).count, MOST_ITEMS);
        struct stat status;
        assert_true(lstat(link.text, &status) == 0 && S_ISLNK(status.st_mode));
        Path copy = path_in(&elsewhere, "synced.txt.damaged-1");
        assert_holds(&copy, text.bytes);
        buffer_free(&text);
    }
}

TEST(a_damaged_file_that_cannot_be_replaced_is_read_and_left) {
    Path folder = scratch_path("layout");
    Path file = path_in(&folder, format.name);
    write_whole(&file, "speed: 4\n");
    assert_int_equal(chmod(file.text, 0444), 0);
    assert_int_equal(load(&folder, true).speed, 4);
    assert_holds(&file, "speed: 4\n");
    assert_int_equal(count_entries(&folder), 2); /* and the lock */
}

/* Here `speed` starts afresh, so the items must come after it. */
static bool read_in_order(void *value, Text key, Text text) {
    if (text_is(key, "speed"))
        ((Shelf *)value)->count = 0;
    return read_line(value, key, text);
}

TEST(the_users_order_gives_way_where_it_would_change_the_meaning) {
    StoredFormat ordered = format;
    ordered.read = read_in_order;
    Path folder = scratch_path("layout");
    Path file = path_in(&folder, format.name);
    write_whole(&file, "version: 2\nitem: 7\n# mine\n");
    save(&ordered, &folder, (Shelf){5, 3, 1, {7}});
    assert_holds(&file, "# mine\nversion: 2\n# a shelf\nspeed: 5\nlives: 3\nitem: 7\n");
}

TEST(whatever_is_saved_over_whatever_was_there_reads_back_and_keeps_the_comments) {
    static const char *const lines[] = {"item: ", "Item:", "speed: ", "lives: ", "?", "# "};
    Random random = {8};
    for (int round = 0; round < 60; round++) {
        Path folder = scratch_path("layout");
        Path file = path_in(&folder, format.name);
        Buffer text = {0};
        buffer_printf(&text, "version: 2\n");
        int comments = 0;
        for (int i = 0; i < 20; i++) {
            const char *line = lines[random_below(&random, COUNT_OF(lines))];
            comments += line[0] == '#';
            buffer_printf(&text, "%s%d\n", line, random_below(&random, 4));
        }
        write_whole(&file, text.bytes);
        Shelf shelf = {1, 2, (uint64_t)random_below(&random, 12), {0}};
        for (uint64_t i = 0; i < shelf.count; i++)
            shelf.items[i] = (uint64_t)random_below(&random, 4);
        save(&format, &folder, shelf);
        Shelf loaded = load(&folder, false);
        assert_memory_equal(&loaded, &shelf, sizeof shelf);
        text.size = 0;
        assert_int_equal(buffer_read_file(&text, file.text, format.limit), 0);
        for (size_t i = 0; i < text.size; i++)
            comments -= text.bytes[i] == '#';
        assert_int_equal(comments, 0);
        buffer_free(&text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_lines_that_must_change_do),
        cmocka_unit_test(a_link_and_every_readable_line_survive_damage),
        cmocka_unit_test(a_damaged_file_that_cannot_be_replaced_is_read_and_left),
        cmocka_unit_test(the_users_order_gives_way_where_it_would_change_the_meaning),
        cmocka_unit_test(
            whatever_is_saved_over_whatever_was_there_reads_back_and_keeps_the_comments),
        cmocka_unit_test(a_file_in_utf_16_is_named_as_such_and_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
