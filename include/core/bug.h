/* For a mistake in the program that would otherwise hang it. Unlike assert(), it holds in a release
 * build too. */
#pragma once

#include "core/buffer.h"

/* Says what is wrong on standard error, and aborts. */
_Noreturn void bug(const char *format, ...) PRINTF_LIKE(1, 2);
