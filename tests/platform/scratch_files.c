#include "scratch_files.h"

#include "harness.h"
#include "support/test.h"

#include <dirent.h>
#include <stdlib.h>

Path scratch_path(const char *name) {
    char *folder = scratch_folder(name);
    Path path;
    text_copy(path.text, sizeof path.text, text_of(folder));
    free(folder);
    return path;
}

Path path_in(const Path *folder, const char *name) {
    Path path;
    assert_in_range(snprintf(path.text, sizeof path.text, "%s/%s", folder->text, name), 1,
                    sizeof path.text - 1);
    return path;
}

void write_whole(const Path *path, const char *content) {
    FILE *file = fopen(path->text, "wb");
    assert_non_null(file);
    fputs(content, file);
    assert_int_equal(fclose(file), 0);
}

void assert_holds(const Path *path, const char *content) {
    Buffer found = {0};
    assert_int_equal(buffer_read_file(&found, path->text, 1 << 20), 0);
    assert_string_equal(found.bytes, content);
    buffer_free(&found);
}

int count_entries(const Path *folder) {
    DIR *listing = opendir(folder->text);
    assert_non_null(listing);
    int count = 0;
    while (readdir(listing))
        count++;
    closedir(listing);
    return count - 2;
}

static void overwrite(void *value, void *context) {
    memcpy(value, ((const Text *)context)->start, ((const Text *)context)->size);
}

bool stored_file_save(const StoredFormat *format, const char *folder, const void *value,
                      Buffer *notice) {
    void *stored = calloc(1, format->size);
    bool saved =
        stored_file_update(format, folder, stored, overwrite, &(Text){value, format->size}, notice);
    free(stored);
    return saved;
}
