/* The one test that reads levels/. It asks only that each maze be valid, so any may be edited. */
#include "checks.h"
#include "support/test.h"

#include <dirent.h>
#include <string.h>

TEST(every_shipped_maze_is_valid) {
    DIR *folder = opendir(SOURCE_DIR "/levels");
    int count = 0;
    for (const struct dirent *entry; folder && (entry = readdir(folder));) {
        const char *extension = strrchr(entry->d_name, '.');
        if (entry->d_name[0] == '.' || !extension || strcmp(extension, ".txt") != 0)
            continue;
        Buffer path = {0}, text = {0};
        buffer_printf(&path, "%s/levels/%s", SOURCE_DIR, entry->d_name);
        print_message("%s\n", entry->d_name);
        assert_int_equal(buffer_read_file(&text, path.bytes, MAZE_MAX_BYTES), 0);
        Maze maze = fixture_parse(text.size ? text.bytes : "", NULL);
        assert_sound(&maze);
        maze_free(&maze);
        buffer_free(&path);
        buffer_free(&text);
        count++;
    }
    if (folder)
        closedir(folder);
    assert_true(count > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_shipped_maze_is_valid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
