#include "game/timeline.h"
#include "game_json.h"
#include "output.h"

static void trace(Replay *replay, Course *course) {
    Timeline timeline = {0};
    timeline_watch(&timeline, course, replay);
    while (!timeline_at_end(&timeline) && !ferror(stdout)) {
        timeline_advance(&timeline);
        game_print_trace(&timeline.game, course);
    }
    timeline_free(&timeline);
}

static int verify(const char *path, bool traces) {
    Replay replay;
    Course course;
    Game end;
    Buffer error = {0};
    if (!replay_load_file(&replay, &course, &end, path, &error)) {
        messages_print(&error);
        return STATUS_BAD_INPUT;
    }
    if (traces)
        trace(&replay, &course);
    game_print_summary(&end, &course);
    replay_free(&replay);
    course_free(&course);
    return STATUS_FINE;
}

static int run(const Request *request) {
    Launch launch = request->launch;
    launch.opening = OPEN_REPLAY;
    bool traces = request->has[OPT_TRACE];
    return request->has[OPT_VERIFY] || traces ? verify(launch.path, traces) : launch_run(&launch);
}

static const CommandOption OPTIONS[] = {
    {OPT_VERIFY, "check it with no window, and print the game's summary as JSON"},
    {OPT_TRACE, "the same, and first print the state after every tick"},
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
