/* The editor's menu: the maze's settings and size, and its file. */
#include "state.h"

#include "ui/menu.h"
#include "ui/prompt.h"

#include <string.h>

typedef enum {
    ROW_NAME,
    ROW_AUTHOR,
    ROW_COLOUR,
    ROW_COLOUR_CODE,
    ROW_SIZE,
    ROW_PEARLS,
    ROW_HUNTERS,
    ROW_SAVE,
    ROW_SAVE_COPY,
    ROW_RELOAD,
    ROW_LEAVE,
} Row;

typedef struct {
    MenuScreen base;
    Editor *editor;
} MazeMenu;

/* The first is the game's own, which needs no setting. */
static const struct {
    const char *name, *code;
} COLOURS[] = {{"Sand", ""},           {"Chalk", "#d8d4c8"}, {"Coral", "#e0a08a"},
               {"Heather", "#b7a5c0"}, {"Slate", "#98a0ab"}, {"Moss", "#9ab486"},
               {"Ochre", "#d6a95c"}};

typedef struct {
    char text[MAZE_NAME_CAPACITY];
} Value;

static Value value_of(const Editor *editor, const char *key) {
    Buffer printable = {0};
    buffer_append_printable(&printable, document_setting(&editor->document, key));
    Value value;
    text_copy(value.text, sizeof value.text, buffer_text(&printable));
    buffer_free(&printable);
    return value;
}

static Value size_of(const Editor *editor) {
    Value value;
    snprintf(value.text, sizeof value.text, "%dx%d", editor->document.width,
             editor->document.height);
    return value;
}

/* Its row of COLOURS, or -1. */
static int colour_of(const Editor *editor) {
    for (int i = 0; i < COUNT_OF(COLOURS); i++)
        if (text_is(document_setting(&editor->document, "colour"), COLOURS[i].code))
            return i;
    return -1;
}

static bool has_drawn_pearls(const Editor *editor) {
    return text_is(document_setting(&editor->document, "pearls"), "drawn");
}

static void set(Editor *editor, const char *key, const char *value) {
    if (!value)
        return;
    document_set(&editor->document, key, text_of(value));
    editor_settle(editor);
}

static void take_name(void *editor, const char *text) {
    set(editor, "name", text);
}

static void take_author(void *editor, const char *text) {
    set(editor, "author", text);
}

/* The parser judges the line, and its fault names the minds that there are. */
static void take_hunters(void *editor, const char *text) {
    set(editor, "hunters", text);
}

static void take_colour(void *context, const char *text) {
    enum { DIGITS = 6 };
    Editor *editor = context;
    if (!text || !*text) {
        set(editor, "colour", text);
        return;
    }
    const char *digits = text + (*text == '#');
    if (strlen(digits) != DIGITS || strspn(digits, "0123456789abcdefABCDEF") != DIGITS) {
        ui_notify(editor->screen.ui, "A colour is six digits from 0 to f, such as #b8a58c.");
        return;
    }
    char code[DIGITS + 2];
    snprintf(code, sizeof code, "#%s", digits);
    set(editor, "colour", code);
}

static void take_size(void *context, const char *text) {
    Editor *editor = context;
    App *app = screen_app(&editor->screen);
    int width, height;
    if (!text)
        return;
    if (!text_to_size(text_of(text), 1, MAZE_MAX_SIDE, &width, &height)) {
        ui_notify(&app->ui, "A size is a width and a height from 1 to %d, such as 31x25.",
                  MAZE_MAX_SIDE);
        return;
    }
    if (!document_resize(&editor->document, width, height))
        ui_notify(&app->ui, "Part of the maze was cut off. Undo brings it back.");
    editor->camera.is_zoomed = false;
    editor_settle(editor);
}

static void add_field(Menu *menu, Row id, const char *label, Value value, const char *help) {
    MenuRow *row = menu_add(menu, (int)id, label);
    text_copy(row->value, sizeof row->value, text_of(*value.text ? value.text : "not set"));
    row->help = help;
}

static void fill(MenuScreen *screen) {
    const Editor *editor = ((MazeMenu *)screen)->editor;
    Menu *menu = &screen->menu;
    int colour = colour_of(editor);
    add_field(menu, ROW_NAME, "Name", value_of(editor, "name"), "What the game calls this maze.");
    add_field(menu, ROW_AUTHOR, "Author", value_of(editor, "author"), "Who made it.");
    menu_add_value(menu, ROW_COLOUR, "Colour", "%s", colour < 0 ? "Custom" : COLOURS[colour].name)
        ->help = "The colour of the rock.";
    add_field(menu, ROW_COLOUR_CODE, "Colour code", value_of(editor, "colour"),
              "Any other colour, as #rrggbb.");
    add_field(menu, ROW_SIZE, "Size", size_of(editor), "The room that there is to draw in.");
    bool drawn = has_drawn_pearls(editor);
    menu_add_value(menu, ROW_PEARLS, "Pearls", "%s", drawn ? "As drawn" : "Automatic")->help =
        drawn ? "Pearls and conches lie just where you put them."
              : "No pearls near a den or a tunnel, and four conches unless you place your own.";
    add_field(menu, ROW_HUNTERS, "Hunters' minds", value_of(editor, "hunters"),
              "How the four hunters think in this maze.");
    menu_add(menu, ROW_SAVE, "Save")->help =
        editor->store.path && !editor->store.is_installed
            ? "Writes the maze to its file, finished or not."
            : "Saves it among your own mazes, finished or not.";
    menu_add(menu, ROW_SAVE_COPY, "Save a copy")->help =
        "Saves it as a new maze of your own, and carries on with that one.";
    if (editor->store.path)
        menu_add(menu, ROW_RELOAD, "Load the file again")->help =
            "Takes up changes made in another program. Undo brings yours back.";
    menu_add(menu, ROW_LEAVE, "Leave the editor")->help = "Asks first if there is unsaved work.";
}

static void ask(Editor *editor, const char *title, const char *message, Value value,
                void (*entered)(void *context, const char *text)) {
    prompt_open(editor->screen.ui,
                &(Prompt){title, message, value.text, MAZE_NAME_LENGTH, entered, editor});
}

static void choose(MenuScreen *screen, MenuChoice choice) {
    static void (*const FILE_ROWS[])(Editor * editor) = {editor_save, editor_save_copy,
                                                         editor_reload, editor_leave};
    Editor *editor = ((MazeMenu *)screen)->editor;
    if (choice.action == MENU_BACK)
        return;
    switch ((Row)choice.id) {
    case ROW_NAME:
        ask(editor, "Name", NULL, value_of(editor, "name"), take_name);
        break;
    case ROW_AUTHOR:
        ask(editor, "Author", NULL, value_of(editor, "author"), take_author);
        break;
    case ROW_COLOUR:
        set(editor, "colour",
            COLOURS[(colour_of(editor) + choice.step + COUNT_OF(COLOURS)) % COUNT_OF(COLOURS)]
                .code);
        break;
    case ROW_COLOUR_CODE:
        ask(editor, "Colour", "As #rrggbb.", value_of(editor, "colour"), take_colour);
        break;
    case ROW_SIZE:
        ask(editor, "Size", "Width by height, up to 256x256.", size_of(editor), take_size);
        break;
    case ROW_PEARLS:
        set(editor, "pearls", has_drawn_pearls(editor) ? "auto" : "drawn");
        break;
    case ROW_HUNTERS:
        ask(editor, "Hunters' minds", "Up to four, such as: tracker, wander, patrol",
            value_of(editor, "hunters"), take_hunters);
        break;
    default:
        screen_leave(&screen->screen);
        FILE_ROWS[choice.id - ROW_SAVE](editor);
        break;
    }
}

static bool intercept(MenuScreen *screen, const Event *event) {
    return editor_takes_menu_key(((MazeMenu *)screen)->editor, event);
}

void editor_open_menu(Editor *editor) {
    static const MenuPage PAGE = {.title = "This maze",
                                  .over_screen = true,
                                  .fill = fill,
                                  .choose = choose,
                                  .intercept = intercept};
    MazeMenu *menu = menu_screen_push(editor->screen.ui, &PAGE, sizeof *menu);
    menu->editor = editor;
}
