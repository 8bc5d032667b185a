#ifndef GRAVESIGHT_GAME_GAME_H
#define GRAVESIGHT_GAME_GAME_H

#include "gravesight/cli/options.h"

/* Opens the window, on the options' battle if they name one, and returns the exit status. */
int game_main(const Options *options);

#endif
