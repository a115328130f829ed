#include "ui/page.h"

#include "core/random.h"
#include "ui/theme.h"

#include <assert.h>
#include <math.h>
#include <string.h>

enum { CARD_RADIUS = 18, HINTS_MOST = 16, WAVE_WIDTH = 32 };
static const float LINE_SPACING = 1.35F;

Box page_begin(DrawList *list) {
    float width = (float)int_max(list->width, 1);
    float height = (float)int_max(list->height, 1);
    float scale = fminf(width / PAGE_WIDTH, height / PAGE_HEIGHT);
    list->view = (View){.scale = scale};
    list->clip = (PixelBox){0, 0, list->width, list->height};
    list->order = UINT8_MAX;
    return (Box){0, 0, width / scale, height / scale};
}

static void draw_shells(int sprite, DrawList *list, Box beach) {
    enum { PATCH = 96, SIZE = 34, KINDS = 6 };
    for (int row = 0; row * PATCH < (int)beach.height; row++) {
        Random random = {(uint64_t)row};
        for (int column = 0; column * PATCH < (int)beach.width; column++) {
            Point at;
            at.x = (float)(column * PATCH + random_between(&random, SIZE / 2, PATCH - SIZE / 2));
            at.y = (float)(row * PATCH + random_between(&random, SIZE / 2, PATCH - SIZE / 2));
            draw_sprite(list, sprite, random_below(&random, KINDS), at, SIZE, 0, COLOUR_WHITE);
        }
    }
}

/* Water from `top` down, with a scalloped edge. */
static void draw_shore(DrawList *list, Box page, float top, float shift, Colour colour) {
    const float radius = WAVE_WIDTH * 0.8F;
    for (int i = -1; i * WAVE_WIDTH < (int)page.width + WAVE_WIDTH; i++)
        draw_ring(list, (Point){(float)(i * WAVE_WIDTH) + shift, top + radius}, radius, radius,
                  colour);
    draw_box(list, (Box){0, top + radius / 2, page.width, page.height - top}, 0, colour);
}

void page_draw_sand(const Ui *ui, DrawList *list, Box page) {
    float shore = page.height - PAGE_FOOT;
    list->background = COLOUR_SAND;
    draw_shells(ui->host->shell_sprite, list, page);
    draw_shore(list, page, shore - 11, WAVE_WIDTH / 2.0F, COLOUR_TEXT);
    draw_shore(list, page, shore - 5, 0, COLOUR_WATER);
}

void page_draw_veil(DrawList *list, Box page) {
    draw_box(list, page, 0, colour_faded(colour_mix(COLOUR_WATER, COLOUR_PANEL, 0.3F), 0.72F));
    draw_box(list, box_take_bottom(&page, PAGE_FOOT), 0, COLOUR_WATER);
}

void page_draw_card(DrawList *list, Box box) {
    draw_box(list, (Box){box.x, box.y + 4, box.width, box.height}, CARD_RADIUS, 0x38000000);
    draw_box(list, box, CARD_RADIUS, COLOUR_PANEL);
}

static float width_of(Ui *ui, Text text, float size) {
    char string[NOTICE_CAPACITY];
    text_copy(string, sizeof string, text);
    return art_text_width(platform_art(ui->platform), string, size);
}

/* How many bytes of the text fit on one line. A word too long for a line, such as a path, is
 * broken where it must be. */
static size_t line_size(Ui *ui, Text text, float size, float room) {
    size_t at_space = 0;
    for (Text rest = text; rest.size;) {
        Text letter = rest;
        size_t used = text.size - rest.size;
        int32_t character = text_take_character(&rest);
        if (character == '\n')
            return used;
        if (character == ' ')
            at_space = used;
        letter.size -= rest.size;
        room -= width_of(ui, letter, size);
        if (room < 0 && used)
            return at_space ? at_space : used;
    }
    return text.size;
}

float page_paragraph(Ui *ui, DrawList *list, const char *text, Box box, float size, Align align,
                     Colour colour) {
    const float pitch = size * LINE_SPACING;
    float x = box.x + box.width * (float)align / 2;
    float height = 0;
    while (*text && height + pitch <= box.height) {
        size_t used = line_size(ui, text_of(text), size, box.width * 0.97F);
        char line[NOTICE_CAPACITY];
        text_copy(line, sizeof line, (Text){text, used});
        if (list)
            draw_text(list, line, (Point){x, box.y + height + pitch / 2}, size, align, box.width,
                      colour);
        height += pitch;
        text += used + (text[used] == ' ' || text[used] == '\n');
    }
    return height;
}

float page_draw_message(Ui *ui, DrawList *list, const char *text, Box area, Colour edge) {
    enum { PADDING = 12, WIDTH_MOST = 900, SIZE = TEXT_SMALL + 1 };
    float width = fminf(width_of(ui, text_of(text), SIZE) * 1.05F + 3 * PADDING, WIDTH_MOST);
    Box card = box_centred(area, fminf(width, area.width), area.height);
    Box inside = box_inset(card, PADDING);
    card.height = page_paragraph(ui, NULL, text, inside, SIZE, ALIGN_CENTRE, 0) + 2 * PADDING;
    draw_box(list, card, 14, edge);
    draw_box(list, box_inset(card, 2), 12, COLOUR_PANEL);
    page_paragraph(ui, list, text, inside, SIZE, ALIGN_CENTRE, COLOUR_TEXT);
    return card.height;
}

void page_draw_hints(Ui *ui, DrawList *list, const Hint *hints, int count, Box row) {
    const float padding = 0.9F, gap = 0.4F, between = 1.3F; /* all in text sizes */
    float caps[HINTS_MOST], actions[HINTS_MOST];
    const char *names[HINTS_MOST];
    float total = -between;
    assert(count <= HINTS_MOST);
    if (platform_is_touched(ui->platform))
        return;
    for (int i = 0; i < count; i++) {
        names[i] = ui->using_pad ? hints[i].button : hints[i].key;
        if (!names[i])
            continue;
        caps[i] = width_of(ui, text_of(names[i]), 1) + padding;
        actions[i] = width_of(ui, text_of(hints[i].action), 1);
        total += caps[i] + gap + actions[i] + between;
    }
    float size = fminf(TEXT_SMALL, (row.width - PAGE_MARGIN) / fmaxf(total, 1));
    Point at = {box_centre(row).x - total * size / 2, box_centre(row).y};
    for (int i = 0; i < count; i++) {
        if (!names[i])
            continue;
        Box cap = {at.x, at.y - size * 0.75F, caps[i] * size, size * 1.5F};
        draw_box(list, cap, size * 0.4F, COLOUR_TEXT);
        draw_text(list, names[i], box_centre(cap), size, ALIGN_CENTRE, 0, COLOUR_PANEL);
        at.x += (caps[i] + gap) * size;
        draw_text(list, hints[i].action, at, size, ALIGN_LEFT, 0, COLOUR_TEXT);
        at.x += (actions[i] + between) * size;
    }
}
