/* The sprites and the font that a DrawList refers to. It needs no display.
 *
 * Sprite `id` with frame 2 is assets/sprites/NAME-2.svg, where NAME is the program's name for `id`.
 * Each is rasterised at its real size when first shown, and dropped after it falls out of use. One
 * that cannot be read is reported once on standard error, and shows as nothing. */
#pragma once

#include "core/buffer.h"
#include "platform/image.h"

typedef struct Art Art;

/* A program's names for its sprites or sounds, by id. */
typedef struct {
    const char *const *names;
    int count;
} NameTable;

/* Returns NULL, and appends the reason to `error`, if the font cannot be read. */
Art *art_open(const char *data_folder, NameTable sprites, Buffer *error);
void art_close(Art *art);

/* How wide draw_text() makes this, in the units of `size`. */
float art_text_width(Art *art, const char *text, float size);

/* Draws a list into a new image of the list's size. */
Image art_render(Art *art, const DrawList *list);

/* The memory that rasterised pictures hold now, in bytes. */
size_t art_cached_bytes(const Art *art);
