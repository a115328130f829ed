/* What is chosen before a game, and what is pressed during it. */
#pragma once

#include "game/course.h"
#include "game/rule_set.h"

enum {
    MAX_TURNS = 2,
    MAX_LIVES = 9,
    MAX_START_LEVEL = 9999,
    MAX_LEVEL = 999999,          /* the level stays here */
    MIND_DEFAULT = NAME_DEFAULT, /* the maze's choice, or else the species' own */
};

/* How several seats play at once. All but the first need the `wild` rules. */
typedef enum {
    MODE_SOLO,     /* one seat, at which two may take turns */
    MODE_TOGETHER, /* a crab each, with one score, one streak and one stock of lives */
    MODE_HUNT,     /* a round for each seat as the crab, while the others steer hunters */
    MODE_RACE,     /* a crab each, for the most pearls */
    MODE_COUNT
} Mode;

/* A NameFinder. */
const char *mode_name(int mode);

typedef struct {
    uint64_t seed;
    int rules; /* a RulesId */
    int level, lives;
    int levels;             /* the game is won once this many are cleared; 0 for never */
    int mode;               /* a Mode */
    int seats;              /* sets of controls, from 1 to MAX_SEATS */
    int players;            /* who take turns at one seat: 1 or 2 */
    int minds[MAX_HUNTERS]; /* rows of MINDS, or MIND_DEFAULT */
    bool invincible;        /* hunters cannot catch a crab, and can still be bumped */
    bool auto_conch;        /* a crab about to be caught blows a conch, if it has one */
} GameOptions;

/* Calm rules, seed 1, level 1, three lives, one player and no assists. */
GameOptions game_default_options(void);

/* The options as a game on this course will take them. One seat plays solo, and several play
 * together unless told otherwise, and never in turns. The rules are `wild` if the mode or a maze
 * needs them. A race is of one level unless it says more, and a hunt is of one for each seat. */
GameOptions game_options_settle(GameOptions options, const Course *course);

/* Whether a game of these options must be played under other rules than they name. If so, and
 * `why` is not NULL, it appends a sentence that names the mode, or the cell, that needs `wild`. */
bool game_options_clash(const GameOptions *options, const Course *course, Buffer *why);

/* What one seat holds for one tick. */
typedef struct {
    Direction steer; /* or DIR_NONE */
    bool blow;       /* the conch; or a steered hunter's ability */
    bool dig;
} Input;
#define NO_INPUT ((Input){DIR_NONE, false, false})

static inline Input steering(Direction steer) {
    return (Input){steer, false, false};
}

static inline bool input_equals(Input a, Input b) {
    return a.steer == b.steer && a.blow == b.blow && a.dig == b.dig;
}

/* For game_step(), when nobody presses anything. */
extern const Input NO_INPUTS[MAX_SEATS];
