/* The command line. */
#ifndef GRAVESIGHT_CLI_OPTIONS_H
#define GRAVESIGHT_CLI_OPTIONS_H

#include "gravesight/ai/bot.h"
#include "gravesight/base/batch.h"
#include "gravesight/base/files.h"

enum { EXIT_BAD_DATA = 1, EXIT_BAD_USAGE = 2 };

/* Groups of options that only some subcommands take. */
enum { FOR_RUN = 1, FOR_WINDOW = 2, FOR_SIM = 4, FOR_REPLAY = 8, FOR_SHOT = 16 };

enum { NO_TURN_LIMIT = -1, LEAST_PICTURE_SIDE = 360, MOST_PICTURE_SIDE = 7680 };

typedef struct {
    const char *data; /* NULL for the shipped data */
    bool no_mods;     /* of those in the user's own folder */
    Paths mods;
    const char *subject; /* the name or file of a battle or a war, or NULL */
    const char *difficulty;
    uint64_t seed;
    bool has_seed;
    Bot bots[SIDE_COUNT];
    bool has_bot[SIDE_COUNT];
    const char *bot_names[SIDE_COUNT]; /* as given, or NULL; a war's bots are in the data */
    bool json;
    int turns;
    const char *orders;
    const char *save;
    const char *record;
    bool watch;
    bool why;
    bool board;
    Seeds seeds;
    int jobs;            /* 0 for one on each core */
    const char *versus;  /* the mod to compare with, or NULL */
    const char *picture; /* the file that shot writes */
    Point size;          /* of the picture; all zeros for the usual */
    const char *folder;  /* the one that tileset writes to */
} Options;

typedef enum {
    OPERANDS_NONE,
    OPERANDS_SUBJECT,
    OPERANDS_PICTURE,
    OPERANDS_FILE,
    OPERANDS_FOLDER,
    OPERANDS_MODS
} Operands;

typedef struct {
    const char *name; /* "" for the one that runs when none is named */
    Operands operands;
    unsigned groups;
    const char *help;
    int (*run)(const Options *options); /* returns the exit status */
} Subcommand;

/* Reports bad usage on standard error, and returns false. */
bool cli_misuse_unknown(const char *what, const Guess *guess);

/* Parses the command line and runs the subcommand that it names. Returns the exit status. */
int cli_main(int argc, char **argv, const Subcommand *subcommands, int subcommand_count);

#endif
