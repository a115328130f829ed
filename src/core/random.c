#include "core/random.h"

#include <assert.h>
#include <time.h>

uint64_t random_next(Random *random) {
    uint64_t bits = random->state += UINT64_C(0x9e3779b97f4a7c15);
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
    return bits ^ (bits >> 31);
}

int random_below(Random *random, int bound) {
    assert(bound > 0);
    return (int)((random_next(random) >> 32) * (uint64_t)bound >> 32);
}

int random_between(Random *random, int least, int most) {
    return least + random_below(random, most - least + 1);
}

uint64_t random_seed_from_clock(void) {
    struct timespec now = {0};
    timespec_get(&now, TIME_UTC);
    return random_next(&(Random){(uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec});
}
