/* One headless war, as `run` and its orders see it. */
#ifndef GRAVESIGHT_CLI_WAR_RUN_H
#define GRAVESIGHT_CLI_WAR_RUN_H

#include "cli/order_file.h"
#include "gravesight/cli/setup.h"
#include "gravesight/save/scribe.h"

typedef struct {
    void (*start)(const War *war);
    void (*event)(const War *war, const WarEvent *event, bool foreseen);
    void (*board)(const War *war);
    void (*notice)(const char *name);
    void (*end)(const War *war, int turns);
} WarPrinter;

WarPrinter war_text_printer(void);
WarPrinter war_json_printer(void);

typedef struct {
    Save *save;
    Scribe *scribe; /* NULL unless it is being saved */
    War *war;       /* the save's */
    Council *council;
    WarLog log;
    int printed; /* how many of its events */
    WarPrinter printer;
} WarRun;

void war_run_play(Save *save, Scribe *scribe, const Options *options, OrderFile *orders);

/* As Referee.obey. */
void war_run_order(void *game, Scanner *scanner);
/* With `bot` playing what is left of the turn, if it is not NULL. */
void war_run_end_turn(WarRun *run, const WarBotDef *bot);

#endif
