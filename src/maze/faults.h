/* Collecting faults, for the readers of mazes. */
#pragma once

#include "maze/parse.h"

/* Keeps the list in the order of the file. Once it is full, the last fault drops out. */
void faults_insert(MazeFaults *faults, const MazeFault *fault);

void faults_add(MazeFaults *faults, int line, int column, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* Refuses a text that is too long or is not UTF-8. */
bool faults_check_text(MazeFaults *faults, Text text);

/* The column of a byte of a line, from 1. */
int column_of(Text line, const char *byte);

/* A short piece of somebody's text that is safe to put in a message. */
typedef struct {
    char text[48];
} Quote;

Quote quote_text(Text text);

/* Names a character as it was typed: `0`, `…` (U+2026) or (a tab). */
Quote quote_character(Text character);
