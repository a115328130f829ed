/* What lies over the pool: the banner of a phase, a line of advice, and a narrow window's map. */
#include "game/goal.h"
#include "panels.h"

enum {
    CLEARANCE = 26 /* of the maze's pixels, round a player */,
    INSET = 8,
    TEXT_SIZE = 13,
    NEW_GOAL_TICKS = 4 * TICKS_PER_SECOND
};

/* The boxes that must stay uncovered: the players, and the notices placed so far. */
typedef struct {
    Box area;
    Box taken[MAX_SEATS + 3];
    int count;
} Room;

static bool is_free(const Room *room, Box box) {
    for (const Box *other = room->taken; other < room->taken + room->count; other++)
        if (box.x < other->x + other->width && other->x < box.x + box.width &&
            box.y < other->y + other->height && other->y < box.y + box.height)
            return false;
    return true;
}

/* Takes the first of these heights that is free; each is a share of the way down the area. */
static bool find_place(Room *room, Box *box, const float *heights, int count) {
    for (int i = 0; i < count; i++) {
        box->y = room->area.y + (room->area.height - box->height) * heights[i];
        if (is_free(room, *box)) {
            room->taken[room->count++] = *box;
            return true;
        }
    }
    return false;
}

static void draw_banner(DrawList *list, Room *room, const char *title, const char *detail) {
    static const float HEIGHTS[] = {0.5F, 0.3F, 0.7F, 0.15F, 0.85F, 0, 1};
    float width =
        fminf(fmaxf(text_width_guess(title, 24), text_width_guess(detail, TEXT_SIZE)) + 48, 380);
    int lines = draw_wrapped(NULL, detail, (Point){0, 0}, width - 24, TEXT_SIZE, 0);
    Box card = box_centred(room->area, width,
                           42 + (lines ? (float)lines * line_spacing(TEXT_SIZE) + 6 : 0));
    if (!find_place(room, &card, HEIGHTS, COUNT_OF(HEIGHTS)))
        return;
    Point top = {box_centre(card).x, card.y};
    draw_box(list, card, 16, colour_faded(COLOUR_PANEL, 0.94F));
    draw_text(list, title, point_plus(top, 0, 21), 24, ALIGN_CENTRE, width - 20, COLOUR_ACCENT);
    draw_wrapped(list, detail, point_plus(top, 0, 38), width - 24, TEXT_SIZE, COLOUR_TEXT);
}

static void draw_advice(DrawList *list, Room *room, Box caption, const char *advice) {
    static const float HEIGHTS[] = {1, 0, 0.75F, 0.25F, 0.5F};
    Box area = caption.height > 0 ? caption : room->area;
    float width = fminf(text_width_guess(advice, TEXT_SIZE) + 30, area.width);
    int lines = draw_wrapped(NULL, advice, (Point){0, 0}, width - 24, TEXT_SIZE, 0);
    Box card = box_centred(area, width, (float)lines * line_spacing(TEXT_SIZE) + 12);
    card.y = fminf(card.y, area.y + area.height - card.height);
    if (!lines || (caption.height <= 0 && !find_place(room, &card, HEIGHTS, COUNT_OF(HEIGHTS))))
        return;
    draw_box(list, card, 13, COLOUR_ACCENT);
    draw_box(list, box_inset(card, 1.5F), 11.5F, COLOUR_PANEL);
    draw_wrapped(list, advice, (Point){box_centre(card).x, card.y + 6}, width - 24, TEXT_SIZE,
                 COLOUR_TEXT);
}

static void draw_map(DrawList *list, const Scene *scene, Room *room) {
    static const float HEIGHTS[] = {0, 1};
    float longest = (float)int_max(scene->maze->width, scene->maze->height);
    Box card = {0, 0, MAP_HEIGHT * (float)scene->maze->width / longest + INSET,
                MAP_HEIGHT * (float)scene->maze->height / longest + INSET};
    for (int side = 1; side >= 0; side--) {
        card.x = room->area.x + (room->area.width - card.width) * (float)side;
        if (find_place(room, &card, HEIGHTS, COUNT_OF(HEIGHTS))) {
            draw_box(list, card, 5, COLOUR_PANEL);
            minimap_draw(list, scene, card, 0);
            return;
        }
    }
}

typedef struct {
    Buffer title, detail;
} Words;

static void word_opening(Words *words, const Scene *scene) {
    const Game *game = scene->game;
    Goal goal = goal_progress(game, scene->maze).goal;
    char spare[NAME_CAPACITY];
    if (game->options.players > 1 || game->options.mode == MODE_HUNT)
        buffer_printf(&words->title, "%s%s", name_of_seat(scene, game->turn, spare),
                      game->options.players > 1 ? "" : " is the crab");
    else
        buffer_printf(&words->title,
                      game->options.mode == MODE_RACE ? "Ready to race!" : "Claws up!");
    if (goal.kind != GOAL_GATHER)
        goal_describe(&words->detail, goal);
    else if (game->play_ticks == 0 && scene->options->hint)
        buffer_append(&words->detail, text_of(scene->options->hint));
}

static void word_ending(Words *words, const Scene *scene) {
    const Game *game = scene->game;
    char spare[NAME_CAPACITY];
    if (game_player_count(game) == 1 || game->options.mode == MODE_TOGETHER) {
        buffer_printf(&words->title, game->is_won ? "Well scuttled!" : "Washed up!");
        buffer_printf(&words->detail, "%s", game->is_won ? "" : "No lives left");
    } else if (game_leader(game) == NOBODY) {
        buffer_printf(&words->title, "A draw!");
    } else {
        buffer_printf(&words->title, "%s wins!", name_of_seat(scene, game_leader(game), spare));
    }
}

static void draw_phase(DrawList *list, const Scene *scene, Room *room) {
    Words words = {0};
    Phase phase = game_phase(scene->game);
    if (phase == PHASE_READY)
        word_opening(&words, scene);
    else if (phase == PHASE_CLEARED)
        buffer_printf(&words.title, "Pool cleared!");
    else if (phase == PHASE_OVER)
        word_ending(&words, scene);
    if (words.title.bytes)
        draw_banner(list, room, words.title.bytes, words.detail.bytes ? words.detail.bytes : "");
    buffer_free(&words.title);
    buffer_free(&words.detail);
}

static bool goal_is_new(const Game *game) {
    const GameEvent *event;
    for (int back = 0; game_board(game)->goal && (event = game_event(game, back)); back++)
        if (event->kind & (GAME_NEXT_GOAL | GAME_READY))
            return event->kind == GAME_NEXT_GOAL && game->tick - event->tick < NEW_GOAL_TICKS;
    return false;
}

void notices_draw(DrawList *list, const Scene *scene, const Layout *layout) {
    Room room = {.area = box_inset(layout->middle, INSET), .count = scene->player_count};
    for (int i = 0; i < scene->player_count; i++)
        room.taken[i] = square_about(
            view_to_units(layout->panels, view_to_pixels(layout->pool, scene->players[i])),
            CLEARANCE * layout->pool.scale / layout->panels.scale);
    draw_phase(list, scene, &room);
    if (layout->scrolls && !layout->has_columns)
        draw_map(list, scene, &room);
    Buffer goal = {0};
    if (goal_is_new(scene->game))
        goal_describe(&goal, goal_progress(scene->game, scene->maze).goal);
    const char *advice = scene->options->advice ? scene->options->advice : goal.bytes;
    if (advice)
        draw_advice(list, &room, layout->caption, advice);
    buffer_free(&goal);
}
