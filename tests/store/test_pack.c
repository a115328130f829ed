#include "store/pack.h"

#include "platform/files.h"
#include "platform/scratch_files.h"
#include "support/test.h"

#include <string.h>
#include <unistd.h>

#define MAZE "M****\n"

static Path new_folder(const char *name) {
    Path scratch = scratch_path("pack");
    Path path = path_in(&scratch, name);
    assert_int_equal(folder_make(path.text), 0);
    return path;
}

/* Makes the folders on the way, too. */
static void put(const Path *root, const char *name, const char *content) {
    Path path = path_in(root, name);
    for (char *slash = path.text + strlen(root->text); (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        assert_int_equal(folder_make(path.text), 0);
        *slash = '/';
    }
    write_whole(&path, content);
}

static void put_link(const Path *root, const char *name, const char *target) {
    assert_int_equal(symlink(target, path_in(root, name).text), 0);
}

/* As `Pack: Shore [file file] Shore [file]`, or else the error. */
static void assert_lists(const char *path, const char *expected) {
    Pack pack;
    Buffer text = {0};
    if (pack_open(&pack, path, &text))
        buffer_printf(&text, "%s:", pack.name.text);
    for (int i = 0; i < pack.maze_count; i++) {
        const PackShore *shore = &pack.shores[pack.mazes[i].shore];
        if (i == shore->first)
            buffer_printf(&text, " %s [", shore->name.text);
        buffer_printf(&text, "%s%s", pack.mazes[i].file,
                      i == shore->first + shore->count - 1 ? "]" : " ");
    }
    const char *error = strstr(text.bytes, "error: ");
    assert_string_equal(error ? error : text.bytes, expected);
    buffer_free(&text);
    pack_free(&pack);
}

TEST(mazes_and_shores_are_in_natural_order) {
    Path root = new_folder("my-pack");
    put(&root, "10-far/1.txt", MAZE);
    put(&root, "2-near/10.txt", MAZE);
    put(&root, "2-near/2.TXT", "not yet a maze");
    put(&root, "2-near/deep/a.txt", MAZE);
    put(&root, "3-empty/picture.png", "");
    put(&root, "start.txt", MAZE);
    const char *all = "My Pack: My Pack [start.txt] Near [2-near/2.TXT 2-near/10.txt] "
                      "Deep [2-near/deep/a.txt] Far [10-far/1.txt]";
    assert_lists(root.text, all);
    assert_lists(path_in(&root, "/").text, all);
    assert_lists(path_in(&root, ".").text, all);
    assert_true(pack_is_folder(root.text));
    assert_false(pack_is_folder(path_in(&root, "start.txt").text) || pack_is_folder(NULL));
}

TEST(what_real_folders_hold_is_passed_over) {
    static const char *const CLUTTER[] = {
        "README.txt", "00-Read me.txt", "LICENSE-MIT.txt", "README.md",        ".a.txt",
        "._a.txt",    "a.txt~",         "#a.txt#",         "a.txt.bak",        "a.bak.txt",
        "~$a.txt",    "Thumbs.db",      ".git/b.txt",      "__MACOSX/p/a.txt", "a.replay"};
    Path root = new_folder("untidy");
    for (int i = 0; i < COUNT_OF(CLUTTER); i++)
        put(&root, CLUTTER[i], "Made on a wet Sunday.\n");
    assert_lists(root.text, "error: there is no maze in this folder; a pack's mazes end in .txt\n");
    put(&root, "a.txt", MAZE);
    put(&root, "licence-to-swim.txt", MAZE);
    put(&root, "b/c.txt", MAZE);
    put_link(&root, "self", ".");
    put_link(&root, "up", "..");
    put_link(&root, "b/back", "../b");
    put_link(&root, "knot", "knot");
    put_link(&root, "gone.txt", "nowhere");
    assert_lists(root.text, "Untidy: Untidy [a.txt licence-to-swim.txt] B [b/c.txt]");
}

TEST(a_wrapping_folder_stands_for_its_pack_but_a_first_shore_does_not) {
    Path root = new_folder("download");
    put(&root, "README.txt", "Enjoy.\n");
    Path young = new_folder("young");
    put(&young, "beach/2-how-to-dig.txt", "feat: dodeg 1\nM*\n");
    assert_lists(young.text, "Young: Beach [beach/2-how-to-dig.txt]");
    put(&root, "v2/reef/1-sand/a.txt", MAZE);
    assert_lists(root.text, "Reef: Sand [1-sand/a.txt]");
    put(&root, "v2/reef/2-kelp/a.txt", MAZE);
    assert_lists(root.text, "Reef: Sand [1-sand/a.txt] Kelp [2-kelp/a.txt]");
    put(&root, "v2/reefs/a.txt", MAZE);
    assert_lists(root.text,
                 "V2: Sand [reef/1-sand/a.txt] Kelp [reef/2-kelp/a.txt] Reefs [reefs/a.txt]");
}

TEST(titles_come_from_file_names) {
    static const char *const CASES[][2] = {{"2-bay-of-storms.txt", "Bay of Storms"},
                                           {"01_the_deep", "The Deep"},
                                           {"3. Half-moon bay", "Half-moon bay"},
                                           {"3D-pools", "3D Pools"},
                                           {"12.txt", "12"},
                                           {"1-île\033", "île?"},
                                           {"--", "Untitled"}};
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_string_equal(pack_title(CASES[i][0]).text, CASES[i][1]);
}

TEST(a_maze_is_read_only_when_it_is_asked_for) {
    Path root = new_folder("named");
    put(&root, "1-first-dip.txt", MAZE);
    put(&root, "2.txt", "name: Ditch\n*****\n");
    Pack pack;
    Course course;
    Buffer error = {0};
    assert_true(pack_open(&pack, root.text, &error));
    assert_false(pack_load_course(&pack, &course, &error));
    assert_non_null(strstr(error.bytes, "2.txt:2:1: error: the maze has no `M`"));
    put(&root, "2.txt", "M**\n");
    assert_true(pack_load_course(&pack, &course, &error));
    assert_int_equal(course_maze(&course, 2)->width, 3);
    course_free(&course);
    buffer_free(&error);
    pack_free(&pack);
}

static void assert_limit(const char *ending, int most, const char *refusal) {
    Path root = new_folder("large");
    char name[32];
    for (int i = 0; i <= most; i++) {
        if (i == most) {
            Pack pack;
            assert_true(pack_open(&pack, root.text, &(Buffer){0}));
            assert_int_equal(pack.maze_count, most);
            pack_free(&pack);
        }
        snprintf(name, sizeof name, "%d%s", i, ending);
        put(&root, name, "");
    }
    assert_lists(root.text, refusal);
}

TEST(a_folder_past_a_limit_is_refused) {
    assert_limit(".txt", PACK_MAX_MAZES,
                 "error: there are more than 1000 mazes here, the limit for a pack\n");
    assert_limit("/a.txt", PACK_MAX_FOLDERS - 1,
                 "error: there are more than 256 folders here, the limit for a pack\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mazes_and_shores_are_in_natural_order),
        cmocka_unit_test(what_real_folders_hold_is_passed_over),
        cmocka_unit_test(a_wrapping_folder_stands_for_its_pack_but_a_first_shore_does_not),
        cmocka_unit_test(titles_come_from_file_names),
        cmocka_unit_test(a_maze_is_read_only_when_it_is_asked_for),
        cmocka_unit_test(a_folder_past_a_limit_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
