/* After the last pool: the sun comes up, the hatchlings put to sea, the hunters come to see the
 * crab off, and the journey is added up. Then it is still. */
#include "badges.h"
#include "core/random.h"
#include "map.h"
#include "scene/assets.h"
#include "ui/menu.h"
#include "ui/theme.h"

#include <math.h>

/* In seconds from the start. */
enum { LINE_SECONDS = 5, HATCHING = 5, ARRIVAL = 10, SUMMING_UP = 20, THE_END = 26 };
enum { BANDS = 36, STARS = 46, HATCHLINGS = 7, BEACH_HEIGHT = 128, CAST_A_ROW = 4 };

static const char *const LINES[] = {"The last pool lies still, and the long night is ending.",
                                    "The smallest ones set out to sea, by the way that you found.",
                                    "And those who chased you all along the coast…",
                                    "…have come to say that it was the best chase they ever had."};

typedef struct {
    Screen screen;
    const Journey *journey;
    int crabs, ticks;
} Ending;

/* What the parts of the picture share. */
typedef struct {
    DrawList *list;
    Box page;
    float now, dawn, horizon, beach;
} Seascape;

/* From 0 to 1 over those seconds, gently at both ends. */
static float eased(float now, float start, float seconds) {
    float share = fminf(fmaxf((now - start) / seconds, 0), 1);
    return share * share * (3 - 2 * share);
}

static void draw_bands(DrawList *list, Box box, Colour top, Colour bottom) {
    float height = box.height / BANDS;
    for (int band = 0; band < BANDS; band++)
        draw_box(list, box_take_top(&box, height), 0, colour_mix(top, bottom, (float)band / BANDS));
}

static void draw_sky(const Seascape *view) {
    draw_bands(view->list, (Box){0, 0, view->page.width, view->horizon},
               colour_mix(0xff070d24, 0xff2f6aa8, view->dawn),
               colour_mix(0xff3a2c5c, 0xffffb877, view->dawn));
    Random random = {0};
    for (int i = 0; i < STARS && view->dawn < 1; i++) {
        Point at = {(float)random_below(&random, (int)view->page.width), 0};
        at.y = (float)random_below(&random, (int)view->horizon);
        draw_disc(view->list, at, 1 + (float)(i % 3) * 0.3F,
                  colour_faded(COLOUR_TEXT, 1 - view->dawn));
    }
    Point sun = {view->page.width / 2, view->horizon + 64 - 70 * view->dawn};
    for (int glow = 3; glow > 0; glow--)
        draw_disc(view->list, sun, 46 + 15 * (float)glow,
                  colour_faded(0xffffe2a0, 0.16F * view->dawn));
    draw_disc(view->list, sun, 46, 0xffffe9a8);
}

static void draw_sea(const Seascape *view) {
    float depth = view->beach - view->horizon;
    draw_bands(view->list, (Box){0, view->horizon, view->page.width, depth + 24},
               colour_mix(0xff141c44, 0xff2c6f96, view->dawn),
               colour_mix(0xff0b2c3d, 0xff2aa3a0, view->dawn));
    for (int i = 0; i * 11 < (int)depth; i++) {
        float width = 84 - 3 * (float)i + 22 * sinf((float)i * 2.4F + view->now);
        Box glint = {(view->page.width - width) / 2 + 9 * sinf((float)i * 1.7F - view->now * 0.7F),
                     view->horizon + 3 + (float)i * 11, fmaxf(width, 4), 3};
        draw_box(view->list, glint, 1.5F,
                 colour_faded(0xffffe2a0, view->dawn * 0.7F / (1 + (float)i * 0.3F)));
    }
}

/* A wavy edge, and all below it. */
static void draw_beach_layer(const Seascape *view, float top, Colour colour) {
    const float radius = 90;
    for (int i = -1; (float)(i - 1) * radius < view->page.width; i++)
        draw_disc(view->list, (Point){(float)i * radius + 44, top + radius}, radius, colour);
}

static void draw_beach(const Seascape *view) {
    Colour sand = colour_mix(0xff4a4660, COLOUR_SAND, view->dawn);
    draw_beach_layer(view, view->beach - 7 + 2 * sinf(view->now * 1.3F),
                     colour_mix(0xff6c7896, COLOUR_TEXT, view->dawn));
    draw_beach_layer(view, view->beach, sand);
    draw_box(view->list, (Box){0, view->beach + 40, view->page.width, BEACH_HEIGHT}, 0, sand);
    Colour light = colour_mix(0xff8088b0, COLOUR_WHITE, view->dawn);
    Point middle = {view->page.width / 2, view->beach};
    draw_sprite(view->list, SPRITE_HARBOUR_SCENERY, 7, point_moved(middle, 180, 20), 104, 0, light);
    draw_sprite(view->list, SPRITE_SAND_SCENERY, 6, point_moved(middle, -178, 44), 62, 0, light);
}

static void draw_hatchlings(const Seascape *view) {
    for (int i = 0; i < HATCHLINGS; i++) {
        float gone = (view->now - HATCHING - (float)i * 0.45F + 1.5F) / 9;
        float spread = (float)(i % 2 ? i + 1 : -i - 2) * 17 + (i % 2 ? 40.0F : -40.0F);
        if (gone <= 0 || gone >= 1)
            continue;
        Point at = {view->page.width / 2 + spread * (1 - gone * 0.8F),
                    view->page.height +
                        (view->horizon + 4 - view->page.height) * gone * (2 - gone)};
        draw_sprite(view->list, SPRITE_HATCHLING, (int)(view->now * 6 + (float)i) % 4, at,
                    2 * roundf(17 - 13 * gone), 3 * ANGLE_QUARTER,
                    colour_faded(COLOUR_WHITE, fminf((1 - gone) * 6, 1)));
    }
}

static void draw_cast(const Seascape *view) {
    int rows = (SPECIES_COUNT + CAST_A_ROW - 1) / CAST_A_ROW;
    float pitch = (view->beach - view->horizon - 22) / (float)rows;
    for (int i = 0; i < SPECIES_COUNT; i++) {
        int row = i / CAST_A_ROW;
        float come = eased(view->now, ARRIVAL + (float)i * 0.7F, 3);
        float place = view->page.width / 2 + (1.5F - (float)(i % CAST_A_ROW)) * 96 +
                      (row % 2 ? -18.0F : 18.0F);
        Point at = {-60 + (place + 60) * come, view->horizon + pitch * ((float)row + 0.5F) +
                                                   2 * sinf(view->now * 2 + (float)i)};
        draw_upright(view->list, hunter_sprite(i, POSE_SWIMMING), (int)(view->now * 6) % 4, at,
                     SPECIES_ROWS[i].is_giant ? 54 : 46);
        if (come >= 1)
            draw_text(view->list, SPECIES_ROWS[i].nickname, point_moved(at, 0, 32), 13,
                      ALIGN_CENTRE, 0, COLOUR_TEXT);
    }
}

static void draw_crabs(const Seascape *view, int count) {
    bool cheers = view->now > ARRIVAL + LINE_SECONDS;
    for (int i = 0; i < count; i++) {
        float hop = cheers && view->now < THE_END ? fabsf(sinf(view->now * 5 + (float)i)) * 8 : 0;
        Point at = {view->page.width / 2 + ((float)i - (float)(count - 1) / 2) * 68,
                    view->beach + 46 - hop};
        draw_upright(view->list, crab_sprite(i, cheers ? CRAB_CHEERING : CRAB_SCUTTLING),
                     cheers ? (int)(view->now * 3) % 2 : 0, at, 72);
    }
}

static void draw_sum(const Ending *self, const Seascape *view) {
    const Journey *journey = self->journey;
    int cleared = 0;
    int treasures = 0;
    for (int i = 0; i < journey->pack.maze_count; i++) {
        cleared += pool_is_cleared(&journey->pools[i]);
        treasures += journey->pools[i].record.earned.treasures != 0;
    }
    float top = -170 + (view->horizon / 2 + 64) * eased(view->now, SUMMING_UP, 1.2F);
    Box card = {view->page.width / 2 - 200, top, 400, 156};
    page_draw_card(view->list, card);
    card = box_inset(card, 14);
    Point cup = box_centre(box_take_left(&card, 104));
    draw_upright(view->list, SPRITE_TROPHY, 0, cup, 96);
    draw_upright(view->list, SPRITE_SPARKLE, (int)(view->now * 5) % 4, point_moved(cup, 32, -42),
                 34);
    box_take_left(&card, 10);
    bool has_all = journey->shells == journey->offered;
    draw_text(view->list, has_all ? "Every shell!" : "The journey’s end",
              box_start(box_take_top(&card, 34)), TEXT_TITLE, ALIGN_LEFT, card.width,
              COLOUR_ACCENT);
    char words[200];
    snprintf(words, sizeof words, "Pools: %d of %d\nShells: %d of %d\nTreasures: %d\n%s", cleared,
             journey->pack.maze_count, journey->shells, journey->offered, treasures,
             has_all ? "Thank you for playing." : "The rest will wait for you.");
    page_paragraph(self->screen.ui, view->list, words, box_inset(card, 2), 16, ALIGN_LEFT,
                   COLOUR_TEXT);
}

static void draw(Screen *screen, DrawList *list, float blend) {
    const Ending *self = (Ending *)screen;
    (void)blend;
    Seascape view = {list, page_begin(list), .now = (float)self->ticks / TICKS_PER_SECOND};
    view.dawn = eased(view.now, 1, 12);
    view.horizon = view.page.height * 0.45F;
    view.beach = view.page.height - BEACH_HEIGHT;
    draw_sky(&view);
    draw_sea(&view);
    draw_beach(&view);
    draw_hatchlings(&view);
    draw_cast(&view);
    draw_crabs(&view, self->crabs);
    int line = (int)view.now / LINE_SECONDS;
    if (line < COUNT_OF(LINES))
        page_paragraph(screen->ui, list, LINES[line],
                       (Box){view.page.width / 2 - 190, view.horizon * 0.24F, 380, 120}, 22,
                       ALIGN_CENTRE, COLOUR_TEXT);
    else
        draw_sum(self, &view);
    Hint hint = {"Enter", "A", view.now < SUMMING_UP ? "Skip" : "Back to the map"};
    Box foot = box_take_bottom(&view.page, PAGE_FOOT);
    draw_box(list, foot, 0, COLOUR_PANEL);
    page_draw_hints(screen->ui, list, &hint, 1, foot);
}

static void tick(Screen *screen) {
    if (++((Ending *)screen)->ticks == (SUMMING_UP + 1) * TICKS_PER_SECOND)
        sound_play(platform_sound(screen->ui->platform), SOUND_WON);
}

static bool is_moving(const Screen *screen) {
    return ((const Ending *)screen)->ticks < THE_END * TICKS_PER_SECOND;
}

static void handle(Screen *screen, const Event *event) {
    Ending *self = (Ending *)screen;
    Press press = menu_press(screen->ui, event);
    if (press <= PRESS_NONE && event->kind != EVENT_MOUSE_DOWN)
        return;
    if (press != PRESS_BACK && self->ticks < SUMMING_UP * TICKS_PER_SECOND)
        self->ticks = SUMMING_UP * TICKS_PER_SECOND;
    else
        screen_leave(screen);
}

void ending_open(App *app, const Journey *journey, int crabs) {
    static const ScreenKind KIND = {
        .name = "Ending", .event = handle, .tick = tick, .draw = draw, .moving = is_moving};
    Ending *self = ui_push(&app->ui, &KIND, sizeof *self);
    self->journey = journey;
    self->crabs = crabs;
    sound_set_music(
        platform_sound(app->ui.platform),
        (Music){"title", MUSIC_BASE | MUSIC_TIDE | MUSIC_STREAK | MUSIC_BLAZE, .for_menus = true});
}
