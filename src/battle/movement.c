#include "gravesight/battle/movement.h"

void battle_move_range(const Battle *battle, UnitId id, Pathfinder *pathfinder, Flood *range) {
    const CostMap map = battle_cost_map(battle, id);
    flood_from(range, pathfinder, &map, battle_unit(battle, id)->cell,
               battle_unit_def(battle, id)->move);
}

Route battle_route(const Battle *battle, UnitId id, Pathfinder *pathfinder, Cell goal,
                   int *walked) {
    const CostMap map = battle_cost_map(battle, id);
    const Route route =
        route_find(pathfinder, &map, battle_unit(battle, id)->cell, goal, FLOOD_FAR);
    *walked = route.length > 0;
    int left = battle_unit_def(battle, id)->move;
    for (int i = 1; i < route.length && cost_map_at(&map, route.cells[i]) <= left; i++) {
        left -= cost_map_at(&map, route.cells[i]);
        if (battle_occupant(battle, route.cells[i]) == NO_UNIT) {
            *walked = i + 1;
        }
    }
    return route;
}

Refusal battle_order(Battle *battle, Pathfinder *pathfinder, Command order, EventLog *log) {
    if (order.kind == COMMAND_MOVE && battle_check_actor(battle, order.unit) == ACCEPTED &&
        grid_has_cell(battle->grid, order.cell)) {
        const CostMap map = battle_cost_map(battle, order.unit);
        const Route route = route_find(pathfinder, &map, battle_unit(battle, order.unit)->cell,
                                       order.cell, battle_unit_def(battle, order.unit)->move);
        order.path = route.cells;
        order.path_length = route.length;
    }
    return battle_apply(battle, &order, log);
}
