/* The fonts installed on this computer, for letters that our own font lacks. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct SystemFonts SystemFonts;

typedef struct {
    const char *path; /* lasts until the fonts are closed */
    int index;        /* of the face within the file */
} FontFile;

/* Slow, so it waits until such a letter is met. With no list of fonts to be had, none is found. */
SystemFonts *system_fonts_open(void);
void system_fonts_close(SystemFonts *fonts);

/* The best outline font that has this character. Returns false if there is none. */
bool system_fonts_find(const SystemFonts *fonts, int32_t character, FontFile *file);
