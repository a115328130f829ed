/* A text cut into numbers and rows, whatever brackets, quotes and comments stand round them. */
#pragma once

#include "board.h"

enum { LEAST_SIDE = 3 };

typedef enum {
    TOKEN_OTHER,  /* anything that has no place in a table */
    TOKEN_DIGITS, /* and nothing else, so that each may be a cell */
    TOKEN_NUMBER, /* a whole number spelt another way: `-1`, `1.`, `1.0e+00`, `True` */
    TOKEN_LETTER  /* for the start or the goal */
} TokenKind;

typedef struct {
    Text text;
    Place place;
    TokenKind kind;
    Mark mark;
    int field; /* how many separators come before it in its row */
} Token;

/* Only rows with a number in them are kept. */
typedef struct {
    size_t first, last; /* its first and last cell, as tokens */
    int cells, numbers, others, separators;
    int empty_rows_before; /* of nothing but separators */
} Row;

typedef struct {
    Token *tokens;
    Row *rows;
    size_t token_count, row_count;
} Table;

/* table_scan.c. Release `tokens` and `rows` with free(). A quoted run of three or four digits is a
 * row, unless the table `has_tiles`, whose numbers may be that long. */
Table table_scan(Text text, bool has_tiles);
