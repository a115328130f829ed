#include "help_topics.h"

#include "core/memory.h"
#include "game/sprites.h"
#include "ui/menu.h"

enum {
    TOPIC_BASICS,
    TOPIC_CONTROLS,
    TOPIC_RULES,
    TOPIC_CELLS,
    TOPIC_HUNTERS,
    TOPIC_GOALS,
    TOPIC_SHELLS,
    TOPIC_MODES,
    TOPIC_ABILITIES,
    TOPIC_COUNT
};

const char *help_topic_name(int topic) {
    static const char *const NAMES[TOPIC_COUNT] = {"How to play", "Keys and pad", "Rules and tides",
                                                   "In the pool", "The hunters",  "Goals",
                                                   "Shells",      "Ways to play", "In a hunt"};
    return NAMES[topic];
}

#define HUNTER(species, pose) (SPRITE_HUNTER + SPECIES_##species * HUNTER_POSES + (pose))
#define CRAB(shape, pose) (SPRITE_CRAB + (shape)*CRAB_POSES + (pose))

// clang-format off
static const struct {
    int topic, sprite, frame;
    const char *term, *text;
} LESSONS[] = {
    {TOPIC_BASICS, SPRITE_CRAB, 0, "Skitter", "Like any crab, you are fastest sideways."},
    {TOPIC_BASICS, SPRITE_PEARL, 0, "Pearls", "Gather them all. Keep gathering, and a streak multiplies the points."},
    {TOPIC_BASICS, HUNTER(EEL, POSE_SWIMMING), 0, "Hunters", "Being caught costs a life, but no pearls."},
    {TOPIC_BASICS, SPRITE_CONCH, 0, "Conches", "Carry two. Blow one to daze those nearby."},
    {TOPIC_BASICS, HUNTER(PUFFER, POSE_DAZED), 0, "Bumps", "Bump a dazed or stranded hunter to sweep it home."},
    {TOPIC_BASICS, SPRITE_DIG, 0, "Digging in", "Under wild rules, hide in the sand while a hunter passes over. It ends your streak."},
    {TOPIC_BASICS, SPRITE_TREASURE, 2, "Treasure", "It washes up twice a level. Be quick!"},

    {TOPIC_RULES, SPRITE_CELL + CELL_SANDBAR, 0, "Low tide", "The hunters roam. Sandbars dry out."},
    {TOPIC_RULES, SPRITE_CURRENT, 0, "Flood and ebb", "The hunt is on. The current runs right with the flood, and left with the ebb."},
    {TOPIC_RULES, SPRITE_CELL + CELL_OYSTER, 3, "High tide", "The hunters are quickest. Weirs and oysters open."},
    {TOPIC_RULES, SPRITE_PEARL, 0, "The dark", "In a cave, steer by the glow of the pearls, and watch for eyes."},

    {TOPIC_ABILITIES, HUNTER(EEL, POSE_SWIMMING), 0, "Lunge", "The eel and the grouper put on a burst of speed."},
    {TOPIC_ABILITIES, HUNTER(RAY, POSE_SWIMMING), 0, "Leap", "The ray and the mudskipper jump over rock."},
    {TOPIC_ABILITIES, SPRITE_PUFFER_PUFFED, 0, "Puff up", "The pufferfish and the jelly keep still, and catch whoever is near."},
    {TOPIC_ABILITIES, SPRITE_INK, 2, "Ink", "The squid slows the crab, if it is near."},
    {TOPIC_ABILITIES, SPRITE_GULL_FLYING, 0, "Soar", "The gull flies after the crab, and dives."},

    {TOPIC_SHELLS, SPRITE_SHELL, 0, "Clear the pool", "Meet its goal before your lives run out."},
    {TOPIC_SHELLS, SPRITE_SHELL, 1, "Beat its par", "Clear it within its time."},
    {TOPIC_SHELLS, SPRITE_SHELL, 2, "Do its feat", "Do it, and clear the pool. You need not earn all three shells in one run."},
    {TOPIC_SHELLS, SPRITE_LOCK, 0, "Shores", "Shells open them, and no one pool is ever needed. Assists earn shells too."},
    {TOPIC_SHELLS, SPRITE_FLAG, 0, "Set pieces", "A flag marks a pool with another goal."},
    {TOPIC_SHELLS, SPRITE_TROPHY, 0, "Your best run", "Once you clear a pool, you can race its outline."},

    {TOPIC_MODES, SPRITE_FLAG, 0, "The journey", "A coast of pools, each with shells to earn. Any folder of mazes plays the same way."},
    {TOPIC_MODES, SPRITE_GREAT_PEARL, 0, "One maze, Tour and Endless", "Level after level, for a high score."},
    {TOPIC_MODES, SPRITE_TREASURE, 6, "The daily pool", "A new one each day, the same for everyone."},
    {TOPIC_MODES, CRAB(1, CRAB_CHEERING), 0, "Together", "Up to four crabs share one score, and dig each other out."},
    {TOPIC_MODES, HUNTER(RAY, POSE_SWIMMING), 0, "Hunt", "Each is the crab in turn. The rest steer hunters, and the conch button uses an ability."},
    {TOPIC_MODES, CRAB(2, CRAB_SCUTTLING), 0, "Race", "A crab each, for the most pearls. A conch dazes rivals too."},
    {TOPIC_MODES, SPRITE_CONCH, 0, "Two at one keyboard", "W A S D with Space and E; the arrows with Enter and Right Shift."},
    {TOPIC_MODES, SPRITE_SNOOZE, 0, "Practice", "Rewind and slow motion, with no score."},
};

static const struct {
    int sprite;
    const char *text;
} GOAL_LESSONS[GOAL_COUNT] = {
    [GOAL_GATHER] = {SPRITE_PEARL, "Under wild rules, a wave washes the last few together."},
    [GOAL_OYSTERS] = {SPRITE_GREAT_PEARL, "Be at an oyster when the water is up."},
    [GOAL_STRAND] = {HUNTER(GROUPER, POSE_STRANDED), "Lure it on to a sandbar as the tide goes out."},
    [GOAL_LEAD] = {SPRITE_HATCHLING, "Touch one and it follows. Keep the line clear of hunters."},
    [GOAL_OUTRUN] = {SPRITE_CELL + CELL_SEA, "It fills the pool from the far end. Keep going!"},
};
// clang-format on

static HelpEntry *add(HelpEntries *entries, int topic, const char *term, const char *text) {
    entries->list =
        memory_reserve(entries->list, &entries->capacity, entries->count + 1, sizeof(HelpEntry));
    HelpEntry *entry = &entries->list[entries->count++];
    *entry = (HelpEntry){.topic = topic};
    text_copy(entry->term, sizeof entry->term, text_of(term));
    text_copy(entry->text, sizeof entry->text, text_of(text));
    return entry;
}

static void illustrate(HelpEntry *entry, HelpPicture picture, int id, int frame) {
    entry->picture = picture;
    entry->id = id;
    entry->frame = frame;
}

static void add_controls(HelpEntries *entries, const Key *keys) {
    const struct {
        const char *action, *fixed, *button;
        Key key;
    } rows[] = {
        {"Blow a conch", "", "A", keys[CONTROL_BLOW]},
        {"Dig in", "", "B", keys[CONTROL_DIG]},
        {"Pause", "Esc, ", "Start", keys[CONTROL_PAUSE]},
        {"Try a pool again", "", "LB", keys[CONTROL_REWIND]},
        {"Rewind (practice)", "", "LB", keys[CONTROL_REWIND]},
        {"Slow (practice)", "", "RB", keys[CONTROL_SLOW]},
        {"Hunters’ plans", "", "Y", KEY_MINDS},
        {"Maze’s graph", "", "Back", KEY_GRAPH},
        {"Mute", "", "", KEY_MUTE},
        {"Fullscreen", "Alt+Enter, ", "", SDL_SCANCODE_F11},
        {"Screenshot", "", "", KEY_SCREENSHOT},
    };
    HelpEntry *entry = add(entries, TOPIC_CONTROLS, "Steer", "");
    entry->button = "Stick, d-pad";
    snprintf(entry->text, sizeof entry->text, "Arrows, %s %s %s %s", key_label(keys[DIR_UP]).text,
             key_label(keys[DIR_LEFT]).text, key_label(keys[DIR_DOWN]).text,
             key_label(keys[DIR_RIGHT]).text);
    for (int i = 0; i < COUNT_OF(rows); i++) {
        entry = add(entries, TOPIC_CONTROLS, rows[i].action, "");
        entry->button = rows[i].button;
        snprintf(entry->text, sizeof entry->text, "%s%s", rows[i].fixed,
                 key_label(rows[i].key).text);
    }
}

static void add_rules(HelpEntries *entries) {
    for (int rules = 0; rules < RULES_COUNT; rules++) {
        char term[48];
        snprintf(term, sizeof term, "%s rules", word_capitalised(rules_name(rules)).text);
        illustrate(add(entries, TOPIC_RULES, term, RULE_SETS[rules].summary), PICTURE_SPRITE,
                   SPRITE_SPLASH, rules % 4);
    }
}

/* Those that a player can see: a plain node is a maze maker's concern. */
static void add_cells(HelpEntries *entries) {
    for (int id = 0; id < CELL_KIND_COUNT; id++) {
        const CellKind *kind = &CELL_KINDS[id];
        bool is_seen = kind->is_wild || kind->picture || id == CELL_TUNNEL || id == CELL_DEN;
        if (is_seen && kind->help)
            illustrate(add(entries, TOPIC_CELLS, word_capitalised(kind->name).text, kind->help),
                       PICTURE_CELL, id, 0);
    }
}

static void add_hunters(HelpEntries *entries) {
    for (int id = 0; id < SPECIES_COUNT; id++) {
        const Species *species = &SPECIES_ROWS[id];
        HelpEntry *entry = add(entries, TOPIC_HUNTERS, "", "");
        snprintf(entry->term, sizeof entry->term, "%s %s", species->nickname, species->animal);
        snprintf(entry->text, sizeof entry->text, "It %s.", species->help);
        illustrate(entry, PICTURE_SPRITE, hunter_sprite(id, POSE_SWIMMING), 0);
    }
}

static void add_goals(HelpEntries *entries) {
    for (int id = 0; id < GOAL_COUNT; id++) {
        Buffer term = {0};
        goal_describe(&term, (Goal){(GoalId)id, 1});
        const char *text = GOAL_LESSONS[id].text;
        illustrate(add(entries, TOPIC_GOALS, term.bytes, text ? text : ""), PICTURE_SPRITE,
                   GOAL_LESSONS[id].sprite, 0);
        buffer_free(&term);
    }
}

static void add_lessons(HelpEntries *entries, int topic) {
    for (int i = 0; i < COUNT_OF(LESSONS); i++)
        if (LESSONS[i].topic == topic)
            illustrate(add(entries, topic, LESSONS[i].term, LESSONS[i].text), PICTURE_SPRITE,
                       LESSONS[i].sprite, LESSONS[i].frame);
}

HelpEntries help_entries(const Settings *settings) {
    HelpEntries entries = {0};
    add_lessons(&entries, TOPIC_BASICS);
    add_controls(&entries, settings->keys);
    add_rules(&entries);
    add_lessons(&entries, TOPIC_RULES);
    add_cells(&entries);
    add_hunters(&entries);
    add_goals(&entries);
    add_lessons(&entries, TOPIC_SHELLS);
    add_lessons(&entries, TOPIC_MODES);
    add_lessons(&entries, TOPIC_ABILITIES);
    return entries;
}
