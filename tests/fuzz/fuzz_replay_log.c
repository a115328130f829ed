/* The input is what follows the head of a log; fuzz_replay has the head. */
#include "fuzz.h"
#include "store/replay_log.h"

static void write_head(Buffer *text, int seats) {
    GameOptions options = game_default_options();
    options.seats = seats;
    options.lives = 1;
    Course course = {0};
    Timeline timeline = {0};
    MazeFaults faults;
    require(course_add(&course, text_of("pearls: drawn\nO**M-----1**\n"), &faults), "it loads");
    timeline_start(&timeline, &course, &options, "person");
    replay_log_head(&timeline, text);
    timeline_free(&timeline);
    course_free(&course);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    Buffer text = {0};
    write_head(&text, size % 4 ? 1 : 2);
    buffer_append(&text, (Text){(const char *)bytes, size});
    Text notes;
    if (replay_log_notes(buffer_text(&text), &notes))
        require(notes.size < size, "the notes are part of the entries");
    Replay replay;
    Course course;
    Game end;
    ReplayFault fault;
    if (replay_log_read(&replay, &course, &end, buffer_text(&text), &fault)) {
        require(end.tick == replay.ticks, "it has been played to its end");
        replay_free(&replay);
        course_free(&course);
    } else {
        require(fault.message[0], "a refusal gives a reason");
    }
    buffer_free(&text);
    return 0;
}
