#include "gravesight/ai/threat.h"

#include <string.h>

#include "gravesight/base/numbers.h"
#include "gravesight/battle/targeting.h"

/* Appends the tiles within `moves` on mind->tiles, which it spoils. Each move is one flood from all
 * the tiles that the last one added. Those are blocked, so they cost nothing to start from and are
 * not found again. */
static void spread(Mind *mind, const Battle *battle, UnitId id, int moves, bool allies_give_way,
                   Stands *stands) {
    CostMap map = battle_cost_map(battle, id);
    map.tiles = mind->tiles;
    int frontier = stands->count;
    *ARRAY_APPEND(*stands) = (Stand){battle_unit(battle, id)->cell, 0};
    for (int move = 1; move <= moves && frontier < stands->count; move++) {
        int start_count = 0;
        for (; frontier < stands->count; frontier++) {
            mind->cells[start_count++] = stands->items[frontier].cell;
            mind->tiles[stands->items[frontier].cell] = TILE_BORDER;
        }
        flood_toward(&mind->flood, mind->pathfinder, &map, mind->cells, start_count,
                     battle_unit_def(battle, id)->move);
        ARRAY_RESERVE(*stands, stands->count + mind->flood.count);
        for (int i = start_count; i < mind->flood.count; i++) {
            const Cell cell = mind->flood.cells[i];
            if (allies_give_way || (mind->tiles[cell] & TILE_SIDE_MASK) == 0) {
                stands->items[stands->count++] = (Stand){cell, move};
            }
        }
    }
}

void reach_collect(Mind *mind, const Battle *battle, UnitId id, int moves) {
    mind_copy_tiles(mind, battle);
    mind->stands.count = 0;
    spread(mind, battle, id, moves, false, &mind->stands);
}

int reach_moves_before(const Battle *battle, UnitId id, const AbilityDef *ability) {
    return battle_coming_ap(battle, id) - max_int(ability->cost, 1);
}

void threat_start(Threat *threat, Mind *mind, const Battle *battle, Side side, UnitId absent) {
    threat->mind = mind;
    threat->battle = battle;
    threat->side = side;
    threat->absent = absent;
    mind->threat_stands.count = 0;
    memset(threat->stands, 0, sizeof threat->stands[0] * (size_t)battle->unit_count);
}

static void find_stands(Threat *threat, UnitId id) {
    Mind *mind = threat->mind;
    const Battle *battle = threat->battle;
    mind_copy_tiles(mind, battle);
    if (threat->absent != NO_UNIT) {
        uint16_t *tile = &mind->tiles[battle_unit(battle, threat->absent)->cell];
        *tile = tile_emptied(*tile);
    }
    const int first = mind->threat_stands.count;
    spread(mind, battle, id, battle_coming_ap(battle, id) - 1, true, &mind->threat_stands);
    threat->stands[id - 1].first = first;
    threat->stands[id - 1].count = mind->threat_stands.count - first;
}

static bool can_splash(const Battle *battle, const AbilityDef *ability, Cell from, Cell cell) {
    if (ability->area == 0) {
        return battle_check_reach(battle, ability, from, cell) == ACCEPTED;
    }
    for (Ring aim = ring_start(battle->grid, cell, 0, ability->area); ring_next(&aim);) {
        if (battle_check_reach(battle, ability, from, aim.cell) == ACCEPTED) {
            return true;
        }
    }
    return false;
}

static bool can_hit(Threat *threat, UnitId id, const AbilityDef *ability, Cell cell) {
    const Battle *battle = threat->battle;
    const Point point = grid_point(battle->grid, cell);
    const int moves = reach_moves_before(battle, id, ability);
    const int reach = ability->max_range + ability->area;
    if (grid_distance(battle->grid, battle_unit(battle, id)->cell, cell) >
        moves * battle_unit_def(battle, id)->move + reach) {
        return false;
    }
    if (threat->stands[id - 1].count == 0) {
        find_stands(threat, id);
    }
    const Stand *stands = &threat->mind->threat_stands.items[threat->stands[id - 1].first];
    for (int i = 0; i < threat->stands[id - 1].count && stands[i].moves <= moves; i++) {
        const int distance = point_distance(grid_point(battle->grid, stands[i].cell), point);
        if (distance > 0 && distance <= reach &&
            can_splash(battle, ability, stands[i].cell, cell)) {
            return true;
        }
    }
    return false;
}

int threat_of(Threat *threat, UnitId id, Cell cell) {
    const UnitDef *def = battle_unit_def(threat->battle, id);
    int worst = 0;
    for (int slot = 0; slot < def->ability_count; slot++) {
        const AbilityDef *ability = def->abilities[slot];
        if (ability->damage > worst && battle_check_ready(threat->battle, id, slot) == ACCEPTED &&
            can_hit(threat, id, ability, cell)) {
            worst = ability->damage;
        }
    }
    return worst;
}

int threat_at(Threat *threat, Cell cell) {
    int total = 0;
    for (UnitId id = 1; id <= threat->battle->unit_count; id++) {
        if (battle_fights_for(threat->battle, id, threat->side)) {
            total += threat_of(threat, id, cell);
        }
    }
    return total;
}
