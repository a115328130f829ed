#include "game_json.h"
#include "output.h"

static int verify(const char *path) {
    Replay replay;
    Course course;
    Game end;
    Buffer error = {0};
    if (!replay_load_file(&replay, &course, &end, path, &error)) {
        messages_print(&error);
        return STATUS_BAD_INPUT;
    }
    game_print_summary(&end);
    replay_free(&replay);
    course_free(&course);
    return STATUS_FINE;
}

static int run(const Request *request) {
    Launch launch = request->launch;
    launch.opening = OPEN_REPLAY;
    return request->has[OPT_VERIFY] ? verify(launch.path) : launch_run(&launch);
}

static const CommandOption OPTIONS[] = {
    {OPT_VERIFY, "check it with no window, and print the game's summary as JSON"},
    {OPT_END, NULL},
};

const Command REPLAY_COMMAND = {
    .name = "replay",
    .operands = "FILE",
    .summary = "watch a recorded game, or verify it",
    .details = "Shows a recorded game. A replay that was altered or cut short is refused.\n",
    .example = "cove.replay --verify",
    .options = OPTIONS,
    .opens_window = true,
    .least_files = 1,
    .most_files = 1,
    .run = run,
};
