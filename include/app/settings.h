/* What the player has chosen, kept in settings.txt. The volume is kept apart: platform/sound.h. */
#pragma once

#include "game/game.h"
#include "platform/input.h"
#include "platform/stored_file.h"

/* What a key can be bound to. The first four are the Directions. */
typedef enum {
    CONTROL_BLOW = DIR_COUNT,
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

typedef struct {
    int speed; /* percent */
    int lives, players, rules;
    int minds[HUNTER_COUNT];
    int window_width, window_height; /* 0 before the first run has ended */
    bool fullscreen;
    bool auto_conch, rumble, high_contrast, reduced_flashing;
    Key keys[CONTROL_COUNT];
    char name[NAME_CAPACITY]; /* the last one given for a score */
} Settings;

extern const StoredFormat SETTINGS_FORMAT;
