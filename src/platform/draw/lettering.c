#include "lettering.h"

#include "../surface.h"
#include "core/buffer.h"
#include "core/hash.h"
#include "core/memory.h"
#include "platform/folders.h"

#include <SDL_ttf.h>
#include <stdlib.h>
#include <string.h>

enum {
    MEASURING_SIZE = 200,
    LARGEST_SIZE = 1000,
    WIDEST_IMAGE = 8192,
    MOST_BYTES = 2048,
    LEAST_SHRUNK_PERCENT = 60,
    REMEMBERED_WIDTHS = 128,
};

struct Lettering {
    TTF_Font *font;
    int size;
    struct { /* a program may measure the same words for every frame */
        uint64_t hash;
        float width;
    } widths[REMEMBERED_WIDTHS];
};

Lettering *lettering_open(const char *data_folder) {
    if (TTF_Init() != 0)
        return NULL;
    char *path = path_join(data_folder, "assets/font/" PROJECT_NAME ".ttf");
    TTF_Font *font = TTF_OpenFont(path, MEASURING_SIZE);
    free(path);
    if (!font) {
        TTF_Quit();
        return NULL;
    }
    TTF_SetFontHinting(font, TTF_HINTING_NONE); /* so that widths grow in step with the size */
    Lettering *lettering = memory_allocate(1, sizeof *lettering);
    lettering->font = font;
    lettering->size = MEASURING_SIZE;
    return lettering;
}

void lettering_close(Lettering *lettering) {
    TTF_CloseFont(lettering->font);
    TTF_Quit();
    free(lettering);
}

static void set_size(Lettering *lettering, int size) {
    if (size != lettering->size) /* a change empties the font's cache of glyphs */
        TTF_SetFontSize(lettering->font, size);
    lettering->size = size;
}

static Buffer printable_line(const char *text) {
    Buffer line = {0};
    size_t size = strlen(text);
    buffer_append_printable(&line, (Text){text, SDL_min(size, MOST_BYTES)});
    return line;
}

static int width_at(Lettering *lettering, const Buffer *line, int size) {
    int width = 0;
    set_size(lettering, size);
    TTF_SizeUTF8(lettering->font, line->bytes, &width, NULL);
    return width;
}

float lettering_width(Lettering *lettering, const char *text) {
    uint64_t hash = hash_bytes(HASH_START, text, strlen(text));
    size_t slot = hash % REMEMBERED_WIDTHS;
    if (lettering->widths[slot].hash != hash) {
        Buffer line = printable_line(text);
        lettering->widths[slot].hash = hash;
        lettering->widths[slot].width =
            (float)width_at(lettering, &line, MEASURING_SIZE) / MEASURING_SIZE;
        buffer_free(&line);
    }
    return lettering->widths[slot].width;
}

static void cut_to_fit(Lettering *lettering, Buffer *line, int max_width) {
    static const char dots[] = "...";
    int dots_width = 0;
    int characters = 0;
    TTF_SizeUTF8(lettering->font, dots, &dots_width, NULL);
    TTF_MeasureUTF8(lettering->font, line->bytes, int_max(max_width - dots_width, 1), NULL,
                    &characters);
    Text rest = buffer_text(line);
    while (characters-- > 0 && rest.size)
        text_take_character(&rest);
    line->size -= rest.size;
    buffer_append(line, text_of(dots));
}

/* Leaves the font at the size to use. */
static void fit(Lettering *lettering, Buffer *line, int size, int max_width) {
    int least = int_max(size * LEAST_SHRUNK_PERCENT / 100, 1);
    int width = width_at(lettering, line, size);
    while (width > max_width && size > least) {
        size = int_max(size * max_width / width, least);
        width = width_at(lettering, line, size);
    }
    if (width > max_width)
        cut_to_fit(lettering, line, max_width);
}

Image lettering_render(Lettering *lettering, const char *text, int size, int max_width, int *rise) {
    max_width = max_width > 0 ? int_min(max_width, WIDEST_IMAGE) : WIDEST_IMAGE;
    Buffer line = printable_line(text);
    fit(lettering, &line, int_min(size, LARGEST_SIZE), max_width);
    SDL_Surface *surface =
        TTF_RenderUTF8_Blended(lettering->font, line.bytes, (SDL_Color){255, 255, 255, 255});
    buffer_free(&line);
    if (!surface)
        return (Image){0};
    int capital_height = 0;
    TTF_GlyphMetrics(lettering->font, 'H', NULL, NULL, NULL, &capital_height, NULL);
    *rise = TTF_FontAscent(lettering->font) - capital_height / 2;
    Image image = image_from_surface(surface, int_min(surface->w, max_width), surface->h);
    SDL_FreeSurface(surface);
    return image;
}
