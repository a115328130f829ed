/* ./run on a system that is too old, with stand-ins for its package tools. */
#include "scratch_files.h"

#include "core/buffer.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static void put_program(const Path *folder, const char *name, const char *body) {
    Path path = path_in(folder, name);
    Buffer script = {0};
    buffer_printf(&script, "#!/bin/sh\n%s\n", body);
    write_whole(&path, script.bytes);
    assert_int_equal(chmod(path.text, 0755), 0);
    buffer_free(&script);
}

/* `pkg_config` is the body of that program, and `offered` the version that apt has. */
static void assert_says(const char *pkg_config, const char *offered, const char *words) {
    if (system("command -v dpkg >/dev/null") != 0)
        skip();
    Path folder = scratch_path("run");
    put_program(&folder, "pkg-config", pkg_config);
    put_program(&folder, "sudo", "exec \"$@\"");
    put_program(&folder, "apt-get", "[ \"$1\" = update ] || { echo INSTALLING; exit 1; }");
    put_program(&folder, "apt-cache", "echo \"  Candidate: $OFFERED\"");
    put_program(&folder, "cmake", "exit 1");
    setenv("FOLDER", folder.text, 1);
    setenv("OFFERED", offered, 1);
    setenv("SCRIPT", SOURCE_DIR "/run", 1);
    assert_int_not_equal(
        system("cd \"$FOLDER\" && cp \"$SCRIPT\" . && PATH=\"$PWD:$PATH\" ./run >said 2>&1"), 0);
    Path file = path_in(&folder, "said");
    Buffer said = {0};
    assert_int_equal(buffer_read_file(&said, file.text, 4096), 0);
    if (!strstr(said.bytes, words) ||
        (strstr(said.bytes, "INSTALLING") && strcmp(words, "INSTALLING") != 0))
        fail_msg("it said: %s", said.bytes);
    buffer_free(&said);
}

TEST(an_old_sdl_is_named_before_anything_is_installed) {
    assert_says("exit 1", "2.0.20+dfsg-2ubuntu1.22.04.1",
                "SDL2 2.24 or later, but this system offers 2.0.20");
    assert_says("[ \"$1\" = --modversion ] && echo 2.0.20", "2.30.0", "this system has 2.0.20");
}

TEST(a_new_enough_one_is_installed) {
    assert_says("exit 1", "2.26.5+dfsg-1", "INSTALLING");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_old_sdl_is_named_before_anything_is_installed),
        cmocka_unit_test(a_new_enough_one_is_installed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
