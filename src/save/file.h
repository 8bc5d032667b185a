/* What the shelves share of reading and writing files. */
#ifndef GRAVESIGHT_SAVE_FILE_H
#define GRAVESIGHT_SAVE_FILE_H

#include "gravesight/save/shelf.h"

#define PREVIOUS_ENDING ".previous"

typedef struct {
    Text bytes;
    bool was_read;
    bool is_sound; /* as far as its format and its checksum go */
    SaveLabel label;
    Text reason;
} SaveFile;

/* The label's strings live in `arena`. */
SaveFile save_file_open(const char *path, Arena *arena);
void save_file_close(SaveFile *file);

/* Sets `previous` to the path of the one before. */
const char *save_previous_path(const char *path, Text *previous);

#endif
