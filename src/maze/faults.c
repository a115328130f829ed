#include "faults.h"

#include <stdarg.h>
#include <stdio.h>

/* A longer line is shown only round its fault. */
enum { SHOWN_COLUMNS = 300, SHOWN_BEFORE_FAULT = 40 };

static bool comes_before(const MazeFault *a, const MazeFault *b) {
    return a->line != b->line ? a->line < b->line : a->column < b->column;
}

void faults_insert(MazeFaults *faults, const MazeFault *fault) {
    int at = faults->count;
    while (at > 0 && comes_before(fault, &faults->list[at - 1]))
        at--;
    if (at == MAZE_MAX_FAULTS)
        return;
    if (faults->count < MAZE_MAX_FAULTS)
        faults->count++;
    for (int i = faults->count - 1; i > at; i--)
        faults->list[i] = faults->list[i - 1];
    faults->list[at] = *fault;
}

void faults_add(MazeFaults *faults, int line, int column, const char *format, ...) {
    MazeFault fault = {.line = line, .column = column};
    va_list values;
    va_start(values, format);
    vsnprintf(fault.message, sizeof fault.message, format, values);
    va_end(values);
    faults_insert(faults, &fault);
}

bool faults_check_text(MazeFaults *faults, Text text) {
    if (text.size > MAZE_MAX_BYTES) {
        faults_add(faults, 1, 1, MAZE_TOO_LARGE);
        return false;
    }
    LineReader lines = line_reader_open(text);
    for (Text line; line_reader_next(&lines, &line);) {
        for (int column = 1; line.size; column++) {
            if (text_take_character(&line) > 0)
                continue;
            faults_add(faults, lines.number, column,
                       "this is not UTF-8 text; save the file as plain text, with the encoding "
                       "UTF-8 (not UTF-16, \"Unicode\" or ANSI)");
            return false;
        }
    }
    return true;
}

int column_of(Text line, const char *byte) {
    int column = 1;
    for (; line.start < byte; column++)
        text_take_character(&line);
    return column;
}

Quote quote_text(Text text) {
    Quote quote;
    text_copy(quote.text, sizeof quote.text, text);
    Buffer printable = {0};
    buffer_append_printable(&printable, text_of(quote.text));
    text_copy(quote.text, sizeof quote.text, buffer_text(&printable));
    buffer_free(&printable);
    return quote;
}

Quote quote_character(Text character) {
    Text rest = character;
    unsigned code = (unsigned)text_take_character(&rest);
    int size = (int)(rest.start - character.start);
    Quote quote;
    if (code == '\t')
        return (Quote){"(a tab)"};
    if (code == 0xa0)
        return (Quote){"(a no-break space)"};
    if (code < ' ' || (code >= 0x7f && code < 0xa0))
        snprintf(quote.text, sizeof quote.text, "U+%04X", code);
    else if (code < 0x7f)
        snprintf(quote.text, sizeof quote.text, "`%c`", (char)code);
    else
        snprintf(quote.text, sizeof quote.text, "`%.*s` (U+%04X)", size, character.start, code);
    return quote;
}

static Text take_characters(Text *rest, int count) {
    const char *start = rest->start;
    for (int i = 0; i < count && rest->size; i++)
        text_take_character(rest);
    return (Text){start, (size_t)(rest->start - start)};
}

static void append_excerpt(Buffer *out, Text line, int column) {
    int skipped = column > SHOWN_COLUMNS ? column - 1 - SHOWN_BEFORE_FAULT : 0;
    take_characters(&line, skipped);
    buffer_append_printable(out, take_characters(&line, SHOWN_COLUMNS));
    buffer_printf(out, "\n%*s\n", column - skipped, "^");
}

void maze_faults_format(const MazeFaults *faults, const char *file_name, Text text, Buffer *out) {
    LineReader lines = line_reader_open(text);
    Text line = text_of("");
    for (int i = 0; i < faults->count; i++) {
        const MazeFault *fault = &faults->list[i];
        buffer_append_printable(out, text_of(file_name));
        buffer_printf(out, ":%d:%d: error: %s\n", fault->line, fault->column, fault->message);
        if (fault->line < lines.number)
            lines = line_reader_open(text);
        while (lines.number < fault->line && line_reader_next(&lines, &line))
            continue;
        if (lines.number == fault->line)
            append_excerpt(out, line, fault->column);
    }
}
