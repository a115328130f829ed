/* The editor's screen, worked by real mouse, key and pad events. */
#include "support/test.h"

#include "editing.h"

#include "maze/fixtures.h"
#include "maze/generate.h"
#include "store/course_files.h"

#include <string.h>

static void begin_with(Driver *driver, const char *maze) {
    driver_begin(driver);
    editing_open(driver, put_file(driver_home_path(driver, "maze.txt"), maze));
}

TEST(a_maze_is_drawn_saved_and_played) {
    Driver driver;
    driver_begin(&driver);
    editing_open(&driver, NULL);
    driver_tap(&driver, SDL_SCANCODE_R);
    editing_drag(&driver, MOUSE_LEFT, 13, 2, 3, 2);
    editing_drag(&driver, MOUSE_LEFT, 3, 2, 3, 18);
    editing_drag(&driver, MOUSE_LEFT, 3, 18, 13, 18);
    editing_drag(&driver, MOUSE_LEFT, 3, 10, 9, 10);
    driver_tap(&driver, SDL_SCANCODE_U);
    editing_click(&driver, 13, 10);
    driver_tap(&driver, SDL_SCANCODE_RETURN);
    assert_screen(&driver, "Editor");
    assert_shows(&driver, "has no `M`");
    driver_tap(&driver, SDL_SCANCODE_M);
    editing_click(&driver, 13, 18);
    assert_shows(&driver, "Ready to play");
    assert_false(driver.app->volume.muted);

    editing_control(&driver, SDL_SCANCODE_S);
    editing_enter(&driver, "First Cove");
    const char *path = driver_user_path(&driver, "mazes/first-cove.txt");
    assert_true(file_has(path, "...*******.3GPG4.*******...\n"));
    Course course = {0};
    Buffer error = {0};
    assert_true(course_add_file(&course, path, &error));
    assert_string_equal(course_maze(&course, 1)->name, "First Cove");
    assert_int_equal(course_maze(&course, 1)->width, 21);
    course_free(&course);

    driver_tap(&driver, SDL_SCANCODE_RETURN);
    assert_screen(&driver, "Play");
    driver_key(&driver, SDL_SCANCODE_LEFT, true);
    driver_wait(&driver, 2.5);
    assert_shows(&driver, "Testing");
    driver_tap(&driver, SDL_SCANCODE_ESCAPE);
    assert_screen(&driver, "Editor");
    assert_true(file_has(path, edited_text(&driver)));
    assert_int_equal(file_stamp(driver_user_path(&driver, "scores.txt")), 0);
    driver_end(&driver);
}

TEST(a_stroke_is_one_step_and_the_right_button_erases) {
    Driver driver;
    begin_with(&driver, ".....\n.....\n");
    editing_drag(&driver, MOUSE_LEFT, 0, 0, 4, 0);
    editing_drag(&driver, MOUSE_RIGHT, 1, 0, 3, 0);
    assert_string_equal(edited_text(&driver), "*...*\n.....\n");
    editing_control(&driver, SDL_SCANCODE_Z);
    assert_string_equal(edited_text(&driver), "*****\n.....\n");
    driver_click(&driver, "Undo");
    assert_null(driver_find(&driver, "unsaved"));
    editing_control(&driver, SDL_SCANCODE_Y);
    assert_string_equal(edited_text(&driver), "*****\n.....\n");
    assert_shows(&driver, "unsaved");

    SDL_SetModState(KMOD_SHIFT);
    editing_drag(&driver, MOUSE_RIGHT, 0, 0, 3, 1);
    SDL_SetModState(KMOD_NONE);
    assert_string_equal(edited_text(&driver), "....*\n.....\n");
    driver_end(&driver);
}

TEST(keys_and_pads_draw_too) {
    Driver driver;
    begin_with(&driver, ".....\n.....\n.....\n");
    driver_key(&driver, SDL_SCANCODE_SPACE, true);
    for (int i = 0; i < 4; i++)
        driver_tap(&driver, SDL_SCANCODE_RIGHT);
    driver_tap(&driver, SDL_SCANCODE_UP);
    driver_key(&driver, SDL_SCANCODE_SPACE, false);
    driver_tap(&driver, SDL_SCANCODE_LEFT);
    assert_string_equal(edited_text(&driver), "....*\n..***\n.....\n");
    driver_press(&driver, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    driver_press(&driver, SDL_CONTROLLER_BUTTON_A);
    driver_press(&driver, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    driver_tap(&driver, SDL_SCANCODE_DELETE);
    assert_string_equal(edited_text(&driver), "...-*\n..*.*\n.....\n");
    for (int i = 0; i < 3; i++)
        driver_press(&driver, SDL_CONTROLLER_BUTTON_B);
    assert_string_equal(edited_text(&driver), ".....\n.....\n.....\n");
    driver_end(&driver);
}

TEST(each_tool_is_picked_by_its_symbol) {
    Driver driver;
    begin_with(&driver, "M**\n");
    for (int i = TOOL_COUNT; i-- > 0;) {
        ToolKey key = tool_key(&TOOLS[i]);
        editing_press(&driver, SDL_SCANCODE_GRAVE, '`', key.needs_shift ? KMOD_SHIFT : KMOD_NONE,
                      (char[]){key.character, '\0'});
        assert_ptr_equal(editor_in(&driver)->tool, &TOOLS[i]);
        assert_shows(&driver, word_capitalised(tool_name(&TOOLS[i])).text);
    }
    driver_end(&driver);
}

TEST(keys_go_by_their_meaning_in_any_layout) {
    static const struct {
        Key key;
        SDL_Keycode bare;
        const char *typed;
        int modifiers;
        char tool;
    } PRESSES[] = {
        {SDL_SCANCODE_6, '-', "-", KMOD_NONE, '-'}, /* French */
        {SDL_SCANCODE_COMMA, ';', ".", KMOD_SHIFT, '.'},
        {SDL_SCANCODE_1, '&', "&", KMOD_NONE, '1'},
        {SDL_SCANCODE_2, 0xe9, "2", KMOD_SHIFT, '2'},
        {SDL_SCANCODE_Q, 'a', "a", KMOD_NONE, 'A'},
        {SDL_SCANCODE_RIGHTBRACKET, '+', "*", KMOD_SHIFT, '*'}, /* German */
        {SDL_SCANCODE_O, 0x449, "щ", KMOD_NONE, 'O'},           /* Russian */
        {SDL_SCANCODE_SLASH, '-', "*", KMOD_RALT, '*'},         /* Hungarian */
        {SDL_SCANCODE_KP_MINUS, SDLK_KP_MINUS, NULL, KMOD_NONE, '-'},
    };
    Driver driver;
    begin_edited(&driver);
    for (int i = 0; i < COUNT_OF(PRESSES); i++) {
        editing_press(&driver, PRESSES[i].key, PRESSES[i].bare, PRESSES[i].modifiers,
                      PRESSES[i].typed);
        assert_int_equal(editor_in(&driver)->tool->symbol, PRESSES[i].tool);
    }
    editing_press(&driver, SDL_SCANCODE_W, 'z', KMOD_CTRL, NULL);
    assert_string_equal(edited_text(&driver), EDITED_BEFORE);
    driver_end(&driver);
}

TEST(control_keys_work_in_the_menu_and_never_move_a_selection) {
    Driver driver;
    begin_edited(&driver);
    driver_tap(&driver, SDL_SCANCODE_ESCAPE);
    editing_control(&driver, SDL_SCANCODE_S);
    assert_file(maze_path(&driver), EDITED_AFTER);
    editing_control(&driver, SDL_SCANCODE_Z);
    assert_string_equal(edited_text(&driver), EDITED_BEFORE);
    assert_int_equal(((const MenuScreen *)driver.app->ui.top)->menu.selected, 0);
    driver_click(&driver, "Leave");
    editing_control(&driver, SDL_SCANCODE_S);
    assert_int_equal(((const MenuScreen *)driver.app->ui.top)->menu.selected, 0);
    driver_end(&driver);
}

TEST(losing_the_focus_ends_a_stroke) {
    Driver driver;
    begin_with(&driver, ".....\n");
    Point from = editing_pixel(&driver, 0, 0), to = editing_pixel(&driver, 4, 0);
    push_mouse_button((int)from.x, (int)from.y, MOUSE_LEFT, true);
    push_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    push_mouse_move((int)to.x, (int)to.y);
    driver_turns(&driver, 1);
    assert_string_equal(edited_text(&driver), "*....\n");
    driver_end(&driver);
}

TEST(faults_are_visited_in_turn_and_go_once_mended) {
    Driver driver;
    begin_with(&driver, "pearls: drawn\nM*0*.*\n");
    assert_shows(&driver, "Fault 1/2");
    driver_tap(&driver, SDL_SCANCODE_J);
    assert_int_equal(editor_in(&driver)->cursor.column, 2);
    assert_shows(&driver, "unknown character");
    driver_tap(&driver, SDL_SCANCODE_J);
    assert_int_equal(editor_in(&driver)->cursor.column, 5);
    const DrawItem *message = driver_find(&driver, "cannot reach");
    assert_non_null(message);
    assert_in_range(message->text.y - (int)editing_pixel(&driver, 5, 0).y, 0, 80);
    editing_drag(&driver, MOUSE_LEFT, 0, 0, 5, 0);
    assert_shows(&driver, "Ready to play");
    driver_end(&driver);
}

TEST(the_view_zooms_at_the_pointer_pans_and_holds_still_under_edits) {
    Buffer maze = {0};
    maze_generate(&maze, 1, MAZE_MAX_SIDE, MAZE_MAX_SIDE);
    Driver driver;
    begin_with(&driver, maze.bytes);
    const Camera *camera = &editor_in(&driver)->camera;
    Point fitted = editing_pixel(&driver, 0, 0), pointer = {224, 230};
    Cell under = camera_cell_at(camera, pointer);
    push_mouse_move((int)pointer.x, (int)pointer.y);
    push_wheel(10);
    driver_turns(&driver, 1);
    assert_true(camera->cell > 10);
    assert_true(cell_equals(camera_cell_at(camera, pointer), under));
    editing_drag(&driver, MOUSE_MIDDLE, under.column, under.row, under.column + 3, under.row - 2);
    assert_int_equal(camera_cell_at(camera, pointer).column, under.column - 3);
    assert_int_equal(camera_cell_at(camera, pointer).row, under.row + 2);
    assert_string_equal(edited_text(&driver), maze.bytes);

    driver_tap(&driver, SDL_SCANCODE_HOME);
    editing_drag(&driver, MOUSE_RIGHT, -1, 0, 257, 0);
    assert_true(editor_in(&driver)->document.origin.row > 0);
    Point now = editing_pixel(&driver, 0, 0);
    assert_true(now.x == fitted.x && now.y == fitted.y);
    driver_end(&driver);
    buffer_free(&maze);
}

TEST(the_playtest_runs_between_frames_and_goes_when_the_maze_changes) {
    Driver driver;
    begin_with(&driver, FIXTURE_POOL);
    driver_tap(&driver, SDL_SCANCODE_H);
    const Trial *trial = &editor_in(&driver)->trial;
    assert_shows(&driver, "Playtesting");
    double progress = playtest_progress(trial->test);
    driver_turns(&driver, 2);
    assert_true(playtest_progress(trial->test) > progress);

    /* The whole of one takes seconds, so a short one stands in for the rest. */
    Trial *shortened = &((Editor *)driver.app->ui.top)->trial;
    playtest_free(shortened->test);
    shortened->test = playtest_start(&shortened->course, &(PlaytestOptions){.games = 3});
    while (trial->is_running)
        driver_turns(&driver, 1);
    assert_shows(&driver, "Cleared");
    assert_shows(&driver, "Dead end");

    editing_pick(&driver, "Name");
    editing_enter(&driver, "Same maze");
    driver_tap(&driver, SDL_SCANCODE_ESCAPE);
    assert_shows(&driver, "Cleared");
    editing_drag(&driver, MOUSE_RIGHT, 0, 0, 9, 9);
    assert_null(driver_find(&driver, "Cleared"));
    driver_end(&driver);
}

TEST(nothing_is_drawn_while_nothing_changes) {
    Driver driver;
    begin_with(&driver, FIXTURE_POOL);
    editing_drag(&driver, MOUSE_LEFT, 1, 1, 5, 5);
    uint64_t frames = platform_frames_shown(driver.app->ui.platform);
    Point at = editing_pixel(&driver, 5, 5);
    push_mouse_move((int)at.x + 1, (int)at.y);
    driver_wait(&driver, 3);
    assert_false(driver.program.moving(driver.app));
    assert_int_equal(platform_frames_shown(driver.app->ui.platform), frames);
    driver_end(&driver);
}

static bool boxes_overlap(Box a, Box b) {
    View fine = {.scale = 10};
    return pixel_box_overlaps(view_box_to_pixels(fine, box_inset(a, 0.2F)),
                              view_box_to_pixels(fine, b));
}

static void assert_parts_fit(Box page, int tools) {
    Layout layout = layout_for(page, tools);
    Box parts[3 + BUTTON_COUNT + SYMBOL_COUNT] = {layout.title, layout.board, layout.status};
    memcpy(parts + 3, layout.buttons, sizeof layout.buttons);
    for (int i = 0; i < tools; i++)
        parts[3 + BUTTON_COUNT + i] = layout_tool(&layout, i);
    assert_true(layout.board.height >= 180);
    for (int i = 0; i < 3 + BUTTON_COUNT + tools; i++) {
        Box part = parts[i];
        assert_true(part.width >= 22 && part.height >= 22);
        assert_true(box_contains(page, (Point){part.x, part.y}));
        assert_true(part.x + part.width < page.width && part.y + part.height < layout.hints.y);
        for (int j = 0; j < i; j++)
            assert_false(boxes_overlap(part, parts[j]));
    }
}

TEST(the_parts_never_overlap_or_leave_the_window) {
    const int sizes[][2] = {{448, 576}, {719, 576}, {720, 576}, {1024, 576}, {448, 2000}};
    for (int size = 0; size < COUNT_OF(sizes); size++)
        for (int tools = 1; tools <= SYMBOL_COUNT; tools++)
            assert_parts_fit((Box){0, 0, (float)sizes[size][0], (float)sizes[size][1]}, tools);
}

static void push_at_random(Random *random) {
    static const Key KEYS[] = {
        SDL_SCANCODE_SPACE, SDL_SCANCODE_DELETE, SDL_SCANCODE_LEFT,   SDL_SCANCODE_UP,
        SDL_SCANCODE_DOWN,  SDL_SCANCODE_TAB,    SDL_SCANCODE_Z,      SDL_SCANCODE_Y,
        SDL_SCANCODE_R,     SDL_SCANCODE_L,      SDL_SCANCODE_J,      SDL_SCANCODE_U,
        SDL_SCANCODE_8,     SDL_SCANCODE_HOME,   SDL_SCANCODE_PAGEUP, SDL_SCANCODE_PAGEDOWN};
    static const int MODIFIERS[] = {KMOD_NONE, KMOD_NONE, KMOD_CTRL, KMOD_SHIFT};
    int x = random_between(random, -50, 500);
    int y = random_between(random, 80, 620); /* below the buttons, which lead to other screens */
    int kind = random_below(random, 10);
    int pick = random_below(random, COUNT_OF(KEYS));
    bool down = random_below(random, 2);
    if (kind < 3)
        push_mouse_move(x, y);
    else if (kind < 6)
        push_mouse_button(x, y, (MouseButton)(1 + pick % 3), down);
    else if (kind < 9)
        push_key(KEYS[pick], down, MODIFIERS[random_below(random, COUNT_OF(MODIFIERS))]);
    else if (down)
        push_wheel(pick - 8);
    else
        push_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
}

TEST(any_input_can_be_undone) {
    Driver driver;
    begin_with(&driver, FIXTURE_POOL);
    Random random = {7};
    for (int turn = 0; turn < 150; turn++) {
        for (int i = 0; i < 30; i++)
            push_at_random(&random);
        driver_turns(&driver, 1);
    }
    const History *history = &editor_in(&driver)->document.history;
    assert_true(history->done > 20);
    for (size_t i = 0; i <= history->count; i++)
        push_key(SDL_SCANCODE_Z, true, KMOD_CTRL);
    driver_turns(&driver, 1);
    SDL_SetModState(KMOD_NONE);
    assert_string_equal(edited_text(&driver), FIXTURE_POOL);
    driver_end(&driver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_maze_is_drawn_saved_and_played),
        cmocka_unit_test(a_stroke_is_one_step_and_the_right_button_erases),
        cmocka_unit_test(keys_and_pads_draw_too),
        cmocka_unit_test(each_tool_is_picked_by_its_symbol),
        cmocka_unit_test(keys_go_by_their_meaning_in_any_layout),
        cmocka_unit_test(control_keys_work_in_the_menu_and_never_move_a_selection),
        cmocka_unit_test(losing_the_focus_ends_a_stroke),
        cmocka_unit_test(faults_are_visited_in_turn_and_go_once_mended),
        cmocka_unit_test(the_view_zooms_at_the_pointer_pans_and_holds_still_under_edits),
        cmocka_unit_test(the_playtest_runs_between_frames_and_goes_when_the_maze_changes),
        cmocka_unit_test(nothing_is_drawn_while_nothing_changes),
        cmocka_unit_test(the_parts_never_overlap_or_leave_the_window),
        cmocka_unit_test(any_input_can_be_undone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
