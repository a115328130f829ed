/* The page that lists a maze's hints, and the page of one. */
#include "menus.h"

#include <string.h>

enum { ROW_WORDS, ROW_MOMENT, ROW_REMOVE };

typedef struct {
    Value moment, words;
} HintLine;

static bool read_hint(const Editor *editor, int index, HintLine *hint) {
    Text moment, words;
    bool is_there = document_hint(&editor->document, index, &moment, &words);
    *hint = (HintLine){value_of(moment), value_of(words)};
    return is_there;
}

static void write_hint(EditorMenu *menu, const char *moment, const char *words) {
    document_set_hint(&menu->editor->document, menu->subject, text_of(moment), text_of(words));
    editor_settle(menu->editor);
}

static const char *deed_name(int row) {
    static const char *const NAMES[] = {"armed",    "danger", "dazed",
                                        "stranded", "streak", "turning"};
    return row < COUNT_OF(NAMES) ? NAMES[row] : NULL;
}

/* Those that a player meets, and each name once. */
static const char *cell_name(int row) {
    for (int kind = 1; kind < CELL_KIND_COUNT; kind++) {
        const CellKind *cell = &CELL_KINDS[kind];
        bool is_met = cell->is_wild || kind == CELL_CONCH || kind == CELL_TUNNEL;
        if (is_met && strcmp(cell->name, cell[-1].name) != 0 && row-- == 0)
            return cell->name;
    }
    return NULL;
}

/* Every moment but the start. */
static const char *moment_name(int row) {
    static NameFinder *const LISTS[] = {deed_name, tide_name, goal_name, cell_name, species_name};
    for (int list = 0; list < COUNT_OF(LISTS); list++)
        for (int i = 0; LISTS[list](i); i++)
            if (row-- == 0)
                return LISTS[list](i);
    return NULL;
}

static Word moment_shown(const HintLine *hint) {
    return word_capitalised(*hint->moment.text ? hint->moment.text : "start");
}

static void take_words(void *context, const char *words) {
    EditorMenu *menu = context;
    HintLine hint;
    read_hint(menu->editor, menu->subject, &hint);
    if (words && *words)
        write_hint(menu, hint.moment.text, words);
}

static void ask_for_words(EditorMenu *menu, const char *words) {
    prompt_open(menu->editor->screen.ui,
                &(Prompt){"Hint", "{steer}, {blow} and {dig} become the player's keys.", words,
                          HINT_CAPACITY - 1, take_words, menu});
}

static void fill_hint(MenuScreen *screen) {
    HintLine hint;
    read_hint(menu_editor(screen), ((EditorMenu *)screen)->subject, &hint);
    text_copy(screen->message, sizeof screen->message, text_of(hint.words.text));
    menu_add(&screen->menu, ROW_WORDS, "Change the words");
    menu_add_value(&screen->menu, ROW_MOMENT, "When", "%s", moment_shown(&hint).text)->help =
        "As that happens, or as that kind of cell or hunter comes near.";
    menu_add(&screen->menu, ROW_REMOVE, "Remove it");
}

static void choose_in_hint(MenuScreen *screen, MenuChoice choice) {
    EditorMenu *menu = (EditorMenu *)screen;
    HintLine hint;
    read_hint(menu->editor, menu->subject, &hint);
    if (choice.action == MENU_ADJUSTED) {
        write_hint(menu, name_after(moment_name, text_of(hint.moment.text), choice.step),
                   hint.words.text);
    } else if (choice.action == MENU_PICKED && choice.id == ROW_WORDS) {
        ask_for_words(menu, hint.words.text);
    } else if (choice.action == MENU_PICKED) {
        write_hint(menu, "", "");
        screen_leave(&screen->screen);
    }
}

static void fill_list(MenuScreen *screen) {
    int count = 0;
    for (HintLine hint; read_hint(menu_editor(screen), count, &hint); count++)
        menu_add_field(&screen->menu, count, moment_shown(&hint).text, text_of(hint.words.text));
    if (count < MAX_HINTS)
        menu_add(&screen->menu, count, "Add a hint…")->starts_group = count > 0;
}

static void choose_in_list(MenuScreen *screen, MenuChoice choice) {
    static const MenuPage PAGE = {.title = "Hint",
                                  .over_screen = true,
                                  .fill = fill_hint,
                                  .choose = choose_in_hint,
                                  .release = editor_menu_release};
    EditorMenu *menu = (EditorMenu *)screen;
    HintLine hint;
    if (choice.action != MENU_PICKED)
        return;
    menu->subject = choice.id;
    if (read_hint(menu->editor, choice.id, &hint))
        editor_menu_push(menu->editor, &PAGE)->subject = choice.id;
    else
        ask_for_words(menu, "");
}

void hints_menu_open(Editor *editor) {
    static const MenuPage PAGE = {.title = "Hints",
                                  .over_screen = true,
                                  .fill = fill_list,
                                  .choose = choose_in_list,
                                  .release = editor_menu_release};
    editor_menu_push(editor, &PAGE);
}
