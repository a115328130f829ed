#include "ear.h"
#include "rig.h"
#include "scratch_files.h"

#include "support/test.h"

#include <SDL_mixer.h>
#include <stdlib.h>

static const Music TUNE = {"sand", MUSIC_BASE, false};

static Sound *open_still(Rig *rig) {
    rig_open(rig);
    rig->moving = false;
    return platform_sound(rig->platform);
}

static void pass_seconds(Rig *rig, double seconds) {
    rig_turn(rig, 1);
    rig->time.now += seconds;
    rig_turn(rig, 2);
}

/* The music fades on the device's clock, and not on the rig's. */
static bool device_comes_to_rest(Rig *rig) {
    for (int i = 0; i < 20 && ear_device_is_open(); i++) {
        ear_listen(&(Ear){0});
        pass_seconds(rig, 3);
    }
    return !ear_device_is_open();
}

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

TEST(music_is_silent_while_paused_or_muted) {
    Rig rig;
    rig_open(&rig);
    Sound *sound = platform_sound(rig.platform);
    sound_set_music(sound, TUNE);
    rig_turn(&rig, 1);
    sound_play(sound, RIG_JINGLE);
    assert_true(ear_hears_sound());
    sound_pause(sound, true);
    assert_true(ear_hears_silence());
    sound_pause(sound, false);
    assert_true(ear_hears_sound());
    sound_set_volume(sound, (Volume){100, 100, true});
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
        SDL_setenv("SDL_AUDIODRIVER", drivers[i], 1);
        Rig rig;
        rig_open(&rig);
        Sound *sound = platform_sound(rig.platform);
        for (int played = 0; played < 30; played++) {
            sound_play(sound, played % 2 ? RIG_JINGLE : RIG_MISSING_SOUND);
            sound_chime(sound, played);
            sound_set_music(sound,
                            (Music){played % 9 ? "no-such-tune" : "cave", MUSIC_BASE, false});
            rig_turn(&rig, 1);
        }
        sound_pause(sound, true);
        sound_set_volume(sound, (Volume){50, 50, false});
        rig_turn(&rig, 5);
        assert_int_equal(rig.ticks, 35);
        rig_close(&rig);
    }
}

TEST(music_and_effects_each_follow_their_own_volume) {
    Rig rig;
    Sound *sound = open_still(&rig);
    sound_set_volume(sound, (Volume){.music = 100});
    sound_play(sound, RIG_JINGLE);
    sound_chime(sound, 0);
    assert_int_equal(ear_listen(&(Ear){0}), 0);
    sound_set_music(sound, TUNE);
    rig_turn(&rig, 1);
    assert_true(ear_hears_sound());
    sound_set_volume(sound, (Volume){.effects = 100});
    assert_true(ear_hears_silence());
    sound_play(sound, RIG_JINGLE);
    assert_true(ear_hears_sound());
    rig_close(&rig);
}

TEST(the_one_volume_of_version_1_becomes_both) {
    Path folder = scratch_path("volume");
    Path file = path_in(&folder, "volume.txt");
    write_whole(&file, "version: 1\nvolume: 30\nmuted: yes\n");
    Buffer notice = {0};
    Volume volume = volume_load(folder.text, &notice);
    assert_true(volume.effects == 30 && volume.music == 30 && volume.muted);
    assert_true(volume_save(folder.text, volume, volume, &notice));
    assert_holds(&file, "version: 2\nmuted: yes\neffects: 30\nmusic: 30\n");
    assert_int_equal(notice.size, 0);
}

TEST(a_still_and_silent_screen_closes_the_device_until_the_next_sound) {
    Rig rig;
    rig_open(&rig);
    pass_seconds(&rig, 10);
    assert_true(ear_device_is_open());
    rig.moving = false;
    pass_seconds(&rig, 3);
    assert_false(ear_device_is_open());
    sound_play(platform_sound(rig.platform), RIG_JINGLE);
    assert_int_equal(Mix_Playing(-1), 1);
    pass_seconds(&rig, 10);
    assert_true(ear_hears_sound());
    rig_close(&rig);
}

TEST(an_effect_asked_for_twice_in_a_frame_plays_once) {
    Rig rig;
    Sound *sound = open_still(&rig);
    for (int frame = 1; frame <= 2; frame++) {
        sound_play(sound, RIG_JINGLE);
        sound_play(sound, RIG_JINGLE);
        assert_int_equal(Mix_Playing(-1), frame);
        rig_turn(&rig, 1);
    }
    rig_close(&rig);
}

TEST(music_for_menus_rests_in_an_abandoned_window_until_a_key_is_pressed) {
    Rig rig;
    Sound *sound = open_still(&rig);
    sound_set_music(sound, (Music){"title", MUSIC_BASE, .for_menus = true});
    pass_seconds(&rig, MUSIC_PATIENCE - 10);
    assert_true(ear_hears_sound());
    assert_true(device_comes_to_rest(&rig));
    push_tap(SDL_SCANCODE_DOWN);
    rig_turn(&rig, 1);
    assert_true(ear_hears_sound());
    rig_close(&rig);
}

TEST(a_device_that_vanishes_is_opened_again_once_there_is_one) {
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    Path folder = scratch_path("device");
    SDL_setenv("SDL_DISKAUDIOFILE", path_in(&folder, "first.raw").text, 1);
    Rig rig;
    sound_set_music(open_still(&rig), TUNE);
    rig_turn(&rig, 1);
    SDL_setenv("SDL_DISKAUDIOFILE", path_in(&folder, "no/such/device").text, 1);
    push_plain(SDL_AUDIODEVICEREMOVED);
    for (int i = 0; i < 3; i++) {
        pass_seconds(&rig, 20);
        assert_false(ear_device_is_open());
    }
    SDL_setenv("SDL_DISKAUDIOFILE", path_in(&folder, "second.raw").text, 1);
    pass_seconds(&rig, 20);
    assert_true(ear_hears_sound());
    rig_close(&rig);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_buffer_is_under_25_ms),
        cmocka_unit_test(music_is_silent_while_paused_or_muted),
        cmocka_unit_test(the_device_opens_after_the_first_frame_and_plays_what_was_asked_for),
        cmocka_unit_test(with_no_device_or_no_file_it_plays_on),
        cmocka_unit_test(music_and_effects_each_follow_their_own_volume),
        cmocka_unit_test(the_one_volume_of_version_1_becomes_both),
        cmocka_unit_test(a_still_and_silent_screen_closes_the_device_until_the_next_sound),
        cmocka_unit_test(an_effect_asked_for_twice_in_a_frame_plays_once),
        cmocka_unit_test(music_for_menus_rests_in_an_abandoned_window_until_a_key_is_pressed),
        cmocka_unit_test(a_device_that_vanishes_is_opened_again_once_there_is_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
