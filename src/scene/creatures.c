/* What crabs and hunters share: where they are shown, the light on them, and their marks. */
#include "parts.h"

void spread_out(Point *places, int count, float by) {
    static const Point SIDES[MAX_HUNTERS] = {{-1, -0.8F}, {1, -0.8F}, {-1, 0.8F}, {1, 0.8F},
                                             {0, -1.4F},  {0, 1.4F},  {-1.6F, 0}, {1.6F, 0}};
    const float apart = 30; /* from here on, they need no help */
    float crowding[MAX_HUNTERS] = {0};
    for (int a = 0; a < count; a++)
        for (int b = 0; b < count; b++)
            if (a != b)
                crowding[a] = fmaxf(crowding[a], 1 - point_distance(places[a], places[b]) / apart);
    for (int i = 0; i < count; i++)
        places[i] = point_plus(places[i], SIDES[i].x * by * crowding[i],
                               count > 2 ? SIDES[i].y * by * crowding[i] : 0);
}

void scene_find_players(Scene *scene) {
    const Game *game = scene->game;
    int count = 0;
    for (; count < game->crab_count; count++)
        scene->players[count] = actor_shown_at(&game->crabs[count].actor, scene->blend);
    spread_out(scene->players, count, 7);
    for (const Hunter *hunter = game->hunters; hunter < game->hunters + game->hunter_count;
         hunter++)
        if (hunter_plays(hunter) && hunter->seat != NOBODY)
            scene->players[count++] = actor_shown_at(&hunter->actor, scene->blend);
    scene->player_count = count;
}

float scene_light_at(const Scene *scene, Point at) {
    const float steps = 4;
    if (!scene_is_dark(scene))
        return 1;
    float nearest = LAMP_RADIUS;
    for (int i = 0; i < scene->player_count; i++)
        nearest = fminf(nearest, point_distance(at, scene->players[i]));
    return fminf(ceilf(2.5F * steps * (1 - nearest / LAMP_RADIUS)) / steps, 1);
}

Colour scene_tint_at(const Scene *scene, Point at) {
    float least = scene->options->high_contrast ? 0.45F : 0;
    float light = scene_light_at(scene, at);
    return colour_mix(COLOUR_GLOOM, COLOUR_WHITE, light > least ? light : least);
}

/* It dwindles in a few steps, so that few pictures are needed. */
void creature_draw(DrawList *list, const Actor *actor, const Walker *walker, Point at, uint32_t age,
                   Colour tint) {
    DrawComponent look = actor->look;
    int steps = walker ? int_max(walker_tunnel_depth(walker) / FIXED(2) - 1, 0) : 0;
    look.sprite.size = (uint8_t)(look.sprite.size * int_max(6 - steps, 0) / 6);
    size_t first = list->count;
    draw_component_emit(&look, list, at, actor->rotation, age);
    for (size_t i = first; i < list->count; i++)
        list->items[i].colour = tint;
}

void draw_countdown(DrawList *list, Point centre, float radius, int left, int whole,
                    Colour colour) {
    enum { BEADS = 8 };
    for (int bead = 0; bead < BEADS && bead * whole < left * BEADS; bead++) {
        Point at = point_round(centre, radius, bead, BEADS);
        draw_disc(list, at, 1 + radius / 12, COLOUR_INK);
        draw_disc(list, at, 0.3F + radius / 12, colour);
    }
}

void draw_seat_badge(DrawList *list, int seat, Point centre) {
    const char number[] = {(char)('1' + seat), '\0'};
    draw_disc(list, centre, 6.6F, COLOUR_INK);
    draw_disc(list, centre, 5.6F, crab_colour(seat));
    draw_text(list, number, centre, 10, ALIGN_CENTRE, 0, COLOUR_INK);
}
