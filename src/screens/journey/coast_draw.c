/* What stands on the coast. */
#include "badges.h"
#include "coast.h"
#include "core/random.h"
#include "scene/looks.h"
#include "ui/theme.h"

#include <math.h>
#include <stdio.h>

enum { POOL_RADIUS = 19, SET_PIECE_RADIUS = 23, STONES = 9, SIGN_HEIGHT = 27, OVERHANG = 60 };
static const float FULL_TURN = 6.2832F;

static const ThemeLook *look_of(const Coast *coast, int shore) {
    return &THEME_LOOKS[coast->journey->shores[shore].theme];
}

static bool is_in_view(const Coast *coast, float x, float margin) {
    return x > -margin && x < coast->page.width + margin;
}

static bool is_clear_of_pools(const Coast *coast, Point at) {
    return coast_pool_at(coast, point_moved(at, -12, -14)) == NO_POOL &&
           coast_pool_at(coast, point_moved(at, 12, -14)) == NO_POOL &&
           coast_pool_at(coast, point_moved(at, 0, 14)) == NO_POOL;
}

/* One step's worth: a landmark on the cliff, small things on the shore, and life in the sea. */
static void draw_scenery(const Coast *coast, DrawList *list, int step) {
    Random random = {(uint64_t)step + 77};
    float along = ((float)step + (float)random_between(&random, 25, 75) / 100) * coast->step;
    float x = along - coast->left;
    int shore = coast_shore_at(coast, along);
    float waterline = coast_waterline(coast, along);
    float cliff = coast_cliff(coast, along);
    float depth =
        (float)random_between(&random, 55, (int)(coast->page.height - coast->waterline) - 60);
    if (step % 3 == 0)
        draw_sprite(list, hunter_sprite(random_below(&random, SPECIES_SKIPPER), POSE_SWIMMING), 0,
                    (Point){x, waterline + depth}, 34, 0, 0x70ffffff);
    if (along < coast->starts[shore] * coast->step + 42 ||
        along > coast->starts[shore + 1] * coast->step - 42)
        return;
    Sprite scenery = look_of(coast, shore)->scenery;
    bool is_far = step % 3 == 1; /* then it is up on the ridge */
    Point foot = {x, cliff - (is_far ? coast->waterline * 0.13F : 4)};
    float size = (float)random_between(&random, 38, 48) * (is_far ? 0.7F : 1);
    draw_upright(list, scenery, SCENERY_FLAT + step % SCENERY_LANDMARKS,
                 point_moved(foot, 0, -size / 2), size);
    for (int y = (int)cliff + 32; y < (int)waterline - 32; y += random_between(&random, 34, 60)) {
        Point at = {x + (float)random_between(&random, -16, 16), (float)y};
        int frame = random_below(&random, SCENERY_FLAT);
        if (is_clear_of_pools(coast, at))
            draw_upright(list, scenery, frame, at, 24);
    }
}

/* From a pool to the next. It is bright as far as the player can go. */
static void draw_trail(const Coast *coast, DrawList *list, int pool) {
    Point from = coast_point(coast, (float)pool);
    Point to = coast_point(coast, (float)pool + 1);
    bool is_open = coast->journey->pools[pool + 1].is_open;
    int dots = (int)(hypotf(to.x - from.x, to.y - from.y) / 10);
    for (int dot = 1; dot < dots; dot++) {
        Point at = coast_point(coast, (float)pool + (float)dot / (float)dots);
        draw_disc(list, point_moved(at, 0, is_open ? 1 : 0), is_open ? 3.2F : 2.2F, 0x55000000);
        draw_disc(list, at, is_open ? 2.7F : 1.5F, colour_faded(COLOUR_TEXT, is_open ? 1 : 0.4F));
    }
}

static void draw_stones(DrawList *list, Point at, float radius, Colour stone, int pool) {
    for (int layer = 0; layer < 2; layer++) {
        Random random = {(uint64_t)pool};
        for (int i = 0; i < STONES; i++) {
            float angle = FULL_TURN * ((float)i + (float)random_below(&random, 40) / 100) / STONES;
            float size = radius * (float)random_between(&random, 34, 46) / 100;
            Point centre =
                point_moved(at, cosf(angle) * radius * 0.88F, sinf(angle) * radius * 0.84F);
            if (layer == 0)
                draw_disc(list, point_moved(centre, 0, 1.4F), size + 1.4F,
                          colour_mix(stone, 0xff1c1420, 0.65F));
            else
                draw_disc(list, centre, size,
                          colour_mix(stone, COLOUR_WHITE, (float)(i % 3) * 0.12F));
        }
    }
}

static void draw_shells(DrawList *list, const JourneyPool *pool, Point at) {
    const float size = 15;
    float width = size * (float)shells_count(pool->offered) + 9;
    draw_box(list, (Box){at.x - width / 2, at.y - 10, width, 20}, 10, COLOUR_PANEL);
    badge_shells(list, pool->record.earned.shells, pool->offered, at, size);
}

static void draw_pool(const Coast *coast, DrawList *list, int index, bool is_selected) {
    const JourneyPool *pool = &coast->journey->pools[index];
    const ThemeLook *look = &THEME_LOOKS[pool->theme];
    Point at = coast_point(coast, (float)index);
    float radius = pool->is_set_piece ? SET_PIECE_RADIUS : POOL_RADIUS;
    Colour water = pool->is_open ? colour_mix(look->shallow, look->deep, 0.3F) : COLOUR_PANEL;
    if (is_selected) {
        draw_disc(list, at, radius + 12.5F, COLOUR_PANEL);
        draw_disc(list, at, radius + 11, COLOUR_ACCENT);
    }
    draw_stones(list, at, radius, colour_mix(look->rock, 0xffb9b4aa, 0.6F), index);
    draw_disc(list, at, radius * 0.86F, colour_mix(water, COLOUR_PANEL, 0.6F));
    draw_disc(list, point_moved(at, 0, 1), radius * 0.78F, water);
    char number[16];
    snprintf(number, sizeof number, pool->has_fault ? "!" : "%d", index + 1);
    if (pool->is_open)
        draw_text(list, number, point_moved(at, 0, 1), 17, ALIGN_CENTRE, radius * 1.4F,
                  pool->has_fault ? COLOUR_ALERT : COLOUR_TEXT);
    else
        draw_upright(list, SPRITE_LOCK, 0, at, 19);
    if (index == journey_last_pool(coast->journey) && pool_is_cleared(pool))
        draw_upright(list, SPRITE_TROPHY, 0, point_moved(at, radius + 2, -radius), 28);
    else if (pool->is_set_piece)
        draw_upright(list, SPRITE_FLAG, 0, point_moved(at, radius + 2, -radius), 30);
    if (pool->is_open && pool->offered)
        draw_shells(list, pool, point_moved(at, 0, radius + 9));
}

/* It stays in view for as long as its shore does. */
static void draw_sign(const Coast *coast, Ui *ui, DrawList *list, int index) {
    const JourneyShore *shore = &coast->journey->shores[index];
    const char *name = coast->journey->pack.shores[index].name.text;
    float start = coast->starts[index] * coast->step - coast->left;
    float end = coast->starts[index + 1] * coast->step - coast->left;
    char count[32];
    if (shore->is_open)
        snprintf(count, sizeof count, "%d/%d", shore->shells, shore->offered);
    else
        snprintf(count, sizeof count, "%d", shore->needed);
    Art *art = platform_art(ui->platform);
    float name_width = fminf(art_text_width(art, name, TEXT_BODY), 170);
    float width =
        name_width + art_text_width(art, count, TEXT_SMALL) + (shore->is_open ? 56.0F : 78.0F);
    float middle = (fmaxf(start, 0) + fminf(end, coast->page.width)) / 2;
    middle = fminf(fmaxf(middle, start + width / 2 + 24), end - width / 2 - 24);
    Box board = {middle - width / 2, coast->waterline * 0.33F - 9, width, SIGN_HEIGHT};
    draw_box(list, (Box){board.x - 1.5F, board.y - 1.5F, width + 3, SIGN_HEIGHT + 6}, 9,
             0xff3d2814);
    draw_box(list, board, 8, 0xff8a5a30);
    Point at = point_moved(box_start(board), 12, 0);
    if (!shore->is_open) {
        draw_upright(list, SPRITE_LOCK, 0, point_moved(at, 7, 0), 20);
        at.x += 22;
    }
    draw_text(list, name, at, TEXT_BODY, ALIGN_LEFT, name_width + 1, COLOUR_TEXT);
    badge_shell(list, 0, true, point_moved(at, name_width + 19, 0), 18);
    draw_text(list, count, point_moved(at, name_width + 32, 1), TEXT_SMALL, ALIGN_LEFT, 0,
              COLOUR_ACCENT);
}

void coast_draw(const Coast *coast, Ui *ui, DrawList *list, int selected) {
    const Pack *pack = &coast->journey->pack;
    float right = coast->left + coast->page.width;
    for (int step = (int)floorf(coast->left / coast->step) - 1;
         step <= (int)(right / coast->step) + 1; step++)
        draw_scenery(coast, list, step);
    for (int pool = 0; pool + 1 < pack->maze_count; pool++)
        if (is_in_view(coast, coast_point(coast, (float)pool).x, 6 * coast->step))
            draw_trail(coast, list, pool);
    for (int pool = 0; pool < pack->maze_count; pool++)
        if (is_in_view(coast, coast_point(coast, (float)pool).x, OVERHANG))
            draw_pool(coast, list, pool, pool == selected);
    for (int shore = coast_shore_at(coast, coast->left); shore <= coast_shore_at(coast, right);
         shore++)
        draw_sign(coast, ui, list, shore);
}
