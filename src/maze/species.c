#include "maze/species.h"

#include <stddef.h>

const Species SPECIES_ROWS[SPECIES_COUNT] = {
#define SPECIES(id, word, ...) {.name = (word), __VA_ARGS__},
#include "maze/species.def"
#undef SPECIES
};

const char *species_name(int species) {
    return species < SPECIES_COUNT ? SPECIES_ROWS[species].name : NULL;
}

const char *ability_name(Ability ability) {
    static const char *const NAMES[] = {"Lunge", "Leap", "Puff up", "Ink", "Soar"};
    return NAMES[ability];
}
