#include "system_font.h"

#include "core/memory.h"

#include <SDL_loadso.h>
#include <fontconfig/fontconfig.h>
#include <stdlib.h>

#ifdef __APPLE__
#define LIBRARY "libfontconfig.1.dylib"
#else
#define LIBRARY "libfontconfig.so.1"
#endif

// clang-format off
#define FUNCTIONS(X) \
    X(FcInitLoadConfigAndFonts) X(FcConfigDestroy) X(FcNameParse) \
    X(FcConfigSubstitute) X(FcDefaultSubstitute) X(FcFontSort) \
    X(FcFontSetDestroy) X(FcPatternDestroy) X(FcPatternGetBool) \
    X(FcPatternGetCharSet) X(FcPatternGetString) X(FcPatternGetInteger) \
    X(FcCharSetHasChar)
// clang-format on

struct SystemFonts {
#define DECLARE(name) __typeof__(name) *(name);
    FUNCTIONS(DECLARE)
    FcConfig *config;
    FcFontSet *best_first;
};

/* Linking the library would slow every start. It stays loaded, as it keeps state of its own. */
static bool load_library(SystemFonts *fonts) {
    void *library = SDL_LoadObject(LIBRARY);
    bool whole = library != NULL;
#define LOAD(name) whole = whole && (*(void **)&fonts->name = SDL_LoadFunction(library, #name));
    FUNCTIONS(LOAD)
    return whole;
}

SystemFonts *system_fonts_open(void) {
    SystemFonts *fonts = memory_allocate(1, sizeof *fonts);
    fonts->config = load_library(fonts) ? fonts->FcInitLoadConfigAndFonts() : NULL;
    if (!fonts->config)
        return fonts;
    FcPattern *like_ours =
        fonts->FcNameParse((const FcChar8 *)"sans\\-serif:medium:scalable=true:color=false");
    fonts->FcConfigSubstitute(fonts->config, like_ours, FcMatchPattern);
    fonts->FcDefaultSubstitute(like_ours);
    FcResult result;
    fonts->best_first = fonts->FcFontSort(fonts->config, like_ours, FcTrue, NULL, &result);
    fonts->FcPatternDestroy(like_ours);
    return fonts;
}

void system_fonts_close(SystemFonts *fonts) {
    if (fonts->best_first)
        fonts->FcFontSetDestroy(fonts->best_first);
    if (fonts->config)
        fonts->FcConfigDestroy(fonts->config);
    free(fonts);
}

static bool can_draw(const SystemFonts *fonts, const FcPattern *font, int32_t character) {
    FcBool outline = FcFalse;
    FcCharSet *characters = NULL;
    fonts->FcPatternGetBool(font, FC_OUTLINE, 0, &outline);
    fonts->FcPatternGetCharSet(font, FC_CHARSET, 0, &characters);
    return outline && characters && fonts->FcCharSetHasChar(characters, (FcChar32)character);
}

bool system_fonts_find(const SystemFonts *fonts, int32_t character, FontFile *file) {
    for (int i = 0; fonts->best_first && i < fonts->best_first->nfont; i++) {
        const FcPattern *font = fonts->best_first->fonts[i];
        FcChar8 *path = NULL;
        if (can_draw(fonts, font, character) &&
            fonts->FcPatternGetString(font, FC_FILE, 0, &path) == FcResultMatch) {
            *file = (FontFile){(const char *)path, 0};
            fonts->FcPatternGetInteger(font, FC_INDEX, 0, &file->index);
            return true;
        }
    }
    return false;
}
