/* Upgrades. Every combination of a unit's upgrades is made into a definition of its own as the data
 * loads, so a battle treats an upgraded mage as just another kind of unit. */
#ifndef GRAVESIGHT_CONTENT_UPGRADE_H
#define GRAVESIGHT_CONTENT_UPGRADE_H

#include "gravesight/content/content.h"

static inline bool upgrades_have(const UpgradeSet *set, const UpgradeDef *upgrade) {
    return (set->bits[upgrade->entry.id / 64] >> (upgrade->entry.id % 64) & 1U) != 0;
}

static inline void upgrades_add(UpgradeSet *set, const UpgradeDef *upgrade) {
    set->bits[upgrade->entry.id / 64] |= (uint64_t)1 << (upgrade->entry.id % 64);
}

/* The unit with just those of the set's upgrades that are for it. */
const UnitDef *unit_upgraded(const Content *content, const UnitDef *unit, const UpgradeSet *set);

/* The upgrades that a definition was made with. */
UpgradeSet unit_upgrades(const UnitDef *unit);

#endif
