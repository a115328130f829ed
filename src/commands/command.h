/* What a command is, and what it is given. */
#pragma once

#include "commands/commands.h"
#include "screens/opening.h"

typedef enum {
    OPT_END,
    OPT_RULES,
    OPT_HUNTERS,
    OPT_LEVEL,
    OPT_LIVES,
    OPT_PLAYERS,
    OPT_CRABS,
    OPT_MODE,
    OPT_SEED,
    OPT_PLAYER,
    OPT_INVINCIBLE,
    OPT_AUTO_CONCH,
    OPT_TOUR,
    OPT_ENDLESS,
    OPT_PRACTICE,
    OPT_RECORD,
    OPT_INPUT,
    OPT_TICKS,
    OPT_LEVELS,
    OPT_GAMES,
    OPT_TRACE,
    OPT_STEP,
    OPT_JSON,
    OPT_VERIFY,
    OPT_GRAPH,
    OPT_SIZE,
    OPT_ROCK,
    OPT_OUTPUT,
    OPT_FORCE,
    OPT_HELP,
    OPT_VERSION,
    OPT_COUNT
} OptionId;

/* An option that a command takes, and what it means there. */
typedef struct {
    OptionId id;
    const char *help;
} CommandOption;

/* The rows that `play` and `simulate` share. */
// clang-format off
#define GAME_OPTIONS                                                            \
    {OPT_TOUR, "play the tour's mazes, one to a level"},                        \
    {OPT_ENDLESS, "play a new maze at each level"},                             \
    RULES_OPTION,                                                               \
    HUNTERS_OPTION,                                                             \
    {OPT_LEVEL, "the level to start at"},                                       \
    {OPT_LIVES, "the lives to start with"},                                     \
    {OPT_PLAYERS, "1, or 2 who take turns"},                                    \
    {OPT_CRABS, "1 to 4 who play at once"},                                     \
    {OPT_MODE, "how they play: together, hunt or race"},                        \
    {OPT_INVINCIBLE, "hunters cannot catch the crab, and can still be bumped"}, \
    {OPT_AUTO_CONCH, "a crab about to be caught blows a conch, if it has one"}, \
    {OPT_RECORD, "save the game as a replay"},                                  \
    {OPT_FORCE, "let --record replace a file"}
#define RULES_OPTION {OPT_RULES, "the rule set, in place of the maze's"}
#define HUNTERS_OPTION {OPT_HUNTERS, "the hunters' minds, such as warden,default,none"}
#define FORCE_OPTION {OPT_FORCE, "let -o replace a file"}
// clang-format on

typedef struct Command Command;

/* A command line, read. Whatever it leaves out is zero, but for the game's default options. */
typedef struct {
    const Command *command;
    char **files;
    int file_count;
    bool has[OPT_COUNT];

    Launch launch; /* all but `opening`; its `path` is the first file */
    const char *output, *rock;
    const char *scripts[MAX_SEATS];
    int pilots[MAX_SEATS]; /* PilotKinds */
    int script_count, pilot_count;
    int ticks, levels, games;
    int width, height;
} Request;

struct Command {
    const char *name, *operands, *summary;
    const char *details;          /* whole lines, for its --help */
    const char *example;          /* its arguments */
    const CommandOption *options; /* up to OPT_END */
    bool opens_window;
    int least_files, most_files;
    int (*run)(const Request *request); /* returns the exit status */
};

extern const Command PLAY_COMMAND, CHECK_COMMAND, SIMULATE_COMMAND, REPLAY_COMMAND, EDIT_COMMAND,
    GENERATE_COMMAND, IMPORT_COMMAND, RENDER_COMMAND, PLAYTEST_COMMAND;

/* Reads the words after the command's name, which is argv[0]. Returns an exit status, having
 * explained any that is not STATUS_FINE. */
int request_read(Request *request, const Command *command, int argc, char **argv);

/* Says what is wrong with a command line, and returns STATUS_BAD_USAGE. */
int usage_error(const Command *command, const char *format, ...) PRINTF_LIKE(2, 3);

/* The list of its options, and of the names that they take. */
void options_print_help(const Command *command);

/* Checks the GAME_OPTIONS against each other, and that --record can write. Returns a status. */
int game_request_check(const Request *request);
