#include "ui/menu.h"

#include "core/memory.h"
#include "ui/theme.h"

#include <math.h>
#include <stdarg.h>
#include <stdlib.h>

enum { PADDING = 14, ARROW_WIDTH = 18, BAR_WIDTH = 12, NOTED_VALUE_WIDTH = 92, NOTE_WIDTH = 108 };

void menu_clear(Menu *menu) {
    menu->count = 0;
}

void menu_free(Menu *menu) {
    free(menu->rows);
    *menu = (Menu){0};
}

MenuRow *menu_add(Menu *menu, int id, const char *label) {
    menu->rows =
        memory_reserve(menu->rows, &menu->capacity, (size_t)menu->count + 1, sizeof(MenuRow));
    MenuRow *row = &menu->rows[menu->count++];
    *row = (MenuRow){.id = id, .picture = MENU_NO_PICTURE};
    text_copy(row->label, sizeof row->label, text_of(label));
    return row;
}

MenuRow *menu_add_value(Menu *menu, int id, const char *label, const char *format, ...) {
    MenuRow *row = menu_add(menu, id, label);
    row->adjustable = true;
    va_list values;
    va_start(values, format);
    vsnprintf(row->value, sizeof row->value, format, values);
    va_end(values);
    return row;
}

int menu_cycle(int value, int step, int least, int most) {
    value += step;
    return value > most ? least : value < least ? most : value;
}

Word word_capitalised(const char *word) {
    Word shown;
    text_copy(shown.text, sizeof shown.text, text_of(word));
    if (shown.text[0] >= 'a' && shown.text[0] <= 'z')
        shown.text[0] += 'A' - 'a';
    return shown;
}

Press menu_press(const Ui *ui, const Event *event) {
    bool is_key = event->kind == EVENT_KEY_DOWN;
    if (event->kind == EVENT_MOUSE_DOWN && event->mouse_button == MOUSE_RIGHT)
        return PRESS_BACK;
    if ((!is_key && event->kind != EVENT_PAD_DOWN) || (event->repeat && !ui->has_had_a_press))
        return PRESS_NONE;
    Press way = ui->host->way(ui, event);
    if (way != PRESS_NONE)
        return way;
    if (event->repeat)
        return PRESS_NONE;
    if (is_key ? event->key == SDL_SCANCODE_ESCAPE : event->pad_button == PAD_B)
        return PRESS_BACK;
    bool confirms = is_key ? event->key == SDL_SCANCODE_RETURN ||
                                 event->key == SDL_SCANCODE_KP_ENTER ||
                                 event->key == SDL_SCANCODE_SPACE
                           : event->pad_button == PAD_A || event->pad_button == PAD_START;
    return confirms ? PRESS_CONFIRM : PRESS_NONE;
}

static Box row_box(const Menu *menu, int index) {
    float width = menu->box.width - (menu->shown < menu->count ? BAR_WIDTH : 0);
    return (Box){menu->box.x, menu->box.y + (float)((index - menu->first_shown) * MENU_ROW_HEIGHT),
                 width, MENU_ROW_HEIGHT};
}

/* An adjustable row's value, with an arrow at each end. */
static Box value_box(Box row) {
    float width = fminf(row.width * 0.46F, 170);
    return (Box){row.x + row.width - width - PADDING / 2.0F, row.y, width, row.height};
}

static void select_row(Menu *menu, Ui *ui, int index) {
    index = int_clamp(index, 0, menu->count - 1);
    if (index != menu->selected)
        sound_play(platform_sound(ui->platform), ui->host->move_sound);
    menu->selected = index;
}

/* Selects the row under the pointer, and returns the press that a click there amounts to. */
static Press follow_mouse(Menu *menu, Ui *ui, const Event *event) {
    if (!menu->shown)
        return PRESS_NONE;
    Point at = view_to_units(menu->view, event->at);
    bool clicks = event->kind == EVENT_MOUSE_DOWN && event->mouse_button == MOUSE_LEFT;
    for (int i = menu->first_shown; i < int_min(menu->first_shown + menu->shown, menu->count);
         i++) {
        Box row = row_box(menu, i);
        if (!box_contains(row, at))
            continue;
        select_row(menu, ui, i);
        Box value = value_box(row);
        bool lowers = menu->rows[i].adjustable && at.x >= value.x - PADDING &&
                      at.x < value.x + value.width / 3;
        return !clicks ? PRESS_NONE : lowers ? PRESS_LEFT : PRESS_CONFIRM;
    }
    if (clicks && box_contains(menu->box, at)) /* on the scroll bar */
        select_row(menu, ui, (int)((at.y - menu->box.y) / menu->box.height * (float)menu->count));
    return PRESS_NONE;
}

static int rows_to_jump(const Menu *menu, const Event *event) {
    if (event->kind == EVENT_MOUSE_WHEEL)
        return (event->wheel.y < 0) - (event->wheel.y > 0);
    if (event->kind != EVENT_KEY_DOWN)
        return 0;
    switch (event->key) {
    case SDL_SCANCODE_PAGEUP:
        return -menu->shown;
    case SDL_SCANCODE_PAGEDOWN:
        return menu->shown;
    case SDL_SCANCODE_HOME:
        return -menu->count;
    case SDL_SCANCODE_END:
        return menu->count;
    default:
        return 0;
    }
}

MenuChoice menu_handle(Menu *menu, Ui *ui, const Event *event) {
    Press press = menu_press(ui, event);
    if (menu->count == 0)
        return (MenuChoice){.action = press == PRESS_BACK ? MENU_BACK : MENU_NOTHING};
    menu->selected = int_clamp(menu->selected, 0, menu->count - 1);
    if (press == PRESS_NONE && (event->kind == EVENT_MOUSE_MOVE || event->kind == EVENT_MOUSE_DOWN))
        press = follow_mouse(menu, ui, event);
    else if (press == PRESS_NONE)
        select_row(menu, ui, menu->selected + rows_to_jump(menu, event));

    PressStep step = press_step(press);
    select_row(menu, ui, menu_cycle(menu->selected, step.row, 0, menu->count - 1));

    const MenuRow *row = &menu->rows[menu->selected];
    MenuChoice choice = {MENU_NOTHING, row->id, step.column ? step.column : 1};
    if (press == PRESS_BACK || (press == PRESS_CONFIRM && row->id == MENU_ROW_BACK))
        choice.action = MENU_BACK;
    else if (row->adjustable && (step.column || press == PRESS_CONFIRM))
        choice.action = MENU_ADJUSTED;
    else if (press == PRESS_CONFIRM)
        choice.action = MENU_PICKED;
    if (choice.action != MENU_NOTHING)
        sound_play(platform_sound(ui->platform),
                   choice.action == MENU_PICKED ? ui->host->pick_sound : ui->host->move_sound);
    return choice;
}

static void draw_row(DrawList *list, const MenuRow *row, Box box, bool selected) {
    Colour ink = selected ? COLOUR_PANEL : COLOUR_TEXT;
    Colour faint = selected ? COLOUR_PANEL : COLOUR_TEXT_DIM;
    Box value = value_box(box);
    float middle = box_centre(box).y;
    if (selected)
        draw_box(list, box_inset(box, 2), 12, COLOUR_ACCENT);
    if (row->starts_group)
        draw_box(list, (Box){box.x + PADDING, box.y - 0.5F, box.width - 2 * PADDING, 1}, 0,
                 COLOUR_WATER);
    if (row->picture != MENU_NO_PICTURE) {
        Point at = box_centre(box_take_left(&box, MENU_ROW_HEIGHT));
        draw_sprite(list, row->picture, 0, (Point){at.x + PADDING - 4, at.y}, 26, 0, COLOUR_WHITE);
    }
    float label_width =
        box.width - 2 * PADDING - (row->value[0] ? value.width - PADDING / 2.0F : 0);
    if (row->note[0]) {
        value.width = NOTED_VALUE_WIDTH;
        label_width = box.width - 2 * PADDING - NOTED_VALUE_WIDTH - NOTE_WIDTH;
        draw_text(list, row->note, (Point){box.x + box.width - NOTED_VALUE_WIDTH, middle + 1},
                  TEXT_SMALL - 1, ALIGN_RIGHT, NOTE_WIDTH, faint);
        faint = ink;
    }
    draw_text(list, row->label, (Point){box.x + PADDING, middle}, TEXT_BODY, ALIGN_LEFT,
              label_width, ink);
    if (!row->adjustable) {
        draw_text(list, row->value, (Point){box.x + box.width - PADDING, middle}, TEXT_BODY - 2,
                  ALIGN_RIGHT, value.width - PADDING, faint);
        return;
    }
    draw_text(list, "‹", box_centre(box_take_left(&value, ARROW_WIDTH)), TEXT_BODY + 4,
              ALIGN_CENTRE, 0, faint);
    Box words = box_take_left(&value, value.width - ARROW_WIDTH);
    draw_text(list, row->value, box_centre(words), TEXT_BODY, ALIGN_CENTRE, words.width,
              selected ? COLOUR_PANEL : COLOUR_ACCENT);
    draw_text(list, "›", box_centre(value), TEXT_BODY + 4, ALIGN_CENTRE, 0, faint);
}

static void draw_scroll_bar(const Menu *menu, DrawList *list) {
    Box bar = {menu->box.x + menu->box.width - 5, menu->box.y, 5, menu->box.height};
    draw_box(list, bar, 2.5F, COLOUR_WATER);
    float length = fmaxf(bar.height * (float)menu->shown / (float)menu->count, 12);
    bar.y += (bar.height - length) * (float)menu->first_shown / (float)(menu->count - menu->shown);
    bar.height = length;
    draw_box(list, bar, 2.5F, COLOUR_TEXT_DIM);
}

void menu_draw(Menu *menu, DrawList *list, Box box) {
    if (menu->count == 0)
        return;
    menu->view = list->view;
    menu->selected = int_clamp(menu->selected, 0, menu->count - 1);
    menu->shown = int_clamp((int)((box.height + 1) / MENU_ROW_HEIGHT), 1, menu->count);
    menu->first_shown =
        int_min(int_clamp(menu->first_shown, menu->selected - menu->shown + 1, menu->selected),
                menu->count - menu->shown);
    menu->box = box_take_top(&box, (float)(menu->shown * MENU_ROW_HEIGHT));
    for (int i = menu->first_shown; i < menu->first_shown + menu->shown; i++)
        draw_row(list, &menu->rows[i], row_box(menu, i), i == menu->selected);
    if (menu->shown < menu->count)
        draw_scroll_bar(menu, list);
}

void menu_draw_hints(const Menu *menu, Ui *ui, DrawList *list, Box row) {
    const MenuRow *selected = menu->selected < menu->count ? &menu->rows[menu->selected] : NULL;
    bool adjusts = selected && selected->adjustable;
    const char *action = selected && selected->action ? selected->action : "Choose";
    const Hint hints[] = {
        {"↑ ↓", "↑ ↓", "Move"},
        adjusts ? (Hint){"← →", "← →", "Change"} : (Hint){"Enter", "A", action},
        {"Esc", "B", "Back"},
    };
    page_draw_hints(ui, list, hints, COUNT_OF(hints), row);
}
