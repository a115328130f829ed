#include "seat_cards.h"

#include "game/sprites.h"
#include "ui/menu.h"
#include "ui/theme.h"

#include <string.h>

enum { CRAB_HEIGHT = 74, LINE_HEIGHT = 16, GAP = 3 };

static void write_line(DrawList *list, Box *box, const char *text, float size, Colour colour) {
    draw_text(list, text, box_centre(box_take_top(box, LINE_HEIGHT)), size, ALIGN_CENTRE,
              box->width - 2 * GAP, colour);
}

static void draw_keys(const App *app, DrawList *list, Seat seat, Box box) {
    static const struct {
        int control;
        const char *action;
    } LINES[] = {{DIR_UP, "steer"}, {CONTROL_BLOW, "blow"}, {CONTROL_DIG, "dig, or leave"}};
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        KeyName key = seat_key_name(seat, &app->settings, false, LINES[i].control);
        const char *bare = strncmp(key.text, "the ", 4) == 0 ? key.text + 4 : key.text;
        write_line(list, &box, word_capitalised(bare).text, TEXT_SMALL, COLOUR_TEXT);
        box.y -= GAP;
        write_line(list, &box, LINES[i].action, TEXT_SMALL - 3, COLOUR_TEXT_DIM);
        box.y += GAP;
    }
}

static void draw_taken(const App *app, DrawList *list, Seat seat, Box box) {
    write_line(list, &box, seat_name(seat).text, TEXT_SMALL + 2, COLOUR_ACCENT);
    box_take_top(&box, 2 * GAP);
    if (seat.hands != HANDS_COMPUTER)
        draw_keys(app, list, seat, box);
    else
        write_line(list, &box, seat.pilot == PILOT_BOT ? "expert" : "casual", TEXT_SMALL,
                   COLOUR_TEXT_DIM);
}

/* The hands that the nth free seat invites: each half of the keyboard that is free, then pads. */
static Seat invited(const Party *party, int nth) {
    for (Hands hands = HANDS_LEFT_KEYS; hands <= HANDS_RIGHT_KEYS; hands++)
        if (party_find(party, (Seat){.hands = hands}) == NOBODY && nth-- == 0)
            return (Seat){.hands = hands};
    return (Seat){.hands = HANDS_PAD};
}

static void draw_free(const App *app, DrawList *list, Seat seat, Box box) {
    box_take_top(&box, LINE_HEIGHT);
    write_line(list, &box, "Press", TEXT_SMALL, COLOUR_TEXT_DIM);
    box_take_top(&box, GAP);
    write_line(list, &box, seat_key_name(seat, &app->settings, false, CONTROL_BLOW).text,
               TEXT_BODY + 2, COLOUR_TEXT);
    box_take_top(&box, GAP);
    write_line(list, &box, seat.hands == HANDS_PAD ? "on a pad" : "to join", TEXT_SMALL,
               COLOUR_TEXT_DIM);
}

void seat_cards_draw(App *app, DrawList *list, const Party *party, Box box) {
    float width = box.width / MAX_SEATS;
    for (int i = 0; i < MAX_SEATS; i++) {
        bool is_taken = i < party->count;
        Box card = box_inset(box_take_left(&box, width), GAP);
        draw_box(list, card, 12, colour_mix(COLOUR_PANEL, COLOUR_WATER, is_taken ? 0.6F : 0.18F));
        draw_sprite(list, crab_sprite(i, is_taken ? CRAB_CHEERING : CRAB_SCUTTLING), 0,
                    box_centre(box_take_top(&card, CRAB_HEIGHT)), CRAB_HEIGHT - 8, 0,
                    colour_faded(COLOUR_WHITE, is_taken ? 1 : 0.22F));
        if (is_taken)
            draw_taken(app, list, party->seats[i], card);
        else
            draw_free(app, list, invited(party, i - party->count), card);
    }
}
