/* What the screens are drawn with: units that suit any window, cards, paragraphs and hints. */
#pragma once

#include "ui/stack.h"

enum { PAGE_WIDTH = 448, PAGE_HEIGHT = 576, PAGE_MARGIN = 20, PAGE_FOOT = 40 /* for hints */ };
enum { TEXT_SMALL = 14, TEXT_BODY = 18, TEXT_TITLE = 28 };

/* Sets the list's view to page units and its clip to the whole output, above all drawn so far.
 * Returns the output in those units: at least PAGE_WIDTH by PAGE_HEIGHT. */
Box page_begin(DrawList *list);

/* Backdrops: a beach, or a veil over the screen below. */
void page_draw_sand(const Ui *ui, DrawList *list, Box page);
void page_draw_veil(DrawList *list, Box page);

void page_draw_card(DrawList *list, Box box);

/* Draws text broken at spaces to fit the box's width, in as many lines as its height holds, and
 * returns the height used. With no list it only measures. */
float page_paragraph(Ui *ui, DrawList *list, const char *text, Box box, float size, Align align,
                     Colour colour);

/* A message in a card as high as it needs, at the top of `area`. Returns that height. */
float page_draw_message(Ui *ui, DrawList *list, const char *text, Box area, Colour edge);

/* A key and what it does. `button` is shown in its place while a pad is in use; a hint with no
 * name for the device in use is left out. */
typedef struct {
    const char *key, *button, *action;
} Hint;

/* Centres them in one row, smaller if need be. */
void page_draw_hints(Ui *ui, DrawList *list, const Hint *hints, int count, Box row);

/* A box of this size in the middle of another. */
static inline Box box_centred(Box outer, float width, float height) {
    return (Box){outer.x + (outer.width - width) / 2, outer.y + (outer.height - height) / 2, width,
                 height};
}

static inline Box box_inset(Box box, float by) {
    return (Box){box.x + by, box.y + by, box.width - 2 * by, box.height - 2 * by};
}

static inline Point box_centre(Box box) {
    return (Point){box.x + box.width / 2, box.y + box.height / 2};
}

static inline bool box_contains(Box box, Point point) {
    return point.x >= box.x && point.x < box.x + box.width && point.y >= box.y &&
           point.y < box.y + box.height;
}

/* Each takes a strip off one side of `box`, and returns it. */
static inline Box box_take_top(Box *box, float height) {
    box->y += height;
    box->height -= height;
    return (Box){box->x, box->y - height, box->width, height};
}

static inline Box box_take_bottom(Box *box, float height) {
    box->height -= height;
    return (Box){box->x, box->y + box->height, box->width, height};
}

static inline Box box_take_left(Box *box, float width) {
    box->x += width;
    box->width -= width;
    return (Box){box->x - width, box->y, width, box->height};
}
