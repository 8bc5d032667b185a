/* From options to loaded data and the battle or war that they name. */
#ifndef GRAVESIGHT_CLI_SETUP_H
#define GRAVESIGHT_CLI_SETUP_H

#include "gravesight/cli/options.h"
#include "gravesight/save/save.h"

typedef struct {
    Content *content;                /* NULL after an error; for content_free */
    const BattleDef *battle;         /* NULL if the options name none */
    const DifficultyDef *difficulty; /* NULL if the data has no default and none is named */
    const WarDef *war;               /* the same */
    int status;                      /* what to exit with, so far */
} Setup;

/* Prints every problem on standard error. If `kept` is not NULL, they are left in it too. */
Setup setup_load(const Options *options, Diagnostics *kept);

/* The battle or war of `plain` again, with the mod of --vs on top of all else. */
Setup setup_load_versus(const Options *options, const Setup *plain);

/* Opens the save that the options name, and puts their bots in place of its own.
 * Prints any problem, and returns the status to exit with so far. */
int setup_open_save(const Options *options, Save *save);
/* The same for the battle in it, as it was recorded. */
bool setup_open_replay(const Options *options, Save *save);

/* Puts the bots that the options name in place of these, and leaves the others. */
void setup_replace_bots(const Options *options, Bot bots[SIDE_COUNT]);

/* The Enemy side's bot on that difficulty, which may be NULL. */
Bot difficulty_bot(const DifficultyDef *difficulty);

/* The options' bots; an Enemy that they do not name is the difficulty's. */
void setup_bots(const Setup *setup, const Options *options, Bot bots[SIDE_COUNT]);

/* The war's own, with the options' bots on top. */
Seats setup_seats(const Setup *setup, const Options *options);

#endif
