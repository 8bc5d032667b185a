/* A progress bar on standard error. */
#ifndef GRAVESIGHT_CLI_PROGRESS_H
#define GRAVESIGHT_CLI_PROGRESS_H

#include <stdbool.h>

typedef struct {
    bool is_shown;
    double total;
    double done;
    int drawn; /* the thousandths last shown */
} Progress;

/* It shows only on a terminal, and not if `prints_meanwhile` would write across it. */
Progress progress_start(double total, bool prints_meanwhile);
void progress_step(Progress *progress);
/* Wipes it. */
void progress_end(const Progress *progress);

#endif
