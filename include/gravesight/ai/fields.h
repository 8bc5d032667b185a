/* Distance fields, shared between units that move alike and head for the same tiles. */
#ifndef GRAVESIGHT_AI_FIELDS_H
#define GRAVESIGHT_AI_FIELDS_H

#include "gravesight/ai/mind.h"

/* A field toward the goals that covers at least every tile nearer to them than the unit is. It
 * lasts until the mind makes another. `errand` names what the goals are for, and affects only
 * speed: a field for new goals takes the place of the last for that errand. */
const Flood *field_toward(Mind *mind, const Battle *battle, UnitId id, uint64_t errand,
                          const Cell *goals, int goal_count);
/* The same for one goal. */
const Flood *field_to_tile(Mind *mind, const Battle *battle, UnitId id, Cell goal);

/* For a target that no route leads to: a field toward those of the tiles that the unit can ever
 * walk to that are nearest to it. */
const Flood *field_near(Mind *mind, const Battle *battle, UnitId id, Cell target);

/* What the rest of the walk costs from `cell`, or FLOOD_FAR. */
int field_remaining(const Flood *field, const CostMap *map, Cell cell);

#endif
