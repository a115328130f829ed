/* A menu on a card, and the question that is the simplest of them. */
#include "ui/menu.h"
#include "ui/theme.h"

#include <math.h>
#include <string.h>

enum { CARD_WIDTH = 408, NARROW_WIDTH = 330, PADDING = 14, TITLE_HEIGHT = 46, HELP_HEIGHT = 48 };
enum { SHORT_MESSAGE = 64 };

static void refill(MenuScreen *self) {
    menu_clear(&self->menu);
    self->page->fill(self);
}

static void handle(Screen *screen, const Event *event) {
    MenuScreen *self = (MenuScreen *)screen;
    if (self->page->intercept && self->page->intercept(self, event))
        return;
    refill(self);
    MenuChoice choice = menu_handle(&self->menu, screen->ui, event);
    if (choice.action == MENU_BACK)
        screen_leave(screen);
    if (choice.action != MENU_NOTHING)
        self->page->choose(self, choice);
}

static bool has_help(const Menu *menu) {
    for (int i = 0; i < menu->count; i++)
        if (menu->rows[i].help)
            return true;
    return false;
}

static void draw_help(MenuScreen *self, DrawList *list, Box box) {
    const char *help = self->menu.rows[self->menu.selected].help;
    box = (Box){box.x + PADDING, box.y + 5, box.width - 2 * PADDING, box.height};
    draw_box(list, box_take_top(&box, 1.5F), 0, COLOUR_WATER);
    box_take_top(&box, 6);
    if (help)
        page_paragraph(self->screen.ui, list, help, box, TEXT_SMALL, ALIGN_CENTRE, COLOUR_TEXT_DIM);
}

static void draw(Screen *screen, DrawList *list, float blend) {
    MenuScreen *self = (MenuScreen *)screen;
    (void)blend;
    if (screen->is_covered && self->page->over_screen)
        return; /* the next card takes its place */
    refill(self);
    Box page = page_begin(list);
    if (self->page->over_screen)
        page_draw_veil(list, page);
    else
        page_draw_sand(screen->ui, list, page);
    menu_draw_hints(&self->menu, screen->ui, list, box_take_bottom(&page, PAGE_FOOT));

    float help = has_help(&self->menu) ? HELP_HEIGHT : 0;
    float picture = self->picture_height;
    bool is_narrow =
        self->page->over_screen && strlen(self->message) < SHORT_MESSAGE && picture == 0;
    float width = is_narrow ? NARROW_WIDTH : CARD_WIDTH;
    Box words = {0, 0, width - 4 * PADDING, PAGE_HEIGHT / 2.0F};
    float message = page_paragraph(screen->ui, NULL, self->message, words, 16, ALIGN_CENTRE, 0);
    message += message > 0 ? PADDING : 0;
    float rows = (float)(self->menu.count * MENU_ROW_HEIGHT);
    float height = TITLE_HEIGHT + message + picture + rows + help + 2 * PADDING;
    Box card = box_centred(page, width, fminf(height, page.height - 2 * PAGE_MARGIN));
    page_draw_card(list, card);

    Box inside = box_inset(card, PADDING);
    Point title = box_centre(box_take_top(&inside, TITLE_HEIGHT));
    draw_text(list, self->title, (Point){title.x, title.y - 4}, TEXT_TITLE, ALIGN_CENTRE,
              inside.width, COLOUR_ACCENT);
    words = box_centred(box_take_top(&inside, message), words.width, message);
    page_paragraph(screen->ui, list, self->message, words, 16, ALIGN_CENTRE, COLOUR_TEXT);
    if (picture > 0)
        self->page->draw_picture(self, list, box_take_top(&inside, picture));
    Box help_box = box_take_bottom(&inside, help);
    menu_draw(&self->menu, list, inside);
    if (help > 0)
        draw_help(self, list, help_box);
}

static void release(Screen *screen) {
    MenuScreen *self = (MenuScreen *)screen;
    if (self->page->release)
        self->page->release(self);
    menu_free(&self->menu);
}

void *menu_screen_push(Ui *ui, const MenuPage *page, size_t size) {
    static const ScreenKind KIND = {.event = handle, .draw = draw, .close = release};
    MenuScreen *self = ui_push(ui, &KIND, size);
    self->kind = KIND;
    self->kind.name = page->title;
    self->kind.see_through = page->over_screen;
    self->screen.kind = &self->kind;
    self->page = page;
    self->picture_height = page->picture_height;
    text_copy(self->title, sizeof self->title, text_of(page->title));
    return self;
}

typedef struct {
    MenuScreen base;
    Question question;
} QuestionScreen;

static void fill_answers(MenuScreen *screen) {
    const Question *question = &((QuestionScreen *)screen)->question;
    for (int i = 0; i < COUNT_OF(question->answers) && question->answers[i]; i++)
        menu_add(&screen->menu, i, question->answers[i]);
}

static void answer(MenuScreen *screen, MenuChoice choice) {
    const Question *question = &((QuestionScreen *)screen)->question;
    screen_leave(&screen->screen);
    question->answered(question->context, choice.action == MENU_BACK ? -1 : choice.id);
}

void question_open(Ui *ui, const Question *question) {
    static const MenuPage PAGE = {
        .title = "Question", .over_screen = true, .fill = fill_answers, .choose = answer};
    QuestionScreen *self = menu_screen_push(ui, &PAGE, sizeof *self);
    self->question = *question;
    text_copy(self->base.title, sizeof self->base.title, text_of(question->title));
    if (question->message)
        text_copy(self->base.message, sizeof self->base.message, text_of(question->message));
}
