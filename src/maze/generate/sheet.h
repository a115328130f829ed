/* The grid of a maze that is being generated. Its two halves mirror each other. */
#pragma once

#include "core/buffer.h"
#include "core/random.h"

typedef struct {
    int width, height;
    char *symbols;
} Sheet;

/* A whole maze of plain channels, with its den, crab and conches. */
Sheet sheet_draw(Random *random, int width, int height);

static inline char *sheet_at(Sheet sheet, int column, int row) {
    return &sheet.symbols[row * sheet.width + column];
}

/* In both halves. */
void sheet_put(Sheet sheet, int column, int row, char symbol);

/* Appends the last setting and the rows, and frees the sheet. */
void sheet_finish(Sheet sheet, Buffer *out);
