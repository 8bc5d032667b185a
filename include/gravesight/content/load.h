/* Turns data files into definitions. */
#ifndef GRAVESIGHT_CONTENT_LOAD_H
#define GRAVESIGHT_CONTENT_LOAD_H

#include "gravesight/base/files.h"
#include "gravesight/content/content.h"
#include "gravesight/content/vocabulary.h"

/* A file or folder. With `text`, that is read instead, and `path` only names it in messages. */
typedef struct {
    const char *path;
    const char *text;
} Layer;

/* Reads the layers in order; a later one's records replace those of the same name. Reports every
 * problem, and returns NULL if any is an error. */
Content *content_load(const Layer *layers, int layer_count, Vocabulary vocabulary,
                      Diagnostics *diagnostics);

/* The same for the files and links of other content, which gives every definition the same id. It
 * reads nothing from the disk. */
Content *content_load_files(const DataFile *files, int file_count, const FileLink *links,
                            int link_count, Vocabulary vocabulary, Diagnostics *diagnostics);

/* The paths that loading the layers tries besides their own, such as Tiled maps and tilesets, even
 * if they are missing or faulty. The strings live in `arena`. */
Paths content_linked_paths(const Layer *layers, int layer_count, Vocabulary vocabulary,
                           Arena *arena);

/* Appends a Markdown reference of every record, key and word. */
void content_write_reference(Vocabulary vocabulary, Text *text);

#endif
