#include "game_json.h"

#include "game/goal.h"
#include "game/minds.h"
#include "json.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>

static void print_standing(const Game *game, int index) {
    const Player *player = &game->players[index];
    const Board *board = game_board_of(game, index);
    printf("\"score\":%d,\"level\":%d,\"levels_cleared\":%d,\"lives\":%d,\"pearls_left\":%d",
           player->score, board->level, player->levels_cleared, player->lives, board->pearls_left);
}

static void print_players(const Game *game) {
    if (game_player_count(game) == 1)
        return;
    fputs(",\"players\":[", stdout);
    for (int i = 0; i < game_player_count(game); i++) {
        const Player *own = &game->players[i];
        const Player *team = game->options.mode == MODE_TOGETHER ? game->players : own;
        printf("%s{\"score\":%d,\"lives\":%d,\"pearls\":%d,\"bumps\":%d,\"rescues\":%d,"
               "\"caught\":%d,\"catches\":%d}",
               i ? "," : "", team->score, team->lives, own->pearls, own->bumps, own->rescues,
               own->caught, own->catches);
    }
    putchar(']');
}

/* A game may be stopped as its last level is cleared, before the wait that follows. */
static bool is_won(const Game *game) {
    return game->is_won || (game_phase(game) == PHASE_CLEARED && game->options.levels &&
                            game_player(game)->levels_cleared >= game->options.levels);
}

/* Seats and players count from 1. */
static void print_seat_field(const char *name, int seat) {
    if (seat == NOBODY)
        printf(",\"%s\":null", name);
    else
        printf(",\"%s\":%d", name, seat + 1);
}

static void print_shells(Shells shells) {
    static const char *const NAMES[SHELL_COUNT] = {"clear", "par", "feat"};
    fputs(",\"shells\":[", stdout);
    for (int i = 0, count = 0; i < SHELL_COUNT; i++) {
        if (shells >> i & 1) {
            comma_print(&count);
            string_print(NAMES[i]);
        }
    }
    putchar(']');
}

void game_print_summary(const Game *game, Course *course) {
    const GameOptions *options = &game->options;
    printf("{\"seed\":%" PRIu64 ",\"ticks\":%" PRIu32 ",\"play_ticks\":%" PRIu32 ",", options->seed,
           game->tick, game->play_ticks);
    print_standing(game, 0);
    if (options->players > 1) {
        fputs(",\"second_player\":{", stdout);
        print_standing(game, 1);
        putchar('}');
    }
    printf(",\"hash\":\"%016" PRIx64 "\",\"rules\":\"%s\",\"mode\":\"%s\",\"won\":%s",
           game_hash(game), rules_name(options->rules), mode_name(options->mode),
           json_bool(is_won(game)));
    print_shells(shells_earned(game, game_maze(game, course)));
    print_players(game);
    bool has_ended = is_won(game) || game_phase(game) == PHASE_OVER;
    if (game_player_count(game) > 1 && options->mode != MODE_TOGETHER)
        print_seat_field("winner", has_ended ? game_leader(game) : NOBODY);
    puts("}");
}

static void print_cell_field(const char *name, const Cell *cell) {
    if (cell)
        printf(",\"%s\":[%d,%d]", name, cell->column, cell->row);
    else
        printf(",\"%s\":null", name);
}

static void print_motion(const Actor *actor, const Walker *walker, const Maze *maze) {
    fputs("\"pos\":", stdout);
    position_print(actor->position);
    printf(",\"dir\":\"%s\"", direction_name((Direction)walker->facing));
    print_cell_field("prev", &maze->nodes[walker->from].cell);
    print_cell_field("next", walker_is_standing(walker) ? NULL : &maze->nodes[walker->to].cell);
}

static void print_crab(const Game *game, const Crab *crab, const Maze *maze) {
    putchar('{');
    print_motion(&crab->actor, &crab->walker, maze);
    Cell cell = maze_cell_of(maze, walker_cell(&crab->walker, &crab->actor, maze));
    print_cell_field("cell", &cell);
    printf(",\"seat\":%d,\"state\":\"%s\",\"conches\":%d,\"hidden\":%s,\"can_dig\":%s}",
           crab->seat + 1, crab_state_name(crab_state(crab)), game->players[crab->player].conches,
           json_bool(crab_is_hidden(game, crab)), json_bool(crab_can_dig(game, maze, crab)));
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
    Cell cell = hunter_is(hunter, IS_ALOFT)
                    ? cell_at(hunter->actor.position)
                    : maze_cell_of(maze, walker_cell(&hunter->walker, &hunter->actor, maze));
    print_cell_field("cell", &cell);
    printf(",\"dangerous\":%s", json_bool(hunter_is_dangerous(hunter)));
    if (hunter->seat != NOBODY)
        print_seat_field("seat", hunter->seat);
    putchar('}');
}

static void print_creatures(const Game *game, const Maze *maze) {
    fputs(",\"crab\":", stdout);
    print_crab(game, game->crabs, maze);
    fputs(",\"hunters\":[", stdout);
    for (int slot = 0, count = 0; slot < MAX_HUNTERS; slot++) {
        if (hunter_plays(&game->hunters[slot])) {
            comma_print(&count);
            print_hunter(&game->hunters[slot], maze);
        }
    }
    fputs("],\"crabs\":[", stdout);
    for (int count = 0; count < game->crab_count;) {
        const Crab *crab = &game->crabs[count];
        comma_print(&count);
        print_crab(game, crab, maze);
    }
    putchar(']');
}

static void print_hatchlings(const Brood *brood, const Maze *maze) {
    fputs(",\"hatchlings\":[", stdout);
    for (int index = 0, count = 0; index < maze->nest_count; index++) {
        if (brood->hatchlings[index].state == ACTOR_FREE)
            continue;
        bool follows = false;
        for (int place = 0; place < brood->line_length; place++)
            follows |= brood->line[place] == index;
        comma_print(&count);
        fputs("{\"cell\":", stdout);
        cell_print(cell_at(brood->hatchlings[index].position));
        printf(",\"follows\":%s}", json_bool(follows));
    }
    putchar(']');
}

static void print_goal(const Game *game, const Maze *maze) {
    GoalProgress progress = goal_progress(game, maze);
    printf(",\"goal\":{\"kind\":\"%s\",\"done\":%d,\"needed\":%d", goal_name(progress.goal.kind),
           progress.done, progress.needed);
    if (game_surge(game) != UNREACHABLE)
        printf(",\"surge\":%" PRId32, game_surge(game));
    putchar('}');
    if (maze->nest_count)
        print_hatchlings(&game->brood, maze);
}

static void print_shut_symbols(Mover mover, Moment now) {
    for (const CellKind *kind = CELL_KINDS; kind < CELL_KINDS + CELL_KIND_COUNT; kind++)
        if (cell_kind_is_shut(kind, mover, now))
            putchar(kind->symbol);
}

static void print_water(const Game *game) {
    printf(",\"tide_ticks\":%d,\"shut\":{\"crab\":\"", game->tide_ticks);
    print_shut_symbols(MOVER_CRAB, game->moment);
    fputs("\",\"swimmer\":\"", stdout);
    print_shut_symbols(MOVER_SWIMMER, game->moment);
    fputs("\"}", stdout);
}

static void print_treasure(const Game *game) {
    if (game->treasure.state != ACTOR_ACTIVE) {
        fputs(",\"treasure\":null", stdout);
        return;
    }
    printf(",\"treasure\":{\"kind\":\"%s\",\"pos\":", treasure_name(game->treasure.kind));
    position_print(game->treasure.position);
    Cell cell = cell_at(game->treasure.position);
    print_cell_field("cell", &cell);
    printf(",\"ticks\":%d}", game->treasure_ticks);
}

void game_print_state(const Game *game, const Maze *maze) {
    printf("{\"tick\":%" PRIu32 ",\"phase\":\"%s\",\"tide\":\"%s\",\"player\":%d,", game->tick,
           phase_name(game_phase(game)), game_tide(game)->name, game->turn + 1);
    print_standing(game, game->turn);
    printf(",\"conches\":%d,\"multiplier\":%d", game_player(game)->conches,
           game_multiplier(game, game_player(game)));
    print_creatures(game, maze);
    print_goal(game, maze);
    print_water(game);
    print_treasure(game);
    print_players(game);
}

void game_print_trace(const Game *game, Course *course) {
    game_print_state(game, game_maze(game, course));
    puts("}");
}
