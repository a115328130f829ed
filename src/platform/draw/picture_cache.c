#include "picture_cache.h"

#include "core/memory.h"

#include <stdlib.h>
#include <string.h>

/* Multiplicative hashing: this runs for every item drawn, where core/hash.h is too slow. */
static Picture **bucket_of(PictureCache *cache, PictureKey key) {
    const uint64_t golden = UINT64_C(0x9e3779b97f4a7c15);
    uint64_t mixed = (key.identity * golden + (uint32_t)key.part) * golden + (uint32_t)key.width;
    return &cache->buckets[mixed * golden >> (64 - PICTURE_BUCKET_BITS)];
}

static size_t bytes_of(const Picture *picture) {
    return sizeof *picture +
           (size_t)picture->image.width * (size_t)picture->image.height * sizeof(Colour);
}

Picture *picture_cache_find(PictureCache *cache, PictureKey key) {
    Picture *picture = *bucket_of(cache, key);
    while (picture && memcmp(&picture->key, &key, sizeof key) != 0)
        picture = picture->next;
    return picture;
}

Picture *picture_cache_add(PictureCache *cache, PictureKey key, Image image) {
    Picture **bucket = bucket_of(cache, key);
    Picture *picture = memory_allocate(1, sizeof *picture);
    *picture = (Picture){.key = key, .image = image, .next = *bucket};
    cache->bytes += bytes_of(picture);
    return *bucket = picture;
}

static void drop_texture(Picture *picture) {
    if (picture->texture)
        SDL_DestroyTexture(picture->texture);
    picture->texture = NULL;
}

void picture_cache_sweep(PictureCache *cache) {
    for (int i = 0; i < 1 << PICTURE_BUCKET_BITS; i++) {
        for (Picture **link = &cache->buckets[i]; *link;) {
            Picture *picture = *link;
            if (picture->wanted) {
                picture->wanted = false;
                link = &picture->next;
                continue;
            }
            *link = picture->next;
            cache->bytes -= bytes_of(picture);
            drop_texture(picture);
            image_free(&picture->image);
            free(picture);
        }
    }
}

void picture_cache_free(PictureCache *cache) {
    while (cache->bytes)
        picture_cache_sweep(cache);
}

void picture_cache_drop_textures(PictureCache *cache) {
    for (int i = 0; i < 1 << PICTURE_BUCKET_BITS; i++)
        for (Picture *picture = cache->buckets[i]; picture; picture = picture->next)
            drop_texture(picture);
}
