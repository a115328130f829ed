#include "voice.h"

#include <math.h>

static const float inaudible = 2e-4F;
static const float full_turn = 6.2831853F;
static const float damping_seconds = 0.04F;

static void turn(float *x, float *y, float real, float imaginary) {
    float turned = *x * real - *y * imaginary;
    *y = *x * imaginary + *y * real;
    *x = turned;
}

static void wave_start(Wave *wave, float hertz, float level, float life) {
    float fall = life > 0 ? expf(-1 / (life * SAMPLE_RATE)) : 1;
    float real = fall * cosf(full_turn * hertz / SAMPLE_RATE);
    float imaginary = fall * sinf(full_turn * hertz / SAMPLE_RATE);
    float x = 1;
    float y = 0;
    for (int i = 0; i < BLOCK; i++) {
        wave->real[i] = x;
        wave->imaginary[i] = y;
        turn(&x, &y, real, imaginary);
    }
    wave->block_real = x;
    wave->block_imaginary = y;
    wave->x = level;
    wave->y = 0;
}

static void wave_play(Wave *restrict wave, float *restrict block) {
    for (int i = 0; i < BLOCK; i++)
        block[i] += wave->x * wave->imaginary[i] + wave->y * wave->real[i];
    turn(&wave->x, &wave->y, wave->block_real, wave->block_imaginary);
}

void voice_start(Voice *voice, const Instrument *instrument, float pitch, float level,
                 float seconds) {
    float octaves = (pitch - 69) / 12;
    float base = 440 * exp2f(octaves);
    float lingering = exp2f(-0.4F * octaves); /* low notes ring for longer */
    voice->wave_count = 0;
    for (int i = 0; i < MOST_PARTIALS && instrument->partials[i].ratio > 0; i++) {
        const Partial *partial = &instrument->partials[i];
        float hertz = base * partial->ratio + partial->shift;
        if (hertz < 0.42F * SAMPLE_RATE)
            wave_start(&voice->waves[voice->wave_count++], hertz, level * partial->level,
                       partial->life * lingering);
    }
    voice->blocks_held = 1 + (int)(seconds / BLOCK_SECONDS);
    voice->envelope = 0;
    voice->attack = instrument->attack;
    voice->release = expf(-BLOCK_SECONDS / instrument->release);
}

void voice_damp(Voice *voice) {
    voice->blocks_held = 0;
    voice->release = expf(-BLOCK_SECONDS / damping_seconds);
}

static void drop_dead_waves(Voice *voice) {
    float strength = voice->blocks_held ? 1 : voice->envelope;
    for (int i = voice->wave_count - 1; i >= 0; i--) {
        Wave *wave = &voice->waves[i];
        if ((fabsf(wave->x) + fabsf(wave->y)) * strength < inaudible && i < --voice->wave_count)
            *wave = voice->waves[voice->wave_count];
    }
}

void voice_play(Voice *voice, float *block, float first, float last) {
    float sum[BLOCK] = {0};
    for (int i = 0; i < voice->wave_count; i++)
        wave_play(&voice->waves[i], sum);
    float before = voice->envelope;
    if (voice->blocks_held) {
        voice->blocks_held--;
        voice->envelope = block_fade(before, 1, voice->attack);
    } else {
        voice->envelope *= voice->release;
    }
    block_add(block, sum, before * first, voice->envelope * last);
    drop_dead_waves(voice);
}
