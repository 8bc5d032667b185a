/* Where units can go. */
#ifndef GRAVESIGHT_BATTLE_MOVEMENT_H
#define GRAVESIGHT_BATTLE_MOVEMENT_H

#include "gravesight/battle/command.h"
#include "gravesight/grid/flood.h"
#include "gravesight/grid/route.h"

/* The map as the unit sees it: foes block, and so does terrain that costs more than its Move. */
static inline CostMap battle_cost_map(const Battle *battle, UnitId id) {
    return (CostMap){battle->grid, battle_plane(battle, PLANE_TILE),
                     battle_unit_def(battle, id)->costs[battle_side_of(battle, id)]};
}

/* Whether no other unit stands there. */
static inline bool battle_is_free_for(const Battle *battle, UnitId id, Cell cell) {
    return battle_occupant(battle, cell) == NO_UNIT || battle_occupant(battle, cell) == id;
}

/* The AP that the unit has if it is its side's turn, and will have if not. */
static inline int battle_coming_ap(const Battle *battle, UnitId id) {
    return battle_side_of(battle, id) == battle->side ? battle_unit(battle, id)->ap
                                                      : battle_unit_def(battle, id)->ap;
}

/* Floods one move. The unit can stop on those of the cells that are free. */
void battle_move_range(const Battle *battle, UnitId id, Pathfinder *pathfinder, Flood *range);

/* The cheapest route to `goal`, however far, and in `walked` how many of its cells one move covers:
 * trimmed to the unit's Move, then back to the last free tile. */
Route battle_route(const Battle *battle, UnitId id, Pathfinder *pathfinder, Cell goal, int *walked);

/* battle_apply, after finding the route of a move that has only its end. */
Refusal battle_order(Battle *battle, Pathfinder *pathfinder, Command order, EventLog *log);

#endif
