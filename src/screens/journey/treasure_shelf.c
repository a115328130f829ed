/* The shelf: each kind of treasure, heaped by the number of pools in which it has been found. */
#include "badges.h"
#include "game/sprites.h"
#include "map.h"
#include "ui/menu.h"
#include "ui/theme.h"

enum { CARD_WIDTH = 424, PADDING = 16, TITLE_HEIGHT = 44, PLANK_ROOM = 128, PLANK_HEIGHT = 24 };
enum { PLACES = 4, PLANKS = (TREASURE_KINDS + PLACES - 1) / PLACES + 1, HEAP_MOST = 3 };

typedef struct {
    Screen screen;
    const Journey *journey;
} TreasureShelf;

/* Takes a plank's room off the top of the box, and returns it. */
static Box draw_plank(DrawList *list, Box *box) {
    Box room = box_take_top(box, PLANK_ROOM);
    Box plank = {room.x, room.y + room.height - PLANK_HEIGHT - 12, room.width, PLANK_HEIGHT};
    for (int side = 0; side < 2; side++)
        draw_box(list, (Box){plank.x + 36 + (float)side * (plank.width - 84), plank.y, 12, 35}, 4,
                 0xff5c3a1e);
    draw_box(list, plank, 6, 0xff8a5a30);
    draw_box(list, (Box){plank.x, plank.y - 2, plank.width, 6}, 3, 0xffb98450);
    return room;
}

/* Labels a place on a plank, and returns the middle of what stands there. */
static Point draw_place(DrawList *list, Box room, int place, const char *name, int count) {
    room = box_column(room, place, PLACES);
    Point at = {box_centre(room).x, room.y + room.height - PLANK_HEIGHT / 2.0F - 10};
    draw_text(list, name, at, 13, ALIGN_CENTRE, room.width - 6, COLOUR_TEXT);
    char number[16];
    snprintf(number, sizeof number, "×%d", count);
    if (count > 1)
        draw_text(list, number, point_moved(at, 0, -86), 15, ALIGN_CENTRE, 0, COLOUR_ACCENT);
    return point_moved(at, 0, -43);
}

static void draw_treasure(DrawList *list, Box room, int kind, int count) {
    Point at = draw_place(list, room, kind % PLACES,
                          count ? word_capitalised(treasure_name(kind)).text : "?", count);
    for (int behind = int_min(count, HEAP_MOST) - 1; behind > 0; behind--)
        badge_treasure(list, kind, true, point_moved(at, behind % 2 ? -25 : 25, 9), 40);
    badge_treasure(list, kind, count > 0, at, 60);
}

static void draw_winnings(DrawList *list, Box room, const Journey *journey) {
    static const char *const NAMES[SHELL_COUNT] = {"Pools", "Par times", "Feats"};
    for (int which = 0; which < SHELL_COUNT; which++) {
        int count = 0;
        for (int i = 0; i < journey->pack.maze_count; i++)
            count += journey->pools[i].record.earned.shells >> which & 1;
        badge_shell(list, which, count > 0, draw_place(list, room, which, NAMES[which], count), 58);
    }
    bool is_finished = journey_is_finished(journey);
    draw_sprite(list, SPRITE_TROPHY, 0,
                draw_place(list, room, SHELL_COUNT, is_finished ? "The journey" : "?", 1), 62, 0,
                is_finished ? COLOUR_WHITE : 0x90000000);
}

static void draw(Screen *screen, DrawList *list, float blend) {
    static const Hint BACK = {"Esc", "B", "Back"};
    const Journey *journey = ((TreasureShelf *)screen)->journey;
    (void)blend;
    Box page = page_begin(list);
    page_draw_sand(screen->ui, list, page);
    page_draw_hints(screen->ui, list, &BACK, 1, box_take_bottom(&page, PAGE_FOOT));
    page.height -= 8;
    Box card = box_centred(page, CARD_WIDTH, TITLE_HEIGHT + PLANKS * PLANK_ROOM + 3 * PADDING);
    page_draw_card(list, card);
    card = box_inset(card, PADDING / 2.0F);
    draw_text(list, "Treasure shelf", box_centre(box_take_top(&card, TITLE_HEIGHT + 8)), TEXT_TITLE,
              ALIGN_CENTRE, 0, COLOUR_ACCENT);
    draw_box(list, card, 12, colour_mix(COLOUR_PANEL, COLOUR_WATER, 0.45F));
    card = box_inset(card, 10);
    Box room = card;
    for (int kind = 0; kind < TREASURE_KINDS; kind++) {
        if (kind % PLACES == 0)
            room = draw_plank(list, &card);
        draw_treasure(list, room, kind, journey_treasures(journey, kind));
    }
    draw_winnings(list, draw_plank(list, &card), journey);
}

static void handle(Screen *screen, const Event *event) {
    if (menu_press(screen->ui, event) > PRESS_NONE || event->kind == EVENT_MOUSE_DOWN)
        screen_leave(screen);
}

void treasure_shelf_open(App *app, const Journey *journey) {
    static const ScreenKind KIND = {.name = "Treasure shelf", .event = handle, .draw = draw};
    ((TreasureShelf *)ui_push(&app->ui, &KIND, sizeof(TreasureShelf)))->journey = journey;
}
