/* Every option of every command: its name, and how its value is read. */
#include "output.h"

#include "game/minds.h"
#include "game/pilot.h"

#include <inttypes.h>
#include <limits.h>
#include <stdarg.h>
#include <string.h>

static const struct {
    const char *name, *value; /* `value` is NULL if it takes none */
} OPTIONS[OPT_COUNT] = {
    [OPT_RULES] = {"rules", "NAME"},
    [OPT_HUNTERS] = {"hunters", "MINDS"},
    [OPT_LEVEL] = {"level", "N"},
    [OPT_LIVES] = {"lives", "N"},
    [OPT_PLAYERS] = {"players", "N"},
    [OPT_CRABS] = {"crabs", "N"},
    [OPT_MODE] = {"mode", "MODE"},
    [OPT_SEED] = {"seed", "N"},
    [OPT_PLAYER] = {"player", "KIND"},
    [OPT_INVINCIBLE] = {"invincible", NULL},
    [OPT_AUTO_CONCH] = {"auto-conch", NULL},
    [OPT_TOUR] = {"tour", NULL},
    [OPT_ENDLESS] = {"endless", NULL},
    [OPT_PRACTICE] = {"practice", NULL},
    [OPT_RECORD] = {"record", "FILE"},
    [OPT_INPUT] = {"input", "STEPS"},
    [OPT_TICKS] = {"ticks", "N"},
    [OPT_LEVELS] = {"levels", "N"},
    [OPT_GAMES] = {"games", "N"},
    [OPT_TRACE] = {"trace", NULL},
    [OPT_STEP] = {"step", NULL},
    [OPT_JSON] = {"json", NULL},
    [OPT_VERIFY] = {"verify", NULL},
    [OPT_GRAPH] = {"graph", NULL},
    [OPT_SIZE] = {"size", "WxH"},
    [OPT_ROCK] = {"rock", "LIST"},
    [OPT_OUTPUT] = {"output", "FILE"},
    [OPT_FORCE] = {"force", NULL},
    [OPT_HELP] = {"help", NULL},
    [OPT_VERSION] = {"version", NULL},
};

static const struct option WINDOW_ROWS[] = {WINDOW_LONG_OPTIONS};

/* getopt_long() gives an option as this plus its id, which is clear of the letters. */
enum { FIRST_CODE = UCHAR_MAX + 1, MESSAGE_CAPACITY = 512, QUOTED_BYTES = 80 };

int usage_error(const Command *command, const char *format, ...) {
    char message[MESSAGE_CAPACITY];
    va_list values;
    va_start(values, format);
    vsnprintf(message, sizeof message, format, values);
    va_end(values);
    Buffer text = {0};
    buffer_append(&text, text_of("skitterpool: "));
    buffer_append_printable(&text, text_of(message));
    buffer_printf(&text, "\nTry `skitterpool %s%s--help`.\n", command->name,
                  *command->name ? " " : "");
    messages_print(&text);
    return STATUS_BAD_USAGE;
}

static bool read_number(const char *value, uint64_t least, uint64_t most, uint64_t *number,
                        Buffer *wanted) {
    if (text_to_number(text_trim(text_of(value)), least, most, number))
        return true;
    buffer_printf(wanted, "a number from %" PRIu64 " to %" PRIu64, least, most);
    return false;
}

static bool read_int(const char *value, int least, int most, int *number, Buffer *wanted) {
    uint64_t wide = 0;
    bool good = read_number(value, least, most, &wide, wanted);
    *number = (int)wide;
    return good;
}

static bool read_path(const char *value, const char **path, Buffer *wanted) {
    *path = value;
    buffer_printf(wanted, "the name of a file");
    /* A forgotten name must not turn the next option into one. */
    return value[0] != '\0' && value[0] != '-';
}

static bool read_pilots(Request *request, const char *value, Buffer *wanted) {
    names_describe(wanted, pilot_name);
    buffer_printf(wanted, ", or one for each seat with commas between");
    request->launch.pilot = value;
    request->pilot_count = 0;
    Text rest = text_trim(text_of(value));
    for (Text name; text_take(&rest, ',', &name);) {
        if (request->pilot_count == MAX_SEATS || pilot_find(name) < 0)
            return false;
        request->pilots[request->pilot_count++] = pilot_find(name);
    }
    return request->pilot_count > 0;
}

static bool read_script(Request *request, const char *value, Buffer *wanted) {
    buffer_printf(wanted, "a script for each of at most %d seats", MAX_SEATS);
    if (request->script_count == MAX_SEATS)
        return false;
    request->scripts[request->script_count++] = value;
    return true;
}

/* On failure `wanted` says what the option takes. */
static bool read_value(Request *request, OptionId id, const char *value, Buffer *wanted) {
    Launch *launch = &request->launch;
    GameOptions *game = &launch->options;
    Text bad;
    switch (id) {
    case OPT_RULES:
        names_describe(wanted, rules_name);
        game->rules = names_find(rules_name, text_trim(text_of(value)));
        return game->rules >= 0;
    case OPT_HUNTERS:
        buffer_printf(wanted, "up to eight minds with commas between, each of them default, ");
        names_describe(wanted, mind_name);
        return value[0] != '\0' && minds_parse(text_of(value), game->minds, &bad);
    case OPT_PLAYER:
        return read_pilots(request, value, wanted);
    case OPT_CRABS:
        return read_int(value, 1, MAX_SEATS, &game->seats, wanted);
    case OPT_MODE:
        buffer_printf(wanted, "together, hunt or race");
        game->mode = names_find(mode_name, text_trim(text_of(value)));
        return game->mode > MODE_SOLO;
    case OPT_LEVEL:
        return read_int(value, 1, MAX_START_LEVEL, &game->level, wanted);
    case OPT_LIVES:
        return read_int(value, 1, MAX_LIVES, &game->lives, wanted);
    case OPT_PLAYERS:
        return read_int(value, 1, MAX_TURNS, &game->players, wanted);
    case OPT_SEED:
        return read_number(value, 0, UINT64_MAX, &game->seed, wanted);
    case OPT_TICKS:
        return read_int(value, 0, INT_MAX, &request->ticks, wanted);
    case OPT_LEVELS:
        return read_int(value, 1, MAX_LEVEL, &request->levels, wanted);
    case OPT_GAMES:
        return read_int(value, 1, INT_MAX, &request->games, wanted);
    case OPT_SIZE:
        buffer_printf(wanted, "columns and rows, such as 27x25");
        return text_to_size(text_of(value), 0, INT_MAX, &request->width, &request->height);
    case OPT_RECORD:
        return read_path(value, &launch->record_path, wanted);
    case OPT_ROCK:
        request->rock = value;
        return true;
    case OPT_OUTPUT:
        return read_path(value, &request->output, wanted);
    case OPT_INPUT:
        return read_script(request, value, wanted);
    default:
        return true;
    }
}

static int take_option(Request *request, int code, const char *value) {
    if (code >= OPTION_WINDOW) {
        const char *problem = window_options_set(&request->launch.window, code, value);
        return problem ? usage_error(request->command, "%s", problem) : STATUS_FINE;
    }
    OptionId id = code == 'o' ? OPT_OUTPUT : code == 'h' ? OPT_HELP : (OptionId)(code - FIRST_CODE);
    request->has[id] = true;
    Buffer wanted = {0};
    int status = STATUS_FINE;
    if (!read_value(request, id, value, &wanted))
        status = usage_error(request->command, "--%s takes %s, not `%.*s`", OPTIONS[id].name,
                             wanted.bytes, QUOTED_BYTES, value);
    buffer_free(&wanted);
    return status;
}

static bool takes_option(const Command *command, OptionId id) {
    for (const CommandOption *option = command->options; option->id != OPT_END; option++)
        if (option->id == id)
            return true;
    return id == OPT_HELP || id == OPT_VERSION;
}

static void list_long_options(const Command *command, struct option *row) {
    for (OptionId id = OPT_END + 1; id < OPT_COUNT; id++)
        if (takes_option(command, id))
            *row++ = (struct option){OPTIONS[id].name,
                                     OPTIONS[id].value ? required_argument : no_argument, NULL,
                                     FIRST_CODE + (int)id};
    if (command->opens_window)
        memcpy(row, WINDOW_ROWS, sizeof WINDOW_ROWS);
}

static int refuse_option(const Command *command, int code, const char *word) {
    if (code == ':')
        return usage_error(command, "%.*s needs a value", QUOTED_BYTES, word);
    if (optopt >= FIRST_CODE)
        return usage_error(command, "`%.*s`: that option takes no value", QUOTED_BYTES, word);
    if (optopt)
        return usage_error(command, "there is no option `-%c` here", optopt);
    return usage_error(command, "there is no option `%.*s` here", QUOTED_BYTES, word);
}

static void fill_launch(Request *request) {
    const bool *has = request->has;
    Launch *launch = &request->launch;
    launch->path = request->file_count ? request->files[0] : NULL;
    if (has[OPT_MODE] && !has[OPT_CRABS])
        launch->options.seats = 2;
    launch->tour = has[OPT_TOUR];
    launch->endless = has[OPT_ENDLESS];
    launch->practice = has[OPT_PRACTICE];
    launch->options.invincible = has[OPT_INVINCIBLE];
    launch->options.auto_conch = has[OPT_AUTO_CONCH];
    launch->given = has[OPT_SEED] * GIVEN_SEED | has[OPT_RULES] * GIVEN_RULES |
                    has[OPT_LEVEL] * GIVEN_LEVEL | has[OPT_LIVES] * GIVEN_LIVES |
                    has[OPT_PLAYERS] * GIVEN_PLAYERS | has[OPT_HUNTERS] * GIVEN_MINDS |
                    has[OPT_AUTO_CONCH] * GIVEN_AUTO_CONCH | has[OPT_CRABS] * GIVEN_SEATS |
                    has[OPT_MODE] * GIVEN_MODE;
}

int request_read(Request *request, const Command *command, int argc, char **argv) {
    *request = (Request){.command = command, .launch.options = game_default_options()};
    struct option rows[OPT_COUNT + COUNT_OF(WINDOW_ROWS)] = {0};
    list_long_options(command, rows);
    const char *letters = takes_option(command, OPT_OUTPUT) ? ":ho:" : ":h";
    for (int code; (code = getopt_long(argc, argv, letters, rows, NULL)) != -1;) {
        int status = code == ':' || code == '?' ? refuse_option(command, code, argv[optind - 1])
                                                : take_option(request, code, optarg);
        if (status != STATUS_FINE)
            return status;
    }
    request->files = argv + optind;
    request->file_count = argc - optind;
    fill_launch(request);
    return STATUS_FINE;
}

static void print_names(const char *label, NameFinder *name) {
    enum { WIDTH = 80, INDENT = 8 };
    int column = printf("%-*s", INDENT - 1, label);
    for (int i = 0; name(i); i++) {
        if (column + (int)strlen(name(i)) + 2 > WIDTH)
            column = printf("\n%*s", INDENT - 1, "") - 1;
        column += printf(" %s%s", name(i), name(i + 1) ? "," : "\n");
    }
}

void options_print_help(const Command *command) {
    for (const CommandOption *option = command->options; option->id != OPT_END; option++) {
        char form[32];
        const char *value = OPTIONS[option->id].value;
        snprintf(form, sizeof form, "%s--%s %s", option->id == OPT_OUTPUT ? "-o, " : "",
                 OPTIONS[option->id].name, value ? value : "");
        printf("  %-19s %s\n", form, option->help);
    }
    printf("%s  -h, --help          show this help\n",
           command->opens_window ? WINDOW_OPTIONS_HELP : "");
    if (takes_option(command, OPT_RULES))
        print_names("\nNAME:  ", rules_name);
    if (takes_option(command, OPT_PLAYER))
        print_names("KIND:", pilot_name);
    if (takes_option(command, OPT_HUNTERS))
        print_names("MINDS:", mind_name);
}
