#include "game/pilot.h"
#include "game_json.h"
#include "output.h"
#include "sources.h"

#include <limits.h>

enum {
    DEFAULT_TICKS = 60 * 60 * TICKS_PER_SECOND,
    STRETCH_TICKS = 2048, /* between looks at the clock and at standard output */
};

typedef struct {
    const Request *request;
    uint32_t ticks;
    int levels, games;
    Progress progress;
    Course course;

    int games_played;
    Game game;
    Pilot pilot;
    Replay replay;
} Simulation;

static bool ends_game(const Simulation *run, GameEvents events) {
    return events & (GAME_OVER | GAME_CLEARED) &&
           (events & GAME_OVER || game_player(&run->game)->levels_cleared >= run->levels);
}

/* Both of these return whether the game goes on. This one is kept bare, for speed. */
static bool play_stretch(Simulation *run, uint32_t ticks) {
    for (; ticks > 0; ticks--) {
        Input input = pilot_input(&run->pilot, &run->game, &run->course);
        if (ends_game(run, game_step(&run->game, &run->course, &input)))
            return false;
    }
    return true;
}

static bool play_stretch_observed(Simulation *run, uint32_t ticks) {
    for (; ticks > 0; ticks--) {
        Input input = pilot_input(&run->pilot, &run->game, &run->course);
        GameEvents events = game_step(&run->game, &run->course, &input);
        if (run->request->has[OPT_RECORD])
            replay_record(&run->replay, &input, 1);
        if (run->request->has[OPT_TRACE])
            game_print_trace(&run->game, game_maze(&run->game, &run->course));
        if (ends_game(run, events))
            return false;
    }
    return true;
}

static void play_game(Simulation *run) {
    bool observed = run->request->has[OPT_RECORD] || run->request->has[OPT_TRACE];
    for (bool goes_on = true; goes_on && run->game.tick < run->ticks && !ferror(stdout);) {
        uint32_t ticks = (uint32_t)int_min(STRETCH_TICKS, (int)(run->ticks - run->game.tick));
        goes_on = observed ? play_stretch_observed(run, ticks) : play_stretch(run, ticks);
        progress_show(&run->progress,
                      (run->games_played + (double)run->game.tick / run->ticks) / run->games);
    }
}

static int pilot_prepare(Pilot *pilot, const Request *request, uint64_t seed) {
    if (!request->script) {
        *pilot = pilot_make((PilotKind)request->pilot, seed);
        return STATUS_FINE;
    }
    Buffer error = {0};
    int status = STATUS_FINE;
    if (!pilot_parse_script(pilot, text_of(request->script), &error))
        status = usage_error(request->command, "--input: %s", error.bytes);
    buffer_free(&error);
    return status;
}

static int save_replay(Simulation *run) {
    Buffer message = {0};
    bool saved = replay_save_file(&run->replay, &run->course, run->request->launch.record_path,
                                  output_mode(run->request), &message);
    progress_clear(&run->progress);
    messages_print(&message);
    return saved ? STATUS_FINE : STATUS_BAD_INPUT;
}

static int simulate_game(Simulation *run) {
    const Request *request = run->request;
    GameOptions options = request->launch.options;
    options.seed += (uint64_t)run->games_played;
    int status = pilot_prepare(&run->pilot, request, options.seed);
    if (status != STATUS_FINE)
        return status;
    if (request->launch.endless) {
        course_free(&run->course);
        run->course = course_endless(options.seed, options.level, options.rules);
    }
    run->replay = replay_begin(&options, request->script ? "script" : pilot_name(request->pilot));
    game_start(&run->game, &run->course, &options);
    play_game(run);
    if (run->progress.shown && file_is_terminal(stdout))
        progress_clear(&run->progress);
    game_print_summary(&run->game);
    if (request->has[OPT_RECORD])
        status = save_replay(run);
    replay_free(&run->replay);
    pilot_free(&run->pilot);
    return status;
}

static int check_request(const Request *request) {
    const bool *has = request->has;
    if (has[OPT_INPUT] && has[OPT_PLAYER])
        return usage_error(request->command, "give only one of --input and --player");
    if (has[OPT_RECORD] && request->games > 1)
        return usage_error(request->command, "--record saves one game, so leave out --games");
    if (has[OPT_RECORD] && request->ticks > REPLAY_MAX_TICKS)
        return usage_error(request->command, "with --record, --ticks can be at most %d",
                           REPLAY_MAX_TICKS);
    return game_request_check(request);
}

static int simulate(const Request *request) {
    int status = check_request(request);
    if (status != STATUS_FINE)
        return status;
    Simulation run = {.request = request,
                      .ticks = request->has[OPT_TICKS] ? (uint32_t)request->ticks : DEFAULT_TICKS,
                      .levels = request->has[OPT_LEVELS] ? request->levels : INT_MAX,
                      .games = request->has[OPT_GAMES] ? request->games : 1,
                      .progress = progress_begin("simulating")};
    if (request->has[OPT_TRACE] && file_is_terminal(stdout))
        run.progress.enabled = false;
    if (!course_load_requested(&run.course, request))
        return STATUS_BAD_INPUT;
    for (; run.games_played < run.games && status == STATUS_FINE && !ferror(stdout);
         run.games_played++)
        status = simulate_game(&run);
    progress_clear(&run.progress);
    course_free(&run.course);
    return status;
}

static const CommandOption OPTIONS[] = {
    {OPT_PLAYER, "who steers; idle by default"},
    {OPT_INPUT, "steer by a script, such as 0:left,150:up,200:none,260:blow"},
    {OPT_TICKS, "stop a game after this many ticks; 216000 by default"},
    {OPT_LEVELS, "stop a game once this many levels are cleared"},
    {OPT_GAMES, "play this many games, with seeds counting up"},
    {OPT_SEED, "the first game's random numbers; 1 by default"},
    {OPT_TRACE, "print the state after every tick"},
    GAME_OPTIONS,
    {OPT_END, NULL},
};

const Command SIMULATE_COMMAND = {
    .name = "simulate",
    .operands = "[MAZE]",
    .summary = "play with no window, as fast as possible",
    .details = "Plays with no window, and prints a line of JSON for each game.\n"
               "The same options always give the same games.\n",
    .example = "--player bot --levels 3 --games 10",
    .options = OPTIONS,
    .most_files = 1,
    .run = simulate,
};
