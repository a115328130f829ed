#include "arena.h"

#include "core/memory.h"

#include <stdlib.h>

enum { PATIENCE = 120 * TICKS_PER_SECOND };

Arena *arena_open(const char *maze_text, const GameOptions *options) {
    Arena *arena = memory_allocate(1, sizeof *arena);
    MazeFaults faults;
    if (!course_add(&arena->course, text_of(maze_text), &faults))
        fail_msg("%d:%d: %s", faults.list[0].line, faults.list[0].column, faults.list[0].message);
    GameOptions defaults = game_default_options();
    game_start(&arena->game, &arena->course, options ? options : &defaults);
    arena->maze = game_maze(&arena->game, &arena->course);
    while (game_phase(&arena->game) == PHASE_READY)
        arena_hold(arena, DIR_NONE, 1);
    return arena;
}

void arena_close(Arena *arena) {
    course_free(&arena->course);
    free(arena);
}

GameEvents arena_press(Arena *arena, int seat, Input input, int ticks) {
    Input inputs[MAX_SEATS] = {NO_INPUT, NO_INPUT, NO_INPUT, NO_INPUT};
    inputs[seat] = input;
    GameEvents events = 0;
    for (int i = 0; i < ticks; i++)
        events |= game_step(&arena->game, &arena->course, inputs);
    return events;
}

GameEvents arena_hold(Arena *arena, Direction steer, int ticks) {
    return arena_press(arena, 0, steering(steer), ticks);
}

GameEvents arena_blow(Arena *arena) {
    return arena_press(arena, 0, (Input){DIR_NONE, true, false}, 1);
}

GameEvents arena_dig(Arena *arena) {
    return arena_press(arena, 0, (Input){DIR_NONE, false, true}, 1);
}

const GameEvent *arena_event(const Arena *arena, GameEvents kind) {
    const GameEvent *event = game_event(&arena->game, 0);
    for (int back = 1; event && event->kind != kind; back++)
        event = game_event(&arena->game, back);
    assert_non_null(event);
    return event;
}

void arena_await_tide(Arena *arena, TideId tide, int ticks_before) {
    const Game *game = &arena->game;
    for (int ticks = 0;
         (game->tide + 1) % TIDE_COUNT != (int)tide || game->tide_ticks != int_max(ticks_before, 1);
         ticks++) {
        assert_true(ticks < PATIENCE);
        arena_hold(arena, DIR_NONE, 1);
    }
    arena_hold(arena, DIR_NONE, ticks_before == 0);
}

int arena_hold_until(Arena *arena, Direction steer, GameEvents event) {
    int ticks = 1;
    for (; !(arena_hold(arena, steer, 1) & event); ticks++)
        assert_true(ticks < PATIENCE);
    return ticks;
}

int arena_await(Arena *arena, int hunter, HunterState state) {
    int ticks = 0;
    for (; hunter_state(&arena->game.hunters[hunter]) != state; ticks++) {
        assert_true(ticks < PATIENCE);
        arena_hold(arena, DIR_NONE, 1);
    }
    return ticks;
}

NodeId arena_node(const Arena *arena, int column, int row) {
    NodeId node = arena->maze->cells[row * arena->maze->width + column].node;
    assert_int_not_equal(node, NO_NODE);
    return node;
}

static Direction stand(void *context, NodeId node) {
    (void)context;
    (void)node;
    return DIR_NONE;
}

static void put(Walker *walker, Actor *actor, const Maze *maze, NodeId node, Direction way,
                Fixed along) {
    walker_place(walker, actor, maze, node);
    if (way == DIR_NONE)
        return;
    walker_depart(walker, maze, way);
    walker_advance(walker, actor, maze, along, stand, NULL);
}

void arena_put_crab(Arena *arena, NodeId node, Direction way, Fixed along) {
    Crab *crab = &arena->game.crabs[0];
    crab->helm.wish = DIR_NONE;
    put(&crab->walker, &crab->actor, arena->maze, node, way, along);
}

void arena_put_hunter(Arena *arena, int hunter, NodeId node, Direction way, Fixed along) {
    Hunter *who = &arena->game.hunters[hunter];
    put(&who->walker, &who->actor, arena->maze, node, way, along);
}

static NodeId farthest_node(const Arena *arena, NodeId from) {
    const Maze *maze = arena->maze;
    NodeId farthest = from;
    int64_t most = 0;
    for (NodeId node = 0; node < maze->node_count; node++) {
        int64_t distance =
            vec2_length_squared(vec2_sub(maze->nodes[node].position, maze->nodes[from].position));
        if (maze->nodes[node].channels && distance > most) {
            most = distance;
            farthest = node;
        }
    }
    return farthest;
}

static void face_with_conch(Arena *arena, int hunter) {
    Game *game = &arena->game;
    NodeId node = farthest_node(arena, arena->maze->hunters[hunter].home);
    arena_put_hunter(arena, hunter, node, DIR_NONE, 0);
    arena_put_crab(arena, node, DIR_NONE, 0);
    game->players[game->turn].conches = 1;
    game->crabs[0].blowing_until = 0;
}

void arena_bring_to(Arena *arena, int hunter, HunterState state) {
    Game *game = &arena->game;
    bool was_invincible = game->options.invincible;
    game->options.invincible = true;
    arena_await(arena, hunter, state < HUNTER_DAZED ? state : HUNTER_ROAMING);
    if (state >= HUNTER_DAZED) {
        face_with_conch(arena, hunter);
        /* With no body to bump it with, the crab only dazes it. */
        Collider body = game->crabs[0].actor.collider;
        if (state == HUNTER_DAZED)
            game->crabs[0].actor.collider.radius = -FIXED(1000);
        arena_blow(arena);
        game->crabs[0].actor.collider = body;
    }
    game->options.invincible = was_invincible;
    assert_int_equal(hunter_state(&game->hunters[hunter]), state);
}
