#include "output.h"

static int check_seats(const Request *request) {
    const GameOptions *options = &request->launch.options;
    if (options->seats > 1 && options->players > 1)
        return usage_error(request->command, "--players 2 take turns with one crab; for two who "
                                             "play at once, give only --crabs 2");
    int steerers = request->pilot_count + request->script_count + request->has[OPT_STEP];
    if (steerers > options->seats)
        return usage_error(request->command,
                           "there is someone to steer %d seats, but the game has %d; see --crabs",
                           steerers, options->seats);
    Buffer why = {0};
    int status = STATUS_FINE;
    if (request->has[OPT_RULES] && game_options_clash(options, &(Course){0}, &why))
        status = usage_error(request->command, "%s", why.bytes);
    buffer_free(&why);
    return status;
}

int game_request_check(const Request *request) {
    const Launch *launch = &request->launch;
    if ((launch->path != NULL) + launch->tour + launch->endless > 1)
        return usage_error(request->command, "give only one of MAZE, --tour and --endless");
    int status = check_seats(request);
    if (status != STATUS_FINE)
        return status;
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
    {OPT_PLAYER, "let the computer steer; bot,casual gives a seat to each"},
    {OPT_PRACTICE, "allow rewind and slow motion, and keep no score"},
    {OPT_END, NULL},
};

const Command PLAY_COMMAND = {
    .name = "play",
    .operands = "[MAZE]",
    .summary = "go straight into a game",
    .details = "Goes straight into a game, in the standard maze unless one is named.\n"
               "A folder opens as a pack.\n"
               "Save the maze's file while you play, and the level starts again with it.\n",
    .example = "cove.txt --rules tides --record cove.replay",
    .options = OPTIONS,
    .opens_window = true,
    .most_files = 1,
    .run = play,
};
