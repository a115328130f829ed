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

/* Makes an opaque image clear outside the circle that fits it, with a wide, soft edge. */
void image_fade_to_circle(Image *image);

/* The image is at `place`, which must hold `area`. */
void canvas_copy(Canvas canvas, PixelBox area, const Image *image, PixelBox place);
void canvas_blend(Canvas canvas, PixelBox area, const Image *image, PixelBox place, Colour tint);
