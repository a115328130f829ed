/* Scores are filed under this hash, so a maze's must never change. Whatever the first version of
 * the format lacked is hashed only where a maze has it. */
#include "loader.h"

#include "core/hash.h"

#include <string.h>

enum { ALWAYS_HASHED_HUNTERS = 4 };

static uint64_t hash_word(uint64_t hash, const char *word) {
    return hash_bytes(hash, word, strlen(word));
}

static uint64_t hash_cells(uint64_t hash, const Maze *maze) {
    for (int index = 0; index < maze_cell_count(maze); index++) {
        MazeCell cell = maze->cells[index];
        int type = cell.node == NO_NODE ? 0 : 1 + maze->nodes[cell.node].type;
        const uint8_t bytes[] = {(uint8_t)(cell.joins | cell.item << 4 | type << 6),
                                 (uint8_t)cell.symbol};
        hash = hash_bytes(hash, bytes, cell_kind(cell.symbol)->is_wild ? 2 : 1);
    }
    return hash;
}

/* Minds and species go by name, so that adding one to the game changes no maze's hash. */
static uint64_t hash_hunter(uint64_t hash, MazeHunter hunter, int slot, NameFinder *mind_name) {
    if (hunter.start == NO_NODE)
        hunter = (MazeHunter){NO_NODE, NO_NODE, NO_NODE, NAME_DEFAULT, usual_species(slot)};
    const Species *species = &SPECIES_ROWS[hunter.species];
    hash = hash_number(hash_number(hash_number(hash, hunter.start), hunter.haunt), hunter.home);
    if (hunter.mind != NAME_DEFAULT && strcmp(mind_name(hunter.mind), species->mind) != 0)
        hash = hash_word(hash, mind_name(hunter.mind));
    return hunter.species == usual_species(slot) ? hash : hash_word(hash, species->name);
}

static uint64_t hash_settings(uint64_t hash, const Maze *maze) {
    const Challenge *challenge = &maze->challenge;
    for (const Goal *goal = challenge->goals; goal < challenge->goals + challenge->goal_count;
         goal++)
        if (goal->kind != GOAL_GATHER || challenge->goal_count > 1)
            hash = hash_number(hash_word(hash, goal_name((int)goal->kind)), goal->amount);
    if (challenge->pace)
        hash = hash_number(hash_word(hash, "pace"), challenge->pace);
    if (challenge->treasure)
        hash = hash_word(hash, treasure_name(challenge->treasure - 1));
    if (maze->first_tide != TIDE_LOW)
        hash = hash_word(hash, tide_name((int)maze->first_tide));
    return maze->is_dark ? hash_word(hash, "dark") : hash;
}

uint64_t maze_hash_content(const Maze *maze, NameFinder *mind_name) {
    uint64_t hash = hash_number(hash_number(HASH_START, maze->width), maze->height);
    hash = hash_cells(hash, maze);
    for (int slot = 0; slot < MAX_HUNTERS; slot++) {
        if (slot >= ALWAYS_HASHED_HUNTERS && maze->hunters[slot].start == NO_NODE)
            continue;
        if (slot >= ALWAYS_HASHED_HUNTERS)
            hash = hash_number(hash, slot);
        hash = hash_hunter(hash, maze->hunters[slot], slot, mind_name);
    }
    hash = hash_number(hash_number(hash, maze->treasure_spot.x), maze->treasure_spot.y);
    return hash_settings(hash_number(hash, maze->crab_start), maze);
}
