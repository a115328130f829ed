/* The map as a page: the coast, the crab on it, a bar above and the selected pool's card below. */
#include "badges.h"
#include "game/sprites.h"
#include "map.h"
#include "pool_card.h"
#include "ui/theme.h"

#include <math.h>
#include <stdio.h>

enum { GAP = 8, BAR_HEIGHT = 30, CARD_WIDTH_MOST = 580, SEA_ABOVE_CARD = 30, ARROW_RADIUS = 15 };
enum { SCUTTLE_FRAMES = 6, CRAB_SIZE = 38 };

static void draw_crabs(const Map *map, DrawList *list) {
    Point at = point_moved(coast_point(&map->coast, map->crab), 0, -29);
    int count = map_crabs(map);
    int frame = map->crab == (float)map->selected ? 0 : map->ticks / 2 % SCUTTLE_FRAMES;
    for (int i = count - 1; i >= 0; i--)
        draw_upright(list, crab_sprite(i, CRAB_SCUTTLING), frame,
                     point_moved(at, ((float)i - (float)(count - 1) / 2) * 24, 0),
                     count > 1 ? CRAB_SIZE - 6 : CRAB_SIZE);
}

static void draw_pill(DrawList *list, Box box, const char *words) {
    draw_box(list, box, box.height / 2, COLOUR_PANEL);
    draw_text(list, words, box_centre(box), 16, ALIGN_CENTRE, box.width - 20, COLOUR_TEXT);
}

static void draw_bar(Map *map, DrawList *list, Box bar) {
    Art *art = platform_art(map->screen.ui->platform);
    char words[MAZE_NAME_CAPACITY + 16];
    snprintf(words, sizeof words, "‹  %s", map->journey.pack.name.text);
    map->buttons[BUTTON_BACK] = bar;
    map->buttons[BUTTON_BACK].width = fminf(art_text_width(art, words, 16) + 28, bar.width - 215);
    draw_pill(list, map->buttons[BUTTON_BACK], words);

    map->buttons[BUTTON_MORE] = (Box){bar.x + bar.width - 72, bar.y, 72, bar.height};
    draw_pill(list, map->buttons[BUTTON_MORE], "More");
    snprintf(words, sizeof words, "%d/%d", map->journey.shells, map->journey.offered);
    float width = art_text_width(art, words, 16) + 48;
    Box total = {map->buttons[BUTTON_MORE].x - GAP - width, bar.y, width, bar.height};
    draw_pill(list, total, "");
    badge_shell(list, 0, true, point_moved(box_start(total), 19, 0), 21);
    draw_text(list, words, point_moved(box_start(total), 35, 0), 16, ALIGN_LEFT, 0, COLOUR_ACCENT);
}

/* It shows only while there are pools out of sight on its side. */
static void draw_arrow(Map *map, DrawList *list, MapButton button) {
    const Coast *coast = &map->coast;
    bool is_left = button == BUTTON_LEFT;
    float end = coast_point(coast, is_left ? 0 : (float)map->journey.pack.maze_count - 1).x;
    Point at = {is_left ? GAP + ARROW_RADIUS : coast->page.width - GAP - ARROW_RADIUS,
                coast->waterline + 4};
    map->buttons[button] = (Box){0};
    if (is_left ? end > 0 : end < coast->page.width)
        return;
    map->buttons[button] = box_inset((Box){at.x, at.y, 0, 0}, -ARROW_RADIUS - 4);
    draw_disc(list, at, ARROW_RADIUS, COLOUR_PANEL);
    draw_text(list, is_left ? "←" : "→", at, TEXT_BODY, ALIGN_CENTRE, 0, COLOUR_TEXT);
}

static void explain_lock(const Map *map, char *words, size_t capacity) {
    const Journey *journey = &map->journey;
    int index = journey_shore_of(journey, map->selected);
    if (journey->shores[index].is_open)
        snprintf(
            words, capacity,
            "It opens as you clear the pools before it. You may leave any one of them for later.");
    else
        snprintf(
            words, capacity,
            "This shore opens with %d shells, or when the one before it is cleared. You have %d.",
            journey->shores[index].needed, journey->shells);
}

static void draw_card(Map *map, DrawList *list, Box box) {
    const JourneyPool *pool = &map->journey.pools[map->selected];
    char heading[MAZE_NAME_CAPACITY + 16];
    char lock[160];
    snprintf(heading, sizeof heading, "%d. %s", map->selected + 1, pool->record.name);
    explain_lock(map, lock, sizeof lock);
    PoolCard card = {.heading = heading,
                     .maze =
                         map->preview.course.count ? course_maze(&map->preview.course, 1) : NULL,
                     .earned = pool->record.earned,
                     .crabs = map_crabs(map),
                     .trouble = pool->has_fault ? map->problem.text
                                : pool->is_open ? NULL
                                                : lock};
    map->buttons[BUTTON_PLAY] = box;
    pool_card_draw(screen_app(&map->screen), list, &card, box);
}

void map_draw(Screen *screen, DrawList *list, float blend) {
    Map *map = (Map *)screen;
    const Hint hints[] = {{"← →", "← →", "Pool"},
                          {"↑ ↓", "↑ ↓", "Shore"},
                          {"Enter", "A", map->is_practice ? "Practise" : "Play"},
                          {"Tab", "Y", "More"},
                          {"Esc", "B", "Back"}};
    (void)blend;
    Box page = page_begin(list);
    Box rest = page;
    Box foot = box_take_bottom(&rest, PAGE_FOOT);
    Box card = box_centred(box_take_bottom(&rest, POOL_CARD_HEIGHT),
                           fminf(page.width - 2 * GAP, CARD_WIDTH_MOST), POOL_CARD_HEIGHT);
    bool is_new_size = !map->coast.journey || map->coast.page.width != page.width;
    coast_lay_out(&map->coast, &map->journey, list, page, card.y - SEA_ABOVE_CARD);
    if (is_new_size)
        map->focus = coast_focus(&map->coast, map->selected);
    coast_look_at(&map->coast, map->focus);
    coast_paint(&map->coast, list);
    coast_draw(&map->coast, screen->ui, list, map->selected);
    draw_crabs(map, list);
    draw_arrow(map, list, BUTTON_LEFT);
    draw_arrow(map, list, BUTTON_RIGHT);
    draw_bar(map, list, (Box){GAP, GAP, page.width - 2 * GAP, BAR_HEIGHT});
    draw_card(map, list, card);
    page_draw_hints(screen->ui, list, hints, COUNT_OF(hints), foot);
}
