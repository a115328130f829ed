/* The simulation. A Game is plain data with no pointers, so a snapshot is an assignment, and
 * game_step() is the only thing that changes one. The same course, options and inputs give the
 * same game everywhere.
 *
 *     Game game;
 *     game_start(&game, &course, &options);
 *     while (game_phase(&game) != PHASE_OVER)
 *         play_sounds(game_step(&game, &course, read_input()));
 */
#pragma once

#include "core/random.h"
#include "game/course.h"
#include "game/rule_set.h"
#include "game/walker.h"

enum {
    MAX_PLAYERS = 2,
    MAX_LIVES = 9,
    MAX_CONCHES = 2,
    MAX_START_LEVEL = 9999,
    MAX_LEVEL = 999999,    /* the level stays here */
    MAX_SCORE = 999999999, /* and so does the score */
    CONCH_RANGE = 112,     /* px */
    BLOW_TICKS = 30,       /* before another conch can be blown */
    STREAK_TICKS = TICKS_PER_SECOND,
    STREAK_STEP = 15, /* pearls to each multiplier */
    MAX_MULTIPLIER = 5,
    MIND_DEFAULT = -1, /* the maze's choice, or else the hunter's own */
    POPUP_COUNT = 6,
};

typedef struct {
    uint64_t seed;
    int rules; /* a RulesId */
    int level, lives, players;
    int minds[HUNTER_COUNT]; /* rows of MINDS, or MIND_DEFAULT */
    bool invincible;         /* hunters cannot catch the crab, and can still be bumped */
    bool auto_conch;         /* a crab about to be caught blows a conch, if it has one */
} GameOptions;

typedef struct {
    Direction steer; /* the direction held, or DIR_NONE */
    bool blow;
} Input;
#define NO_INPUT ((Input){DIR_NONE, false})

/* What happened in a tick, as a set of bits. */
typedef uint32_t GameEvents;
enum {
    GAME_READY = 1 << 0, /* a life or level begins */
    GAME_PEARL = 1 << 1,
    GAME_CONCH_TAKEN = 1 << 2,
    GAME_CONCH_BLOWN = 1 << 3,
    GAME_NO_CONCH = 1 << 4, /* there was none to blow */
    GAME_BUMP = 1 << 5,
    GAME_TREASURE_SHOWN = 1 << 6,
    GAME_TREASURE_TAKEN = 1 << 7,
    GAME_EXTRA_LIFE = 1 << 8,
    GAME_TIDE = 1 << 9,
    GAME_CAUGHT = 1 << 10,
    GAME_CLEARED = 1 << 11,
    GAME_OVER = 1 << 12,
};

typedef enum {
    PHASE_READY,
    PHASE_PLAY,
    PHASE_CAUGHT,
    PHASE_CLEARED,
    PHASE_OVER,
    PHASE_COUNT
} Phase;

typedef enum {
    HUNTER_RESTING,
    HUNTER_ROAMING,
    HUNTER_HUNTING,
    HUNTER_DAZED,
    HUNTER_SWEPT,
    HUNTER_STATE_COUNT
} HunterState;

typedef struct {
    Actor actor;
    Walker walker;
    uint8_t wish;       /* the Direction to take at the first chance */
    uint8_t wish_ticks; /* until it is forgotten */
    uint8_t spent;      /* a Direction that counts for nothing until it is let go */
    uint8_t blow_ticks; /* left of the latest blow */
    Vec2 blown_at;
} Crab;

typedef struct {
    Actor actor; /* ACTOR_FREE if it does not play; `kind` is its index */
    Walker walker;
    uint32_t state_ticks; /* how long its state is to last */
    uint8_t mind;
    bool has_target;
    Vec2 target;   /* of its latest choice */
    NodeId memory; /* for its mind's own use; NO_NODE at the start of a hunt */
} Hunter;

/* What a player keeps while the other one has a turn. */
typedef struct {
    int score, lives, level, levels_cleared;
    int conches;
    int treasures_shown; /* in this level */
    int pearls_left, quarter_pearls[QUARTER_COUNT];
    uint64_t taken[MAZE_MAX_CELLS / 64]; /* a bit for each cell whose item is gone */
} Player;

/* Points that float up from where they were won. */
typedef struct {
    Vec2 position;
    int points; /* 0 for none */
    uint32_t tick;
} Popup;

struct Game {
    GameOptions options;
    Random random;
    FSMComponent phase;
    uint32_t tick, play_ticks;

    Crab crab;
    Hunter hunters[HUNTER_COUNT];
    Actor treasure;
    int treasure_ticks; /* left */

    int tide, tide_ticks;     /* a row of the rule set's tides, and the time left of it */
    int streak, streak_ticks; /* its pearls, and the time left to add one */
    int bumps;                /* since the latest conch */

    /* Pixels a tick for this level and tide, by the Direction faced. */
    Fixed crab_speeds[DIR_COUNT + 1];
    Fixed hunter_speeds[HUNTER_STATE_COUNT][DIR_COUNT + 1];

    Popup popups[POPUP_COUNT];
    int turn; /* the player in play */
    Player players[MAX_PLAYERS];
};

/* Calm rules, seed 1, level 1, three lives, one player and no assists. */
GameOptions game_default_options(void);

void game_start(Game *game, Course *course, const GameOptions *options);

/* Plays 1/60 s. A game that is over goes on counting ticks, and does nothing else. */
GameEvents game_step(Game *game, Course *course, Input input);

/* Covers a fixed list, so that stored replays stay valid: the tick, each player's level, score,
 * lives, conches and items, each actor's position, direction and state, and the random state. */
uint64_t game_hash(const Game *game);

static inline Phase game_phase(const Game *game) {
    return (Phase)game->phase.state;
}

static inline const Player *game_player(const Game *game) {
    return &game->players[game->turn];
}

static inline const Maze *game_maze(const Game *game, Course *course) {
    return course_maze(course, game_player(game)->level);
}

static inline const RuleSet *game_rules(const Game *game) {
    return &RULE_SETS[game->options.rules];
}

static inline const Tide *game_tide(const Game *game) {
    return &game_rules(game)->tides[game->tide];
}

static inline int game_multiplier(const Game *game) {
    return int_min(1 + game->streak / STREAK_STEP, MAX_MULTIPLIER);
}

static inline bool player_has_taken(const Player *player, int index) {
    return player->taken[(unsigned)index / 64] >> ((unsigned)index % 64) & 1;
}

/* What is still lying in the cell with this index. */
static inline Item game_item(const Game *game, const Maze *maze, int index) {
    return player_has_taken(game_player(game), index) ? ITEM_NONE : (Item)maze->cells[index].item;
}

static inline bool hunter_plays(const Hunter *hunter) {
    return hunter->actor.state != ACTOR_FREE;
}

static inline HunterState hunter_state(const Hunter *hunter) {
    return (HunterState)hunter->actor.fsm.state;
}

static inline bool hunter_is_dangerous(const Hunter *hunter) {
    return hunter_state(hunter) == HUNTER_ROAMING || hunter_state(hunter) == HUNTER_HUNTING;
}

/* In lower case, as in JSON. */
const char *phase_name(Phase phase);
const char *hunter_state_name(HunterState state);
const char *hunter_name(int index);
