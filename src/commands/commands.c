/* Finds the command, and sees that its output arrived. */
#include "output.h"

#include <errno.h>
#include <string.h>

static const Command *const COMMANDS[] = {
    &PLAY_COMMAND,     &CHECK_COMMAND,  &SIMULATE_COMMAND, &REPLAY_COMMAND,   &EDIT_COMMAND,
    &GENERATE_COMMAND, &IMPORT_COMMAND, &RENDER_COMMAND,   &PLAYTEST_COMMAND, NULL,
};

static const Command *command_find(const char *name) {
    for (int i = 0; COMMANDS[i]; i++)
        if (strcmp(name, COMMANDS[i]->name) == 0)
            return COMMANDS[i];
    return NULL;
}

static void print_overview(void) {
    puts("Usage: skitterpool                 open the title screen\n"
         "       skitterpool MAZE            play a maze, or a folder of them\n"
         "       skitterpool COMMAND ...\n\n"
         "Skitter the crab gathers pearls in a rock pool, and hunters give chase.\n\n"
         "Commands:");
    for (int i = 0; COMMANDS[i]; i++)
        printf("  %-9s %-9s  %s\n", COMMANDS[i]->name, COMMANDS[i]->operands, COMMANDS[i]->summary);
    puts("\nOptions, besides those of `play`:\n" WINDOW_OPTIONS_HELP
         "  --version           show the version\n"
         "  -h, --help          show this help; after a command, show that command's\n\n"
         "The exit status is 0 if all is well, 1 for bad input and 2 for bad usage.\n\n"
         "Example:\n  skitterpool play --tour --rules tides");
}

static void print_help(const Command *command) {
    if (!*command->name) {
        print_overview();
        return;
    }
    printf("Usage: skitterpool %s [OPTION]...%s%s\n\n%s\nOptions:\n", command->name,
           *command->operands ? " " : "", command->operands, command->details);
    options_print_help(command);
    printf("\nExample:\n  skitterpool %s %s\n", command->name, command->example);
}

static int run_without_command(const Request *request) {
    const Launch *launch = &request->launch;
    if (launch->path || launch->tour || launch->endless || launch->practice || launch->pilot ||
        launch->record_path || launch->given & (GIVEN_SEATS | GIVEN_MODE))
        return PLAY_COMMAND.run(request);
    return launch_run(launch);
}

/* Whether a word where a maze may stand was more likely meant as a command. */
static bool is_stray_word(const char *word) {
    return !strpbrk(word, "./") && !file_stamp(word);
}

static int check_files(const Request *request) {
    const Command *command = request->command;
    const char *first = request->launch.path;
    if (!*command->name && first && is_stray_word(first))
        return usage_error(command,
                           command_find(first) ? "put the command `%.80s` before its options"
                                               : "there is no command or maze called `%.80s`",
                           first);
    if (request->file_count < command->least_files)
        return usage_error(command, "%s needs a file: skitterpool %s %s", command->name,
                           command->name, command->operands);
    if (request->file_count > command->most_files)
        return usage_error(command, "`%.80s` is one word too many",
                           request->files[command->most_files]);
    return STATUS_FINE;
}

static int run_command(const Command *command, int argc, char **argv) {
    Request request;
    int status = request_read(&request, command, argc, argv);
    if (status != STATUS_FINE)
        return status;
    if (request.has[OPT_HELP]) {
        print_help(command);
        return STATUS_FINE;
    }
    if (request.has[OPT_VERSION]) {
        puts("skitterpool " SKITTERPOOL_VERSION);
        return STATUS_FINE;
    }
    status = check_files(&request);
    return status == STATUS_FINE ? command->run(&request) : status;
}

static int dispatch(int argc, char **argv) {
    Command nameless = PLAY_COMMAND;
    nameless.name = "";
    nameless.run = run_without_command;
    if (argc < 2)
        return launch_run(&(Launch){0});
    if (strcmp(argv[1], "help") == 0) {
        const Command *asked = argc > 2 ? command_find(argv[2]) : NULL;
        print_help(asked ? asked : &nameless);
        return STATUS_FINE;
    }
    const Command *command = command_find(argv[1]);
    return command ? run_command(command, argc - 1, argv + 1) : run_command(&nameless, argc, argv);
}

int commands_run(int argc, char **argv) {
    int status = dispatch(argc, argv);
    if (fflush(stdout) == 0 && !ferror(stdout))
        return status;
    fprintf(stderr, "skitterpool: cannot write to standard output: %s\n", strerror(errno));
    return STATUS_BAD_INPUT;
}
