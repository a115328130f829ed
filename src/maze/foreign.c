#include "foreign.h"

#include "rows.h"

#include <ctype.h>
#include <string.h>

static bool any_line(Text text, bool (*holds)(Text line)) {
    LineReader lines = line_reader_open(text);
    for (Text line; line_reader_next(&lines, &line);)
        if (holds(text_trim(line)))
            return true;
    return false;
}

static bool is_our_row(Text line) {
    return count_symbols(line) == line.size;
}

static bool has_crab(Text line) {
    return is_our_row(line) && count_among(line, "M") > 0;
}

/* `map` and `Map 1` are spelt with our symbols too. */
static bool is_crab_row(Text line) {
    bool is_word =
        text_is(line, "map") || (line.size > 2 && isupper((unsigned char)line.start[0]) &&
                                 islower((unsigned char)line.start[1]));
    return has_crab(line) && !is_word;
}

static bool has_pearl(Text line) {
    return is_our_row(line) && count_among(line, "*") > 0;
}

static bool is_not_our_row(Text line) {
    return !is_our_row(line) || (line.size > 0 && count_among(line, "12345678 ") == line.size);
}

static bool has_crab_and_pearl(Text line) {
    return count_symbols(line) + count_among(line, "#") == line.size &&
           count_among(line, "M") == 1 && count_among(line, "*") > 0 && line_is_drawn(line);
}

static bool is_our_setting(Text line) {
    Text key, value;
    return text_key_value(line, &key, &value) && (text_is(key, "name") || text_is(key, "pearls"));
}

bool text_may_be_ours(Text text) {
    return any_line(text, has_crab);
}

bool text_has_our_start(Text text) {
    return any_line(text, has_crab_and_pearl);
}

bool refuse_foreign_maze(Text text, MazeFaults *faults) {
    MazeFaults reasons;
    if (any_line(text, is_our_setting) || any_line(text, is_crab_row) || text_has_our_start(text) ||
        !import_recognises(text, &reasons))
        return false;
    /* Walls of `*` or `X` cannot be told from channels that have no crab yet. */
    bool may_be_draft = any_line(text, has_pearl) || !any_line(text, is_not_our_row);
    if (reasons.count == 0) {
        faults_add(
            faults, 1, 1, "%s convert it with `skitterpool import FILE -o NEW.txt`",
            may_be_draft
                ? "if this maze was drawn for another program, with `.` or spaces for channels,"
                : "this looks like a maze in another program's format;");
    } else if (!may_be_draft) {
        faults_add(faults, 1, 1,
                   "this is not a Skitterpool maze, and cannot be converted as it stands");
        faults_insert(faults, &reasons.list[0]);
    }
    return !may_be_draft;
}
