/* Files that other files name, such as a battle's Tiled map. The content keeps each, with the links
 * that led to it, so that a save can follow them again with no disk. */
#ifndef GRAVESIGHT_CONTENT_LIBRARY_H
#define GRAVESIGHT_CONTENT_LIBRARY_H

#include "gravesight/content/load.h"

enum { NO_FILE = -1, MAX_LINKS = 4096 };

typedef struct {
    ARRAY(DataFile) files;
    ARRAY(FileLink) links;
    ARRAY(FileLink) on_disk; /* keyed by real path, so that a shared tileset is kept once */
    Arena *arena;            /* the content's */
    Paths *sought;           /* gains each path that is tried; NULL keeps off the disk */
} Library;

void library_keep(Library *library, DataFile file);

/* The place among the files of the one that is called `name` at `at`, whose folder it is relative
 * to. NO_FILE after reporting why there is none. */
int library_follow(Library *library, const char *name, Source at, Diagnostics *diagnostics);

/* Hands the files and links over to the content, and frees the rest. */
void library_close(Library *library, Content *content);

#endif
