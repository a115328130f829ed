/* The effects and tunes that come with the game, measured. */
#include "shipped_tune.h"

#include "core/fixed.h"
#include "support/test.h"

#include <SDL.h>
#include <glob.h>
#include <math.h>
#include <stdlib.h>
#include <sys/stat.h>

static const char *const TUNES[] = {"title",   "sand", "kelp",  "estuary",
                                    "harbour", "cave", "finale"};

typedef struct {
    int peak, sharpest; /* the largest sample, and the largest bend between three */
    int most_voices;
    double power, count;
} Reading;

static void read_samples(Reading *reading, const int16_t *samples, int count) {
    for (int i = 0; i < count; i++) {
        reading->peak = int_max(reading->peak, abs(samples[i]));
        reading->power += samples[i] * samples[i];
        if (i >= 2)
            reading->sharpest =
                int_max(reading->sharpest, abs(samples[i] - 2 * samples[i - 1] + samples[i - 2]));
    }
    reading->count += count;
}

static int decibels_below_full(Reading reading) {
    return (int)lround(-10 * log10(reading.power / reading.count / INT16_MAX / INT16_MAX));
}

static Reading listen_until(Band *band, int step) {
    Reading reading = {0};
    while (band->step != step) {
        int16_t samples[8 * BLOCK] = {0};
        band_mix(band, samples, COUNT_OF(samples));
        read_samples(&reading, samples, COUNT_OF(samples));
        int voices = 0;
        for (int i = 0; i < BAND_VOICES; i++)
            voices += voice_sounds(&band->voices[i]);
        reading.most_voices = int_max(reading.most_voices, voices);
    }
    return reading;
}

TEST(all_the_sound_is_under_3_mb) {
    glob_t files;
    assert_int_equal(glob(SOURCE_DIR "/assets/sounds/*", 0, NULL, &files), 0);
    off_t total = 0;
    for (size_t i = 0; i < files.gl_pathc; i++) {
        struct stat status;
        assert_int_equal(stat(files.gl_pathv[i], &status), 0);
        total += status.st_size;
    }
    assert_in_range(total, 1, 3000000);
    globfree(&files);
}

TEST(each_effect_needs_no_conversion_leaves_headroom_and_starts_and_ends_in_silence) {
    glob_t files;
    assert_int_equal(glob(SOURCE_DIR "/assets/sounds/*.wav", 0, NULL, &files), 0);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        SDL_AudioSpec format;
        Uint8 *bytes;
        Uint32 size;
        assert_non_null(SDL_LoadWAV(files.gl_pathv[i], &format, &bytes, &size));
        assert_true(format.freq == SAMPLE_RATE && format.channels == 1 &&
                    format.format == AUDIO_S16LSB);
        const int16_t *samples = (const void *)bytes;
        int count = (int)size / 2;
        Reading reading = {0};
        read_samples(&reading, samples, count);
        assert_in_range(reading.peak, INT16_MAX / 50, INT16_MAX * 27 / 100);
        assert_in_range(abs(samples[0]) + abs(samples[count - 1]), 0, 2);
        SDL_FreeWAV(bytes);
    }
    globfree(&files);
}

TEST(each_tune_lasts_a_minute_has_every_layer_and_a_tempo_of_its_own) {
    Tune *tunes[COUNT_OF(TUNES)];
    for (int i = 0; i < COUNT_OF(TUNES); i++) {
        const Tune *tune = tunes[i] = shipped_tune(TUNES[i]);
        assert_true(tune->length >= tune->tempo);
        int layers = 0;
        for (size_t note = 0; note < tune->note_count; note++)
            layers |= 1 << tune->notes[note].layer;
        assert_int_equal(layers, EVERY_LAYER);
        for (int other = 0; other < i; other++)
            assert_int_not_equal(tunes[other]->tempo, tune->tempo);
    }
    for (int i = 0; i < COUNT_OF(TUNES); i++)
        tune_free(tunes[i]);
}

TEST(the_tunes_are_evenly_loud_leave_room_for_effects_and_have_no_seam) {
#ifndef NDEBUG
    skip(); /* nine minutes of music take too long under the sanitizers */
#endif
    for (int i = 0; i < COUNT_OF(TUNES); i++) {
        Tune *tune = shipped_tune(TUNES[i]);
        Band *band = band_playing(tune, EVERY_LAYER);
        Reading whole = listen_until(band, tune->length - 1);
        assert_in_range(decibels_below_full(whole), 23, 25);
        assert_in_range(whole.peak, 0, INT16_MAX * 4 / 10);
        assert_in_range(whole.most_voices, 1, BAND_VOICES - 1);
        Reading seam = listen_until(band, 1);
        assert_in_range(decibels_below_full(seam), 20, 34);
        assert_in_range(seam.sharpest, 0, whole.sharpest);
        free(band);
        tune_free(tune);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_the_sound_is_under_3_mb),
        cmocka_unit_test(
            each_effect_needs_no_conversion_leaves_headroom_and_starts_and_ends_in_silence),
        cmocka_unit_test(each_tune_lasts_a_minute_has_every_layer_and_a_tempo_of_its_own),
        cmocka_unit_test(the_tunes_are_evenly_loud_leave_room_for_effects_and_have_no_seam),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
