/* Loads art, sounds and music by name. */
#ifndef GRAVESIGHT_GAME_KIT_ASSETS_H
#define GRAVESIGHT_GAME_KIT_ASSETS_H

#include <stdint.h>

#include "gravesight/base/asset_files.h"

/* All zeros finds only the game's own. */
typedef struct {
    Paths folders;          /* later ones win; the strings are the caller's */
    ARRAY(uint64_t) broken; /* hashes of the paths that have been reported */
} Assets;

/* Returns NULL after a failure that SDL_GetError describes. */
typedef void *AssetLoader(const char *path, const void *context);

/* What `load` makes of the first file of that name that it can read, or NULL. A file that it cannot
 * read is reported on standard error, once. */
void *assets_load(Assets *assets, AssetKind kind, const char *name, AssetLoader *load,
                  const void *context);
/* Changes whenever a file of that kind does. */
uint64_t assets_stamp(const Assets *assets, AssetKind kind);
void assets_free(Assets *assets);

#endif
