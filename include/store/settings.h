/* What the player has chosen, kept in settings.txt. The volume is kept apart: platform/sound.h. */
#pragma once

#include "game/game.h"
#include "platform/steering.h"
#include "platform/stored_file.h"

/* What a key can be bound to. The first four are the Directions. */
typedef enum {
    CONTROL_BLOW = DIR_COUNT,
    CONTROL_DIG,
    CONTROL_PAUSE,
    CONTROL_REWIND,
    CONTROL_SLOW,
    CONTROL_COUNT
} Control;

enum {
    SPEED_LEAST = 50,
    SPEED_NORMAL = 100,
    SPEED_MOST = 150,
    NAME_LENGTH = 12, /* characters */
    NAME_CAPACITY = 4 * NAME_LENGTH + 1,
};

/* What the hints for newcomers teach. */
typedef enum {
    LESSON_CONCH,
    LESSON_BUMP,
    LESSON_DIG,
    LESSON_SANDBAR,
    LESSON_STRANDED,
    LESSON_RESCUE,
    LESSON_ABILITY,
    LESSON_COUNT
} Lesson;

typedef struct {
    bool is_known;
    int x, y;
} WindowPlace;

typedef struct {
    int speed; /* percent */
    int lives, players, rules;
    bool has_chosen_rules; /* until then they are `calm`, and `wild` in endless games */
    int minds[MAX_HUNTERS];
    int window_width, window_height; /* 0 before the first run has ended */
    WindowPlace window_place;
    bool fullscreen;
    bool auto_conch, rumble, high_contrast, reduced_flashing;
    unsigned learnt; /* a bit for each Lesson */
    Key keys[CONTROL_COUNT];
    char names[MAX_TURNS][NAME_CAPACITY]; /* the last ones given for a score */
} Settings;

extern const StoredFormat SETTINGS_FORMAT;

/* Makes in `to` the changes that lead from `before` to `after`. */
void settings_carry_changes(Settings *to, const Settings *before, const Settings *after);

/* The keys that work whatever is bound: they cannot be taken, so nobody can be locked out. */
#define KEY_MUTE SDL_SCANCODE_M
#define KEY_MINDS SDL_SCANCODE_1
#define KEY_GRAPH SDL_SCANCODE_2
#define KEY_SCREENSHOT SDL_SCANCODE_F12

/* A control that had the key gets this one's old key. Returns false if the key cannot be taken. */
bool settings_bind(Settings *settings, int control, Key key);
void settings_reset_keys(Settings *settings);

/* The control that an event's key or pad button works, or STEERING_NONE. */
int settings_control(const Settings *settings, const Event *event);

/* Copies a player's name: printable, trimmed, and cut to NAME_LENGTH. */
void name_copy(char name[NAME_CAPACITY], Text text);
