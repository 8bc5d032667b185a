/* The tables that `sim` prints. They need at least one game. */
#ifndef GRAVESIGHT_CLI_SIM_REPORT_H
#define GRAVESIGHT_CLI_SIM_REPORT_H

#include "cli/sim/study.h"

void report_study(const Study *study, Seeds seeds);
void report_difference(const Difference *difference);

#endif
