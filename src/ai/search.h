/* Planning a whole turn by trying many, each against the opponent's reply. */
#ifndef GRAVESIGHT_AI_SEARCH_H
#define GRAVESIGHT_AI_SEARCH_H

#include "ai/planner.h"

/* Sets `plan` to the best turn that it finds in about that many steps. The planner must serve both
 * sides. */
void search_plan_turn(Planner *planner, const Battle *battle, int steps, bool against_profiles,
                      Plan *plan);

#endif
