/* soak TICKS [MAZE]...: plays that many ticks with random keys and options, over generated mazes,
 * messy random ones and any that are named, and checks every tick. */
#include "game/invariants.h"
#include "maze/fixtures.h"
#include "maze/generate.h"

#include <stdio.h>

enum { TICKS_A_MAZE = 20000 };

static void pick_maze(Random *random, char **paths, int path_count, Buffer *text) {
    int kind = random_below(random, path_count ? 3 : 2);
    if (kind == 0) {
        fixture_random_text(random_next(random), text);
    } else if (kind == 1) {
        int most = random_below(random, 50) ? 40 : MAZE_MAX_SIDE;
        int width = random_between(random, GENERATE_MIN_WIDTH, most);
        int height = random_between(random, GENERATE_MIN_HEIGHT, most);
        maze_generate(text, random_next(random), width, height);
    } else {
        buffer_read_file(text, paths[random_below(random, path_count)], MAZE_MAX_BYTES);
    }
}

int main(int count, char **words) {
    uint64_t ticks;
    if (count < 2 || !text_to_number(text_of(words[1]), 1, INT64_MAX, &ticks)) {
        fputs("usage: soak TICKS [MAZE]...\n", stderr);
        return 2;
    }
    const char *broken = NULL;
    uint64_t round = 0;
    for (; round * TICKS_A_MAZE < ticks && !broken; round++) {
        Random random = {round};
        Buffer text = {0};
        pick_maze(&random, words + 2, count - 2, &text);
        Course course = {0};
        MazeFaults faults;
        GameOptions options = random_options(&random);
        broken = course_add(&course, buffer_text(&text), &faults)
                     ? play_and_check(&course, &options, TICKS_A_MAZE)
                     : "the maze does not load";
        if (broken)
            printf("%s\nround %llu: %s\n", buffer_text(&text).start, (unsigned long long)round,
                   broken);
        course_free(&course);
        buffer_free(&text);
    }
    printf("%llu ticks in %llu mazes\n", (unsigned long long)round * TICKS_A_MAZE,
           (unsigned long long)round);
    return broken != NULL;
}
