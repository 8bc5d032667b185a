/* One headless battle, as `run` and its orders see it. */
#ifndef GRAVESIGHT_CLI_RUN_H
#define GRAVESIGHT_CLI_RUN_H

#include "cli/printer.h"
#include "gravesight/ai/bot.h"
#include "gravesight/battle/history.h"
#include "gravesight/content/scanner.h"

typedef struct {
    const BattleDef *def;
    Battle *battle;
    Mind *mind;
    History history;
    EventLog log;
    int printed; /* how many of its events */
    Bot bots[SIDE_COUNT];
    const Printer *printer;
} Run;

/* Carries out the order whose keyword the scanner has just read, or reports why it is illegal. */
bool run_order(Run *run, Scanner *scanner);

#endif
