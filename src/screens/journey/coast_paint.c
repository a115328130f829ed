/* Paints the land and the sea, in upright strips that the platform keeps. A pixel's colour follows
 * from how far inland it is. */
#include "coast.h"

#include "core/hash.h"
#include "core/memory.h"
#include "scene/looks.h"
#include "ui/theme.h"

#include <math.h>
#include <stdlib.h>

enum { STRIP_PIXELS = 128, STRIPS_BEFORE = 4096 /* the coast's start, so that none is negative */ };

/* One sea washes them all. */
static const Colour SHALLOWS = 0xff2aa3a8, DEPTHS = 0xff0c4262;

/* What grows, or is built, above each kind of shore. */
static const Colour UPLANDS[THEME_COUNT] = {
    [THEME_SAND] = 0xffa9c472,    [THEME_KELP] = 0xff3f7350, [THEME_ESTUARY] = 0xff9aa054,
    [THEME_HARBOUR] = 0xffb0705a, [THEME_CAVE] = 0xff4d3f78, [THEME_STORM] = 0xff3c5450};

/* What is the same all down a column of pixels. */
typedef struct {
    float along, waterline, cliff, ridge, ledge, beach, swell;
    float creek;       /* the nearest, in units along the coast */
    int before, after; /* the shores on its two sides; at an end of the coast, -1 for the sea */
    Theme themes[2];
    Colour shallow;
} Column;

static Column column_at(const Coast *coast, float along) {
    int shore = coast_shore_at(coast, along);
    int last = coast->journey->pack.shore_count - 1;
    int creek =
        shore + (along * 2 > (coast->starts[shore] + coast->starts[shore + 1]) * coast->step);
    Column column = {.along = along,
                     .waterline = coast_waterline(coast, along),
                     .cliff = coast_cliff(coast, along),
                     .ridge = coast_cliff(coast, along * 0.8F + 300) - coast->waterline * 0.16F,
                     .ledge = coast->waterline * 0.68F + 24 * sinf(along / 83 + 2) +
                              7 * sinf(along / 27),
                     .beach = 19 + 5 * sinf(along / 37),
                     .swell = sinf(along / 23) + 0.6F * sinf(along / 9.7F),
                     .creek = coast->starts[creek] * coast->step,
                     .before = creek - 1,
                     .after = creek > last ? -1 : creek,
                     .themes = {coast->journey->shores[int_max(creek - 1, 0)].theme,
                                coast->journey->shores[int_min(creek, last)].theme}};
    const ThemeLook *before = &THEME_LOOKS[column.themes[0]];
    const ThemeLook *after = &THEME_LOOKS[column.themes[1]];
    float share = 0.5F + (along - column.creek) / (3 * coast->step);
    column.shallow =
        colour_mix(colour_mix(before->shallow, after->shallow, share), SHALLOWS, 0.35F);
    return column;
}

/* The lesser, with the corner between them rounded. */
static float rounded_least(float a, float b) {
    const float radius = 44;
    float overlap = fmaxf(radius - fabsf(a - b), 0);
    return fminf(a, b) - overlap * overlap / (4 * radius);
}

/* `sharpness` is pixels to a unit: an edge fades over one pixel. */
static Colour beyond(Colour near, Colour far, float past_edge, float sharpness) {
    return colour_mix(near, far, past_edge * sharpness + 0.5F);
}

static Colour land_colour(const Column *column, Theme theme, float y, float inland, float beach,
                          float sharpness) {
    const ThemeLook *look = &THEME_LOOKS[theme];
    const Colour shade = 0xff1c1420;
    Colour upland = UPLANDS[theme];
    Colour ground =
        beyond(look->rock, colour_mix(look->rock, look->bed, 0.3F), y - column->ledge, sharpness);
    ground =
        beyond(ground, colour_mix(look->rock, shade, 0.12F), column->cliff + 15 - y, sharpness);
    if (y < column->cliff + 11) {
        Colour face = colour_mix(look->rock, shade, 0.38F + 0.04F * column->swell);
        ground = beyond(ground, face, column->cliff + 10 - y, sharpness);
        ground =
            beyond(ground, colour_mix(upland, COLOUR_WHITE, 0.25F), column->cliff - y, sharpness);
        ground = beyond(ground, upland, column->cliff - 2.5F - y, sharpness);
        ground = beyond(ground, colour_mix(upland, shade, 0.14F), column->ridge - y, sharpness);
    }
    if (inland > beach + 1)
        return ground;
    Colour sand =
        beyond(colour_mix(look->bed, column->shallow, 0.22F),
               colour_mix(look->bed, COLOUR_WHITE, 0.22F), inland - beach * 0.3F, sharpness);
    return beyond(sand, ground, inland - beach, sharpness);
}

static Colour sea_colour(const Column *column, float out, float sharpness) {
    const Colour foam = 0xfff4fbf4;
    Colour water = colour_mix(column->shallow, DEPTHS, out / 150);
    water =
        beyond(water, colour_mix(water, DEPTHS, 0.22F), out - 62 - column->swell * 3, sharpness);
    if (out > 34)
        return water;
    Colour bright = colour_mix(water, foam, 0.2F);
    water = beyond(water, bright, 11 + column->swell * 1.5F - out, sharpness);
    water = beyond(water, bright, column->swell * 1.1F - 0.1F - fabsf(out - 27), sharpness);
    return beyond(water, foam, 2.4F + column->swell * 0.5F - out, sharpness);
}

static Colour colour_at(const Coast *coast, const Column *column, float y, float meander) {
    float across = column->along - column->creek - meander;
    bool is_after = across > 0;
    bool is_open_sea = (is_after ? column->after : column->before) < 0;
    float from_bank = (is_open_sea ? -1.0F : 1.0F) * fabsf(across) - 6;
    float inland = rounded_least(column->waterline - y, from_bank);
    if (inland < -1)
        return sea_colour(column, -inland, coast->scale);
    float beach =
        column->beach * fminf(0.25F + 0.75F * y * y / (coast->waterline * coast->waterline), 1);
    Colour land = land_colour(column, column->themes[is_after], y, inland, beach, coast->scale);
    return inland > 1
               ? land
               : beyond(sea_colour(column, -inland, coast->scale), land, inland, coast->scale);
}

static void paint_strip(const void *context, int part, Colour *pixels, int width, int height) {
    const Coast *coast = context;
    Column *columns = memory_allocate((size_t)width, sizeof *columns);
    for (int x = 0; x < width; x++)
        columns[x] =
            column_at(coast, (float)((part - STRIPS_BEFORE) * STRIP_PIXELS + x) / coast->scale);
    for (int row = 0; row < height; row++) {
        float y = (float)row / coast->scale;
        float meander = 7 * sinf(y / 31) + 2.5F * sinf(y / 13 + 1);
        for (int x = 0; x < width; x++)
            pixels[row * width + x] = colour_at(coast, &columns[x], y, meander);
    }
    free(columns);
}

static uint64_t key_of(const Coast *coast) {
    const float measures[] = {coast->scale, coast->step, coast->waterline};
    const Journey *journey = coast->journey;
    uint64_t key = hash_bytes(HASH_START, measures, sizeof measures);
    for (int i = 0; i < journey->pack.shore_count; i++)
        key =
            hash_number(hash_number(key, journey->shores[i].theme), journey->pack.shores[i].count);
    return key;
}

void coast_paint(const Coast *coast, DrawList *list) {
    View page = list->view;
    uint64_t key = key_of(coast);
    int left = (int)lroundf(coast->left * coast->scale) + STRIPS_BEFORE * STRIP_PIXELS;
    list->view = (View){.scale = 1};
    for (int strip = left / STRIP_PIXELS; strip * STRIP_PIXELS < left + list->width; strip++) {
        Box box = {(float)(strip * STRIP_PIXELS - left), 0, STRIP_PIXELS, (float)list->height};
        draw_painting(list, box, key, strip, paint_strip, coast);
    }
    list->view = page;
}
