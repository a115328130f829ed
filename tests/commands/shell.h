/* Runs the real program from a shell, in a scratch folder, with no usable display or sound. */
#pragma once

#include "core/buffer.h"
#include "core/fixed.h"
#include "support/test.h"

typedef struct {
    char *folder;
    Buffer out, err; /* of the latest command line */
} Shell;

/* The folder starts with FIXTURE_POOL in pool.txt. */
Shell shell_open(void);
void shell_close(Shell *shell);

void shell_write(const Shell *shell, const char *name, const char *content);

/* Fails the test unless the line ends with this status. `skitterpool` is on its PATH. */
void shell_run(Shell *shell, int status, const char *format, ...) PRINTF_LIKE(3, 4);

int count_of_part(const Buffer *text, const char *part);

/* Fails the test, showing the text, unless the part is in it. */
void assert_has(const Buffer *text, const char *part);
