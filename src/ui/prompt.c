#include "ui/prompt.h"

#include "ui/menu.h"
#include "ui/theme.h"

#include <math.h>
#include <string.h>

enum { COLUMNS = 10, LETTER_ROWS = 4, LETTER_COUNT = COLUMNS * LETTER_ROWS };
enum { TILE_CASE = LETTER_COUNT, TILE_SPACE, TILE_ERASE, TILE_DONE, TILE_COUNT };
enum { TILE_SIZE = 36, PADDING = 20, FIELD_HEIGHT = 48, TITLE_HEIGHT = 40, FIELD_TEXT = 24 };

static const char *const LETTERS[] = {"ABCDEFGHIJKLMNOPQRSTUVWXYZ-'.!0123456789",
                                      "abcdefghijklmnopqrstuvwxyz_#/?0123456789"};
static const char *const ACTIONS[] = {"Case", "Space", "Erase", "Done"};

typedef struct {
    Screen screen;
    Prompt prompt;
    char title[MENU_TEXT_CAPACITY], message[NOTICE_CAPACITY];
    char text[4 * PROMPT_LENGTH_MOST + 1];
    bool offered; /* the text is the one given, and goes when a letter comes */
    bool lower_case;
    int row, column; /* of the selected tile */
    View view;       /* these two as last drawn */
    Box tiles;
    bool key_is_stale;
    char composition[4 * PROMPT_LENGTH_MOST + 1]; /* what an input method has so far */
    int caret;                                    /* in that, in characters */
} PromptScreen;

static int selected_tile(const PromptScreen *self) {
    int action_count = COUNT_OF(ACTIONS);
    return self->row < LETTER_ROWS ? self->row * COLUMNS + self->column
                                   : LETTER_COUNT + self->column * action_count / COLUMNS;
}

static void type(PromptScreen *self, Text typed) {
    if (self->offered && text_trim(typed).size == 0)
        return;
    Buffer all = {0};
    buffer_append_printable(&all, text_of(self->offered ? "" : self->text));
    buffer_append_printable(&all, typed);
    Text rest = buffer_text(&all);
    for (int length = 0; length < self->prompt.length && rest.size; length++)
        text_take_character(&rest);
    text_copy(self->text, sizeof self->text, (Text){all.bytes, all.size - rest.size});
    self->offered = false;
    buffer_free(&all);
}

static void erase(PromptScreen *self) {
    size_t size = strlen(self->text);
    if (size) /* one byte too few for the last character, however long that is */
        text_copy(self->text, size, text_of(self->text));
    self->offered = false;
}

static void finish(PromptScreen *self, bool accepted) {
    text_copy(self->text, sizeof self->text, text_trim(text_of(self->text)));
    ui_set_typing(self->screen.ui, false);
    screen_leave(&self->screen);
    self->prompt.entered(self->prompt.context, accepted ? self->text : NULL);
}

static void press_tile(PromptScreen *self, int tile) {
    sound_play(platform_sound(self->screen.ui->platform), self->screen.ui->host->pick_sound);
    if (tile == TILE_CASE)
        self->lower_case = !self->lower_case;
    else if (tile == TILE_ERASE)
        erase(self);
    else if (tile == TILE_DONE)
        finish(self, true);
    else
        type(self, (Text){tile == TILE_SPACE ? " " : &LETTERS[self->lower_case][tile], 1});
}

static void move(PromptScreen *self, Press way) {
    PressStep step = press_step(way);
    int from = selected_tile(self);
    self->row = menu_cycle(self->row, step.row, 0, LETTER_ROWS);
    while (selected_tile(self) == from)
        self->column = menu_cycle(self->column, step.column, 0, COLUMNS - 1);
    sound_play(platform_sound(self->screen.ui->platform), self->screen.ui->host->move_sound);
}

static void handle_key(PromptScreen *self, const Event *event) {
    if (event->key == SDL_SCANCODE_BACKSPACE)
        erase(self);
    else if (event->repeat)
        return;
    else if (event->key == SDL_SCANCODE_RETURN || event->key == SDL_SCANCODE_KP_ENTER)
        press_tile(self, TILE_DONE);
    else if (event->key == SDL_SCANCODE_ESCAPE)
        finish(self, false);
    else if (event->key == SDL_SCANCODE_RIGHT || event->key == SDL_SCANCODE_END)
        self->offered = false;
}

static void handle_button(PromptScreen *self, const Event *event) {
    Press press = menu_press(self->screen.ui, event);
    if (press < PRESS_NONE)
        move(self, press);
    else if (event->pad_button == PAD_A)
        press_tile(self, selected_tile(self));
    else if (event->pad_button == PAD_X)
        press_tile(self, TILE_ERASE);
    else if (event->pad_button == PAD_START)
        press_tile(self, TILE_DONE);
    else if (press == PRESS_BACK)
        finish(self, false);
}

static void handle_mouse(PromptScreen *self, const Event *event) {
    if (self->tiles.width <= 0)
        return;
    Point at = view_to_units(self->view, event->at);
    if (!box_contains(self->tiles, at))
        return;
    Point tile = {(at.x - self->tiles.x) / TILE_SIZE, (at.y - self->tiles.y) / TILE_SIZE};
    self->row = int_min((int)tile.y, LETTER_ROWS);
    if (self->row == LETTER_ROWS) /* the middle column of the wide tile */
        tile.x =
            (floorf(tile.x * COUNT_OF(ACTIONS) / COLUMNS) + 0.5F) * COLUMNS / COUNT_OF(ACTIONS);
    self->column = int_min((int)tile.x, COLUMNS - 1);
    if (event->kind == EVENT_MOUSE_DOWN && event->mouse_button == MOUSE_LEFT)
        press_tile(self, selected_tile(self));
}

static void take_text(PromptScreen *self, const Event *event) {
    Buffer composed = {0};
    if (event->kind == EVENT_TEXT)
        type(self, text_of(event->text));
    else
        buffer_append_printable(&composed, text_of(event->text));
    text_copy(self->composition, sizeof self->composition, buffer_text(&composed));
    self->caret = event->caret;
    self->key_is_stale = false;
    buffer_free(&composed);
}

static void handle(Screen *screen, const Event *event) {
    PromptScreen *self = (PromptScreen *)screen;
    /* A key that is still held from the game repeats, and must not type. */
    if (event->kind == EVENT_KEY_DOWN)
        self->key_is_stale = !screen->ui->has_had_a_press;
    if (self->key_is_stale && (event->kind == EVENT_TEXT || event->kind == EVENT_KEY_DOWN))
        return;
    if (event->kind == EVENT_TEXT || event->kind == EVENT_COMPOSITION)
        take_text(self, event);
    else if (event->kind == EVENT_KEY_DOWN && !self->composition[0]) /* or it is the method's */
        handle_key(self, event);
    else if (event->kind == EVENT_PAD_DOWN)
        handle_button(self, event);
    else if (event->kind == EVENT_MOUSE_DOWN || event->kind == EVENT_MOUSE_MOVE)
        handle_mouse(self, event);
}

static float width_of(const PromptScreen *self, const char *text) {
    return art_text_width(platform_art(self->screen.ui->platform), text, FIELD_TEXT);
}

/* The composition is underlined, and has the caret in it. `words` ends where the text does. */
static void draw_caret(const PromptScreen *self, DrawList *list, Box words) {
    Text after = text_of(self->composition);
    for (int i = 0; i < self->caret && after.size; i++)
        text_take_character(&after);
    float end = words.x + words.width;
    float composed = fminf(width_of(self, self->composition), words.width);
    Box caret = {fmaxf(end - width_of(self, after.start), words.x) + 1, words.y, 2, words.height};
    if (composed > 0)
        draw_box(list, (Box){end - composed, words.y + words.height - 2, composed, 2}, 0,
                 COLOUR_WATER);
    draw_box(list, caret, 0, COLOUR_WATER);
    PixelBox pixels = view_box_to_pixels(list->view, caret);
    platform_place_caret(
        self->screen.ui->platform,
        (Box){(float)pixels.x, (float)pixels.y, (float)pixels.width, (float)pixels.height});
}

/* A long text shows its end, where the typing is. */
static void draw_field(const PromptScreen *self, DrawList *list, Box box) {
    char all[sizeof self->text + sizeof self->composition];
    bool is_replaced = self->offered && self->composition[0];
    snprintf(all, sizeof all, "%s%s", is_replaced ? "" : self->text, self->composition);
    Text shown = text_of(all);
    float width;
    while ((width = width_of(self, shown.start)) > box.width - 2 * PADDING)
        text_take_character(&shown);
    draw_box(list, box, 12, COLOUR_TEXT);
    if (self->offered && !is_replaced && shown.size)
        draw_box(list, box_centred(box, width + 10, FIELD_TEXT + 8), 6, COLOUR_ACCENT);
    draw_text(list, shown.start, box_centre(box), FIELD_TEXT, ALIGN_CENTRE, 0, COLOUR_PANEL);
    draw_caret(self, list, box_centred(box, width, FIELD_TEXT + 8));
}

static void draw_tiles(const PromptScreen *self, DrawList *list) {
    for (int tile = 0; tile < TILE_COUNT; tile++) {
        bool is_letter = tile < LETTER_COUNT;
        bool selected = tile == selected_tile(self);
        int row = tile / COLUMNS;
        float width = is_letter ? TILE_SIZE : self->tiles.width / COUNT_OF(ACTIONS);
        Box box = {self->tiles.x + (float)(tile % COLUMNS) * width,
                   self->tiles.y + (float)row * TILE_SIZE, width, TILE_SIZE};
        char letter[2] = "";
        if (is_letter)
            letter[0] = LETTERS[self->lower_case][tile];
        draw_box(list, box_inset(box, 2), 8,
                 selected ? COLOUR_ACCENT : colour_mix(COLOUR_PANEL, COLOUR_WATER, 0.45F));
        draw_text(list, is_letter ? letter : ACTIONS[tile - LETTER_COUNT], box_centre(box),
                  TEXT_BODY, ALIGN_CENTRE, 0, selected ? COLOUR_PANEL : COLOUR_TEXT);
    }
}

static void draw(Screen *screen, DrawList *list, float blend) {
    static const Hint HINTS[] = {{NULL, "A", "Choose"},
                                 {"Backspace", "X", "Erase"},
                                 {"Enter", "Start", "Done"},
                                 {"Esc", "B", "Back"}};
    PromptScreen *self = (PromptScreen *)screen;
    (void)blend;
    Box page = page_begin(list);
    page_draw_veil(list, page);
    page_draw_hints(screen->ui, list, HINTS, COUNT_OF(HINTS), box_take_bottom(&page, PAGE_FOOT));

    Box inside = {0, 0, COLUMNS * TILE_SIZE, PAGE_HEIGHT / 4.0F};
    float message =
        page_paragraph(screen->ui, NULL, self->message, inside, 16, ALIGN_CENTRE, 0) + 10;
    inside =
        box_centred(page, inside.width,
                    TITLE_HEIGHT + message + FIELD_HEIGHT + 14 + (LETTER_ROWS + 1) * TILE_SIZE);
    page_draw_card(list, box_inset(inside, -PADDING));
    draw_text(list, self->title, box_centre(box_take_top(&inside, TITLE_HEIGHT)), TEXT_TITLE,
              ALIGN_CENTRE, inside.width, COLOUR_ACCENT);
    page_paragraph(screen->ui, list, self->message, box_take_top(&inside, message), 16,
                   ALIGN_CENTRE, COLOUR_TEXT);
    draw_field(self, list, box_inset(box_take_top(&inside, FIELD_HEIGHT), 2));
    self->view = list->view;
    self->tiles = box_take_bottom(&inside, (LETTER_ROWS + 1) * TILE_SIZE);
    draw_tiles(self, list);
}

static void stop_typing(Screen *screen) {
    ui_set_typing(screen->ui, false);
}

static void start_typing(Screen *screen) {
    ui_set_typing(screen->ui, true);
}

/* When one prompt leads to another, the first closes after the second has opened. */
static void release(Screen *screen) {
    const Screen *top = screen->ui->top;
    if (!top || top->kind != screen->kind)
        stop_typing(screen);
}

void prompt_open(Ui *ui, const Prompt *prompt) {
    static const ScreenKind KIND = {.name = "Prompt",
                                    .see_through = true,
                                    .event = handle,
                                    .draw = draw,
                                    .covered = stop_typing,
                                    .uncovered = start_typing,
                                    .close = release};
    PromptScreen *self = ui_push(ui, &KIND, sizeof *self);
    self->prompt = *prompt;
    self->prompt.length = int_clamp(prompt->length, 1, PROMPT_LENGTH_MOST);
    text_copy(self->title, sizeof self->title, text_of(prompt->title));
    text_copy(self->message, sizeof self->message, text_of(prompt->message ? prompt->message : ""));
    type(self, text_of(prompt->text ? prompt->text : ""));
    self->offered = true;
    self->row = LETTER_ROWS;
    self->column = COLUMNS - 1;
    start_typing(&self->screen);
}
