/* The fields above a replay's first maze, by name and in any order. */
#include "replay_reader.h"

#include "game/minds.h"

typedef enum { WIDE, WHOLE, FLAG, RULES, MODE, MIND_LIST, WORD } FieldKind;

typedef struct {
    const char *key;
    size_t offset;
    FieldKind kind;
    int least, most; /* of a WHOLE */
    int since;       /* the version that brought it; a later field may be left out */
} Field;

#define AT(member) offsetof(ReplayHeading, member)

static const Field FIELDS[] = {
    {"rules", AT(options.rules), RULES, 0, 0, 1},
    {"seed", AT(options.seed), WIDE, 0, 0, 1},
    {"level", AT(options.level), WHOLE, 1, MAX_LEVEL, 1},
    {"lives", AT(options.lives), WHOLE, 1, MAX_LIVES, 1},
    {"players", AT(options.players), WHOLE, 1, MAX_TURNS, 1},
    {"hunters", AT(options.minds), MIND_LIST, 0, 0, 1},
    {"invincible", AT(options.invincible), FLAG, 0, 0, 1},
    {"auto-conch", AT(options.auto_conch), FLAG, 0, 0, 1},
    {"mode", AT(options.mode), MODE, 0, 0, 2},
    {"seats", AT(options.seats), WHOLE, 1, MAX_SEATS, 2},
    {"levels", AT(options.levels), WHOLE, 0, INT32_MAX, 2},
    {"steered-by", AT(steered_by), WORD, 0, 0, 1},
    {"ticks", AT(ticks), WHOLE, 0, REPLAY_MAX_TICKS, 1},
    {"endless", AT(endless), FLAG, 0, 0, 1},
    {"maze-seed", AT(maze_seed), WIDE, 0, 0, 1},
    {"levels-skipped", AT(levels_skipped), WHOLE, 0, MAX_LEVEL - 1, 1},
    {"mazes", AT(mazes), WHOLE, 1, REPLAY_MAX_MAZES, 1},
};

static const char *field_name(int row) {
    return row < COUNT_OF(FIELDS) ? FIELDS[row].key : NULL;
}

static bool read_value(Reader *reader, const Field *field, Text value, void *place) {
    uint64_t number = 0;
    Text bad;
    switch (field->kind) {
    case WIDE:
        return reader_number(reader, field->key, value, 0, UINT64_MAX, place);
    case WHOLE: {
        bool is_read = reader_number(reader, field->key, value, field->least, field->most, &number);
        *(int *)place = (int)number;
        return is_read;
    }
    case FLAG:
        *(bool *)place = text_is(value, "yes");
        return text_is(value, "yes") || text_is(value, "no") ||
               reader_refuse(reader, reader->taken, "`%s:` must be yes or no", field->key);
    case RULES:
    case MODE:
        *(int *)place = names_find(field->kind == RULES ? rules_name : mode_name, value);
        return *(int *)place >= 0 ||
               reader_refuse(reader, reader->taken, "this program does not know %s",
                             field->kind == RULES ? "these rules" : "this mode");
    case MIND_LIST:
        return minds_parse(value, place, &bad) ||
               reader_refuse(reader, reader->taken, "this program does not know these minds");
    default:
        text_copy(place, sizeof((ReplayHeading){0}.steered_by), value);
        return is_steerer_name(value) ||
               reader_refuse(reader, reader->taken, "`%s:` must be one short word", field->key);
    }
}

/* What one field allows of another. `lines` has each field's line. */
static bool check_together(Reader *reader, const ReplayHeading *heading, const int *lines) {
    const GameOptions *options = &heading->options;
    if (reader->version < 2 && options->rules == RULES_WILD)
        return reader_refuse(reader, heading->rules_line, "version 1 does not have these rules");
    if (heading->levels_skipped >= options->level)
        return reader_refuse(reader, lines[names_find(field_name, text_of("levels-skipped"))],
                             "`levels-skipped:` must be less than `level:`");
    if (heading->endless && heading->levels_skipped + heading->mazes < options->level)
        return reader_refuse(reader, lines[names_find(field_name, text_of("mazes"))],
                             "there is no maze for level %d", options->level);
    return true;
}

bool reader_take_heading(Reader *reader, ReplayHeading *heading) {
    *heading = (ReplayHeading){.options = game_default_options()};
    int lines[COUNT_OF(FIELDS)] = {0};
    for (Text key, value; text_key_value(reader->line, &key, &value) && !text_is(key, "maze");) {
        int row = names_find(field_name, key);
        if (row < 0 || FIELDS[row].since > reader->version)
            return reader_refuse(reader, reader->lines.number,
                                 "a replay of version %d has no such line", reader->version);
        if (lines[row])
            return reader_refuse(reader, reader->lines.number, "a second `%s:`", FIELDS[row].key);
        lines[row] = reader->lines.number;
        reader_next_entry(reader);
        if (!read_value(reader, &FIELDS[row], value, (char *)heading + FIELDS[row].offset))
            return false;
    }
    for (int row = 0; row < COUNT_OF(FIELDS); row++)
        if (!lines[row] && FIELDS[row].since == 1)
            return reader_refuse(reader, reader->lines.number,
                                 "a line with `%s:` should be above this one", FIELDS[row].key);
    heading->rules_line = lines[names_find(field_name, text_of("rules"))];
    return check_together(reader, heading, lines);
}
