/* Playing by the best single step. These play on `battle`, add their orders to `plan`, which may be
 * NULL, and do not end the turn. */
#ifndef GRAVESIGHT_AI_GREEDY_H
#define GRAVESIGHT_AI_GREEDY_H

#include "ai/planner.h"

/* The best step of any unit, again and again, until none raises the score. */
void greedy_play_side(Planner *planner, Battle *battle, Plan *plan);

/* The same for one unit, among its plain options. */
void greedy_sketch_unit(Planner *planner, Battle *battle, UnitId id, Plan *plan);

/* Each unit's sketch in order of id: a quick model of a competent turn. */
void greedy_sketch_side(Planner *planner, Battle *battle);

#endif
