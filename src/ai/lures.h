/* Where the goal wants each unit to be. A lure is a map of walking distances, fixed as the turn
 * starts, so that judging a tile takes one look-up. */
#ifndef GRAVESIGHT_AI_LURES_H
#define GRAVESIGHT_AI_LURES_H

#include "gravesight/ai/mind.h"

typedef enum {
    DUTY_HUNTER,   /* to where it can hit the foes that matter */
    DUTY_RUNNER,   /* to the goal's tile */
    DUTY_GUARD,    /* to the unit that the goal protects */
    DUTY_FOLLOWER, /* to its side's hunters */
    DUTY_FUGITIVE, /* away from foes */
} Duty;

/* The ability that a unit's kind relies on to do harm, or NULL. */
const AbilityDef *lure_weapon(const UnitDef *def);

Duty lure_duty(const Battle *battle, UnitId id);

/* By cell, how far the unit would be from where its duty wants it. Units of one kind, side and duty
 * get the same map. */
const int32_t *lure_map(Mind *mind, const Battle *battle, UnitId id, Arena *arena);

#endif
