#include "stepper.h"

#include "game_json.h"
#include "json.h"
#include "maze_json.h"
#include "output.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

static void show_maze(Stepper *stepper, const Maze *maze) {
    maze_print_for_player(maze, stepper->path);
    stepper->maze = maze;
    memset(stepper->taken, 0, sizeof stepper->taken);
}

void stepper_begin(Stepper *stepper, const Maze *maze) {
    stepper->order = NO_ORDER;
    show_maze(stepper, maze);
    putchar('\n');
}

/* The cells whose bits are in the first set and not in the second. */
static void print_difference(const char *name, const Maze *maze, const uint64_t *set,
                             const uint64_t *other) {
    printf(",\"%s\":[", name);
    for (int word = 0, count = 0; word * 64 < maze_cell_count(maze); word++) {
        uint64_t bits = set[word] & ~other[word];
        for (int index = word * 64; bits; bits >>= 1, index++) {
            if (bits & 1) {
                comma_print(&count);
                cell_print(maze_cell_of(maze, index));
            }
        }
    }
    putchar(']');
}

static void show_state(Stepper *stepper, const Game *game, const Maze *maze) {
    const Board *board = game_board(game);
    game_print_state(game, maze);
    if (maze != stepper->maze) {
        fputs(",\"maze\":", stdout);
        show_maze(stepper, maze);
    }
    print_difference("taken", maze, board->taken, stepper->taken);
    print_difference("laid", maze, stepper->taken, board->taken);
    memcpy(stepper->taken, board->taken, (size_t)board->word_count * sizeof(uint64_t));
    puts("}");
    fflush(stdout);
}

/* It never reads past the end of a line, where it might wait for ever; nor far past the limit.
 * Returns false if there is no line. */
static bool read_line(Stepper *stepper, char bytes[ORDER_MAX_BYTES + 1], Text *line) {
    int byte = getchar();
    if (byte == '\n' && stepper->follows_return)
        byte = getchar();
    *line = (Text){bytes, 0};
    for (; byte != EOF && byte != '\n' && byte != '\r' && line->size <= ORDER_MAX_BYTES;
         byte = getchar())
        bytes[line->size++] = (char)byte;
    stepper->follows_return = byte == '\r';
    bool is_line = byte != EOF || line->size > 0;
    if (stepper->line_number++ == 0 && line->size <= ORDER_MAX_BYTES)
        *line = line_reader_open(*line).rest;
    return is_line;
}

static StepperState read_order(Stepper *stepper) {
    char bytes[ORDER_MAX_BYTES + 1];
    Text line;
    Buffer why = {0};
    bool is_line = read_line(stepper, bytes, &line);
    if (ferror(stdin) && errno == EBADF) /* closed, as on a signal */
        return STEPPER_ENDED;
    if (ferror(stdin))
        buffer_append(&why, text_of(strerror(errno)));
    else if (!is_line)
        return STEPPER_ENDED;
    else if (order_parse(&stepper->order, line, stepper->seats, &why))
        return STEPPER_TALKING;
    char place[48];
    snprintf(place, sizeof place, "standard input:%" PRIu64, stepper->line_number);
    refusal_print(place, &why);
    return STEPPER_FAILED;
}

bool stepper_take(Stepper *stepper, const Game *game, Course *course, Input *inputs) {
    Order *order = &stepper->order;
    while (order->ticks == 0) {
        show_state(stepper, game, game_maze(game, course));
        stepper->state = ferror(stdout) ? STEPPER_FAILED : read_order(stepper);
        if (stepper->state != STEPPER_TALKING)
            return false;
    }
    order->ticks--;
    for (int seat = 0; seat < stepper->seats; seat++) {
        inputs[seat] = order->inputs[seat];
        order->inputs[seat] = steering(inputs[seat].steer);
    }
    return true;
}
