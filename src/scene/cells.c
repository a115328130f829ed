/* The cells that have pictures, and the items that the shore's layers do not hold. A kind of cell
 * is drawn from its row, unless DRAWERS has something better for it. */
#include "game/goal.h"
#include "parts.h"

enum {
    PICTURE_SIZE = 22,
    CONCH_SIZE = 18,
    GLINT_TICKS = 40,
    FLOW_TICKS = 6, /* a frame, of what flows */
    SWAY_TICKS = 20 /* and of all else */
};

typedef struct {
    const Scene *scene;
    const CellKind *kind;
    Cell cell;
    Point at;
    Item item; /* that still lies there */
    Colour tint;
} Place;

void cell_draw_picture(DrawList *list, const CellKind *kind, int frame, Point at, float size,
                       Colour tint) {
    draw_sprite(list, SPRITE_CELL + (int)(kind - CELL_KINDS), frame, at, size,
                rotation_towards(ways_first(kind->flow)), tint);
}

static void draw_frame(DrawList *list, const Place *place, int frame, float size) {
    cell_draw_picture(list, place->kind, frame, place->at, size, place->tint);
}

/* What flows is one cell wide and in step, so that it joins up. What is shut is barred. */
static void draw_from_row(DrawList *list, const Place *place) {
    const CellKind *kind = place->kind;
    const Game *game = place->scene->game;
    uint32_t ticks = game ? game->tick / (place->scene->options->reduced_flashing ? 3 : 1) : 0;
    uint32_t step = kind->flow ? ticks / FLOW_TICKS
                               : (ticks + 5U * (uint32_t)place->cell.row) / SWAY_TICKS +
                                     (uint32_t)place->cell.column;
    int frame = kind->frames ? (int)(step % kind->frames) : 0;
    if (kind->flow)
        draw_box(list, square_about(place->at, CELL_SIZE / 2.0F), 0,
                 colour_faded(place->tint & 0xff38b8f0, 0.4F));
    draw_frame(list, place, frame, kind->flow ? CELL_SIZE : PICTURE_SIZE);
    if (game && cell_kind_is_shut(kind, MOVER_CRAB, game->moment)) {
        draw_line(list, point_plus(place->at, -7, -7), point_plus(place->at, 7, 7), 3,
                  COLOUR_ALERT);
        draw_line(list, point_plus(place->at, -7, 7), point_plus(place->at, 7, -7), 3,
                  COLOUR_ALERT);
    }
}

static bool is_shut(const Place *place) {
    return !place->scene->game || place->scene->game->moment & place->kind->shut;
}

/* Whether the next tide, which is nearly here, is or is not one of these, as this one is not or is.
 */
static bool is_about_to_change(const Game *game, Moment tides) {
    if (!game || !game_tide_is_turning(game))
        return false;
    Moment next = game_rules(game)->tides[(game->tide + 1) % TIDE_COUNT].moment;
    return !(next & tides) != !(game->moment & tides);
}

static void draw_weir(DrawList *list, const Place *place) {
    const Game *game = place->scene->game;
    draw_frame(list, place, !is_shut(place), 25);
    if (is_about_to_change(game, place->kind->shut))
        draw_countdown(list, place->at, 13, game->tide_ticks, game_rules(game)->wild.warning_ticks,
                       is_shut(place) ? COLOUR_TEXT : COLOUR_ALERT);
}

/* It swells as its time comes, and beads count down to each change. */
static void draw_anemone(DrawList *list, const Place *place) {
    const Game *game = place->scene->game;
    if (!game) {
        draw_frame(list, place, 2, 26);
        return;
    }
    const WildRules *wild = &game_rules(game)->wild;
    int whole = is_shut(place) ? wild->shut_ticks : wild->open_ticks;
    int frame = is_shut(place)                 ? 3
                : game->beat_ticks * 6 < whole ? 2
                                               : game->beat_ticks * 5 < whole * 2;
    draw_frame(list, place, frame, is_shut(place) ? 27 : 23);
    draw_countdown(list, place->at, is_shut(place) ? 14 : 9, game->beat_ticks, whole,
                   is_shut(place) ? COLOUR_ALERT : COLOUR_TEXT);
}

static void draw_oyster(DrawList *list, const Place *place) {
    enum { SHUT, AJAR, OPEN, EMPTY };
    const Game *game = place->scene->game;
    int frame = !place->item                           ? EMPTY
                : !game || game_oysters_are_open(game) ? OPEN
                : is_about_to_change(game, AT_HIGH)    ? AJAR
                                                       : SHUT;
    cell_draw_picture(list, place->kind, frame, place->at, frame == OPEN ? 27 : 21,
                      frame == OPEN ? COLOUR_WHITE : place->tint);
    if (frame == OPEN && is_about_to_change(game, AT_HIGH))
        draw_countdown(list, place->at, 15, game->tide_ticks, game_rules(game)->wild.warning_ticks,
                       COLOUR_ALERT);
}

/* The shore has painted it. Its first cell has a flag while it is where the goal leads. */
static void draw_sea(DrawList *list, const Place *place) {
    const Scene *scene = place->scene;
    Place lit = *place;
    lit.tint = COLOUR_WHITE;
    if (maze_kind_at(scene->maze, cell_next(place->cell, DIR_UP)) == place->kind ||
        maze_kind_at(scene->maze, cell_next(place->cell, DIR_LEFT)) == place->kind) {
        uint32_t step = scatter(place->cell.column, place->cell.row) % 64 +
                        (scene->game ? scene->game->tick / SWAY_TICKS : 0);
        if (step % 16 < FOAM_FRAMES && !scene->options->reduced_flashing)
            draw_sprite(list, SPRITE_FOAM, (int)(step % 16), place->at, CELL_SIZE, 0, 0xc0ffffff);
        return;
    }
    draw_from_row(list, &lit);
    GoalId goal = scene->game ? goal_progress(scene->game, scene->maze).goal.kind : GOAL_GATHER;
    if (goal == GOAL_LEAD || goal == GOAL_OUTRUN)
        draw_sprite(list, SPRITE_FLAG, 0, point_plus(place->at, 7, -13), 28, 0, COLOUR_WHITE);
}

static void (*const DRAWERS[CELL_KIND_COUNT])(DrawList *,
                                              const Place *) = {[CELL_WEIR] = draw_weir,
                                                                [CELL_ANEMONE] = draw_anemone,
                                                                [CELL_OYSTER] = draw_oyster,
                                                                [CELL_SEA] = draw_sea};

static void draw_live_cell(DrawList *list, const Scene *scene, Cell cell) {
    const Maze *maze = scene->maze;
    int index = maze_index(maze, cell);
    CellKindId id = cell_kind_id(maze->cells[index].symbol);
    Point at = point_of_cell(cell);
    Item item = scene->game ? game_item(scene->game, maze, index) : (Item)maze->cells[index].item;
    /* What is in the way can be made out even in the dark. */
    Colour tint = colour_mix(scene_tint_at(scene, at), COLOUR_WHITE, 0.25F);
    Place place = {scene, &CELL_KINDS[id], cell, at, item, tint};
    if (cell_is_live(place.kind))
        (DRAWERS[id] ? DRAWERS[id] : draw_from_row)(list, &place);
    if (scene->game)
        item_draw(list, place.kind, item, at, scene->game, maze);
}

void item_draw(DrawList *list, const CellKind *bed, Item item, Point at, const Game *game,
               const Maze *maze) {
    if (item == ITEM_PEARL)
        pearl_draw(list, bed, at, game && pearls_glow(game, maze));
    else if (item == ITEM_CONCH)
        draw_sprite(list, SPRITE_CONCH, game ? (int)(game->play_ticks / GLINT_TICKS % 2) : 0, at,
                    CONCH_SIZE, 0, COLOUR_WHITE);
    else if (item == ITEM_GREAT_PEARL && bed != &CELL_KINDS[CELL_OYSTER])
        draw_sprite(list, SPRITE_GREAT_PEARL, 0, at, CONCH_SIZE, 0, COLOUR_WHITE);
}

void cells_draw(DrawList *list, const Scene *scene) {
    if (!pool_shows_details(list))
        return;
    bool is_drawn[SYMBOL_COUNT] = {false};
    for (const CellKind *kind = CELL_KINDS; kind < CELL_KINDS + CELL_KIND_COUNT; kind++)
        is_drawn[(int)kind->symbol] = cell_is_live(kind) || kind->item > ITEM_PEARL;
    const Maze *maze = scene->maze;
    CellRange seen = pool_visible_cells(list, maze);
    for (int16_t row = seen.first.row; row <= seen.last.row; row++) {
        const MazeCell *first = &maze->cells[maze_index(maze, (Cell){0, row})];
        const MazeCell *last = first + seen.last.column;
        for (const MazeCell *here = first + seen.first.column; here <= last; here++)
            if (is_drawn[(uint8_t)here->symbol])
                draw_live_cell(list, scene, (Cell){(int16_t)(here - first), row});
    }
}
