#include "play_touch.h"

static const Seat *first_at_keyboard(const Party *party) {
    for (int i = 0; i < party->count; i++)
        if (party->seats[i].hands < HANDS_PAD)
            return &party->seats[i];
    return NULL;
}

void play_offer_touch(const Screen *screen, TouchControls *controls) {
    const Play *play = (const Play *)screen;
    const Settings *settings = &screen_app(screen)->settings;
    const Seat *seat = first_at_keyboard(&play->party);
    controls->corner.label = "Pause";
    if (!seat)
        return;
    controls->use = TOUCH_STEERS;
    controls->ways.up = seat_key(*seat, settings, DIR_UP);
    controls->ways.left = seat_key(*seat, settings, DIR_LEFT);
    controls->ways.down = seat_key(*seat, settings, DIR_DOWN);
    controls->ways.right = seat_key(*seat, settings, DIR_RIGHT);
    TouchButton *next = controls->actions;
    *next++ = (TouchButton){"Blow", seat_key(*seat, settings, CONTROL_BLOW)};
    if (game_rules(&play->timeline.game)->wild.dig_ticks)
        *next++ = (TouchButton){"Dig", seat_key(*seat, settings, CONTROL_DIG)};
    if (play->mode->rewinds)
        *next = (TouchButton){"Rewind", settings->keys[CONTROL_REWIND]};
}
