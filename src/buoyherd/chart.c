#include "buoyherd/chart.h"

#include "buoyherd/kinds.h"

#include <stdio.h>

static const Colour PAPER = 0xfff6eeda, PAPER_AT_DUSK = 0xffd9b48f, CARD = 0xfffdf9ee;
static const Colour GRID = 0x221d3557, FAINT_INK = 0xff9aa3a8, SHALLOWS = 0xffd3e5df;
enum { GRID_STEP = 64, SUNSET_TICKS = 15 * TICKS_PER_SECOND, AWARD_TICKS = 75 };
enum { ORDER_DETAIL = 6, ORDER_WORDS, ORDER_CARD };

static Colour mix(Colour from, Colour to, int part, int whole) {
    Colour mixed = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        int a = (int)(from >> shift & 0xff), b = (int)(to >> shift & 0xff);
        mixed |= (Colour)(a + (b - a) * part / whole) << shift;
    }
    return mixed;
}

static Point towards(Point from, int angle, int distance) {
    Vec2 step = vec2_from_angle((Angle)angle, FIXED(distance));
    return (Point){from.x + fixed_to_float(step.x), from.y + fixed_to_float(step.y)};
}

static void draw_compass_rose(DrawList *list, Point centre) {
    draw_ring(list, centre, 46, 1.5F, FAINT_INK);
    for (int angle = 0; angle < ANGLE_TURN; angle += ANGLE_TURN / 8) {
        Point tip = towards(centre, angle, angle % ANGLE_QUARTER ? 38 : 64);
        draw_line(list, centre, tip, 1, FAINT_INK);
        draw_line(list, towards(centre, angle - ANGLE_TURN / 16, 18), tip, 1.5F, FAINT_INK);
        draw_line(list, towards(centre, angle + ANGLE_TURN / 16, 18), tip, 1.5F, FAINT_INK);
    }
    draw_text(list, "N", (Point){centre.x, centre.y - 77}, 20, ALIGN_CENTRE, 0, FAINT_INK);
}

static void draw_paper(DrawList *list, Colour paper) {
    draw_box(list, (Box){0, 0, SEA_WIDTH, SEA_HEIGHT}, 0, paper);
    float hair = list->view.scale < 1 ? 1 / list->view.scale : 1;
    /* Each line of the grid, and the chequered border beside it. */
    for (int step = 0; step < SEA_WIDTH; step += GRID_STEP) {
        float at = (float)step;
        draw_box(list, (Box){at, 0, hair, SEA_HEIGHT}, 0, GRID);
        draw_box(list, (Box){0, at, SEA_WIDTH, hair}, 0, GRID);
        for (int far = 0; far < 2; far++) {
            draw_box(list, (Box){at, far ? SEA_HEIGHT - 4 : 0, GRID_STEP / 2.F, 4}, 0, FAINT_INK);
            draw_box(list, (Box){far ? SEA_WIDTH - 4 : 0, at, 4, GRID_STEP / 2.F}, 0, FAINT_INK);
        }
    }
    draw_compass_rose(list, (Point){SEA_WIDTH - 2 * GRID_STEP, SEA_HEIGHT - 2 * GRID_STEP});
}

/* The ring, with a berth for each of the flock that fills as it is moored. */
static void draw_harbour(const Sea *sea, DrawList *list) {
    Point centre = actor_shown_at(&sea->actors[SLOT_HARBOUR], 1);
    int radius = KINDS[KIND_HARBOUR].radius;
    draw_ring(list, centre, (float)radius, (float)radius, SHALLOWS);
    list->order = KINDS[KIND_HARBOUR].look.order;
    draw_ring(list, centre, (float)radius, 3, INK_NAVY);
    for (int berth = 0; berth < sea->flock_size; berth++) {
        int angle = berth * ANGLE_TURN / sea->flock_size - ANGLE_QUARTER;
        bool taken = berth < sea->moored;
        draw_ring(list, towards(centre, angle, radius - 22), 7, taken ? 7 : 1.5F,
                  taken ? INK_RED : INK_NAVY);
    }
}

/* A wheelhouse, a funnel that is red while the horn is ready, and a wake under power. */
static void draw_tug_details(const Sea *sea, const Actor *tug, DrawList *list, Point at) {
    int astern = tug->rotation + ANGLE_HALF;
    Point bridge = towards(at, tug->rotation, 6);
    draw_line(list, towards(bridge, astern + ANGLE_QUARTER, 6),
              towards(bridge, astern - ANGLE_QUARTER, 6), 5, INK_NAVY);
    draw_ring(list, towards(at, astern, 8), 6, sea->horn_wait ? 1.5F : 6, INK_RED);
    if (!sea_helm_has(sea, HELM_AHEAD) || sea_helm_has(sea, HELM_ASTERN))
        return;
    for (int ripple = -1; ripple <= 1; ripple++) {
        int angle = astern + ripple * ANGLE_TURN / 22;
        int from = 28 + (int)((sea->ticks + 6 * (uint32_t)(ripple + 1)) % 18);
        draw_line(list, towards(at, angle, from), towards(at, angle, from + 10), 2, INK_BLUE);
    }
}

/* Pale water under a solid thing shows the round shape that it bounces with. */
static void draw_ripple(const Actor *actor, DrawList *list, Point at) {
    float radius = fixed_to_float(actor->collider.radius);
    list->order = 0;
    draw_ring(list, at, radius, radius, SHALLOWS);
    list->order = ORDER_DETAIL;
}

/* Draws it four times, so that it shows across the nearer edges. The clip drops the rest. */
static void draw_wrapped(const Sea *sea, const Actor *actor, DrawList *list, float blend,
                         bool show_collider) {
    Vec2 wrap = actor->body.wrap;
    for (int copy = 0; copy < 4; copy++) {
        Actor shown = *actor;
        if (copy & 1)
            shown.position.x += shown.position.x < wrap.x / 2 ? wrap.x : -wrap.x;
        if (copy & 2)
            shown.position.y += shown.position.y < wrap.y / 2 ? wrap.y : -wrap.y;
        actor_draw(&shown, list, blend, 0);
        Point at = actor_shown_at(&shown, blend);
        if (KINDS[shown.kind].solid)
            draw_ripple(&shown, list, at);
        if (shown.kind == KIND_TUG)
            draw_tug_details(sea, &shown, list, at);
        if (show_collider)
            draw_ring(list, at, fixed_to_float(shown.collider.radius), 2, INK_COLLIDER);
    }
}

static void draw_award(const Sea *sea, DrawList *list) {
    uint32_t age = sea->ticks - sea->last_mooring.tick;
    if (sea->score == 0 || age >= AWARD_TICKS)
        return;
    const KindSpec *spec = &KINDS[sea->last_mooring.kind];
    Colour ink = mix(spec->look.polygon.colour, spec->look.polygon.colour & 0xffffff,
                     (int)(age * age), AWARD_TICKS * AWARD_TICKS);
    Point at = {fixed_to_float(sea->last_mooring.at.x), fixed_to_float(sea->last_mooring.at.y)};
    draw_ring(list, at, (float)spec->radius + (float)age / 2, 2, ink);
    char text[32];
    snprintf(text, sizeof text, sea->simple ? "+%d" : "+%d  +%d s", spec->points, spec->daylight);
    Point above = actor_shown_at(&sea->actors[SLOT_HARBOUR], 1);
    above.y -= (float)(KINDS[KIND_HARBOUR].radius + 16) + (float)age / 4;
    draw_text(list, text, above, 24, ALIGN_CENTRE, 0, ink);
}

static void draw_tallies(const Sea *sea, DrawList *list) {
    char text[64];
    snprintf(text, sizeof text, "Score %d", sea->score);
    draw_text(list, text, (Point){24, 32}, 26, ALIGN_LEFT, 0, INK_NAVY);
    snprintf(text, sizeof text, "Flock %d: %d of %d", sea->flock, sea->moored, sea->flock_size);
    draw_text(list, text, (Point){SEA_WIDTH - 24, 32}, 26, ALIGN_RIGHT, 0, INK_NAVY);
    if (sea->simple)
        return;
    Colour ink = sea->daylight < SUNSET_TICKS ? INK_RED : INK_NAVY;
    int seconds = (sea->daylight + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    snprintf(text, sizeof text, "Daylight %d:%02d", seconds / 60, seconds % 60);
    draw_text(list, text, (Point){SEA_WIDTH / 2.F, 32}, 26, ALIGN_CENTRE, 0, ink);
    Box bar = {SEA_WIDTH / 2.F - 128, 52, 256, 5};
    draw_box(list, bar, 0, GRID);
    bar.width *= (float)sea->daylight / DAYLIGHT_MOST;
    draw_box(list, bar, 0, ink);
}

void chart_draw(const Sea *sea, DrawList *list, float blend, bool show_colliders) {
    list->background = INK_NAVY;
    list->view = view_fit(list->clip, SEA_WIDTH, SEA_HEIGHT);
    list->clip = view_box_to_pixels(list->view, (Box){0, 0, SEA_WIDTH, SEA_HEIGHT});
    draw_paper(list, mix(PAPER_AT_DUSK, PAPER, int_min(sea->daylight, SUNSET_TICKS), SUNSET_TICKS));
    draw_harbour(sea, list);
    list->order = ORDER_DETAIL;
    for (const Actor *actor = sea->actors; actor < sea->actors + SEA_CAPACITY; actor++)
        if (actor->state == ACTOR_ACTIVE)
            draw_wrapped(sea, actor, list, blend, show_colliders);
    list->order = ORDER_WORDS;
    draw_award(sea, list);
    draw_tallies(sea, list);
}

void chart_draw_card(DrawList *list, const char *title, const char *const *lines) {
    int count = 0;
    while (lines[count])
        count++;
    Box frame = {SEA_WIDTH / 2.F - 330, 84, 660, 80 + 30 * (float)count};
    list->order = ORDER_CARD;
    draw_box(list, frame, 8, INK_NAVY);
    draw_box(list, (Box){frame.x + 3, frame.y + 3, frame.width - 6, frame.height - 6}, 5, CARD);
    Point at = {SEA_WIDTH / 2.F, frame.y + 36};
    draw_text(list, title, at, 40, ALIGN_CENTRE, frame.width - 32, INK_RED);
    for (int i = 0; i < count; i++)
        draw_text(list, lines[i], (Point){at.x, at.y + 44 + 30 * (float)i}, 21, ALIGN_CENTRE,
                  frame.width - 32, INK_NAVY);
}

void chart_draw_footnote(DrawList *list, const char *text) {
    draw_text(list, text, (Point){24, SEA_HEIGHT - 26}, 20, ALIGN_LEFT, SEA_WIDTH - 48, INK_NAVY);
}
