#include "maze/generate.h"
#include "output.h"

/* Short enough to type again: the maze's first line gives it. */
static uint64_t fresh_seed(void) {
    return random_seed_from_clock() % 1000000000;
}

static int generate(const Request *request) {
    int width = request->has[OPT_SIZE] ? request->width : GENERATE_DEFAULT_WIDTH;
    int height = request->has[OPT_SIZE] ? request->height : GENERATE_DEFAULT_HEIGHT;
    if (!maze_can_generate(width, height))
        return usage_error(request->command, "--size takes from %dx%d to %dx%d, not %dx%d",
                           GENERATE_MIN_WIDTH, GENERATE_MIN_HEIGHT, MAZE_MAX_SIDE, MAZE_MAX_SIDE,
                           width, height);
    const GameOptions *options = &request->launch.options;
    if (request->has[OPT_LEVEL] && options->rules != RULES_WILD)
        return usage_error(request->command, "--level needs --rules wild");
    Buffer text = {0};
    uint64_t seed = request->has[OPT_SEED] ? options->seed : fresh_seed();
    if (options->rules == RULES_WILD)
        maze_generate_wild(&text, seed, width, height, options->level);
    else
        maze_generate(&text, seed, width, height);
    return output_text(request, &text);
}

static const CommandOption OPTIONS[] = {
    {OPT_SEED, "which maze; a new one each time by default"},
    {OPT_SIZE, "columns and rows, from 20x17 to 256x256; 27x25 by default"},
    {OPT_RULES, "with wild, add the cells that the tide changes"},
    {OPT_LEVEL, "of a wild maze; higher ones bring more kinds of cell and hunter"},
    {OPT_OUTPUT, "write to this file, not to standard output"},
    FORCE_OPTION,
    {OPT_END, NULL},
};

const Command GENERATE_COMMAND = {
    .name = "generate",
    .operands = "",
    .summary = "make a new maze",
    .details = "Makes a mirrored maze with a den, tunnels, four conches and no dead ends.\n"
               "The same options and seed always give the same maze.\n",
    .example = "--seed 7 --size 31x21 -o cove.txt",
    .options = OPTIONS,
    .run = generate,
};
