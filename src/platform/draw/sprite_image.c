#include "sprite_image.h"

#include "../surface.h"
#include "core/buffer.h"

#include <SDL_image.h>

Image sprite_image_load(const char *data_folder, const char *name, int frame, int side) {
    Buffer path = {0};
    buffer_printf(&path, "%s/assets/sprites/%s-%d.svg", data_folder, name, frame);
    SDL_RWops *file = SDL_RWFromFile(path.bytes, "rb");
    buffer_free(&path);
    if (!file)
        return (Image){0};
    SDL_Surface *surface = IMG_LoadSizedSVG_RW(file, side, side);
    SDL_RWclose(file);
    if (!surface)
        return (Image){0};
    Image image = image_from_surface(surface, side, side); /* it may be a pixel too large */
    SDL_FreeSurface(surface);
    return image;
}

Image sprite_image_turn(const Image *upright, int quarters) {
    int side = upright->width;
    int last = side - 1;
    Image turned = image_create(side, side);
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
            /* Where a pixel's column goes on each turn; its row is one turn behind. */
            const int columns[4] = {x, last - y, last - x, y};
            turned.pixels[columns[(quarters + 3) % 4] * side + columns[quarters]] =
                upright->pixels[y * side + x];
        }
    }
    return turned;
}
