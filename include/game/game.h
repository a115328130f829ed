/* The simulation. A Game is plain data with no pointers, so a snapshot is an assignment, and
 * game_step() is the only thing that changes one. The same course, options and inputs give the
 * same game everywhere.
 *
 *     Game game;
 *     game_start(&game, &course, &options);
 *     while (game_phase(&game) != PHASE_OVER) {
 *         Input input = read_input();
 *         play_sounds(game_step(&game, &course, &input));
 *     }
 *
 * A seat is a set of controls, and steers a crab or a hunter. A Player is what a person earns:
 * there is one for each seat, or two who take turns at one. A Board is how far a level has got. */
#pragma once

#include "core/random.h"
#include "game/creatures.h"
#include "game/options.h"

enum {
    MAX_PLAYERS = MAX_SEATS,
    MAX_CONCHES = 2,
    MAX_SCORE = 999999999, /* the score stays here */
};

typedef enum {
    PHASE_READY,
    PHASE_PLAY,
    PHASE_CAUGHT,
    PHASE_CLEARED,
    PHASE_OVER,
    PHASE_COUNT
} Phase;

typedef struct {
    /* Crabs that play together keep these in the first player. */
    int score, lives, levels_cleared;
    int streak, streak_ticks; /* its length, and the time left to add to it */
    int chain;                /* bumps since the latest conch */

    int conches;
    int pearls, bumps, rescues; /* in the whole game */
    int caught, catches;        /* as a crab; as a hunter */
} Player;

typedef struct {
    int level;
    int goal; /* which of the maze's is in hand */
    int pearls_left, quarter_pearls[QUARTER_COUNT];
    int treasures_shown;
    bool has_had_wave;
    uint8_t saved; /* a bit for each hatchling */
    int deeds[DEED_COUNT];
    int catches_by[SPECIES_COUNT];
    uint32_t play_ticks;                 /* spent on it */
    int word_count;                      /* of `taken`, for this maze; the rest mean nothing */
    uint64_t taken[MAZE_MAX_CELLS / 64]; /* a bit for each cell whose item is gone */
} Board;

struct Game {
    GameOptions options; /* settled */
    Random random;
    FSMComponent phase;
    uint32_t tick, play_ticks;
    bool is_won; /* it is over, and not for want of lives */

    int turn;  /* the player whose crab is in play, where there is one crab; else 0 */
    int board; /* the one in play: two who take turns have one each */
    Player players[MAX_PLAYERS];

    int tide, tide_ticks; /* a row of the rule set's tides, and the time left of it */
    int beat_ticks;       /* until the anemones open or shut; 0 if there are none */
    Moment moment;
    bool has_forces;
    bool is_simple; /* one seat, no hatchlings, and no goal but the pearls */
    Fixed current;  /* its force on everybody */
    int32_t surge;  /* see game_surge() */

    /* Pixels a tick for this level and tide, by the Direction faced, before any force. */
    Fixed crab_speeds[DIR_COUNT + 1];
    Fixed hunter_speeds[HUNTER_STATE_COUNT][DIR_COUNT + 1];

    Actor treasure;
    int treasure_ticks; /* left */

    int crab_count;
    int hunter_count; /* none plays in a later slot */
    Crab crabs[MAX_SEATS];
    Hunter hunters[MAX_HUNTERS];
    Brood brood;

    uint32_t event_count;
    GameEvent events[EVENTS_KEPT]; /* a ring: see game_event() */

    Board boards[MAX_TURNS];
};

void game_start(Game *game, Course *course, const GameOptions *options);

/* Plays 1/60 s, with one input for each seat. A game that is over goes on counting ticks, and does
 * nothing else. */
GameEvents game_step(Game *game, Course *course, const Input *inputs);

/* Copies all that play in this level can read, which for a small maze is far less than a Game. The
 * copy has no past events, and is good until its level or its turn ends. */
void game_copy_for_play(Game *copy, const Game *game, const Maze *maze);

/* Covers a fixed list, so that stored replays stay valid: the tick, each player's level, score,
 * lives, conches and items, each actor's position, direction and state, and the random state. */
uint64_t game_hash(const Game *game);

static inline Phase game_phase(const Game *game) {
    return (Phase)game->phase.state;
}

/* In lower case, as in JSON. */
const char *phase_name(Phase phase);

static inline int game_player_count(const Game *game) {
    return int_max(game->options.seats, game->options.players);
}

/* The one whose turn it is, or the first. */
static inline const Player *game_player(const Game *game) {
    return &game->players[game->turn];
}

static inline const Board *game_board(const Game *game) {
    return &game->boards[game->board];
}

static inline const Board *game_board_of(const Game *game, int player) {
    return &game->boards[game->options.players > 1 ? player : 0];
}

static inline const Maze *game_maze(const Game *game, Course *course) {
    return course_maze(course, game_board(game)->level);
}

static inline const RuleSet *game_rules(const Game *game) {
    return &RULE_SETS[game->options.rules];
}

static inline const Tide *game_tide(const Game *game) {
    return &game_rules(game)->tides[game->tide];
}

static inline bool game_tide_is_turning(const Game *game) {
    return game->tide_ticks && game->tide_ticks <= game_rules(game)->wild.warning_ticks;
}

static inline bool game_oysters_are_open(const Game *game) {
    return game->moment & AT_HIGH;
}

static inline int game_multiplier(const Game *game, const Player *player) {
    const StreakRules *rules = &game_rules(game)->streak;
    return int_min(1 + player->streak / rules->step, rules->most);
}

/* What a seat steers now. One of the two is NULL. */
const Crab *game_crab_of(const Game *game, int seat);
const Hunter *game_hunter_of(const Game *game, int seat);

/* Of a race, a hunt or two who take turns: the player in the lead, or NOBODY if it is a draw. A
 * race goes by pearls and then by score. */
int game_leader(const Game *game);

/* The latest event, then the one before, and so on; NULL after the last that is kept. */
static inline const GameEvent *game_event(const Game *game, int back) {
    return back < EVENTS_KEPT && (uint32_t)back < game->event_count
               ? &game->events[(game->event_count - 1 - (uint32_t)back) % EVENTS_KEPT]
               : NULL;
}

/* The spring tide fills each cell that is more px than this from the sea, by the maze's `to_sea`.
 * It is UNREACHABLE while there is none. */
static inline int32_t game_surge(const Game *game) {
    return game->surge == UNREACHABLE ? UNREACHABLE : game->surge / TICKS_PER_SECOND;
}

/* Of the treasure that washes up in a maze at a level. */
static inline int treasure_kind(const Maze *maze, int level) {
    return (maze->challenge.treasure ? maze->challenge.treasure : int_min(level, TREASURE_KINDS)) -
           1;
}

static inline bool board_is_taken(const Board *board, int index) {
    return board->taken[(unsigned)index / 64] >> ((unsigned)index % 64) & 1;
}

/* What is still lying in the cell with this index. */
static inline Item game_item(const Game *game, const Maze *maze, int index) {
    return board_is_taken(game_board(game), index) ? ITEM_NONE : (Item)maze->cells[index].item;
}

/* From the hunters: it is in kelp or under the sand, or has only just left it. */
static inline bool crab_is_hidden(const Game *game, const Crab *crab) {
    return game->play_ticks < crab->hidden_until || crab_state(crab) == CRAB_DOWN;
}

/* Whether its state moves it along the graph. */
static inline bool hunter_swims(const Game *game, const Hunter *hunter) {
    return game->hunter_speeds[hunter_state(hunter)][DIR_NONE] > 0;
}

/* Whether the dig button would work now. */
bool crab_can_dig(const Game *game, const Maze *maze, const Crab *crab);

/* How far a conch's call has to go: straight through rock, or along a tunnel that either is in. */
Fixed call_distance(const Maze *maze, const Crab *crab, const Walker *walker, Vec2 position);

/* Whether a conch that the crab blew now would daze the hunter. */
bool hunter_would_hear(const Game *game, const Maze *maze, const Crab *crab, const Hunter *hunter);
