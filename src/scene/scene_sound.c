#include "scene/assets.h"
#include "scene/scene.h"

enum { MUSIC_LOOP, MUSIC_STEPS = 3 };

static const struct {
    GameEvents event;
    SoundId sound;
} EFFECTS[] = {
    {GAME_CONCH_TAKEN, SOUND_CONCH_GET},
    {GAME_CONCH_BLOWN, SOUND_CONCH_BLOW},
    {GAME_NO_CONCH, SOUND_CONCH_EMPTY},
    {GAME_BUMP, SOUND_BUMP},
    {GAME_TREASURE_SHOWN, SOUND_TREASURE_APPEAR},
    {GAME_TREASURE_TAKEN, SOUND_TREASURE_GET},
    {GAME_EXTRA_LIFE, SOUND_EXTRA_LIFE},
    {GAME_TIDE, SOUND_TIDE},
    {GAME_CAUGHT, SOUND_CAUGHT},
    {GAME_CLEARED, SOUND_CLEARED},
    {GAME_OVER, SOUND_OVER},
};

static int music_for(const Game *game, const Maze *maze) {
    if (game_phase(game) != PHASE_PLAY)
        return SOUND_NONE;
    for (int i = 0; i < HUNTER_COUNT; i++)
        if (hunter_state(&game->hunters[i]) == HUNTER_DAZED)
            return SOUND_DAZED;
    int gathered = maze->pearl_count - game_player(game)->pearls_left;
    return SOUND_MUSIC + gathered * MUSIC_STEPS / maze->pearl_count;
}

void scene_sound(Sound *sound, const Game *game, const Maze *maze, GameEvents events) {
    if (game_phase(game) == PHASE_READY && game->phase.ticks == 1)
        sound_play(sound, SOUND_START);
    if (events & GAME_PEARL)
        sound_play(sound, SOUND_PEARL + game_multiplier(game) - 1);
    for (int i = 0; events && i < COUNT_OF(EFFECTS); i++)
        if (events & EFFECTS[i].event)
            sound_play(sound, (int)EFFECTS[i].sound);
    sound_loop(sound, MUSIC_LOOP, music_for(game, maze));
}

void scene_silence(Sound *sound) {
    sound_loop(sound, MUSIC_LOOP, SOUND_NONE);
}
