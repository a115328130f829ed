#include "loop_mixer.h"

#include "core/fixed.h"

/* Fades a step at each sample, so a whole fade takes 6 ms. */
static void mix_loop(Loop *loop, int volume, bool paused, Uint8 *stream, Uint32 size) {
    const Mix_Chunk *wanted = SDL_AtomicGetPtr(&loop->wanted);
    while (size) {
        if (loop->playing != wanted && loop->gain == 0) {
            if (!wanted || !loop->playing || wanted->alen != loop->playing->alen)
                loop->position = 0;
            loop->playing = wanted;
        }
        if (!loop->playing || (paused && loop->gain == 0))
            return;
        int goal = paused || loop->playing != wanted ? 0 : volume;
        Uint32 run = loop->gain == goal ? SDL_min(size, loop->playing->alen - loop->position)
                                        : (Uint32)sizeof(Sint16);
        loop->gain += int_clamp(goal - loop->gain, -1, 1);
        SDL_MixAudioFormat(stream, loop->playing->abuf + loop->position, AUDIO_S16SYS, run,
                           loop->gain);
        loop->position = (loop->position + run) % loop->playing->alen;
        stream += run;
        size -= run;
    }
}

void loop_mixer_mix(void *loop_mixer, Uint8 *stream, int size) {
    LoopMixer *mixer = loop_mixer;
    for (int i = 0; i < SOUND_LOOPS; i++)
        mix_loop(&mixer->loops[i], SDL_AtomicGet(&mixer->volume), SDL_AtomicGet(&mixer->paused),
                 stream, (Uint32)size);
}
