#include "maze/import.h"
#include "output.h"

#include <errno.h>
#include <string.h>

static void append_notes(Buffer *messages, const char *path, Text notes) {
    LineReader lines = line_reader_open(notes);
    for (Text line; line_reader_next(&lines, &line);) {
        buffer_append_printable(messages, text_of(path));
        buffer_append(messages, text_of(": note: "));
        buffer_append_printable(messages, line);
        buffer_append(messages, text_of("\n"));
    }
}

static int import(const Request *request) {
    const char *path = request->launch.path;
    if (!output_check(request, request->output))
        return STATUS_BAD_INPUT;
    Buffer source = {0}, maze = {0}, notes = {0}, messages = {0};
    MazeFaults faults;
    int code = buffer_read_file(&source, path, IMPORT_MAX_BYTES);
    bool imported =
        !code && maze_import(buffer_text(&source), request->rock, &maze, &notes, &faults);
    if (code)
        file_error_format(&messages, path, code == EFBIG ? IMPORT_TOO_LARGE : strerror(code));
    else if (!imported)
        maze_faults_format(&faults, path, buffer_text(&source), &messages);
    append_notes(&messages, path, buffer_text(&notes));
    messages_print(&messages);
    buffer_free(&source);
    buffer_free(&notes);
    return imported ? output_text(request, &maze) : STATUS_BAD_INPUT;
}

static const CommandOption OPTIONS[] = {
    {OPT_ROCK, "the characters or numbers that are rock: `#,T` or `-1,4-9`"},
    {OPT_OUTPUT, "write to this file, not to standard output"},
    FORCE_OPTION,
    {OPT_END, NULL},
};

const Command IMPORT_COMMAND = {
    .name = "import",
    .operands = "FILE",
    .summary = "convert a maze from another format",
    .details = "Converts a table of numbers, a board of characters, walls drawn as +--+ or\n"
               "with box drawing, or a Moving AI map. A maze with nothing to gather gets\n"
               "pearls, a crab and hunters. It says on standard error what it decided, and\n"
               "asks for --rock where it cannot tell walls from channels.\n",
    .example = "board.lay -o board.txt",
    .options = OPTIONS,
    .least_files = 1,
    .most_files = 1,
    .run = import,
};
