/* How to play, and the keys as they are bound now. */
#include "screens/screens.h"

#include "game/sprites.h"
#include "ui/menu.h"
#include "ui/theme.h"

#include <math.h>

enum { PADDING = 16, GAP = 12, WIDE_PAGE = 760, WIDTH_MOST = 880, CONTROL_ROWS = 10 };

static const struct {
    int sprite, frame;
    const char *text;
} LESSONS[] = {
    {SPRITE_PEARL, 0, "Gather every pearl. A streak multiplies the points."},
    {SPRITE_CRAB, 0, "Like any crab, Skitter is fastest sideways."},
    {SPRITE_HUNTER, 0, "Keep away from the four hunters."},
    {SPRITE_CONCH, 0, "Carry a conch, and blow it to daze those nearby."},
    {SPRITE_HUNTER + SPECIES_PUFFER * HUNTER_POSES + POSE_DAZED, 0,
     "Bump a dazed hunter to sweep it home."},
    {SPRITE_TREASURE, 2, "Treasure washes up twice a level. Be quick!"},
};

/* Returns the room under the heading. */
static Box draw_section(DrawList *list, Box card, const char *heading) {
    page_draw_card(list, card);
    Box inside = box_inset(card, PADDING);
    Point at = box_centre(box_take_top(&inside, card.height > 300 ? 46 : 28));
    draw_text(list, heading, (Point){at.x, at.y - 5}, card.height > 300 ? TEXT_TITLE : 22,
              ALIGN_CENTRE, 0, COLOUR_ACCENT);
    return inside;
}

static void draw_lessons(App *app, DrawList *list, Box box, float size) {
    float height = box.height / (float)COUNT_OF(LESSONS);
    float radius = fminf(height * 0.45F, 22);
    for (int i = 0; i < COUNT_OF(LESSONS); i++) {
        Box row = box_take_top(&box, height);
        Point at = box_centre(box_take_left(&row, 2 * radius + 4));
        draw_ring(list, at, radius, radius, COLOUR_WATER);
        draw_sprite(list, LESSONS[i].sprite, LESSONS[i].frame, at,
                    radius * (LESSONS[i].sprite == SPRITE_PEARL ? 1.1F : 1.75F), 0, COLOUR_WHITE);
        box_take_left(&row, size * 0.6F);
        float used = page_paragraph(&app->ui, NULL, LESSONS[i].text, row, size, ALIGN_LEFT, 0);
        page_paragraph(&app->ui, list, LESSONS[i].text, box_centred(row, row.width, used + 1), size,
                       ALIGN_LEFT, COLOUR_TEXT);
    }
}

typedef struct {
    const char *action, *button;
    char keys[5 * sizeof(KeyName)];
} ControlRow;

static void draw_controls(const App *app, DrawList *list, Box box, float size) {
    const Key *keys = app->settings.keys;
    ControlRow rows[CONTROL_ROWS] = {
        {"Steer", "Stick, d-pad", ""},
        {"Blow a conch", "A", ""},
        {"Pause", "Start", ""},
        {"Rewind (practice)", "LB", ""},
        {"Slow (practice)", "RB", ""},
        {"Hunters’ plans", "Y", ""},
        {"Maze’s graph", "Back", ""},
        {"Mute", "", ""},
        {"Fullscreen", "", "F11, Alt+Enter"},
        {"Screenshot", "", "F12"},
    };
    const Key single[CONTROL_ROWS] = {
        0,         keys[CONTROL_BLOW], 0,       keys[CONTROL_REWIND], keys[CONTROL_SLOW],
        KEY_MINDS, KEY_GRAPH,          KEY_MUTE};
    snprintf(rows[0].keys, sizeof rows[0].keys, "Arrows, %s %s %s %s", key_label(keys[DIR_UP]).text,
             key_label(keys[DIR_LEFT]).text, key_label(keys[DIR_DOWN]).text,
             key_label(keys[DIR_RIGHT]).text);
    snprintf(rows[2].keys, sizeof rows[2].keys, "Esc, %s", key_label(keys[CONTROL_PAUSE]).text);

    float height = box.height / CONTROL_ROWS;
    for (int i = 0; i < CONTROL_ROWS; i++) {
        Box row = box_take_top(&box, height);
        float y = box_centre(row).y;
        if (i % 2 == 0)
            draw_box(list, row, 8, colour_mix(COLOUR_PANEL, COLOUR_WATER, 0.25F));
        draw_text(list, rows[i].action, (Point){row.x + 10, y}, size, ALIGN_LEFT, row.width * 0.37F,
                  COLOUR_TEXT);
        draw_text(list, single[i] ? key_label(single[i]).text : rows[i].keys,
                  (Point){row.x + row.width * 0.41F, y}, size, ALIGN_LEFT, row.width * 0.33F,
                  COLOUR_ACCENT);
        draw_text(list, rows[i].button, (Point){row.x + row.width - 10, y}, size, ALIGN_RIGHT,
                  row.width * 0.22F, COLOUR_TEXT_DIM);
    }
}

static void draw(Screen *screen, DrawList *list, float blend) {
    static const Hint BACK = {"Esc", "B", "Back"};
    (void)blend;
    Box page = page_begin(list);
    page_draw_sand(screen->ui, list, page);
    page_draw_hints(screen->ui, list, &BACK, 1, box_take_bottom(&page, PAGE_FOOT));
    page.height -= 8;

    bool wide = page.width >= WIDE_PAGE;
    Box area = wide ? box_centred(page, fminf(page.width - 2 * GAP, WIDTH_MOST), 450)
                    : box_centred(page, PAGE_WIDTH - 2 * GAP, 508);
    Box lessons = wide ? box_take_left(&area, area.width * 0.46F) : box_take_top(&area, 250);
    (wide ? box_take_left : box_take_top)(&area, wide ? 2 * GAP : 10);
    draw_lessons(screen_app(screen), list, draw_section(list, lessons, "How to play"),
                 wide ? 16 : TEXT_SMALL);
    draw_controls(screen_app(screen), list, draw_section(list, area, "Keys and pad"),
                  wide ? 15 : TEXT_SMALL);
}

static void handle(Screen *screen, const Event *event) {
    if (menu_press(screen->ui, event) > PRESS_NONE || event->kind == EVENT_MOUSE_DOWN)
        screen_leave(screen);
}

void help_open(App *app) {
    static const ScreenKind KIND = {.name = "Help", .event = handle, .draw = draw};
    ui_push(&app->ui, &KIND, sizeof(Screen));
}
