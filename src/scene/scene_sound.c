/* What a game sounds like: which effects a tick plays, and which layers of which tune. */
#include "parts.h"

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

/* The best of any crab's. */
static int multiplier_of(const Game *game) {
    int best = 1;
    for (const Crab *crab = game->crabs; crab < game->crabs + game->crab_count; crab++)
        best = int_max(best, game_multiplier(game, &game->players[crab->team]));
    return best;
}

static bool has_streak(const Game *game, const Maze *maze) {
    (void)maze;
    return multiplier_of(game) > 1;
}

static bool streak_blazes(const Game *game, const Maze *maze) {
    (void)maze;
    return multiplier_of(game) >= BLAZE_MULTIPLIER;
}

static bool is_threatened(const Game *game, const Maze *maze, const Crab *crab) {
    for (const Hunter *hunter = game->hunters; hunter < game->hunters + game->hunter_count;
         hunter++)
        if (hunter_plays(hunter) && hunter_is(hunter, CATCHES | IS_ALOFT) &&
            vec2_length_squared(actor_offset(&crab->actor, &hunter->actor)) <
                fixed_squared(DANGER_PIXELS * FIXED_ONE))
            return true;
    return game_surge(game) != UNREACHABLE &&
           game_surge(game) - maze->to_sea[walker_cell(&crab->walker, &crab->actor, maze)] <
               DANGER_PIXELS;
}

static bool danger_is_near(const Game *game, const Maze *maze) {
    for (const Crab *crab = game->crabs; crab < game->crabs + game->crab_count; crab++)
        if (crab_state(crab) != CRAB_DOWN && is_threatened(game, maze, crab))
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

static bool oysters_open(const Game *game, const Maze *maze) {
    return game_oysters_are_open(game) &&
           game_board(game)->deeds[DEED_OYSTERS] < maze->oyster_count;
}

static bool is_lost(const Game *game, const Maze *maze) {
    (void)maze;
    return !game->is_won;
}

static bool has_just_begun(const Game *game, const Maze *maze) {
    (void)maze;
    return game_phase(game) == PHASE_READY && game->phase.ticks == 1;
}

static bool surge_runs(const Game *game, const Maze *maze) {
    (void)maze;
    return game_surge(game) != UNREACHABLE;
}

static bool surge_sets_off(const Game *game, const Maze *maze) {
    return game_phase(game) == PHASE_PLAY && game->phase.ticks == 1 && surge_runs(game, maze);
}

static bool giant_wakes(const Game *game, const Maze *maze) {
    (void)maze;
    for (const Hunter *hunter = game->hunters; hunter < game->hunters + game->hunter_count;
         hunter++)
        if (hunter_plays(hunter) && hunter_species(hunter)->is_giant &&
            hunter_state(hunter) == HUNTER_RESTING &&
            hunter->actor.fsm.ticks + 1 == hunter->state_ticks)
            return game_phase(game) == PHASE_PLAY;
    return false;
}

/* Only those near a crab are heard, or the beat would nag. */
static bool anemone_shuts_nearby(const Game *game, const Maze *maze) {
    if (game_phase(game) != PHASE_PLAY || !(game->moment & ON_THE_BEAT) ||
        game->beat_ticks != game_rules(game)->wild.shut_ticks)
        return false;
    for (const Crab *crab = game->crabs; crab < game->crabs + game->crab_count; crab++) {
        Cell cell = cell_at(crab->actor.position);
        FOR_EACH_CELL (near,
                       cells_within(maze, (CellRange){cell, cell}, DANGER_PIXELS / CELL_SIZE)) {
            if (maze_kind_at(maze, near)->shut & ON_THE_BEAT)
                return true;
        }
    }
    return false;
}

/* Each of a row's events plays its sound, if the condition holds. A row with none is tried every
 * tick. */
static const struct {
    GameEvents events;
    SoundId sound;
    Condition *when;
} EFFECTS[] = {
    {0, SOUND_START, has_just_begun},
    {0, SOUND_SURGE, surge_sets_off},
    {0, SOUND_GIANT, giant_wakes},
    {0, SOUND_ANEMONE, anemone_shuts_nearby},
    {GAME_STREAK_UP, SOUND_STREAK_UP, always},
    {GAME_STREAK_DOWN, SOUND_STREAK_DOWN, always},
    {GAME_CONCH_TAKEN, SOUND_CONCH_GET, always},
    {GAME_CONCH_BLOWN, SOUND_CONCH_BLOW, always},
    {GAME_NO_CONCH, SOUND_CONCH_EMPTY, always},
    {GAME_BUMP, SOUND_BUMP, always},
    {GAME_TREASURE_SHOWN, SOUND_TREASURE_APPEAR, always},
    {GAME_TREASURE_TAKEN, SOUND_TREASURE_GET, always},
    {GAME_GREAT_PEARL, SOUND_GREAT_PEARL, always},
    {GAME_EXTRA_LIFE, SOUND_EXTRA_LIFE, always},
    {GAME_TIDE_WARNING, SOUND_TIDE_WARNING, always},
    {GAME_TIDE, SOUND_TIDE, tide_runs},
    {GAME_TIDE, SOUND_TIDE_LOW, tide_is_low},
    {GAME_TIDE, SOUND_TIDE_HIGH, tide_is_high},
    {GAME_TIDE, SOUND_OYSTER_OPEN, oysters_open},
    {GAME_WAVE, SOUND_WAVE, always},
    {GAME_DIG, SOUND_DIG, always},
    {GAME_SURFACE, SOUND_SURFACE, always},
    {GAME_STRANDED, SOUND_STRANDED, always},
    {GAME_RESCUE, SOUND_RESCUE, always},
    {GAME_HATCHLING, SOUND_HATCHLING, always},
    {GAME_HATCHLING_SAFE, SOUND_HATCHLING_SAFE, always},
    {GAME_HATCHLING_SCARED, SOUND_HATCHLING_SCARED, always},
    {GAME_NEXT_GOAL, SOUND_UNLOCK, always},
    {GAME_NEXT_GOAL, SOUND_SURGE, surge_runs},
    {GAME_STRIKE, SOUND_GULL_STRIKE, always},
    {GAME_CAUGHT | GAME_CRAB_DOWN, SOUND_CAUGHT, always},
    {GAME_CLEARED, SOUND_CLEARED, always},
    {GAME_WON, SOUND_WON, always},
    {GAME_OVER, SOUND_OVER, is_lost},
};

static const struct {
    int layer;
    Condition *when;
} LAYERS[] = {
    {MUSIC_BASE, always},         {MUSIC_TIDE, water_is_up},      {MUSIC_STREAK, has_streak},
    {MUSIC_BLAZE, streak_blazes}, {MUSIC_DANGER, danger_is_near}, {MUSIC_DAZE, hunter_is_dazed},
};

/* Between lives and levels the tune waits, so that a game hears all of it. */
Music scene_music(const Game *game, const Maze *maze) {
    Music music = {.tune = THEME_LOOKS[maze->theme].tune};
    for (int i = 0; game_phase(game) == PHASE_PLAY && i < COUNT_OF(LAYERS); i++)
        if (LAYERS[i].when(game, maze))
            music.layers |= LAYERS[i].layer;
    return music;
}

/* Those that depend on which hunter an event of this tick befell. */
static SoundSet hunters_sounds(const Game *game) {
    SoundSet sounds = 0;
    const GameEvent *event;
    for (int back = 0; (event = game_event(game, back)) && event->tick == game->tick; back++) {
        if (event->hunter == NOBODY)
            continue;
        const Species *species = hunter_species(&game->hunters[event->hunter]);
        if (event->kind == GAME_ABILITY)
            sounds |= sound_bit(species->ability == ABILITY_SOAR ? SOUND_GULL_CRY : SOUND_ABILITY);
        else if (event->kind == GAME_STRANDED && species->is_giant)
            sounds |= sound_bit(SOUND_GIANT);
    }
    return sounds;
}

SoundSet scene_effects(const Game *game, const Maze *maze, GameEvents events) {
    SoundSet sounds = events ? hunters_sounds(game) : 0;
    for (int i = 0; i < COUNT_OF(EFFECTS); i++)
        if ((!EFFECTS[i].events || events & EFFECTS[i].events) && EFFECTS[i].when(game, maze))
            sounds |= sound_bit(EFFECTS[i].sound);
    return sounds;
}

void scene_sound(Sound *sound, const Game *game, const Maze *maze, GameEvents events) {
    if (events & GAME_PEARL)
        sound_chime(sound, multiplier_of(game) - 1);
    SoundSet sounds = scene_effects(game, maze, events);
    for (int id = 0; sounds; id++, sounds >>= 1)
        if (sounds & 1)
            sound_play(sound, id);
    sound_set_music(sound, scene_music(game, maze));
}

void scene_silence(Sound *sound) {
    sound_set_music(sound, (Music){0});
}
