/* Where the data, art and sound come from: the shipped data, the user's own mods, and the options'.
 */
#ifndef GRAVESIGHT_CLI_LAYERS_H
#define GRAVESIGHT_CLI_LAYERS_H

#include "gravesight/cli/options.h"
#include "gravesight/content/load.h"

/* Whether the battle or war to play is given as a file, which is then the last layer. */
bool layers_end_in_subject(const Options *options);

/* The files and folders to load, in order. The strings live in the options or in `arena`. */
Paths layers_list(const Options *options, Arena *arena, Diagnostics *diagnostics);

/* The same for content_load, all in `arena`. */
const Layer *layers_to_load(const Options *options, int *count, Arena *arena,
                            Diagnostics *diagnostics);

/* Where their art and sound are: each folder itself, and beside each file. */
Paths layers_asset_folders(const Options *options, Arena *arena);

#endif
