/* What Help says. The cells, the species, the goals and the rules come from their own tables. */
#pragma once

#include "app/app.h"

typedef enum { PICTURE_SPRITE, PICTURE_CELL } HelpPicture;

typedef struct {
    int topic;
    HelpPicture picture;
    int id, frame; /* of a sprite; or a CellKindId */
    char term[64];
    char text[200];     /* for a control, its keys */
    const char *button; /* for a control, the pad's, or empty; otherwise NULL */
} HelpEntry;

typedef struct {
    HelpEntry *list; /* topic by topic; release it with free() */
    size_t count, capacity;
} HelpEntries;

/* With the keys as they are bound now. */
HelpEntries help_entries(const Settings *settings);

const char *help_topic_name(int topic);
