#include "tune.h"

#include "core/fixed.h"
#include "core/memory.h"
#include "instruments.h"
#include "platform/sound.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_PARTS = 16, MOST_PATTERN_STEPS = 256, MOST_TOGETHER = 4 };

static const char *const LAYERS[MUSIC_LAYER_COUNT] = {"base",  "tide",   "streak",
                                                      "blaze", "danger", "daze"};

typedef struct {
    Text name;
    Note manner; /* its instrument, layer and level */
    int lowest;
    Text pattern[MOST_PATTERN_STEPS];
    int pattern_length;
} Part;

typedef struct {
    Tune *tune;
    Part parts[MOST_PARTS];
    int part_count;
} Reader;

/* What is wrong, or NULL. */
typedef const char *Fault;

/* An empty word once there are no more. */
static Text take_word(Text *rest) {
    Text word = {"", 0};
    while (!word.size && text_take(rest, ' ', &word))
        continue;
    return word;
}

static bool read_number(Text text, int least, int most, int *number) {
    uint64_t read;
    if (!text_to_number(text, (uint64_t)least, (uint64_t)most, &read))
        return false;
    *number = (int)read;
    return true;
}

static Part *part_named(Reader *reader, Text name) {
    for (Part *part = reader->parts; part < reader->parts + reader->part_count; part++)
        if (part->name.size == name.size && memcmp(part->name.start, name.start, name.size) == 0)
            return part;
    return NULL;
}

static int layer_named(Text name) {
    int layer = MUSIC_LAYER_COUNT - 1;
    while (layer >= 0 && !text_is(name, LAYERS[layer]))
        layer--;
    return layer;
}

static Fault read_part(Reader *reader, Text rest) {
    Text name = take_word(&rest);
    int instrument = instrument_named(take_word(&rest));
    int layer = layer_named(take_word(&rest));
    int level;
    int lowest;
    if (instrument < 0 || layer < 0 || !read_number(take_word(&rest), 1, 100, &level) ||
        !pitch_read(take_word(&rest), &lowest) || rest.size)
        return "a part needs a name, an instrument, a layer, a level and a lowest note";
    Part *part = part_named(reader, name);
    if (!part && reader->part_count == MOST_PARTS)
        return "there are too many parts";
    if (!part)
        part = &reader->parts[reader->part_count++];
    part->name = name;
    part->lowest = lowest;
    part->manner =
        (Note){.instrument = (uint8_t)instrument, .layer = (uint8_t)layer, .level = (uint8_t)level};
    return NULL;
}

/* The pitch that a sign picks from a chord, or -1. */
static int pitch_of_sign(char sign, Chord chord, int lowest) {
    int bass = pitch_from(lowest, chord.bass);
    if (sign >= 'a' && sign <= 'h')
        return chord_tone(chord, lowest, sign - 'a');
    if (sign == '3' || sign == '5')
        return pitch_from(lowest, sign == '3' ? chord.third : chord.fifth);
    return sign == '1' ? bass : sign == '8' ? bass + OCTAVE : -1;
}

/* Returns how many pitches a word starts, or -1 if it means nothing. */
static int pitches_of(Text word, Chord chord, int lowest, int pitches[MOST_TOGETHER]) {
    if (text_is(word, ".") || text_is(word, "-"))
        return 0;
    if (pitch_read(word, &pitches[0]))
        return 1;
    for (size_t i = 0; i < word.size; i++) {
        if (i == MOST_TOGETHER)
            return -1;
        pitches[i] = pitch_of_sign(word.start[i], chord, lowest);
        if (pitches[i] < 0)
            return -1;
    }
    return (int)word.size;
}

static Fault read_pattern(Part *part, int steps_a_bar, Text rest) {
    part->pattern_length = 0;
    for (Text bar; text_take(&rest, '|', &bar);) {
        int first = part->pattern_length;
        for (Text word = take_word(&bar); word.size; word = take_word(&bar)) {
            int pitches[MOST_TOGETHER];
            if (pitches_of(word, (Chord){.tones = 1}, part->lowest, pitches) < 0)
                return "a step is not a note, a rest, a hold or tones of the chord";
            if (part->pattern_length == MOST_PATTERN_STEPS)
                return "the pattern is too long";
            part->pattern[part->pattern_length++] = word;
        }
        if (part->pattern_length - first != steps_a_bar)
            return "a bar has the wrong number of steps";
    }
    return NULL;
}

/* Adds the notes that a part starts at this step of the passage that begins at `first`. */
static void add_notes(Tune *tune, const Part *part, int first, int step) {
    int at = (step - first) % part->pattern_length;
    int pitches[MOST_TOGETHER];
    int count = pitches_of(part->pattern[at], tune->chords[step], part->lowest, pitches);
    Note note = part->manner;
    note.step = (uint16_t)step;
    note.length = 1;
    while (count > 0 && ++at < part->pattern_length && text_is(part->pattern[at], "-"))
        note.length++;
    for (int i = 0; i < count; i++) {
        note.pitch = (uint8_t)pitches[i];
        tune->notes =
            memory_reserve(tune->notes, &tune->note_capacity, tune->note_count + 1, sizeof note);
        tune->notes[tune->note_count++] = note;
    }
}

/* One chord, or two with a comma between, of which the second takes the bar's later half. */
static Fault add_bar(Tune *tune, Text rest) {
    Text name;
    Chord halves[2];
    if (!text_take(&rest, ',', &name) || !chord_read(name, &halves[0]) ||
        !chord_read(rest.size ? rest : name, &halves[1]))
        return "a chord is not known";
    if (tune->length + tune->bar > TUNE_MOST_STEPS)
        return "the tune is too long";
    for (int step = 0; step < tune->bar; step++)
        tune->chords[tune->length++] = halves[step * 2 / tune->bar];
    return NULL;
}

static Fault read_passage(Reader *reader, Text rest) {
    Tune *tune = reader->tune;
    int first = tune->length;
    for (Text word = take_word(&rest); word.size; word = take_word(&rest)) {
        Fault fault = add_bar(tune, word);
        if (fault)
            return fault;
    }
    for (int i = 0; i < reader->part_count; i++)
        if (reader->parts[i].pattern_length > tune->length - first)
            return "a pattern is longer than the chords";
    for (int step = first; step < tune->length; step++)
        for (int i = 0; i < reader->part_count; i++)
            if (reader->parts[i].pattern_length)
                add_notes(tune, &reader->parts[i], first, step);
    return NULL;
}

static Fault read_setting(Reader *reader, Text key, Text value) {
    Tune *tune = reader->tune;
    const struct {
        const char *name;
        int least, most, *number;
    } settings[] = {{"tempo", 30, 1000, &tune->tempo},
                    {"bar", 1, 32, &tune->bar},
                    {"level", 1, 200, &tune->level},
                    {"room", 0, 100, &tune->room}};
    for (int i = 0; i < COUNT_OF(settings); i++) {
        if (!text_is(key, settings[i].name))
            continue;
        if (reader->part_count || tune->length)
            return "settings come first";
        bool is_good = read_number(value, settings[i].least, settings[i].most, settings[i].number);
        return is_good ? NULL : "the number is out of range";
    }
    return "there is no such setting or part";
}

static Fault read_line(Reader *reader, Text line) {
    Text key;
    Text value;
    if (!line.size || line.start[0] == '#')
        return NULL;
    if (!text_key_value(line, &key, &value))
        return "there is no colon";
    if (text_is(key, "part"))
        return read_part(reader, value);
    if (text_is(key, "play"))
        return read_passage(reader, value);
    Part *part = part_named(reader, key);
    return part ? read_pattern(part, reader->tune->bar, value) : read_setting(reader, key, value);
}

Tune *tune_read(Text score, Buffer *error) {
    Tune *tune = memory_allocate(1, sizeof *tune);
    *tune = (Tune){.tempo = 240, .bar = 8, .level = 100};
    Reader *reader = memory_allocate(1, sizeof *reader);
    reader->tune = tune;
    LineReader lines = line_reader_open(score);
    Fault fault = NULL;
    for (Text line; !fault && line_reader_next(&lines, &line);)
        fault = read_line(reader, text_trim(line));
    free(reader);
    if (!fault && tune->length)
        return tune;
    buffer_printf(error, "line %d: %s", lines.number, fault ? fault : "nothing is played");
    tune_free(tune);
    return NULL;
}

void tune_free(Tune *tune) {
    if (tune)
        free(tune->notes);
    free(tune);
}
