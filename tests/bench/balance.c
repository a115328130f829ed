/* Measures the balance of the `wild` rules with the computer players, and prints the figures that
 * docs/players.md gives.
 *
 *     balance [FIRST_SEED [PERCENT_OF_GAMES [PART]]]
 */
#include "core/bug.h"
#include "game/goal.h"
#include "game/pilot.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define LEVELS_DIR SOURCE_DIR "/levels/"

enum { MOST_TICKS = 10 * 60 * TICKS_PER_SECOND, USUAL_SEED = 50001 };

/* A number of games of one level. Each is in a maze of its own, unless there is a `maze`. */
typedef struct {
    PilotKind pilot;
    unsigned quirks;
    int games, level;
    Mode mode;
    int seats;
    const char *maze;
} Trial;

typedef struct {
    double games, cleared, points, pearl_points, lives_lost;
    double ticks, streak_ticks;
    double clear_ticks, last_tenth_ticks; /* of the games that were cleared */
    double wins[MAX_SEATS];               /* a draw counts for nobody */
    double rounds_cleared;
    double deeds[DEED_COUNT];
} Tally;

typedef struct {
    uint64_t seed;
    int percent;
} Bench;

static int latest_pearl_points(const Game *game) {
    int points = 0;
    for (int back = 0; game_event(game, back) && game_event(game, back)->tick == game->tick; back++)
        points += game_event(game, back)->kind == GAME_PEARL ? game_event(game, back)->points : 0;
    return points;
}

static void tally_ending(Tally *tally, const Game *game, int last_tenth_ticks) {
    tally->games++;
    tally->points += game->players[0].score;
    for (Deed deed = 0; deed < DEED_COUNT; deed++)
        tally->deeds[deed] += game_board(game)->deeds[deed];
    if (game_leader(game) != NOBODY)
        tally->wins[game_leader(game)]++;
    if (game->is_won) {
        tally->cleared++;
        tally->clear_ticks += game->play_ticks;
        tally->last_tenth_ticks += last_tenth_ticks;
    }
}

static void play(Tally *tally, const Trial *trial, Course *course, uint64_t seed) {
    GameOptions options = game_default_options();
    options.seed = seed;
    options.rules = RULES_WILD;
    options.level = int_max(trial->level, 1);
    options.levels = 1;
    options.mode = (int)trial->mode;
    options.seats = int_max(trial->seats, 1);
    Game game;
    game_start(&game, course, &options);
    Pilot pilots[MAX_SEATS];
    for (int seat = 0; seat < options.seats; seat++) {
        pilots[seat] = pilot_make_for_seat(trial->pilot, seed, seat);
        pilots[seat].quirks = trial->quirks;
    }
    int last_tenth_ticks = 0, pearls = game_maze(&game, course)->pearl_count;
    while (game_phase(&game) != PHASE_OVER && game.tick < (uint32_t)(MOST_TICKS * options.seats)) {
        Input inputs[MAX_SEATS];
        for (int seat = 0; seat < options.seats; seat++)
            inputs[seat] = pilot_input(&pilots[seat], &game, course);
        GameEvents events = game_step(&game, course, inputs);
        tally->pearl_points += events & GAME_PEARL ? latest_pearl_points(&game) : 0;
        tally->lives_lost += (events & GAME_CAUGHT) != 0;
        tally->rounds_cleared += (events & GAME_CLEARED) != 0;
        if (game_phase(&game) != PHASE_PLAY)
            continue;
        tally->ticks++;
        tally->streak_ticks += game_multiplier(&game, game.players) > 1;
        last_tenth_ticks += game_board(&game)->pearls_left * 10 <= pearls;
    }
    tally_ending(tally, &game, last_tenth_ticks);
    for (int seat = 0; seat < options.seats; seat++)
        pilot_free(&pilots[seat]);
}

static Course open_maze(const char *name) {
    char path[512], bytes[8192];
    snprintf(path, sizeof path, LEVELS_DIR "%s", name);
    FILE *file = fopen(path, "rb");
    if (!file)
        bug("cannot read %s", path);
    Text text = {bytes, fread(bytes, 1, sizeof bytes, file)};
    fclose(file);
    Course course = {0};
    MazeFaults faults;
    if (!course_add(&course, text, &faults))
        bug("%s: %s", path, faults.list[0].message);
    return course;
}

static Tally run(Bench bench, Trial trial) {
    Tally tally = {0};
    for (int i = 0; i < int_max(trial.games * bench.percent / 100, 1); i++) {
        uint64_t seed = bench.seed + (uint64_t)i;
        Course course = trial.maze ? open_maze(trial.maze)
                                   : course_endless(seed, int_max(trial.level, 1), RULES_WILD);
        play(&tally, &trial, &course, seed);
        course_free(&course);
    }
    return tally;
}

static double cleared(Tally tally) {
    return 100 * tally.cleared / tally.games;
}

static void print_player(const char *name, Tally tally) {
    printf("%-22s %5.0f%% %5.0f %7.0f %8.0f%% %9.0f%% %7.0f%% %6.2f %5.1f %7.1f %7.1f\n", name,
           cleared(tally), tally.clear_ticks / tally.cleared / TICKS_PER_SECOND,
           tally.points / tally.games, 100 - 100 * tally.pearl_points / tally.points,
           100 * tally.last_tenth_ticks / tally.clear_ticks, 100 * tally.streak_ticks / tally.ticks,
           tally.lives_lost / tally.games, tally.deeds[DEED_BUMPS] / tally.games,
           tally.deeds[DEED_BEACHINGS] / tally.games, tally.deeds[DEED_OYSTERS] / tally.games);
}

static void measure_choices(Bench bench) {
    static const struct {
        const char *name;
        Trial trial;
    } ROWS[] = {
        {"bot", {.pilot = PILOT_BOT, .games = 60}},
        {"bot that hoards", {.pilot = PILOT_BOT, .games = 60, .quirks = BOT_HOARDS}},
        {"bot that ignores tide", {.pilot = PILOT_BOT, .games = 60, .quirks = BOT_IGNORES_TIDE}},
        {"casual", {.pilot = PILOT_CASUAL, .games = 400}},
        {"bot, Home Pool", {.pilot = PILOT_BOT, .games = 20, .maze = "Paths.txt"}},
        {"casual, Home Pool", {.pilot = PILOT_CASUAL, .games = 400, .maze = "Paths.txt"}},
    };
    puts("Level 1                clears  secs  points not pearls last tenth above x1  lives bumps "
         "beached oysters");
    for (int i = 0; i < COUNT_OF(ROWS); i++)
        print_player(ROWS[i].name, run(bench, ROWS[i].trial));
}

static void measure_levels(Bench bench) {
    static const int LEVELS[] = {1, 2, 3, 4, 5, 6, 7, 9, 12, 15, 18, 21, 25, 30, 40};
    printf("Casual clears endless level");
    for (int i = 0; i < COUNT_OF(LEVELS); i++)
        printf(
            "  %d: %.0f%%", LEVELS[i],
            cleared(run(bench, (Trial){.pilot = PILOT_CASUAL, .games = 400, .level = LEVELS[i]})));
    puts("");
}

static void print_together(Bench bench, Trial trial, int most_seats) {
    trial.pilot = PILOT_CASUAL;
    printf("%-52s level %-2d", trial.maze ? trial.maze : "endless", trial.level);
    for (trial.seats = 1; trial.seats <= most_seats; trial.seats++)
        printf(" %4.0f%%", cleared(run(bench, trial)));
    puts("");
}

static void measure_together(Bench bench) {
    static const int LEVELS[] = {1, 9, 18, 30};
    puts("Casual players together clear, with 1 to 4 crabs");
    for (int i = 0; i < COUNT_OF(LEVELS); i++)
        print_together(bench, (Trial){.games = 200, .level = LEVELS[i]}, MAX_SEATS);
    print_together(bench, (Trial){.games = 200, .level = 1, .maze = "Paths.txt"}, MAX_SEATS);
}

static void measure_journey(Bench bench) {
    glob_t pools;
    if (glob(LEVELS_DIR "journey/*/*.txt", 0, NULL, &pools) != 0)
        bug("cannot list the journey");
    puts("Casual players clear the journey's pools, alone and two together");
    for (size_t i = 0; i < pools.gl_pathc; i++)
        print_together(
            bench,
            (Trial){.games = 400, .level = 1, .maze = pools.gl_pathv[i] + strlen(LEVELS_DIR)}, 2);
    globfree(&pools);
}

static void measure_races(Bench bench) {
    for (int seats = 2; seats <= MAX_SEATS; seats++) {
        Tally tally =
            run(bench,
                (Trial){.pilot = PILOT_CASUAL, .games = 1000, .mode = MODE_RACE, .seats = seats});
        printf("Races of %d, won by each seat", seats);
        for (int seat = 0; seat < seats; seat++)
            printf(" %5.1f%%", 100 * tally.wins[seat] / tally.games);
        puts("");
    }
}

static void measure_hunts(Bench bench) {
    for (PilotKind pilot = PILOT_CASUAL; pilot <= PILOT_BOT; pilot++) {
        printf("Hunts, %s: the crab clears its round, with 2 to 4 seats", pilot_name((int)pilot));
        for (int seats = 2; seats <= MAX_SEATS; seats++) {
            Tally tally = run(bench, (Trial){.pilot = pilot,
                                             .games = pilot == PILOT_BOT ? 5 : 100,
                                             .mode = MODE_HUNT,
                                             .seats = seats});
            printf(" %4.0f%%", 100 * tally.rounds_cleared / tally.games / seats);
        }
        puts("");
    }
}

int main(int count, char **arguments) {
    static const struct {
        const char *name;
        void (*measure)(Bench bench);
    } PARTS[] = {{"choices", measure_choices},   {"levels", measure_levels},
                 {"together", measure_together}, {"journey", measure_journey},
                 {"races", measure_races},       {"hunts", measure_hunts}};
    Bench bench = {count > 1 ? strtoull(arguments[1], NULL, 10) : USUAL_SEED,
                   count > 2 ? (int)strtol(arguments[2], NULL, 10) : 100};
    for (int i = 0; i < COUNT_OF(PARTS); i++)
        if (count <= 3 || strcmp(arguments[3], PARTS[i].name) == 0)
            PARTS[i].measure(bench);
    return 0;
}
