#include "gravesight/battle/siege.h"

#include "gravesight/base/numbers.h"

int siege_crew(const Battle *battle, UnitId sigil) {
    int crew = 0;
    for (int direction = 0; direction < GRID_DIRECTIONS; direction++) {
        const UnitId id = battle_occupant(
            battle, grid_neighbour(battle->grid, battle_unit(battle, sigil)->cell, direction));
        crew += id != NO_UNIT && battle_unit(battle, id)->mans == sigil;
    }
    return crew;
}

bool siege_can_keep_manning(const Battle *battle, UnitId id) {
    const UnitId sigil = battle_unit(battle, id)->mans;
    return battle_has_unit(battle, sigil) && battle_sigil(battle, sigil) != NULL &&
           battle_is_alive(battle, id) && battle_sigil(battle, id) == NULL &&
           battle_fights_for(battle, sigil, battle_side_of(battle, id)) &&
           grid_distance(battle->grid, battle_unit(battle, id)->cell,
                         battle_unit(battle, sigil)->cell) == 1 &&
           siege_crew(battle, sigil) <= battle_sigil(battle, sigil)->slots;
}

bool siege_works(const Battle *battle, UnitId sigil) {
    return battle_unit(battle, sigil)->mana > 0 && siege_crew(battle, sigil) > 0;
}

bool siege_is_anchored(const Battle *battle, Side side) {
    FOR_EACH_SIGIL (id, battle, side) {
        if (battle_sigil(battle, id)->anchors && siege_works(battle, id)) {
            return true;
        }
    }
    return false;
}

bool siege_scries(const Battle *battle, Side side) {
    FOR_EACH_SIGIL (id, battle, side) {
        if (battle_sigil(battle, id)->scries && battle_unit(battle, id)->is_warm &&
            siege_works(battle, id)) {
            return true;
        }
    }
    return false;
}

int siege_wards_due(const Battle *battle, Side side) {
    int wards = 0;
    FOR_EACH_SIGIL (id, battle, side) {
        const int price = battle_sigil(battle, id)->mana_per_ward;
        if (price > 0 && !siege_wards_have_failed(battle, side) && siege_works(battle, id)) {
            wards += battle_unit(battle, id)->mana / price;
        }
    }
    return wards;
}

int siege_spare_mana(const Battle *battle, Side side) {
    int spare = battle->sanctums[side].mana;
    FOR_EACH_SIGIL (id, battle, side) {
        spare -= battle_unit(battle, id)->next_mana;
    }
    return spare;
}

bool siege_next_mana_order(const Battle *battle, const int mana[MAX_SIGILS], Command *order) {
    const UnitId first = battle->sanctums[battle->side].first_sigil;
    for (int change = -1; change <= 1; change += 2) {
        FOR_EACH_SIGIL (id, battle, battle->side) {
            if (sign_int(mana[id - first] - battle_unit(battle, id)->next_mana) == change) {
                *order = command_mana(id, mana[id - first]);
                return battle_check(battle, order) == ACCEPTED;
            }
        }
    }
    return false;
}

Side siege_owner(const Battle *battle, Cell cell) {
    const Point point = grid_point(battle->grid, cell);
    Side owner = SIDE_PLAYER;
    int nearest = INT32_MAX;
    for (int side = 0; side < SIDE_COUNT; side++) {
        FOR_EACH_SIGIL (id, battle, side) {
            const int distance =
                point_distance(point, grid_point(battle->grid, battle_unit(battle, id)->cell));
            if (distance < nearest) {
                nearest = distance;
                owner = (Side)side;
            }
        }
    }
    return owner;
}

static Refusal check_boarding(const Battle *battle, UnitId id, Cell to) {
    const Side foes = side_other(battle_side_of(battle, id));
    if (siege_is_anchored(battle, foes)) {
        return REFUSED_ANCHORED;
    }
    if (battle_occupant(battle, to) != NO_UNIT) {
        return REFUSED_OCCUPIED;
    }
    if (!battle_can_stand(battle, battle_unit_def(battle, id), to) ||
        battle_hazard(battle, id, to) > 0) {
        return REFUSED_CANNOT_STAND;
    }
    return siege_owner(battle, to) == foes ? ACCEPTED : REFUSED_OWN_SANCTUM;
}

Refusal siege_check_target(const Battle *battle, UnitId id, const AbilityDef *ability, Cell to) {
    const Side side = battle_side_of(battle, id);
    const UnitId there = battle_occupant(battle, to);
    if (ability->boards) {
        return check_boarding(battle, id, to);
    }
    if (ability->recalls) {
        return there != NO_UNIT && there != id && siege_is_crew(battle, there, side) &&
                       siege_is_aboard(battle, there)
                   ? ACCEPTED
                   : REFUSED_NO_BOARDER;
    }
    if (there == NO_UNIT || !battle_fights_for(battle, there, side_other(side))) {
        return REFUSED_NO_SIGIL;
    }
    return battle_sigil(battle, there) != NULL || siege_scries(battle, side) ? ACCEPTED
                                                                             : REFUSED_UNSEEN;
}
