#include "piloted.h"

#include "core/hash.h"

void add_maze(Course *course, const char *text) {
    MazeFaults faults;
    if (!course_add(course, text_of(text), &faults))
        fail_msg("%s", faults.list[0].message);
}

Outing pilot_play(Pilot *pilot, Game *game, Course *course, int levels, int ticks) {
    Outing outing = {.inputs = HASH_START};
    for (; ticks > 0 && game_phase(game) != PHASE_OVER; ticks--) {
        if (game_player(game)->levels_cleared >= levels)
            break;
        uint64_t effort = pilot->effort;
        Input input = pilot_input(pilot, game, course);
        if (pilot->effort - effort > outing.most_effort)
            outing.most_effort = pilot->effort - effort;
        outing.inputs = hash_number(outing.inputs, input.steer * 2 + input.blow);
        GameEvents events = game_step(game, course, &input);
        outing.catches += (events & GAME_CAUGHT) != 0;
        outing.blows += (events & GAME_CONCH_BLOWN) != 0;
    }
    return outing;
}

Outing play_as(PilotKind kind, Arena *arena, int levels, int ticks) {
    Pilot pilot = pilot_make(kind, arena->game.options.seed);
    Outing outing = pilot_play(&pilot, &arena->game, &arena->course, levels, ticks);
    pilot_free(&pilot);
    return outing;
}

GameOptions options_with(uint64_t seed, const char *mind) {
    GameOptions options = game_default_options();
    options.seed = seed;
    for (int i = 0; i < USUAL_HUNTERS && mind; i++)
        options.minds[i] = mind_find(text_of(mind));
    return options;
}

void room_text(Buffer *text, int side, char floor) {
    buffer_printf(text, "pearls: drawn\n");
    size_t start = text->size;
    for (int row = 0; row < side; row++)
        for (int column = 0; column <= side; column++)
            buffer_append(text, column < side ? (Text){&floor, 1} : text_of("\n"));
    char *cells = text->bytes + start;
    int line = side + 1;
    for (int i = 0; i < USUAL_HUNTERS; i++)
        cells[1 + i * (side - 3) / 3] = (char)('1' + i);
    cells[side / 2 * line + side / 2] = 'M';
    cells[(side - 1) * line] = cells[side * line - 2] = '*';
}
