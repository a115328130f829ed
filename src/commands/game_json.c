#include "game_json.h"

#include "game/minds.h"

#include <ctype.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>

static double pixels_of(Fixed length) {
    return (double)lround(length * 1000.0 / FIXED_ONE) / 1000;
}

void position_print(Vec2 position) {
    printf("[%.8g,%.8g]", pixels_of(position.x), pixels_of(position.y));
}

void cell_print(Cell cell) {
    printf("[%d,%d]", cell.column, cell.row);
}

static void print_player(const Game *game, int index) {
    const Player *player = &game->players[index];
    const Board *board = game_board_of(game, index);
    printf("\"score\":%d,\"level\":%d,\"levels_cleared\":%d,\"lives\":%d,\"pearls_left\":%d",
           player->score, board->level, player->levels_cleared, player->lives, board->pearls_left);
}

void game_print_summary(const Game *game) {
    printf("{\"seed\":%" PRIu64 ",\"ticks\":%" PRIu32 ",\"play_ticks\":%" PRIu32 ",",
           game->options.seed, game->tick, game->play_ticks);
    print_player(game, 0);
    if (game->options.players > 1) {
        fputs(",\"second_player\":{", stdout);
        print_player(game, 1);
        putchar('}');
    }
    printf(",\"hash\":\"%016" PRIx64 "\"}\n", game_hash(game));
}

static void print_cell_field(const char *name, const Cell *cell) {
    printf(",\"%s\":", name);
    if (cell)
        cell_print(*cell);
    else
        fputs("null", stdout);
}

static void print_motion(const Actor *actor, const Walker *walker, const Maze *maze) {
    fputs("\"pos\":", stdout);
    position_print(actor->position);
    printf(",\"dir\":\"%s\"", direction_name((Direction)walker->facing));
    print_cell_field("prev", &maze->nodes[walker->from].cell);
    print_cell_field("next", walker_is_standing(walker) ? NULL : &maze->nodes[walker->to].cell);
}

static void print_hunter(const Hunter *hunter, const Maze *maze) {
    const Species *species = hunter_species(hunter);
    fputs("{\"name\":\"", stdout);
    for (const char *letter = species->nickname; *letter; letter++)
        putchar(tolower((unsigned char)*letter));
    printf("\",\"species\":\"%s\",\"mind\":\"%s\",\"state\":\"%s\",", species->name,
           mind_name(hunter->mind), hunter_state_name(hunter_state(hunter)));
    print_motion(&hunter->actor, &hunter->walker, maze);
    Cell target = cell_at(hunter->target);
    print_cell_field("target", hunter->has_target ? &target : NULL);
    putchar('}');
}

void game_print_trace(const Game *game, const Maze *maze) {
    printf("{\"tick\":%" PRIu32 ",\"phase\":\"%s\",\"tide\":\"%s\",\"player\":%d,", game->tick,
           phase_name(game_phase(game)), game_tide(game)->name, game->turn + 1);
    print_player(game, game->turn);
    printf(",\"conches\":%d,\"multiplier\":%d,\"crab\":{", game_player(game)->conches,
           game_multiplier(game, game_player(game)));
    print_motion(&game->crabs[0].actor, &game->crabs[0].walker, maze);
    fputs("},\"hunters\":[", stdout);
    const char *comma = "";
    for (int i = 0; i < MAX_HUNTERS; i++) {
        if (!hunter_plays(&game->hunters[i]))
            continue;
        fputs(comma, stdout);
        print_hunter(&game->hunters[i], maze);
        comma = ",";
    }
    puts("]}");
}
