/* The user's own folder, and writing that a crash or a full disk cannot spoil. Paths are UTF-8. */
#ifndef GRAVESIGHT_BASE_STORAGE_H
#define GRAVESIGHT_BASE_STORAGE_H

#include <stdbool.h>

#include "gravesight/base/text.h"

/* Sets `path` to where `name` belongs under $XDG_DATA_HOME/gravesight, or else under
 * ~/.local/share/gravesight. False when the user has no home. The first write makes the folder. */
bool storage_path(const char *name, Text *path);

/* Replaces the file at `path` whole or not at all, making any folders on the way. Unless `previous`
 * is NULL, it is a path in the same folder at which the replaced file is kept. On failure `reason`
 * is set to "cannot write PATH: WHY". */
bool storage_write(const char *path, const void *bytes, size_t size, const char *previous,
                   Text *reason);

#endif
