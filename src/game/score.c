#include "tick.h"

enum { POINTS_PER_LIFE = 8000 };

void score_add(Tick *tick, int points) {
    Player *player = tick->player;
    int before = player->score;
    player->score = int_min(before + points, MAX_SCORE);
    if (player->score / POINTS_PER_LIFE > before / POINTS_PER_LIFE && player->lives < MAX_LIVES) {
        player->lives++;
        tick->events |= GAME_EXTRA_LIFE;
    }
}

void score_add_shown(Tick *tick, int points, Vec2 position) {
    Popup *popups = tick->game->popups;
    Popup *oldest = popups;
    for (Popup *popup = popups; popup < popups + POPUP_COUNT; popup++)
        if (popup->tick < oldest->tick)
            oldest = popup;
    *oldest = (Popup){position, points, tick->game->tick};
    score_add(tick, points);
}
