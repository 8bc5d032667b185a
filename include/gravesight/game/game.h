#ifndef GRAVESIGHT_GAME_GAME_H
#define GRAVESIGHT_GAME_GAME_H

#include "gravesight/cli/options.h"

/* Opens the window, on the options' battle if they name one, and returns the exit status. */
int game_main(const Options *options);
/* The same with --watch, and otherwise cli_replay. */
int game_replay(const Options *options);

/* Draws what game_main would first show into a PNG file, with no display. */
int game_shot(const Options *options);

/* Writes a tileset for Tiled and a starter map into the options' folder, with no display. */
int game_tileset(const Options *options);

#endif
