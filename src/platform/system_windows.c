/* Windows. The manifest in assets/ports/windows makes every narrow string UTF-8: paths, arguments
 * and the environment. */
#include "system.h"
#include "system_files.h"
#include "system_font.h"

#include "core/buffer.h"
#include "core/fixed.h"
#include "core/hash.h"
#include "core/memory.h"
#include "platform/browser.h"
#include "platform/folders.h"

#include <SDL_ttf.h>
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

enum { PATH_CAPACITY = 4096, RENAME_TRIES = 20, RENAME_WAIT_MS = 25 };

/* For the result of the call just made. */
static int error_of(bool succeeded) {
    switch (succeeded ? ERROR_SUCCESS : GetLastError()) {
    case ERROR_SUCCESS:
        return succeeded ? 0 : EIO;
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
        return ENOENT;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS:
        return EEXIST;
    case ERROR_ACCESS_DENIED:
    case ERROR_WRITE_PROTECT:
        return EACCES;
    case ERROR_SHARING_VIOLATION:
        return EBUSY;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
        return ENOSPC;
    case ERROR_DIRECTORY:
        return ENOTDIR;
    case ERROR_FILENAME_EXCED_RANGE:
        return ENAMETOOLONG;
    case ERROR_INVALID_NAME:
        return EINVAL;
    default:
        return EIO;
    }
}

static bool is_folder(DWORD attributes) {
    return attributes != INVALID_FILE_ATTRIBUTES && attributes & FILE_ATTRIBUTE_DIRECTORY;
}

/* Of a file or a folder, and in nobody's way. */
static HANDLE open_to_ask(const char *path) {
    return CreateFileA(path, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                       OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

char *folder_resolve(const char *path) {
    HANDLE file = open_to_ask(path);
    if (file == INVALID_HANDLE_VALUE)
        return NULL;
    char whole[PATH_CAPACITY];
    DWORD size = GetFinalPathNameByHandleA(file, whole, sizeof whole, 0);
    CloseHandle(file);
    if (size == 0 || size >= sizeof whole)
        return NULL;
    for (char *slash = whole; (slash = strchr(slash, '\\'));)
        *slash = '/';
    return text_duplicate(text_of(whole));
}

char *system_follow_links(const char *path) {
    DWORD attributes = GetFileAttributesA(path);
    bool is_link =
        attributes != INVALID_FILE_ATTRIBUTES && attributes & FILE_ATTRIBUTE_REPARSE_POINT;
    char *target = is_link ? folder_resolve(path) : NULL;
    return target ? target : text_duplicate(text_of(path));
}

static int write_beside(const char *target, Text content, Buffer *name) {
    buffer_append(name, path_folder(target));
    buffer_printf(name, ".saving-%lu-%lu", GetCurrentProcessId(), GetCurrentThreadId());
    HANDLE file = CreateFileA(name->bytes, GENERIC_WRITE, 0, NULL, CREATE_ALWAYS, 0, NULL);
    if (file == INVALID_HANDLE_VALUE)
        return error_of(false);
    DWORD written;
    int error = error_of(WriteFile(file, content.start, (DWORD)content.size, &written, NULL) &&
                         FlushFileBuffers(file));
    CloseHandle(file);
    return error;
}

/* A virus scanner, or another copy of the game, may have either file open for a moment. */
static int rename_patiently(const char *from, const char *to, SaveMode mode) {
    DWORD flags = MOVEFILE_WRITE_THROUGH | (mode == SAVE_REPLACE ? MOVEFILE_REPLACE_EXISTING : 0);
    int error = error_of(MoveFileExA(from, to, flags));
    for (int i = 1; i < RENAME_TRIES && (error == EACCES || error == EBUSY); i++) {
        Sleep(RENAME_WAIT_MS);
        error = error_of(MoveFileExA(from, to, flags));
    }
    return error;
}

int system_save(const char *target, const Text *content, SaveMode mode) {
    DWORD old = GetFileAttributesA(target);
    if (is_folder(old))
        return EISDIR;
    if (old != INVALID_FILE_ATTRIBUTES && (mode == SAVE_NEW || old & FILE_ATTRIBUTE_READONLY))
        return mode == SAVE_NEW ? EEXIST : EACCES;
    Buffer temporary = {0};
    int error = write_beside(target, content ? *content : text_of(""), &temporary);
    if (!error && content)
        error = rename_patiently(temporary.bytes, target, mode);
    if (error || !content)
        DeleteFileA(temporary.bytes);
    buffer_free(&temporary);
    return error;
}

int system_add_name(const char *from, const char *to) {
    return error_of(CopyFileA(from, to, TRUE));
}

int file_remove(const char *path) {
    return error_of(DeleteFileA(path));
}

uint64_t file_stamp(const char *path) {
    HANDLE file = open_to_ask(path);
    if (file == INVALID_HANDLE_VALUE)
        return 0;
    BY_HANDLE_FILE_INFORMATION status = {0};
    GetFileInformationByHandle(file, &status);
    CloseHandle(file);
    const DWORD facts[] = {status.nFileIndexLow, status.nFileIndexHigh, status.nFileSizeLow,
                           status.ftLastWriteTime.dwLowDateTime,
                           status.ftLastWriteTime.dwHighDateTime};
    return hash_bytes(HASH_START, facts, sizeof facts) | 1;
}

int folder_make(const char *path) {
    int error = error_of(CreateDirectoryA(path, NULL));
    return is_folder(GetFileAttributesA(path)) ? 0 : error;
}

/* The narrow calls have no room for a long name in letters of three bytes. */
int system_list_folder(const char *path, bool folders, NameTaker *take, void *context) {
    DWORD attributes = GetFileAttributesA(path);
    if (!is_folder(attributes))
        return attributes == INVALID_FILE_ATTRIBUTES ? error_of(false) : ENOTDIR;
    char *pattern = path_join(path, "*");
    wchar_t wide[PATH_CAPACITY] = L"";
    MultiByteToWideChar(CP_UTF8, 0, pattern, -1, wide, PATH_CAPACITY - 1);
    free(pattern);
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(wide, &entry);
    if (search == INVALID_HANDLE_VALUE)
        return GetLastError() == ERROR_FILE_NOT_FOUND ? 0 : error_of(false);
    do {
        char name[3 * MAX_PATH];
        if (is_folder(entry.dwFileAttributes) == folders &&
            !(entry.dwFileAttributes & FILE_ATTRIBUTE_HIDDEN) &&
            WideCharToMultiByte(CP_UTF8, 0, entry.cFileName, -1, name, sizeof name, NULL, NULL))
            take(context, name);
    } while (FindNextFileW(search, &entry));
    FindClose(search);
    return 0;
}

static int open_alone(const char *path, DWORD flags, int *descriptor) {
    HANDLE file =
        CreateFileA(path, GENERIC_WRITE, 0, NULL, OPEN_ALWAYS, FILE_ATTRIBUTE_HIDDEN | flags, NULL);
    if (file == INVALID_HANDLE_VALUE)
        return error_of(false);
    *descriptor = _open_osfhandle((intptr_t)file, 0);
    return 0;
}

int system_lock(const char *path, int *descriptor) {
    return open_alone(path, 0, descriptor);
}

void folder_unlock(FolderLock lock) {
    _close(lock.descriptor);
}

int system_claim(const char *marker, int *descriptor) {
    return open_alone(marker, FILE_FLAG_DELETE_ON_CLOSE, descriptor);
}

void system_release(const char *marker, int descriptor) {
    (void)marker;
    _close(descriptor);
}

/* _isatty() would count NUL as one. */
bool file_is_terminal(FILE *stream) {
    DWORD mode;
    // NOLINTNEXTLINE(performance-no-int-to-ptr): that is how the library gives a handle
    return GetConsoleMode((HANDLE)_get_osfhandle(_fileno(stream)), &mode);
}

static void show_errors(void) {
    char text[PATH_CAPACITY] = "";
    rewind(stderr);
    if (fread(text, 1, sizeof text - 1, stderr))
        MessageBoxA(NULL, text, "Skitterpool", MB_OK | MB_ICONWARNING);
}

static bool is_open(FILE *stream) {
    return _fileno(stream) >= 0 && _get_osfhandle(_fileno(stream)) >= 0;
}

/* A windowed program has no console, so it joins that of whatever started it. After a double click
 * there is none, and errors are kept to be shown in a box at the end. */
__attribute__((constructor)) static void open_streams(void) {
    if (AttachConsole(ATTACH_PARENT_PROCESS)) {
        SetConsoleOutputCP(CP_UTF8);
        if (!is_open(stdout))
            (void)!freopen("CONOUT$", "w+b", stdout);
        if (!is_open(stderr))
            (void)!freopen("CONOUT$", "w+b", stderr);
    }
    if (!is_open(stderr)) {
        char *path = _tempnam(NULL, PROJECT_NAME);
        if (path && freopen(path, "w+bTD", stderr))
            atexit(show_errors);
        free(path);
    }
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
}

/* Closing the console ends the process as soon as this returns, so it waits for the saves. */
static BOOL WINAPI quit_first(DWORD ending) {
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    if (ending != CTRL_C_EVENT && ending != CTRL_BREAK_EVENT)
        Sleep(INFINITE);
    return TRUE;
}

void system_catch_endings(bool catching) {
    SetConsoleCtrlHandler(quit_first, catching);
}

void system_watch_display(SDL_Window *window, bool *lost) {
    (void)window, (void)lost;
}

void system_wait_for_event(SDL_Window *window, int milliseconds) {
    (void)window;
    SDL_WaitEventTimeout(NULL, milliseconds);
}

bool system_has_gpu(void) {
    return true;
}

const Browser *platform_browser(void) {
    return NULL;
}

/* The fonts that Windows itself falls back on. */
static const char *const FONT_FILES[] = {
    "segoeui.ttf",  "YuGothM.ttc",  "msyh.ttc",     "malgun.ttf",  "msjh.ttc",    "Nirmala.ttf",
    "Nirmala.ttc",  "LeelawUI.ttf", "ebrima.ttf",   "gadugi.ttf",  "mmrtext.ttf", "himalaya.ttf",
    "monbaiti.ttf", "mvboli.ttf",   "seguisym.ttf", "seguihis.ttf"};

struct SystemFonts {
    char *paths[COUNT_OF(FONT_FILES)];
    TTF_Font *fonts[COUNT_OF(FONT_FILES)];
};

SystemFonts *system_fonts_open(void) {
    SystemFonts *fonts = memory_allocate(1, sizeof *fonts);
    char windows[MAX_PATH] = "";
    GetWindowsDirectoryA(windows, sizeof windows);
    for (int i = 0; i < COUNT_OF(FONT_FILES); i++) {
        Buffer path = {0};
        buffer_printf(&path, "%s/Fonts/%s", windows, FONT_FILES[i]);
        fonts->paths[i] = path.bytes;
        fonts->fonts[i] = TTF_OpenFont(path.bytes, 1);
    }
    return fonts;
}

void system_fonts_close(SystemFonts *fonts) {
    for (int i = 0; i < COUNT_OF(FONT_FILES); i++) {
        TTF_CloseFont(fonts->fonts[i]);
        free(fonts->paths[i]);
    }
    free(fonts);
}

bool system_fonts_find(const SystemFonts *fonts, int32_t character, FontFile *file) {
    for (int i = 0; i < COUNT_OF(FONT_FILES); i++) {
        if (fonts->fonts[i] && TTF_GlyphIsProvided32(fonts->fonts[i], (Uint32)character)) {
            *file = (FontFile){fonts->paths[i], 0};
            return true;
        }
    }
    return false;
}
