#include "output.h"

int game_request_check(const Request *request) {
    const Launch *launch = &request->launch;
    if ((launch->path != NULL) + launch->tour + launch->endless > 1)
        return usage_error(request->command, "give only one of MAZE, --tour and --endless");
    return output_check(request, launch->record_path) ? STATUS_FINE : STATUS_BAD_INPUT;
}

static int play(const Request *request) {
    int status = game_request_check(request);
    if (status != STATUS_FINE)
        return status;
    Launch launch = request->launch;
    launch.opening = OPEN_PLAY;
    launch.record_replaces = request->has[OPT_FORCE];
    return launch_run(&launch);
}

static const CommandOption OPTIONS[] = {
    GAME_OPTIONS,
    {OPT_SEED, "the game's random numbers; new ones by default"},
    {OPT_PLAYER, "let the computer steer"},
    {OPT_PRACTICE, "allow rewind and slow motion, and keep no score"},
    {OPT_END, NULL},
};

const Command PLAY_COMMAND = {
    .name = "play",
    .operands = "[MAZE]",
    .summary = "go straight into a game",
    .details = "Goes straight into a game, in the standard maze unless one is named.\n"
               "Save the maze's file while you play, and the level starts again with it.\n",
    .example = "cove.txt --rules tides --record cove.replay",
    .options = OPTIONS,
    .opens_window = true,
    .most_files = 1,
    .run = play,
};
