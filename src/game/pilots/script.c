/* A pilot that presses what it was told to, when it was told to. */
#include "kinds.h"

#include "core/memory.h"

#include <stdlib.h>

enum { MOST_QUOTED = 40 }; /* bytes of a bad step */

/* All that happens on one tick. */
typedef struct {
    uint32_t tick;
    Input input;
} Step;

typedef struct {
    Step *steps; /* the first is for tick 0 */
    size_t count, capacity;
    size_t current;
} Script;

static Step *script_extend(Script *script, uint32_t tick, Direction held) {
    script->steps =
        memory_reserve(script->steps, &script->capacity, script->count + 1, sizeof(Step));
    script->steps[script->count] = (Step){tick, steering(held)};
    return &script->steps[script->count++];
}

bool input_press(Input *input, Text action) {
    if (text_is(action, "dig"))
        return input->dig = true;
    if (text_is(action, "blow"))
        return input->blow = true;
    for (Direction way = 0; way <= DIR_NONE; way++) {
        if (text_is(action, direction_name(way))) {
            input->steer = way;
            return true;
        }
    }
    return false;
}

/* Returns what is wrong with the step, or NULL. */
static const char *script_add(Script *script, Text text) {
    Text when, action;
    uint64_t tick;
    if (!text_key_value(text, &when, &action))
        return "expected TICK:ACTION, such as 150:up";
    if (!text_to_number(when, 0, UINT32_MAX, &tick))
        return "the tick must be a whole number from 0 to 4294967295";
    Step *step = &script->steps[script->count - 1];
    if (tick < step->tick)
        return "its tick is earlier than that of the step before";
    if (tick > step->tick)
        step = script_extend(script, (uint32_t)tick, step->input.steer);
    return input_press(&step->input, action) ? NULL : "the action must be " INPUT_ACTIONS;
}

/* `*number` counts the steps of the whole script. */
static bool script_read_line(Script *script, Text rest, int *number, Buffer *error) {
    for (Text step; text_take(&rest, ',', &step);) {
        if (++*number > SCRIPT_MAX_STEPS) {
            buffer_printf(error, "a script may have at most %d steps", SCRIPT_MAX_STEPS);
            return false;
        }
        const char *fault = script_add(script, step);
        if (fault) {
            bool is_long = step.size > MOST_QUOTED;
            buffer_printf(error, "step %d, '", *number);
            buffer_append_printable(error, (Text){step.start, is_long ? MOST_QUOTED : step.size});
            buffer_printf(error, "%s': %s", is_long ? "..." : "", fault);
            return false;
        }
    }
    return true;
}

static bool script_read(Script *script, Text text, Buffer *error) {
    int number = 0;
    LineReader lines = line_reader_open(text);
    for (Text line; line_reader_next(&lines, &line);)
        if (!script_read_line(script, text_trim(line), &number, error))
            return false;
    if (number == 0)
        buffer_printf(error, "the script is empty; expected steps such as 0:left,150:up");
    return number > 0;
}

bool pilot_parse_script(Pilot *pilot, Text script, Buffer *error) {
    *pilot = (Pilot){.kind = PILOT_SCRIPT, .memory = memory_allocate(1, sizeof(Script))};
    script_extend(pilot->memory, 0, DIR_NONE);
    if (script_read(pilot->memory, script, error))
        return true;
    pilot_free(pilot);
    return false;
}

Input script_decide(Pilot *pilot, const Game *game, Course *course) {
    (void)course;
    Script *script = pilot->memory;
    if (script->steps[script->current].tick > game->tick)
        script->current = 0;
    while (script->current + 1 < script->count &&
           script->steps[script->current + 1].tick <= game->tick)
        script->current++;
    const Step *step = &script->steps[script->current];
    return step->tick == game->tick ? step->input : steering(step->input.steer);
}

void script_free(void *memory) {
    free(((Script *)memory)->steps);
    free(memory);
}
