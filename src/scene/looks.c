#include "scene/looks.h"

Colour crab_colour(int shape) {
    static const Colour COLOURS[CRAB_SHAPES] = {0xffff7442, 0xffff86b4, 0xff5c9dff, 0xffe6e86a};
    return COLOURS[shape];
}

// clang-format off
const ThemeLook THEME_LOOKS[THEME_COUNT] = {
    [THEME_SAND] = {0xffdcc592, 0xffe8cf94, 0xff2aa3a0, 0xff0c5578, SPRITE_SAND_SCENERY, "sand"},
    [THEME_KELP] = {0xff78966a, 0xffcdc48c, 0xff23806c, 0xff07393f, SPRITE_KELP_SCENERY, "kelp"},
    [THEME_ESTUARY] = {0xff8f7a55, 0xffc9ab78, 0xff5a8078, 0xff24434f, SPRITE_ESTUARY_SCENERY, "estuary"},
    [THEME_HARBOUR] = {0xff909496, 0xffc4b696, 0xff357fa0, 0xff12305c, SPRITE_HARBOUR_SCENERY, "harbour"},
    [THEME_CAVE] = {0xff34344c, 0xff9c93a8, 0xff3f86b8, 0xff2a3f9c, SPRITE_CAVE_SCENERY, "cave"},
    [THEME_STORM] = {0xff4a4650, 0xffa8a08e, 0xff5a8c94, 0xff22505e, SPRITE_HARBOUR_SCENERY, "finale"},
};
// clang-format on
