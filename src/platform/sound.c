#include "sound_device.h"

#include "core/memory.h"
#include "music/band.h"
#include "sound_output.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { FADE_OUT_MS = 50 };

typedef struct {
    Mix_Chunk *chunk;
    bool tried;
    uint64_t turn; /* in which it was last played */
} Recording;

struct Sound {
    const char *data_folder;
    NameTable names;
    Recording *recordings;
    SoundOutput output;
    uint64_t turn;
    int early;          /* asked for before the first frame */
    int channel_volume; /* up to MIX_MAX_VOLUME */

    Music music; /* which owns its tune's name */
    bool tune_is_read;
    Tune *tune;
    SDL_atomic_t pressed; /* anything, since the last turn */
    double attended_at;

    SDL_mutex *lock; /* of the band, which the audio thread plays */
    Band band;
};

static void finish_mix(int channel, void *samples, int size, void *context) {
    (void)channel;
    Sound *sound = context;
    SDL_LockMutex(sound->lock);
    band_mix(&sound->band, samples, size / (int)sizeof(int16_t));
    SDL_UnlockMutex(sound->lock);
}

static int watch_presses(void *context, SDL_Event *event) {
    Sound *sound = context;
    if (event->type == SDL_KEYDOWN || event->type == SDL_MOUSEBUTTONDOWN ||
        event->type == SDL_CONTROLLERBUTTONDOWN)
        SDL_AtomicSet(&sound->pressed, true);
    return 0;
}

Sound *sound_create(const char *data_folder, NameTable names) {
    Sound *sound = memory_allocate(1, sizeof *sound);
    sound->data_folder = data_folder;
    sound->names = names;
    sound->recordings = memory_allocate((size_t)names.count, sizeof(Recording));
    sound->turn = 1;
    sound->early = SOUND_NONE;
    sound->lock = SDL_CreateMutex();
    sound_set_volume(sound, VOLUME_DEFAULT);
    return sound;
}

void sound_destroy(Sound *sound) {
    SDL_DelEventWatch(watch_presses, sound);
    sound_output_stop(&sound->output);
    for (int id = 0; id < sound->names.count; id++)
        Mix_FreeChunk(sound->recordings[id].chunk);
    SDL_DestroyMutex(sound->lock);
    tune_free(sound->tune);
    free((char *)sound->music.tune);
    free(sound->recordings);
    free(sound);
}

void sound_start(Sound *sound, double now) {
    sound_output_start(&sound->output, finish_mix, sound, now);
    sound->attended_at = now;
    SDL_AddEventWatch(watch_presses, sound);
    sound_play(sound, sound->early);
}

static Buffer path_of(const Sound *sound, const char *name, const char *extension) {
    Buffer path = {0};
    buffer_printf(&path, "%s/assets/sounds/%s.%s", sound->data_folder, name, extension);
    return path;
}

/* Returns NULL if there is nothing to hear. */
static Mix_Chunk *chunk_of(Sound *sound, int id) {
    Recording *recording = &sound->recordings[id];
    if (!recording->tried) {
        Buffer path = path_of(sound, sound->names.names[id], "wav");
        recording->chunk = Mix_LoadWAV(path.bytes);
        recording->tried = true;
        buffer_free(&path);
    }
    return recording->chunk && recording->chunk->alen ? recording->chunk : NULL;
}

static bool is_ready_for_effects(Sound *sound) {
    return sound->channel_volume > 0 && sound_output_wake(&sound->output);
}

void sound_play(Sound *sound, int id) {
    assert(id >= SOUND_NONE && id < sound->names.count);
    sound->early = id;
    if (id == SOUND_NONE || sound->recordings[id].turn == sound->turn ||
        !is_ready_for_effects(sound))
        return;
    sound->recordings[id].turn = sound->turn;
    Mix_Chunk *chunk = chunk_of(sound, id);
    if (!chunk)
        return;
    int channel = Mix_GroupAvailable(-1);
    if (channel < 0)
        channel = Mix_GroupOldest(-1);
    Mix_HaltChannel(channel); /* first, since ending a fade restores the volume from before it */
    Mix_Volume(channel, sound->channel_volume);
    Mix_PlayChannel(channel, chunk, 0);
}

void sound_chime(Sound *sound, int height) {
    if (!is_ready_for_effects(sound))
        return;
    SDL_LockMutex(sound->lock);
    band_chime(&sound->band, height);
    SDL_UnlockMutex(sound->lock);
}

void sound_set_music(Sound *sound, Music music) {
    if (music.tune && (!sound->music.tune || strcmp(music.tune, sound->music.tune) != 0)) {
        free((char *)sound->music.tune);
        sound->music.tune = text_duplicate(text_of(music.tune));
        sound->tune_is_read = false;
    }
    sound->music.layers = music.layers;
    sound->music.for_menus = music.for_menus;
}

void sound_pause(Sound *sound, bool paused) {
    if (paused && !sound->band.cue.paused && sound->output.open)
        Mix_FadeOutChannel(-1, FADE_OUT_MS);
    SDL_LockMutex(sound->lock);
    sound->band.cue.paused = paused;
    SDL_UnlockMutex(sound->lock);
}

void sound_set_volume(Sound *sound, Volume volume) {
    int effects = volume.muted ? 0 : int_clamp(volume.effects, 0, 100);
    int music = volume.muted ? 0 : int_clamp(volume.music, 0, 100);
    sound->channel_volume = (effects * MIX_MAX_VOLUME / BAND_HEADROOM + 99) / 100;
    if (sound->output.open)
        Mix_Volume(-1, sound->channel_volume);
    SDL_LockMutex(sound->lock);
    sound->band.cue.chime_volume = (float)effects / 100;
    sound->band.cue.music_volume = (float)music / 100;
    SDL_UnlockMutex(sound->lock);
}

static Tune *load_tune(const Sound *sound) {
    Buffer path = path_of(sound, sound->music.tune, "tune");
    Buffer score = {0};
    Buffer error = {0};
    Tune *tune = NULL;
    if (buffer_read_file(&score, path.bytes, TUNE_MOST_BYTES) == 0)
        tune = tune_read(buffer_text(&score), &error);
    if (error.size)
        SDL_Log("%s: %s", path.bytes, error.bytes);
    buffer_free(&error);
    buffer_free(&score);
    buffer_free(&path);
    return tune;
}

/* Passes on the music that was asked for, and returns whether the band needs the device. */
static bool conduct(Sound *sound, double now) {
    Tune *old = sound->tune;
    bool changes = sound->music.tune && sound->music.layers && !sound->tune_is_read;
    if (changes) {
        sound->tune = load_tune(sound);
        sound->tune_is_read = true;
    }
    bool abandoned = now - sound->attended_at > MUSIC_PATIENCE;
    SDL_LockMutex(sound->lock);
    if (changes)
        band_set_tune(&sound->band, sound->tune);
    sound->band.cue.layers = abandoned ? 0 : sound->music.layers;
    bool busy = band_is_busy(&sound->band);
    SDL_UnlockMutex(sound->lock);
    if (changes)
        tune_free(old);
    return busy;
}

void sound_tend(Sound *sound, double now, bool screen_is_moving) {
    if (SDL_AtomicSet(&sound->pressed, false) || !sound->music.for_menus)
        sound->attended_at = now;
    sound->turn++;
    bool needed =
        conduct(sound, now) || screen_is_moving || (sound->output.open && Mix_Playing(-1));
    sound_output_tend(&sound->output, now, needed);
}
