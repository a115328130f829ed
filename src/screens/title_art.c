#include "title_art.h"

#include "game/sprites.h"
#include "journey/badges.h"
#include "ui/theme.h"

#include <math.h>

/* The name rides a wave, letter by letter, in a pool with the crab. */
void title_draw_logo(App *app, DrawList *list, Box box) {
    static const char NAME[] = "Skitterpool";
    enum { FIRST_OF_POOL = 7 };
    Art *art = platform_art(app->ui.platform);
    float height = box.height;
    float size = height * 0.58F;
    float crab = height * 0.9F;
    draw_box(list, (Box){box.x, box.y + 4, box.width, height}, height / 2, 0x38000000);
    draw_box(list, box, height / 2, COLOUR_TEXT);
    draw_box(list, box_inset(box, height * 0.045F), height * 0.455F, COLOUR_WATER);

    size *= fminf((box.width - crab - height * 0.5F) / art_text_width(art, NAME, size), 1);
    Point at = box_centre(box);
    at.x -= (art_text_width(art, NAME, size) + crab + height * 0.08F) / 2;
    draw_sprite(list, crab_sprite(0, CRAB_CHEERING), 0,
                (Point){at.x + crab / 2, at.y - height * 0.02F}, crab * 0.88F, 0, COLOUR_WHITE);
    at.x += crab;
    for (int i = 0; NAME[i]; i++) {
        const char letter[] = {NAME[i], '\0'};
        float y = at.y - size * 0.04F + sinf((float)i * 0.95F) * size * 0.06F;
        draw_text(list, letter, (Point){at.x, y + size * 0.07F}, size, ALIGN_LEFT, 0, COLOUR_PANEL);
        draw_text(list, letter, (Point){at.x, y}, size, ALIGN_LEFT, 0,
                  i < FIRST_OF_POOL ? COLOUR_ACCENT : COLOUR_TEXT);
        at.x += art_text_width(art, letter, size);
    }
}

static void draw_face(DrawList *list, int species, Box box) {
    Point name = box_centre(box_take_bottom(&box, 16));
    badge_species(list, species, box_centre(box), fminf(box.width, box.height) * 0.46F);
    draw_text(list, SPECIES_ROWS[species].nickname, name, 12, ALIGN_CENTRE, box.width, COLOUR_TEXT);
}

static void draw_habit(App *app, DrawList *list, int index, Box box) {
    const Species *species = &SPECIES_ROWS[index];
    Box portrait = box_take_left(&box, box.height);
    badge_species(list, index, box_centre(portrait), portrait.width * 0.46F);
    Point at = point_moved(box_start(box), 8, -8);
    float name = art_text_width(platform_art(app->ui.platform), species->nickname, 17) + 6;
    draw_text(list, species->nickname, at, 17, ALIGN_LEFT, 0, species->colour);
    draw_text(list, species->animal, point_moved(at, name, 1), TEXT_SMALL, ALIGN_LEFT,
              box.width - name - 8, COLOUR_TEXT_DIM);
    draw_text(list, species->help, point_moved(at, 0, 18), TEXT_SMALL, ALIGN_LEFT, box.width - 8,
              COLOUR_TEXT);
}

void title_draw_cast(App *app, DrawList *list, Box card) {
    page_draw_card(list, card);
    card = box_inset(card, 8);
    bool is_tall = card.height > card.width / 2;
    float height = card.height / SPECIES_COUNT;
    for (int i = 0; i < SPECIES_COUNT; i++) {
        if (is_tall)
            draw_habit(app, list, i, box_take_top(&card, height));
        else
            draw_face(list, i, box_column(card, i, SPECIES_COUNT));
    }
}
