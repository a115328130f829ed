/* Help, as a book: each topic starts a page, and runs on to more if it must. A wide window shows
 * two pages at once. */
#include "screens/screens.h"

#include "game/sprites.h"
#include "help_topics.h"
#include "scene/looks.h"
#include "ui/menu.h"
#include "ui/theme.h"

#include <math.h>
#include <stdlib.h>

enum { CARD_WIDTH = 424, CARD_HEIGHT = 504, PADDING = 16, GAP = 12, HEADING_HEIGHT = 42 };
enum { NUMBER_HEIGHT = 14, PICTURE_WIDTH = 52, TERM_HEIGHT = 20, CONTROL_HEIGHT = 33, SPACING = 8 };
enum { ROOM = CARD_HEIGHT - 2 * PADDING - HEADING_HEIGHT - NUMBER_HEIGHT };

typedef struct {
    Screen screen;
    HelpEntries entries;
    int page;

    /* As it was last drawn. */
    int page_count, pages_shown;
    View view;
    Box book;
} Help;

static float text_height(Ui *ui, const HelpEntry *entry) {
    Box room = {0, 0, CARD_WIDTH - 2 * PADDING - PICTURE_WIDTH, ROOM};
    return page_paragraph(ui, NULL, entry->text, room, TEXT_SMALL, ALIGN_LEFT, 0);
}

static float entry_height(Ui *ui, const HelpEntry *entry) {
    return entry->button ? CONTROL_HEIGHT : TERM_HEIGHT + text_height(ui, entry) + SPACING;
}

/* The entry after those that fit on a page which starts with `first`. */
static size_t page_end(const Help *self, size_t first, float *used) {
    const HelpEntry *entries = self->entries.list;
    size_t end = first;
    for (*used = 0; end < self->entries.count && entries[end].topic == entries[first].topic;
         end++) {
        float height = entry_height(self->screen.ui, &entries[end]);
        if (end > first && *used + height > ROOM)
            break;
        *used += height;
    }
    return end;
}

static void draw_control(DrawList *list, const HelpEntry *entry, Box row, bool is_striped) {
    float y = box_centre(row).y;
    if (is_striped)
        draw_box(list, row, 8, colour_mix(COLOUR_PANEL, COLOUR_WATER, 0.25F));
    draw_text(list, entry->term, (Point){row.x + 10, y}, 15, ALIGN_LEFT, row.width * 0.37F,
              COLOUR_TEXT);
    draw_text(list, entry->text, (Point){row.x + row.width * 0.41F, y}, 15, ALIGN_LEFT,
              row.width * 0.33F, COLOUR_ACCENT);
    draw_text(list, entry->button, (Point){row.x + row.width - 10, y}, 15, ALIGN_RIGHT,
              row.width * 0.22F, COLOUR_TEXT_DIM);
}

static void draw_lesson(App *app, DrawList *list, const HelpEntry *entry, Box row) {
    const float side = 40;
    Box picture = box_centred(box_take_left(&row, side), side, side);
    Point at = box_centre(picture);
    box_take_left(&row, PICTURE_WIDTH - side);
    if (entry->picture == PICTURE_CELL) {
        cell_draw_icon(list, (CellKindId)entry->id, picture, app->settings.high_contrast);
    } else {
        draw_ring(list, at, side / 2 + 1, side / 2 + 1, COLOUR_WATER);
        draw_sprite(list, entry->id, entry->frame, at, entry->id == SPRITE_PEARL ? 22 : 33, 0,
                    COLOUR_WHITE);
    }
    row = box_centred(row, row.width, TERM_HEIGHT + text_height(&app->ui, entry) + 0.1F);
    float y = box_centre(box_take_top(&row, TERM_HEIGHT)).y;
    draw_text(list, entry->term, (Point){row.x, y}, 16, ALIGN_LEFT, row.width, COLOUR_ACCENT);
    page_paragraph(&app->ui, list, entry->text, row, TEXT_SMALL, ALIGN_LEFT, COLOUR_TEXT);
}

static void draw_page(Help *self, DrawList *list, int page, size_t first, Box card) {
    const HelpEntry *entries = self->entries.list;
    float used;
    size_t end = page_end(self, first, &used);
    float spare = fminf((ROOM - used) / (float)(end - first), 14);
    page_draw_card(list, card);
    card = box_inset(card, PADDING);
    Point title = box_centre(box_take_top(&card, HEADING_HEIGHT));
    draw_text(list, help_topic_name(entries[first].topic), (Point){title.x, title.y - 5},
              TEXT_TITLE, ALIGN_CENTRE, 0, COLOUR_ACCENT);
    char number[32];
    snprintf(number, sizeof number, "‹  %d of %d  ›", page + 1, self->page_count);
    draw_text(list, number, (Point){title.x, card.y + card.height - 1}, TEXT_SMALL, ALIGN_CENTRE, 0,
              COLOUR_TEXT_DIM);
    for (size_t i = first; i < end; i++) {
        Box row = box_take_top(&card, entry_height(self->screen.ui, &entries[i]) + spare);
        if (entries[i].button)
            draw_control(list, &entries[i], row, (i - first) % 2 == 0);
        else
            draw_lesson(screen_app(&self->screen), list, &entries[i], row);
    }
}

static void draw(Screen *screen, DrawList *list, float blend) {
    static const Hint HINTS[] = {{"← →", "← →", "Turn the page"}, {"Esc", "B", "Back"}};
    Help *self = (Help *)screen;
    (void)blend;
    Box area = page_begin(list);
    page_draw_sand(screen->ui, list, area);
    page_draw_hints(screen->ui, list, HINTS, COUNT_OF(HINTS), box_take_bottom(&area, PAGE_FOOT));
    area.height -= 8;

    float used;
    self->page_count = 0;
    for (size_t first = 0; first < self->entries.count; first = page_end(self, first, &used))
        self->page_count++;
    self->pages_shown = area.width >= 2 * CARD_WIDTH + 3 * GAP ? 2 : 1;
    self->page = int_min(self->page, self->page_count - 1) / self->pages_shown * self->pages_shown;
    int shown = int_min(self->pages_shown, self->page_count - self->page);
    self->view = list->view;
    self->book = area = box_centred(area, (float)(shown * (CARD_WIDTH + GAP) - GAP), CARD_HEIGHT);
    size_t first = 0;
    for (int page = 0; page < self->page + shown; page++, first = page_end(self, first, &used)) {
        if (page >= self->page) {
            draw_page(self, list, page, first, box_take_left(&area, CARD_WIDTH));
            box_take_left(&area, GAP);
        }
    }
}

static void handle(Screen *screen, const Event *event) {
    Help *self = (Help *)screen;
    Press press = menu_press(screen->ui, event);
    int step = press_step(press).column + press_step(press).row;
    if (!self->page_count)
        return;
    if (event->kind == EVENT_MOUSE_WHEEL) {
        step = (event->wheel.y < 0) - (event->wheel.y > 0);
    } else if (event->kind == EVENT_MOUSE_DOWN && press == PRESS_NONE) {
        Point at = view_to_units(self->view, event->at);
        press = box_contains(self->book, at) ? PRESS_NONE : PRESS_BACK;
        step = at.x < box_centre(self->book).x ? -1 : 1;
    }
    if (press > PRESS_NONE) {
        screen_leave(screen);
    } else if (step) {
        int last = (self->page_count - 1) / self->pages_shown;
        self->page = menu_cycle(self->page / self->pages_shown, step, 0, last) * self->pages_shown;
        sound_play(platform_sound(screen->ui->platform), screen->ui->host->move_sound);
    }
}

static void release(Screen *screen) {
    free(((Help *)screen)->entries.list);
}

void help_open(App *app) {
    static const ScreenKind KIND = {
        .name = "Help", .event = handle, .draw = draw, .close = release};
    ((Help *)ui_push(&app->ui, &KIND, sizeof(Help)))->entries = help_entries(&app->settings);
}
