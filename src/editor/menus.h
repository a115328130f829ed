/* The pages of the editor's menu, and what they share. */
#pragma once

#include "state.h"

#include "ui/prompt.h"

typedef struct {
    MenuScreen base;
    Editor *editor;
    int subject; /* the hunter, hint or goal in hand */
} EditorMenu;

/* The page's `release` must be editor_menu_release. */
EditorMenu *editor_menu_push(Editor *editor, const MenuPage *page);
void editor_menu_release(MenuScreen *screen);

static inline Editor *menu_editor(const MenuScreen *screen) {
    return ((const EditorMenu *)screen)->editor;
}

/* Somebody's text, made printable. */
typedef struct {
    char text[PROMPT_LENGTH_MOST * 4];
} Value;

Value value_of(Text text);

/* Sets a setting as one step of the history. An empty value removes it, and NULL does nothing. */
void editor_set(Editor *editor, const char *key, const char *value);

/* A row whose value is typed. */
MenuRow *menu_add_field(Menu *menu, int id, const char *label, Text value);

/* What the parser has against a setting, or else the usual help. */
const char *setting_help(const Editor *editor, const char *key, const char *usual);

/* The name one step on from `current`. Before the first and after the last comes "". */
const char *name_after(NameFinder *name_of, Text current, int step);

/* Each has a file of its own. */
void settings_menu_open(Editor *editor);
void hunters_menu_open(Editor *editor);
void goals_menu_open(Editor *editor);
void hints_menu_open(Editor *editor);
