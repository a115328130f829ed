/* What laying out a line needs to know about a character. */
#pragma once

#include <stdint.h>

typedef enum {
    FLOW_RIGHTWARDS,
    FLOW_LEFTWARDS,
    FLOW_DIGIT,
    FLOW_NEUTRAL,  /* spaces, punctuation and symbols go the way of their neighbours */
    FLOW_MARK,     /* an accent on the character before */
    FLOW_ABSORBED, /* joiners, selectors and the voicing of kana, which need no glyph */
} Flow;

typedef struct {
    int32_t first, last;
    Flow flow;
    char name[5]; /* ISO 15924, for scripts whose letters join or change places; else empty */
} Script;

const Script *script_of(int32_t character);
