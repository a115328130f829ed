#include "json.h"
#include "maze_json.h"
#include "output.h"
#include "picture.h"
#include "platform/cores.h"
#include "sources.h"
#include "store/pack.h"

enum {
    CELLS_NAMED = 8,
    WORST_CELLS_NAMED = 3,
    SHIFT_STEPS = 50 * PLAYTEST_SLICE, /* for each core, between looks at the progress */
};

static Cell cell_of(const PlaytestResult *result, int index) {
    return (Cell){(int16_t)(index % result->width), (int16_t)(index / result->width)};
}

static void print_tally_json(const char *name, const PlaytestTally *tally) {
    printf(",\"%s\":{\"games\":%d,\"cleared\":%d,\"lost\":%d,\"unfinished\":%d,\"lives_lost\":%d,"
           "\"share_cleared\":%.3f,\"seconds_to_clear\":",
           name, tally->games, tally->cleared, tally->lost, tally->unfinished, tally->lives_lost,
           playtest_share_cleared(tally));
    if (tally->cleared)
        printf("%.1f", playtest_seconds_to_clear(tally));
    else
        fputs("null", stdout);
    printf(",\"within_par\":%d,\"feats\":%d}", tally->within_par, tally->feats);
}

static void print_json(const char *name, const PlaytestResult *result) {
    fputs("{\"file\":", stdout);
    string_print(name);
    print_tally_json("casual", &result->casual);
    print_tally_json("bot", &result->bot);
    printf(",\"danger\":%.3f,\"difficulty\":%.3f,\"dead_ends\":", result->danger,
           result->difficulty);
    cells_print(result->dead_ends, result->dead_end_count);
    fputs(",\"catches\":[", stdout);
    const char *comma = "";
    for (int index = 0; index < result->width * result->height; index++) {
        if (result->catches[index] == 0)
            continue;
        printf("%s{\"cell\":", comma);
        cell_print(cell_of(result, index));
        printf(",\"count\":%d}", result->catches[index]);
        comma = ",";
    }
    fputs("],\"idle_spots\":", stdout);
    cells_print(result->idle_spots, result->idle_spot_count);
    const GameOptions *game = &result->options;
    printf(",\"stands\":%d,\"stands_tried\":%d,\"ok\":true,\"rules\":\"%s\",\"level\":%d,\"crabs\":"
           "%d}\n",
           result->stands, result->stands_tried, rules_name(game->rules), game->level, game->seats);
}

static void print_tally(const char *name, const PlaytestTally *tally, const Challenge *challenge) {
    printf("  %-12s cleared %d of %d (%.0f%%)", name, tally->cleared, tally->games,
           100 * playtest_share_cleared(tally));
    if (tally->cleared)
        printf(", in %.0f s on average", playtest_seconds_to_clear(tally));
    if (challenge->par_seconds)
        printf("; %d within par", tally->within_par);
    if (challenge->feat.kind)
        printf("; %d with the feat", tally->feats);
    if (tally->unfinished)
        printf("; %d unfinished", tally->unfinished);
    printf("; lives lost: %d\n", tally->lives_lost);
}

static void print_places(const Cell *cells, int count) {
    for (int i = 0; i < int_min(count, CELLS_NAMED); i++) {
        putchar(' ');
        cell_print(cells[i]);
    }
    puts(count > CELLS_NAMED ? " and more" : "");
}

static void print_worst_cells(const PlaytestResult *result) {
    fputs(result->most_catches ? "  most caught " : "  most caught  nowhere", stdout);
    int named = 0;
    for (int count = result->most_catches, next; count > 0; count = next) {
        next = 0;
        for (int index = 0; index < result->width * result->height; index++) {
            int catches = result->catches[index];
            if (catches < count)
                next = int_max(next, catches);
            if (catches != count || named++ >= WORST_CELLS_NAMED)
                continue;
            fputs(named > 1 ? ", at " : " at ", stdout);
            cell_print(cell_of(result, index));
            printf(" (%d)", catches);
        }
    }
    putchar('\n');
}

static void print_heading(const char *name, const GameOptions *game) {
    Buffer heading = {0};
    buffer_append_printable(&heading, text_of(name));
    buffer_printf(&heading, ": level %d, %s rules", game->level, rules_name(game->rules));
    if (game->seats > 1)
        buffer_printf(&heading, ", %d crabs", game->seats);
    buffer_append(&heading, text_of(", three lives a game\n"));
    results_print(&heading);
}

static void print_words(const char *name, const PlaytestResult *result,
                        const Challenge *challenge) {
    print_heading(name, &result->options);
    print_tally("casual", &result->casual, challenge);
    print_tally("bot", &result->bot, challenge);
    printf("  difficulty   %.2f, where the standard maze is 1\n", result->difficulty);
    printf("  dead ends    %d%s", result->dead_end_count, result->dead_end_count ? ", at" : "");
    print_places(result->dead_ends, result->dead_end_count);
    print_worst_cells(result);
    if (result->idle_spot_count) {
        fputs("  warning      a crab can idle for ever, never caught, at", stdout);
        print_places(result->idle_spots, result->idle_spot_count);
    }
}

static void work_a_shift(void *test, int worker) {
    playtest_work(test, worker, SHIFT_STEPS);
}

static Playtest *test_on_every_core(const Request *request, Course *course,
                                    const GameOptions *game) {
    PlaytestOptions options = {.games = request->games,
                               .rules = game->rules,
                               .level = game->level,
                               .crabs = game->seats,
                               .minds = game->minds,
                               .seed = request->has[OPT_SEED] ? game->seed : 0,
                               .workers = cores_count()};
    Playtest *test = playtest_start(course, &options);
    Progress progress = progress_begin("playtesting");
    do {
        cores_run(work_a_shift, test, options.workers);
        progress_show(&progress, playtest_progress(test));
    } while (playtest_gather(test));
    progress_clear(&progress);
    return test;
}

static bool test_and_report(const Request *request, Course *course, const char *name) {
    GameOptions game;
    Buffer why = {0};
    if (!request_settle(request, course, &game, &why)) {
        if (request->has[OPT_JSON])
            maze_print_refusal(name, why.bytes);
        refusal_print(name, &why);
        return false;
    }
    Playtest *test = test_on_every_core(request, course, &game);
    const PlaytestResult *result = playtest_result(test);
    const Maze *maze = course_maze(course, 1);
    if (request->has[OPT_JSON])
        print_json(name, result);
    else
        print_words(name, result, &maze->challenge);
    fflush(stdout);
    bool good = !request->output || picture_save(request, maze, result) == STATUS_FINE;
    playtest_free(test);
    return good;
}

static bool test_maze(const Request *request, const char *path) {
    Course course = {0};
    bool loaded = course_load(&course, path);
    if (!loaded && request->has[OPT_JSON] && pack_is_folder(request->launch.path))
        maze_file_print_json(path);
    bool good = loaded &&
                test_and_report(request, &course, request->launch.path ? path : "levels/Paths.txt");
    course_free(&course);
    return good;
}

static int playtest(const Request *request) {
    if (request->games > PLAYTEST_MAX_GAMES)
        return usage_error(request->command, "--games can be at most %d", PLAYTEST_MAX_GAMES);
    if (request->output && pack_is_folder(request->launch.path))
        return usage_error(request->command, "-o draws one maze, so name a file, not a folder");
    int status = game_request_check(request);
    if (status == STATUS_FINE && request->output)
        status = picture_check(request);
    if (status != STATUS_FINE)
        return status;
    return mazes_visit(request, test_maze) ? STATUS_FINE : STATUS_BAD_INPUT;
}

static const CommandOption OPTIONS[] = {
    {OPT_GAMES, "games for each player; by default, a few seconds' worth"},
    RULES_OPTION,
    HUNTERS_OPTION,
    {OPT_LEVEL, "the level to play; 1 by default"},
    {OPT_CRABS, "1 to 4 who play together"},
    {OPT_SEED, "the first game's random numbers"},
    {OPT_JSON, "print a line of JSON for each maze"},
    {OPT_OUTPUT, "draw where the crab was caught, to a PNG file"},
    FORCE_OPTION,
    {OPT_END, NULL},
};

const Command PLAYTEST_COMMAND = {
    .name = "playtest",
    .operands = "[MAZE]",
    .summary = "rate a maze by playing it",
    .details = "Has the casual player and the bot play one level of a maze, or of each maze in\n"
               "a folder, and reports how it went. Cells are [column,row], from 0.\n"
               "The same options give the same result, on any number of cores.\n",
    .example = "cove.txt -o heat.png",
    .options = OPTIONS,
    .most_files = 1,
    .run = playtest,
};
