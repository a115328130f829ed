#include "canvas.h"

#include <math.h>
#include <string.h>

#define OPAQUE UINT32_C(0xff000000)
#define TWO_ALPHAS UINT64_C(0xff000000ff000000)

static Colour *pixel_at(Canvas canvas, int x, int y) {
    return canvas.pixels + (ptrdiff_t)y * canvas.pitch + x;
}

/* Red and blue share one multiplication. */
static inline Colour mix(Colour under, Colour over, uint32_t alpha) {
    uint32_t weight = alpha + (alpha >> 7);
    uint32_t red_blue = (over & 0xff00ff) * weight + (under & 0xff00ff) * (256 - weight) + 0x800080;
    uint32_t green = (over & 0xff00) * weight + (under & 0xff00) * (256 - weight) + 0x8000;
    return OPAQUE | (red_blue >> 8 & 0xff00ff) | (green >> 8 & 0xff00);
}

/* Four pixels, and the same bytes as eight lanes that each have room to multiply one channel. */
typedef uint32_t Four __attribute__((vector_size(16)));
typedef uint16_t Lanes __attribute__((vector_size(16)));

static inline Four load_four(const Colour *pixels) {
    Four four;
    memcpy(&four, pixels, sizeof four);
    return four;
}

static inline void store_four(Colour *pixels, Four four) {
    memcpy(pixels, &four, sizeof four);
}

static inline Four four_of(Colour colour) {
    return (Four){colour, colour, colour, colour};
}

/* As mix(), by the alpha of each pixel of `over`. */
static inline Four mix_four(Four under, Four over) {
    Four alpha = (over >> 24) + (over >> 31);
    Lanes weight = (Lanes)(alpha | alpha << 16);
    Lanes rest = 256 - weight;
    Lanes red_blue = ((Lanes)over & 0xff) * weight + ((Lanes)under & 0xff) * rest + 0x80;
    Lanes green = ((Lanes)over >> 8) * weight + ((Lanes)under >> 8) * rest + 0x80;
    return (Four)(red_blue >> 8 | (green & 0xff00)) | OPAQUE;
}

static inline Four multiply_four(Four colours, Four tint) {
    Lanes red_blue = ((Lanes)colours & 0xff) * (((Lanes)tint & 0xff) + 1);
    Lanes alpha_green = ((Lanes)colours >> 8) * (((Lanes)tint >> 8) + 1);
    return (Four)(red_blue >> 8 | (alpha_green & 0xff00));
}

static inline void fill_run(Colour *pixels, int count, Colour colour) {
    uint32_t alpha = colour >> 24;
    int i = 0;
    if (alpha == 255)
        for (; i + 4 <= count; i += 4)
            store_four(pixels + i, four_of(colour));
    else
        for (; i + 4 <= count; i += 4)
            store_four(pixels + i, mix_four(load_four(pixels + i), four_of(colour)));
    for (; i < count; i++)
        pixels[i] = mix(pixels[i], colour, alpha);
}

void canvas_fill(Canvas canvas, PixelBox area, Colour colour) {
    for (int y = area.y; y < area.y + area.height; y++)
        fill_run(pixel_at(canvas, area.x, y), area.width, colour);
}

static inline float larger(float a, float b) {
    return a > b ? a : b;
}

/* From a pixel's middle to the shape's nearest edge: negative inside. */
static inline float distance_to_edge(const Shape *shape, int x, int y) {
    Point offset = {(float)x + 0.5F - shape->centre.x, (float)y + 0.5F - shape->centre.y};
    float along = fabsf(offset.x * shape->axis.x + offset.y * shape->axis.y) - shape->half_size.x;
    float across = fabsf(offset.y * shape->axis.x - offset.x * shape->axis.y) - shape->half_size.y;
    float from_core =
        along > 0 && across > 0 ? sqrtf(along * along + across * across) : larger(along, across);
    float outer = from_core - shape->radius;
    return shape->hole > 0 ? larger(outer, shape->hole - from_core) : outer;
}

/* A pixel that is n from any edge has n like it to its right, so large shapes cost little. */
void canvas_shape(Canvas canvas, PixelBox area, const Shape *shape) {
    uint32_t alpha = shape->colour >> 24;
    int right = area.x + area.width;
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < right;) {
            float distance = distance_to_edge(shape, x, y);
            Colour *pixel = pixel_at(canvas, x, y);
            int run = 1;
            if (fabsf(distance) < 0.5F) {
                *pixel =
                    mix(*pixel, shape->colour, (uint32_t)((0.5F - distance) * (float)alpha + 0.5F));
            } else {
                float clear = fabsf(distance) - 0.75F; /* with a margin for rounding */
                run = clear < (float)(right - x) ? (int)clear + 1 : right - x;
                if (distance < 0)
                    fill_run(pixel, run, shape->colour);
            }
            x += run;
        }
    }
}

static const Colour *source_row(const Image *image, PixelBox place, int x, int y) {
    return image->pixels + (ptrdiff_t)(y - place.y) * image->width + (x - place.x);
}

void canvas_copy(Canvas canvas, PixelBox area, const Image *image, PixelBox place) {
    for (int y = area.y; y < area.y + area.height; y++)
        memcpy(pixel_at(canvas, area.x, y), source_row(image, place, area.x, y),
               (size_t)area.width * sizeof(Colour));
}

static inline void blend_row(Colour *to, const Colour *from, int count, Colour tint) {
    int i = 0;
    for (; i + 4 <= count; i += 4) {
        uint64_t pairs[2]; /* much of a large picture is clear, or opaque */
        memcpy(pairs, from + i, sizeof pairs);
        if (!((pairs[0] | pairs[1]) & TWO_ALPHAS))
            continue;
        Four over = load_four(from + i);
        if (tint == COLOUR_WHITE && !(~(pairs[0] & pairs[1]) & TWO_ALPHAS)) {
            store_four(to + i, over);
            continue;
        }
        if (tint != COLOUR_WHITE)
            over = multiply_four(over, four_of(tint));
        store_four(to + i, mix_four(load_four(to + i), over));
    }
    for (; i < count; i++) {
        if (!(from[i] & OPAQUE))
            continue;
        Colour over = multiply_four(four_of(from[i]), four_of(tint))[0];
        to[i] = mix(to[i], over, over >> 24);
    }
}

void canvas_blend(Canvas canvas, PixelBox area, const Image *image, PixelBox place, Colour tint) {
    for (int y = area.y; y < area.y + area.height; y++) {
        const Colour *from = source_row(image, place, area.x, y);
        Colour *to = pixel_at(canvas, area.x, y);
        if (tint == COLOUR_WHITE) /* spelt out, for a loop with no tinting in it */
            blend_row(to, from, area.width, COLOUR_WHITE);
        else
            blend_row(to, from, area.width, tint);
    }
}

void image_fade_to_circle(Image *image) {
    const float steepness = 1.25F; /* the middle stays opaque */
    float radius = (float)int_min(image->width, image->height) / 2;
    float fall = steepness / (radius * radius);
    for (int y = 0; y < (image->height + 1) / 2; y++) {
        Colour *upper = image->pixels + (ptrdiff_t)y * image->width;
        Colour *lower = image->pixels + (ptrdiff_t)(image->height - 1 - y) * image->width;
        float down = radius - (float)y;
        for (int x = 0, mirror = image->width - 1; x <= mirror; x++, mirror--) {
            float across = radius - (float)x;
            float light = larger(steepness - fall * (across * across + down * down), 0);
            Colour mask = (Colour)int_min((int)(light * light * 255), 255) << 24 | ~OPAQUE;
            upper[x] &= mask;
            upper[mirror] &= mask;
            lower[x] &= mask;
            lower[mirror] &= mask;
        }
    }
}
