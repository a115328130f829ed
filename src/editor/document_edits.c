/* The edits to a document: the board's size, its cells, and the settings. */
#include "rows.h"

#include "core/memory.h"

#include <stdlib.h>
#include <string.h>

static Text text_between(const char *start, const char *end) {
    return (Text){start, (size_t)(end - start)};
}

static const char *end_of(Text text) {
    return text.start + text.size;
}

/* New lines end as the first one does. */
static Text line_end_of(Text text) {
    LineReader lines = line_reader_open(text);
    Text line;
    bool has_end = line_reader_next(&lines, &line) && end_of(line) != lines.rest.start;
    return has_end ? text_between(end_of(line), lines.rest.start) : text_of("\n");
}

static void finish_line(Buffer *out, Text line_end) {
    Text written = line_reader_open(buffer_text(out)).rest;
    if (written.size && end_of(written)[-1] != '\n' && end_of(written)[-1] != '\r')
        buffer_append(out, line_end);
}

static void adopt(Document *document, Buffer *text) {
    document_replace(document, buffer_text(text));
    buffer_free(text);
}

/* How far the maze moves along one side of a board that changes its size. */
static int shift_for(int old_size, int new_size, int maze_start, int maze_size) {
    int least = -maze_start, most = new_size - maze_start - maze_size;
    return most < least ? (least + most) / 2 : int_clamp((new_size - old_size) / 2, least, most);
}

/* Appends `width` cells of a row, from column `first`, which may be before its start. */
static void append_row(Buffer *out, Text row, int first, int width, Text line_end) {
    row_skip(&row, first);
    for (int column = first; column < first + width; column++) {
        const char *start = row.start;
        row_skip(&row, column >= 0);
        Text cell = text_between(start, row.start);
        /* A row cut down to spaces would be an empty line, and so no row at all. */
        buffer_append(out, text_trim(cell).size ? cell : text_of("."));
    }
    buffer_append(out, line_end);
}

bool document_resize(Document *document, int width, int height) {
    document_refresh(document);
    if (document->has_rows && width == document->width && height == document->height)
        return true;
    bool fits = document->maze_width <= width && document->maze_height <= height;
    int left = document->columns_skipped -
               shift_for(document->width, width, document->origin.column, document->maze_width);
    int target = shift_for(document->height, height, document->origin.row, document->maze_height) -
                 document->rows_skipped;
    Text all = buffer_text(&document->text), line_end = line_end_of(all), none = text_of("");
    Buffer out = {0};
    const char *copied = all.start + document->grid_start;
    buffer_append(&out, text_between(all.start, copied));
    finish_line(&out, line_end);

    int written = 0;
    for (; written < int_min(target, height); written++)
        append_row(&out, none, 0, width, line_end);
    RowReader reader = row_reader_open(document);
    for (Text row; row_reader_next(&reader, &row); target++) {
        buffer_append(&out, text_between(copied, row.start));
        copied = reader.lines.rest.start;
        if (target < 0 || target >= height)
            continue;
        append_row(&out, row, left, width, line_end);
        written++;
    }
    for (; written < height; written++)
        append_row(&out, none, 0, width, line_end);
    buffer_append(&out, text_between(copied, end_of(all)));
    adopt(document, &out);
    return fits;
}

void document_put(Document *document, Cell cell, char symbol) {
    if (!document_contains(document, cell) || document_symbol(document, cell) == symbol)
        return;
    if (!document->has_rows)
        document_resize(document, document->width, document->height);
    Text rest = document_row(document, cell.row);
    int lacking = row_skip(&rest, document->columns_skipped + cell.column);
    const char *start = rest.start;
    row_skip(&rest, 1);
    size_t size = (size_t)(rest.start - start), growth = lacking + 1 - size;
    if (!document->has_rows || document->text.size + growth > MAZE_MAX_BYTES)
        return;

    char *typed = memset(memory_allocate(lacking + 1, 1), SYMBOL_ROCK, lacking);
    typed[lacking] = symbol;
    buffer_splice(&document->text, (size_t)(start - document->text.bytes), size,
                  (Text){typed, lacking + 1});
    free(typed);
    document->rows_have_moved |= growth != 0;
    document->rows[cell.row].size += growth;
    for (int row = cell.row + 1; growth && row < document->height; row++)
        document->rows[row].start += growth;
    document->is_stale = true;
}

typedef struct {
    int number; /* of its line, or 0 if there is none */
    Text line;  /* with its end; or, if there is none, the empty place for one */
    Text qualifier, value;
} Setting;

/* Takes the first word off a key, as `hint` off `hint kelp`. */
static Text take_name(Text *key) {
    Text name = {key->start, 0};
    while (name.size < key->size && !strchr(" \t", key->start[name.size]))
        name.size++;
    *key = text_trim(text_between(end_of(name), end_of(*key)));
    return text_is(name, "color") ? text_of("colour") : name;
}

static Setting find_setting(const Document *document, const char *name, int skipped) {
    Text all = buffer_text(&document->text);
    LineReader lines = line_reader_open(all);
    const char *header_end = lines.rest.start;
    for (Text line, key, value; line_reader_next(&lines, &line);) {
        if (text_key_value(line, &key, &value) && text_is(take_name(&key), name) && skipped-- == 0)
            return (Setting){lines.number, text_between(line.start, lines.rest.start), key, value};
        if (line.start < all.start + document->grid_start && text_trim(line).size)
            header_end = lines.rest.start;
    }
    Text none = {header_end, 0};
    return (Setting){0, none, none, none};
}

Text document_setting(const Document *document, const char *key) {
    return find_setting(document, key, 0).value;
}

const MazeFault *document_setting_fault(const Document *document, const char *key) {
    const MazeFaults *faults = &document->draft.faults;
    int line = find_setting(document, key, 0).number;
    for (int i = 0; i < faults->count; i++)
        if (faults->list[i].line == line)
            return &faults->list[i];
    return NULL;
}

/* With a key, `replaced` is a whole line or the place for one; without, it is a value. */
static void rewrite(Document *document, Text replaced, const char *key, Text value) {
    Text all = buffer_text(&document->text), line_end = line_end_of(all);
    bool writes_line = key && value.size;
    Buffer out = {0};
    buffer_append(&out, text_between(all.start, replaced.start));
    if (writes_line) {
        finish_line(&out, line_end);
        buffer_printf(&out, "%s: ", key);
    }
    buffer_append_printable(&out, value);
    if (writes_line)
        buffer_append(&out, line_end);
    buffer_append(&out, text_between(end_of(replaced), end_of(all)));
    adopt(document, &out);
}

void document_set(Document *document, const char *key, Text value) {
    document_refresh(document);
    Setting setting = find_setting(document, key, 0);
    if (setting.number && value.size)
        rewrite(document, setting.value, NULL, value);
    else
        rewrite(document, setting.line, key, value);
}

bool document_hint(const Document *document, int index, Text *moment, Text *words) {
    Setting setting = find_setting(document, "hint", index);
    *moment = setting.qualifier;
    *words = setting.value;
    return setting.number > 0;
}

void document_set_hint(Document *document, int index, Text moment, Text words) {
    document_refresh(document);
    Buffer key = {0};
    buffer_printf(&key, "hint%s", moment.size ? " " : "");
    buffer_append_printable(&key, moment);
    rewrite(document, find_setting(document, "hint", index).line, key.bytes, words);
    buffer_free(&key);
}
