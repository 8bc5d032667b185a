#include "ai/cabal/cabal.h"

#include "gravesight/ai/fields.h"

const CabalDef *cabal_of(const Battle *battle, UnitId id) {
    const int profile = battle_unit(battle, id)->profile;
    return profile != NO_PROFILE && battle_fights_for(battle, id, battle->side)
               ? content_profile(battle->content, profile)->cabal
               : NULL;
}

const Strategy *cabal_strategy(const Pass *pass) {
    const CabalDef *cabal = pass->profile->cabal;
    const int number = pass->memory.strategy;
    return number >= 1 && number <= cabal->strategy_count ? &cabal->strategies[number - 1] : NULL;
}

int cabal_walk(const Pass *pass, UnitId id, Cell cell) {
    const CostMap map = battle_cost_map(pass->battle, id);
    return field_remaining(field_to_tile(pass->mind, pass->battle, id, cell), &map,
                           battle_unit(pass->battle, id)->cell);
}
