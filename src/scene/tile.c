/* Paints one tile of the shore.
 *
 * Each pixel's colour follows from its distance to the rock's backbone: the lines that join
 * neighbouring rock cells. The rock ends at one distance and the water begins at another, which the
 * tide moves. Every ripple repeats with the tile, so any two tiles meet without a seam. */
#include "parts.h"

#include <math.h>

enum { TOP_LEFT = 1, TOP_RIGHT = 2, BOTTOM_LEFT = 4, BOTTOM_RIGHT = 8 };

static const float SIDE = CELL_SIZE;
static const float ROCK_EDGE = 5.2F;
static const float HIGH_WATER = 2.6F;

typedef struct {
    float waterline;      /* from the backbone */
    float depth, wetness; /* from 0 to 1: of the water, and of what it has left */
    float foam;           /* its width */
} Level;

static const Level LEVELS[STAGE_COUNT] = {
    [STAGE_LOW_WET] = {10.2F, 0.05F, 0.85F, 0.4F}, [STAGE_LOW_DAMP] = {10.5F, 0, 0.4F, 0.4F},
    [STAGE_LOW_DRY] = {10.5F, 0, 0, 0.5F},         [STAGE_FLOOD] = {8.3F, 0.3F, 0, 1.7F},
    [STAGE_LATE_FLOOD] = {6.9F, 0.55F, 0, 1.7F},   [STAGE_HIGH] = {2.6F, 1, 0, 0.9F},
    [STAGE_EBB] = {7.3F, 0.6F, 1, 0.3F},           [STAGE_LATE_EBB] = {8.8F, 0.3F, 1, 0.3F},
    [STAGE_STILL] = {5.0F, 0.45F, 0, 0.75F},
};

/* All that is known of one pixel. */
typedef struct {
    float x, y;
    float distance;  /* from the backbone */
    float down;      /* 1 straight below the backbone, and -1 straight above */
    float sharpness; /* pixels to a unit: an edge fades over one pixel */
    Level level;
} Spot;

static inline float between(float a, float b, float share) {
    return a + (b - a) * share;
}

static inline float saturated(float share) {
    return share < 0 ? 0 : share > 1 ? 1 : share;
}

/* From -1 to 1 and back, once for each whole number, which must not be negative. */
static inline float zigzag(float turns) {
    return 1 - 4 * fabsf(turns - (float)(int)turns - 0.5F);
}

static inline float swell(float turns) {
    float straight = zigzag(turns);
    return straight * (1.5F - 0.5F * straight * straight);
}

/* How much of a pixel lies past an edge that is `beyond` units behind its middle. */
static inline float past(const Spot *spot, float beyond) {
    return beyond * spot->sharpness + 0.5F;
}

/* Rocks that meet at a corner leave no gap: each of the two pools is a bay of its own. */
static unsigned close_diagonal(unsigned rock, float x, float y) {
    if (rock == (TOP_LEFT | BOTTOM_RIGHT))
        return rock | (x > y ? BOTTOM_LEFT : TOP_RIGHT);
    if (rock == (TOP_RIGHT | BOTTOM_LEFT))
        return rock | (x + y > SIDE ? TOP_LEFT : BOTTOM_RIGHT);
    return rock;
}

static void measure_from_corner(Spot *spot, unsigned rock) {
    bool is_one_rock = (rock & (rock - 1)) == 0;
    unsigned corner = is_one_rock ? rock : ~rock & ALL_CORNERS;
    float x = corner & (TOP_LEFT | BOTTOM_LEFT) ? spot->x : spot->x - SIDE;
    float y = corner & (TOP_LEFT | TOP_RIGHT) ? spot->y : spot->y - SIDE;
    float distance = sqrtf(x * x + y * y);
    spot->distance = is_one_rock ? distance : SIDE - distance;
    spot->down = (is_one_rock ? y : -y) / (distance + 1e-4F);
}

/* Returns how far along a straight shore the spot is, from 0 to 1; or 0 on any other. */
static float measure(Spot *spot, unsigned rock) {
    bool is_above = rock == (TOP_LEFT | TOP_RIGHT);
    bool is_left = rock == (TOP_LEFT | BOTTOM_LEFT);
    spot->down = 0;
    spot->distance = SIDE;
    if (is_above || rock == (BOTTOM_LEFT | BOTTOM_RIGHT)) {
        spot->distance = is_above ? spot->y : SIDE - spot->y;
        spot->down = is_above ? 1 : -1;
        return spot->x / SIDE;
    }
    if (is_left || rock == (TOP_RIGHT | BOTTOM_RIGHT)) {
        spot->distance = is_left ? spot->x : SIDE - spot->x;
        return spot->y / SIDE;
    }
    if (rock)
        measure_from_corner(spot, close_diagonal(rock, spot->x, spot->y));
    return 0;
}

/* How far the rock stands out from its usual edge. */
static float roughness(Edge edge, const Spot *spot, float along, unsigned variant) {
    static const float BULGES[TILE_VARIANTS] = {0, 0.75F, -0.55F};
    float hump = 4 * along * (1 - along);
    float x = spot->x / SIDE;
    float y = spot->y / SIDE;
    switch (edge) {
    case EDGE_LEAFY:
        return BULGES[variant] * hump * hump + 0.45F * (swell(3 * x) + swell(3 * y));
    case EDGE_SOFT:
        return 1.7F * BULGES[variant] * hump * hump;
    case EDGE_BUILT:
        return 0;
    case EDGE_JAGGED:
        return BULGES[variant] * (zigzag(along) + 1) * 0.8F +
               0.45F * (zigzag(2 * x + 0.1F) + zigzag(2 * y + 0.35F));
    default:
        return BULGES[variant] * hump * hump;
    }
}

/* From 0 to 1: how much of the open water nearby belongs to these corners. */
static float share_of(unsigned corners, unsigned rock, const Spot *spot) {
    float theirs = 0;
    float open = 1e-4F;
    for (unsigned corner = 0; corners && corner < 4; corner++) {
        float weight =
            (corner & 1 ? spot->x : SIDE - spot->x) * (corner & 2 ? spot->y : SIDE - spot->y);
        open += rock >> corner & 1 ? 0 : weight;
        theirs += corners >> corner & 1 ? weight : 0;
    }
    return theirs / open;
}

/* A quay's edge is a row of dressed stones. */
static Colour with_kerb(const Palette *palette, const Spot *spot, Colour colour) {
    const float inner = 1.2F;
    float along = fabsf(spot->down) > 0.7F ? spot->x : spot->y;
    float from_joint = 2 * (1 - zigzag(along / 8));
    float from_mortar = fminf(fabsf(spot->distance - inner), from_joint);
    Colour stone = colour_mix(colour, palette->lit, spot->distance > inner ? 0.3F : 0);
    return spot->distance < inner - 0.6F
               ? colour
               : colour_mix(palette->face, stone, past(spot, from_mortar - 0.28F));
}

/* The sun is up the screen. */
static Colour rock_at(const Palette *palette, const Spot *spot) {
    float out = spot->distance - ROCK_EDGE;
    float rim = spot->down > 0 ? 1.3F + 2 * spot->down : 1.3F - 0.9F * spot->down;
    Colour edge = colour_mix(palette->lit, palette->face, spot->down * 1.2F + 0.75F);
    Colour rock = colour_mix(palette->top, edge, past(spot, out + rim));
    if (palette->edge == EDGE_BUILT)
        rock = with_kerb(palette, spot, rock);
    float stain = saturated(past(spot, spot->distance - HIGH_WATER)) * spot->level.wetness;
    rock = colour_mix(rock, palette->face, 0.55F * stain);
    return colour_mix(rock, palette->outline, past(spot, out + 0.7F));
}

static Colour ground_at(const Palette *palette, const Spot *spot, float sandbar) {
    float bare = past(spot, spot->distance - ROCK_EDGE);
    if (bare <= 0)
        return rock_at(palette, spot);
    Colour bed =
        colour_mix(palette->bed, palette->wet_bed, spot->level.wetness * (1 - 0.45F * sandbar));
    return bare >= 1 ? bed : colour_mix(rock_at(palette, spot), bed, bare);
}

/* A sandbar is ribbed, so that it can be told without colour, wet or dry. */
static Colour with_ribs(const Palette *palette, const Spot *spot, Colour colour) {
    float rib =
        swell(1 + 2 * (spot->x + spot->y) / SIDE + 0.1F * swell(2 + (spot->x - spot->y) / SIDE));
    return colour_mix(colour, palette->outline, 0.38F * saturated(past(spot, rib - 0.6F)));
}

static Colour water_at(const Palette *palette, Tile tile, const Spot *spot, float offshore) {
    Colour water = colour_mix(palette->shallow, palette->deep, spot->level.depth);
    water = colour_mix(colour_mix(water, palette->shallow, 0.6F), water, offshore / 7);
    if (tile.den)
        water = colour_mix(water, palette->den, 0.85F * share_of(tile.den, tile.rock, spot));
    return water;
}

/* The sea, or a spring tide, brims over all else: white at its edge, and lined with crests. */
static Colour with_open_water(Colour colour, Colour water, float share, const Spot *spot) {
    float churn = 0.5F * (swell(2 * spot->x / SIDE) + swell(2 * spot->y / SIDE));
    float inside = fminf((share - 0.5F) * SIDE, spot->distance - HIGH_WATER + 0.6F) + 0.7F * churn;
    float crest = swell(1 + 2 * spot->y / SIDE + 0.16F * swell(spot->x / SIDE));
    water = colour_mix(water, 0xffa0d8ff, 0.4F * saturated(past(spot, 2 * (crest - 0.95F))));
    return colour_mix(colour, colour_mix(COLOUR_WHITE, water, past(spot, inside - 1.8F)),
                      past(spot, inside));
}

static Colour colour_at(const Palette *palette, Tile tile, const Spot *spot) {
    const Level *level = &spot->level;
    float lap = swell(spot->x / SIDE + level->depth) + swell(spot->y / SIDE + 2 * level->depth);
    float offshore = spot->distance - level->waterline + 0.06F * fabsf(level->waterline - 5) * lap;
    float from_bar = (0.5F - share_of(tile.sandbar, tile.rock, spot)) * SIDE + 0.5F * lap;
    float sandbar = saturated(0.5F - from_bar / 5);
    if (tile.is_dry)
        offshore = fminf(offshore, from_bar + 2);

    Colour colour = ground_at(palette, spot, sandbar);
    float wet = past(spot, offshore);
    if (wet > 0) {
        float murk = spot->distance < ROCK_EDGE ? 0.6F : fminf(0.72F + offshore / 10, 1);
        murk = between(murk, 0.46F + 0.26F * level->depth, sandbar);
        Colour water =
            colour_mix(water_at(palette, tile, spot, offshore), palette->shallow, 0.7F * sandbar);
        water = colour_mix(colour, water, murk);
        float froth =
            level->foam * (1 + 0.2F * (swell(3 * spot->x / SIDE) + swell(3 * spot->y / SIDE)));
        Colour foam = colour_mix(water, palette->foam, 0.45F + 0.35F * level->foam);
        colour = colour_mix(colour, colour_mix(foam, water, past(spot, offshore - froth)), wet);
    }
    if (sandbar > 0.5F && spot->distance > ROCK_EDGE)
        colour = with_ribs(palette, spot, colour);
    if (spot->down > 0 && spot->distance > ROCK_EDGE)
        colour = colour_mix(colour, 0xff04141c,
                            0.34F * spot->down * (1 - (spot->distance - ROCK_EDGE) / 4.5F));
    if (tile.sea)
        colour = with_open_water(colour, palette->sea, share_of(tile.sea, tile.rock, spot), spot);
    if (tile.flooded)
        colour =
            with_open_water(colour, palette->surge, share_of(tile.flooded, tile.rock, spot), spot);
    return colour;
}

static Level level_across(Tile tile, float x) {
    const Level *left = &LEVELS[tile.left];
    const Level *right = &LEVELS[tile.right];
    float share = (1 + swell(x / SIDE / 2)) / 2;
    return (Level){between(left->waterline, right->waterline, share),
                   between(left->depth, right->depth, share),
                   between(left->wetness, right->wetness, share),
                   between(left->foam, right->foam, share)};
}

void tile_paint(const Palette *palette, Tile tile, Colour *pixels, int width, int height) {
    Spot spot = {.sharpness = (float)width / SIDE};
    for (int column = 0; column < width; column++) {
        spot.x = ((float)column + 0.5F) / spot.sharpness;
        spot.level = level_across(tile, spot.x);
        for (int row = 0; row < height; row++) {
            spot.y = ((float)row + 0.5F) * SIDE / (float)height;
            float along = measure(&spot, tile.rock);
            spot.distance -= roughness(palette->edge, &spot, along, tile.variant);
            pixels[row * width + column] =
                spot.distance < 0.1F ? palette->top : colour_at(palette, tile, &spot);
        }
    }
}
