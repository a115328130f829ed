#include "canvas.h"

#include <math.h>
#include <string.h>

#define OPAQUE UINT32_C(0xff000000)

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

static inline Colour multiply(Colour a, Colour b) {
    Colour product = 0;
    for (int shift = 0; shift < 32; shift += 8)
        product |= ((a >> shift & 0xff) * ((b >> shift & 0xff) + 1) >> 8) << shift;
    return product;
}

static void fill_run(Colour *pixels, int count, Colour colour, uint32_t alpha) {
    if (alpha == 255)
        for (int i = 0; i < count; i++)
            pixels[i] = colour;
    else if (alpha)
        for (int i = 0; i < count; i++)
            pixels[i] = mix(pixels[i], colour, alpha);
}

void canvas_fill(Canvas canvas, PixelBox area, Colour colour) {
    for (int y = area.y; y < area.y + area.height; y++)
        fill_run(pixel_at(canvas, area.x, y), area.width, colour, colour >> 24);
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
                    fill_run(pixel, run, shape->colour, alpha);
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

void canvas_blend(Canvas canvas, PixelBox area, const Image *image, PixelBox place, Colour tint) {
    for (int y = area.y; y < area.y + area.height; y++) {
        const Colour *restrict from = source_row(image, place, area.x, y);
        Colour *restrict to = pixel_at(canvas, area.x, y);
        int first = 0;
        int end = area.width;
        while (first < end && !(from[first] & OPAQUE))
            first++;
        while (first < end && !(from[end - 1] & OPAQUE))
            end--;
        if (tint == COLOUR_WHITE) {
            for (int i = first; i < end; i++)
                to[i] = mix(to[i], from[i], from[i] >> 24);
        } else {
            for (int i = first; i < end; i++) {
                Colour tinted = multiply(from[i], tint);
                to[i] = mix(to[i], tinted, tinted >> 24);
            }
        }
    }
}
