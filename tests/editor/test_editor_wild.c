/* The editor's knowledge of the shore: its palette, rills, tides and every setting. */
#include "support/test.h"

#include "editing.h"

#include "game/minds.h"

#include <stdlib.h>
#include <string.h>

static void open_with(Driver *driver, const char *maze) {
    editing_open(driver, put_file(maze_path(driver), maze));
}

static const Maze *maze_in(const Driver *driver) {
    return &editor_in(driver)->document.draft.maze;
}

static void click_tool(Driver *driver, int index) {
    const Editor *editor = editor_in(driver);
    Point at = view_to_pixels(editor->page_view, box_centre(layout_tool(&editor->layout, index)));
    push_click((int)at.x, (int)at.y);
    driver_turns(driver, 1);
}

/* Selects a row of the menu on top, and steps its value. */
static void step(Driver *driver, const char *label, int steps) {
    const Menu *menu = &((const MenuScreen *)driver->app->ui.top)->menu;
    for (int tries = 0; strcmp(menu->rows[menu->selected].label, label) != 0; tries++) {
        assert_true(tries < menu->count);
        driver_tap(driver, SDL_SCANCODE_DOWN);
    }
    for (int i = 0; i < abs(steps); i++)
        driver_tap(driver, steps < 0 ? SDL_SCANCODE_LEFT : SDL_SCANCODE_RIGHT);
}

DRIVEN_TEST(every_row_of_the_table_is_named_in_the_palette_and_draws) {
    put_file(maze_path(driver), "...\n");
    driver_open(driver,
                (Launch){OPEN_EDITOR, maze_path(driver), .window = {.width = 768, .height = 576}});
    for (int kind = 0; kind < CELL_KIND_COUNT; kind++) {
        assert_shows(driver, word_capitalised(CELL_KINDS[kind].name).text);
        click_tool(driver, kind);
        editing_click(driver, 1, 0);
        assert_int_equal(edited_text(driver)[1], CELL_KINDS[kind].symbol);
    }
}

DRIVEN_TEST(the_palette_is_crossed_by_keys_and_by_a_pad) {
    open_with(driver, "M**\n");
    const Editor *editor = editor_in(driver);
    int columns = editor->layout.tool_columns;
    editing_control(driver, SDL_SCANCODE_DOWN);
    editing_control(driver, SDL_SCANCODE_RIGHT);
    assert_int_equal(editor->tool - TOOLS, CELL_PEARL + columns + 1);
    driver_press(driver, SDL_CONTROLLER_BUTTON_LEFTSHOULDER);
    virtual_pad_button(driver->pad, SDL_CONTROLLER_BUTTON_LEFTSHOULDER, true);
    driver_turns(driver, 1);
    driver_press(driver, SDL_CONTROLLER_BUTTON_DPAD_UP);
    driver_press(driver, SDL_CONTROLLER_BUTTON_X);
    virtual_pad_button(driver->pad, SDL_CONTROLLER_BUTTON_LEFTSHOULDER, false);
    driver_turns(driver, 1);
    assert_int_equal(editor->tool - TOOLS, CELL_PEARL);
    assert_true(editor->shows_tide);
    assert_string_equal(edited_text(driver), "M**\n");
}

DRIVEN_TEST(a_rill_follows_the_stroke_and_its_reflections_run_the_other_way) {
    open_with(driver, ".......\n.......\n.......\n.......\n.......\n");
    click_tool(driver, CELL_RILL_UP);
    driver_tap(driver, SDL_SCANCODE_R);
    driver_tap(driver, SDL_SCANCODE_R);
    Point start = editing_pixel(driver, 0, 0), bend = editing_pixel(driver, 2, 0),
          end = editing_pixel(driver, 2, 1);
    push_mouse_button((int)start.x, (int)start.y, MOUSE_LEFT, true);
    push_mouse_move((int)bend.x, (int)bend.y);
    push_mouse_move((int)end.x, (int)end.y);
    push_mouse_button((int)end.x, (int)end.y, MOUSE_LEFT, false);
    editing_click(driver, 0, 1);
    assert_string_equal(edited_text(driver), ">>V.V<<\n^.V.V.^\n.......\nV.^.^.V\n>>^.^<<\n");
}

DRIVEN_TEST(terrain_passes_over_creatures_and_channels_over_terrain) {
    open_with(driver, "M*KO1.\n");
    click_tool(driver, CELL_SANDBAR);
    editing_drag(driver, MOUSE_LEFT, 0, 0, 4, 0);
    click_tool(driver, CELL_PEARL);
    editing_drag(driver, MOUSE_LEFT, 0, 0, 5, 0);
    assert_string_equal(edited_text(driver), "MSSO1*\n");
}

DRIVEN_TEST(a_trap_is_marked_where_it_is) {
    open_with(driver, "pearls: drawn\n........\n.M*>**..\n");
    driver_tap(driver, SDL_SCANCODE_J);
    assert_non_null(editor_fault_at_cursor(editor_in(driver)));
    assert_int_equal(editor_in(driver)->cursor.row, 1);
    assert_in_range(editor_in(driver)->cursor.column, 3, 5);
    assert_shows(driver, "rill");
}

DRIVEN_TEST(each_tide_is_shown_in_turn) {
    open_with(driver, "M*SW*\n");
    for (int tide = 0; tide < TIDE_COUNT; tide++) {
        assert_null(driver_find(driver, tide_name(tide)));
        driver_tap(driver, SDL_SCANCODE_I);
        assert_shows(driver, tide_name(tide));
    }
    driver_tap(driver, SDL_SCANCODE_I);
    assert_false(editor_in(driver)->shows_tide);
    assert_string_equal(edited_text(driver), "M*SW*\n");
}

DRIVEN_TEST(the_menu_sets_name_colour_and_size) {
    open_with(driver, "M**\n");
    editing_pick(driver, "Name");
    editing_enter(driver, "Étang %s");
    const char *const sizes[] = {"257x3", "0x3", "5", "5x-3", "5x3x1", "5.3", "5 × 3"};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        assert_int_equal(editor_in(driver)->document.width, 3);
        driver_click(driver, "Size");
        editing_enter(driver, sizes[i]);
    }
    driver_click(driver, "Look");
    driver_click(driver, "Colour code");
    editing_enter(driver, "blue");
    assert_shows(driver, "six digits");
    driver_click(driver, "Colour code");
    editing_enter(driver, "A0B0C0");
    assert_string_equal(edited_text(driver),
                        "name: Étang %s\ncolour: #A0B0C0\n.....\n.M**.\n.....\n");
}

DRIVEN_TEST(the_look_and_the_rules_are_set_and_unset) {
    open_with(driver, "M**\n");
    for (int way = 1; way >= -1; way -= 2) {
        editing_pick(driver, "Look");
        step(driver, "Theme", 4 * way);
        step(driver, "Light", way);
        step(driver, "Rules", -way);
        step(driver, "First tide", 2 * way);
        step(driver, "Pace", 3 * way);
        step(driver, "Treasure", way);
        step(driver, "Pearls", way);
        driver_tap(driver, SDL_SCANCODE_ESCAPE);
        driver_tap(driver, SDL_SCANCODE_ESCAPE);
        assert_string_equal(edited_text(driver),
                            way < 0 ? "M**\n"
                                    : "theme: cave\nlight: dark\nrules: wild\ntide: high\npace: 3\n"
                                      "treasure: sea glass\npearls: drawn\nM**\n");
        assert_shows(driver, "Ready to play");
    }
}

DRIVEN_TEST(each_hunter_has_its_species_and_mind) {
    open_with(driver, "hunters: wander\nM*****8\n");
    editing_pick(driver, "Hunters…");
    step(driver, "Hunter", -1);
    step(driver, "Species", -2);
    step(driver, "Mind", 1);
    assert_int_equal(maze_in(driver)->hunters[7].species, SPECIES_COUNT - 2);
    assert_int_equal(maze_in(driver)->hunters[7].mind, 0);
    assert_string_equal(mind_name(maze_in(driver)->hunters[0].mind), "wander");
    step(driver, "Mind", -1);
    step(driver, "Species", 2);
    assert_string_equal(edited_text(driver), "hunters: wander\nM*****8\n");
}

DRIVEN_TEST(goals_par_and_feat_are_set) {
    open_with(driver, "M**YY\n");
    editing_pick(driver, "Goals");
    step(driver, "Then", 2);
    driver_click(driver, "How many");
    editing_enter(driver, "3");
    assert_shows(driver, "needs an oyster");
    driver_click(driver, "How many");
    editing_enter(driver, "2");
    for (int i = 0; i < 2; i++) {
        driver_click(driver, "Par time");
        editing_enter(driver, i ? "soon" : "1:15");
    }
    assert_shows(driver, "cannot read the par");
    step(driver, "Feat", -4);
    assert_string_equal(edited_text(driver),
                        "goal: gather, oysters 2\npar: 1:15\nfeat: unharmed\nM**YY\n");
    step(driver, "Then", -2);
    step(driver, "Goal", -1);
    assert_int_equal(maze_in(driver)->challenge.goal_count, 1);
    assert_int_equal(maze_in(driver)->challenge.goals[0].kind, GOAL_COUNT - 1);
}

DRIVEN_TEST(hints_are_added_changed_and_removed_and_each_moment_is_known) {
    open_with(driver, "HINT kelp : Hide.\r\n# hint: no\r\nM**\r\n");
    editing_pick(driver, "Goals");
    driver_click(driver, "Hints…");
    driver_click(driver, "Add a hint");
    editing_enter(driver, "Go: left");
    driver_click(driver, "Go: left");
    do {
        step(driver, "When", 1);
        assert_int_equal(editor_in(driver)->document.draft.faults.count, 0);
    } while (maze_in(driver)->challenge.hints[1].cue != CUE_START);
    step(driver, "When", 2);
    driver_tap(driver, SDL_SCANCODE_ESCAPE);
    driver_click(driver, "Hide.");
    driver_click(driver, "Remove");
    assert_string_equal(edited_text(driver), "# hint: no\r\nhint danger: Go: left\r\nM**\r\n");
}

DRIVEN_TEST(the_test_game_and_the_playtest_follow_the_mazes_rules_and_goal) {
    open_with(driver, "rules: tides\nM*******1\n");
    driver->app->settings.rules = RULES_CALM;
    driver_tap(driver, SDL_SCANCODE_H);
    assert_int_equal(playtest_result(editor_in(driver)->trial.test)->options.rules, RULES_TIDES);
    editing_pick(driver, "Look");
    step(driver, "Rules", 1);
    assert_null(editor_in(driver)->trial.test);
    driver_close(driver);

    editing_open(driver, put_file(driver_home_path(driver, "sea.txt"), "goal: outrun\nE--M***\n"));
    driver_tap(driver, SDL_SCANCODE_RETURN);
    driver_key(driver, SDL_SCANCODE_LEFT, true);
    for (int i = 0; i < 600 && game_phase(driver_game(driver)) != PHASE_CLEARED; i++)
        driver_turns(driver, 1);
    assert_int_equal(game_phase(driver_game(driver)), PHASE_CLEARED);
    assert_int_equal(driver_game(driver)->options.rules, RULES_WILD);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        driven_test(every_row_of_the_table_is_named_in_the_palette_and_draws),
        driven_test(the_palette_is_crossed_by_keys_and_by_a_pad),
        driven_test(a_rill_follows_the_stroke_and_its_reflections_run_the_other_way),
        driven_test(terrain_passes_over_creatures_and_channels_over_terrain),
        driven_test(a_trap_is_marked_where_it_is),
        driven_test(each_tide_is_shown_in_turn),
        driven_test(the_menu_sets_name_colour_and_size),
        driven_test(the_look_and_the_rules_are_set_and_unset),
        driven_test(each_hunter_has_its_species_and_mind),
        driven_test(goals_par_and_feat_are_set),
        driven_test(hints_are_added_changed_and_removed_and_each_moment_is_known),
        driven_test(the_test_game_and_the_playtest_follow_the_mazes_rules_and_goal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
