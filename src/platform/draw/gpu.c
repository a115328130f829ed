#include "gpu.h"

#include "../surface.h"
#include "pictures.h"
#include "shape.h"

#include <math.h>

enum {
    MOST_CORNER_STEPS = 64,
    MOST_OUTLINE_POINTS = 4 * (MOST_CORNER_STEPS + 1),
    MOST_OUTLINES = 4,
    ITEMS_PER_BATCH = 4096, /* keeps SDL's queue small */
};

/* A shape as nested outlines, from the inside out, with triangles between them. */
typedef struct {
    SDL_Vertex vertices[MOST_OUTLINES * MOST_OUTLINE_POINTS];
    int indices[6 * (MOST_OUTLINES - 1) * MOST_OUTLINE_POINTS];
    int vertex_count, index_count;
    int corner_steps;
} Mesh;

static SDL_Color sdl_colour(Colour colour) {
    return (SDL_Color){(Uint8)(colour >> 16), (Uint8)(colour >> 8), (Uint8)colour,
                       (Uint8)(colour >> 24)};
}

static void add_triangle(Mesh *mesh, int a, int b, int c) {
    mesh->indices[mesh->index_count++] = a;
    mesh->indices[mesh->index_count++] = b;
    mesh->indices[mesh->index_count++] = c;
}

static SDL_FPoint outline_point(const Shape *shape, int corner, Angle angle, float radius) {
    float along = (corner == 0 || corner == 3 ? shape->half_size.x : -shape->half_size.x) +
                  radius * fixed_to_float(angle_cos(angle));
    float across = (corner < 2 ? shape->half_size.y : -shape->half_size.y) +
                   radius * fixed_to_float(angle_sin(angle));
    return (SDL_FPoint){shape->centre.x + along * shape->axis.x - across * shape->axis.y,
                        shape->centre.y + along * shape->axis.y + across * shape->axis.x};
}

static void add_outline(Mesh *mesh, const Shape *shape, float radius, bool visible) {
    SDL_Color colour = sdl_colour(visible ? shape->colour : shape->colour & 0xffffff);
    int first = mesh->vertex_count;
    for (int corner = 0; corner < 4; corner++) {
        for (int step = 0; step <= mesh->corner_steps; step++) {
            Angle angle =
                (Angle)(corner * ANGLE_QUARTER + step * ANGLE_QUARTER / mesh->corner_steps);
            mesh->vertices[mesh->vertex_count++] =
                (SDL_Vertex){outline_point(shape, corner, angle, radius), colour, {0, 0}};
        }
    }
    int points = mesh->vertex_count - first;
    for (int i = 0; first && i < points; i++) {
        int here = first + i;
        int next = first + (i + 1) % points;
        add_triangle(mesh, here, next, here - points);
        add_triangle(mesh, next, next - points, here - points);
    }
}

static void draw_shape(SDL_Renderer *renderer, const DrawItem *item) {
    Shape shape = shape_of(item);
    Mesh mesh;
    mesh.vertex_count = mesh.index_count = 0;
    /* Enough to stay within a twentieth of a pixel of the curve. */
    mesh.corner_steps = (int)fminf(1 + 2.5F * sqrtf(shape.radius), MOST_CORNER_STEPS);
    if (shape.hole > 0) {
        add_outline(&mesh, &shape, shape.hole - 0.5F, false);
        add_outline(&mesh, &shape, shape.hole + 0.5F, true);
    }
    add_outline(&mesh, &shape, shape.radius - 0.5F, true);
    for (int i = 2; shape.hole <= 0 && i < mesh.vertex_count; i++)
        add_triangle(&mesh, 0, i - 1, i);
    add_outline(&mesh, &shape, shape.radius + 0.5F, false);

    /* A clip ends SDL's batch, so it is set only where it cuts something off. */
    SDL_Rect clip = rect_of(item->clip);
    SDL_FRect inside = {(float)clip.x - 0.5F, (float)clip.y - 0.5F, (float)clip.w + 1.01F,
                        (float)clip.h + 1.01F};
    bool cut = false;
    for (int i = 0; i < mesh.vertex_count; i++)
        cut |= !SDL_PointInFRect(&mesh.vertices[i].position, &inside);
    if (cut)
        SDL_RenderSetClipRect(renderer, &clip);
    SDL_RenderGeometry(renderer, NULL, mesh.vertices, mesh.vertex_count, mesh.indices,
                       mesh.index_count);
    if (cut)
        SDL_RenderSetClipRect(renderer, NULL);
}

static SDL_Texture *texture_of(SDL_Renderer *renderer, Picture *picture) {
    if (picture->texture)
        return picture->texture;
    const Image *image = &picture->image;
    picture->texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888,
                                         SDL_TEXTUREACCESS_STATIC, image->width, image->height);
    SDL_UpdateTexture(picture->texture, NULL, image->pixels, image->width * (int)sizeof(Colour));
    SDL_SetTextureBlendMode(picture->texture, kind_is_opaque(picture->key.kind)
                                                  ? SDL_BLENDMODE_NONE
                                                  : SDL_BLENDMODE_BLEND);
    return picture->texture;
}

static void draw_picture(SDL_Renderer *renderer, PlacedPicture placed, const DrawItem *item) {
    PixelBox area = pixel_box_intersect(placed.box, item->clip);
    if (pixel_box_is_empty(area))
        return;
    SDL_Texture *texture = texture_of(renderer, placed.picture);
    SDL_Color tint = sdl_colour(item->colour);
    SDL_SetTextureColorMod(texture, tint.r, tint.g, tint.b);
    SDL_SetTextureAlphaMod(texture, tint.a);
    SDL_Rect from = {area.x - placed.box.x, area.y - placed.box.y, area.width, area.height};
    SDL_Rect to = rect_of(area);
    SDL_RenderCopy(renderer, texture, &from, &to);
}

static void set_colour(SDL_Renderer *renderer, Colour colour) {
    SDL_Color parts = sdl_colour(colour);
    SDL_SetRenderDrawColor(renderer, parts.r, parts.g, parts.b, parts.a);
}

void gpu_draw_list(SDL_Renderer *renderer, Art *art, const DrawList *list, Selection *selection) {
    Damage everything = damage_everything(list);
    selection_make(selection, list, &everything);
    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
    set_colour(renderer, list->background | UINT32_C(0xff000000));
    SDL_RenderClear(renderer);
    for (size_t i = 0; i < selection->count; i++) {
        const DrawItem *item = &list->items[selection->indices[i]];
        if (item_is_picture(item)) {
            draw_picture(renderer, art_place(art, list, item), item);
        } else if (item_is_plain_box(item)) {
            SDL_Rect area = rect_of(item->clip);
            set_colour(renderer, item->colour);
            SDL_RenderFillRect(renderer, &area);
        } else {
            draw_shape(renderer, item);
        }
        if ((i + 1) % ITEMS_PER_BATCH == 0)
            SDL_RenderFlush(renderer);
    }
}
