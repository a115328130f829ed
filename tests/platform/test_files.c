#include "scratch_files.h"

#include "core/fixed.h"
#include "platform/files.h"
#include "platform/folders.h"
#include "support/test.h"

#include <SDL_stdinc.h>
#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static int save(const Path *path, const char *content, SaveMode mode) {
    return file_save(path->text, text_of(content), mode);
}

TEST(replacing_keeps_permissions_and_changes_the_stamp) {
    Path folder = scratch_path("files");
    Path file = path_in(&folder, "a é %s.txt");
    assert_int_equal(file_stamp(file.text), 0);
    assert_int_equal(save(&file, "old", SAVE_NEW), 0);
    uint64_t stamp = file_stamp(file.text);
    assert_int_equal(chmod(file.text, 0640), 0);
    assert_int_equal(save(&file, "new", SAVE_NEW), EEXIST);
    assert_int_equal(file_stamp(file.text), stamp);
    assert_int_equal(save(&file, "new", SAVE_REPLACE), 0);
    assert_int_not_equal(file_stamp(file.text), stamp);
    assert_holds(&file, "new");
    struct stat status;
    assert_int_equal(stat(file.text, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0640);
    assert_int_equal(file_remove(file.text), 0);
    assert_int_equal(count_entries(&folder), 0);
}

TEST(saving_follows_links_even_to_a_file_that_is_not_there) {
    Path folder = scratch_path("files");
    Path first = path_in(&folder, "first");
    Path second = path_in(&folder, "second");
    Path real = path_in(&folder, "real");
    assert_int_equal(symlink("second", first.text), 0);
    assert_int_equal(symlink(real.text, second.text), 0);
    assert_int_equal(save(&first, "one", SAVE_NEW), EEXIST);
    assert_int_equal(save(&first, "one", SAVE_REPLACE), 0);
    assert_int_equal(save(&first, "two", SAVE_REPLACE), 0);
    assert_holds(&real, "two");
    assert_int_equal(file_remove(real.text), 0);
    assert_int_equal(symlink("first", real.text), 0);
    assert_int_equal(save(&first, "round", SAVE_REPLACE), ELOOP);
}

TEST(only_a_plain_writable_file_is_replaced) {
    Path folder = scratch_path("files");
    Path file = path_in(&folder, "kept");
    Path fifo = path_in(&folder, "fifo");
    Path lost = path_in(&folder, "no/such/folder");
    write_whole(&file, "old");
    assert_int_equal(chmod(file.text, 0444), 0);
    assert_int_equal(mkfifo(fifo.text, 0600), 0);
    assert_int_equal(save(&file, "new", SAVE_REPLACE), EACCES);
    assert_int_equal(save(&fifo, "new", SAVE_REPLACE), ENOTSUP);
    assert_int_equal(save(&folder, "new", SAVE_REPLACE), EISDIR);
    assert_int_equal(save(&lost, "new", SAVE_REPLACE), ENOENT);
    assert_holds(&file, "old");
    assert_int_equal(count_entries(&folder), 2);
}

TEST(a_listing_has_the_plain_files_in_order) {
    Path folder = scratch_path("files");
    static const char *const names[] = {"b", ".hidden", "c c", "a"};
    for (int i = 0; i < 4; i++) {
        Path file = path_in(&folder, names[i]);
        write_whole(&file, "");
        assert_int_equal(folder_make(file.text), EEXIST);
    }
    Path inner = path_in(&folder, "inner");
    FolderListing listing;
    assert_int_equal(folder_list(inner.text, &listing), ENOENT);
    assert_int_equal(folder_make(inner.text), 0);
    assert_int_equal(folder_make(inner.text), 0);
    assert_int_equal(folder_list(folder.text, &listing), 0);
    assert_int_equal(listing.count, 3);
    assert_string_equal(listing.names[0], "a");
    assert_string_equal(listing.names[2], "c c");
    folder_listing_free(&listing);
}

TEST(the_user_folder_is_made_where_the_desktop_says) {
    Path home = scratch_path("home é");
    SDL_setenv("XDG_DATA_HOME", home.text, 1);
    char *folder = user_folder_find();
    Path expected = path_in(&home, "skitterpool");
    assert_string_equal(folder, expected.text);
    assert_int_equal(count_entries(&expected), 0);
    free(folder);
}

/* Runs a copy of this program from the root folder; see main(). */
static bool finds_data(const Path *program) {
    pid_t child = fork();
    if (child == 0) {
        if (chdir("/") == 0)
            execl(program->text, "copy", "find-data", (char *)NULL);
        _exit(2);
    }
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFEXITED(status) && WEXITSTATUS(status) < 2);
    return WEXITSTATUS(status) == 0;
}

TEST(data_is_found_from_a_build_and_from_a_moved_install) {
    Path built = {BINARY_DIR "/tests/test_files"};
    assert_true(finds_data(&built));

    Path root = scratch_path("install");
    static const char *const folders[] = {"a", "a/bin", "a/share", "a/share/skitterpool"};
    for (int i = 0; i < 4; i++) {
        Path folder = path_in(&root, folders[i]);
        assert_int_equal(folder_make(folder.text), 0);
    }
    Path installed = path_in(&root, "a/bin/program");
    assert_int_equal(link(built.text, installed.text), 0);
    assert_false(finds_data(&installed));

    Path assets = path_in(&root, "a/share/skitterpool/assets");
    Path before = path_in(&root, "a");
    Path after = path_in(&root, "moved été");
    Path shortcut = path_in(&root, "shortcut");
    assert_int_equal(folder_make(assets.text), 0);
    assert_int_equal(rename(before.text, after.text), 0);
    assert_int_equal(symlink("moved été/bin/program", shortcut.text), 0);
    assert_true(finds_data(&shortcut));
    Path moved = path_in(&after, "bin/program");
    assert_int_equal(file_remove(moved.text), 0);
}

TEST(folders_are_listed_apart_and_names_can_be_put_in_natural_order) {
    static const char *const names[] = {"pool 2", "Pool 9", "pool 10", ".hidden"};
    Path folder = scratch_path("files");
    for (int i = 0; i < COUNT_OF(names); i++) {
        Path inner = path_in(&folder, names[i]);
        assert_int_equal(folder_make(inner.text), 0);
    }
    Path file = path_in(&folder, "file");
    write_whole(&file, "");
    FolderListing listing;
    assert_int_equal(folder_list_folders(folder.text, &listing), 0);
    folder_listing_sort_naturally(&listing);
    assert_int_equal(listing.count, 3);
    for (int i = 0; i < 3; i++)
        assert_string_equal(listing.names[i], names[i]);
    folder_listing_free(&listing);
}

TEST(an_empty_variable_is_an_unset_one) {
    Path home = scratch_path("home");
    Path expected = path_in(&home, ".local/share/skitterpool");
    SDL_setenv("XDG_DATA_HOME", "", true);
    SDL_setenv("HOME", "", true);
    assert_null(user_folder_find());
    SDL_setenv("HOME", home.text, true);
    char *folder = user_folder_find();
    assert_non_null(folder);
    assert_string_equal(folder, expected.text);
    free(folder);
}

TEST(a_claim_outlasts_saves_and_ends_with_its_process) {
    Path folder = scratch_path("claims");
    Path file = path_in(&folder, "draft.txt");
    FileClaim claim;
    pid_t child = fork();
    if (child == 0) {
        if (file_claim(file.text, &claim) == 0 &&
            file_save(file.text, text_of("a"), SAVE_REPLACE) == 0)
            raise(SIGSTOP);
        _exit(1);
    }
    assert_int_equal(waitpid(child, NULL, WUNTRACED), child);
    int while_alive = file_claim(file.text, &claim);
    kill(child, SIGKILL);
    assert_int_equal(waitpid(child, NULL, 0), child);
    assert_int_equal(while_alive, EBUSY);

    FileClaim second;
    assert_int_equal(file_claim(file.text, &claim), 0);
    assert_int_equal(file_claim(file.text, &second), EBUSY);
    file_release(&second);
    assert_int_equal(file_claim(file.text, &second), EBUSY);
    file_release(&claim);
    assert_int_equal(count_entries(&folder), 1);
}

int main(int count, char **words) {
    if (count == 2 && text_is(text_of(words[1]), "find-data")) {
        char *folder = data_folder_find();
        bool found = folder != NULL;
        free(folder);
        return !found;
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(replacing_keeps_permissions_and_changes_the_stamp),
        cmocka_unit_test(saving_follows_links_even_to_a_file_that_is_not_there),
        cmocka_unit_test(only_a_plain_writable_file_is_replaced),
        cmocka_unit_test(a_listing_has_the_plain_files_in_order),
        cmocka_unit_test(the_user_folder_is_made_where_the_desktop_says),
        cmocka_unit_test(data_is_found_from_a_build_and_from_a_moved_install),
        cmocka_unit_test(folders_are_listed_apart_and_names_can_be_put_in_natural_order),
        cmocka_unit_test(an_empty_variable_is_an_unset_one),
        cmocka_unit_test(a_claim_outlasts_saves_and_ends_with_its_process),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
