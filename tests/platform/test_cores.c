#include "platform/cores.h"
#include "support/test.h"

#include <SDL.h>

static void count_call(void *calls, int index) {
    SDL_AtomicIncRef((SDL_atomic_t *)calls + index);
}

TEST(each_index_is_done_once) {
    enum { MOST = 5000 };
    for (int count = 0; count < MOST; count = count * 8 + 1) {
        SDL_atomic_t calls[MOST] = {{0}};
        cores_run(count_call, calls, count);
        for (int i = 0; i < MOST; i++)
            assert_int_equal(calls[i].value, i < count);
    }
}

typedef struct {
    SDL_atomic_t arrived, met_all;
} Meeting;

static void meet(void *context, int index) {
    (void)index;
    Meeting *meeting = context;
    SDL_AtomicIncRef(&meeting->arrived);
    for (int waited = 0; waited < 10000 && SDL_AtomicGet(&meeting->arrived) < cores_count();
         waited++)
        SDL_Delay(1);
    SDL_AtomicAdd(&meeting->met_all, SDL_AtomicGet(&meeting->arrived) == cores_count());
}

TEST(there_is_a_job_under_way_for_every_core) {
    Meeting meeting = {{0}, {0}};
    cores_run(meet, &meeting, cores_count());
    assert_int_equal(meeting.met_all.value, cores_count());
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_index_is_done_once),
        cmocka_unit_test(there_is_a_job_under_way_for_every_core),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
