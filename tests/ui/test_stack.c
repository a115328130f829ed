/* The stack and its widgets, in a program that has no game. */
#include "platform/rig.h"
#include "support/test.h"
#include "ui/menu.h"

typedef struct {
    Screen screen;
    Buffer *log;
    char name;
} Logger;

static void note(Screen *screen, const char *what) {
    const Logger *logger = (Logger *)screen;
    buffer_printf(logger->log, "%c %s, ", logger->name, what);
}

static void handle(Screen *screen, const Event *event) {
    (void)event;
    note(screen, "pressed");
}

static void covered(Screen *screen) {
    note(screen, "covered");
}

static void uncovered(Screen *screen) {
    note(screen, "uncovered");
}

static void closed(Screen *screen) {
    note(screen, "closed");
}

static Screen *push_logger(Ui *ui, Buffer *log, char name) {
    static const ScreenKind KIND = {
        .event = handle, .covered = covered, .uncovered = uncovered, .close = closed};
    Logger *logger = ui_push(ui, &KIND, sizeof *logger);
    logger->log = log;
    logger->name = name;
    return &logger->screen;
}

static Press way(const Ui *ui, const Event *event) {
    (void)ui;
    return event->key == SDL_SCANCODE_J ? PRESS_DOWN : PRESS_NONE;
}

static bool intercept(Ui *ui, const Event *event) {
    (void)ui;
    return event->key == SDL_SCANCODE_F1;
}

static const UiHost HOST = {
    .move_sound = SOUND_NONE, .pick_sound = SOUND_NONE, .way = way, .intercept = intercept};

static void press(Ui *ui, Key key) {
    ui_program(ui).event(ui, &(Event){.kind = EVENT_KEY_DOWN, .key = key});
}

TEST(the_top_has_the_input_and_leaving_closes_all_above) {
    Rig rig;
    rig_open(&rig);
    Ui ui = {.host = &HOST, .platform = rig.platform};
    Buffer log = {0};
    push_logger(&ui, &log, 'a');
    Screen *middle = push_logger(&ui, &log, 'b');
    push_logger(&ui, &log, 'c');
    press(&ui, SDL_SCANCODE_A);
    screen_leave(middle);
    press(&ui, SDL_SCANCODE_F1);
    ui_end(&ui);
    assert_string_equal(
        log.bytes, "a covered, b covered, c pressed, c closed, b closed, a uncovered, a closed, ");
    buffer_free(&log);
    rig_close(&rig);
}

static void answered(void *context, int answer) {
    *(int *)context = answer;
}

TEST(a_menu_is_worked_with_the_keys_of_its_host) {
    Rig rig;
    rig_open(&rig);
    Ui ui = {.host = &HOST, .platform = rig.platform};
    int answer = -1;
    question_open(&ui, &(Question){"Tea?", NULL, {"Yes", "No", "Later"}, answered, &answer});
    press(&ui, SDL_SCANCODE_J);
    press(&ui, SDL_SCANCODE_DOWN);
    press(&ui, SDL_SCANCODE_RETURN);
    assert_int_equal(answer, 1);
    assert_null(ui.top);
    rig_close(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_top_has_the_input_and_leaving_closes_all_above),
        cmocka_unit_test(a_menu_is_worked_with_the_keys_of_its_host),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
