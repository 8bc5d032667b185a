/* The loaded terrain and units as a tileset for Tiled, and a first map made with it. */
#ifndef GRAVESIGHT_CONTENT_SWATCHES_H
#define GRAVESIGHT_CONTENT_SWATCHES_H

#include "gravesight/content/content.h"

#define SWATCHES_FILE "gravesight.tsx"
#define STARTER_MAP_FILE "starter.tmx"
#define STARTER_BATTLE_FILE "starter.txt"

enum { SWATCH_PIXELS = 64 };

/* One tile. With neither terrain nor unit, it is kept from an earlier tileset. */
typedef struct {
    uint32_t id;
    const char *name;
    const char *picture; /* relative to the tileset */
    const char *side;    /* empty unless it is a unit's */
    const TerrainDef *terrain;
    const UnitDef *unit;
    int placings[SIDE_COUNT]; /* of the unit, in all battles */
} Swatch;

typedef struct {
    ARRAY(Swatch) list;
    Arena arena;
} Swatches;

/* Maps hold only ids, so every tile of a tileset that is at `path` already keeps its own. Reports
 * and returns false if that cannot be read. swatches_free is due either way. */
bool swatches_plan(Swatches *swatches, const Content *content, const char *path,
                   Diagnostics *diagnostics);
void swatches_free(Swatches *swatches);

/* The side that a unit is usually on. */
Side swatch_side(const Swatch *swatch);

/* Each of these sets `text` to a whole file. */
void swatches_write(const Swatches *swatches, Text *text);
/* False if the data has no unit that can stand on any terrain. */
bool starter_write_map(const Swatches *swatches, Text *text);
void starter_write_battle(Text *text);

#endif
