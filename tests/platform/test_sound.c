#include "ear.h"
#include "rig.h"

#include "../../src/platform/loop_mixer.h"
#include "core/random.h"
#include "support/test.h"

#include <stdlib.h>

TEST(the_buffer_is_under_25_ms) {
    Rig rig;
    rig_open(&rig);
    Ear ear;
    assert_int_equal(ear_listen(&ear), 0);
    int rate;
    int channels;
    Uint16 format;
    assert_true(Mix_QuerySpec(&rate, &format, &channels));
    assert_in_range(SDL_AtomicGet(&ear.bytes) / 2 / channels * 1000 / rate, 1, 24);
    rig_close(&rig);
}

TEST(loops_are_silent_while_paused_or_muted) {
    Rig rig;
    rig_open(&rig);
    Sound *sound = platform_sound(rig.platform);
    sound_loop(sound, 0, RIG_MUSIC);
    sound_play(sound, RIG_JINGLE);
    assert_true(ear_hears_sound());
    sound_pause(sound, true);
    assert_true(ear_hears_silence());
    sound_pause(sound, false);
    assert_true(ear_hears_sound());
    sound_set_volume(sound, (Volume){100, true});
    sound_play(sound, RIG_JINGLE);
    assert_true(ear_hears_silence());
    rig_close(&rig);
}

TEST(the_device_opens_after_the_first_frame_and_plays_what_was_asked_for) {
    Rig rig;
    PlatformConfig config = rig_config(&rig, 60);
    Buffer error = {0};
    rig.platform = platform_open(&config, &error);
    sound_play(platform_sound(rig.platform), RIG_JINGLE);
    assert_false(SDL_WasInit(SDL_INIT_AUDIO));
    rig_turn(&rig, 1);
    assert_non_null(Mix_GetChunk(0));
    rig_close(&rig);
}

TEST(with_no_device_or_no_file_it_plays_on) {
    static const char *const drivers[] = {"nonexistent", "dummy"};
    for (int i = 0; i < COUNT_OF(drivers); i++) {
        setenv("SDL_AUDIODRIVER", drivers[i], 1);
        Rig rig;
        rig_open(&rig);
        Sound *sound = platform_sound(rig.platform);
        for (int played = 0; played < 30; played++)
            sound_play(sound, played % 2 ? RIG_JINGLE : RIG_MISSING_SOUND);
        sound_loop(sound, 1, RIG_MISSING_SOUND);
        sound_pause(sound, true);
        sound_set_volume(sound, (Volume){50, false});
        rig_turn(&rig, 5);
        assert_int_equal(rig.ticks, 5);
        rig_close(&rig);
    }
}

enum { LOOP_SAMPLES = 1000, BLOCK_SAMPLES = 300 };

static Mix_Chunk ramp(Sint16 *samples, int first, int step) {
    for (int i = 0; i < LOOP_SAMPLES; i++)
        samples[i] = (Sint16)(first + i * step);
    return (Mix_Chunk){.abuf = (Uint8 *)samples, .alen = LOOP_SAMPLES * sizeof *samples};
}

static void mix_block(LoopMixer *mixer, Sint16 *block) {
    memset(block, 0, BLOCK_SAMPLES * sizeof *block);
    loop_mixer_mix(mixer, (Uint8 *)block, BLOCK_SAMPLES * sizeof *block);
}

TEST(a_change_between_loops_of_one_length_keeps_the_beat) {
    Sint16 samples[2][LOOP_SAMPLES];
    Mix_Chunk chunks[] = {ramp(samples[0], 0, 1), ramp(samples[1], 5000, 1)};
    LoopMixer mixer = {.volume = {MIX_MAX_VOLUME}};
    for (int turn = 0; turn < 20; turn++) {
        Sint16 block[BLOCK_SAMPLES];
        mixer.loops[0].wanted = &chunks[turn % 2];
        mix_block(&mixer, block);
        int elapsed = (turn + 1) * BLOCK_SAMPLES - 1;
        assert_int_equal(block[BLOCK_SAMPLES - 1], samples[turn % 2][elapsed % LOOP_SAMPLES]);
    }
}

TEST(no_change_of_loop_pause_or_volume_clicks) {
    enum { LEVEL = 12800 };
    Sint16 samples[2][LOOP_SAMPLES];
    Mix_Chunk high = ramp(samples[0], LEVEL, 0);
    Mix_Chunk low = ramp(samples[1], -LEVEL, 0);
    low.alen /= 2;
    void *choices[] = {&high, &low, NULL};
    LoopMixer mixer = {0};
    Random random = {1};
    int last = 0;
    int loudest = 0;
    for (int turn = 0; turn < 500; turn++) {
        mixer.loops[2].wanted = choices[random_below(&random, 3)];
        mixer.paused.value = random_below(&random, 4) == 0;
        mixer.volume.value = random_below(&random, 3) * MIX_MAX_VOLUME / 2;
        Sint16 block[BLOCK_SAMPLES];
        mix_block(&mixer, block);
        for (int i = 0; i < BLOCK_SAMPLES; last = block[i++])
            assert_true(abs(block[i] - last) <= LEVEL / MIX_MAX_VOLUME);
        loudest = int_max(loudest, last);
    }
    assert_int_equal(loudest, LEVEL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_buffer_is_under_25_ms),
        cmocka_unit_test(loops_are_silent_while_paused_or_muted),
        cmocka_unit_test(the_device_opens_after_the_first_frame_and_plays_what_was_asked_for),
        cmocka_unit_test(with_no_device_or_no_file_it_plays_on),
        cmocka_unit_test(a_change_between_loops_of_one_length_keeps_the_beat),
        cmocka_unit_test(no_change_of_loop_pause_or_volume_clicks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
