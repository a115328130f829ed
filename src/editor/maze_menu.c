/* The first page of the editor's menu: the maze's name and size, the other pages, and its file. */
#include "menus.h"

#include "platform/browser.h"

static void take_name(void *editor, const char *text) {
    editor_set(editor, "name", text);
}

static void take_author(void *editor, const char *text) {
    editor_set(editor, "author", text);
}

static void take_size(void *context, const char *text) {
    Editor *editor = context;
    int width, height;
    if (!text)
        return;
    if (!text_to_size(text_of(text), 1, MAZE_MAX_SIDE, &width, &height)) {
        ui_notify(editor->screen.ui, "A size is a width and a height from 1 to %d, such as 31x25.",
                  MAZE_MAX_SIDE);
        return;
    }
    if (!document_resize(&editor->document, width, height))
        ui_notify(editor->screen.ui, "Part of the maze was cut off. Undo brings it back.");
    editor->camera.is_zoomed = false;
    editor_settle(editor);
}

static const struct {
    const char *label, *key, *help;
    void (*take)(void *editor, const char *text);
} FIELDS[] = {
    {"Name", "name", "What the game calls this maze.", take_name},
    {"Author", "author", "Who made it.", take_author},
    {"Size", NULL, "The room to draw in: width by height, up to 256x256.", take_size},
};

static const struct {
    const char *label, *help;
    void (*act)(Editor *editor);
    bool is_page;
} DEEDS[] = {
    {"Look and rules…", "Its theme, light, colour, rules, first tide, pace, treasure and pearls.",
     settings_menu_open, true},
    {"Hunters…", "The species and the mind of each of the eight.", hunters_menu_open, true},
    {"Goals and hints…", "What clears it, its par time, its feat and its lines of help.",
     goals_menu_open, true},
    {"Save", "Writes the maze to its file, or among your own, finished or not.", editor_save,
     false},
    {"Save a copy", "Saves it as a new maze of your own, and carries on with that one.",
     editor_save_copy, false},
    {"Start a pack with it", "Saves it as the first pool of a new pack of your own.",
     editor_start_pack, false},
    {"Load the file again", "Takes up changes made in another program. Undo brings yours back.",
     editor_reload, false},
    {"Download it", "Gives you its file, which plays on a desktop too.", editor_download, false},
    {"Copy a link to it", "The maze is in the link itself, and is sent to no server.",
     editor_copy_link, false},
    {"Leave the editor", "Asks first if there is unsaved work.", editor_leave, false},
};

static Value field_value(const Editor *editor, int field) {
    const Document *document = &editor->document;
    if (FIELDS[field].key)
        return value_of(document_setting(document, FIELDS[field].key));
    Value value;
    snprintf(value.text, sizeof value.text, "%dx%d", document->width, document->height);
    return value;
}

static bool is_offered(const Editor *editor, void (*act)(Editor *editor)) {
    if (act == editor_download || act == editor_copy_link)
        return platform_browser() != NULL;
    return act != editor_reload || (editor->store.path && !platform_browser());
}

static void fill(MenuScreen *screen) {
    const Editor *editor = menu_editor(screen);
    for (int i = 0; i < COUNT_OF(FIELDS); i++) {
        Value value = field_value(editor, i);
        menu_add_field(&screen->menu, i, FIELDS[i].label, text_of(value.text))->help =
            FIELDS[i].help;
    }
    for (int i = 0; i < COUNT_OF(DEEDS); i++) {
        if (!is_offered(editor, DEEDS[i].act))
            continue;
        MenuRow *row = menu_add(&screen->menu, COUNT_OF(FIELDS) + i, DEEDS[i].label);
        row->help = DEEDS[i].help;
        row->starts_group = i == 0 || DEEDS[i].is_page != DEEDS[i - 1].is_page;
    }
}

static void choose(MenuScreen *screen, MenuChoice choice) {
    Editor *editor = menu_editor(screen);
    int deed = choice.id - COUNT_OF(FIELDS);
    if (choice.action == MENU_BACK)
        return;
    if (deed < 0) {
        Value value = field_value(editor, choice.id);
        prompt_open(editor->screen.ui,
                    &(Prompt){FIELDS[choice.id].label, FIELDS[choice.id].help, value.text,
                              MAZE_NAME_LENGTH, FIELDS[choice.id].take, editor});
        return;
    }
    if (!DEEDS[deed].is_page)
        screen_leave(&screen->screen);
    DEEDS[deed].act(editor);
}

void editor_open_menu(Editor *editor) {
    static const MenuPage PAGE = {.title = "This maze",
                                  .over_screen = true,
                                  .fill = fill,
                                  .choose = choose,
                                  .release = editor_menu_release};
    editor_menu_push(editor, &PAGE);
}
