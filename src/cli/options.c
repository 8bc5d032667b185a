#include "gravesight/cli/options.h"

#include <ctype.h>
#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <limits.h>
#include <string.h>
#include <strings.h>

typedef struct {
    Options options;
    bool wants_help;
    bool wants_version;
    const Subcommand *subcommands;
    int subcommand_count;
} Parser;

typedef struct {
    const char *name;
    const char *value; /* NULL if it takes none */
    unsigned group;    /* 0 for every subcommand */
    const char *help;
    /* Either a function that reads the value, or the place of a string or a flag. */
    bool (*read)(Options *options, const char *value);
    size_t offset;
} Option;

PRINTF_LIKE(1, 2) static bool misuse(const char *format, ...) {
    va_list values;
    va_start(values, format);
    fputs("gravesight: ", stderr);
    vfprintf(stderr, format, values);
    fputs("\nTry 'gravesight --help'.\n", stderr);
    va_end(values);
    return false;
}

bool cli_misuse_unknown(const char *what, const Guess *guess) {
    return guess->best != NULL
               ? misuse("unknown %s '%s'; did you mean '%s'?", what, guess->wrong, guess->best)
               : misuse("unknown %s '%s'", what, guess->wrong);
}

/* Reads digits that are followed by `ending`. Returns what comes after that, or NULL. */
static const char *scan_whole(const char *text, const char *ending, uint64_t *number) {
    char *rest = NULL;
    errno = 0;
    *number = strtoull(text, &rest, 10);
    const bool good =
        isdigit((unsigned char)text[0]) && errno == 0 && strncmp(rest, ending, strlen(ending)) == 0;
    return good ? rest + strlen(ending) : NULL;
}

static bool is_whole(const char *text, uint64_t least, uint64_t most, uint64_t *number) {
    const char *rest = scan_whole(text, "", number);
    return rest != NULL && *rest == '\0' && *number >= least && *number <= most;
}

static bool read_whole(const char *option, const char *text, uint64_t least, uint64_t most,
                       uint64_t *number) {
    return is_whole(text, least, most, number) ||
           misuse("%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'", option,
                  least, most, text);
}

static bool read_mod(Options *options, const char *value) {
    *ARRAY_APPEND(options->mods) = value;
    return true;
}

static bool read_seed(Options *options, const char *value) {
    options->has_seed = true;
    const bool good = read_whole("--seed", value, 0, UINT64_MAX, &options->seed);
    options->seeds = (Seeds){options->seed, options->seed};
    return good;
}

static bool read_seeds(Options *options, const char *value) {
    Seeds *seeds = &options->seeds;
    const char *last = scan_whole(value, "..", &seeds->first);
    return (last != NULL && is_whole(last, seeds->first, UINT64_MAX, &seeds->last)) ||
           misuse("--seeds takes a range from low to high, such as 1..100, not '%s'", value);
}

static bool read_size(Options *options, const char *value) {
    uint64_t width = 0;
    uint64_t height = 0;
    const char *rest = scan_whole(value, "x", &width);
    const bool good = rest != NULL && width >= LEAST_PICTURE_SIDE && width <= MOST_PICTURE_SIDE &&
                      is_whole(rest, LEAST_PICTURE_SIDE, MOST_PICTURE_SIDE, &height);
    options->size = (Point){(int)width, (int)height};
    return good || misuse("--size takes two numbers from %d to %d, such as 1280x720, not '%s'",
                          LEAST_PICTURE_SIDE, MOST_PICTURE_SIDE, value);
}

static bool read_jobs(Options *options, const char *value) {
    uint64_t jobs = 0;
    const bool good = read_whole("--jobs", value, 1, MAX_JOBS, &jobs);
    options->jobs = (int)jobs;
    return good;
}

static bool read_turns(Options *options, const char *value) {
    uint64_t turns = 0;
    const bool good = read_whole("--turns", value, 0, INT32_MAX / 2, &turns);
    options->turns = (int)turns;
    return good;
}

/* Any other name may be a war bot, which only the data can tell. */
static bool read_bot(Options *options, Side side, const char *value) {
    options->bot_names[side] = value;
    options->has_bot[side] = false;
    for (int kind = 0; BOT_NAMES[kind] != NULL; kind++) {
        if (strcasecmp(value, BOT_NAMES[kind]) == 0) {
            options->bots[side].kind = (BotKind)kind;
            options->has_bot[side] = true;
        }
    }
    return true;
}

static bool read_player(Options *options, const char *value) {
    return read_bot(options, SIDE_PLAYER, value);
}

static bool read_enemy(Options *options, const char *value) {
    return read_bot(options, SIDE_ENEMY, value);
}

#define STORE(member) NULL, offsetof(Parser, member)

static const Option OPTIONS[] = {
    {"data", "DIR", 0, "read this folder in place of the shipped data and your own mods",
     STORE(options.data)},
    {"mod", "PATH", 0, "lay a file or folder over the data; may be repeated", read_mod, 0},
    {"no-mods", NULL, 0, "leave out the mods in your own folder", STORE(options.no_mods)},
    {"seed", "N", 0, "the seed for ties and generated maps (default 1)", read_seed, 0},
    {"player", "BOT", 0, "who plays the Player side (default: run idle, sim greedy, else person)",
     read_player, 0},
    {"enemy", "BOT", 0, "who plays the Enemy side (default profiles)", read_enemy, 0},
    {"difficulty", "NAME", 0, "a Difficulty from the data", STORE(options.difficulty)},
    {"json", NULL, 0, "print one JSON object a line", STORE(options.json)},
    {"turns", "N", FOR_RUN, "run: stop after this many turns", read_turns, 0},
    {"orders", "FILE", FOR_RUN, "run: the Player side's orders; - is standard input",
     STORE(options.orders)},
    {"why", NULL, FOR_RUN, "run: show each profile's or war bot's reasoning", STORE(options.why)},
    {"board", NULL, FOR_RUN, "run: draw the board after each turn", STORE(options.board)},
    {"save", "FILE", FOR_RUN, "run: keep the game in this file, which run and play continue",
     STORE(options.save)},
    {"record", "FILE", FOR_RUN, "run: write the battle's replay to this file",
     STORE(options.record)},
    {"watch", NULL, FOR_REPLAY, "replay: show it in a window", STORE(options.watch)},
    {"seeds", "A..B", FOR_SIM, "sim: play a game for each of these seeds (default 1..100)",
     read_seeds, 0},
    {"jobs", "N", FOR_SIM, "sim: games to play at once (default: one on each core)", read_jobs, 0},
    {"vs", "PATH", FOR_SIM, "sim: play each seed with this mod too, and compare",
     STORE(options.versus)},
    {"size", "WxH", FOR_SHOT, "shot: in pixels (default 1280x720)", read_size, 0},
    {"help", NULL, 0, "show this help", STORE(wants_help)},
    {"version", NULL, 0, "show the version", STORE(wants_version)},
};

static void print_help(const Parser *parser) {
    static const char *const OPERANDS[] = {[OPERANDS_NONE] = "",
                                           [OPERANDS_SUBJECT] = " BATTLE|WAR",
                                           [OPERANDS_PICTURE] = " BATTLE|WAR FILE.png",
                                           [OPERANDS_FILE] = " FILE",
                                           [OPERANDS_FOLDER] = " DIR",
                                           [OPERANDS_MODS] = " [PATH...]"};
    Text left = {0};
    puts("Usage: gravesight [COMMAND] [OPTION...]\n\nCommands:");
    for (int i = 0; i < parser->subcommand_count; i++) {
        const Subcommand *subcommand = &parser->subcommands[i];
        text_set(&left, "%s%s", subcommand->name[0] != '\0' ? subcommand->name : "(none)",
                 OPERANDS[subcommand->operands]);
        printf("  %-24s %s\n", text_string(&left), subcommand->help);
    }
    puts("\nOptions:");
    for (const Option *option = OPTIONS; option < OPTIONS + COUNT_OF(OPTIONS); option++) {
        text_set(&left, "--%s %s", option->name, option->value != NULL ? option->value : "");
        printf("  %-24s %s\n", text_string(&left), option->help);
    }
    printf("\nBATTLE|WAR is a name, or a file whose first battle or war is played.\n"
           "run and play also continue a save.\nBOT is one of");
    for (int kind = 0; BOT_NAMES[kind] != NULL; kind++) {
        printf("%s %s", kind > 0 ? "," : "", BOT_NAMES[kind]);
    }
    puts(".\nIn a war it is idle or a WarBot, such as Plain; --enemy leads all other "
         "factions.\nExit status: 0 success, 1 bad data or an illegal order, 2 bad usage.");
    text_free(&left);
}

static bool take_option(Parser *parser, const Option *option, const char *value) {
    void *field = (char *)parser + option->offset;
    if (option->read != NULL) {
        return option->read(&parser->options, value);
    }
    if (option->value != NULL) {
        *(const char **)field = value;
    } else {
        *(bool *)field = true;
    }
    return true;
}

static bool read_options(Parser *parser, int argc, char **argv, bool given[COUNT_OF(OPTIONS)]) {
    struct option known[COUNT_OF(OPTIONS) + 1] = {{NULL, 0, NULL, 0}};
    for (int i = 0; i < COUNT_OF(OPTIONS); i++) {
        /* getopt_long only calls an abbreviation ambiguous between options that differ. */
        known[i] = (struct option){OPTIONS[i].name,
                                   OPTIONS[i].value != NULL ? required_argument : no_argument, NULL,
                                   CHAR_MAX + 1 + i};
    }
    for (int found = getopt_long(argc, argv, "h", known, NULL); found != -1;
         found = getopt_long(argc, argv, "h", known, NULL)) {
        if (found == 'h') {
            parser->wants_help = true;
            continue;
        }
        if (found <= CHAR_MAX) {
            fputs("Try 'gravesight --help'.\n", stderr);
            return false;
        }
        given[found - CHAR_MAX - 1] = true;
        if (!take_option(parser, &OPTIONS[found - CHAR_MAX - 1], optarg)) {
            return false;
        }
    }
    return true;
}

static const Subcommand *find_subcommand(const Parser *parser, const char *name) {
    Guess guess = guess_start(name);
    for (int i = 0; i < parser->subcommand_count; i++) {
        if (strcmp(name, parser->subcommands[i].name) == 0) {
            return &parser->subcommands[i];
        }
        guess_offer(&guess, parser->subcommands[i].name);
    }
    cli_misuse_unknown("command", &guess);
    return NULL;
}

static bool read_operands(Options *options, const Subcommand *subcommand, int count,
                          char *const *operands) {
    int taken = 0;
    if (subcommand->operands == OPERANDS_SUBJECT || subcommand->operands == OPERANDS_PICTURE) {
        if (count < 1) {
            return misuse(
                "%s needs a battle's name or file, or a war's; 'gravesight list' shows the names",
                subcommand->name);
        }
        options->subject = operands[taken++];
    }
    if (subcommand->operands == OPERANDS_PICTURE) {
        /* The ending also keeps two swapped names from costing a designer their data file. */
        if (count < 2 || !path_has_ending(operands[taken], ".png")) {
            return misuse("%s then needs a file to write, ending in .png", subcommand->name);
        }
        options->picture = operands[taken++];
    }
    if (subcommand->operands == OPERANDS_FILE) {
        if (count < 1) {
            return misuse("%s needs a file", subcommand->name);
        }
        options->subject = operands[taken++];
    }
    if (subcommand->operands == OPERANDS_FOLDER) {
        if (count < 1 || operands[taken][0] == '\0') {
            return misuse("%s needs a folder to write to", subcommand->name);
        }
        options->folder = operands[taken++];
    }
    while (subcommand->operands == OPERANDS_MODS && taken < count) {
        read_mod(options, operands[taken++]);
    }
    return taken >= count || misuse("unexpected '%s'", operands[taken]);
}

static bool options_suit(const Options *options, const Subcommand *subcommand,
                         const bool given[COUNT_OF(OPTIONS)]) {
    for (int i = 0; i < COUNT_OF(OPTIONS); i++) {
        if (given[i] && (OPTIONS[i].group & ~subcommand->groups) != 0) {
            return misuse("--%s does not go with this command", OPTIONS[i].name);
        }
    }
    const bool has_person = options->bots[SIDE_PLAYER].kind == BOT_PERSON ||
                            options->bots[SIDE_ENEMY].kind == BOT_PERSON;
    return !has_person || (subcommand->groups & FOR_WINDOW) != 0 ||
           misuse("a person plays in a window; here, give --orders");
}

static int parse_and_run(Parser *parser, int argc, char **argv) {
    bool given[COUNT_OF(OPTIONS)] = {false};
    if (!read_options(parser, argc, argv, given)) {
        return EXIT_BAD_USAGE;
    }
    if (parser->wants_help) {
        print_help(parser);
        return EXIT_SUCCESS;
    }
    if (parser->wants_version) {
        puts("gravesight " GRAVESIGHT_VERSION);
        return EXIT_SUCCESS;
    }
    const int first_operand = optind < argc ? optind + 1 : argc;
    const Subcommand *subcommand = find_subcommand(parser, optind < argc ? argv[optind] : "");
    if (subcommand == NULL ||
        !read_operands(&parser->options, subcommand, argc - first_operand, argv + first_operand) ||
        !options_suit(&parser->options, subcommand, given)) {
        return EXIT_BAD_USAGE;
    }
    return subcommand->run(&parser->options);
}

int cli_main(int argc, char **argv, const Subcommand *subcommands, int subcommand_count) {
    Parser parser = {.options = {.seed = 1,
                                 .seeds = {1, 100},
                                 .bots = {{.kind = BOT_IDLE}, {.kind = BOT_PROFILES}},
                                 .turns = NO_TURN_LIMIT},
                     .subcommands = subcommands,
                     .subcommand_count = subcommand_count};
    const int status = parse_and_run(&parser, argc, argv);
    free((void *)parser.options.mods.items);
    if (fflush(stdout) != 0 || ferror(stdout) != 0) {
        fprintf(stderr, "gravesight: cannot write the output: %s\n", strerror(errno));
        return EXIT_FAILURE;
    }
    return status;
}
