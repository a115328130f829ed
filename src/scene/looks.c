#include "scene/looks.h"

Colour crab_colour(int shape) {
    static const Colour COLOURS[CRAB_SHAPES] = {0xffff7442, 0xffff86b4, 0xff5c9dff, 0xffe6e86a};
    return COLOURS[shape];
}

// clang-format off
const ThemeLook THEME_LOOKS[THEME_COUNT] = {
    /*                 rock        bed         shallow     deep */
    [THEME_SAND] =    {0xffdcc592, 0xffe3b56c, 0xff229c9c, 0xff0b5078, SPRITE_SAND_SCENERY, "sand"},
    [THEME_KELP] =    {0xff86a574, 0xffcdc48c, 0xff187460, 0xff063438, SPRITE_KELP_SCENERY, "kelp"},
    [THEME_ESTUARY] = {0xffac8e5c, 0xffe0c898, 0xff2c7064, 0xff143c48, SPRITE_ESTUARY_SCENERY, "estuary"},
    [THEME_HARBOUR] = {0xffa6a8a8, 0xffc8b58c, 0xff2a6f9c, 0xff122a58, SPRITE_HARBOUR_SCENERY, "harbour"},
    [THEME_CAVE] =    {0xff34344c, 0xffd8cce8, 0xff44acc8, 0xff3468d0, SPRITE_CAVE_SCENERY, "cave"},
    [THEME_STORM] =   {0xff2e3236, 0xffdcd0b0, 0xff6c9c98, 0xff47707c, SPRITE_STORM_SCENERY, "finale"},
};
// clang-format on
