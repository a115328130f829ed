#include "platform/image.h"

#include "core/buffer.h"
#include "core/memory.h"
#include "surface.h"

#include <SDL_image.h>
#include <errno.h>
#include <stdlib.h>

Image image_create(int width, int height) {
    return (Image){width, height, memory_allocate((size_t)width * (size_t)height, sizeof(Colour))};
}

void image_free(Image *image) {
    free(image->pixels);
    *image = (Image){0};
}

SDL_Surface *surface_over_image(const Image *image, Uint32 format) {
    return SDL_CreateRGBSurfaceWithFormatFrom(image->pixels, image->width, image->height, 32,
                                              image->width * (int)sizeof(Colour), format);
}

Image image_from_surface(SDL_Surface *surface, int width, int height) {
    Image image = image_create(width, height);
    SDL_ConvertPixels(int_min(width, surface->w), int_min(height, surface->h),
                      surface->format->format, surface->pixels, surface->pitch,
                      SDL_PIXELFORMAT_ARGB8888, image.pixels, width * (int)sizeof(Colour));
    return image;
}

static size_t append_to_buffer(SDL_RWops *stream, const void *bytes, size_t size, size_t count) {
    buffer_append(stream->hidden.unknown.data1, (Text){bytes, size * count});
    return count;
}

int image_save_png(const Image *image, const char *path, SaveMode mode) {
    Buffer png = {0};
    SDL_RWops stream = {.write = append_to_buffer, .hidden.unknown.data1 = &png};
    SDL_Surface *surface = surface_over_image(image, SDL_PIXELFORMAT_ARGB8888);
    int error = surface && IMG_SavePNG_RW(surface, &stream, 0) == 0
                    ? file_save(path, buffer_text(&png), mode)
                    : EINVAL;
    SDL_FreeSurface(surface);
    buffer_free(&png);
    return error;
}
