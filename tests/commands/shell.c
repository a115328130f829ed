#include "shell.h"

#include "maze/fixtures.h"
#include "platform/folders.h"
#include "platform/harness.h"

#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

Shell shell_open(void) {
    Shell shell = {.folder = scratch_folder("shell")};
    shell_write(&shell, "pool.txt", FIXTURE_POOL);
    return shell;
}

void shell_close(Shell *shell) {
    free(shell->folder);
    buffer_free(&shell->out);
    buffer_free(&shell->err);
}

void shell_write(const Shell *shell, const char *name, const char *content) {
    char *path = path_join(shell->folder, name);
    assert_int_equal(file_save(path, text_of(content), SAVE_REPLACE), 0);
    free(path);
}

static void collect(const Shell *shell, const char *name, Buffer *text) {
    char *path = path_join(shell->folder, name);
    buffer_free(text);
    assert_int_equal(buffer_read_file(text, path, SIZE_MAX), 0);
    assert_int_equal(file_remove(path), 0);
    free(path);
}

void shell_run(Shell *shell, int status, const char *format, ...) {
    char line[1024];
    va_list values;
    va_start(values, format);
    vsnprintf(line, sizeof line, format, values);
    va_end(values);

    pid_t child = fork();
    if (child == 0) {
        execl("/bin/sh", "sh", "-c",
              "cd \"$1\" && export PATH=\"$2:$PATH\" XDG_DATA_HOME=\"$1/home\" LC_ALL=C "
              "SDL_VIDEODRIVER=none SDL_AUDIODRIVER=none && eval \"$3\" >.out 2>.err </dev/null",
              "sh", shell->folder, BINARY_DIR, line, (char *)NULL);
        _exit(127);
    }
    int ending = 0;
    assert_int_equal(waitpid(child, &ending, 0), child);
    collect(shell, ".out", &shell->out);
    collect(shell, ".err", &shell->err);
    bool is_sound =
        !count_of_part(&shell->err, "Sanitizer") && !count_of_part(&shell->err, "runtime error");
    if (!WIFEXITED(ending) || WEXITSTATUS(ending) != status || !is_sound)
        fail_msg("`%s` gave %d, not %d:\n%s", line, WEXITSTATUS(ending), status, shell->err.bytes);
}

int count_of_part(const Buffer *text, const char *part) {
    int count = 0;
    for (const char *rest = buffer_text(text).start; (rest = strstr(rest, part)); rest++)
        count++;
    return count;
}

void assert_has(const Buffer *text, const char *part) {
    if (!count_of_part(text, part))
        fail_msg("wanted `%s` in:\n%.2000s", part, text->bytes);
}
