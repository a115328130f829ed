/* Sprites from their SVG files. */
#pragma once

#include "platform/image.h"

/* Returns an empty image if the file cannot be read; SDL_GetError() says why. */
Image sprite_image_load(const char *data_folder, const char *name, int frame, int side);

/* A copy of a square image, turned clockwise. */
Image sprite_image_turn(const Image *upright, int quarters);
