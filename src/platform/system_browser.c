/* The browser. Its files are system.c's, and assets/ports/web holds the page's side. */
#include "platform/browser.h"
#include "system.h"
#include "system_font.h"

#include <SDL.h>
#include <emscripten.h>
#include <errno.h>

/* These are in imports.js. */
void page_download(const char *name, const char *bytes, size_t size);
void page_copy_link(const char *bytes, size_t size);
bool page_is_handheld(void);
void page_take_turns(const void *run);
bool page_lock(int descriptor);

/* And the page calls these. */
bool browser_turn(const void *run);
void browser_drop(const char *path);
void browser_quit(void);

int browser_flock(int descriptor, int operation);

typedef struct {
    Platform *platform;
    const Program *program;
} Run;

EMSCRIPTEN_KEEPALIVE bool browser_turn(const void *run) {
    return platform_turn(((const Run *)run)->platform, ((const Run *)run)->program);
}

EMSCRIPTEN_KEEPALIVE void browser_drop(const char *path) {
    SDL_PushEvent(&(SDL_Event){.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path)}});
} // NOLINT(clang-analyzer-unix.Malloc): whoever takes the event frees its path

EMSCRIPTEN_KEEPALIVE void browser_quit(void) {
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
}

/* It leaves main() without popping the stack, so whatever the callers hold there stays good. */
static void run_in_turns(Platform *platform, const Program *program) {
    Run run = {platform, program};
    page_take_turns(&run);
    emscripten_exit_with_live_runtime();
}

static void download(const char *name, Text content) {
    page_download(name, content.start, content.size);
}

static void copy_link(Text content) {
    page_copy_link(content.start, content.size);
}

const Browser *platform_browser(void) {
    static const Browser BROWSER = {download, copy_link, run_in_turns, page_is_handheld};
    return &BROWSER;
}

/* system.c's flock() is this, since Emscripten's own always succeeds. */
int browser_flock(int descriptor, int operation) {
    (void)operation;
    errno = EWOULDBLOCK;
    return page_lock(descriptor) ? 0 : -1;
}

/* A page has no signals, no display to lose, no sleep, and no way to read the computer's fonts. */

void system_catch_endings(bool catching) {
    (void)catching;
}

void system_watch_display(SDL_Window *window, bool *lost) {
    (void)window, (void)lost;
}

void system_wait_for_event(SDL_Window *window, int milliseconds) {
    (void)window, (void)milliseconds;
}

SystemFonts *system_fonts_open(void) {
    return NULL;
}

void system_fonts_close(SystemFonts *fonts) {
    (void)fonts;
}

bool system_fonts_find(const SystemFonts *fonts, int32_t character, FontFile *file) {
    (void)fonts, (void)character, (void)file;
    return false;
}
