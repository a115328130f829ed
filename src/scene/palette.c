/* The colours of a pool, from its theme and its own tint. */
#include "parts.h"

#define BLACK UINT32_C(0xff000000)

static float luminance(Colour colour) {
    return (0.3F * (float)(colour >> 16 & 255) + 0.59F * (float)(colour >> 8 & 255) +
            0.11F * (float)(colour & 255)) /
           255;
}

static Colour held_between(Colour colour, float darkest, float lightest) {
    float light = luminance(colour);
    if (light < darkest)
        return colour_mix(colour, COLOUR_WHITE, (darkest - light) / (1 - light));
    return light > lightest ? colour_mix(colour, BLACK, 1 - lightest / light) : colour;
}

/* A tint changes the hue, and leaves the rock as easy to tell from the water as it was. */
Colour pool_rock_colour(const Maze *maze, bool high_contrast) {
    Colour rock = THEME_LOOKS[maze->theme].rock;
    if (high_contrast)
        return 0xffc8c8c8;
    if (!maze->has_colour)
        return rock;
    if (maze->theme == THEME_SAND)
        return held_between(BLACK | maze->colour, 0.68F, 0.85F);
    float light = luminance(rock);
    return held_between(colour_mix(rock, BLACK | maze->colour, 0.5F), light, light);
}

static Palette in_high_contrast(Colour rock) {
    return (Palette){.top = rock,
                     .lit = rock,
                     .face = rock,
                     .outline = COLOUR_WHITE,
                     .bed = 0xff707070,
                     .wet_bed = 0xff484848,
                     .foam = 0xff58b8ff,
                     .shallow = BLACK,
                     .deep = BLACK,
                     .den = 0xff2a2a2a,
                     .sea = 0xff0c2078,
                     .surge = 0xff1030d0,
                     .edge = EDGE_WORN};
}

static Palette in_daylight(Theme theme, Colour rock) {
    static const Edge EDGES[THEME_COUNT] = {
        [THEME_SAND] = EDGE_WORN,     [THEME_KELP] = EDGE_LEAFY,  [THEME_ESTUARY] = EDGE_SOFT,
        [THEME_HARBOUR] = EDGE_BUILT, [THEME_CAVE] = EDGE_JAGGED, [THEME_STORM] = EDGE_JAGGED};
    const ThemeLook *look = &THEME_LOOKS[theme];
    float light = luminance(rock);
    Colour shadow = light > 0.5F ? 0xff40281c : 0xff08060e;
    return (Palette){.top = rock,
                     .lit = colour_mix(rock, COLOUR_WHITE, 0.55F * light + 0.04F),
                     .face = colour_mix(rock, shadow, 0.38F),
                     .outline = colour_mix(rock, shadow, 0.78F),
                     .bed = look->bed,
                     .wet_bed = colour_mix(look->bed, 0xff3c2c24, 0.48F),
                     .foam = colour_mix(look->shallow, COLOUR_WHITE, 0.86F),
                     .shallow = look->shallow,
                     .deep = look->deep,
                     .den = colour_mix(look->deep, 0xff041420, 0.55F),
                     .sea = 0xff1c50b0,
                     .surge = 0xff1b1f6e,
                     .edge = EDGES[theme]};
}

/* Plankton glows in the foam, so the channels can just be traced. */
static Palette dimmed(Palette palette, float gloom) {
    const Colour night = 0xff03050c;
    Colour *const colours[] = {&palette.top,     &palette.lit,  &palette.face,
                               &palette.outline, &palette.bed,  &palette.wet_bed,
                               &palette.shallow, &palette.deep, &palette.den};
    for (int i = 0; i < COUNT_OF(colours); i++)
        *colours[i] = colour_mix(*colours[i], night, gloom);
    palette.foam = colour_mix(COLOUR_PLANKTON, night, gloom - 0.22F);
    return palette;
}

Palette palette_of(const Maze *maze, bool high_contrast, Light light) {
    Colour rock = pool_rock_colour(maze, high_contrast);
    Palette palette = high_contrast ? in_high_contrast(rock) : in_daylight(maze->theme, rock);
    return light == LIGHT_DIM ? dimmed(palette, high_contrast ? 0.62F : 0.84F) : palette;
}
