#include "picture.h"
#include "sources.h"

static int render(const Request *request) {
    if (!request->output)
        return usage_error(request->command, "say where the picture goes, with -o FILE.png");
    int status = picture_check(request);
    if (status != STATUS_FINE)
        return status;
    Course course = {0};
    if (!course_load(&course, request->launch.path))
        return STATUS_BAD_INPUT;
    status = picture_save(request, course_maze(&course, 1), NULL);
    course_free(&course);
    return status;
}

static const CommandOption OPTIONS[] = {
    {OPT_OUTPUT, "the PNG file to write; this is required"},
    FORCE_OPTION,
    {OPT_GRAPH, "show its nodes and edges"},
    {OPT_END, NULL},
};

const Command RENDER_COMMAND = {
    .name = "render",
    .operands = "[MAZE]",
    .summary = "draw a maze to a PNG file",
    .details = "Draws a maze as the game shows it. It needs no display.\n",
    .example = "cove.txt --graph -o cove.png",
    .options = OPTIONS,
    .most_files = 1,
    .run = render,
};
