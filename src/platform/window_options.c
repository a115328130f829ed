#include "platform/window_options.h"

#include "core/text.h"

#include <assert.h>
#include <string.h>

static bool read_side(Text text, int *side) {
    uint64_t number;
    if (!text_to_number(text_trim(text), WINDOW_SIDE_LEAST, WINDOW_SIDE_MOST, &number))
        return false;
    *side = (int)number;
    return true;
}

static const char *set_size(WindowOptions *options, const char *size) {
    const char *cross = strpbrk(size, "xX");
    int width;
    int height;
    if (!cross || !read_side((Text){size, (size_t)(cross - size)}, &width) ||
        !read_side(text_of(cross + 1), &height))
        return "--window takes a size such as 800x600, with each side from 160 to 8192";
    options->width = width;
    options->height = height;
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
