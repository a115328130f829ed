#include "scratch_files.h"

#include "core/fixed.h"
#include "core/random.h"
#include "platform/files.h"
#include "platform/sound.h"
#include "platform/stored_file.h"
#include "support/test.h"

#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

typedef struct {
    uint64_t count;
    char name[200];
} Tally;

static void reset_tally(void *value) {
    *(Tally *)value = (Tally){0};
}

static bool read_tally(void *value, Text key, Text text) {
    Tally *tally = value;
    if (text_is(key, "count"))
        return text_to_number(text, 0, 1000, &tally->count);
    text_copy(tally->name, sizeof tally->name, text);
    return text_is(key, "name");
}

static void write_tally(const void *value, Buffer *lines) {
    const Tally *tally = value;
    buffer_printf(lines, "count: %d\nname: %s\n", (int)tally->count, tally->name);
}

static void add_one(void *value, void *context) {
    (void)context;
    ((Tally *)value)->count++;
}

static const StoredFormat format = {"tally.txt", 2,          100,        sizeof(Tally),
                                    reset_tally, read_tally, write_tally};

/* With NULL, that there is none. Empties it. */
static void assert_notice(Buffer *notice, const char *words) {
    if (words ? !strstr(buffer_text(notice).start, words) : notice->size != 0)
        fail_msg("the notice is \"%s\"", buffer_text(notice).start);
    buffer_free(notice);
}

static Tally load(const Path *folder, const char *expected_notice) {
    Tally tally = {.count = 999};
    Buffer notice = {0};
    stored_file_load(&format, folder->text, &tally, &notice);
    assert_notice(&notice, expected_notice);
    return tally;
}

static bool save(const Path *folder, Tally tally, const char *expected_notice) {
    Buffer notice = {0};
    bool saved = stored_file_save(&format, folder->text, &tally, &notice);
    assert_notice(&notice, expected_notice);
    return saved;
}

TEST(a_first_run_is_silent_and_odd_names_survive) {
    Path folder = scratch_path("stored");
    assert_int_equal(load(&folder, NULL).count, 0);
    assert_int_equal(count_entries(&folder), 0);
    assert_true(save(&folder, (Tally){5, "../é: %s #/"}, NULL));
    Tally tally = load(&folder, NULL);
    assert_int_equal(tally.count, 5);
    assert_string_equal(tally.name, "../é: %s #/");
}

TEST(files_are_read_as_people_save_them) {
    static const char *const forms[] = {
        "version: 1\ncount: 7",
        "\xef\xbb\xbfversion: 2\r\ncount: 7\r\n",
        "\n# mine\n  Version :2 \r\r\tCOUNT:\t7  \n\n",
    };
    Path folder = scratch_path("stored");
    Path file = path_in(&folder, format.name);
    for (int i = 0; i < COUNT_OF(forms); i++) {
        write_whole(&file, forms[i]);
        assert_int_equal(load(&folder, NULL).count, 7);
    }
}

#define LONG_COMMENT                                                                               \
    "# one hundred bytes is the limit of this format, and with this comment the file goes well "   \
    "beyond it\n"

TEST(each_damaged_file_is_kept_under_its_own_name) {
    static const char *const damaged[][2] = {
        {"", "version"},
        {"count: 7\n", "version"},
        {"version: 2\ncount: 7\nrubbish\n", "line 3"},
        {"version: 2\ncount: seven\n", "line 2"},
        {"version: 2\n" LONG_COMMENT, "over 100 bytes"},
    };
    Path folder = scratch_path("stored");
    Path file = path_in(&folder, format.name);
    for (int i = 0; i < 2 * COUNT_OF(damaged); i++) {
        write_whole(&file, damaged[i / 2][0]);
        if (i % 2)
            assert_true(save(&folder, (Tally){0}, damaged[i / 2][1]));
        else
            assert_int_equal(load(&folder, damaged[i / 2][1]).count,
                             i / 2 == 1 || i / 2 == 2 ? 7 : 0);
        char name[40];
        snprintf(name, sizeof name, "tally.txt.damaged-%d", i + 1);
        Path kept = path_in(&folder, name);
        assert_holds(&kept, damaged[i / 2][0]);
        load(&folder, NULL);
    }
}

TEST(a_newer_file_is_never_touched) {
    static const char *const newer[] = {"version: 3\ncount: 7\nnew thing\n",
                                        "version: 3\n" LONG_COMMENT};
    Path folder = scratch_path("stored");
    Path file = path_in(&folder, format.name);
    for (int i = 0; i < COUNT_OF(newer); i++) {
        write_whole(&file, newer[i]);
        Tally tally = load(&folder, "newer");
        assert_false(save(&folder, tally, "newer"));
        Buffer notice = {0};
        assert_false(stored_file_update(&format, folder.text, &tally, add_one, NULL, &notice));
        assert_notice(&notice, "newer");
        assert_int_equal(tally.count, 1);
        assert_holds(&file, newer[i]);
    }
}

TEST(what_cannot_be_saved_is_reported_and_costs_nothing) {
    Path folder = scratch_path("stored");
    Path file = path_in(&folder, format.name);
    assert_true(save(&folder, (Tally){.count = 1}, NULL));
    Tally too_long = {0};
    memset(too_long.name, 'x', 150);
    assert_false(save(&folder, too_long, "cannot be saved"));
    assert_int_equal(chmod(file.text, 0444), 0);
    assert_false(save(&folder, (Tally){.count = 2}, "cannot be saved"));
    assert_int_equal(load(&folder, NULL).count, 1);

    assert_int_equal(file_remove(file.text), 0);
    assert_int_equal(folder_make(file.text), 0);
    assert_false(save(&folder, (Tally){0}, "cannot be read"));

    Buffer notice = {0};
    assert_int_equal(volume_load(NULL, &notice).effects, VOLUME_DEFAULT.effects);
    assert_notice(&notice, NULL);
    assert_false(volume_save(NULL, VOLUME_DEFAULT, VOLUME_DEFAULT, &notice));
    assert_notice(&notice, "no user folder");
}

TEST(programs_that_run_at_once_lose_no_change) {
    enum { PROGRAMS = 3, CHANGES = 8 };
    Path folder = scratch_path("stored");
    for (int i = 0; i < PROGRAMS; i++) {
        if (fork() != 0)
            continue;
        Tally tally = {0};
        Buffer notice = {0};
        for (int done = 0; done < CHANGES; done++)
            stored_file_update(&format, folder.text, &tally, add_one, NULL, &notice);
        _exit(0);
    }
    for (int i = 0; i < PROGRAMS; i++)
        assert_true(wait(NULL) > 0);
    assert_int_equal(load(&folder, NULL).count, PROGRAMS * CHANGES);
}

TEST(the_volume_comes_back_and_stays_in_range_whatever_the_file_holds) {
    Path folder = scratch_path("stored");
    Path file = path_in(&folder, "volume.txt");
    Buffer notice = {0};
    Volume muted = VOLUME_DEFAULT; /* by another copy, which keeps the levels that it finds */
    muted.muted = true;
    assert_true(volume_save(folder.text, VOLUME_DEFAULT, (Volume){35, 60, false}, &notice));
    assert_true(volume_save(folder.text, VOLUME_DEFAULT, muted, &notice));
    Volume volume = volume_load(folder.text, &notice);
    assert_true(volume.effects == 35 && volume.music == 60 && volume.muted);
    Random random = {3};
    for (int i = 0; i < 200; i++) {
        char content[] = "version: 1\nvolume: 100\nmuted: yes\n";
        int at = random_below(&random, sizeof content - 1);
        content[at] = (char)(i % 2 ? random_next(&random) : '0' + random_next(&random) % 10);
        write_whole(&file, content);
        assert_in_range(volume_load(folder.text, &notice).effects, 0, 100);
    }
    buffer_free(&notice);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_first_run_is_silent_and_odd_names_survive),
        cmocka_unit_test(files_are_read_as_people_save_them),
        cmocka_unit_test(each_damaged_file_is_kept_under_its_own_name),
        cmocka_unit_test(a_newer_file_is_never_touched),
        cmocka_unit_test(what_cannot_be_saved_is_reported_and_costs_nothing),
        cmocka_unit_test(programs_that_run_at_once_lose_no_change),
        cmocka_unit_test(the_volume_comes_back_and_stays_in_range_whatever_the_file_holds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
