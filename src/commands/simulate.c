#include "game/pilot.h"
#include "game_json.h"
#include "output.h"
#include "sources.h"
#include "stepper.h"
#include "store/pack.h"

#include <signal.h>
#include <unistd.h>

enum {
    DEFAULT_TICKS = 60 * 60 * TICKS_PER_SECOND,
    STRETCH_TICKS = 2048, /* between looks at the clock and at standard output */
};

typedef struct {
    const Request *request;
    GameOptions options; /* of the first game */
    uint32_t ticks;
    int games;
    Progress progress;
    Course course;
    Stepper stepper;

    int games_played;
    Game game;
    Pilot pilots[MAX_SEATS];
    Replay replay;
} Simulation;

static bool ends_game(const Game *game, GameEvents events) {
    return events & (GAME_OVER | GAME_CLEARED) &&
           (events & GAME_OVER ||
            (game->options.levels && game_player(game)->levels_cleared >= game->options.levels));
}

/* Both of these return whether the game goes on. This one is for one seat, and is kept bare. */
static bool play_stretch(Simulation *run, uint32_t ticks) {
    for (; ticks > 0; ticks--) {
        Input input = pilot_input(run->pilots, &run->game, &run->course);
        if (ends_game(&run->game, game_step(&run->game, &run->course, &input)))
            return false;
    }
    return true;
}

static bool play_stretch_in_full(Simulation *run, uint32_t ticks) {
    const bool *has = run->request->has;
    Game *game = &run->game;
    for (; ticks > 0; ticks--) {
        Input inputs[MAX_SEATS];
        if (has[OPT_STEP] && !stepper_take(&run->stepper, game, &run->course, inputs))
            return false;
        for (int seat = run->stepper.seats; seat < game->options.seats; seat++)
            inputs[seat] = pilot_input(&run->pilots[seat], game, &run->course);
        GameEvents events = game_step(game, &run->course, inputs);
        if (has[OPT_RECORD])
            replay_record(&run->replay, inputs, 1);
        if (has[OPT_TRACE])
            game_print_trace(game, &run->course);
        if (ends_game(game, events))
            return false;
    }
    return true;
}

static void play_game(Simulation *run) {
    const bool *has = run->request->has;
    bool is_bare = run->options.seats == 1 && !has[OPT_RECORD] && !has[OPT_TRACE] && !has[OPT_STEP];
    for (bool goes_on = true; goes_on && run->game.tick < run->ticks && !ferror(stdout);) {
        uint32_t ticks = (uint32_t)int_min(STRETCH_TICKS, (int)(run->ticks - run->game.tick));
        goes_on = is_bare ? play_stretch(run, ticks) : play_stretch_in_full(run, ticks);
        progress_show(&run->progress,
                      (run->games_played + (double)run->game.tick / run->ticks) / run->games);
    }
}

/* The program of --step, or else the scripts, have the first seats. The last of the computer
 * players takes all that are left. */
static int seat_pilots(Simulation *run, uint64_t seed) {
    const Request *request = run->request;
    int first = run->stepper.seats + request->script_count;
    for (int seat = first; seat < run->options.seats; seat++) {
        int kind = request->pilots[int_clamp(request->pilot_count - 1, 0, seat - first)];
        run->pilots[seat] = pilot_make_for_seat((PilotKind)kind, seed, seat);
    }
    Buffer error = {0};
    int status = STATUS_FINE;
    for (int seat = 0; seat < request->script_count && status == STATUS_FINE; seat++)
        if (!pilot_parse_script(&run->pilots[seat], text_of(request->scripts[seat]), &error))
            status = run->options.seats == 1
                         ? usage_error(request->command, "--input: %s", error.bytes)
                         : usage_error(request->command, "--input for seat %d: %s", seat + 1,
                                       error.bytes);
    buffer_free(&error);
    return status;
}

static const char *steered_by(const Simulation *run) {
    PilotKind kind = run->pilots[0].kind;
    for (int seat = 1; seat < run->options.seats && !run->stepper.seats; seat++)
        if (run->pilots[seat].kind != kind)
            return "computer";
    return run->stepper.seats ? "program" : kind == PILOT_SCRIPT ? "script" : pilot_name((int)kind);
}

static int save_replay(Simulation *run) {
    Buffer message = {0};
    bool saved = replay_save_file(&run->replay, &run->course, run->request->launch.record_path,
                                  output_mode(run->request), &message);
    progress_clear(&run->progress);
    messages_print(&message);
    return saved ? STATUS_FINE : STATUS_BAD_INPUT;
}

/* What was played before a bad line is still recorded. */
static int play_and_report(Simulation *run, const GameOptions *options) {
    const Request *request = run->request;
    if (request->launch.endless) {
        course_free(&run->course);
        run->course = course_endless(options->seed, options->level, options->rules);
    }
    run->replay = replay_begin(options, steered_by(run));
    game_start(&run->game, &run->course, options);
    if (request->has[OPT_STEP])
        stepper_begin(&run->stepper, game_maze(&run->game, &run->course));
    play_game(run);
    if (run->progress.shown && file_is_terminal(stdout))
        progress_clear(&run->progress);
    bool has_failed = run->stepper.state == STEPPER_FAILED;
    if (!has_failed)
        game_print_summary(&run->game, &run->course);
    int status = request->has[OPT_RECORD] ? save_replay(run) : STATUS_FINE;
    replay_free(&run->replay);
    return has_failed ? STATUS_BAD_INPUT : status;
}

static int simulate_game(Simulation *run) {
    GameOptions options = run->options;
    options.seed += (uint64_t)run->games_played;
    int status = seat_pilots(run, options.seed);
    if (status == STATUS_FINE)
        status = play_and_report(run, &options);
    for (int seat = 0; seat < MAX_SEATS; seat++)
        pilot_free(&run->pilots[seat]);
    run->games_played++;
    return status;
}

static int check_request(const Request *request) {
    const bool *has = request->has;
    const GameOptions *options = &request->launch.options;
    int most_ticks = REPLAY_MAX_TICKS / options->seats;
    if (has[OPT_INPUT] && has[OPT_PLAYER] && options->seats == 1)
        return usage_error(request->command, "give only one of --input and --player");
    if (has[OPT_STEP] && (has[OPT_INPUT] || has[OPT_TRACE]))
        return usage_error(request->command, "give only one of --step and --%s",
                           has[OPT_INPUT] ? "input" : "trace");
    if (has[OPT_LEVELS] && options->mode == MODE_HUNT && request->levels > 1)
        return usage_error(request->command, "a hunt is of one level, so leave out --levels");
    if (has[OPT_RECORD] && request->games > 1)
        return usage_error(request->command, "--record saves one game, so leave out --games");
    if (has[OPT_RECORD] && request->ticks > most_ticks)
        return usage_error(request->command, "with --record, --ticks can be at most %d",
                           most_ticks);
    return game_request_check(request);
}

static void tell_of_other_rules(const Simulation *run) {
    for (size_t i = 0; i < run->course.count; i++) {
        int own = run->course.mazes[i]->maze.rules;
        if ((own == RULES_ANY ? RULES_CALM : own) != run->options.rules) {
            fprintf(stderr,
                    "warning: the mazes have different rules, and all are played under `%s`\n",
                    rules_name(run->options.rules));
            return;
        }
    }
}

static void end_input(int number) {
    (void)number;
    close(STDIN_FILENO);
}

/* A recording is saved when Ctrl+C ends the input, or when nobody reads the output any more. */
static void outlast_the_player(bool is_stepped) {
#ifdef SIGPIPE
    signal(SIGPIPE, SIG_IGN);
    if (is_stepped)
        signal(SIGHUP, end_input);
#endif
    if (is_stepped) {
        signal(SIGINT, end_input);
        signal(SIGTERM, end_input);
    }
}

/* Unless told otherwise, a pack is played to its last maze. */
static bool prepare(Simulation *run) {
    const Request *request = run->request;
    const char *path = request->launch.path;
    Buffer why = {0};
    if (!course_load_requested(&run->course, request))
        return false;
    if (!request_settle(request, &run->course, &run->options, &why)) {
        refusal_print(path ? path : "skitterpool", &why);
        return false;
    }
    if (pack_is_folder(path) && !request->has[OPT_RULES] && run->options.seats == 1)
        tell_of_other_rules(run);
    if (request->has[OPT_RECORD])
        outlast_the_player(request->has[OPT_STEP]);
    int count = (int)run->course.count;
    if (request->has[OPT_LEVELS])
        run->options.levels = request->levels;
    else if (pack_is_folder(path))
        run->options.levels = count - (run->options.level - 1) % count;
    if (request->has[OPT_STEP]) {
        run->stepper.seats = run->options.seats - request->pilot_count;
        run->stepper.path = path;
    }
    if (request->has[OPT_STEP] || (request->has[OPT_TRACE] && file_is_terminal(stdout)))
        run->progress.enabled = false;
    return true;
}

static int simulate(const Request *request) {
    int status = check_request(request);
    if (status != STATUS_FINE)
        return status;
    Simulation run = {.request = request,
                      .ticks = request->has[OPT_TICKS] ? (uint32_t)request->ticks : DEFAULT_TICKS,
                      .games = request->has[OPT_GAMES] ? request->games : 1,
                      .progress = progress_begin("simulating")};
    status = prepare(&run) ? STATUS_FINE : STATUS_BAD_INPUT;
    while (status == STATUS_FINE && run.games_played < run.games &&
           run.stepper.state == STEPPER_TALKING && !ferror(stdout))
        status = simulate_game(&run);
    progress_clear(&run.progress);
    course_free(&run.course);
    return status;
}

static const CommandOption OPTIONS[] = {
    {OPT_PLAYER, "who steers, or bot,casual for a seat each; idle by default"},
    {OPT_INPUT, "steer by a script, such as 0:left,150:up,200:none,260:blow"},
    {OPT_STEP, "print the state, read `ACTION [TICKS]`, and repeat"},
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
               "A folder's mazes are played in order, one to a level.\n"
               "The same options always give the same games.\n",
    .example = "--player bot --levels 3 --games 10",
    .options = OPTIONS,
    .most_files = 1,
    .run = simulate,
};
