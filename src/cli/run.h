/* One headless battle, as `run` and its orders see it. */
#ifndef GRAVESIGHT_CLI_RUN_H
#define GRAVESIGHT_CLI_RUN_H

#include "cli/printer.h"
#include "gravesight/content/scanner.h"
#include "gravesight/save/scribe.h"

typedef struct {
    Save *save;
    Scribe *scribe; /* NULL unless it is being saved */
    Battle *battle; /* the save's */
    Mind *mind;
    Journal fresh; /* the commands that the replay is yet to get */
    EventLog log;
    int printed; /* how many of its events */
    const Printer *printer;
} Run;

/* Carries out the order whose keyword the scanner has just read, or reports why it is illegal. */
bool run_order(Run *run, Scanner *scanner);

#endif
