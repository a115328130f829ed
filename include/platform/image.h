/* Pixels in memory. */
#pragma once

#include "core/draw_list.h"
#include "platform/files.h"

typedef struct {
    int width, height;
    Colour *pixels; /* row by row */
} Image;

/* All transparent. */
Image image_create(int width, int height);
void image_free(Image *image);

/* Saves as file_save() does, and returns 0 or an errno value. */
int image_save_png(const Image *image, const char *path, SaveMode mode);
