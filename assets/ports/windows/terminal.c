/* skitterpool.com, which a terminal picks before skitterpool.exe. A terminal does not wait for a
 * windowed program, so this one runs it, waits, and passes on its status. */
#include <stdio.h>
#include <wchar.h>
#include <windows.h>

enum { PATH_CAPACITY = 32768 };

/* Ctrl+C reaches the game too, which decides what to do. */
static BOOL WINAPI carry_on(DWORD ending) {
    (void)ending;
    return TRUE;
}

int main(void) {
    wchar_t path[PATH_CAPACITY];
    DWORD size = GetModuleFileNameW(NULL, path, PATH_CAPACITY);
    wmemcpy(path + size - 3, L"exe", 3);
    STARTUPINFOW start = {.cb = sizeof start,
                          .dwFlags = STARTF_USESTDHANDLES,
                          .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                          .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                          .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION game;
    UINT code_page = GetConsoleOutputCP();
    SetConsoleCtrlHandler(carry_on, TRUE);
    if (!CreateProcessW(path, GetCommandLineW(), NULL, NULL, TRUE, 0, NULL, NULL, &start, &game)) {
        fputs("skitterpool: cannot start skitterpool.exe, which belongs beside this\n", stderr);
        return 1;
    }
    DWORD status = 1;
    WaitForSingleObject(game.hProcess, INFINITE);
    GetExitCodeProcess(game.hProcess, &status);
    SetConsoleOutputCP(code_page);
    return (int)status;
}
