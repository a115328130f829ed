/* A game in an arena, and what is drawn of it. */
#pragma once

#include "game/arena.h"
#include "platform/art.h"
#include "scene/scene.h"

typedef struct {
    Arena *arena;
    SceneOptions options;
} Show;

void draw_show(void *show, DrawList *list);
void list_show(Show *show, DrawList *list, int width, int height);

Art *open_art(void);
int grey(Colour colour);

/* How many pixels of two pictures of one size plainly differ in grey. */
int differing_in_grey(const Image *a, const Image *b);

/* The first in the pool whose id is in this range, or NULL. */
const DrawItem *find_sprite(const DrawList *list, int first, int last);
