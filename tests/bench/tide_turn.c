/* tide_turn MAZE MIND: prints the processor time of the slowest tick in the second from a turn of
 * the tide, over ten minutes of random play with that mind for every hunter. A path is searched
 * afresh only when it is next needed, which may be some ticks after the turn. */
#include "game/minds.h"
#include "game/pilot.h"

#include <stdio.h>
#include <time.h>

int main(int count, char **words) {
    Buffer text = {0};
    Course course = {0};
    if (count != 3 || buffer_read_file(&text, words[1], MAZE_MAX_BYTES) != 0 ||
        !course_add(&course, buffer_text(&text), &(MazeFaults){0}))
        return 2;
    GameOptions options = game_default_options();
    options.invincible = true;
    int mind = names_find(mind_name, text_of(words[2]));
    for (int slot = 0; slot < MAX_HUNTERS && mind >= 0; slot++)
        options.minds[slot] = mind;
    Game game;
    game_start(&game, &course, &options);
    Pilot pilot = pilot_make(PILOT_RANDOM, 1);
    clock_t slowest = 0;
    while (game.tick < 10 * 60 * TICKS_PER_SECOND) {
        Input input = pilot_input(&pilot, &game, &course);
        clock_t began = clock();
        game_step(&game, &course, &input);
        clock_t took = clock() - began;
        if (game_tide(&game)->ticks - game.tide_ticks < TICKS_PER_SECOND && took > slowest)
            slowest = took;
    }
    printf("%.3f ms\n", 1000.0 * (double)slowest / CLOCKS_PER_SEC);
    pilot_free(&pilot);
    course_free(&course);
    buffer_free(&text);
    return 0;
}
