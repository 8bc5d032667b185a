/* Where the game's own data, art, sound and fonts are. */
#ifndef GRAVESIGHT_BASE_INSTALLATION_H
#define GRAVESIGHT_BASE_INSTALLATION_H

#include "gravesight/base/memory.h"

/* A program in PREFIX/bin has `name` in PREFIX/share/gravesight, wherever PREFIX has been moved.
 * One that is not installed has it at `built`. The string lives in `arena`, or is `built`. */
const char *installation_path(const char *name, const char *built, Arena *arena);

#endif
