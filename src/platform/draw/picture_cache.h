/* Rasterised sprites, texts and paintings, by key. A new cache is all zero. */
#pragma once

#include "platform/image.h"

#include <SDL_render.h>

/* It has no padding, so keys are compared whole. */
typedef struct {
    uint64_t identity;
    int32_t kind, part, width, height;
} PictureKey;

typedef struct Picture {
    PictureKey key;
    Image image;          /* empty if there is nothing to show */
    int rise;             /* of a text: from its top down to its middle */
    SDL_Texture *texture; /* made when a GPU first needs it */
    bool wanted;
    struct Picture *next;
} Picture;

enum { PICTURE_BUCKET_BITS = 10 };

typedef struct {
    Picture *buckets[1 << PICTURE_BUCKET_BITS];
    size_t bytes;
} PictureCache;

Picture *picture_cache_find(PictureCache *cache, PictureKey key);

/* The cache takes the image. */
Picture *picture_cache_add(PictureCache *cache, PictureKey key, Image image);

/* Drops each picture that has not been marked `wanted` since the last sweep. */
void picture_cache_sweep(PictureCache *cache);
void picture_cache_free(PictureCache *cache);
void picture_cache_drop_textures(PictureCache *cache);
