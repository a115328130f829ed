#include "platform/window_options.h"

#include "core/text.h"

#include <assert.h>

static const char *set_size(WindowOptions *options, const char *size) {
    if (!text_to_size(text_of(size), WINDOW_SIDE_LEAST, WINDOW_SIDE_MOST, &options->width,
                      &options->height))
        return "--window takes a size such as 800x600, with each side from 160 to 8192";
    options->remembered = false;
    return NULL;
}

static const char *set_renderer(WindowOptions *options, Text name) {
    if (!text_is(name, "software") && !text_is(name, "gpu"))
        return "--renderer takes software or gpu";
    options->renderer = text_is(name, "gpu") ? RENDERER_GPU : RENDERER_SOFTWARE;
    return NULL;
}

const char *window_options_set(WindowOptions *options, int code, const char *argument) {
    if (code == OPTION_WINDOW)
        return set_size(options, argument);
    if (code == OPTION_RENDERER)
        return set_renderer(options, text_of(argument));
    assert(code == OPTION_FULLSCREEN);
    options->fullscreen = true;
    return NULL;
}
