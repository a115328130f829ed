/* One `key: value` line above the grid, and what its readers share. */
#pragma once

#include "loader.h"

typedef struct {
    Text line, value;
    Text qualifier; /* the rest of a key of several words, as in `hint kelp:` */
    int line_number;
} Setting;

/* Adds the fault "PROBLEM `PART`; ADVICE", where `part` is a piece of the setting's line. */
void setting_refuse(Loader *loader, Setting setting, Text part, const char *problem,
                    const char *advice);

/* Returns the row with this name; or -1, after a fault that lists them. */
int setting_choose(Loader *loader, Setting setting, Text name, const char *problem,
                   NameFinder *name_of);

/* Takes the first word off a trimmed text. */
Text take_word(Text *rest);

void copy_printable(char *destination, size_t capacity, Text value);

/* challenge_settings.c */
void read_goal(Loader *loader, Setting setting);
void read_par(Loader *loader, Setting setting);
void read_pace(Loader *loader, Setting setting);
void read_treasure(Loader *loader, Setting setting);
void read_feat(Loader *loader, Setting setting);
void read_hint(Loader *loader, Setting setting);
