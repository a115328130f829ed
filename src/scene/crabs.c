/* The crabs, with what each carries and waits for; a best run's outline; hatchlings; treasure. */
#include "parts.h"

#include "ui/page.h"

enum { RANGE_DASHES = 20, RANGE_STEP = 8, BLAZE_MULTIPLIER = 4 };

/* Dashes, and in steps, since a whole ring would have all inside it repainted every frame. A
 * crowd has half as many, which would otherwise litter the pool. */
static void draw_conch_range(DrawList *list, const Scene *scene, const Crab *crab) {
    enum { PARTS = 5 * RANGE_DASHES };
    float range = (float)game_rules(scene->game)->conch.range;
    int coarseness = scene->game->crab_count > 1 ? 2 : 1;
    Point centre = point_snapped(point_of(crab->actor.position), (float)(coarseness * RANGE_STEP));
    Box pool = pool_bounds(scene->maze);
    for (int part = 0; part < PARTS; part += coarseness * PARTS / RANGE_DASHES) {
        Point start = point_round(centre, range, part, PARTS);
        if (box_contains(pool, start))
            draw_line(list, start, point_round(centre, range, part + 1, PARTS), 2.2F,
                      crab_colour(crab->actor.kind));
    }
}

static void draw_streak(DrawList *list, const Scene *scene, const Crab *crab, Point at) {
    const Game *game = scene->game;
    int multiplier = game_multiplier(game, &game->players[crab->team]);
    if (multiplier < 2)
        return;
    int turn = scene->options->reduced_flashing ? 0 : (int)(game->play_ticks / 4 % 24);
    for (int spark = 0; spark < multiplier - 1; spark++)
        draw_sprite(list, SPRITE_SPARKLE, 1,
                    point_round(at, 16, turn + spark * 24 / (multiplier - 1), 24), 10, 0,
                    COLOUR_ACCENT);
    draw_tag(list, multiplier_text(multiplier).bytes, point_plus(at, 0, -19), 9,
             multiplier >= BLAZE_MULTIPLIER ? COLOUR_ACCENT : COLOUR_TEXT);
}

static void draw_dig_wait(DrawList *list, const Game *game, const Crab *crab, Point at) {
    enum { STEPS = 8 };
    if (game->play_ticks >= crab->dig_wait_until)
        return;
    int steps_left =
        (int)(crab->dig_wait_until - game->play_ticks) * STEPS / game_rules(game)->wild.dig_wait;
    draw_box(list, (Box){at.x - 9, at.y + 14, 18, 4}, 0, COLOUR_INK);
    draw_box(list, (Box){at.x - 8, at.y + 15, 2 * (float)(STEPS - steps_left), 2}, 0, COLOUR_SAND);
}

/* All under the creatures, so that no mark hides one. */
static void draw_marks(DrawList *list, const Scene *scene, const Crab *crab, Point at) {
    const Game *game = scene->game;
    CrabState state = crab_state(crab);
    if (state == CRAB_UP && game->players[crab->player].conches)
        draw_conch_range(list, scene, crab);
    if (walker_tunnel_depth(&crab->walker) > FIXED(8))
        return;
    if (state == CRAB_UP) {
        draw_streak(list, scene, crab, at);
        draw_dig_wait(list, game, crab, at);
    } else if (state == CRAB_DOWN && game->options.mode == MODE_TOGETHER) {
        draw_ring(list, at, 19, 2, crab_colour(crab->actor.kind));
        draw_tag(list, "Dig me out!", point_plus(at, 0, -25), 9, crab_colour(crab->actor.kind));
    } else {
        draw_countdown(list, at, 18, (int)(crab->state_ticks - crab->actor.fsm.ticks),
                       (int)crab->state_ticks, crab_colour(crab->actor.kind));
    }
    if (game->play_ticks < crab->inked_until)
        draw_sprite(list, SPRITE_INK, 2, at, CREATURE_SIZE + 8, 0, COLOUR_WHITE);
}

/* Cover stands in front of it, low enough for its eyes to show. */
static void draw_over(DrawList *list, const Scene *scene, const Crab *crab, Point at) {
    const Game *game = scene->game;
    const CellKind *kind = maze_kind_at(scene->maze, cell_at(crab->actor.position));
    int frame = (int)(game->play_ticks / 10 % 4);
    for (int side = -1; kind->hides && cell_is_live(kind) && side <= 1; side += 2)
        cell_draw_picture(list, kind, frame % int_max(kind->frames, 1),
                          point_plus(at, 7 * (float)side, 5), 20, COLOUR_WHITE);
    if (crab_state(crab) == CRAB_REELING)
        draw_sprite(list, SPRITE_STARS, frame, at, CREATURE_SIZE + 4, 0, COLOUR_WHITE);
    else if (game->play_ticks < crab->safe_until)
        draw_sprite(list, SPRITE_BUBBLE, frame % 2, at, CREATURE_SIZE + 10, 0, COLOUR_WHITE);
}

static void draw_crab(DrawList *list, const Scene *scene, const Crab *crab, Point at) {
    const Game *game = scene->game;
    bool plays = game_phase(game) == PHASE_PLAY;
    list->order = ORDER_ITEM;
    if (plays)
        draw_marks(list, scene, crab, at);
    if (game->crab_count > 1 && game_phase(game) == PHASE_READY)
        draw_seat_badge(list, crab->seat, point_plus(at, crab->seat % 2 ? 21 : -21, -4));
    uint32_t age = plays && crab_state(crab) != CRAB_UP ? crab->actor.fsm.ticks : game->phase.ticks;
    creature_draw(list, &crab->actor, &crab->walker, at, age, COLOUR_WHITE);
    list->order = ORDER_COVER;
    if (plays)
        draw_over(list, scene, crab, at);
}

static void draw_ghost(DrawList *list, const Scene *scene, const Game *ghost) {
    const Crab *crab = &ghost->crabs[0];
    Actor outline = crab->actor;
    outline.look = (DrawComponent)SPRITE_LOOK(ORDER_ITEM, SPRITE_CRAB_OUTLINE, CREATURE_SIZE, 0);
    if (game_phase(ghost) == PHASE_READY || game_phase(ghost) == PHASE_PLAY)
        creature_draw(list, &outline, &crab->walker, actor_shown_at(&outline, scene->blend), 0,
                      colour_faded(COLOUR_WHITE, 0.85F));
}

static void draw_hatchlings(DrawList *list, const Scene *scene) {
    for (int i = 0; i < scene->maze->nest_count; i++) {
        const Actor *hatchling = &scene->game->brood.hatchlings[i];
        if (hatchling->state != ACTOR_FREE)
            creature_draw(list, hatchling, NULL, actor_shown_at(hatchling, scene->blend),
                          scene->game->play_ticks + 7 * (uint32_t)i, COLOUR_WHITE);
    }
}

void crabs_draw(DrawList *list, const Scene *scene) {
    const Game *game = scene->game;
    if (game_phase(game) == PHASE_PLAY)
        actor_draw(&game->treasure, list, scene->blend, 0);
    draw_hatchlings(list, scene);
    if (scene->options->ghost)
        draw_ghost(list, scene, scene->options->ghost);
    for (int i = 0; i < game->crab_count; i++)
        draw_crab(list, scene, &game->crabs[i], scene->players[i]);
}
