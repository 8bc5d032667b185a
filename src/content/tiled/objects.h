/* Turns a map's objects into units. */
#ifndef GRAVESIGHT_CONTENT_TILED_OBJECTS_H
#define GRAVESIGHT_CONTENT_TILED_OBJECTS_H

#include "content/tiled/tilesets.h"

struct Template {
    const Element *root;
    const Element *object;
    Palette palette;
};

/* What an object layer's objects share. */
typedef struct {
    Import *import;
    Palette palette;
    Pixels cell;   /* its size */
    Pixels offset; /* with those of the groups around it */
} ObjectLayer;

/* Whether it is a visible unit. The placement is in Tiled's coordinates, and may be off the map. */
bool object_read(const ObjectLayer *layer, const Element *element, Placement *placement);

#endif
