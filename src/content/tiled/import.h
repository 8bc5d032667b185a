/* The reading of one Tiled map: its files, and the values in them. */
#ifndef GRAVESIGHT_CONTENT_TILED_IMPORT_H
#define GRAVESIGHT_CONTENT_TILED_IMPORT_H

#include "content/schema.h"
#include "gravesight/base/xml.h"

enum {
    MAX_IMPORT_MIB = 8,   /* the files of one map */
    MAX_TILED_MIB = 64,   /* those of all maps, and their layers once unpacked */
    MAX_PIXEL = 10000000, /* keeps every sum of offsets within an int */
};

typedef struct {
    int file;
    const Element *root;
} Document;

typedef struct Tileset Tileset;
typedef struct Template Template;

typedef struct {
    Reader *reader;
    const Content *content;
    Diagnostics *diagnostics;
    int errors_before;
    int bytes;
    Arena arena;
    ARRAY(Document) documents;
    ARRAY(Tileset *) tilesets;
    ARRAY(Template *) templates;
} Import;

/* A place or a size in pixels. */
typedef struct {
    double x;
    double y;
} Pixels;

Import import_start(Reader *reader);
void import_free(Import *import);
bool import_is_good(const Import *import);

/* Counts work against MAX_TILED_MIB, and reports and returns false past it. */
bool import_spend(Import *import, int bytes, Source at);

/* The root of the file that is called `name` at `at`, which must be a `kind` element. NULL after
 * reporting why not. */
const Element *import_open(Import *import, const char *name, Source at, const char *kind);

/* These read an attribute. One that is wrong is reported, and gives `least` or `fallback`. */
int64_t import_whole(const Import *import, const Element *element, const char *name, int64_t least,
                     int64_t most);
double import_decimal(const Import *import, const Element *element, const char *name,
                      double fallback);

#endif
