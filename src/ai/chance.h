/* Playing by chance. These play on `battle`, add their orders to `plan` and do not end the turn. */
#ifndef GRAVESIGHT_AI_CHANCE_H
#define GRAVESIGHT_AI_CHANCE_H

#include "ai/planner.h"

/* Draws evenly from the side's sensible commands, until it draws the end of the turn. */
void chance_play_side(Planner *planner, Battle *battle, Plan *plan);

/* One step of the unit's, with deeds likelier than their number would make them. */
void chance_play_step(Planner *planner, Battle *battle, UnitId id, Plan *plan);

#endif
