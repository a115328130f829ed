#include "game_json.h"
#include "output.h"
#include "picture.h"
#include "sources.h"

enum { DEAD_ENDS_NAMED = 8, WORST_CELLS_NAMED = 3 };

static Cell cell_of(const PlaytestResult *result, int index) {
    return (Cell){(int16_t)(index % result->width), (int16_t)(index / result->width)};
}

static void print_tally_json(const char *name, const PlaytestTally *tally) {
    printf(",\"%s\":{\"games\":%d,\"cleared\":%d,\"lost\":%d,\"unfinished\":%d,\"lives_lost\":%d,"
           "\"share_cleared\":%.3f,\"seconds_to_clear\":",
           name, tally->games, tally->cleared, tally->lost, tally->unfinished, tally->lives_lost,
           playtest_share_cleared(tally));
    if (tally->cleared)
        printf("%.1f}", playtest_seconds_to_clear(tally));
    else
        fputs("null}", stdout);
}

static void print_json(const char *name, const PlaytestResult *result) {
    Buffer start = {0};
    buffer_append(&start, text_of("{\"file\":"));
    buffer_append_json(&start, text_of(name));
    results_print(&start);
    print_tally_json("casual", &result->casual);
    print_tally_json("bot", &result->bot);
    printf(",\"danger\":%.3f,\"difficulty\":", result->danger);
    if (result->has_difficulty)
        printf("%.3f", result->difficulty);
    else
        fputs("null", stdout);
    fputs(",\"dead_ends\":[", stdout);
    for (int i = 0; i < result->dead_end_count; i++) {
        fputs(i ? "," : "", stdout);
        cell_print(result->dead_ends[i]);
    }
    fputs("],\"catches\":[", stdout);
    const char *comma = "";
    for (int index = 0; index < result->width * result->height; index++) {
        if (result->catches[index] == 0)
            continue;
        printf("%s{\"cell\":", comma);
        cell_print(cell_of(result, index));
        printf(",\"count\":%d}", result->catches[index]);
        comma = ",";
    }
    puts("]}");
}

static void print_tally(const char *name, const PlaytestTally *tally) {
    printf("  %-12s cleared %d of %d (%.0f%%)", name, tally->cleared, tally->games,
           100 * playtest_share_cleared(tally));
    if (tally->cleared)
        printf(", in %.0f s on average", playtest_seconds_to_clear(tally));
    if (tally->unfinished)
        printf("; %d unfinished", tally->unfinished);
    printf("; lives lost: %d\n", tally->lives_lost);
}

static void print_dead_ends(const PlaytestResult *result) {
    printf("  dead ends    %d%s", result->dead_end_count, result->dead_end_count ? ", at" : "");
    for (int i = 0; i < int_min(result->dead_end_count, DEAD_ENDS_NAMED); i++) {
        putchar(' ');
        cell_print(result->dead_ends[i]);
    }
    puts(result->dead_end_count > DEAD_ENDS_NAMED ? " and more" : "");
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

static void print_words(const char *name, const PlaytestResult *result) {
    Buffer heading = {0};
    buffer_append_printable(&heading, text_of(name));
    buffer_append(&heading, text_of(": level 1, three lives a game\n"));
    results_print(&heading);
    print_tally("casual", &result->casual);
    print_tally("bot", &result->bot);
    if (result->has_difficulty)
        printf("  difficulty   %.2f, where the standard maze is 1\n", result->difficulty);
    else
        puts("  difficulty   unknown: the standard maze gives nothing to compare with");
    print_dead_ends(result);
    print_worst_cells(result);
}

static int test_and_report(const Request *request, Course *course) {
    const GameOptions *game = &request->launch.options;
    PlaytestOptions options = {.games = request->games,
                               .rules = game->rules,
                               .seed = request->has[OPT_SEED] ? game->seed : 0};
    Playtest *test = playtest_start(course, &options);
    Progress progress = progress_begin("playtesting");
    while (playtest_advance(test, PLAYTEST_SLICE))
        progress_show(&progress, playtest_progress(test));
    progress_clear(&progress);
    const PlaytestResult *result = playtest_result(test);
    const char *name = request->launch.path ? request->launch.path : "levels/Paths.txt";
    if (request->has[OPT_JSON])
        print_json(name, result);
    else
        print_words(name, result);
    int status =
        request->output ? picture_save(request, course_maze(course, 1), result) : STATUS_FINE;
    playtest_free(test);
    return status;
}

static int playtest(const Request *request) {
    if (request->games > PLAYTEST_MAX_GAMES)
        return usage_error(request->command, "--games can be at most %d", PLAYTEST_MAX_GAMES);
    int status = request->output ? picture_check(request) : STATUS_FINE;
    if (status != STATUS_FINE)
        return status;
    Course course = {0};
    if (!course_load(&course, request->launch.path))
        return STATUS_BAD_INPUT;
    status = test_and_report(request, &course);
    course_free(&course);
    return status;
}

static const CommandOption OPTIONS[] = {
    {OPT_GAMES, "games for each player; by default, a few seconds' worth"},
    {OPT_RULES, "the rule set"},
    {OPT_SEED, "the first game's random numbers"},
    {OPT_JSON, "print the result as a line of JSON"},
    {OPT_OUTPUT, "draw where the crab was caught, to a PNG file"},
    FORCE_OPTION,
    {OPT_END, NULL},
};

const Command PLAYTEST_COMMAND = {
    .name = "playtest",
    .operands = "[MAZE]",
    .summary = "rate a maze by playing it",
    .details = "Has the casual player and the bot play level 1 of a maze, and reports how it\n"
               "went. Cells are [column,row], from 0. The same options give the same result.\n",
    .example = "cove.txt -o heat.png",
    .options = OPTIONS,
    .most_files = 1,
    .run = playtest,
};
