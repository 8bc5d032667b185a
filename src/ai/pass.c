#include "ai/pass.h"

#include <string.h>

#include "gravesight/base/numbers.h"

void pass_begin(Pass *pass, Mind *mind, Battle *battle, EventLog *log, UnitId id, int number) {
    pass->mind = mind;
    pass->battle = battle;
    pass->log = log;
    pass->id = id;
    pass->unit = battle_unit(battle, id);
    pass->def = battle_unit_def(battle, id);
    pass->profile = content_profile(battle->content, pass->unit->profile);
    const uint64_t turn_seed = hash_mix(battle->seed, (uint64_t)battle->turn);
    pass->seed = hash_mix(hash_mix(turn_seed, (uint64_t)id), (uint64_t)number);
    pass->memory = pass->unit->memory;
    if (pass->memory.target != NO_UNIT && !battle_is_alive(battle, pass->memory.target)) {
        pass_forget(pass);
    }
    pass->destination = (Destination){.heading = HEADING_NOWHERE};
    pass->foe_count = 0;
    pass->candidate_count = 0;
    for (UnitId foe = 1; foe <= battle->unit_count; foe++) {
        if (!battle_fights_for(battle, foe, pass_foes(pass))) {
            continue;
        }
        pass->foes[pass->foe_count++] = (uint16_t)foe;
        if (pass_distance_to(pass, foe) <= pass->profile->range) {
            pass->candidates[pass->candidate_count++] = (uint16_t)foe;
        }
    }
}

void pass_end(Pass *pass) {
    if (battle_check_actor(pass->battle, pass->id) == ACCEPTED &&
        memcmp(&pass->memory, &pass->unit->memory, sizeof pass->memory) != 0) {
        pass_command(pass,
                     (Command){.kind = COMMAND_REMEMBER, .unit = pass->id, .memory = pass->memory});
    }
}

void pass_command(Pass *pass, Command command) {
    const Refusal refusal = battle_apply(pass->battle, &command, pass->log);
    pass->mind->refusals += refusal != ACCEPTED;
}

bool pass_can_target(const Pass *pass, UnitId id) {
    return battle_is_alive(pass->battle, id) || pass_is_fallen_ally(pass, id);
}

UnitId pass_target(const Pass *pass) {
    return pass->candidate_count > 0 && pass_can_target(pass, pass->candidates[0])
               ? pass->candidates[0]
               : NO_UNIT;
}

bool pass_pick(Pass *pass) {
    const UnitId target = pass_target(pass);
    if (target != NO_UNIT && battle_fights_for(pass->battle, target, pass_foes(pass))) {
        pass->memory.target = target;
        pass->memory.seen_at = pass_cell_of(pass, target);
    }
    return target != NO_UNIT;
}

void pass_forget(Pass *pass) {
    pass->memory.target = NO_UNIT;
    pass->memory.seen_at = NO_CELL;
}

int pass_slot(const Pass *pass, const Step *step) {
    if (step->ability != NULL) {
        return unit_slot_of(pass->def, step->ability);
    }
    int spare = NO_SLOT;
    for (int slot = 0; slot < pass->def->ability_count; slot++) {
        if (pass->def->abilities[slot]->damage == 0) {
            continue;
        }
        const Refusal refusal = battle_check_ready(pass->battle, pass->id, slot);
        if (refusal == ACCEPTED) {
            return slot;
        }
        if (spare == NO_SLOT && refusal != REFUSED_NO_CHARGES) {
            spare = slot;
        }
    }
    return spare;
}

const AbilityDef *pass_ability(const Pass *pass, const Step *step) {
    const int slot = pass_slot(pass, step);
    return slot == NO_SLOT ? NULL : pass->def->abilities[slot];
}

const AbilityDef *pass_ready_ability(const Pass *pass, const Step *step) {
    const int slot = pass_slot(pass, step);
    return battle_check_ready(pass->battle, pass->id, slot) == ACCEPTED ? pass->def->abilities[slot]
                                                                        : NULL;
}

Cell pass_aim(const Pass *pass, const AbilityDef *ability, Cell from, Cell target) {
    const Battle *battle = pass->battle;
    if (ability->max_range == 0) {
        return grid_distance(battle->grid, from, target) <= ability->area ? from : NO_CELL;
    }
    return battle_check_reach(battle, ability, from, target) == ACCEPTED &&
                   battle_check_tile(battle, pass->id, ability, target) == ACCEPTED
               ? target
               : NO_CELL;
}

bool pass_can_strike(const Pass *pass, const AbilityDef *ability, UnitId target) {
    const Stands *stands = &pass->mind->stands;
    for (int i = 0; i < stands->count; i++) {
        if (pass_aim(pass, ability, stands->items[i].cell, pass_cell_of(pass, target)) != NO_CELL) {
            return true;
        }
    }
    return false;
}

int pass_foe_distance(const Pass *pass, Cell cell) {
    const Battle *battle = pass->battle;
    int nearest = FLOOD_FAR;
    for (int i = 0; i < pass->foe_count; i++) {
        const UnitId foe = pass->foes[i];
        if (battle_is_alive(battle, foe)) {
            nearest = min_int(nearest, grid_distance(battle->grid, cell, pass_cell_of(pass, foe)));
        }
    }
    return nearest;
}

bool pass_is_seen(const Pass *pass, Cell cell, int range) {
    const Battle *battle = pass->battle;
    for (int i = 0; i < pass->foe_count; i++) {
        const UnitId foe = pass->foes[i];
        if (battle_is_alive(battle, foe) &&
            grid_distance(battle->grid, cell, pass_cell_of(pass, foe)) <= range &&
            battle_sees(battle, pass_cell_of(pass, foe), cell)) {
            return true;
        }
    }
    return false;
}

bool pass_is_wounded_ally(const Pass *pass, UnitId id) {
    const Unit *unit = battle_unit(pass->battle, id);
    return id != pass->id && battle_fights_for(pass->battle, id, (Side)pass->unit->side) &&
           unit->health < unit->max_health;
}

bool pass_is_fallen_ally(const Pass *pass, UnitId id) {
    const Unit *unit = battle_unit(pass->battle, id);
    return unit->status == UNIT_FALLEN && unit->side == pass->unit->side;
}
