/* Fails a save, or kills it, at each of its steps. The functions here take the place of the C
 * library's, and do their work through its other calls. */
#include "scratch_files.h"

#include "platform/files.h"
#include "support/test.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <unistd.h>

enum { SAVED, REFUSED, UNTOUCHED };

static int steps_until_fault; /* 0 for never */
static bool fault_kills;

static bool faults(void) {
    if (steps_until_fault == 0 || --steps_until_fault > 0)
        return false;
    if (fault_kills)
        raise(SIGKILL);
    errno = ENOSPC;
    return true;
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the library's are reserved

/* A few bytes at a time, as a nearly full disk may. */
ssize_t write(int file, const void *bytes, size_t size) {
    return faults() ? -1 : writev(file, &(struct iovec){(void *)bytes, size < 4 ? size : 4}, 1);
}

int fsync(int file) {
    return faults() ? -1 : fdatasync(file);
}

int rename(const char *from, const char *to) {
    return faults() ? -1 : renameat(AT_FDCWD, from, AT_FDCWD, to);
}

int link(const char *from, const char *to) {
    return faults() ? -1 : linkat(AT_FDCWD, from, AT_FDCWD, to, 0);
}

// NOLINTEND(readability-inconsistent-declaration-parameter-name)

/* Returns how the child that saved ended. */
static int save_with_fault(const Path *file, SaveMode mode, int step, bool kills) {
    pid_t child = fork();
    if (child == 0) {
        steps_until_fault = step;
        fault_kills = kills;
        int error = file_save(file->text, text_of("the new table"), mode);
        _exit(error ? REFUSED : steps_until_fault ? UNTOUCHED : SAVED);
    }
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    return status;
}

/* Returns whether the save had that many steps. */
static bool check_step(SaveMode mode, int step, bool kills) {
    Path folder = scratch_path("faults");
    Path file = path_in(&folder, "table");
    if (mode == SAVE_REPLACE)
        write_whole(&file, "the old table");
    uint64_t stamp = file_stamp(file.text);
    int status = save_with_fault(&file, mode, step, kills);
    bool changed = file_stamp(file.text) != stamp;
    if (changed || mode == SAVE_REPLACE)
        assert_holds(&file, changed ? "the new table" : "the old table");
    if (WIFEXITED(status)) {
        assert_int_equal(changed, WEXITSTATUS(status) != REFUSED);
        assert_int_equal(count_entries(&folder), changed || mode == SAVE_REPLACE);
    }
    assert_int_equal(file_save(file.text, text_of("a later table"), SAVE_REPLACE), 0);
    return !WIFEXITED(status) || WEXITSTATUS(status) != UNTOUCHED;
}

TEST(the_old_file_or_the_new_survives_whole) {
    for (int way = 0; way < 4; way++) {
        int steps = 0;
        while (check_step(way & 1 ? SAVE_NEW : SAVE_REPLACE, steps + 1, way & 2))
            steps++;
        assert_int_equal(steps, 7); /* four writes, the flush, the rename, the folder's flush */
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_old_file_or_the_new_survives_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
