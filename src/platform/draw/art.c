#include "pictures.h"

#include "core/hash.h"
#include "core/memory.h"
#include "lettering.h"
#include "paint.h"
#include "sprite_image.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { LARGEST_SPRITE = 4096, BAND_HEIGHT = 768, LEAST_SPARE_BYTES = 512 * 1024 };

struct Art {
    Buffer data_folder;
    NameTable sprites;
    bool *reported; /* by sprite id */
    Lettering *lettering;
    PictureCache cache;
    PictureCache layers; /* apart, as they are large, quickly made and seldom wanted again */
    bool has_new_layers;
    DrawList layer_list;
    Selection layer_selection;
    size_t swept_bytes; /* what the last sweep left */
    size_t spare_bytes; /* how much more may build up before the next */
    const DrawList *kept;
};

Art *art_open(const char *data_folder, NameTable sprites, Buffer *error) {
    if (!data_folder) {
        buffer_printf(error,
                      "cannot find the data folder, ../share/" PROJECT_NAME " from the program");
        return NULL;
    }
    Lettering *lettering = lettering_open(data_folder);
    if (!lettering) {
        buffer_printf(error, "cannot read the font: ");
        buffer_append_printable(error, text_of(SDL_GetError()));
        return NULL;
    }
    Art *art = memory_allocate(1, sizeof *art);
    buffer_append(&art->data_folder, text_of(data_folder));
    art->sprites = sprites;
    art->reported = memory_allocate((size_t)sprites.count, sizeof(bool));
    art->lettering = lettering;
    return art;
}

void art_close(Art *art) {
    if (!art)
        return;
    picture_cache_free(&art->cache);
    picture_cache_free(&art->layers);
    draw_list_free(&art->layer_list);
    selection_free(&art->layer_selection);
    lettering_close(art->lettering);
    buffer_free(&art->data_folder);
    free(art->reported);
    free(art);
}

float art_text_width(Art *art, const char *text, float size) {
    return lettering_width(art->lettering, text) * size;
}

size_t art_cached_bytes(const Art *art) {
    return art->cache.bytes + art->layers.bytes;
}

static bool is_layer(const DrawItem *item) {
    return item->kind == DRAW_LAYER || item->kind == DRAW_SPOTLIGHT;
}

static PictureKey key_of(const DrawList *list, const DrawItem *item) {
    if (is_layer(item))
        return (PictureKey){item->layer.key ^ (uintptr_t)item->layer.compose, item->kind,
                            (int32_t)(item->layer.view.scale * 0x10000), item->layer.box.width,
                            item->layer.box.height};
    if (item->kind == DRAW_SPRITE)
        return (PictureKey){(uint64_t)item->sprite.id << 16 | item->sprite.frame, DRAW_SPRITE,
                            item->sprite.rotation / ANGLE_QUARTER, item->sprite.box.width, 0};
    if (item->kind == DRAW_PAINTING)
        return (PictureKey){item->painting.key ^ (uintptr_t)item->painting.paint, DRAW_PAINTING,
                            item->painting.part, item->painting.box.width,
                            item->painting.box.height};
    const char *text = list->text + item->text.start;
    return (PictureKey){hash_bytes(HASH_START, text, strlen(text)), DRAW_TEXT, 0,
                        item->text.max_width, item->text.size};
}

static Image load_sprite(Art *art, int id, int frame, int side) {
    assert(id < art->sprites.count);
    if (side > LARGEST_SPRITE)
        return (Image){0};
    const char *name = art->sprites.names[id];
    Image image = sprite_image_load(art->data_folder.bytes, name, frame, side);
    if (!image.pixels && !art->reported[id]) {
        art->reported[id] = true;
        fprintf(stderr, "warning: cannot read assets/sprites/%s-%d.svg\n", name, frame);
    }
    return image;
}

static Picture *add_sprite(Art *art, PictureKey key, const DrawItem *item) {
    PictureKey upright_key = key;
    upright_key.part = 0;
    Picture *upright = picture_cache_find(&art->cache, upright_key);
    if (!upright)
        upright =
            picture_cache_add(&art->cache, upright_key,
                              load_sprite(art, item->sprite.id, item->sprite.frame, key.width));
    if (key.part == 0)
        return upright;
    return picture_cache_add(&art->cache, key, sprite_image_turn(&upright->image, key.part));
}

static Picture *add_painting(Art *art, PictureKey key, const DrawItem *item) {
    Image image = image_create(key.width, key.height);
    item->painting.paint(item->painting.context, key.part, image.pixels, key.width, key.height);
    return picture_cache_add(&art->cache, key, image);
}

static Picture *add_layer(Art *art, PictureKey key, const DrawList *list, const DrawItem *item) {
    DrawList *inner = &art->layer_list;
    assert(list != inner);
    draw_list_begin(inner, key.width, key.height, 0);
    inner->view = item->layer.view;
    item->layer.compose(list->text + item->layer.start, inner);
    Image image = image_create(key.width, key.height);
    Damage all = damage_everything(inner);
    paint_list((Canvas){image.pixels, image.width}, art, inner, &all, &art->layer_selection);
    if (item->kind == DRAW_SPOTLIGHT)
        image_fade_to_circle(&image);
    art->has_new_layers = true;
    return picture_cache_add(&art->layers, key, image);
}

static Picture *add_text(Art *art, PictureKey key, const DrawList *list, const DrawItem *item) {
    int rise = 0;
    Image image = lettering_render(art->lettering, list->text + item->text.start, item->text.size,
                                   item->text.max_width, &rise);
    Picture *picture = picture_cache_add(&art->cache, key, image);
    picture->rise = rise;
    return picture;
}

/* One that has been wanted a second time outlives the next sweep, though it is not in that frame: a
 * tile of a layer, or the next frame of an animation. */
static Picture *find_again(Art *art, PictureKey key) {
    Picture *picture = picture_cache_find(&art->cache, key);
    if (picture)
        picture->wanted = true;
    return picture;
}

PlacedPicture art_place(Art *art, const DrawList *list, const DrawItem *item) {
    PictureKey key = key_of(list, item);
    Picture *picture =
        is_layer(item) ? picture_cache_find(&art->layers, key) : find_again(art, key);
    PixelBox box;
    if (is_layer(item)) {
        picture = picture ? picture : add_layer(art, key, list, item);
        box = item->layer.box;
    } else if (item->kind == DRAW_SPRITE) {
        picture = picture ? picture : add_sprite(art, key, item);
        box = item->sprite.box;
    } else if (item->kind == DRAW_PAINTING) {
        picture = picture ? picture : add_painting(art, key, item);
        box = item->painting.box;
    } else {
        picture = picture ? picture : add_text(art, key, list, item);
        /* ALIGN_LEFT, ALIGN_CENTRE and ALIGN_RIGHT are 0, 1 and 2 half widths. */
        box.x = item->text.x - picture->image.width * item->text.align / 2;
        box.y = item->text.y - picture->rise;
    }
    return (PlacedPicture){picture, {box.x, box.y, picture->image.width, picture->image.height}};
}

static Picture *add_stamp(Art *art, PictureKey key, Shape shape) {
    Image image = image_create(key.width, key.height);
    shape.colour = COLOUR_WHITE;
    canvas_shape((Canvas){image.pixels, image.width}, (PixelBox){0, 0, image.width, image.height},
                 &shape);
    for (int i = 0; i < image.width * image.height; i++)
        image.pixels[i] = image.pixels[i] << 24 | 0xffffff;
    return picture_cache_add(&art->cache, key, image);
}

PlacedPicture art_stamp(Art *art, const Shape *shape) {
    enum { STEPS = 32, FINE = 512 /* parts of a pixel, and of the axis */ };
    Point reach = shape_reach(shape);
    int x = (int)lrintf(shape->centre.x * STEPS), y = (int)lrintf(shape->centre.y * STEPS);
    int left = (int)reach.x + 2, top = (int)reach.y + 2;
    PixelBox box = {(x - (x & (STEPS - 1))) / STEPS - left, (y - (y & (STEPS - 1))) / STEPS - top,
                    2 * left + 1, 2 * top + 1};
    Shape own = *shape;
    own.centre = (Point){(float)x / STEPS - (float)box.x, (float)y / STEPS - (float)box.y};
    /* Its figures are rounded, so that the picture follows from the key alone. */
    float *const figures[] = {&own.axis.x,      &own.axis.y, &own.half_size.x,
                              &own.half_size.y, &own.radius, &own.hole};
    PictureKey key = {0, DRAW_RING, (x & (STEPS - 1)) * STEPS + (y & (STEPS - 1)), box.width,
                      box.height};
    for (int i = 0; i < COUNT_OF(figures); i++) {
        long steps = lrintf(*figures[i] * FINE);
        key.identity = (key.identity + (uint64_t)steps) * UINT64_C(0x9e3779b97f4a7c15);
        *figures[i] = (float)steps / FINE;
    }
    Picture *picture = find_again(art, key);
    return (PlacedPicture){picture ? picture : add_stamp(art, key, own), box};
}

static void mark_wanted(PictureCache *cache, bool of_layers, const DrawList *list) {
    for (size_t i = 0; list && i < list->count; i++) {
        const DrawItem *item = &list->items[i];
        Picture *picture = item_is_picture(item) && is_layer(item) == of_layers
                               ? picture_cache_find(cache, key_of(list, item))
                               : NULL;
        if (picture)
            picture->wanted = true;
    }
}

static void sweep(const Art *art, PictureCache *cache, const DrawList *list) {
    mark_wanted(cache, cache == &art->layers, list);
    mark_wanted(cache, cache == &art->layers, art->kept);
    picture_cache_sweep(cache);
}

void art_finish_frame(Art *art, const DrawList *list) {
    if (art->has_new_layers)
        sweep(art, &art->layers, list);
    art->has_new_layers = false;
    size_t spare = LEAST_SPARE_BYTES + (size_t)list->width * (size_t)list->height * sizeof(Colour);
    if (spare == art->spare_bytes && art->cache.bytes <= art->swept_bytes + spare)
        return;
    sweep(art, &art->cache, list);
    art->swept_bytes = art->cache.bytes;
    art->spare_bytes = spare;
}

void art_keep(Art *art, const DrawList *list) {
    art->kept = list;
}

void art_drop_textures(Art *art) {
    picture_cache_drop_textures(&art->cache);
    picture_cache_drop_textures(&art->layers);
}

Image art_render(Art *art, const DrawList *list) {
    Image image = image_create(list->width, list->height);
    Selection selection = {0};
    /* In bands, so that a huge picture is not held a second time as layers. */
    for (int top = 0; top < list->height; top += BAND_HEIGHT) {
        if (top)
            sweep(art, &art->layers, NULL);
        Damage band = {{{0, top, list->width, int_min(BAND_HEIGHT, list->height - top)}}, 1};
        paint_list((Canvas){image.pixels, image.width}, art, list, &band, &selection);
    }
    selection_free(&selection);
    art_finish_frame(art, list);
    return image;
}
