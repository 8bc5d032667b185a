/* Terrain symbols, and the Map blocks that are drawn with them. */
#ifndef GRAVESIGHT_CONTENT_MAP_H
#define GRAVESIGHT_CONTENT_MAP_H

#include "content/schema.h"

/* A terrain's Symbol. It outlives its record: when a mod replaces a terrain and gives it another
 * symbol, the maps that were drawn with the old one still load. */
void map_read_symbol(Reader *reader, const Key *key, void *field);

/* A battle's Map, up to its End. The battle is left with no terrain if the map has errors. */
void map_read(Reader *reader, const Key *key, void *field);
void map_skip(Reader *reader);

#endif
