#include "platform/input.h"

#include <SDL_keyboard.h>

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
