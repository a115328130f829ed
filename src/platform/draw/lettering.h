/* Lines of text as white images, and their widths. What our font lacks comes from the system's. */
#pragma once

#include "platform/image.h"

typedef struct Lettering Lettering;

/* Returns NULL if the font cannot be read; SDL_GetError() says why. */
Lettering *lettering_open(const char *data_folder);
void lettering_close(Lettering *lettering);

/* At a size of 1. */
float lettering_width(Lettering *lettering, const char *text);

/* As draw_text() fits it. `rise` is from the image's top down to the middle of a capital. */
Image lettering_render(Lettering *lettering, const char *text, int size, int max_width, int *rise);
