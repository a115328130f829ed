#include "scene/assets.h"

// clang-format off
static const char *const SPRITES[SPRITE_COUNT] = {
    [SPRITE_CRAB] = "crab",
    [SPRITE_CRAB_BLOW] = "crab-blow",
    [SPRITE_CRAB_CAUGHT] = "crab-caught",
    [SPRITE_CRAB_CHEER] = "crab-cheer",
    [SPRITE_HUNTER] = "eel", "ray", "puffer", "squid",
    [SPRITE_HUNTER_DAZED] = "eel-dazed", "ray-dazed", "puffer-dazed", "squid-dazed",
    [SPRITE_HUNTER_ASLEEP] = "eel-asleep", "ray-asleep", "puffer-asleep", "squid-asleep",
    [SPRITE_STARS] = "stars",
    [SPRITE_BUBBLE] = "bubble",
    [SPRITE_SNOOZE] = "snooze",
    [SPRITE_PEARL] = "pearl",
    [SPRITE_CONCH] = "conch",
    [SPRITE_TREASURE] = "treasure",
    [SPRITE_DECOR] = "decor",
    [SPRITE_CURRENT] = "current",
    [SPRITE_ICON] = "icon",
};

static const char *const SOUNDS[SOUND_COUNT] = {
    [SOUND_START] = "start",
    [SOUND_PEARL] = "pearl-0", "pearl-1", "pearl-2", "pearl-3", "pearl-4",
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
    [SOUND_MUSIC] = "music-0", "music-1", "music-2",
    [SOUND_DAZED] = "dazed",
};
// clang-format on

const NameTable SPRITE_NAMES = {SPRITES, SPRITE_COUNT};
const NameTable SOUND_NAMES = {SOUNDS, SOUND_COUNT};
