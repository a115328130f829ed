/* The `key: value` lines above the grid. */
#include "setting.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

void setting_refuse(Loader *loader, Setting setting, Text part, const char *problem,
                    const char *advice) {
    faults_add(loader->faults, setting.line_number, column_of(setting.line, part.start),
               "%s `%s`; %s", problem, quote_text(part).text, advice);
}

static void refuse_name(Loader *loader, Setting setting, Text name, const char *problem,
                        const char *verb, NameFinder *name_of) {
    Buffer advice = {0};
    buffer_printf(&advice, "%s ", verb);
    names_describe(&advice, name_of);
    setting_refuse(loader, setting, name, problem, advice.bytes);
    buffer_free(&advice);
}

int setting_choose(Loader *loader, Setting setting, Text name, const char *problem,
                   NameFinder *name_of) {
    int row = names_find(name_of, name);
    if (row < 0)
        refuse_name(loader, setting, name, problem, "write", name_of);
    return row;
}

Text take_word(Text *rest) {
    Text word = {rest->start, 0};
    while (word.size < rest->size && word.start[word.size] != ' ' && word.start[word.size] != '\t')
        word.size++;
    *rest = text_trim((Text){word.start + word.size, rest->size - word.size});
    return word;
}

void copy_printable(char *destination, size_t capacity, Text value) {
    Buffer printable = {0};
    buffer_append_printable(&printable, value);
    text_copy(destination, capacity, buffer_text(&printable));
    buffer_free(&printable);
}

static void read_name(Loader *loader, Setting setting) {
    copy_printable(loader->maze->name, MAZE_NAME_CAPACITY, setting.value);
}

static void read_author(Loader *loader, Setting setting) {
    copy_printable(loader->maze->author, MAZE_NAME_CAPACITY, setting.value);
}

static void read_colour(Loader *loader, Setting setting) {
    Quote colour = quote_text(setting.value);
    if (setting.value.size != strlen("#rrggbb") || colour.text[0] != '#' ||
        strspn(colour.text + 1, "0123456789abcdefABCDEF") != strlen("rrggbb")) {
        setting_refuse(loader, setting, setting.value, "cannot read the colour",
                       "write it as #rrggbb, such as #b8a58c");
        return;
    }
    loader->maze->has_colour = true;
    loader->maze->colour = (uint32_t)strtoul(colour.text + 1, NULL, 16);
}

static void read_slots(Loader *loader, Setting setting, const char *problem, NameFinder *name_of,
                       int rows[MAX_HUNTERS]) {
    Text bad;
    ListResult result = names_read_list(name_of, setting.value, rows, MAX_HUNTERS, &bad);
    if (result == LIST_TOO_LONG)
        setting_refuse(loader, setting, bad, "a ninth name,", "there are only eight hunters");
    else if (result == LIST_UNKNOWN_NAME)
        refuse_name(loader, setting, bad, problem, "put commas between any of", name_of);
}

static void read_hunters(Loader *loader, Setting setting) {
    if (!loader->mind_name)
        return;
    int minds[MAX_HUNTERS];
    read_slots(loader, setting, "unknown mind", loader->mind_name, minds);
    for (int slot = 0; slot < MAX_HUNTERS; slot++)
        loader->maze->hunters[slot].mind = minds[slot];
}

static void read_species(Loader *loader, Setting setting) {
    int species[MAX_HUNTERS];
    read_slots(loader, setting, "unknown species", species_name, species);
    for (int slot = 0; slot < MAX_HUNTERS; slot++)
        if (species[slot] != NAME_DEFAULT)
            loader->maze->hunters[slot].species = (SpeciesId)species[slot];
}

static void read_pearls(Loader *loader, Setting setting) {
    loader->pearls_are_drawn = text_is(setting.value, "drawn");
    if (!loader->pearls_are_drawn && !text_is(setting.value, "auto"))
        setting_refuse(loader, setting, setting.value, "unknown way to place pearls,",
                       "write `auto` or `drawn`");
}

static void read_rules(Loader *loader, Setting setting) {
    loader->rules_line = setting.line_number;
    loader->maze->rules =
        setting_choose(loader, setting, setting.value, "unknown rules", rules_name);
}

static void read_tide(Loader *loader, Setting setting) {
    int tide = setting_choose(loader, setting, setting.value, "unknown tide", tide_name);
    loader->maze->first_tide = (TideId)int_max(tide, 0);
}

static void read_theme(Loader *loader, Setting setting) {
    Text name = text_is(setting.value, "harbor") ? text_of("harbour") : setting.value;
    int theme = setting_choose(loader, setting, name, "unknown theme", theme_name);
    loader->maze->theme = (Theme)int_max(theme, 0);
}

static const char *light_name(int light) {
    return light == 0 ? "day" : light == 1 ? "dark" : NULL;
}

static void read_light(Loader *loader, Setting setting) {
    loader->maze->is_dark =
        setting_choose(loader, setting, setting.value, "unknown light", light_name) == 1;
}

static const struct {
    const char *key;
    void (*read)(Loader *loader, Setting setting);
    bool repeats; /* and may have a qualifier */
} SETTINGS[] = {
    {"name", read_name, false},       {"author", read_author, false},
    {"colour", read_colour, false},   {"theme", read_theme, false},
    {"light", read_light, false},     {"rules", read_rules, false},
    {"tide", read_tide, false},       {"species", read_species, false},
    {"hunters", read_hunters, false}, {"pearls", read_pearls, false},
    {"goal", read_goal, false},       {"par", read_par, false},
    {"pace", read_pace, false},       {"treasure", read_treasure, false},
    {"feat", read_feat, false},       {"hint", read_hint, true},
};

static const char *setting_name(int row) {
    return row < COUNT_OF(SETTINGS) ? SETTINGS[row].key : NULL;
}

bool line_is_setting(Text line) {
    Text key, value;
    return text_key_value(line, &key, &value) && key.size > 0 &&
           isalpha((unsigned char)key.start[0]) && !memchr(key.start, '*', key.size) &&
           !memchr(key.start, '.', key.size);
}

void loader_read_setting(Loader *loader, Text line, int line_number) {
    Setting setting = {.line = line, .line_number = line_number};
    Text key;
    text_key_value(line, &key, &setting.value);
    setting.qualifier = key;
    Text word = take_word(&setting.qualifier);
    int row = names_find(setting_name, text_is(word, "color") ? text_of("colour") : word);
    if (row < 0 || (setting.qualifier.size && !SETTINGS[row].repeats)) {
        refuse_name(loader, setting, key, "unknown setting",
                    "start a comment with `#`, and a setting with", setting_name);
        return;
    }
    if (loader->settings_seen & 1U << row && !SETTINGS[row].repeats)
        setting_refuse(loader, setting, key, "a second setting of", "keep only one");
    else
        SETTINGS[row].read(loader, setting);
    loader->settings_seen |= 1U << row;
}
