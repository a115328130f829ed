#include "keys.h"

#include "core/fixed.h"
#include "core/text.h"

enum { DELETE_CODE = 0x7f };

static const struct {
    SDL_Keycode meaning;
    Key key;
} BY_MEANING[] = {
    {SDLK_ESCAPE, SDL_SCANCODE_ESCAPE},       {SDLK_RETURN, SDL_SCANCODE_RETURN},
    {SDLK_BACKSPACE, SDL_SCANCODE_BACKSPACE}, {SDLK_TAB, SDL_SCANCODE_TAB},
    {SDLK_DELETE, SDL_SCANCODE_DELETE},
};

int modifiers_of(unsigned held) {
    return (held & KMOD_SHIFT ? MODIFIER_SHIFT : 0) | (held & KMOD_ALT ? MODIFIER_ALT : 0) |
           (held & (KMOD_CTRL | KMOD_GUI) ? MODIFIER_CONTROL : 0);
}

static Key key_of(SDL_Keysym pressed) {
    for (int i = 0; i < COUNT_OF(BY_MEANING); i++) {
        if (pressed.sym == BY_MEANING[i].meaning)
            return BY_MEANING[i].key;
        /* Its old place may have been given to another key, as to Caps Lock. */
        if (pressed.scancode == BY_MEANING[i].key && pressed.sym & SDLK_SCANCODE_MASK)
            return (Key)(pressed.sym & ~SDLK_SCANCODE_MASK);
    }
    return pressed.scancode;
}

static int32_t character_of(SDL_Keycode meaning) {
    if (meaning < ' ' || meaning == DELETE_CODE || meaning & SDLK_SCANCODE_MASK)
        return 0;
    return meaning;
}

static int32_t character_typed(SDL_Keycode meaning) {
    SDL_Event next;
    if (SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, SDL_KEYDOWN, SDL_TEXTINPUT) == 1 &&
        next.type == SDL_TEXTINPUT && next.text.text[0]) {
        Text typed = text_of(next.text.text);
        meaning = text_take_character(&typed);
    }
    return character_of(meaning);
}

Event key_event_of(const SDL_KeyboardEvent *key) {
    bool down = key->type == SDL_KEYDOWN;
    return (Event){.kind = down ? EVENT_KEY_DOWN : EVENT_KEY_UP,
                   .key = key_of(key->keysym),
                   .character = down ? character_typed(key->keysym.sym) : 0,
                   .modifiers = modifiers_of(key->keysym.mod),
                   .repeat = key->repeat};
}

char event_shortcut(const Event *event) {
    enum { FIRST_BEYOND_LATIN = 0x370 };
    /* From SDL_SCANCODE_A to SDL_SCANCODE_SLASH. */
    static const char american[] = "abcdefghijklmnopqrstuvwxyz1234567890\0\0\0\0 -=[]\\#;'`,./";
    int32_t code = event->character;
    if (code < DELETE_CODE)
        return (char)(code >= 'A' && code <= 'Z' ? code - 'A' + 'a' : code);
    if (code < FIRST_BEYOND_LATIN || event->key < SDL_SCANCODE_A || event->key > SDL_SCANCODE_SLASH)
        return 0;
    return american[event->key - SDL_SCANCODE_A];
}

KeyName key_label(Key key) {
    const char *label = SDL_GetKeyName(SDL_GetKeyFromScancode(key));
    KeyName name;
    SDL_utf8strlcpy(name.text, *label ? label : key_stored_name(key), sizeof name.text);
    return name;
}

const char *key_stored_name(Key key) {
    return SDL_GetScancodeName(key);
}

Key key_from_stored_name(const char *name) {
    return SDL_GetScancodeFromName(name);
}
