#include "gravesight/battle/targeting.h"

#include "gravesight/base/numbers.h"
#include "gravesight/battle/movement.h"
#include "gravesight/battle/siege.h"
#include "gravesight/grid/sight.h"

bool battle_sees(const Battle *battle, Cell from, Cell to) {
    return sight_is_clear(battle->grid, battle_plane(battle, PLANE_TILE), battle->content->opaque,
                          from, to);
}

int unit_slot_of(const UnitDef *def, const AbilityDef *ability) {
    for (int slot = 0; slot < def->ability_count; slot++) {
        if (def->abilities[slot] == ability) {
            return slot;
        }
    }
    return NO_SLOT;
}

int battle_slot_of(const Battle *battle, UnitId id, const AbilityDef *ability) {
    for (int slot = 0; slot < battle_slot_count(battle, id); slot++) {
        if (battle_ability(battle, id, slot) == ability) {
            return slot;
        }
    }
    return NO_SLOT;
}

Refusal battle_check_stock(const Battle *battle, UnitId id, int slot) {
    if (slot < 0 || slot >= battle_slot_count(battle, id)) {
        return REFUSED_NO_SUCH_ABILITY;
    }
    const Keeper keeper = battle_keeper(battle, id, slot);
    const Unit *unit = battle_unit(battle, keeper.id);
    const AbilityDef *ability = battle_unit_def(battle, keeper.id)->abilities[keeper.slot];
    if (ability->charges > 0 && unit->charges[keeper.slot] == 0) {
        return REFUSED_NO_CHARGES;
    }
    const bool has_played = unit->side < battle->side;
    if (unit->ready_on[keeper.slot] > battle->turn + has_played) {
        return REFUSED_COOLING_DOWN;
    }
    return keeper.id != id && (unit->mana == 0 || unit->mana - unit->spent_mana < ability->mana)
               ? REFUSED_NO_MANA
               : ACCEPTED;
}

Refusal battle_check_ready(const Battle *battle, UnitId id, int slot) {
    const Refusal stock = battle_check_stock(battle, id, slot);
    if (stock != ACCEPTED) {
        return stock;
    }
    /* Even a free ability needs AP in hand, or EndsTurn would not end the turn. */
    const int ap = battle_coming_ap(battle, id);
    return ap == 0 || ap < battle_ability(battle, id, slot)->cost ? REFUSED_NO_AP : ACCEPTED;
}

Refusal battle_check_reach(const Battle *battle, const AbilityDef *ability, Cell from, Cell to) {
    const int distance = grid_distance(battle->grid, from, to);
    if (distance > ability->max_range) {
        return REFUSED_TOO_FAR;
    }
    if (distance < ability->min_range) {
        return REFUSED_TOO_NEAR;
    }
    return distance <= 1 || ability->arcs || battle_sees(battle, from, to) ? ACCEPTED
                                                                           : REFUSED_OUT_OF_SIGHT;
}

UnitId battle_remains_at(const Battle *battle, Side side, Cell cell) {
    for (UnitId id = 1; id <= battle->unit_count; id++) {
        const Unit *unit = battle_unit(battle, id);
        if (unit->status == UNIT_FALLEN && unit->side == side && unit->cell == cell) {
            return id;
        }
    }
    return NO_UNIT;
}

static Refusal check_room(const Battle *battle, const UnitDef *def, Cell cell) {
    if (battle_occupant(battle, cell) != NO_UNIT) {
        return REFUSED_OCCUPIED;
    }
    return battle_can_stand(battle, def, cell) ? ACCEPTED : REFUSED_CANNOT_STAND;
}

static Refusal check_swap(const Battle *battle, UnitId id, Cell to) {
    const UnitId other = battle_occupant(battle, to);
    if (other == NO_UNIT || other == id || battle_sigil(battle, other) != NULL) {
        return REFUSED_NO_TARGET;
    }
    if (!siege_can_shift(battle, id, other)) {
        return REFUSED_ANCHORED;
    }
    return battle_can_stand(battle, battle_unit_def(battle, id), to) &&
                   battle_can_stand(battle, battle_unit_def(battle, other),
                                    battle_unit(battle, id)->cell)
               ? ACCEPTED
               : REFUSED_CANNOT_STAND;
}

Refusal battle_check_tile(const Battle *battle, UnitId id, const AbilityDef *ability, Cell to) {
    if (ability->swaps) {
        return check_swap(battle, id, to);
    }
    if (ability->summon != NULL) {
        return battle->unit_count == MAX_UNITS ? REFUSED_TOO_MANY_UNITS
                                               : check_room(battle, ability->summon, to);
    }
    if (ability->raise > 0) {
        const UnitId fallen = battle_remains_at(battle, battle_side_of(battle, id), to);
        return fallen == NO_UNIT ? REFUSED_NO_REMAINS
                                 : check_room(battle, battle_unit_def(battle, fallen), to);
    }
    return ACCEPTED;
}

Refusal battle_check_target(const Battle *battle, UnitId id, const AbilityDef *ability, Cell to) {
    if (!grid_has_cell(battle->grid, to)) {
        return REFUSED_OFF_MAP;
    }
    const Refusal reach = battle_check_reach(battle, ability, battle_unit(battle, id)->cell, to);
    return reach != ACCEPTED ? reach : battle_check_tile(battle, id, ability, to);
}

Refusal battle_check_aim(const Battle *battle, UnitId id, int slot, Cell to) {
    const AbilityDef *ability = battle_ability(battle, id, slot);
    return battle_keeper(battle, id, slot).id != id && grid_has_cell(battle->grid, to)
               ? siege_check_target(battle, id, ability, to)
               : battle_check_target(battle, id, ability, to);
}

Shove battle_shove(Grid grid, const AbilityDef *ability, Cell user, Cell target) {
    const Point from = grid_point(grid, user);
    const Point to = grid_point(grid, target);
    const int dx = to.x - from.x;
    const int dy = to.y - from.y;
    const bool sideways = abs(dx) >= abs(dy);
    const int away = sideways ? sign_int(dx) : sign_int(dy) * grid.stride;
    if (ability->push > 0) {
        return (Shove){away, ability->push};
    }
    /* A pull ends level with the user, or beside it if they are in line. */
    const int room = abs(sideways ? dx : dy) - (dx == 0 || dy == 0);
    return (Shove){-away, min_int(ability->pull, room)};
}

bool battle_can_cover(const Battle *battle, Cell cell) {
    const TerrainDef *ground =
        content_terrain(battle->content, battle_plane(battle, PLANE_GROUND)[cell]);
    return ground->costs[MOVE_WALK] > 0 && ground->damage[MOVE_WALK] == 0;
}
