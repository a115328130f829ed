#include "game/options.h"

const Input NO_INPUTS[MAX_SEATS] = {
    {.steer = DIR_NONE}, {.steer = DIR_NONE}, {.steer = DIR_NONE}, {.steer = DIR_NONE}};

const char *mode_name(int mode) {
    static const char *const NAMES[MODE_COUNT] = {"solo", "together", "hunt", "race"};
    return mode < MODE_COUNT ? NAMES[mode] : NULL;
}

GameOptions game_default_options(void) {
    GameOptions options = {
        .seed = 1, .rules = RULES_CALM, .level = 1, .lives = 3, .seats = 1, .players = 1};
    for (int slot = 0; slot < MAX_HUNTERS; slot++)
        options.minds[slot] = MIND_DEFAULT;
    return options;
}

bool game_options_clash(const GameOptions *options, const Course *course, Buffer *why) {
    const Maze *maze = course->first_wild;
    if (options->rules == RULES_WILD || (options->seats == 1 && !maze))
        return false;
    if (why && maze)
        buffer_printf(why, "%s needs the `wild` rules, not `%s`, because of %s",
                      maze->name[0] ? maze->name : "this maze", rules_name(options->rules),
                      maze->wild_cause);
    else if (why)
        buffer_printf(why, "several crabs need the `wild` rules, not `%s`",
                      rules_name(options->rules));
    return true;
}

GameOptions game_options_settle(GameOptions options, const Course *course) {
    if (options.seats == 1) {
        options.mode = MODE_SOLO;
    } else {
        options.mode = options.mode == MODE_SOLO ? MODE_TOGETHER : options.mode;
        options.players = 1;
    }
    if (options.mode == MODE_HUNT)
        options.levels = 0;
    if (options.mode == MODE_RACE)
        options.levels = int_max(options.levels, 1);
    if (game_options_clash(&options, course, NULL))
        options.rules = RULES_WILD;
    return options;
}
