#include "buoyherd/voyage.h"
#include "platform/folders.h"

#include <stdlib.h>

enum { EXIT_USAGE = 2 };

static const char HELP[] =
    "Usage: buoyherd [OPTION]...\n"
    "Skipper a tug, and herd the drifting buoys into the harbour before dusk.\n\n"
    "  --simple            one flock, no logs and no clock\n"
    "  --seed N            the same sea each time\n" WINDOW_OPTIONS_HELP
    "  -h, --help          show this help\n"
    "  --version           show the version\n\n"
    "Up or W is the throttle, Down or S goes astern, Left and Right or A and D steer,\n"
    "and Space sounds the horn. Esc or P pauses, and then Q quits. M mutes, - and =\n"
    "set the volume, and 1 shows the colliders.\n";

static const struct option LONG_OPTIONS[] = {{"simple", no_argument, NULL, 's'},
                                             {"seed", required_argument, NULL, 'n'},
                                             {"help", no_argument, NULL, 'h'},
                                             {"version", no_argument, NULL, 'v'},
                                             WINDOW_LONG_OPTIONS,
                                             {0}};

static int refuse(const char *problem, const char *argument) {
    Buffer shown = {0};
    buffer_append_printable(&shown, text_of(argument));
    fprintf(stderr, "buoyherd: '%s': %s\nTry 'buoyherd --help'.\n", shown.bytes, problem);
    buffer_free(&shown);
    return EXIT_USAGE;
}

static int play(WindowOptions window, uint64_t seed, bool simple) {
    char *data_folder = data_folder_find();
    if (!data_folder) {
        fputs("buoyherd: cannot find the assets folder\n", stderr);
        return EXIT_FAILURE;
    }
    Buffer error = {0};
    PlatformConfig config = voyage_config(data_folder, window);
    Platform *platform = platform_open(&config, &error);
    int status = platform ? EXIT_SUCCESS : EXIT_FAILURE;
    if (platform) {
        char *user_folder = user_folder_find();
        Voyage voyage;
        Program program = voyage_begin(&voyage, platform, user_folder, seed, simple);
        platform_run(platform, &program);
        platform_close(platform);
        free(user_folder);
    } else {
        fprintf(stderr, "buoyherd: %s\n", error.bytes);
    }
    buffer_free(&error);
    free(data_folder);
    return status;
}

int main(int argc, char **argv) {
    WindowOptions window = {0};
    uint64_t seed = random_seed_from_clock();
    bool simple = false;
    /* With "+", getopt_long() goes in order, so `at` is the argument that it has just read. */
    for (int at = 1, code; (code = getopt_long(argc, argv, "+:h", LONG_OPTIONS, NULL)) != -1;
         at = optind) {
        const char *problem = NULL;
        if (code == 'h' || code == 'v')
            return fputs(code == 'h' ? HELP : "buoyherd " BUOYHERD_VERSION "\n", stdout) == EOF ||
                   fflush(stdout) == EOF;
        if (code == '?' || code == ':')
            return refuse(code == ':' ? "needs a value" : "unknown option", argv[at]);
        if (code == 's')
            simple = true;
        else if (code != 'n')
            problem = window_options_set(&window, code, optarg);
        else if (!text_to_number(text_of(optarg), 0, UINT64_MAX, &seed))
            problem = "--seed takes a whole number from 0 to 18446744073709551615";
        if (problem)
            return refuse(problem, optarg);
    }
    return optind < argc ? refuse("unexpected argument", argv[optind]) : play(window, seed, simple);
}
