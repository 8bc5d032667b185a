/* The file system. Paths are UTF-8. */
#ifndef GRAVESIGHT_BASE_FILES_H
#define GRAVESIGHT_BASE_FILES_H

#include <stdint.h>

#include "gravesight/base/diagnostics.h"

enum { MAX_FILE_MIB = 4, MAX_FILE_BYTES = MAX_FILE_MIB * 1024 * 1024 };

typedef ARRAY(const char *) Paths;

/* Whether something other than a folder has that path. */
bool file_exists(const char *path);
bool folder_exists(const char *path);
/* As file_exists, but not for a device or a pipe. */
bool file_is_plain(const char *path);
/* In any letter case. */
bool path_has_ending(const char *path, const char *ending);

/* Its last folder and its name, which are enough for a message. */
const char *path_tail(const char *path);

/* Its last part. */
const char *path_name(const char *path);
/* Where `name` leads from the folder of `file`. The string lives in `arena`. */
const char *path_beside(const char *file, const char *name, Arena *arena);

/* Of the names in the folder of a missing `path`, the one most like its own, or NULL. */
const char *file_likeliest(const char *path, Arena *arena);

/* Reports the failure that errno holds. */
void file_report_unreadable(const char *path, Diagnostics *diagnostics);

/* Reads a whole file of at most MAX_FILE_BYTES into `bytes`, or reports why not. */
bool file_read(const char *path, Text *bytes, Diagnostics *diagnostics);
bool file_read_up_to(const char *path, int most_mib, Text *bytes, Diagnostics *diagnostics);

/* Lists `path` itself if it is not a folder, or else every file under it that ends in `ending`, in
 * any letter case, sorted by name. Names that start with a dot belong to editors and are left out.
 * The strings live in `arena`. */
Paths files_list(const char *path, const char *ending, Arena *arena, Diagnostics *diagnostics);

/* The same for all that is directly in a folder, folders too. A missing folder has nothing. */
Paths files_in(const char *folder, Arena *arena, Diagnostics *diagnostics);

/* Changes whenever the file, or any under the folder, is written, added or removed. */
uint64_t files_stamp(const char *path);

#endif
