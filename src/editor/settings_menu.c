/* The page whose rows are plain settings: the look, and the rules. */
#include "menus.h"

#include <string.h>

typedef struct {
    const char *label, *key;
    const char *unset;  /* what it is without its line */
    NameFinder *values; /* the others; or NULL if it is typed */
    NameFinder *names;  /* for those, if they are not their own */
    const char *help;
} Field;

static const struct {
    const char *name, *code;
} COLOURS[] = {{"Chalk", "#d8d4c8"}, {"Coral", "#e0a08a"}, {"Heather", "#b7a5c0"},
               {"Slate", "#98a0ab"}, {"Moss", "#9ab486"},  {"Ochre", "#d6a95c"}};

static const char *colour_code(int row) {
    return row < COUNT_OF(COLOURS) ? COLOURS[row].code : NULL;
}

static const char *colour_name(int row) {
    return COLOURS[row].name;
}

static const char *later_theme(int row) {
    return theme_name(row + 1);
}

static const char *later_tide(int row) {
    return tide_name(row + 1);
}

static const char *dark(int row) {
    return row ? NULL : "dark";
}

static const char *drawn(int row) {
    return row ? NULL : "drawn";
}

static const Field FIELDS[] = {
    {"Theme", "theme", "sand", later_theme, NULL, "Its shore, its water and its tune."},
    {"Light", "light", "day", dark, NULL, "In the dark, the player sees only by what glows."},
    {"Colour", "colour", "the theme's", colour_code, colour_name, "The colour of the rock."},
    {"Colour code", "colour", NULL, NULL, NULL, "Any other colour, as #rrggbb."},
    {"Rules", "rules", "any", rules_name, NULL,
     "With any, the player chooses. A cell of the shore makes it wild."},
    {"First tide", "tide", "low", later_tide, NULL, "The tide at the start of each life."},
    {"Pace", "pace", "any level's", NULL, NULL, "The level whose speeds it always has."},
    {"Treasure", "treasure", "any level's", treasure_name, NULL, "What washes up in it."},
    {"Pearls", "pearls", "auto", drawn, NULL,
     "Auto leaves none near a den or a tunnel, and adds conches if you place none."},
};

static void fill(MenuScreen *screen) {
    const Editor *editor = menu_editor(screen);
    for (int id = 0; id < COUNT_OF(FIELDS); id++) {
        const Field *field = &FIELDS[id];
        Text value = document_setting(&editor->document, field->key);
        int known = field->names ? names_find(field->values, value) : -1;
        Value typed = value_of(value);
        const char *shown = known >= 0   ? field->names(known)
                            : value.size ? typed.text
                                         : field->unset;
        MenuRow *row = field->unset ? menu_add_value(&screen->menu, id, field->label, "%s",
                                                     word_capitalised(shown).text)
                                    : menu_add_field(&screen->menu, id, field->label, value);
        row->starts_group = field->values == rules_name;
        row->help = setting_help(editor, field->key, field->help);
    }
}

static void take_colour(void *context, const char *text) {
    enum { DIGITS = 6 };
    Editor *editor = context;
    if (!text || !*text) {
        editor_set(editor, "colour", text);
        return;
    }
    const char *digits = text + (*text == '#');
    if (strlen(digits) != DIGITS || strspn(digits, "0123456789abcdefABCDEF") != DIGITS) {
        ui_notify(editor->screen.ui, "A colour is six digits from 0 to f, such as #b8a58c.");
        return;
    }
    char code[DIGITS + 2];
    snprintf(code, sizeof code, "#%s", digits);
    editor_set(editor, "colour", code);
}

static void step_pace(Editor *editor, int step) {
    int pace = menu_cycle(editor->document.draft.maze.challenge.pace, step, 0, MOST_PACE);
    char number[16] = "";
    if (pace)
        snprintf(number, sizeof number, "%d", pace);
    editor_set(editor, "pace", number);
}

static void choose(MenuScreen *screen, MenuChoice choice) {
    if (choice.action == MENU_BACK)
        return;
    const Field *field = &FIELDS[choice.id];
    Editor *editor = menu_editor(screen);
    Text value = document_setting(&editor->document, field->key);
    Value typed = value_of(value);
    if (field->values)
        editor_set(editor, field->key, name_after(field->values, value, choice.step));
    else if (field->unset)
        step_pace(editor, choice.step);
    else
        prompt_open(editor->screen.ui, &(Prompt){"Colour", "As #rrggbb.", typed.text,
                                                 MAZE_NAME_LENGTH, take_colour, editor});
}

void settings_menu_open(Editor *editor) {
    static const MenuPage PAGE = {.title = "Look and rules",
                                  .over_screen = true,
                                  .fill = fill,
                                  .choose = choose,
                                  .release = editor_menu_release};
    editor_menu_push(editor, &PAGE);
}
