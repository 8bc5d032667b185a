/* A battle's Tiled key: its map and units from a TMX file. docs/tiled.md has the rules. */
#ifndef GRAVESIGHT_CONTENT_TILED_TILED_H
#define GRAVESIGHT_CONTENT_TILED_TILED_H

#include "content/schema.h"

/* Only notes the line, since Tile lines may follow it. */
void tiled_read_line(Reader *reader, const Key *key, void *field);

/* Reads the map. Its units join the record's placements where the Tiled line stood. The battle is
 * left with no terrain if the map has errors. */
void tiled_finish(Reader *reader);

#endif
