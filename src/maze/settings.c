/* The `key: value` lines above the grid. */
#include "loader.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    Text line, value;
    int line_number;
} Setting;

static void refuse(Loader *loader, Setting setting, Text part, const char *problem,
                   const char *advice) {
    faults_add(loader->faults, setting.line_number, column_of(setting.line, part.start),
               "%s `%s`; %s", problem, quote_text(part).text, advice);
}

static void copy_printable(char destination[MAZE_NAME_CAPACITY], Text value) {
    Buffer printable = {0};
    buffer_append_printable(&printable, value);
    text_copy(destination, MAZE_NAME_CAPACITY, buffer_text(&printable));
    buffer_free(&printable);
}

static void read_name(Loader *loader, Setting setting) {
    copy_printable(loader->maze->name, setting.value);
}

static void read_author(Loader *loader, Setting setting) {
    copy_printable(loader->maze->author, setting.value);
}

static void read_colour(Loader *loader, Setting setting) {
    Quote colour = quote_text(setting.value);
    if (setting.value.size != strlen("#rrggbb") || colour.text[0] != '#' ||
        strspn(colour.text + 1, "0123456789abcdefABCDEF") != strlen("rrggbb")) {
        refuse(loader, setting, setting.value, "cannot read the colour",
               "write it as #rrggbb, such as #b8a58c");
        return;
    }
    loader->maze->has_colour = true;
    loader->maze->colour = (uint32_t)strtoul(colour.text + 1, NULL, 16);
}

static int find_mind(Loader *loader, Setting setting, Text name) {
    if (text_is(name, DEFAULT_MIND_NAME))
        return -1;
    for (int mind = 0; loader->mind_name(mind); mind++)
        if (text_is(name, loader->mind_name(mind)))
            return mind;
    Buffer advice = {0};
    buffer_printf(&advice, "put commas between any of");
    for (int mind = 0; loader->mind_name(mind); mind++)
        buffer_printf(&advice, "%s %s", mind ? "," : "", loader->mind_name(mind));
    refuse(loader, setting, name, "unknown mind", advice.bytes);
    buffer_free(&advice);
    return -1;
}

static void read_hunters(Loader *loader, Setting setting) {
    Text rest = setting.value, name;
    for (int hunter = 0; loader->mind_name && text_take(&rest, ',', &name); hunter++) {
        if (hunter == HUNTER_COUNT) {
            refuse(loader, setting, name, "a fifth mind,", "there are only four hunters");
            return;
        }
        loader->maze->hunters[hunter].mind = find_mind(loader, setting, name);
    }
}

static void read_pearls(Loader *loader, Setting setting) {
    loader->pearls_are_drawn = text_is(setting.value, "drawn");
    if (!loader->pearls_are_drawn && !text_is(setting.value, "auto"))
        refuse(loader, setting, setting.value, "unknown way to place pearls,",
               "write `auto` or `drawn`");
}

static const struct {
    const char *key;
    void (*read)(Loader *loader, Setting setting);
} SETTINGS[] = {
    {"name", read_name},       {"author", read_author}, {"colour", read_colour},
    {"hunters", read_hunters}, {"pearls", read_pearls},
};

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
    Text spelling = text_is(key, "color") ? text_of("colour") : key;
    for (size_t i = 0; i < sizeof SETTINGS / sizeof *SETTINGS; i++) {
        if (!text_is(spelling, SETTINGS[i].key))
            continue;
        if (loader->settings_seen & 1U << i)
            refuse(loader, setting, key, "a second setting of", "keep only one");
        else
            SETTINGS[i].read(loader, setting);
        loader->settings_seen |= 1U << i;
        return;
    }
    refuse(loader, setting, key, "unknown setting",
           "the settings are name:, author:, colour:, hunters: and pearls:, and a comment starts "
           "with `#`");
}
