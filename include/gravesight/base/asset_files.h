/* Where art, sounds and music are: in the mods, then in the data, then among the game's own. */
#ifndef GRAVESIGHT_BASE_ASSET_FILES_H
#define GRAVESIGHT_BASE_ASSET_FILES_H

#include "gravesight/base/files.h"

typedef enum { ASSET_ART, ASSET_SOUND, ASSET_MUSIC } AssetKind;
enum { ASSET_ENDINGS = 2 };

typedef struct {
    const char *folder;
    const char *endings[ASSET_ENDINGS];
} AssetForm;

const AssetForm *asset_form(AssetKind kind);

/* In both, later `layers` win, the winner comes first, and the strings live in `arena`. */

/* The folders that may hold assets of that kind. */
Paths asset_folders(const Paths *layers, AssetKind kind, Arena *arena);
/* The files of that name, which has no ending. */
Paths asset_files(const Paths *layers, AssetKind kind, const char *name, Arena *arena);

#endif
