#include "maze/challenge.h"

#include "core/fixed.h"

#define NAME_IN(names, row) ((row) < COUNT_OF(names) ? (names)[row] : NULL)

const char *rules_name(int rules) {
    static const char *const NAMES[RULES_COUNT] = {"calm", "tides", "wild"};
    return NAME_IN(NAMES, rules);
}

const char *tide_name(int tide) {
    static const char *const NAMES[TIDE_COUNT] = {"low", "flood", "high", "ebb"};
    return NAME_IN(NAMES, tide);
}

const char *theme_name(int theme) {
    static const char *const NAMES[THEME_COUNT] = {"sand",    "kelp", "estuary",
                                                   "harbour", "cave", "storm"};
    return NAME_IN(NAMES, theme);
}

const char *treasure_name(int kind) {
    static const char *const NAMES[TREASURE_KINDS] = {
        "sea glass", "sand dollar", "starfish", "bottle", "coin", "ring", "compass", "crown"};
    return NAME_IN(NAMES, kind);
}

const char *goal_name(int goal) {
    static const char *const NAMES[GOAL_COUNT] = {"gather", "oysters", "strand", "lead", "outrun"};
    return NAME_IN(NAMES, goal);
}

const FeatKind FEAT_KINDS[] = {
    {"score", DEED_POINTS, false, "Score", "point", ""},
    {"pearls", DEED_PEARLS, false, "Gather", "pearl", ""},
    {"streak", DEED_BEST_STREAK, false, "Gather", "pearl", " in one streak"},
    {"oysters", DEED_OYSTERS, false, "Take", "great pearl", ""},
    {"treasure", DEED_TREASURES, false, "Find", "treasure", ""},
    {"bump", DEED_BUMPS, false, "Bump", "hunter", ""},
    {"chain", DEED_BEST_CHAIN, false, "Bump", "hunter", " with one conch"},
    {"beach", DEED_BEACHINGS, false, "Bump", "stranded hunter", ""},
    {"dodge", DEED_DODGES, false, "Dig in under", "passing hunter", ""},
    {"unharmed", DEED_CATCHES, true, "Never be caught", "", ""},
    {"quiet", DEED_BLOWS, true, "Blow no conch", "", ""},
    {"bold", DEED_DIGS, true, "Never dig in", "", ""},
    {"gentle", DEED_HATCHLINGS_SCARED, true, "Let no hatchling be scared", "", ""},
};

const char *feat_name(int kind) {
    return kind < COUNT_OF(FEAT_KINDS) ? FEAT_KINDS[kind].name : NULL;
}

static void describe_count(Buffer *out, const char *verb, int amount, const char *things,
                           const char *ending) {
    if (amount == 1)
        buffer_printf(out, "%s a %s%s", verb, things, ending);
    else
        buffer_printf(out, "%s %d %ss%s", verb, amount, things, ending);
}

void goal_describe(Buffer *out, Goal goal) {
    if (goal.kind == GOAL_GATHER)
        buffer_printf(out, "Gather every pearl");
    else if (goal.kind == GOAL_OYSTERS)
        describe_count(out, "Take", goal.amount, "great pearl", " at high tide");
    else if (goal.kind == GOAL_LEAD)
        describe_count(out, "Lead", goal.amount, "hatchling", " to the sea");
    else if (goal.kind == GOAL_OUTRUN)
        buffer_printf(out, "Outrun the spring tide to the sea");
    else if (goal.amount == 1)
        buffer_printf(out, "Strand Old Maw on the sand");
    else
        buffer_printf(out, "Strand Old Maw %d times", goal.amount);
}

void feat_describe(Buffer *out, Feat feat) {
    if (feat.kind->is_avoided)
        buffer_printf(out, "%s", feat.kind->verb);
    else
        describe_count(out, feat.kind->verb, feat.amount, feat.kind->things, feat.kind->ending);
}
