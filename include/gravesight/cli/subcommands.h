/* The subcommands that need no window. Each returns the exit status. */
#ifndef GRAVESIGHT_CLI_SUBCOMMANDS_H
#define GRAVESIGHT_CLI_SUBCOMMANDS_H

#include "gravesight/cli/options.h"

int cli_check(const Options *options);
int cli_list(const Options *options);
int cli_reference(const Options *options);
int cli_replay(const Options *options);
int cli_run(const Options *options);
int cli_sim(const Options *options);

#endif
