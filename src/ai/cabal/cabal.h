/* The utility AI of sieges. Every option is scored from 0 to 1, the best is taken, and 0 rules an
 * option out. It thinks on two levels: the cabal as a whole, and then each mage. */
#ifndef GRAVESIGHT_AI_CABAL_CABAL_H
#define GRAVESIGHT_AI_CABAL_CABAL_H

#include "ai/trace.h"
#include "gravesight/battle/siege.h"
#include "gravesight/content/cabal.h"

/* Picks a strategy, spreads mana and assigns mages, for the acting side. */
void cabal_convene(Mind *mind, Battle *battle, EventLog *log);

/* One mage picks an action and does it. */
void cabal_run_pass(Pass *pass, Trace *trace);

/* For a mage that mans a sigil: picks one of its abilities and a target, and uses it. */
void cabal_use_sigil(Pass *pass, Trace *trace);

/* The unit's weights, or NULL unless it is alive, on the acting side, and has a utility profile. */
const CabalDef *cabal_of(const Battle *battle, UnitId id);

/* The strategy that the mage is under, or NULL for the opening. */
const Strategy *cabal_strategy(const Pass *pass);

/* What it costs the unit to walk up to the cell, or FLOOD_FAR. */
int cabal_walk(const Pass *pass, UnitId id, Cell cell);

/* In thousandths. */
static inline int cabal_missing_health(const Battle *battle, UnitId id) {
    const Unit *unit = battle_unit(battle, id);
    return (unit->max_health - unit->health) * UNITY / unit->max_health;
}

static inline const char *cabal_title(const Pass *pass, UnitId id) {
    return battle_unit_def(pass->battle, id)->entry.title;
}

#endif
