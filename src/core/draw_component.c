#include "core/draw_component.h"

static const float OUTLINE_THICKNESS = 2.5F;

static int shown_frame(const DrawComponent *look, uint32_t age) {
    if (look->kind == LOOK_SPRITE)
        return look->sprite.frame;
    uint32_t step = age / look->sprite.ticks_per_frame;
    uint32_t count = look->sprite.frame_count;
    return (int)(look->sprite.once && step >= count ? count - 1 : step % count);
}

static Point place_vertex(Vertex vertex, Point at, Angle rotation) {
    Vec2 turned = vec2_rotate((Vec2){FIXED(vertex.x), FIXED(vertex.y)}, rotation);
    return (Point){at.x + fixed_to_float(turned.x), at.y + fixed_to_float(turned.y)};
}

static void emit_polygon(const DrawComponent *look, DrawList *list, Point at, Angle rotation) {
    int count = look->polygon.vertex_count;
    for (int i = 0; i < count; i++)
        draw_line(list, place_vertex(look->polygon.vertices[i], at, rotation),
                  place_vertex(look->polygon.vertices[(i + 1) % count], at, rotation),
                  OUTLINE_THICKNESS, look->polygon.colour);
}

void draw_component_emit(const DrawComponent *look, DrawList *list, Point at, Angle rotation,
                         uint32_t age) {
    uint8_t order = list->order;
    list->order = look->order;
    if (look->kind == LOOK_POLYGON)
        emit_polygon(look, list, at, rotation);
    else if (look->kind != LOOK_HIDDEN)
        draw_sprite(list, look->sprite.id, shown_frame(look, age), at, look->sprite.size, rotation,
                    COLOUR_WHITE);
    list->order = order;
}
