/* What goes into a generated maze of the `wild` rules, and into the daily pool. */
#include "maze/generate.h"

#include "core/hash.h"
#include "maze/challenge.h"
#include "maze/species.h"
#include "terrain.h"

#include <inttypes.h>
#include <string.h>

enum {
    USUAL_AREA = GENERATE_DEFAULT_WIDTH * GENERATE_DEFAULT_HEIGHT,
    SKIPPER_LEVEL = 6,
    JELLY_LEVEL = 5,
    GULL_LEVEL = 7,
    RAY_LEVELS = 14, /* from which every maze has one */
    DARK_LEVEL = 8,
};

/* With the pairs of each feature in a maze of the usual area. */
static const struct {
    int first_level;
    int pairs[FEATURE_COUNT]; /* rill loops, sandbars, oysters, weirs, kelp beds, anemones */
    const char *places[3];
} SHORES[THEME_COUNT] = {
    [THEME_SAND] = {1, {0, 3, 2, 2, 0, 0}, {"Sands", "Shallows", "Flats"}},
    [THEME_KELP] = {2, {0, 2, 2, 1, 2, 0}, {"Tangle", "Thicket", "Garden"}},
    [THEME_ESTUARY] = {3, {2, 2, 2, 1, 1, 0}, {"Creek", "Eddies", "Race"}},
    [THEME_HARBOUR] = {4, {0, 2, 2, 3, 0, 2}, {"Quay", "Steps", "Basin"}},
    [THEME_CAVE] = {6, {1, 2, 2, 1, 1, 1}, {"Grotto", "Hollow", "Cavern"}},
    [THEME_STORM] = {9, {1, 2, 2, 2, 1, 2}, {"Reef", "Skerry", "Point"}},
};

/* A shore comes first at its own level, to show what is new. */
static Theme choose_theme(Random *random, int level) {
    int known = 0;
    while (known < THEME_COUNT && SHORES[known].first_level <= level)
        known++;
    return (Theme)(SHORES[known - 1].first_level == level ? known - 1
                                                          : random_below(random, known));
}

/* For certain at its first level, and after that now and then. */
static bool appears(Random *random, int level, int first_level, int percent) {
    return level == first_level || (level > first_level && random_below(random, 100) < percent);
}

/* The ray, and then the jelly, come more and more often, so that no level is a cliff. */
static void write_hunters(Buffer *out, Sheet sheet, Random *random, int level) {
    bool has_skipper = appears(random, level, SKIPPER_LEVEL, 50);
    bool has_gull = appears(random, level, GULL_LEVEL, 50);
    buffer_printf(out, "species: eel, %s, %s, ray\n",
                  species_name(has_gull ? SPECIES_GULL : SPECIES_SQUID),
                  species_name(has_skipper ? SPECIES_SKIPPER : SPECIES_PUFFER));
    if (level == 1 || level == JELLY_LEVEL || random_below(random, RAY_LEVELS) >= level)
        *(char *)memchr(sheet.symbols, '4', sheet.width * sheet.height) = 'G';
    if (appears(random, level, JELLY_LEVEL, 3 * level))
        terrain_add_hunter(sheet, random, '1' + SPECIES_JELLY);
}

/* Appends the settings but for the last, and returns the sheet. */
static Sheet compose(Buffer *out, Random *random, int width, int height, int level) {
    static const char *const OWNERS[] = {
        "Cockle", "Limpet", "Winkle", "Razor", "Mussel", "Urchin", "Blenny", "Goby",
        "Tern",   "Curlew", "Dulse",  "Wrack", "Prawn",  "Chiton", "Cowrie", "Samphire"};
    Sheet sheet = sheet_draw(random, width, height);
    Theme theme = choose_theme(random, level);
    int pairs[FEATURE_COUNT];
    for (Feature feature = 0; feature < FEATURE_COUNT; feature++) {
        int usual = SHORES[theme].pairs[feature];
        pairs[feature] = (usual * width * height + USUAL_AREA * 2 / 3) / USUAL_AREA;
    }
    terrain_lay(sheet, random, pairs);
    const char *owner = OWNERS[random_below(random, COUNT_OF(OWNERS))];
    const char *place = SHORES[theme].places[random_below(random, COUNT_OF(SHORES[0].places))];
    buffer_printf(out, "name: %s %s\nrules: wild\ntheme: %s\n", owner, place,
                  theme_name((int)theme));
    if (theme == THEME_CAVE && level >= DARK_LEVEL && random_below(random, 3))
        buffer_printf(out, "light: dark\n");
    write_hunters(out, sheet, random, level);
    return sheet;
}

void maze_generate_wild(Buffer *out, uint64_t seed, int width, int height, int level) {
    Random random = {seed};
    buffer_printf(
        out, "# skitterpool generate --rules wild --seed %" PRIu64 " --size %dx%d --level %d\n",
        seed, width, height, level);
    sheet_finish(compose(out, &random, width, height, level), out);
}

static int count_on(Sheet sheet, const char *symbols) {
    int count = 0;
    for (int i = 0; i < sheet.width * sheet.height; i++)
        count += strchr(symbols, sheet.symbols[i]) != NULL;
    return count;
}

void maze_generate_daily(Buffer *out, int year, int month, int day) {
    static const char *const FEATS[] = {"oysters 3",  "bump 4",     "beach 1", "chain 2",
                                        "treasure 2", "streak 100", "unharmed"};
    enum { PACE = 4, PEARLS_A_MINUTE = 210, PAR_STEP = 5 };
    Random random = {hash_number(HASH_START, ((uint64_t)year * 100 + month) * 100 + day)};
    int width = 25 + 2 * random_below(&random, 4);
    int height = random_between(&random, 21, 25);
    int level = random_between(&random, JELLY_LEVEL, 20);
    buffer_printf(out, "# The daily pool of %04d-%02d-%02d\n", year, month, day);
    Sheet sheet = compose(out, &random, width, height, level);
    int par = (count_on(sheet, "*SK<>^V") * 60 / PEARLS_A_MINUTE / PAR_STEP + 1) * PAR_STEP;
    buffer_printf(out, "pace: %d\npar: %d:%02d\nfeat: %s\n", PACE, par / 60, par % 60,
                  FEATS[random_below(&random, COUNT_OF(FEATS))]);
    buffer_printf(out, "treasure: %s\n", treasure_name(random_below(&random, TREASURE_KINDS)));
    sheet_finish(sheet, out);
}
