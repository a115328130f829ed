/* What only a web page can do. */
#pragma once

#include "platform/platform.h"

typedef struct {
    /* Hands the text to the user as a file of that name. */
    void (*download)(const char *name, Text content);

    /* Puts a link on the clipboard. Whoever opens it gets the text as an EVENT_FILE_DROPPED. */
    void (*copy_link)(Text content);

    /* These two are the platform's own. A page may not sleep, so the browser calls each turn. */
    void (*run)(Platform *platform, const Program *program);
    bool (*is_handheld)(void);
} Browser;

/* NULL on a desktop. */
const Browser *platform_browser(void);
