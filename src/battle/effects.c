#include "battle/effects.h"

#include "battle/board.h"
#include "battle/push.h"
#include "battle/siege_rules.h"
#include "gravesight/base/numbers.h"
#include "gravesight/battle/targeting.h"

void effects_begin(Resolution *resolution, Battle *battle, EventLog *log) {
    resolution->battle = battle;
    resolution->log = log;
    resolution->source = NO_UNIT;
    resolution->ability = NULL;
    resolution->burst_count = 0;
}

static void remove_dead(Resolution *resolution, UnitId id, Cause cause, bool leaves_remains) {
    Battle *battle = resolution->battle;
    Unit *unit = board_unit(battle, id);
    board_lift(battle, id);
    board_count_standing(battle, id, -1);
    unit->status = leaves_remains ? UNIT_FALLEN : UNIT_GONE;
    unit->health = 0;
    unit->ap = 0;
    unit->memory = (Memory){0};
    EMIT(resolution, .kind = EVENT_DEATH, .unit = id, .cell = unit->cell, .cause = cause,
         .source = resolution->source);
}

void effects_hurt(Resolution *resolution, UnitId id, int amount, Cause cause) {
    Battle *battle = resolution->battle;
    Unit *unit = board_unit(battle, id);
    if (unit->status == UNIT_BROKEN) {
        return;
    }
    const int lost = min_int(amount, unit->health);
    unit->health = (int16_t)(unit->health - lost);
    unit->damage_taken += lost;
    if (resolution->source != NO_UNIT && battle_side_of(battle, resolution->source) != unit->side) {
        Unit *attacker = board_unit(battle, resolution->source);
        attacker->damage_dealt += lost;
        attacker->kills = (uint16_t)(attacker->kills + (unit->health == 0));
    }
    EMIT(resolution, .kind = EVENT_DAMAGE, .unit = id, .cell = unit->cell, .amount = amount,
         .change = lost, .health = unit->health, .cause = cause, .source = resolution->source,
         .ability = resolution->ability);
    if (unit->health > 0) {
        return;
    }
    const UnitDef *def = battle_unit_def(battle, id);
    if (def->sigil != NULL) {
        siege_break(resolution, id);
        return;
    }
    remove_dead(resolution, id, cause, cause != CAUSE_TERRAIN && !unit->raised && !def->is_decoy);
    if (def->on_death != NULL) {
        resolution->bursts[resolution->burst_count++] = (uint16_t)id;
    }
}

void effects_heal(Resolution *resolution, UnitId id, int amount) {
    Unit *unit = board_unit(resolution->battle, id);
    const int gained = min_int(amount, unit->max_health - unit->health);
    if (gained > 0) {
        unit->health = (int16_t)(unit->health + gained);
        EMIT(resolution, .kind = EVENT_HEAL, .unit = id, .cell = unit->cell, .amount = gained,
             .change = gained, .health = unit->health, .source = resolution->source,
             .ability = resolution->ability);
    }
}

bool effects_land(Resolution *resolution, UnitId id) {
    const Battle *battle = resolution->battle;
    const int damage = battle_hazard(battle, id, battle_unit(battle, id)->cell);
    if (damage == 0 || !battle_is_alive(battle, id)) {
        return false;
    }
    effects_hurt(resolution, id, damage, CAUSE_TERRAIN);
    return true;
}

static void cover(Resolution *resolution, Cell cell) {
    Battle *battle = resolution->battle;
    const AbilityDef *ability = resolution->ability;
    const int terrain = ability->leaves->entry.id;
    uint16_t *fades_at = &board_plane(battle, PLANE_FADES_AT)[cell];
    battle->cover_count += (ability->leaves_turns > 0) - (*fades_at != 0);
    if (ability->leaves_turns > 0) {
        *fades_at = (uint16_t)(board_half_turn(battle) + ability->leaves_turns * SIDE_COUNT);
    } else {
        *fades_at = 0;
        board_plane(battle, PLANE_GROUND)[cell] = (uint16_t)terrain;
    }
    board_set_terrain(battle, cell, terrain);
    EMIT(resolution, .kind = EVENT_TERRAIN, .cell = cell, .amount = terrain,
         .source = resolution->source);
}

static void strike_tile(Resolution *resolution, Cell cell) {
    const Battle *battle = resolution->battle;
    const AbilityDef *ability = resolution->ability;
    const UnitId id = battle_occupant(battle, cell);
    if (id != NO_UNIT && ability->damage > 0) {
        effects_hurt(resolution, id, ability->damage, CAUSE_ABILITY);
    }
    if (id != NO_UNIT && ability->heal > 0 && battle_is_alive(battle, id) &&
        battle_sigil(battle, id) == NULL) {
        effects_heal(resolution, id, ability->heal);
    }
    if (ability->leaves != NULL && battle_can_cover(battle, cell)) {
        cover(resolution, cell);
    }
}

static void bring_forth(Resolution *resolution, Cell at) {
    Battle *battle = resolution->battle;
    const AbilityDef *ability = resolution->ability;
    const Side side = battle_side_of(battle, resolution->source);
    UnitId id = NO_UNIT;
    if (ability->summon != NULL) {
        id = board_enlist(battle, ability->summon, side, NULL);
        board_unit(battle, id)->summoned = true;
    } else {
        id = battle_remains_at(battle, side, at);
        Unit *unit = board_unit(battle, id);
        unit->health = (int16_t)min_int(ability->raise, unit->max_health);
        unit->raised = true;
        board_count_standing(battle, id, +1);
    }
    board_put(battle, id, at);
    EMIT(resolution, .kind = EVENT_SUMMON, .unit = id, .cell = at,
         .health = battle_unit(battle, id)->health, .source = resolution->source);
    effects_land(resolution, id);
}

void effects_strike(Resolution *resolution, UnitId id, const AbilityDef *ability, Cell at) {
    const Battle *battle = resolution->battle;
    const Cell origin = battle_unit(battle, id)->cell;

    resolution->source = id;
    resolution->ability = ability;
    if (ability->sacrifices && battle_is_alive(battle, id)) {
        remove_dead(resolution, id, CAUSE_ABILITY, false);
    }
    for (Ring ring = ring_start(battle->grid, at, 0, ability->area); ring_next(&ring);) {
        strike_tile(resolution, ring.cell);
    }
    if (ability->push > 0 || ability->pull > 0) {
        push_area(resolution, origin, at);
    } else if (ability->swaps) {
        push_swap(resolution, at);
    }
    /* The effects above may have filled or changed the tile since the command was checked. */
    if ((ability->summon != NULL || ability->raise > 0) &&
        battle_check_tile(battle, id, ability, at) == ACCEPTED) {
        bring_forth(resolution, at);
    }
}

void effects_use(Resolution *resolution, UnitId id, const AbilityDef *ability, Cell at) {
    const Battle *battle = resolution->battle;
    EMIT(resolution, .kind = EVENT_USE, .unit = id, .from = battle_unit(battle, id)->cell,
         .cell = at, .ability = ability,
         .cause = battle_is_alive(battle, id) ? CAUSE_ABILITY : CAUSE_DEATH);
    effects_strike(resolution, id, ability, at);
}

void effects_finish(Resolution *resolution) {
    const Battle *battle = resolution->battle;
    for (int i = 0; i < resolution->burst_count; i++) {
        const UnitId id = resolution->bursts[i];
        if (!battle_is_alive(battle, id)) {
            effects_use(resolution, id, battle_unit_def(battle, id)->on_death,
                        battle_unit(battle, id)->cell);
        }
    }
    resolution->burst_count = 0;
}
