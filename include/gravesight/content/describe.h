/* Definitions in plain words, made from their numbers so that they are always true. Each function
 * appends to `text`. */
#ifndef GRAVESIGHT_CONTENT_DESCRIBE_H
#define GRAVESIGHT_CONTENT_DESCRIBE_H

#include "gravesight/content/content.h"

/* "2 damage, range 1–4": what fits on a button. */
void describe_ability_briefly(const AbilityDef *ability, Text *text);
/* Every effect and limit, in sentences. */
void describe_ability(const AbilityDef *ability, Text *text);

/* "Floats 3" */
void describe_movement(const Content *content, const UnitDef *unit, Text *text);
/* What it means for a unit of that move type. */
void describe_terrain(const Content *content, const TerrainDef *terrain, int move_type, Text *text);
void describe_pickup(const PickupDef *pickup, Text *text);

#endif
