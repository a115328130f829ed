#include "typefaces.h"

#include "../system_font.h"
#include "core/memory.h"
#include "platform/folders.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    FontFile file;  /* not kept for our own */
    TTF_Font *font; /* NULL if the file cannot be read */
    int size;
} Face;

struct Typefaces {
    Face *all;
    size_t count, capacity;
    SystemFonts *system; /* NULL until a face is borrowed */
};

static Face *add_face(Typefaces *faces, FontFile file, int size) {
    faces->all = memory_reserve(faces->all, &faces->capacity, faces->count + 1, sizeof(Face));
    Face *face = &faces->all[faces->count++];
    *face = (Face){file, TTF_OpenFontIndex(file.path, size, file.index), size};
    if (face->font) /* so that widths grow in step with the size */
        TTF_SetFontHinting(face->font, TTF_HINTING_NONE);
    return face;
}

Typefaces *typefaces_open(const char *data_folder, int size) {
    if (TTF_Init() != 0)
        return NULL;
    Typefaces *faces = memory_allocate(1, sizeof *faces);
    char *path = path_join(data_folder, "assets/font/" PROJECT_NAME ".ttf");
    Face *own = add_face(faces, (FontFile){path, 0}, size);
    own->file.path = NULL;
    free(path);
    if (own->font)
        return faces;
    typefaces_close(faces);
    return NULL;
}

void typefaces_close(Typefaces *faces) {
    for (size_t i = 0; i < faces->count; i++)
        TTF_CloseFont(faces->all[i].font);
    if (faces->system)
        system_fonts_close(faces->system);
    TTF_Quit();
    free(faces->all);
    free(faces);
}

bool typeface_has(const Typefaces *faces, int face, int32_t character) {
    TTF_Font *font = faces->all[face].font;
    return font && TTF_GlyphIsProvided32(font, (Uint32)character);
}

static bool same_file(FontFile a, FontFile b) {
    return a.index == b.index && strcmp(a.path, b.path) == 0;
}

int typefaces_borrow(Typefaces *faces, int32_t character) {
    if (!faces->system)
        faces->system = system_fonts_open();
    FontFile file;
    if (!system_fonts_find(faces->system, character, &file))
        return OWN_FACE;
    size_t face = OWN_FACE + 1;
    while (face < faces->count && !same_file(faces->all[face].file, file))
        face++;
    if (face == faces->count)
        add_face(faces, file, faces->all[OWN_FACE].size);
    return faces->all[face].font ? (int)face : OWN_FACE;
}

TTF_Font *typeface_at(Typefaces *faces, int face, int size) {
    Face *wanted = &faces->all[face];
    if (size != wanted->size) /* a change empties the font's cache of glyphs */
        TTF_SetFontSize(wanted->font, size);
    wanted->size = size;
    return wanted->font;
}
