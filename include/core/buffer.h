/* Text that grows. A new buffer is all zero; once written to, `bytes` is always terminated. */
#pragma once

#include "core/text.h"

#if defined(__MINGW32__) && !defined(__clang__) /* where `printf` means Microsoft's older one */
#define PRINTF_LIKE(format_at, values_at) __attribute__((format(gnu_printf, format_at, values_at)))
#elif defined(__GNUC__)
#define PRINTF_LIKE(format_at, values_at) __attribute__((format(printf, format_at, values_at)))
#else
#define PRINTF_LIKE(format_at, values_at)
#endif

typedef struct {
    char *bytes;
    size_t size, capacity;
} Buffer;

void buffer_append(Buffer *buffer, Text text);
void buffer_printf(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);

/* Somebody's text as a JSON string, with its quotes. */
void buffer_append_json(Buffer *buffer, Text text);

/* Somebody's text made safe for a terminal or a line of a file: each control character, and each
 * byte that is not UTF-8, becomes one `?`. */
void buffer_append_printable(Buffer *buffer, Text text);

/* Appends a whole file. Returns 0 or an errno value: EFBIG as soon as it is past `limit` bytes. */
int buffer_read_file(Buffer *buffer, const char *path, size_t limit);

Text buffer_text(const Buffer *buffer);
void buffer_free(Buffer *buffer);

/* A terminated copy. Release it with free(). */
char *text_duplicate(Text text);
