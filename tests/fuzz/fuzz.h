/* What the fuzzers share. Each fuzz_NAME.c feeds one reader, and uses whatever that accepts. */
#pragma once

#include "game/invariants.h"

#include <stdio.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static inline void require(bool holds, const char *what) {
    if (!holds) {
        fprintf(stderr, "broken: %s\n", what);
        abort();
    }
}

static inline void play_under_both_rule_sets(Course *course) {
    GameOptions options = random_options(&(Random){course_identity(course)});
    for (options.rules = 0; options.rules < RULES_COUNT; options.rules++) {
        const char *broken = play_and_check(course, &options, 500);
        require(!broken, broken);
    }
}

static inline void explain(const MazeFaults *faults, Text text) {
    Buffer report = {0};
    maze_faults_format(faults, "fuzz", text, &report);
    require(faults->count > 0 && report.size > 0, "a refusal gives a reason");
    buffer_free(&report);
}
