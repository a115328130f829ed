/* The species of hunter, which are the rows of species.def. A maze has eight slots, and says which
 * species is in each. */
#pragma once

#include "maze/cell_kind.h"

enum {
    MAX_HUNTERS = 8,
    USUAL_HUNTERS = 4, /* in a generated or imported maze, and in a list of minds when written */
};

typedef enum {
#define SPECIES(id, ...) SPECIES_##id,
#include "maze/species.def"
#undef SPECIES
    SPECIES_COUNT
} SpeciesId;

/* What the button does for somebody who steers a hunter. */
typedef enum { ABILITY_LUNGE, ABILITY_LEAP, ABILITY_PUFF, ABILITY_INK, ABILITY_SOAR } Ability;

typedef struct {
    const char *name;              /* in files and JSON */
    const char *nickname, *animal; /* as in "Sliver the moray eel" */
    const char *help;              /* what it does, to follow its name */
    const char *mind;              /* the name of its own */
    uint32_t colour;               /* 0xAARRGGBB */
    Mover mover;
    Ability ability;
    int mass;     /* percent of a crab's */
    int haste;    /* percent added to the rule set's paces */
    Moment flies; /* when it takes off */
    bool is_wild; /* it needs the `wild` rules */
    bool is_deaf; /* to conches */
    bool never_roams;
    bool is_giant; /* twice the size, never bumped, and always of its own mind */
} Species;

extern const Species SPECIES_ROWS[SPECIES_COUNT];

/* NULL after the last. */
const char *species_name(int species);

/* Who is in a slot, from 0, unless the maze says otherwise. */
static inline SpeciesId usual_species(int slot) {
    return slot <= SPECIES_GULL ? (SpeciesId)slot : SPECIES_EEL;
}

/* A verb for hints, such as "Lunge". */
const char *ability_name(Ability ability);
