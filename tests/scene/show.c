#include "show.h"

#include "game/sprites.h"

#include <stdlib.h>

void draw_show(void *show, DrawList *list) {
    Arena *arena = ((Show *)show)->arena;
    scene_draw(list, &arena->game, &arena->course, &((Show *)show)->options, 1);
}

void list_show(Show *show, DrawList *list, int width, int height) {
    draw_list_begin(list, width, height, 0);
    draw_show(show, list);
}

Art *open_art(void) {
    Buffer error = {0};
    Art *art = art_open(SOURCE_DIR, SPRITE_NAMES, &error);
    assert_non_null(art);
    return art;
}

int grey(Colour colour) {
    return (int)(30 * (colour >> 16 & 255) + 59 * (colour >> 8 & 255) + 11 * (colour & 255)) / 100;
}

const DrawItem *find_sprite(const DrawList *list, int first, int last) {
    for (const DrawItem *item = list->items; item < list->items + list->count; item++)
        if (item->kind == DRAW_SPRITE && item->order < ORDER_PANEL && item->sprite.id >= first &&
            item->sprite.id <= last)
            return item;
    return NULL;
}

int differing_in_grey(const Image *a, const Image *b) {
    int count = 0;
    for (int pixel = 0; pixel < a->width * a->height; pixel++)
        count += abs(grey(a->pixels[pixel]) - grey(b->pixels[pixel])) > 40;
    return count;
}
