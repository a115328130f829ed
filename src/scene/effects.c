/* What each event shows for a moment. All of it lies under the creatures, and so hides none. */
#include "parts.h"

#include <stdio.h>

enum {
    LONGEST_TICKS = 2 * TICKS_PER_SECOND,
    POPUP_TICKS = 60,
    BURST_TICKS = 20,
    BURST_FRAMES = 4,
    WAVE_TICKS = 48,
    WAVE_REACH = 220
};

static const struct {
    GameEvents events;
    Sprite burst;
    float size;
    Colour colour;
    const char *words; /* shown if it earns no points */
} BURSTS[] = {
    {GAME_BUMP, SPRITE_SPLASH, 62, COLOUR_WHITE, NULL},
    {GAME_STRIKE | GAME_CAUGHT | GAME_CRAB_DOWN, SPRITE_SPLASH, 54, COLOUR_WHITE, NULL},
    {GAME_DIG | GAME_SURFACE, SPRITE_SPLASH, 46, COLOUR_SAND, NULL},
    {GAME_STRANDED, SPRITE_SPLASH, 50, COLOUR_WHITE, "Stranded!"},
    {GAME_HATCHLING_SCARED, SPRITE_SPLASH, 36, COLOUR_ALERT, "Scared off!"},
    {GAME_HATCHLING | GAME_CONCH_TAKEN | GAME_TREASURE_SHOWN, SPRITE_SPARKLE, 40, COLOUR_WHITE,
     NULL},
    {GAME_GREAT_PEARL | GAME_TREASURE_TAKEN | GAME_HATCHLING_SAFE, SPRITE_SPARKLE, 58,
     COLOUR_ACCENT, NULL},
    {GAME_STREAK_UP, SPRITE_SPARKLE, 50, COLOUR_ACCENT, NULL},
    {GAME_RESCUE, SPRITE_SPARKLE, 58, COLOUR_WHITE, "Thanks!"},
    {GAME_EXTRA_LIFE, SPRITE_SPARKLE, 58, COLOUR_ACCENT, "Extra life!"},
    {GAME_WAVE, SPRITE_SPLASH, 62, COLOUR_WHITE, "Last wave!"},
};

static void draw_popup(DrawList *list, const GameEvent *event, uint32_t age, const char *words) {
    if (age >= POPUP_TICKS || (event->points ? event->kind == GAME_CONCH_TAKEN : !words))
        return;
    char points[16];
    snprintf(points, sizeof points, "+%d", event->points);
    float rise = 30 + (float)(age - age % 4) / 5;
    Point at = point_of(event->position);
    draw_tag(list, event->points ? points : words,
             point_plus(at, 0, at.y < 2 * CELL_SIZE ? rise : -rise), 11, COLOUR_ACCENT);
}

static void draw_burst(DrawList *list, const Scene *scene, const GameEvent *event, uint32_t age) {
    for (int i = 0; i < COUNT_OF(BURSTS); i++) {
        if (!(BURSTS[i].events & event->kind))
            continue;
        if (age < BURST_TICKS)
            draw_sprite(
                list, (int)BURSTS[i].burst, (int)age * BURST_FRAMES / BURST_TICKS,
                point_of(event->position), BURSTS[i].size, 0,
                colour_faded(BURSTS[i].colour, scene->options->reduced_flashing ? 0.45F : 1));
        draw_popup(list, event, age, BURSTS[i].words);
    }
}

/* Rings that slow down, and stop at `reach`. */
static void draw_rings(DrawList *list, const GameEvent *event, float share, float reach,
                       Colour colour) {
    float left = 1 - share;
    reach *= 1 - left * left * left;
    for (int ring = 0; left > 0 && ring < 3; ring++)
        draw_ring(list, point_of(event->position), reach * (1 - 0.16F * (float)ring),
                  5 - 1.5F * (float)ring,
                  colour_faded(colour, left * (0.95F - 0.25F * (float)ring)));
}

static void draw_ink(DrawList *list, const Scene *scene, const GameEvent *event, uint32_t age) {
    const WildRules *wild = &game_rules(scene->game)->wild;
    if (hunter_species(&scene->game->hunters[event->hunter])->ability != ABILITY_INK)
        return;
    float left = 1 - (float)(age - age % 15) / (float)wild->ink_ticks;
    if (left > 0)
        draw_sprite(list, SPRITE_INK, int_min((int)age / 5, 2), point_of(event->position),
                    2 * (float)wild->ink_range, 0, colour_faded(COLOUR_WHITE, 0.7F * left));
}

static void draw_event(DrawList *list, const Scene *scene, const GameEvent *event, uint32_t age) {
    const ConchRules *conch = &game_rules(scene->game)->conch;
    float ticks = (float)age + scene->blend;
    if (event->kind == GAME_CONCH_BLOWN)
        draw_rings(list, event, ticks / (float)conch->blow_ticks, (float)conch->range, COLOUR_TEXT);
    else if (event->kind == GAME_WAVE)
        draw_rings(list, event, ticks / WAVE_TICKS, WAVE_REACH, COLOUR_PLANKTON);
    else if (event->kind == GAME_ABILITY)
        draw_ink(list, scene, event, age);
    draw_burst(list, scene, event, age);
}

void effects_draw(DrawList *list, const Scene *scene) {
    const Game *game = scene->game;
    const GameEvent *event;
    for (int back = 0; (event = game_event(game, back)) && event->kind != GAME_READY; back++) {
        uint32_t age = game->tick - event->tick;
        if (age >= LONGEST_TICKS)
            break;
        if (event->kind != GAME_PEARL)
            draw_event(list, scene, event, age);
    }
}
