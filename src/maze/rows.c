#include "rows.h"

#include "foreign.h"
#include "loader.h"

#include <ctype.h>
#include <string.h>

enum { WORD_LETTERS = 3, LEAST_RULE = 4 };

static bool byte_is_among(char byte, const char *set) {
    return byte != '\0' && strchr(set, toupper((unsigned char)byte));
}

size_t count_among(Text line, const char *set) {
    size_t count = 0;
    for (size_t i = 0; i < line.size; i++)
        count += byte_is_among(line.start[i], set);
    return count;
}

/* Cells that are letters seldom stand together, except in dens and currents. */
static bool has_word(Text line) {
    int letters = 0, rare = 0;
    for (size_t i = 0; i < line.size; i++) {
        bool is_letter = isalpha((unsigned char)line.start[i]);
        bool is_new = i == 0 || line.start[i] != line.start[i - 1];
        bool changes_case = letters > 0 && isupper((unsigned char)line.start[i - 1]) &&
                            islower((unsigned char)line.start[i]);
        letters = is_letter ? letters + 1 : 0;
        rare = is_letter ? rare + (is_new && !byte_is_among(line.start[i], "GPOXT")) : 0;
        if (changes_case || (letters >= WORD_LETTERS && rare >= 2))
            return true;
    }
    return false;
}

size_t count_symbols(Text line) {
    size_t count = 0;
    for (size_t i = 0; i < line.size; i++)
        count += line.start[i] == ' ' || is_cell_symbol(toupper((unsigned char)line.start[i]));
    return count;
}

bool line_is_drawn(Text line) {
    line = text_trim(line);
    size_t slips = count_among(line, "*") >= LEAST_RULE ? count_among(line, "09IJLQRUZ") : 0;
    return count_symbols(line) + count_among(line, "#") + slips == line.size && !has_word(line);
}

/* As `Deep Sea` is, though each of its letters is a cell. */
static bool is_capitalised(Text line) {
    line = text_trim(line);
    return line.size >= WORD_LETTERS && isupper((unsigned char)line.start[0]) &&
           islower((unsigned char)line.start[1]) && islower((unsigned char)line.start[2]);
}

bool line_is_title(Text line) {
    bool has_cells = count_among(line, "*.-") > 0, has_two_letters = false;
    if (!has_cells && is_capitalised(line))
        return true;
    bool has_both_cases = false;
    for (size_t i = 1; i < line.size; i++)
        has_both_cases |=
            isupper((unsigned char)line.start[i - 1]) && islower((unsigned char)line.start[i]);
    int32_t first_letter = 0, first_unknown = 0;
    while (line.size) {
        int32_t character = text_take_character(&line);
        if (!character_is_letter(character))
            continue;
        character = character < SYMBOL_COUNT ? toupper(character) : character;
        has_two_letters |= first_letter && character != first_letter;
        first_letter = first_letter ? first_letter : character;
        if (is_cell_symbol(character))
            continue;
        if (first_unknown && character != first_unknown)
            return true;
        first_unknown = character;
    }
    return first_unknown && has_two_letters && (has_both_cases || !has_cells);
}

bool next_line(LineReader *lines, Text *line) {
    while (line_reader_next(lines, line)) {
        Text trimmed = text_trim(*line);
        line->size = (size_t)(trimmed.start - line->start) + trimmed.size;
        if (trimmed.size)
            return true;
    }
    return false;
}

/* The `#` line just above the grid, and what stands round it. */
typedef struct {
    Text line, below;
    size_t grid_width;
    bool stands_apart; /* more blank lines follow it than follow the row below */
    bool closes_frame; /* it repeats a line higher up, with a comment between */
} Suspect;

static bool is_open_at(Text line, size_t at) {
    return at < line.size && !byte_is_among(line.start[at], "#. \t");
}

/* How its open cells, from the first to the last, lie on those below. */
typedef struct {
    size_t first, last, open, joined;
    bool has_loose_run; /* of open cells, with none open below it */
} Fit;

static Fit fit_of(Suspect suspect) {
    Fit fit = {0};
    bool run_is_joined = false;
    for (size_t at = 0; at < suspect.line.size; at++) {
        if (!is_open_at(suspect.line, at))
            continue;
        fit.first = fit.open++ == 0 ? at : fit.first;
        fit.last = at;
        fit.joined += is_open_at(suspect.below, at);
        run_is_joined |= is_open_at(suspect.below, at);
        if (!is_open_at(suspect.line, at + 1)) {
            fit.has_loose_run |= !run_is_joined;
            run_is_joined = false;
        }
    }
    return fit;
}

/* A line of stars, dashes and `#` is an ornament, unless it fits as a channel. */
static bool is_plain_channel(Suspect suspect, Fit fit, bool is_walled) {
    bool doubles_channel =
        fit.joined == fit.open && fit.open >= LEAST_RULE && fit.open == fit.last - fit.first + 1;
    if (suspect.stands_apart || suspect.closes_frame || fit.has_loose_run || doubles_channel)
        return false;
    return is_walled ||
           (is_open_at(suspect.below, fit.first) && is_open_at(suspect.below, fit.last));
}

static bool is_row(Suspect suspect) {
    Text line = suspect.line;
    Fit fit = fit_of(suspect);
    if (fit.joined == 0 || count_among(line, "#- \t") == line.size)
        return false;
    Text cells = {line.start + fit.first, line.size - fit.first};
    bool has_later_rock = count_among(cells, "#") > 0, has_pearls = count_among(line, "*") > 0;
    bool is_walled = has_later_rock && line.size == suspect.below.size && !suspect.stands_apart;
    if (cells.start[-1] == ' ' || count_among(cells, " ") > 0)
        return is_walled && has_pearls && !suspect.closes_frame &&
               count_among(text_trim(suspect.below), " ") > 0;
    if (!has_pearls)
        return is_walled;
    if (count_among(cells, "#*-") == cells.size)
        return is_plain_channel(suspect, fit, is_walled);
    /* A row that was commented out has grown longer. */
    return has_later_rock || (line.size <= suspect.grid_width && !suspect.stands_apart);
}

static bool closes_frame(Text text, Text last) {
    bool is_open = false;
    LineReader lines = line_reader_open(text);
    for (Text line; next_line(&lines, &line) && line.start < last.start;) {
        if (is_open && !line_is_drawn(line))
            return true;
        is_open |= line.size == last.size && memcmp(line.start, last.start, last.size) == 0;
    }
    return false;
}

/* `lines` has just given the row below. */
static Suspect examine(Text text, Text line, int number, Text below, LineReader lines) {
    Suspect suspect = {line, below, below.size, .closes_frame = closes_frame(text, line)};
    int below_number = lines.number, spacing = 0;
    for (Text row; next_line(&lines, &row);) {
        spacing = spacing ? spacing : lines.number - below_number;
        suspect.grid_width = row.size > suspect.grid_width ? row.size : suspect.grid_width;
    }
    suspect.stands_apart = below_number - number > int_max(spacing, 1);
    return suspect;
}

int find_row_like_comment(Text text) {
    int run_start = 0, previous_number = 0, drawing_start = 0;
    Text previous = {0};
    LineReader lines = line_reader_open(text);
    for (Text line; next_line(&lines, &line); previous = line, previous_number = lines.number) {
        bool is_hashed = text_trim(line).start[0] == '#';
        if (!is_hashed && !line_is_setting(line)) {
            bool has_rock = count_among(line, "#") > 0 && line_is_drawn(line);
            bool is_grid =
                run_start &&
                (has_rock || is_row(examine(text, previous, previous_number, line, lines)));
            return is_grid ? run_start : 0;
        }
        run_start = !is_hashed || !line_is_drawn(line) ? 0 : run_start ? run_start : lines.number;
        if (!drawing_start && count_among(line, "*M") > 0)
            drawing_start = run_start;
    }
    return drawing_start; /* with no other grid, this must be it */
}

typedef struct {
    int line, length;
} RowLength;

/* Returns how many rows have another length, even with their trailing spaces, and the last one. */
static int count_odd_rows(LineReader lines, int length, RowLength *odd, int *rows) {
    int count = 0;
    *rows = 0;
    for (Text line; line_reader_next(&lines, &line);) {
        Text trimmed = text_trim(line);
        if (trimmed.size == 0 || trimmed.start[0] == '#' || line_is_setting(line))
            continue;
        int typed = column_of(line, trimmed.start + trimmed.size) - 1;
        if (typed > length || column_of(line, line.start + line.size) - 1 < length) {
            *odd = (RowLength){lines.number, typed};
            count++;
        }
        ++*rows;
    }
    return count;
}

static bool has_cell_fault(const MazeFaults *faults) {
    for (int i = 0; i < faults->count; i++)
        if (faults->list[i].has_cell)
            return true;
    return false;
}

static void put_first(MazeFaults *faults, RowLength odd, int length) {
    MazeFaults blame = {0};
    faults_add(&blame, odd.line, int_min(odd.length, length) + 1,
               "this row has %d cells, but all the others have %d; if it has %s one by mistake, "
               "that may be the cause of the faults that follow",
               odd.length, length, odd.length < length ? "lost" : "gained");
    faults->count = int_min(faults->count + 1, MAZE_MAX_FAULTS);
    memmove(faults->list + 1, faults->list, (size_t)(faults->count - 1) * sizeof *faults->list);
    faults->list[0] = blame.list[0];
}

void blame_odd_row(Text text, const MazeLayout *layout, MazeFaults *faults) {
    if (!has_cell_fault(faults))
        return;
    LineReader grid = line_reader_open(text);
    Text line;
    while (grid.number + 1 < layout->row_lines[0] && line_reader_next(&grid, &line))
        continue;
    /* One of the first two rows has the usual length. */
    LineReader samples = grid;
    for (int i = 0; i < 2 && next_line(&samples, &line); i++) {
        int length = column_of(line, line.start + line.size) - 1, rows;
        RowLength odd;
        if (count_odd_rows(grid, length, &odd, &rows) == 1 && rows > 3) {
            put_first(faults, odd, length);
            return;
        }
    }
}
