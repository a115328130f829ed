#include "stored_lines.h"

#include "core/memory.h"

#include <SDL_stdinc.h>
#include <stdlib.h>
#include <string.h>

typedef struct Line {
    Text whole, key, value; /* a remark has no key, and is its own value */
    bool is_remark;
    bool is_shared; /* the other text says the same */
    bool is_written;
    struct Line *next_of_key;
    struct Line *cursor; /* in a key's first line: its first that is not yet written */
} Line;

typedef struct {
    Line *list;
    Line **sorted;
    size_t count;
} Lines;

typedef struct {
    Lines old, fresh;
    Text line_end;
    Buffer *out;
} Merge;

bool stored_line_is_remark(Text line) {
    line = text_trim(line);
    return !line.size || line.start[0] == '#';
}

Text stored_line_comment(Text value) {
    size_t at = 1;
    while (at < value.size && !(value.start[at] == '#' && strchr(" \t", value.start[at - 1])))
        at++;
    if (at >= value.size)
        return text_of("");
    size_t kept = text_trim((Text){value.start, at}).size;
    return (Text){value.start + kept, value.size - kept};
}

static Lines lines_of(Text text) {
    Lines lines = {0};
    size_t capacity = 0;
    LineReader reader = line_reader_open(text);
    for (Text whole; line_reader_next(&reader, &whole);) {
        Line line = {whole, text_of(""), text_trim(whole),
                     .is_remark = stored_line_is_remark(whole)};
        if (!line.is_remark && !text_key_value(whole, &line.key, &line.value))
            continue;
        lines.list = memory_reserve(lines.list, &capacity, lines.count + 1, sizeof line);
        lines.list[lines.count++] = line;
    }
    lines.sorted = memory_allocate(lines.count + 1, sizeof(Line *));
    for (size_t i = 0; i < lines.count; i++)
        lines.sorted[i] = &lines.list[i];
    return lines;
}

static int order_of_keys(const Line *a, const Line *b) {
    if (a->key.size != b->key.size)
        return a->key.size < b->key.size ? -1 : 1;
    return SDL_strncasecmp(a->key.start, b->key.start, a->key.size);
}

static int order_of_lines(const Line *a, const Line *b) {
    int order = order_of_keys(a, b);
    if (order || a->value.size != b->value.size)
        return order ? order : a->value.size < b->value.size ? -1 : 1;
    return a->value.size ? memcmp(a->value.start, b->value.start, a->value.size) : 0;
}

static int by_content(const void *a, const void *b) {
    return order_of_lines(*(Line *const *)a, *(Line *const *)b);
}

static int by_key(const void *a, const void *b) {
    return order_of_keys(*(Line *const *)a, *(Line *const *)b);
}

static int by_key_and_place(const void *a, const void *b) {
    int order = by_key(a, b);
    return order ? order : *(Line *const *)a < *(Line *const *)b ? -1 : 1;
}

/* Lines are paired one to one, so that a repeated line counts as often as it is there. */
static void mark_shared(const Lines *old, const Lines *fresh) {
    qsort(old->sorted, old->count, sizeof(Line *), by_content);
    qsort(fresh->sorted, fresh->count, sizeof(Line *), by_content);
    for (size_t i = 0, j = 0; i < old->count && j < fresh->count;) {
        int order = order_of_lines(old->sorted[i], fresh->sorted[j]);
        if (order == 0)
            old->sorted[i]->is_shared = fresh->sorted[j]->is_shared = true;
        i += order <= 0;
        j += order >= 0;
    }
}

/* Leaves the first line of each key at the start of `sorted`, and returns how many those are. */
static size_t chain_keys(const Lines *lines) {
    qsort(lines->sorted, lines->count, sizeof(Line *), by_key_and_place);
    size_t keys = 0;
    Line *previous = NULL;
    for (size_t i = 0; i < lines->count; i++) {
        Line *line = lines->sorted[i];
        if (previous && order_of_keys(previous, line) == 0)
            previous->next_of_key = line;
        else
            lines->sorted[keys++] = line->cursor = line;
        previous = line;
    }
    return keys;
}

static Merge merge_begin(Text old, Text fresh, Buffer *out) {
    bool has_returns = old.size && memchr(old.start, '\r', old.size);
    Merge merge = {lines_of(old), lines_of(fresh), text_of(has_returns ? "\r\n" : "\n"), out};
    mark_shared(&merge.old, &merge.fresh);
    return merge;
}

static void write_line(const Merge *merge, Line *line) {
    buffer_append(merge->out, line->whole);
    buffer_append(merge->out, merge->line_end);
    line->is_written = true;
}

/* Writes what is left of the fresh lines. */
static void merge_end(const Merge *merge) {
    for (size_t i = 0; i < merge->fresh.count; i++)
        if (!merge->fresh.list[i].is_written)
            write_line(merge, &merge->fresh.list[i]);
    free(merge->old.list);
    free(merge->old.sorted);
    free(merge->fresh.list);
    free(merge->fresh.sorted);
}

/* Writes what belongs in an old line's place, from the fresh lines of its key, and returns the rest
 * of those. */
static Line *fill_place(const Merge *merge, Line *old, Line *fresh) {
    if (!old->is_shared) {
        if (!fresh || fresh->is_shared)
            return fresh;
        buffer_append(merge->out, fresh->whole);
        if (!stored_line_comment(fresh->value).size)
            buffer_append(merge->out, stored_line_comment(old->value));
        buffer_append(merge->out, merge->line_end);
        fresh->is_written = true;
        return fresh->next_of_key;
    }
    for (; fresh && order_of_lines(old, fresh) != 0; fresh = fresh->next_of_key)
        write_line(merge, fresh);
    if (!fresh)
        return NULL;
    write_line(merge, old);
    fresh->is_written = true;
    return fresh->next_of_key;
}

void stored_lines_merge(Text old, Text fresh, Buffer *merged) {
    Merge merge = merge_begin(old, fresh, merged);
    size_t keys = chain_keys(&merge.fresh);
    for (size_t i = 0; i < merge.fresh.count;
         i++) /* the remarks are the user's to keep or delete */
        merge.fresh.list[i].is_written = merge.fresh.list[i].is_remark;
    for (size_t i = 0; i < merge.old.count; i++) {
        Line *line = &merge.old.list[i];
        Line **first = bsearch(&line, merge.fresh.sorted, keys, sizeof(Line *), by_key);
        if (line->is_remark)
            write_line(&merge, line);
        else if (first)
            (*first)->cursor = fill_place(&merge, line, (*first)->cursor);
    }
    merge_end(&merge);
}

void stored_lines_under_comments(Text old, Text fresh, Buffer *merged) {
    Merge merge = merge_begin(old, fresh, merged);
    for (size_t i = 0; i < merge.old.count; i++) {
        Line *line = &merge.old.list[i];
        if (line->is_remark && !line->is_shared && line->value.size)
            write_line(&merge, line);
    }
    merge_end(&merge);
}
