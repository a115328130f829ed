/* The keys that stand for actions and tools. They go by what they mean in the user's layout. */
#include "state.h"

#include <ctype.h>
#include <string.h>

static char meaning_of(const Event *event) {
    const char *name = key_stored_name(event->key);
    size_t prefix = strlen("Keypad ");
    if (strncmp(name, "Keypad ", prefix) == 0 && !name[prefix + 1])
        return name[prefix];
    return (char)toupper(event_shortcut(event));
}

/* Some layouts need Shift for their digits, and a bare key will do if it means nothing else. */
static char digit_of(const Event *event) {
    bool is_digit = event->key >= SDL_SCANCODE_1 && event->key <= SDL_SCANCODE_0;
    return (char)(is_digit && !(event->modifiers & MODIFIER_SHIFT) ? key_stored_name(event->key)[0]
                                                                   : 0);
}

/* A binding has a key or a character. Those with Shift come before their twins without. */
static const struct {
    Key key;
    char character;
    bool repeats;
    int modifiers;
    Action action;
} BINDINGS[] = {
    {0, 'Z', true, MODIFIER_CONTROL | MODIFIER_SHIFT, ACTION_REDO},
    {0, 'Z', true, MODIFIER_CONTROL, ACTION_UNDO},
    {0, 'Y', true, MODIFIER_CONTROL, ACTION_REDO},
    {0, 'S', false, MODIFIER_CONTROL, ACTION_SAVE},
    {0, '=', true, MODIFIER_CONTROL, ACTION_ZOOM_IN},
    {0, '+', true, MODIFIER_CONTROL, ACTION_ZOOM_IN},
    {0, '-', true, MODIFIER_CONTROL, ACTION_ZOOM_OUT},
    {0, '0', false, MODIFIER_CONTROL, ACTION_FIT},
    {0, 'R', false, 0, ACTION_MIRROR},
    {0, 'I', false, 0, ACTION_TIDE},
    {0, 'U', false, 0, ACTION_DEN},
    {0, 'Q', false, 0, ACTION_HAND},
    {0, 'L', false, 0, ACTION_GRAPH},
    {0, 'H', false, 0, ACTION_TEST},
    {0, 'J', true, 0, ACTION_NEXT_FAULT},
    {SDL_SCANCODE_RETURN, 0, false, 0, ACTION_PLAY},
    {SDL_SCANCODE_KP_ENTER, 0, false, 0, ACTION_PLAY},
    {SDL_SCANCODE_ESCAPE, 0, false, 0, ACTION_MENU},
    {SDL_SCANCODE_TAB, 0, true, MODIFIER_SHIFT, ACTION_PREVIOUS_TOOL},
    {SDL_SCANCODE_TAB, 0, true, 0, ACTION_NEXT_TOOL},
    {SDL_SCANCODE_PAGEUP, 0, true, 0, ACTION_ZOOM_IN},
    {SDL_SCANCODE_PAGEDOWN, 0, true, 0, ACTION_ZOOM_OUT},
    {SDL_SCANCODE_HOME, 0, false, 0, ACTION_FIT},
};

static bool take_binding(Editor *editor, const Event *event, char character) {
    for (int i = 0; i < COUNT_OF(BINDINGS); i++) {
        bool is_key =
            BINDINGS[i].key ? BINDINGS[i].key == event->key : BINDINGS[i].character == character;
        int modifiers = BINDINGS[i].modifiers;
        if (!is_key || (event->modifiers & (modifiers | ~MODIFIER_SHIFT)) != modifiers)
            continue;
        if (!event->repeat || BINDINGS[i].repeats)
            editor_act(editor, BINDINGS[i].action);
        return true;
    }
    return false;
}

/* AltGr, which some layouts need for a symbol, may come as Alt or as Ctrl and Alt. */
static bool take_tool(Editor *editor, const Event *event, char character) {
    const Tool *tool = tool_find(character);
    bool is_typed = event->modifiers & MODIFIER_ALT ? ispunct(character) != 0
                                                    : !(event->modifiers & MODIFIER_CONTROL);
    if (tool && is_typed)
        editor->tool = tool;
    return tool && is_typed;
}

static bool take(Editor *editor, const Event *event, char character) {
    return (event->modifiers == MODIFIER_SHIFT && take_tool(editor, event, character)) ||
           take_binding(editor, event, character) || take_tool(editor, event, character);
}

ToolKey tool_key(const Tool *tool) {
    Action picks = tool_kind(tool) == TOOL_DEN ? ACTION_DEN : ACTION_HAND;
    for (int i = 0; i < COUNT_OF(BINDINGS); i++) {
        if (!tool_cell(tool) && BINDINGS[i].action == picks)
            return (ToolKey){BINDINGS[i].character, false};
        if (BINDINGS[i].character == tool->symbol && !BINDINGS[i].modifiers)
            return (ToolKey){tool->symbol, true};
    }
    return (ToolKey){tool->symbol, false};
}

void editor_take_shortcut(Editor *editor, const Event *event) {
    if (!take(editor, event, meaning_of(event)))
        take(editor, event, digit_of(event));
}
