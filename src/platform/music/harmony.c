#include "harmony.h"

#include "core/fixed.h"

/* Semitones above the root; an `extra` of 0 adds nothing. */
static const struct {
    const char *name;
    int third, fifth, extra;
} QUALITIES[] = {
    {"", 4, 7, 0},    {"m", 3, 7, 0},     {"7", 4, 7, 10},   {"m7", 3, 7, 10},
    {"sus", 5, 7, 0}, {"maj7", 4, 7, 11}, {"add9", 4, 7, 2}, {"dim", 3, 6, 0},
};

static bool take(Text *rest, char character) {
    if (!rest->size || rest->start[0] != character)
        return false;
    *rest = (Text){rest->start + 1, rest->size - 1};
    return true;
}

/* Takes a letter with its sharp or flat, as semitones above C. */
static bool take_letter(Text *rest, int *semitones) {
    static const int naturals[] = {9, 11, 0, 2, 4, 5, 7};
    for (int i = 0; i < COUNT_OF(naturals); i++)
        if (take(rest, (char)('A' + i))) {
            *semitones = naturals[i] + (take(rest, '#') ? 1 : take(rest, 'b') ? -1 : 0);
            return true;
        }
    return false;
}

bool pitch_read(Text name, int *pitch) {
    uint64_t octave;
    if (!take_letter(&name, pitch) || !text_to_number(name, 1, 8, &octave))
        return false;
    *pitch += ((int)octave + 1) * OCTAVE;
    return true;
}

static uint8_t class_of(int semitones) {
    return (uint8_t)((semitones + OCTAVE) % OCTAVE);
}

bool chord_read(Text name, Chord *chord) {
    Text quality;
    int root;
    if (!text_take(&name, '/', &quality) || !take_letter(&quality, &root))
        return false;
    int bass = root;
    if (name.size && (!take_letter(&name, &bass) || name.size))
        return false;
    for (int i = 0; i < COUNT_OF(QUALITIES); i++)
        if (text_is(quality, QUALITIES[i].name)) {
            *chord = (Chord){.bass = class_of(bass),
                             .third = class_of(root + QUALITIES[i].third),
                             .fifth = class_of(root + QUALITIES[i].fifth)};
            chord->tones = (uint16_t)(1 << class_of(root) | 1 << chord->third | 1 << chord->fifth |
                                      1 << class_of(root + QUALITIES[i].extra));
            return true;
        }
    return false;
}

int pitch_from(int lowest, int pitch_class) {
    return lowest + class_of(pitch_class - lowest % OCTAVE);
}

int chord_tone(Chord chord, int lowest, int height) {
    int pitch = lowest;
    while (!(chord.tones >> pitch % OCTAVE & 1) || height-- > 0)
        pitch++;
    return pitch;
}
