/* The options that every windowed command takes: --window, --fullscreen and --renderer. */
#pragma once

#include <getopt.h>
#include <stdbool.h>

typedef enum { RENDERER_AUTOMATIC, RENDERER_SOFTWARE, RENDERER_GPU } RendererChoice;

enum { WINDOW_SIDE_LEAST = 160, WINDOW_SIDE_MOST = 8192 };

/* All zero is a window that suits the screen. */
typedef struct {
    int width, height;
    bool fullscreen;
    RendererChoice renderer;
    bool remembered; /* the size is from an earlier run: drop it if the screen is now too small */
    bool placed;     /* at x, y, if that is still on a screen. They may be negative */
    int x, y;
} WindowOptions;

/* What getopt_long() returns for them: clear of letters, and of a program's own codes. */
enum { OPTION_WINDOW = 0x1000, OPTION_FULLSCREEN, OPTION_RENDERER };

/* Three rows for a table of `struct option`. */
// clang-format off
#define WINDOW_LONG_OPTIONS                                 \
    {"window", required_argument, NULL, OPTION_WINDOW},     \
    {"fullscreen", no_argument, NULL, OPTION_FULLSCREEN},   \
    {"renderer", required_argument, NULL, OPTION_RENDERER}
// clang-format on

#define WINDOW_OPTIONS_HELP                                                                        \
    "  --window WxH        the window's size, such as 800x600\n"                                   \
    "  --fullscreen        fill the screen\n"                                                      \
    "  --renderer KIND     software or gpu\n"

/* Takes one of the three codes, with its argument. Returns NULL, or what is wrong with it. */
const char *window_options_set(WindowOptions *options, int code, const char *argument);
