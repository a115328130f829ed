/* Scores, and the band that plays them. */
#include "shipped_tune.h"

#include "core/fixed.h"
#include "core/random.h"
#include "support/test.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { SPAN = 32 * BLOCK };

static void play_span(Band *band, int16_t *samples) {
    memset(samples, 0, SPAN * sizeof *samples);
    band_mix(band, samples, SPAN);
}

/* The strength of a pitch in a span. */
static double strength_of(const int16_t *samples, int pitch) {
    double turn = 2 * acos(-1) * 440 * exp2((pitch - 69) / 12.0) / SAMPLE_RATE;
    double x = 0;
    double y = 0;
    for (int i = 0; i < SPAN; i++) {
        x += samples[i] * cos(turn * i);
        y += samples[i] * sin(turn * i);
    }
    return hypot(x, y);
}

static int strongest_pitch(const int16_t *samples) {
    int best = 60;
    double most = 0;
    for (int pitch = best; pitch < 100; pitch++) {
        double strength = strength_of(samples, pitch);
        best = strength > most ? pitch : best;
        most = fmax(most, strength);
    }
    return best;
}

TEST(a_score_gives_notes_holds_and_tones_of_its_chords) {
    Tune *tune = tune_of("bar: 4\npart: p harp tide 50 C4\np: F#5 - . ac | 1 3 5 8\n"
                         "play: Gm7 F,C/E\n");
    static const int expected[][3] = {{0, 2, 78}, {3, 1, 62}, {3, 1, 67}, {4, 1, 65},
                                      {5, 1, 69}, {6, 1, 67}, {7, 1, 76}};
    assert_int_equal(tune->length, 8);
    assert_int_equal(tune->note_count, COUNT_OF(expected));
    for (int i = 0; i < COUNT_OF(expected); i++) {
        Note note = tune->notes[i];
        assert_memory_equal(((int[]){note.step, note.length, note.pitch}), expected[i],
                            sizeof expected[i]);
        assert_int_equal(1 << note.layer, MUSIC_TIDE);
    }
    tune_free(tune);
}

TEST(a_bad_score_is_refused_with_its_line_and_reason) {
    static const char *const cases[][2] = {
        {"# nothing", "line 1: nothing is played"},
        {"\ntempo: 0", "line 2: the number is out of range"},
        {"play: C\nbar: 3", "line 2: settings come first"},
        {"play: H", "line 1: a chord is not known"},
        {"lead: C4", "line 1: there is no such setting or part"},
        {"part: p kazoo base 50 C4", "line 1: a part needs"},
        {"bar: 2\npart: p harp base 50 C4\np: a b | c", "line 3: a bar has the wrong number"},
        {"bar: 1\npart: p harp base 50 C4\np: C9", "line 3: a step is not"},
        {"bar: 1\npart: p harp base 50 C4\np: a | b\nplay: C", "line 4: a pattern is longer"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Buffer error = {0};
        assert_null(tune_read(text_of(cases[i][0]), &error));
        assert_ptr_equal(strstr(error.bytes, cases[i][1]), error.bytes);
        buffer_free(&error);
    }
}

TEST(a_note_sounds_at_its_pitch) {
    Tune *tune = tune_of("tempo: 60\nbar: 1\npart: p celesta base 90 C4\np: Eb5\nplay: C");
    Band *band = band_playing(tune, MUSIC_BASE);
    int16_t samples[SPAN];
    play_span(band, samples);
    assert_int_equal(strongest_pitch(samples), 75);
    free(band);
    tune_free(tune);
}

TEST(chimes_climb_the_chord_that_is_playing) {
    Tune *tune = tune_of("tempo: 60\nbar: 1\nplay: E Db");
    Band *band = band_playing(tune, MUSIC_BASE);
    static const int pitches[][3] = {{71, 76, 80}, {73, 77, 80}};
    int16_t samples[SPAN];
    for (int step = 0; step < COUNT_OF(pitches); step++) {
        while (band->step != step)
            play_span(band, samples);
        for (int height = 0; height < 3; height++) {
            band_chime(band, height);
            play_span(band, samples);
            assert_int_equal(strongest_pitch(samples), pitches[step][height]);
        }
    }
    free(band);
    tune_free(tune);
}

TEST(layers_come_and_go_without_losing_the_beat) {
    Tune *tune = shipped_tune("sand");
    Band *steady = band_playing(tune, MUSIC_BASE);
    Band *changing = band_playing(tune, MUSIC_BASE);
    Random random = {1};
    int16_t samples[2][SPAN];
    int differing = 0;
    for (int span = 0; span < 100; span++) {
        changing->cue.layers = MUSIC_BASE | (span < 40 ? random_below(&random, EVERY_LAYER) : 0);
        play_span(steady, samples[0]);
        play_span(changing, samples[1]);
        differing += memcmp(samples[0], samples[1], sizeof samples[0]) != 0;
    }
    assert_true(differing > 30);
    for (int i = 0; i < SPAN; i++)
        assert_true(abs(samples[0][i] - samples[1][i]) <= 2);
    free(steady);
    free(changing);
    tune_free(tune);
}

TEST(a_tune_that_waited_goes_on_from_the_start_of_its_bar) {
    Tune *tune = tune_of("tempo: 300\nbar: 4\nplay: C F G");
    Band *band = band_playing(tune, MUSIC_BASE);
    int16_t samples[SPAN];
    while (band->step != 6)
        play_span(band, samples);
    band->cue.layers = 0;
    for (int span = 0; span < 10; span++)
        play_span(band, samples);
    assert_false(band_is_busy(band));
    band->cue.layers = MUSIC_BASE;
    play_span(band, samples);
    assert_int_equal(band->step, 4);
    free(band);
    tune_free(tune);
}

/* Low, smooth notes bend very little from sample to sample, so that any click stands out. */
TEST(no_change_of_tune_layer_pause_or_volume_clicks) {
    Tune *tunes[] = {tune_of("level: 200\nroom: 50\nbar: 1\npart: p glass base 100 C2\n"
                             "part: q glass tide 100 C2\np: a\nq: b\nplay: C F"),
                     tune_of("level: 200\nbar: 1\npart: p glass daze 100 C2\np: a\nplay: G"), NULL};
    Band *band = band_playing(tunes[0], EVERY_LAYER);
    Random random = {1};
    int last[2] = {0};
    int loudest = 0;
    for (int span = 0; span < 400; span++) {
        if (random_below(&random, 6) == 0)
            band_set_tune(band, tunes[random_below(&random, COUNT_OF(tunes))]);
        if (random_below(&random, 3) == 0)
            band->cue =
                (BandCue){.layers = random_below(&random, 5) ? random_below(&random, 64) : 0,
                          .music_volume = (float)random_below(&random, 5) / 4,
                          .paused = random_below(&random, 6) == 0};
        int16_t samples[SPAN];
        play_span(band, samples);
        for (int i = 0; i < SPAN; last[1] = last[0], last[0] = samples[i++]) {
            assert_in_range(abs(samples[i] - 2 * last[0] + last[1]), 0, 40);
            loudest = int_max(loudest, samples[i]);
        }
    }
    assert_true(loudest > 4000);
    free(band);
    tune_free(tunes[0]);
    tune_free(tunes[1]);
}

TEST(effects_pass_unchanged_and_the_loudest_pile_of_them_is_rounded_off) {
    Band *band = band_playing(NULL, 0);
    int16_t samples[SPAN];
    for (int i = 0; i < SPAN; i++)
        samples[i] = (int16_t)(INT16_MIN + i * 32);
    band_mix(band, samples, SPAN);
    for (int i = 1; i < SPAN; i++) {
        int unrounded = (INT16_MIN + i * 32) * BAND_HEADROOM;
        assert_true(samples[i] > samples[i - 1] && abs(samples[i]) < INT16_MAX);
        if (abs(unrounded) < INT16_MAX * 3 / 4)
            assert_true(abs(samples[i] - unrounded) <= 1);
    }
    free(band);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_score_gives_notes_holds_and_tones_of_its_chords),
        cmocka_unit_test(a_bad_score_is_refused_with_its_line_and_reason),
        cmocka_unit_test(a_note_sounds_at_its_pitch),
        cmocka_unit_test(chimes_climb_the_chord_that_is_playing),
        cmocka_unit_test(layers_come_and_go_without_losing_the_beat),
        cmocka_unit_test(a_tune_that_waited_goes_on_from_the_start_of_its_bar),
        cmocka_unit_test(no_change_of_tune_layer_pause_or_volume_clicks),
        cmocka_unit_test(effects_pass_unchanged_and_the_loudest_pile_of_them_is_rounded_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
