#include "command.h"

static int edit(const Request *request) {
    Launch launch = request->launch;
    launch.opening = OPEN_EDITOR;
    return launch_run(&launch);
}

static const CommandOption OPTIONS[] = {{OPT_END, NULL}};

const Command EDIT_COMMAND = {
    .name = "edit",
    .operands = "[MAZE | PACK]",
    .summary = "open the maze editor",
    .details = "Opens the editor, on a new maze unless one is named. A folder, or a new\n"
               "name that ends in a slash, is a pack to put in order and rate.\n",
    .example = "cove.txt",
    .options = OPTIONS,
    .opens_window = true,
    .most_files = 1,
    .run = edit,
};
