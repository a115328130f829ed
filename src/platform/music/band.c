#include "band.h"

#include "core/fixed.h"

#include <math.h>
#include <string.h>

enum { MINUTE = 60 * SAMPLE_RATE, LOWEST_CHIME = 70, HIGHEST_CHIME = 8 };

static const float quick_fade = 0.05F, slow_fade = 0.35F, layer_fade = 0.8F; /* seconds */
static const float note_level = 0.1F, chime_level = 0.1F;
static const float waver = 0.4F; /* semitones, in a daze */

static bool is_asked_to_play(const Band *band) {
    return band->tune && band->cue.layers && !band->cue.paused && band->cue.music_volume > 0;
}

static Voice *free_voice(Voice *voices, int count) {
    for (int i = 0; i < count; i++)
        if (!voice_sounds(&voices[i]))
            return &voices[i];
    return NULL;
}

/* Leaves the band about to strike this step. */
static void seek(Band *band, int step) {
    band->step = step - 1;
    band->due = 0;
    band->next_note = 0;
    while (band->tune && band->next_note < band->tune->note_count &&
           band->tune->notes[band->next_note].step < step)
        band->next_note++;
}

void band_set_tune(Band *band, const Tune *tune) {
    for (int i = 0; i < BAND_VOICES; i++)
        if (voice_sounds(&band->voices[i]))
            voice_damp(&band->voices[i]);
    band->tune = tune;
    seek(band, 0);
}

void band_chime(Band *band, int height) {
    static const Chord f_major = {.tones = 1 << 5 | 1 << 9 | 1 << 0};
    Chord chord =
        band->tune && band->playing ? band->tune->chords[int_max(band->step, 0)] : f_major;
    int pitch = chord_tone(chord, LOWEST_CHIME, int_clamp(height, 0, HIGHEST_CHIME));
    Voice *voice = free_voice(band->chimes, BAND_CHIMES);
    if (voice)
        voice_start(voice, &INSTRUMENTS[INSTRUMENT_PEARL], (float)pitch, chime_level, 0.06F);
}

/* A player leans on the start of a bar, and never strikes two notes quite alike. */
static float touch(const Band *band, const Note *note) {
    float unevenness = (float)((note->step * 7 + note->pitch * 3) % 11) / 70;
    return note->step % band->tune->bar == 0 ? 1 : 0.92F - unevenness;
}

static void strike(Band *band, const Note *note) {
    const Tune *tune = band->tune;
    bool is_heard = band->cue.layers >> note->layer & 1 || band->layer_gains[note->layer] > 0;
    Voice *voice = is_heard ? free_voice(band->voices, BAND_VOICES) : NULL;
    if (!voice)
        return;
    float step_seconds = 60 / (float)tune->tempo;
    float bend = band->cue.layers & MUSIC_DAZE ? waver * sinf(3 * step_seconds * note->step) : 0;
    float level = note_level * (float)(note->level * tune->level) / 1e4F * touch(band, note);
    voice_start(voice, &INSTRUMENTS[note->instrument], (float)note->pitch + bend, level,
                ((float)note->length - 0.15F) * step_seconds);
    voice->layer = note->layer;
}

static void keep_time(Band *band) {
    const Tune *tune = band->tune;
    if (band->due <= 0) {
        band->due += MINUTE;
        band->step = (band->step + 1) % tune->length;
        if (band->step == 0)
            band->next_note = 0;
        while (band->next_note < tune->note_count &&
               tune->notes[band->next_note].step == band->step)
            strike(band, &tune->notes[band->next_note++]);
    }
    band->due -= tune->tempo * BLOCK;
}

static void play_voices(Band *band, float *block) {
    float before[MUSIC_LAYER_COUNT];
    memcpy(before, band->layer_gains, sizeof before);
    for (int i = 0; i < MUSIC_LAYER_COUNT; i++)
        band->layer_gains[i] =
            block_fade(before[i], (float)(band->cue.layers >> i & 1), layer_fade);
    for (Voice *voice = band->voices; voice < band->voices + BAND_VOICES; voice++)
        if (voice_sounds(voice))
            voice_play(voice, block, before[voice->layer], band->layer_gains[voice->layer]);
}

static void add_room(Band *band, float *block) {
    float before = band->room_gain;
    if (band->tune)
        band->room_gain = block_fade(before, (float)band->tune->room / 100, slow_fade);
    float answer[BLOCK] = {0};
    block_add(answer, block, before, band->room_gain);
    room_answer(&band->room, answer);
    block_add(block, answer, 1, 1);
}

/* Nothing is sounding yet, so nothing has to fade in. */
static void begin(Band *band) {
    band->playing = true;
    band->music_gain = band->cue.music_volume;
    for (int i = 0; i < MUSIC_LAYER_COUNT; i++)
        band->layer_gains[i] = (float)(band->cue.layers >> i & 1);
}

/* It will begin again with the bar that it broke off, so that the long notes are there. */
static void stop(Band *band) {
    band->playing = false;
    band->room = (Room){0};
    for (int i = 0; i < BAND_VOICES; i++)
        if (voice_sounds(&band->voices[i]))
            band->voices[i].wave_count = 0;
    if (band->tune && band->step > 0)
        seek(band, band->step - band->step % band->tune->bar);
    else
        seek(band, 0);
}

static void add_music(Band *band, float *block) {
    bool asked = is_asked_to_play(band);
    if (asked && !band->playing)
        begin(band);
    if (!band->playing)
        return;
    if (asked)
        keep_time(band);
    float music[BLOCK] = {0};
    play_voices(band, music);
    add_room(band, music);
    float before = band->music_gain;
    bool at_once = band->cue.paused || band->cue.music_volume <= 0;
    band->music_gain =
        block_fade(before, asked ? band->cue.music_volume : 0, at_once ? quick_fade : slow_fade);
    block_add(block, music, before, band->music_gain);
    if (band->music_gain <= 0)
        stop(band);
}

static void add_chimes(Band *band, float *block) {
    float before = band->chime_gain;
    band->chime_gain = block_fade(before, band->cue.chime_volume, quick_fade);
    for (int i = 0; i < BAND_CHIMES; i++)
        if (voice_sounds(&band->chimes[i]))
            voice_play(&band->chimes[i], block, before, band->chime_gain);
}

bool band_is_busy(const Band *band) {
    bool busy = band->playing || is_asked_to_play(band);
    for (int i = 0; i < BAND_CHIMES; i++)
        busy |= voice_sounds(&band->chimes[i]);
    return busy;
}

/* Unchanged up to the knee, and ever nearer to 1 above it. It has no branch, for speed. */
static float rounded_off(float sample) {
    const float knee = 0.75F;
    float past = fabsf(sample) - knee;
    float over = (past + fabsf(past)) / 2;
    return sample - copysignf(over * over / (over + 1 - knee), sample);
}

void band_mix(Band *band, int16_t *samples, int count) {
    for (; count >= BLOCK; count -= BLOCK, samples += BLOCK) {
        float block[BLOCK];
        for (int i = 0; i < BLOCK; i++)
            block[i] = (float)samples[i] * ((float)BAND_HEADROOM / INT16_MAX);
        add_music(band, block);
        add_chimes(band, block);
        for (int i = 0; i < BLOCK; i++)
            samples[i] = (int16_t)(rounded_off(block[i]) * INT16_MAX);
    }
}
