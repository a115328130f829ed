/* A text field on a card, over the screen on top. It takes typing, and has letters to pick for a
 * pad or a mouse. */
#pragma once

#include "ui/stack.h"

enum { PROMPT_LENGTH_MOST = 200 };

/* The strings are copied. */
typedef struct {
    const char *title, *message; /* the message may be NULL */
    const char *text;            /* offered at first; typing replaces it */
    int length;                  /* the most characters, up to PROMPT_LENGTH_MOST */

    /* Called once it has closed, with the text, trimmed and printable; or NULL for going back. */
    void (*entered)(void *context, const char *text);
    void *context;
} Prompt;

void prompt_open(Ui *ui, const Prompt *prompt);
