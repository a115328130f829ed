/* One kind of cell, by itself. */
#include "parts.h"

#include "ui/page.h"

static const Point MIDDLE = {0, 0};

static void draw_picture(DrawList *list, CellKindId id) {
    static const uint8_t FRAMES[CELL_KIND_COUNT] = {[CELL_OYSTER] = 2, [CELL_ANEMONE] = 3};
    cell_draw_picture(list, &CELL_KINDS[id], FRAMES[id], MIDDLE, CELL_SIZE - 1, COLOUR_WHITE);
    if (id == CELL_NEST)
        draw_sprite(list, SPRITE_HATCHLING, 0, MIDDLE, 12, 0, COLOUR_WHITE);
}

static void draw_marker(DrawList *list, CellKindId id) {
    const CellKind *kind = &CELL_KINDS[id];
    if (id >= CELL_HUNTER_1 && id <= CELL_HUNTER_8)
        draw_sprite(list, hunter_sprite(usual_species((int)id - CELL_HUNTER_1), POSE_SWIMMING), 0,
                    MIDDLE, CELL_SIZE, 0, COLOUR_WHITE);
    else if (id >= CELL_HAUNT_1 && id <= CELL_HAUNT_4)
        draw_ring(list, MIDDLE, 6, 1.5F, SPECIES_ROWS[id - CELL_HAUNT_1].colour);
    else if (id == CELL_NODE)
        draw_ring(list, MIDDLE, 5, 0.8F, COLOUR_TEXT);
    else if (id == CELL_CRAB)
        draw_sprite(list, SPRITE_CRAB, 0, MIDDLE, CELL_SIZE, 0, COLOUR_WHITE);
    else if (id == CELL_TREASURE)
        draw_sprite(list, SPRITE_TREASURE, 2, MIDDLE, 13, 0, COLOUR_WHITE);
    else if (id == CELL_HOME)
        draw_sprite(list, SPRITE_SNOOZE, 0, (Point){-3, 3}, 22, 0, COLOUR_WHITE);
    else if (id == CELL_TUNNEL)
        draw_disc(list, MIDDLE, 6, 0xff051b27);

    if (kind->item == ITEM_PEARL)
        draw_sprite(list, SPRITE_PEARL, 0, MIDDLE, 6, 0, COLOUR_WHITE);
    else if (kind->item == ITEM_CONCH)
        draw_sprite(list, SPRITE_CONCH, 0, MIDDLE, 14, 0, COLOUR_WHITE);
}

void cell_draw_icon(DrawList *list, CellKindId kind, Box box, bool high_contrast) {
    View outer = list->view;
    float side = fminf(box.width, box.height);
    Colour water = high_contrast ? 0xff000000 : CELL_KINDS[kind].is_den ? 0xff0d4459 : COLOUR_WATER;
    Colour rock = high_contrast ? 0xffc8c8c8 : COLOUR_SAND;
    draw_box(list, box_centred(box, side, side), side / 6, kind == CELL_ROCK ? rock : water);
    list->view = (View){outer.scale * side / CELL_SIZE, view_to_pixels(outer, box_centre(box))};
    if (CELL_KINDS[kind].picture)
        draw_picture(list, kind);
    else
        draw_marker(list, kind);
    list->view = outer;
}
