#include "editor/preview.h"

#include "survey.h"

#include "platform/folders.h"
#include "ui/menu.h"
#include "ui/theme.h"

enum { GAP = 6, TITLE_HEIGHT = 32 };

typedef struct {
    Screen screen;
    Preview preview;
    Survey survey;
    Buffer file_name;
} PreviewScreen;

/* Alt+Tab and its like are on their way to or from another window. */
static bool is_a_return(const Event *event) {
    bool switches = event->kind == EVENT_KEY_DOWN &&
                    (event->modifiers & ~MODIFIER_SHIFT || event->key == SDL_SCANCODE_TAB ||
                     (event->key >= SDL_SCANCODE_LCTRL && event->key <= SDL_SCANCODE_RGUI));
    return event->kind == EVENT_MOUSE_DOWN || (event_is_press(event) && !switches);
}

static void handle(Screen *screen, const Event *event) {
    const Preview *preview = &((PreviewScreen *)screen)->preview;
    if (!is_a_return(event))
        return;
    screen_leave(screen);
    preview->closed(preview->context, menu_press(screen->ui, event) == PRESS_BACK);
}

static void tick(Screen *screen) {
    trial_advance(&((PreviewScreen *)screen)->survey.trial, screen->ui->platform);
}

static bool is_moving(const Screen *screen) {
    return ((const PreviewScreen *)screen)->survey.trial.is_running;
}

static void draw_title(const PreviewScreen *self, DrawList *list, Box box) {
    const MazeDraft *draft = &self->survey.draft;
    draw_box(list, box, 12, COLOUR_PANEL);
    box = box_centred(box, box.width - 24, box.height);
    draw_line_in(list, *draft->maze.name ? draft->maze.name : "Unnamed maze",
                 box_take_left(&box, box.width * 0.45F), TEXT_BODY, ALIGN_LEFT, COLOUR_ACCENT);
    Buffer facts = {0};
    int count = draft->faults.count ? draft->faults.count : draft->maze.pearl_count;
    buffer_printf(&facts, "%s · %d×%d · %d %s%s", self->file_name.bytes, draft->maze.width,
                  draft->maze.height, count, draft->faults.count ? "fault" : "pearl",
                  count == 1 ? "" : "s");
    draw_line_in(list, facts.bytes, box, 13, ALIGN_RIGHT,
                 draft->faults.count ? COLOUR_ALERT : COLOUR_TEXT_DIM);
    buffer_free(&facts);
}

static void draw(Screen *screen, DrawList *list, float blend) {
    PreviewScreen *self = (PreviewScreen *)screen;
    const Hint hints[] = {{"Any key", "A", self->preview.onward}, {"Esc", "B", "Menu"}};
    (void)blend;
    self->survey.trial.has_had_frame = true;
    list->background = COLOUR_SAND;
    Box page = page_begin(list), foot = box_take_bottom(&page, PAGE_FOOT);
    draw_box(list, foot, 0, COLOUR_WATER);
    page_draw_hints(screen->ui, list, hints, COUNT_OF(hints), foot);
    page = box_inset(page, GAP);
    draw_title(self, list, box_take_top(&page, TITLE_HEIGHT));
    box_take_top(&page, GAP);
    Rating rating = trial_rating(&self->survey.trial);
    survey_draw(&self->survey, &rating, screen_app(screen), list, page);
}

static void release(Screen *screen) {
    survey_free(&((PreviewScreen *)screen)->survey);
    buffer_free(&((PreviewScreen *)screen)->file_name);
}

void preview_open(App *app, const Preview *preview) {
    static const ScreenKind KIND = {.name = "Preview",
                                    .event = handle,
                                    .tick = tick,
                                    .draw = draw,
                                    .moving = is_moving,
                                    .close = release};
    Screen *last = app->ui.top && app->ui.top->kind == &KIND ? app->ui.top : NULL;
    if (last)
        screen_leave(last);
    PreviewScreen *self = ui_push(&app->ui, &KIND, sizeof *self);
    self->preview = *preview;
    buffer_append_printable(&self->file_name, text_of(path_file_name(preview->path)));
    Survey *survey = &self->survey;
    survey_read(survey, preview->path);

    Trial *begun = last ? &((PreviewScreen *)last)->survey.trial : NULL;
    if (begun && !survey->draft.faults.count && trial_is_current(begun, &survey->draft.maze)) {
        survey->trial = *begun;
        *begun = (Trial){0};
    } else {
        trial_start(&survey->trial, buffer_text(&survey->text), preview->rules);
    }
}
