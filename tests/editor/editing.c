#include "editing.h"

#include "support/test.h"

#include <string.h>

void editing_open(Driver *driver, const char *path) {
    SDL_setenv("TMPDIR", driver_home_path(driver, "tmp"), true);
    driver_open(driver, (Launch){.opening = OPEN_EDITOR, .path = path});
}

const Editor *editor_in(const Driver *driver) {
    const Screen *screen = driver->app->ui.top;
    while (screen && strcmp(screen->kind->name, "Editor") != 0)
        screen = screen->below;
    assert_non_null(screen);
    return (const Editor *)screen;
}

const char *edited_text(const Driver *driver) {
    return editor_in(driver)->document.text.bytes;
}

Point editing_pixel(const Driver *driver, int column, int row) {
    return view_to_pixels(camera_view(&editor_in(driver)->camera),
                          point_of_cell((Cell){(int16_t)column, (int16_t)row}));
}

void editing_drag(Driver *driver, MouseButton button, int from_column, int from_row, int to_column,
                  int to_row) {
    Point from = editing_pixel(driver, from_column, from_row);
    Point to = editing_pixel(driver, to_column, to_row);
    push_mouse_button((int)from.x, (int)from.y, button, true);
    push_mouse_move((int)to.x, (int)to.y);
    push_mouse_button((int)to.x, (int)to.y, button, false);
    driver_turns(driver, 1);
}

void editing_click(Driver *driver, int column, int row) {
    editing_drag(driver, MOUSE_LEFT, column, row, column, row);
}

void editing_control(Driver *driver, Key key) {
    push_key(key, true, KMOD_CTRL);
    push_key(key, false, KMOD_NONE);
    driver_turns(driver, 1);
}

void editing_pick(Driver *driver, const char *row) {
    driver_tap(driver, SDL_SCANCODE_ESCAPE);
    driver_click(driver, row);
}

void editing_enter(Driver *driver, const char *text) {
    assert_screen(driver, "Prompt");
    driver_type(driver, text);
    driver_tap(driver, SDL_SCANCODE_RETURN);
}

const char *maze_path(Driver *driver) {
    return driver_home_path(driver, "maze.txt");
}

void assert_file(const char *path, const char *expected) {
    Buffer content = {0};
    assert_int_equal(buffer_read_file(&content, path, SIZE_MAX), 0);
    assert_string_equal(buffer_text(&content).start, expected);
    buffer_free(&content);
}

size_t files_in(const char *folder) {
    FolderListing listing;
    folder_list(folder, &listing);
    size_t count = listing.count;
    folder_listing_free(&listing);
    return count;
}

size_t draft_count(Driver *driver) {
    return files_in(driver_user_path(driver, "drafts"));
}

void begin_edited(Driver *driver) {
    driver_begin(driver);
    editing_open(driver, put_file(maze_path(driver), EDITED_BEFORE));
    editing_drag(driver, MOUSE_LEFT, 0, 0, 4, 0);
    assert_string_equal(edited_text(driver), EDITED_AFTER);
}

void editing_press(Driver *driver, Key key, SDL_Keycode meaning, int modifiers, const char *typed) {
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN,
                                       .state = true,
                                       .keysym = {key, meaning, (Uint16)modifiers, 0}}});
    if (typed)
        push_text(typed);
    driver_key(driver, key, false);
}
