/* Where abilities can be aimed. These are the checks that battle_apply makes. */
#ifndef GRAVESIGHT_BATTLE_TARGETING_H
#define GRAVESIGHT_BATTLE_TARGETING_H

#include "gravesight/battle/command.h"

enum { NO_SLOT = -1 };

bool battle_sees(const Battle *battle, Cell from, Cell to);

/* Where the unit keeps the ability, or NO_SLOT. */
int unit_slot_of(const UnitDef *def, const AbilityDef *ability);

/* A unit's slots hold its own abilities, and then those of the sigil that it mans. */
static inline int battle_slot_count(const Battle *battle, UnitId id) {
    const UnitId sigil = battle_unit(battle, id)->mans;
    return battle_unit_def(battle, id)->ability_count +
           (sigil != NO_UNIT ? battle_unit_def(battle, sigil)->ability_count : 0);
}

/* Who keeps a slot's ability and its charges, and where. */
typedef struct {
    UnitId id;
    int slot;
} Keeper;

static inline Keeper battle_keeper(const Battle *battle, UnitId id, int slot) {
    const int own = battle_unit_def(battle, id)->ability_count;
    return slot < own ? (Keeper){id, slot} : (Keeper){battle_unit(battle, id)->mans, slot - own};
}

/* The slot must exist. */
static inline const AbilityDef *battle_ability(const Battle *battle, UnitId id, int slot) {
    const Keeper keeper = battle_keeper(battle, id, slot);
    return battle_unit_def(battle, keeper.id)->abilities[keeper.slot];
}

/* The slot that holds the ability, or NO_SLOT. */
int battle_slot_of(const Battle *battle, UnitId id, const AbilityDef *ability);

/* Charges, cooldown and mana, in the unit's present turn or else its next. */
Refusal battle_check_stock(const Battle *battle, UnitId id, int slot);
/* The same, and AP. */
Refusal battle_check_ready(const Battle *battle, UnitId id, int slot);

/* Range and sight. */
Refusal battle_check_reach(const Battle *battle, const AbilityDef *ability, Cell from, Cell to);
/* What must be on the tile for a swap, a summons or a raising. */
Refusal battle_check_tile(const Battle *battle, UnitId id, const AbilityDef *ability, Cell to);
/* All that is asked of the target tile. */
Refusal battle_check_target(const Battle *battle, UnitId id, const AbilityDef *ability, Cell to);

/* The same for the ability in a slot, which may be a sigil's. */
Refusal battle_check_aim(const Battle *battle, UnitId id, int slot, Cell to);

/* The unit of that side whose remains lie on the cell, or NO_UNIT. */
UnitId battle_remains_at(const Battle *battle, Side side, Cell cell);

/* How a push or a pull drives a unit, if nothing is in the way. */
typedef struct {
    int step; /* from one cell to the next */
    int distance;
} Shove;

Shove battle_shove(Grid grid, const AbilityDef *ability, Cell user, Cell target);

/* Whether the ability summons a unit that the tile would hurt. */
static inline bool battle_harms_summons(const Battle *battle, const AbilityDef *ability,
                                        Cell cell) {
    return ability->summon != NULL &&
           battle_terrain(battle, cell)->damage[ability->summon->move_type] > 0;
}

/* Whether an ability can leave terrain on the tile. */
bool battle_can_cover(const Battle *battle, Cell cell);

#endif
