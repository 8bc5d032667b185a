/* Turns that are a little different from a given one. */
#ifndef GRAVESIGHT_AI_MUTATION_H
#define GRAVESIGHT_AI_MUTATION_H

#include "ai/planner.h"

/* Plays the plan but for the order at `skipped`, if any, and those that no longer make sense. Sets
 * `played` to the rest. */
void mutation_replay(Planner *planner, Battle *battle, const Plan *plan, int skipped, Plan *played);

/* Plays a random variation of `parent` from the start of the turn, and sets `child` to it. Some
 * unit must be able to act. */
void mutation_play(Planner *planner, Battle *battle, const Plan *parent, Plan *child);

#endif
