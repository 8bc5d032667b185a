/* Distance fields, shared between units that move alike and head for the same tiles. */
#ifndef GRAVESIGHT_AI_FIELDS_H
#define GRAVESIGHT_AI_FIELDS_H

#include "gravesight/ai/mind.h"

/* A field toward the goals that covers at least every tile nearer to them than the unit is. It
 * lasts until the mind makes another. */
const Flood *field_toward(Mind *mind, const Battle *battle, UnitId id, const Cell *goals,
                          int goal_count);

/* For a target that no route leads to: a field toward those of the tiles that the unit can ever
 * walk to that are nearest to it. */
const Flood *field_near(Mind *mind, const Battle *battle, UnitId id, Cell target);

/* What the rest of the walk costs from `cell`, or FLOOD_FAR. */
int field_remaining(const Flood *field, const CostMap *map, Cell cell);

#endif
