#include "fuzz.h"

#include "../../src/platform/music/band.h"
#include "core/memory.h"

static void play_a_little(const Tune *tune) {
    Band *band = memory_allocate(1, sizeof *band);
    band->cue = (BandCue){.layers = (1 << MUSIC_LAYER_COUNT) - 1, .music_volume = 1};
    band_set_tune(band, tune);
    for (int step = 0; step < 8; step++) {
        int16_t samples[BLOCK] = {0};
        band->due = 0;
        band_mix(band, samples, BLOCK);
        band_chime(band, step);
    }
    free(band);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    Buffer error = {0};
    Tune *tune = tune_read((Text){(const char *)bytes, size}, &error);
    require(!tune == (error.size > 0), "a refusal, and only that, gives a reason");
    for (size_t i = 0; tune && i < tune->note_count; i++) {
        const Note *note = &tune->notes[i];
        require(note->step < tune->length, "notes lie within the tune");
        require(i == 0 || note[-1].step <= note->step, "notes are in order");
    }
    if (tune)
        play_a_little(tune);
    tune_free(tune);
    buffer_free(&error);
    return 0;
}
