#include "sound_device.h"

#include "core/memory.h"
#include "loop_mixer.h"

#include <SDL.h>
#include <assert.h>
#include <stdlib.h>

/* The files' own rate, so that loading converts nothing. The buffer lasts 23 ms. */
enum { SAMPLE_RATE = 22050, BUFFER_SAMPLES = 512, FADE_OUT_MS = 50 };

typedef struct {
    Mix_Chunk *chunk;
    bool tried;
} Recording;

struct Sound {
    const char *data_folder;
    NameTable names;
    Recording *recordings;
    bool open;
    int early; /* asked for before the device was open */
    int looping[SOUND_LOOPS];
    LoopMixer mixer;
};

Sound *sound_create(const char *data_folder, NameTable names) {
    Sound *sound = memory_allocate(1, sizeof *sound);
    sound->data_folder = data_folder;
    sound->names = names;
    sound->recordings = memory_allocate((size_t)names.count, sizeof(Recording));
    sound->early = SOUND_NONE;
    for (int i = 0; i < SOUND_LOOPS; i++)
        sound->looping[i] = SOUND_NONE;
    sound_set_volume(sound, VOLUME_DEFAULT);
    return sound;
}

void sound_destroy(Sound *sound) {
    if (sound->open)
        Mix_CloseAudio();
    for (int id = 0; id < sound->names.count; id++)
        Mix_FreeChunk(sound->recordings[id].chunk);
    free(sound->recordings);
    free(sound);
}

/* Returns NULL if there is nothing to hear. */
static Mix_Chunk *chunk_of(Sound *sound, int id) {
    assert(id >= SOUND_NONE && id < sound->names.count);
    if (id == SOUND_NONE || !sound->open)
        return NULL;
    Recording *recording = &sound->recordings[id];
    if (!recording->tried) {
        Buffer path = {0};
        buffer_printf(&path, "%s/assets/sounds/%s.wav", sound->data_folder, sound->names.names[id]);
        *recording = (Recording){Mix_LoadWAV(path.bytes), true};
        buffer_free(&path);
    }
    return recording->chunk && recording->chunk->alen ? recording->chunk : NULL;
}

void sound_start(Sound *sound) {
    sound->open = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0 &&
                  Mix_OpenAudioDevice(SAMPLE_RATE, AUDIO_S16SYS, 1, BUFFER_SAMPLES, NULL, 0) == 0;
    if (!sound->open)
        return;
    Mix_HookMusic(loop_mixer_mix, &sound->mixer);
    for (int i = 0; i < SOUND_LOOPS; i++)
        sound_loop(sound, i, sound->looping[i]);
    sound_play(sound, sound->early);
}

void sound_play(Sound *sound, int id) {
    sound->early = id;
    Mix_Chunk *chunk = chunk_of(sound, id);
    if (!chunk)
        return;
    int channel = Mix_GroupAvailable(-1);
    if (channel < 0)
        channel = Mix_GroupOldest(-1);
    Mix_HaltChannel(channel); /* first, since ending a fade restores the volume from before it */
    Mix_Volume(channel, SDL_AtomicGet(&sound->mixer.volume));
    Mix_PlayChannel(channel, chunk, 0);
}

void sound_loop(Sound *sound, int loop, int id) {
    assert(loop >= 0 && loop < SOUND_LOOPS);
    sound->looping[loop] = id;
    SDL_AtomicSetPtr(&sound->mixer.loops[loop].wanted, chunk_of(sound, id));
}

void sound_pause(Sound *sound, bool paused) {
    bool was_paused = SDL_AtomicSet(&sound->mixer.paused, paused);
    if (paused && !was_paused && sound->open)
        Mix_FadeOutChannel(-1, FADE_OUT_MS);
}

void sound_set_volume(Sound *sound, Volume volume) {
    int level = volume.muted ? 0 : int_clamp(volume.percent, 0, 100) * MIX_MAX_VOLUME / 100;
    SDL_AtomicSet(&sound->mixer.volume, level);
    if (sound->open)
        Mix_Volume(-1, level);
}
