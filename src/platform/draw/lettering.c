#include "lettering.h"

#include "core/buffer.h"
#include "core/hash.h"
#include "core/memory.h"
#include "text_runs.h"

#include <stdlib.h>
#include <string.h>

enum {
    MEASURING_SIZE = 200,
    LARGEST_SIZE = 1000,
    WIDEST_IMAGE = 8192,
    MOST_BYTES = 2048,
    WIDEST_BYTE = 2, /* in ems; it saves measuring text that is sure to fit */
    LEAST_SHRUNK_PERCENT = 60,
    REMEMBERED_WIDTHS = 128,
};

struct Lettering {
    Typefaces *faces;
    struct { /* a program may measure the same words for every frame */
        uint64_t hash;
        float width;
    } widths[REMEMBERED_WIDTHS];
};

/* One run, drawn. */
typedef struct {
    SDL_Surface *surface; /* NULL if it has no width */
    int baseline;
} Piece;

Lettering *lettering_open(const char *data_folder) {
    Typefaces *faces = typefaces_open(data_folder, MEASURING_SIZE);
    if (!faces)
        return NULL;
    Lettering *lettering = memory_allocate(1, sizeof *lettering);
    lettering->faces = faces;
    return lettering;
}

void lettering_close(Lettering *lettering) {
    typefaces_close(lettering->faces);
    free(lettering);
}

static Buffer printable_line(const char *text) {
    Buffer line = {0};
    size_t size = strlen(text);
    buffer_append_printable(&line, (Text){text, SDL_min(size, MOST_BYTES)});
    return line;
}

static TTF_Font *font_for(Lettering *lettering, const TextRun *run, int size) {
    TTF_Font *font = typeface_at(lettering->faces, run->face, size);
    const char *script = *run->script ? run->script : "Zzzz";
#if SDL_TTF_VERSION_ATLEAST(2, 20, 0)
    TTF_SetFontDirection(font, run->level % 2 ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
    TTF_SetFontScriptName(font, script);
#else /* which takes HarfBuzz's own numbers */
    TTF_SetDirection(4 + run->level % 2);
    TTF_SetScript(SDL_FOURCC(script[3], script[2], script[1], script[0]));
#endif
    return font;
}

static int width_at(Lettering *lettering, const Buffer *line, int size) {
    TextRuns runs = text_runs_split(lettering->faces, buffer_text(line));
    int total = 0;
    for (int i = 0; i < runs.count; i++) {
        char *text = text_duplicate(runs.all[i].text);
        int width = 0;
        TTF_SizeUTF8(font_for(lettering, &runs.all[i], size), text, &width, NULL);
        total += width;
        free(text);
    }
    free(runs.all);
    return total;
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

/* The whole characters within the first `bytes`, and dots. */
static Buffer shortened(const Buffer *line, size_t bytes) {
    char start[MOST_BYTES + 1];
    text_copy(start, bytes + 1, buffer_text(line));
    Buffer cut = {0};
    buffer_printf(&cut, "%s...", start);
    return cut;
}

static void cut_to_fit(Lettering *lettering, Buffer *line, int size, int max_width) {
    size_t fits = 0;
    size_t too_long = line->size;
    while (fits + 1 < too_long) {
        size_t middle = (fits + too_long) / 2;
        Buffer trial = shortened(line, middle);
        if (width_at(lettering, &trial, size) <= max_width)
            fits = middle;
        else
            too_long = middle;
        buffer_free(&trial);
    }
    Buffer cut = shortened(line, fits);
    buffer_free(line);
    *line = cut;
}

/* Returns the size to use. */
static int fit(Lettering *lettering, Buffer *line, int size, int max_width) {
    if ((int)line->size * size * WIDEST_BYTE <= max_width)
        return size;
    int least = int_max(size * LEAST_SHRUNK_PERCENT / 100, 1);
    int width = width_at(lettering, line, size);
    while (width > max_width && size > least) {
        size = int_max(size * max_width / width, least);
        width = width_at(lettering, line, size);
    }
    if (width > max_width)
        cut_to_fit(lettering, line, size, max_width);
    return size;
}

/* SDL2_ttf makes room for ink above and below a font's height, but does not say how much of each.
 * Shaping may pile accents up, so it is the depth that is measured. */
static int baseline_in(const SDL_Surface *surface, TTF_Font *font, Text text) {
    int ascent = TTF_FontAscent(font);
    if (surface->h == TTF_FontHeight(font))
        return ascent;
    int depth = TTF_FontHeight(font) - ascent;
    while (text.size) {
        int bottom = 0;
        TTF_GlyphMetrics32(font, (Uint32)text_take_character(&text), NULL, NULL, &bottom, NULL,
                           NULL);
        depth = int_max(depth, -bottom);
    }
    return int_max(surface->h - depth, ascent);
}

static Piece draw_run(Lettering *lettering, const TextRun *run, int size) {
    TTF_Font *font = font_for(lettering, run, size);
    char *text = text_duplicate(run->text);
    SDL_Surface *surface = TTF_RenderUTF8_Blended(font, text, (SDL_Color){255, 255, 255, 255});
    free(text);
    return (Piece){surface, surface ? baseline_in(surface, font, run->text) : 0};
}

/* Sets the pieces side by side on one baseline. */
static Image join(const Piece *pieces, int count, int max_width, int *baseline) {
    int width = 0;
    int depth = 0;
    for (const Piece *piece = pieces; piece < pieces + count; piece++) {
        width += piece->surface->w;
        *baseline = int_max(*baseline, piece->baseline);
        depth = int_max(depth, piece->surface->h - piece->baseline);
    }
    Image image = image_create(int_min(width, max_width), *baseline + depth);
    for (int i = 0, x = 0; i < count && x < image.width; x += pieces[i++].surface->w) {
        const SDL_Surface *from = pieces[i].surface;
        Colour *to = &image.pixels[(*baseline - pieces[i].baseline) * image.width + x];
        SDL_ConvertPixels(int_min(from->w, image.width - x), from->h, from->format->format,
                          from->pixels, from->pitch, SDL_PIXELFORMAT_ARGB8888, to,
                          image.width * (int)sizeof(Colour));
    }
    return image;
}

static Image draw_runs(Lettering *lettering, TextRuns runs, int size, int max_width,
                       int *baseline) {
    Piece *pieces = memory_allocate((size_t)runs.count + 1, sizeof *pieces);
    int count = 0;
    for (int i = 0; i < runs.count; i++) {
        pieces[count] = draw_run(lettering, &runs.all[i], size);
        count += pieces[count].surface != NULL;
    }
    Image image = count ? join(pieces, count, max_width, baseline) : (Image){0};
    for (int i = 0; i < count; i++)
        SDL_FreeSurface(pieces[i].surface);
    free(pieces);
    return image;
}

Image lettering_render(Lettering *lettering, const char *text, int size, int max_width, int *rise) {
    max_width = max_width > 0 ? int_min(max_width, WIDEST_IMAGE) : WIDEST_IMAGE;
    Buffer line = printable_line(text);
    size = fit(lettering, &line, int_min(size, LARGEST_SIZE), max_width);
    TextRuns runs = text_runs_split(lettering->faces, buffer_text(&line));
    int baseline = 0;
    Image image = draw_runs(lettering, runs, size, max_width, &baseline);
    free(runs.all);
    buffer_free(&line);
    int capital_height = 0;
    TTF_Font *own = typeface_at(lettering->faces, OWN_FACE, size);
    TTF_GlyphMetrics(own, 'H', NULL, NULL, NULL, &capital_height, NULL);
    *rise = baseline - capital_height / 2;
    return image;
}
