#include "../../src/game/replay_text.h"
#include "fuzz.h"

#include <inttypes.h>

/* With its sums put right, an altered replay gets past the first of them. */
static void mend_sums(Text text, Buffer *mended) {
    uint64_t sum = HASH_START;
    LineReader reader = line_reader_open(text);
    for (Text line, key, value; line_reader_next(&reader, &line);) {
        size_t start = mended->size;
        if (text_key_value(line, &key, &value) && (text_is(key, "check") || text_is(key, "end")))
            buffer_printf(mended, "%.*s: %016" PRIx64, (int)key.size, key.start, sum);
        else
            buffer_append(mended, text_trim(line));
        if (mended->size > start)
            sum = sum_line(sum, (Text){mended->bytes + start, mended->size - start});
        buffer_append(mended, text_of("\n"));
    }
}

static void read_and_play(Text text) {
    Replay replay = {0};
    Course course = {0};
    Game end;
    ReplayFault fault;
    if (!replay_read(&replay, &course, &end, text, &fault)) {
        require(fault.message[0], "a refusal gives a reason");
        return;
    }
    if (!course.endless)
        play_under_both_rule_sets(&course);
    replay_free(&replay);
    course_free(&course);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    Text text = {(const char *)bytes, size};
    Buffer mended = {0};
    mend_sums(text, &mended);
    read_and_play(size % 4 ? buffer_text(&mended) : text);
    buffer_free(&mended);
    return 0;
}
