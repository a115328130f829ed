/* Between images and SDL's surfaces. */
#pragma once

#include "platform/image.h"

#include <SDL_surface.h>

/* The surface shares the image's pixels. */
SDL_Surface *surface_over_image(const Image *image, Uint32 format);

/* A copy, cut or padded to this size. */
Image image_from_surface(SDL_Surface *surface, int width, int height);

static inline SDL_Rect rect_of(PixelBox box) {
    return (SDL_Rect){box.x, box.y, box.width, box.height};
}
