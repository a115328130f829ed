/* The command line, which docs/commands.md describes. Each command is a file in src/commands,
 * and a row of the table in commands.c there. */
#pragma once

enum { STATUS_FINE, STATUS_BAD_INPUT, STATUS_BAD_USAGE };

/* Takes main()'s arguments, and returns its exit status. Call it once. */
int commands_run(int argc, char **argv);
