#include "fuzz.h"
#include "game/pilot.h"
#include "maze/fixtures.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    Pilot pilot = {0};
    Buffer error = {0};
    if (!pilot_parse_script(&pilot, (Text){(const char *)bytes, size}, &error)) {
        require(error.size > 0, "a refusal gives a reason");
        buffer_free(&error);
        return 0;
    }
    Course course = {0};
    MazeFaults faults;
    require(course_add(&course, text_of(FIXTURE_POOL), &faults), "the test maze loads");
    GameOptions options = random_options(&(Random){size});
    Game game;
    game_start(&game, &course, &options);
    while (game.tick < 500) {
        Input inputs[MAX_SEATS] = {pilot_input(&pilot, &game, &course), NO_INPUT, NO_INPUT,
                                   NO_INPUT};
        const char *broken = step_and_check(&game, &course, inputs);
        require(!broken, broken);
    }
    course_free(&course);
    pilot_free(&pilot);
    return 0;
}
