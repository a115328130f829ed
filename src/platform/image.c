#include "platform/image.h"

#include "core/buffer.h"
#include "core/memory.h"
#include "surface.h"

#include <errno.h>
#include <png.h>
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

/* SDL2_image would copy the pixels first, and take three times as long to pack them. */
int image_save_png(const Image *image, const char *path, SaveMode mode) {
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = (png_uint_32)image->width,
                     .height = (png_uint_32)image->height,
                     .format = SDL_BYTEORDER == SDL_LIL_ENDIAN ? PNG_FORMAT_BGRA : PNG_FORMAT_ARGB,
                     .flags = PNG_IMAGE_FLAG_FAST};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    char *bytes = memory_allocate(size, 1);
    int error = png_image_write_to_memory(&png, bytes, &size, 0, image->pixels, 0, NULL)
                    ? file_save(path, (Text){bytes, size}, mode)
                    : EINVAL;
    free(bytes);
    return error;
}
