#include "scene/assets.h"

// clang-format off
static const char *const SOUNDS[SOUND_COUNT] = {
    [SOUND_START] = "start",
    [SOUND_CONCH_GET] = "conch-get",
    [SOUND_CONCH_BLOW] = "conch-blow",
    [SOUND_CONCH_EMPTY] = "conch-empty",
    [SOUND_BUMP] = "bump",
    [SOUND_TREASURE_APPEAR] = "treasure-appear",
    [SOUND_TREASURE_GET] = "treasure-get",
    [SOUND_EXTRA_LIFE] = "extra-life",
    [SOUND_CAUGHT] = "caught",
    [SOUND_CLEARED] = "cleared",
    [SOUND_OVER] = "over",
    [SOUND_TIDE] = "tide",
    [SOUND_MENU_MOVE] = "menu-move",
    [SOUND_MENU_PICK] = "menu-pick",
    [SOUND_TIDE_WARNING] = "tide-warning",
    [SOUND_TIDE_LOW] = "tide-low",
    [SOUND_TIDE_HIGH] = "tide-high",
    [SOUND_DIG] = "dig",
    [SOUND_SURFACE] = "surface",
    [SOUND_STRANDED] = "stranded",
    [SOUND_OYSTER_OPEN] = "oyster-open",
    [SOUND_GREAT_PEARL] = "great-pearl",
    [SOUND_ANEMONE] = "anemone",
    [SOUND_GULL_CRY] = "gull-cry",
    [SOUND_GULL_STRIKE] = "gull-strike",
    [SOUND_WAVE] = "wave",
    [SOUND_SURGE] = "surge",
    [SOUND_STREAK_UP] = "streak-up",
    [SOUND_STREAK_DOWN] = "streak-down",
    [SOUND_HATCHLING] = "hatchling",
    [SOUND_HATCHLING_SAFE] = "hatchling-safe",
    [SOUND_HATCHLING_SCARED] = "hatchling-scared",
    [SOUND_RESCUE] = "rescue",
    [SOUND_ABILITY] = "ability",
    [SOUND_JOIN] = "join",
    [SOUND_UNLOCK] = "unlock",
    [SOUND_WON] = "won",
    [SOUND_GIANT] = "giant",
    [SOUND_SHELL] = "shell-0", "shell-1", "shell-2",
};
// clang-format on

const NameTable SPRITE_NAMES = {SPRITE_FILE_NAMES, SPRITE_COUNT};
const NameTable SOUND_NAMES = {SOUNDS, SOUND_COUNT};
