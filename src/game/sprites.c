#include "game/sprites.h"

#include <assert.h>
#include <stddef.h>

static_assert(SPRITE_COUNT <= UINT8_MAX, "a draw component holds an id in a byte");

#define CRAB(name) name, name "-blow", name "-caught", name "-cheer", name "-dig", name "-down"

// clang-format off
// NOLINTBEGIN(bugprone-suspicious-missing-comma): the poses' names are joined on purpose
const char *const SPRITE_FILE_NAMES[SPRITE_COUNT] = {
    CRAB("crab"), CRAB("hermit"), CRAB("fiddler"), CRAB("spider"),
#define SPECIES(id, name, ...) name, name "-dazed", name "-asleep", name "-stranded",
#include "maze/species.def"
#define CELL_KIND(id, symbol, picture, ...) picture,
#include "maze/cell_kinds.def"
#define SPRITE(id, name) name,
#include "game/sprites.def"
};
// NOLINTEND(bugprone-suspicious-missing-comma)
// clang-format on
