#include "core/random.h"
#include "core/search.h"
#include "support/test.h"

enum { PLACES = 40 };

TEST(places_come_once_each_nearest_first_at_their_least_distance) {
    Search search = {0};
    for (uint64_t seed = 0; seed < 200; seed++) {
        Random random = {seed};
        int lengths[PLACES][PLACES];
        for (int i = 0; i < PLACES * PLACES; i++)
            lengths[i / PLACES][i % PLACES] =
                random_below(&random, 12) ? 0 : random_between(&random, 1, 1 + (int)seed % 9);
        search_begin(&search, PLACES);
        search_offer(&search, (Reached){0, 0, 0});
        bool was_taken[PLACES] = {0};
        int32_t last = 0;
        for (Reached here; search_next(&search, &here); last = here.distance) {
            assert_true(here.distance >= last && !was_taken[here.place]);
            assert_int_equal(here.distance, search_distance(&search, here.place));
            was_taken[here.place] = true;
            for (int next = 0; next < PLACES; next++)
                if (lengths[here.place][next])
                    search_offer(&search,
                                 (Reached){next, here.distance + lengths[here.place][next], 0});
        }
        for (int to = 1; to < PLACES; to++) {
            int32_t best = UNREACHABLE;
            for (int from = 0; from < PLACES; from++)
                if (was_taken[from] && lengths[from][to] &&
                    search_distance(&search, from) + lengths[from][to] < best)
                    best = search_distance(&search, from) + lengths[from][to];
            assert_int_equal(search_distance(&search, to), best);
            assert_int_equal(was_taken[to], best != UNREACHABLE);
        }
    }
    search_free(&search);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(places_come_once_each_nearest_first_at_their_least_distance),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
