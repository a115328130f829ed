#include "menus.h"

void editor_menu_release(MenuScreen *screen) {
    menu_editor(screen)->open_menus--;
}

EditorMenu *editor_menu_push(Editor *editor, const MenuPage *page) {
    EditorMenu *menu = menu_screen_push(editor->screen.ui, page, sizeof *menu);
    menu->editor = editor;
    editor->open_menus++;
    return menu;
}

Value value_of(Text text) {
    Buffer printable = {0};
    buffer_append_printable(&printable, text);
    Value value;
    text_copy(value.text, sizeof value.text, buffer_text(&printable));
    buffer_free(&printable);
    return value;
}

void editor_set(Editor *editor, const char *key, const char *value) {
    if (!value)
        return;
    document_set(&editor->document, key, text_of(value));
    editor_settle(editor);
}

MenuRow *menu_add_field(Menu *menu, int id, const char *label, Text value) {
    MenuRow *row = menu_add(menu, id, label);
    Value shown = value_of(value.size ? value : text_of("not set"));
    text_copy(row->value, sizeof row->value, text_of(shown.text));
    return row;
}

const char *setting_help(const Editor *editor, const char *key, const char *usual) {
    const MazeFault *fault = document_setting_fault(&editor->document, key);
    return fault ? fault->message : usual;
}

const char *name_after(NameFinder *name_of, Text current, int step) {
    int count = 0;
    while (name_of(count))
        count++;
    int row = menu_cycle(names_find(name_of, current), step, -1, count - 1);
    return row < 0 ? "" : name_of(row);
}
