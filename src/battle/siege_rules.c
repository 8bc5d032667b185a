#include "battle/siege_rules.h"

#include "battle/board.h"
#include "gravesight/base/numbers.h"

/* What the placements leave of the pool is dealt out a point at a time among those that name no
 * amount. */
static void deal_mana(Battle *battle, const SanctumDef *def, Side side) {
    const UnitId first = battle->sanctums[side].first_sigil;
    for (int round = 0; round < MAX_SIGIL_MANA; round++) {
        for (int i = 0; i < def->sigil_count; i++) {
            Unit *sigil = board_unit(battle, first + i);
            if (def->sigils[i].mana == MANA_DEALT && siege_spare_mana(battle, side) > 0 &&
                sigil->mana < def->sigils[i].sigil->most_mana) {
                sigil->next_mana = ++sigil->mana;
            }
        }
    }
}

void siege_set_up(Battle *battle, const BattleDef *def) {

    for (int side = 0; side < SIDE_COUNT; side++) {
        const SanctumDef *sanctum = &def->sanctums[side];
        const UnitId first = battle->unit_count + 1;
        if (sanctum->sigil_count == 0) {
            continue;
        }
        battle->sanctums[side] = (Sanctum){first,
                                           first + sanctum->sigil_count,
                                           sanctum->hearts,
                                           sanctum->hearts,
                                           sanctum->mana,
                                           0,
                                           def->wards_fail_on};
        for (int i = 0; i < sanctum->sigil_count; i++) {
            const SigilPlacement *placement = &sanctum->sigils[i];
            const UnitId id = board_enlist(battle, &placement->sigil->body, (Side)side, NULL);
            Unit *sigil = board_unit(battle, id);
            sigil->mana = (uint8_t)clamp_int(placement->mana, 0, placement->sigil->most_mana);
            sigil->next_mana = sigil->mana;
            board_put(battle, id, grid_cell(battle->grid, placement->at));
        }
        deal_mana(battle, sanctum, (Side)side);
    }
}

static bool is_own_sigil(const Battle *battle, UnitId sigil) {
    const Sanctum *sanctum = &battle->sanctums[battle->side];
    return sigil >= sanctum->first_sigil && sigil < sanctum->end_sigil;
}

static Refusal check_beside(const Battle *battle, const Command *command) {
    const Unit *unit = battle_unit(battle, command->unit);
    if (!is_own_sigil(battle, command->sigil)) {
        return REFUSED_NO_SUCH_SIGIL;
    }
    if (unit->ap == 0) {
        return REFUSED_NO_AP;
    }
    return grid_distance(battle->grid, unit->cell, battle_unit(battle, command->sigil)->cell) == 1
               ? ACCEPTED
               : REFUSED_NOT_BESIDE;
}

Refusal siege_check_man(const Battle *battle, const Command *command) {
    const Refusal beside = check_beside(battle, command);
    if (beside != ACCEPTED) {
        return beside;
    }
    if (!battle_is_alive(battle, command->sigil)) {
        return REFUSED_BROKEN;
    }
    if (battle_unit(battle, command->unit)->mans == command->sigil) {
        return REFUSED_MANS_ALREADY;
    }
    return siege_crew(battle, command->sigil) < battle_sigil(battle, command->sigil)->slots
               ? ACCEPTED
               : REFUSED_FULL;
}

Refusal siege_check_repair(const Battle *battle, const Command *command) {
    const Refusal beside = check_beside(battle, command);
    return beside == ACCEPTED && battle_is_alive(battle, command->sigil) ? REFUSED_NOT_BROKEN
                                                                         : beside;
}

static int shortfall(const Battle *battle, const Command *command) {
    const int more = command->mana - battle_unit(battle, command->sigil)->next_mana;
    return more - max_int(siege_spare_mana(battle, battle->side), 0);
}

Refusal siege_check_mana(const Battle *battle, const Command *command) {
    const UnitId donor = command->donor;
    if (!is_own_sigil(battle, command->sigil) ||
        (donor != NO_UNIT && (donor == command->sigil || !is_own_sigil(battle, donor)))) {
        return REFUSED_NO_SUCH_SIGIL;
    }
    if (command->mana < 0 || command->mana > battle_sigil(battle, command->sigil)->most_mana) {
        return REFUSED_TOO_MUCH_MANA;
    }
    const int offered = donor != NO_UNIT ? battle_unit(battle, donor)->next_mana : 0;
    return shortfall(battle, command) > offered ? REFUSED_POOL_EMPTY : ACCEPTED;
}

void siege_apply_man(Resolution *resolution, const Command *command) {
    Battle *battle = resolution->battle;
    Unit *unit = board_unit(battle, command->unit);
    if (siege_crew(battle, command->sigil) == 0) {
        board_unit(battle, command->sigil)->is_warm = false;
    }
    unit->ap--;
    unit->mans = (uint16_t)command->sigil;
    EMIT(resolution, .kind = EVENT_MAN, .unit = command->unit, .sigil = command->sigil,
         .from = unit->cell, .cell = battle_unit(battle, command->sigil)->cell);
}

void siege_apply_repair(Resolution *resolution, const Command *command) {
    Unit *unit = board_unit(resolution->battle, command->unit);
    Unit *sigil = board_unit(resolution->battle, command->sigil);
    unit->ap--;
    sigil->status = UNIT_ALIVE;
    sigil->health = sigil->max_health;
    EMIT(resolution, .kind = EVENT_REPAIR, .unit = command->unit, .sigil = command->sigil,
         .from = unit->cell, .cell = sigil->cell, .health = sigil->health);
}

static void set_mana(Resolution *resolution, UnitId id, int mana) {
    Unit *sigil = board_unit(resolution->battle, id);
    sigil->next_mana = (uint8_t)mana;
    EMIT(resolution, .kind = EVENT_MANA, .sigil = id, .cell = sigil->cell, .amount = mana);
}

void siege_apply_mana(Resolution *resolution, const Command *command) {
    const int needed = shortfall(resolution->battle, command);
    if (needed > 0) {
        set_mana(resolution, command->donor,
                 battle_unit(resolution->battle, command->donor)->next_mana - needed);
    }
    set_mana(resolution, command->sigil, command->mana);
}

static void teleport(Resolution *resolution, UnitId id, Cell to) {
    const Cell from = battle_unit(resolution->battle, id)->cell;
    board_lift(resolution->battle, id);
    board_put(resolution->battle, id, to);
    EMIT(resolution, .kind = EVENT_TELEPORT, .unit = id, .from = from, .cell = to);
}

/* The nearest safe tile to the sigil in its own sanctum, or where the unit is if there is none. */
static Cell landing_near(const Battle *battle, UnitId id, Cell sigil) {
    for (int distance = 1; distance < battle->grid.width + battle->grid.height; distance++) {
        for (Ring ring = ring_start(battle->grid, sigil, distance, distance); ring_next(&ring);) {
            if (battle_occupant(battle, ring.cell) == NO_UNIT &&
                battle_can_stand(battle, battle_unit_def(battle, id), ring.cell) &&
                battle_hazard(battle, id, ring.cell) == 0 &&
                siege_owner(battle, ring.cell) == battle_side_of(battle, id)) {
                return ring.cell;
            }
        }
    }
    return battle_unit(battle, id)->cell;
}

void siege_use(Resolution *resolution, UnitId id, const AbilityDef *ability, Cell at) {
    Battle *battle = resolution->battle;
    const UnitId sigil = battle_unit(battle, id)->mans;
    const Cell from = battle_unit(battle, sigil)->cell;
    const Side foes = side_other(battle->side);
    Unit *source = board_unit(battle, sigil);
    source->spent_mana = (uint8_t)(source->spent_mana + ability->mana);
    EMIT(resolution, .kind = EVENT_USE, .unit = id, .sigil = sigil, .from = from, .cell = at,
         .ability = ability);
    if (ability->boards) {
        teleport(resolution, id, at);
    } else if (ability->recalls) {
        const UnitId boarder = battle_occupant(battle, at);
        teleport(resolution, boarder, landing_near(battle, boarder, from));
        resolution->source = id;
        resolution->ability = ability;
        effects_heal(resolution, boarder, ability->heal);
    } else if (battle->sanctums[foes].wards > 0) {
        battle->sanctums[foes].wards--;
        EMIT(resolution, .kind = EVENT_WARD, .cell = at, .side = foes, .source = id,
             .wards = battle->sanctums[foes].wards);
    } else {
        effects_strike(resolution, id, ability, at);
    }
}

void siege_break(Resolution *resolution, UnitId sigil) {
    Battle *battle = resolution->battle;
    Unit *unit = board_unit(battle, sigil);
    Sanctum *sanctum = &battle->sanctums[unit->side];
    unit->status = UNIT_BROKEN;
    for (int direction = 0; direction < GRID_DIRECTIONS; direction++) {
        const UnitId id =
            battle_occupant(battle, grid_neighbour(battle->grid, unit->cell, direction));
        if (id != NO_UNIT && battle_unit(battle, id)->mans == sigil) {
            board_unit(battle, id)->mans = NO_UNIT;
        }
    }
    sanctum->hearts = max_int(sanctum->hearts - 1, 0);
    if (battle_sigil(battle, sigil)->mana_per_ward > 0) {
        sanctum->wards = min_int(sanctum->wards, siege_wards_due(battle, (Side)unit->side));
    }
    EMIT(resolution, .kind = EVENT_BREAK, .unit = sigil, .sigil = sigil, .cell = unit->cell,
         .amount = sanctum->hearts, .source = resolution->source);
}

void siege_end_turn(Battle *battle) {
    battle->sanctums[battle->side].wards = siege_wards_due(battle, battle->side);
}

void siege_begin_turn(Resolution *resolution) {
    Battle *battle = resolution->battle;
    battle->sanctums[battle->side].wards = 0;
    resolution->ability = NULL;
    FOR_EACH_SIGIL (id, battle, battle->side) {
        Unit *sigil = board_unit(battle, id);
        sigil->mana = sigil->next_mana;
        sigil->spent_mana = 0;
        sigil->is_warm = siege_works(battle, id);
        const int heal = battle_sigil(battle, id)->heal * sigil->mana;
        for (int direction = 0; direction < GRID_DIRECTIONS && heal > 0; direction++) {
            const UnitId mage =
                battle_occupant(battle, grid_neighbour(battle->grid, sigil->cell, direction));
            if (mage != NO_UNIT && battle_unit(battle, mage)->mans == id) {
                resolution->source = mage;
                effects_heal(resolution, mage, heal);
            }
        }
    }
}
