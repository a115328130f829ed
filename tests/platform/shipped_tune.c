#include "shipped_tune.h"

#include "core/memory.h"
#include "support/test.h"

Tune *tune_of(const char *score) {
    Buffer error = {0};
    Tune *tune = tune_read(text_of(score), &error);
    assert_string_equal(error.size ? error.bytes : "", "");
    return tune;
}

Tune *shipped_tune(const char *name) {
    Buffer path = {0};
    Buffer score = {0};
    buffer_printf(&path, "%s/assets/sounds/%s.tune", SOURCE_DIR, name);
    assert_int_equal(buffer_read_file(&score, path.bytes, TUNE_MOST_BYTES), 0);
    Tune *tune = tune_of(score.bytes);
    buffer_free(&score);
    buffer_free(&path);
    return tune;
}

Band *band_playing(const Tune *tune, int layers) {
    Band *band = memory_allocate(1, sizeof *band);
    band->cue = (BandCue){.layers = layers, .music_volume = 1, .chime_volume = 1};
    band_set_tune(band, tune);
    return band;
}
