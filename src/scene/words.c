/* Text: how wide it will be, in lines, on tags; and the players' names. */
#include "panels.h"

#include <stdio.h>
#include <string.h>

enum { FIRST_WIDE_CHARACTER = 0x2e80 };

float text_width_guess(const char *text, float size) {
    float width = 0;
    for (Text rest = text_of(text); rest.size;)
        width += text_take_character(&rest) < FIRST_WIDE_CHARACTER ? 0.5F : 1;
    return width * size;
}

void draw_tag(DrawList *list, const char *text, Point centre, float size, Colour colour) {
    float width = text_width_guess(text, size) + 0.9F * size;
    float height = size * 1.3F;
    draw_box(list, (Box){centre.x - width / 2, centre.y - height / 2, width, height}, height / 2,
             COLOUR_INK);
    draw_text(list, text, centre, size, ALIGN_CENTRE, width - size / 3, colour);
}

int draw_wrapped(DrawList *list, const char *text, Point top, float width, float size,
                 Colour colour) {
    int lines = int_max((int)ceilf(text_width_guess(text, size) / width), 1);
    int drawn = 0;
    for (; *text; drawn++) {
        size_t length = strlen(text);
        size_t even = length / (size_t)int_max(lines - drawn, 1);
        size_t end = even + strcspn(text + even, " ");
        size_t before = even;
        while (before && text[before] != ' ')
            before--;
        end = even < length && before && even - before < end - even ? before : end;
        char line[2 * HINT_CAPACITY];
        text_copy(line, sizeof line, (Text){text, end});
        if (list)
            draw_text(list, line, point_plus(top, 0, ((float)drawn + 0.5F) * line_spacing(size)),
                      size, ALIGN_CENTRE, width, colour);
        text += end + strspn(text + end, " ");
    }
    return drawn;
}

const char *name_of_seat(const Scene *scene, int seat, char spare[NAME_CAPACITY]) {
    if (scene->options->seat_names[seat])
        return scene->options->seat_names[seat];
    snprintf(spare, NAME_CAPACITY, "Player %d", seat + 1);
    return spare;
}
