/* Drawing on opaque pixels in memory. `area` must lie within the canvas; a pixel comes out the same
 * whichever area it is drawn in. */
#pragma once

#include "platform/image.h"
#include "shape.h"

typedef struct {
    Colour *pixels;
    int pitch; /* in pixels */
} Canvas;

void canvas_fill(Canvas canvas, PixelBox area, Colour colour);
void canvas_shape(Canvas canvas, PixelBox area, const Shape *shape);

/* The image is at `place`, which must hold `area`. */
void canvas_copy(Canvas canvas, PixelBox area, const Image *image, PixelBox place);
void canvas_blend(Canvas canvas, PixelBox area, const Image *image, PixelBox place, Colour tint);
