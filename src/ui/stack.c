#include "ui/stack.h"

#include "core/memory.h"
#include "ui/page.h"
#include "ui/theme.h"

#include <math.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

static const double NOTICE_SECONDS = 1.5, NOTICE_SECONDS_A_LETTER = 0.05;

static void call(void (*hook)(Screen *), Screen *screen) {
    if (hook)
        hook(screen);
}

void *ui_push(Ui *ui, const ScreenKind *kind, size_t size) {
    Screen *below = ui->top;
    if (below && !below->is_covered) {
        below->is_covered = true;
        call(below->kind->covered, below);
    }
    Screen *screen = memory_allocate(1, size);
    *screen = (Screen){.kind = kind, .ui = ui, .below = below};
    ui->top = screen;
    ui->has_had_a_press = false;
    platform_set_speed(ui->platform, 1);
    return screen;
}

void screen_leave(Screen *screen) {
    for (Screen *above = screen->ui->top; above && !screen->is_closed; above = above->below)
        above->is_closed = true;
}

void screen_wake_after(Screen *screen, double seconds) {
    double soon = fmax(seconds, 1e-6); /* so that it is never 0, or due again at once */
    screen->wake_at = seconds < 0 ? 0 : platform_now(screen->ui->platform) + soon;
}

static bool remove_a_closed_screen(Ui *ui) {
    Screen **link = &ui->top;
    while (*link && !(*link)->is_closed)
        link = &(*link)->below;
    Screen *screen = *link;
    if (!screen)
        return false;
    *link = screen->below;
    call(screen->kind->close, screen);
    free(screen);
    return true;
}

static bool uncover_the_top(Ui *ui) {
    if (!ui->top || !ui->top->is_covered)
        return false;
    ui->top->is_covered = false;
    ui->has_had_a_press = false;
    platform_set_speed(ui->platform, 1);
    call(ui->top->kind->uncovered, ui->top);
    return true;
}

/* Runs between hooks, so that no screen is freed while it is at work. */
static void settle(Ui *ui) {
    while (remove_a_closed_screen(ui) || uncover_the_top(ui))
        continue;
    if (!ui->top)
        platform_quit(ui->platform);
}

void ui_close_screens(Ui *ui) {
    for (Screen *screen = ui->top; screen; screen = screen->below)
        screen->is_closed = true;
}

void ui_set_typing(Ui *ui, bool typing) {
    ui->typing = typing;
    platform_set_typing(ui->platform, typing);
}

void ui_notify(Ui *ui, const char *format, ...) {
    char message[2 * NOTICE_CAPACITY];
    va_list values;
    va_start(values, format);
    vsnprintf(message, sizeof message, format, values);
    va_end(values);

    /* One that has not been seen yet stays, above this one. */
    Buffer all = {0};
    if (ui->notice[0] && ui->notice_ends == 0 && !strstr(message, ui->notice))
        buffer_printf(&all, "%s\n", ui->notice);
    buffer_append_printable(&all, text_of(message));
    text_copy(ui->notice, sizeof ui->notice, buffer_text(&all));
    ui->notice_ends = 0;
    buffer_free(&all);
}

void ui_report(Ui *ui, Buffer *notice) {
    Text rest = buffer_text(notice);
    for (Text line; text_take(&rest, '\n', &line);)
        ui_notify(ui, "%.*s", (int)line.size, line.start);
    buffer_free(notice);
}

static void wake_screens(Ui *ui) {
    double now = platform_now(ui->platform);
    if (ui->notice_ends > 0 && now >= ui->notice_ends) {
        ui->notice[0] = '\0';
        ui->notice_ends = 0;
    }
    for (Screen *screen = ui->top; screen; screen = screen->below) {
        if (screen->wake_at > 0 && now >= screen->wake_at && !screen->is_closed) {
            screen->wake_at = 0;
            call(screen->kind->wake, screen);
        }
    }
}

/* The platform has one alarm, which the notice and every screen share. */
static void set_alarm(Ui *ui) {
    double first = ui->notice_ends > 0 ? ui->notice_ends : INFINITY;
    for (const Screen *screen = ui->top; screen; screen = screen->below)
        if (screen->wake_at > 0)
            first = fmin(first, screen->wake_at);
    platform_wake_after(ui->platform,
                        first == INFINITY ? -1 : fmax(first - platform_now(ui->platform), 0));
}

static void deliver(Ui *ui, const Event *event) {
    const ScreenKind *kind = ui->top->kind;
    if (event->kind == EVENT_QUIT)
        ui_close_screens(ui);
    else if (event->kind == EVENT_WAKE)
        wake_screens(ui);
    else if (event->kind == EVENT_FILE_DROPPED && kind->dropped)
        kind->dropped(ui->top, event->text);
    else if (kind->event)
        kind->event(ui->top, event);
}

static void handle(void *context, const Event *event) {
    Ui *ui = context;
    if (!ui->top)
        return;
    if (event->kind == EVENT_PAD_DOWN)
        ui->using_pad = true;
    else if (event->kind == EVENT_KEY_DOWN || event->kind == EVENT_MOUSE_DOWN ||
             event->kind == EVENT_PAD_REMOVED)
        ui->using_pad = false;
    ui->has_had_a_press |= event_is_press(event);

    if (!ui->host->intercept || !ui->host->intercept(ui, event))
        deliver(ui, event);
    settle(ui);
    set_alarm(ui);
}

static void tick(void *context) {
    Ui *ui = context;
    call(ui->top->kind->tick, ui->top);
    settle(ui);
}

static void draw_screens(const Ui *ui, DrawList *list, float blend) {
    Screen *screen = ui->top;
    while (screen->kind->see_through && screen->below)
        screen = screen->below;
    while (screen != ui->top) {
        screen->kind->draw(screen, list, 1);
        Screen *next = ui->top;
        while (next->below != screen)
            next = next->below;
        screen = next;
    }
    screen->kind->draw(screen, list, blend);
}

static void offer_touch(const Ui *ui) {
    TouchControls controls = {0};
    if (ui->top->below)
        controls.corner = (TouchButton){"Back", SDL_SCANCODE_ESCAPE};
    if (ui->top->kind->touch)
        ui->top->kind->touch(ui->top, &controls);
    platform_offer_touch(ui->platform, &controls);
}

static bool is_moving(void *context) {
    const Screen *top = ((const Ui *)context)->top;
    return top && top->kind->moving && top->kind->moving(top);
}

static void draw(void *context, DrawList *list, float blend) {
    Ui *ui = context;
    draw_screens(ui, list, blend);
    offer_touch(ui);
    if (ui->host->drawn)
        ui->host->drawn(ui, list);
    if (ui->notice[0]) {
        page_draw_message(ui, list, ui->notice, box_inset(page_begin(list), 6), COLOUR_ACCENT);
        if (ui->notice_ends == 0)
            ui->notice_ends = platform_now(ui->platform) + NOTICE_SECONDS +
                              NOTICE_SECONDS_A_LETTER * (double)strlen(ui->notice);
    }
    set_alarm(ui);
    platform_keep_awake(ui->platform, ui->top->kind->keeps_awake && is_moving(ui));
}

Program ui_program(Ui *ui) {
    return (Program){ui, handle, tick, draw, is_moving};
}

void ui_end(Ui *ui) {
    ui_close_screens(ui);
    settle(ui);
}
