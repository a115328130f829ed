#include "store/settings.h"

#include "game/minds.h"
#include "platform/window_options.h"

#include <string.h>

static const struct {
    const char *name;
    Key key;
    PadButton button;
} CONTROLS[CONTROL_COUNT] = {
    [DIR_UP] = {"key-up", SDL_SCANCODE_W, PAD_UP},
    [DIR_LEFT] = {"key-left", SDL_SCANCODE_A, PAD_LEFT},
    [DIR_DOWN] = {"key-down", SDL_SCANCODE_S, PAD_DOWN},
    [DIR_RIGHT] = {"key-right", SDL_SCANCODE_D, PAD_RIGHT},
    [CONTROL_BLOW] = {"key-conch", SDL_SCANCODE_SPACE, PAD_A},
    [CONTROL_DIG] = {"key-dig", SDL_SCANCODE_E, PAD_B},
    [CONTROL_PAUSE] = {"key-pause", SDL_SCANCODE_P, PAD_START},
    [CONTROL_REWIND] = {"key-rewind", SDL_SCANCODE_R, PAD_LEFT_SHOULDER},
    [CONTROL_SLOW] = {"key-slow", SDL_SCANCODE_F, PAD_RIGHT_SHOULDER},
};

/* Alt and the system keys are here because the desktop's own shortcuts start with them. */
static const struct {
    Key key;
    int control;
} FIXED_KEYS[] = {
    {SDL_SCANCODE_UP, DIR_UP},
    {SDL_SCANCODE_LEFT, DIR_LEFT},
    {SDL_SCANCODE_DOWN, DIR_DOWN},
    {SDL_SCANCODE_RIGHT, DIR_RIGHT},
    {SDL_SCANCODE_ESCAPE, CONTROL_PAUSE},
    {SDL_SCANCODE_RETURN, STEERING_NONE},
    {SDL_SCANCODE_KP_ENTER, STEERING_NONE},
    {SDL_SCANCODE_F11, STEERING_NONE},
    {SDL_SCANCODE_LALT, STEERING_NONE},
    {SDL_SCANCODE_RALT, STEERING_NONE},
    {SDL_SCANCODE_LGUI, STEERING_NONE},
    {SDL_SCANCODE_RGUI, STEERING_NONE},
    {KEY_MUTE, STEERING_NONE},
    {KEY_MINDS, STEERING_NONE},
    {KEY_GRAPH, STEERING_NONE},
    {KEY_SCREENSHOT, STEERING_NONE},
};

static const struct {
    const char *name;
    size_t offset;
    int least, most;
} NUMBERS[] = {
    {"speed", offsetof(Settings, speed), SPEED_LEAST, SPEED_MOST},
    {"lives", offsetof(Settings, lives), 1, MAX_LIVES},
    {"players", offsetof(Settings, players), 1, MAX_TURNS},
    {"window-width", offsetof(Settings, window_width), 0, WINDOW_SIDE_MOST},
    {"window-height", offsetof(Settings, window_height), 0, WINDOW_SIDE_MOST},
};

static const struct {
    const char *name;
    size_t offset;
} SWITCHES[] = {
    {"fullscreen", offsetof(Settings, fullscreen)},
    {"auto-conch", offsetof(Settings, auto_conch)},
    {"rumble", offsetof(Settings, rumble)},
    {"high-contrast", offsetof(Settings, high_contrast)},
    {"reduced-flashing", offsetof(Settings, reduced_flashing)},
};

static const char *const NAME_KEYS[MAX_TURNS] = {"name", "second-name"};

static const char *lesson_name(int lesson) {
    static const char *const NAMES[LESSON_COUNT] = {"conch",    "bump",   "dig",    "sandbar",
                                                    "stranded", "rescue", "ability"};
    return lesson < LESSON_COUNT ? NAMES[lesson] : NULL;
}

bool settings_bind(Settings *settings, int control, Key key) {
    if (key == SDL_SCANCODE_UNKNOWN || key_from_stored_name(key_stored_name(key)) != key)
        return false;
    for (int i = 0; i < COUNT_OF(FIXED_KEYS); i++)
        if (FIXED_KEYS[i].key == key)
            return false;
    for (int other = 0; other < CONTROL_COUNT; other++)
        if (settings->keys[other] == key)
            settings->keys[other] = settings->keys[control];
    settings->keys[control] = key;
    return true;
}

void settings_reset_keys(Settings *settings) {
    for (int control = 0; control < CONTROL_COUNT; control++)
        settings->keys[control] = CONTROLS[control].key;
}

int settings_control(const Settings *settings, const Event *event) {
    bool is_key = event->kind == EVENT_KEY_DOWN || event->kind == EVENT_KEY_UP;
    bool is_button = event->kind == EVENT_PAD_DOWN || event->kind == EVENT_PAD_UP;
    for (int control = 0; control < CONTROL_COUNT; control++)
        if ((is_key && event->key == settings->keys[control]) ||
            (is_button && event->pad_button == CONTROLS[control].button))
            return control;
    for (int i = 0; is_key && i < COUNT_OF(FIXED_KEYS); i++)
        if (FIXED_KEYS[i].key == event->key)
            return FIXED_KEYS[i].control;
    return STEERING_NONE;
}

void name_copy(char name[NAME_CAPACITY], Text text) {
    text = text_trim(text);
    Text rest = text;
    for (int length = 0; length < NAME_LENGTH && rest.size; length++)
        text_take_character(&rest);
    Buffer printable = {0};
    buffer_append_printable(&printable, text_trim((Text){text.start, text.size - rest.size}));
    text_copy(name, NAME_CAPACITY, buffer_text(&printable));
    buffer_free(&printable);
}

static void reset(void *value) {
    GameOptions usual = game_default_options();
    Settings *settings = value;
    *settings = (Settings){.speed = SPEED_NORMAL,
                           .lives = usual.lives,
                           .players = usual.players,
                           .rules = usual.rules,
                           .rumble = true,
                           .names = {"Player 1", "Player 2"}};
    memcpy(settings->minds, usual.minds, sizeof usual.minds);
    settings_reset_keys(settings);
}

static bool read_number(int *number, Text text, int least, int most) {
    uint64_t value = 0;
    bool good = text_to_number(text, (uint64_t)least, (uint64_t)most, &value);
    *number = (int)value;
    return good;
}

static bool read_switch(bool *on, Text text) {
    *on = text_is(text, "on");
    return *on || text_is(text, "off");
}

static bool read_rules(Settings *settings, Text text) {
    settings->has_chosen_rules = !text_is(text, "default");
    settings->rules = settings->has_chosen_rules ? names_find(rules_name, text) : RULES_CALM;
    return settings->rules >= 0;
}

static bool read_lessons(unsigned *learnt, Text list) {
    *learnt = 0;
    for (Text word; !text_is(list, "nothing") && text_take(&list, ',', &word);) {
        int lesson = names_find(lesson_name, word);
        if (lesson < 0)
            return false;
        *learnt |= 1U << lesson;
    }
    return true;
}

static bool read_coordinate(int *coordinate, Text text) {
    size_t minus = text.size && text.start[0] == '-';
    bool good = read_number(coordinate, (Text){text.start + minus, text.size - minus}, 0, 1 << 20);
    *coordinate *= minus ? -1 : 1;
    return good;
}

static bool read_place(WindowPlace *place, Text text) {
    *place = (WindowPlace){.is_known = !text_is(text, "any")};
    Text x;
    return !place->is_known || (text_take(&text, ',', &x) && read_coordinate(&place->x, x) &&
                                read_coordinate(&place->y, text_trim(text)));
}

/* A file that is older than a control may have given its key away. Binding swaps, so that control
 * is left with a key that is free. */
static bool read_key(Settings *settings, int control, Text text) {
    char name[64];
    text_copy(name, sizeof name, text);
    return settings_bind(settings, control, key_from_stored_name(name));
}

static bool read_setting(Settings *settings, Text key, Text text) {
    char *fields = (char *)settings;
    for (int i = 0; i < COUNT_OF(NUMBERS); i++)
        if (text_is(key, NUMBERS[i].name))
            return read_number((int *)(fields + NUMBERS[i].offset), text, NUMBERS[i].least,
                               NUMBERS[i].most);
    for (int i = 0; i < COUNT_OF(SWITCHES); i++)
        if (text_is(key, SWITCHES[i].name))
            return read_switch((bool *)(fields + SWITCHES[i].offset), text);
    for (int control = 0; control < CONTROL_COUNT; control++)
        if (text_is(key, CONTROLS[control].name))
            return read_key(settings, control, text);
    for (int player = 0; player < MAX_TURNS; player++)
        if (text_is(key, NAME_KEYS[player])) {
            name_copy(settings->names[player], text);
            return text.size > 0;
        }
    if (text_is(key, "rules"))
        return read_rules(settings, text);
    if (text_is(key, "learnt"))
        return read_lessons(&settings->learnt, text);
    if (text_is(key, "window-place"))
        return read_place(&settings->window_place, text);
    Text bad;
    return text_is(key, "hunters") && minds_parse(text, settings->minds, &bad);
}

static bool read_line(void *value, Text key, Text text) {
    Settings changed = *(Settings *)value;
    bool good = read_setting(&changed, key, text);
    if (good)
        *(Settings *)value = changed;
    return good;
}

static void carry(void *to, const void *before, const void *after, size_t offset, size_t size) {
    const char *field = (const char *)after + offset;
    if (memcmp((const char *)before + offset, field, size) != 0)
        memcpy((char *)to + offset, field, size);
}

void settings_carry_changes(Settings *to, const Settings *before, const Settings *after) {
    for (int i = 0; i < COUNT_OF(NUMBERS); i++)
        carry(to, before, after, NUMBERS[i].offset, sizeof(int));
    for (int i = 0; i < COUNT_OF(SWITCHES); i++)
        carry(to, before, after, SWITCHES[i].offset, sizeof(bool));
    for (int player = 0; player < MAX_TURNS; player++)
        carry(to->names, before->names, after->names, player * sizeof *to->names,
              sizeof *to->names);
    if (before->rules != after->rules || before->has_chosen_rules != after->has_chosen_rules) {
        to->rules = after->rules;
        to->has_chosen_rules = after->has_chosen_rules;
    }
    to->learnt |= after->learnt & ~before->learnt;
    for (int slot = 0; slot < MAX_HUNTERS; slot++)
        carry(to->minds, before->minds, after->minds, slot * sizeof(int), sizeof(int));
    carry(to, before, after, offsetof(Settings, keys), sizeof to->keys);
}

static void write_lessons(Buffer *lines, unsigned learnt) {
    buffer_printf(lines, "learnt: %s", learnt ? "" : "nothing");
    for (int lesson = 0; lesson < LESSON_COUNT; lesson++)
        if (learnt >> lesson & 1)
            buffer_printf(lines, "%s%s", lesson_name(lesson), learnt >> (lesson + 1) ? ", " : "");
    buffer_printf(lines, "\n");
}

static void write_lines(const void *value, Buffer *lines) {
    const Settings *settings = value;
    const char *fields = value;
    buffer_printf(lines, "rules: %s\nhunters: ",
                  settings->has_chosen_rules ? rules_name(settings->rules) : "default");
    minds_write(lines, settings->minds);
    buffer_printf(lines, "\n");
    for (int i = 0; i < COUNT_OF(NUMBERS); i++)
        buffer_printf(lines, "%s: %d\n", NUMBERS[i].name,
                      *(const int *)(fields + NUMBERS[i].offset));
    for (int i = 0; i < COUNT_OF(SWITCHES); i++)
        buffer_printf(lines, "%s: %s\n", SWITCHES[i].name,
                      *(const bool *)(fields + SWITCHES[i].offset) ? "on" : "off");
    for (int control = 0; control < CONTROL_COUNT; control++)
        buffer_printf(lines, "%s: %s\n", CONTROLS[control].name,
                      key_stored_name(settings->keys[control]));
    for (int player = 0; player < MAX_TURNS; player++)
        buffer_printf(lines, "%s: %s\n", NAME_KEYS[player], settings->names[player]);
    write_lessons(lines, settings->learnt);
    WindowPlace place = settings->window_place;
    if (place.is_known)
        buffer_printf(lines, "window-place: %d, %d\n", place.x, place.y);
    else
        buffer_printf(lines, "window-place: any\n");
}

const StoredFormat SETTINGS_FORMAT = {.name = "settings.txt",
                                      .version = 2,
                                      .limit = 1 << 16,
                                      .size = sizeof(Settings),
                                      .reset = reset,
                                      .read = read_line,
                                      .write = write_lines};
