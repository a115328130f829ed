/* Telling our own mazes from those of other programs. */
#pragma once

#include "faults.h"

/* True of every maze that loads, and quick to tell. */
bool text_may_be_ours(Text text);

/* Whether a row is drawn with our symbols, and has the crab's `M` and a pearl. */
bool text_has_our_start(Text text);

/* If the text is another program's maze, says whether `import` can convert it. Returns true if
 * there is then no point in reading it as one of ours. */
bool refuse_foreign_maze(Text text, MazeFaults *faults);

/* import/import.c. Whether it knows the text for another program's maze. There are no faults if it
 * would convert it. */
bool import_recognises(Text source, MazeFaults *faults);

/* Of any script, as against the lines, blocks and pictures that walls are drawn with. */
static inline bool character_is_letter(int32_t character) {
    bool is_sign = character == 0xd7 || character == 0xf7 ||
                   (character >= 0x2000 && character < 0x2c00) || character >= 0x1f000;
    return character < 0xc0 ? (character | 0x20) >= 'a' && (character | 0x20) <= 'z' : !is_sign;
}
