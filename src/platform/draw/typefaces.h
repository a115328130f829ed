/* Our own font, and the system's fonts that have been needed so far. */
#pragma once

#include <SDL_ttf.h>
#include <stdbool.h>

typedef struct Typefaces Typefaces;

/* Faces are known by number. */
enum { OWN_FACE };

/* Returns NULL if our font cannot be read; SDL_GetError() says why. */
Typefaces *typefaces_open(const char *data_folder, int size);
void typefaces_close(Typefaces *faces);

bool typeface_has(const Typefaces *faces, int face, int32_t character);

/* A face of the system's that has this character; or OWN_FACE, which draws a box, if none has. */
int typefaces_borrow(Typefaces *faces, int32_t character);

/* The font stays at this size until the face is next asked for. */
TTF_Font *typeface_at(Typefaces *faces, int face, int size);
