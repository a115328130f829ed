#include "scene/assets.h"
#include "scene/scene.h"

enum { DANGER_PIXELS = 80, BLAZE_MULTIPLIER = 4 };

typedef bool Condition(const Game *game, const Maze *maze);

static bool always(const Game *game, const Maze *maze) {
    (void)game, (void)maze;
    return true;
}

static bool tide_is_low(const Game *game, const Maze *maze) {
    (void)maze;
    return game_tide(game)->depth < 0;
}

static bool tide_is_high(const Game *game, const Maze *maze) {
    (void)maze;
    return game_tide(game)->depth > 0;
}

static bool tide_runs(const Game *game, const Maze *maze) {
    return !tide_is_low(game, maze) && !tide_is_high(game, maze);
}

/* In still water, the second half of a level stands in for the flood. */
static bool water_is_up(const Game *game, const Maze *maze) {
    if (game_rules(game)->tide_count == 1)
        return game_board(game)->pearls_left * 2 <= maze->pearl_count;
    return tide_is_high(game, maze) || game_tide(game)->current > 0;
}

static bool has_streak(const Game *game, const Maze *maze) {
    (void)maze;
    return game_multiplier(game, game_player(game)) > 1;
}

static bool streak_blazes(const Game *game, const Maze *maze) {
    (void)maze;
    return game_multiplier(game, game_player(game)) >= BLAZE_MULTIPLIER;
}

static bool hunter_is_near(const Game *game, const Maze *maze) {
    (void)maze;
    for (const Hunter *hunter = game->hunters; hunter < game->hunters + game->hunter_count;
         hunter++)
        if (hunter_plays(hunter) && hunter_is_dangerous(hunter) &&
            vec2_length_squared(actor_offset(&game->crabs[0].actor, &hunter->actor)) <
                fixed_squared(DANGER_PIXELS * FIXED_ONE))
            return true;
    return false;
}

static bool hunter_is_dazed(const Game *game, const Maze *maze) {
    (void)maze;
    for (int i = 0; i < game->hunter_count; i++)
        if (hunter_state(&game->hunters[i]) == HUNTER_DAZED)
            return true;
    return false;
}

static const struct {
    GameEvents event;
    SoundId sound;
    Condition *when;
} EFFECTS[] = {
    {GAME_STREAK_UP, SOUND_STREAK_UP, always},
    {GAME_CONCH_TAKEN, SOUND_CONCH_GET, always},
    {GAME_CONCH_BLOWN, SOUND_CONCH_BLOW, always},
    {GAME_NO_CONCH, SOUND_CONCH_EMPTY, always},
    {GAME_BUMP, SOUND_BUMP, always},
    {GAME_TREASURE_SHOWN, SOUND_TREASURE_APPEAR, always},
    {GAME_TREASURE_TAKEN, SOUND_TREASURE_GET, always},
    {GAME_EXTRA_LIFE, SOUND_EXTRA_LIFE, always},
    {GAME_TIDE, SOUND_TIDE, tide_runs},
    {GAME_TIDE, SOUND_TIDE_LOW, tide_is_low},
    {GAME_TIDE, SOUND_TIDE_HIGH, tide_is_high},
    {GAME_CAUGHT, SOUND_CAUGHT, always},
    {GAME_CLEARED, SOUND_CLEARED, always},
    {GAME_OVER, SOUND_OVER, always},
};

static const struct {
    int layer;
    Condition *when;
} LAYERS[] = {
    {MUSIC_BASE, always},         {MUSIC_TIDE, water_is_up},      {MUSIC_STREAK, has_streak},
    {MUSIC_BLAZE, streak_blazes}, {MUSIC_DANGER, hunter_is_near}, {MUSIC_DAZE, hunter_is_dazed},
};

/* Between lives and levels the tune waits, so that a game hears all of it. */
Music scene_music(const Game *game, const Maze *maze) {
    Music music = {.tune = "sand"};
    for (int i = 0; game_phase(game) == PHASE_PLAY && i < COUNT_OF(LAYERS); i++)
        if (LAYERS[i].when(game, maze))
            music.layers |= LAYERS[i].layer;
    return music;
}

void scene_sound(Sound *sound, const Game *game, const Maze *maze, GameEvents events) {
    if (game_phase(game) == PHASE_READY && game->phase.ticks == 1)
        sound_play(sound, SOUND_START);
    if (events & GAME_PEARL)
        sound_chime(sound, game_multiplier(game, game_player(game)) - 1);
    for (int i = 0; events && i < COUNT_OF(EFFECTS); i++)
        if (events & EFFECTS[i].event && EFFECTS[i].when(game, maze))
            sound_play(sound, (int)EFFECTS[i].sound);
    sound_set_music(sound, scene_music(game, maze));
}

void scene_silence(Sound *sound) {
    sound_set_music(sound, (Music){0});
}
