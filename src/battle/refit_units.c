#include "battle/refit_units.h"

#include <limits.h>

#include "battle/board.h"
#include "gravesight/base/numbers.h"
#include "gravesight/battle/siege.h"
#include "gravesight/battle/targeting.h"
#include "gravesight/content/cabal.h"

/* Which unit of the present each unit of the result was, and the other way round. */
typedef struct {
    UnitId before[MAX_UNITS + 1];
    UnitId after[MAX_UNITS + 1];
} Lineage;

static const UnitDef *body_now(const Refit *refit, UnitId id) {
    const UnitDef *def = battle_unit_def(refit->present, id);
    return content_namesake(refit->fresh->content, def->sigil != NULL ? KIND_SIGIL : KIND_UNIT,
                            def);
}

static bool are_alike(const Refit *refit, const UnitDef *body, UnitId was, UnitId is) {
    const UnitDef *def = battle_unit_def(refit->fresh, is);
    return body != NULL && body->entry.id == def->entry.id && body->sigil == def->sigil &&
           battle_side_of(refit->opening, was) == battle_side_of(refit->fresh, is);
}

static bool start_alike(const Refit *refit, UnitId was, UnitId is) {
    const Unit *before = battle_unit(refit->opening, was);
    const Unit *after = battle_unit(refit->fresh, is);
    return refit_cell(refit, before->cell) == after->cell && before->rises_on == after->rises_on;
}

/* Pairs the placed units: those whose lines are unchanged first, and then those that were moved. */
static void pair_placed(const Refit *refit, Lineage *lineage, bool is_exact) {
    for (UnitId was = 1; was <= refit->opening->unit_count; was++) {
        const UnitDef *body = body_now(refit, was);
        for (UnitId is = 1; is <= refit->fresh->unit_count && lineage->after[was] == NO_UNIT;
             is++) {
            if (lineage->before[is] == NO_UNIT && are_alike(refit, body, was, is) &&
                (!is_exact || start_alike(refit, was, is))) {
                lineage->before[is] = was;
                lineage->after[was] = is;
            }
        }
    }
}

static void enlist_all(const Refit *refit, Lineage *lineage) {
    Battle *result = refit->result;
    for (UnitId id = 1; id <= refit->fresh->unit_count; id++) {
        Unit *unit = board_unit(result, ++result->unit_count);
        *unit = *battle_unit(refit->fresh, id);
        unit->ap = (int16_t)battle_unit_def(result, id)->ap;
        board_count_standing(result, id, +1);
    }
    for (UnitId was = refit->opening->unit_count + 1; was <= refit->present->unit_count; was++) {
        const UnitDef *def = body_now(refit, was);
        if (def != NULL && result->unit_count < MAX_UNITS) {
            const UnitId id = board_enlist(result, def, battle_side_of(refit->present, was), NULL);
            lineage->before[id] = was;
            lineage->after[was] = id;
        }
    }
}

static void carry_stocks(const Refit *refit, UnitId was, UnitId id) {
    const UnitDef *old_def = battle_unit_def(refit->present, was);
    const Unit *played = battle_unit(refit->present, was);
    Unit *unit = board_unit(refit->result, id);
    for (int old_slot = 0; old_slot < old_def->ability_count; old_slot++) {
        const AbilityDef *ability = old_def->abilities[old_slot];
        const int slot =
            unit_slot_of(battle_unit_def(refit->result, id),
                         content_namesake(refit->result->content, KIND_ABILITY, ability));
        if (slot != NO_SLOT) {
            const int spent = ability->charges - played->charges[old_slot];
            unit->charges[slot] = (int16_t)max_int(0, unit->charges[slot] - spent);
            unit->ready_on[slot] = played->ready_on[old_slot];
        }
    }
}

static void carry_mana(const SigilDef *sigil, const Unit *played, Unit *unit) {
    unit->mana = (uint8_t)min_int(played->mana, sigil->most_mana);
    unit->next_mana = (uint8_t)min_int(played->next_mana, sigil->most_mana);
    unit->spent_mana = (uint8_t)min_int(played->spent_mana, unit->mana);
    unit->is_warm = played->is_warm;
}

static Memory carried_memory(const Refit *refit, const Lineage *lineage, UnitId was, UnitId id) {
    Memory memory = battle_unit(refit->present, was)->memory;
    memory.seen_at = refit_cell(refit, memory.seen_at);
    memory.target = lineage->after[memory.target];
    if (memory.target == NO_UNIT || memory.seen_at == NO_CELL) {
        memory.target = NO_UNIT;
        memory.seen_at = NO_CELL;
    }
    memory.goal = refit_cell(refit, memory.goal);
    memory.sigil = (uint16_t)lineage->after[memory.sigil];
    const int profile = battle_unit(refit->result, id)->profile;
    const CabalDef *cabal =
        profile != NO_PROFILE ? content_profile(refit->result->content, profile)->cabal : NULL;
    if (cabal == NULL || memory.strategy > cabal->strategy_count) {
        memory.strategy = 0;
    }
    return memory;
}

/* A unit that has not stirred goes where its line now puts it, and so does a sigil. */
static Cell carried_cell(const Refit *refit, UnitId was, UnitId id) {
    const Cell cell = battle_unit(refit->present, was)->cell;
    if (was <= refit->opening->unit_count && cell == battle_unit(refit->opening, was)->cell) {
        return battle_unit(refit->fresh, id)->cell;
    }
    const Point at = grid_point(refit->present->grid, cell);
    const Grid grid = refit->fresh->grid;
    return grid_cell(grid, (Point){min_int(at.x, grid.width - 1), min_int(at.y, grid.height - 1)});
}

static void carry_unit(const Refit *refit, const Lineage *lineage, UnitId id) {
    const UnitId was = lineage->before[id];
    const Unit *played = battle_unit(refit->present, was);
    const UnitDef *def = battle_unit_def(refit->result, id);
    Unit *unit = board_unit(refit->result, id);
    if (played->status == UNIT_WAITING) {
        return;
    }
    unit->cell = carried_cell(refit, was, id);
    unit->status = played->status;
    if (played->health < played->max_health) {
        unit->health = (int16_t)min_int(played->health, unit->max_health);
    }
    if (played->status != UNIT_ALIVE) {
        board_count_standing(refit->result, id, -1);
    }
    const int spent_ap = battle_unit_def(refit->present, was)->ap - played->ap;
    unit->ap = (int16_t)(played->ap > 0 ? max_int(0, def->ap - spent_ap) : 0);
    unit->memory = carried_memory(refit, lineage, was, id);
    unit->mans = (uint16_t)lineage->after[played->mans];
    unit->damage_dealt = played->damage_dealt;
    unit->damage_taken = played->damage_taken;
    unit->kills = played->kills;
    unit->raised = played->raised;
    unit->summoned = played->summoned;
    carry_stocks(refit, was, id);
    if (def->sigil != NULL) {
        carry_mana(def->sigil, played, unit);
    }
}

static bool is_free_for(const Battle *battle, UnitId id, Cell cell) {
    return battle_can_stand(battle, battle_unit_def(battle, id), cell) &&
           battle_occupant(battle, cell) == NO_UNIT;
}

static Cell nearest_free(const Battle *battle, UnitId id) {
    const Cell from = battle_unit(battle, id)->cell;
    Cell nearest = NO_CELL;
    int least = INT_MAX;
    for (Cell cell = 0; cell < battle->cell_count; cell++) {
        if (is_free_for(battle, id, cell) && grid_distance(battle->grid, from, cell) < least) {
            nearest = cell;
            least = grid_distance(battle->grid, from, cell);
        }
    }
    return nearest;
}

static bool awaits_tile(const Battle *battle, UnitId id) {
    const Unit *unit = battle_unit(battle, id);
    return board_holds(unit) && battle_occupant(battle, unit->cell) != id;
}

static void put_down(Battle *battle, UnitId id, Cell cell) {
    Unit *unit = board_unit(battle, id);
    const uint8_t status = unit->status;
    if (cell != NO_CELL) {
        board_put(battle, id, cell);
        unit->status = status;
    } else {
        board_count_standing(battle, id, -1);
        unit->status = UNIT_GONE;
        unit->health = 0;
    }
}

/* Terrain can be left under a unit that could not enter it, and that is no reason to move it. */
static bool can_stay(const Refit *refit, UnitId was, UnitId id) {
    const Battle *present = refit->present;
    const Cell cell = battle_unit(refit->result, id)->cell;
    return is_free_for(refit->result, id, cell) ||
           (was != NO_UNIT && battle_occupant(refit->result, cell) == NO_UNIT &&
            !battle_can_stand(present, battle_unit_def(present, was),
                              battle_unit(present, was)->cell));
}

/* Sigils have their tiles first, then the units that were in play, and the rest make way. */
static void put_all_down(const Refit *refit, const Lineage *lineage) {
    Battle *result = refit->result;
    for (UnitId id = 1; id <= result->unit_count; id++) {
        if (battle_sigil(result, id) != NULL) {
            put_down(result, id, battle_unit(result, id)->cell);
        }
    }
    for (UnitId id = 1; id <= result->unit_count; id++) {
        const UnitId was = lineage->before[id];
        if (awaits_tile(result, id) && was != NO_UNIT && can_stay(refit, was, id)) {
            put_down(result, id, battle_unit(result, id)->cell);
        }
    }
    for (UnitId id = 1; id <= result->unit_count; id++) {
        if (awaits_tile(result, id)) {
            put_down(result, id, nearest_free(result, id));
        }
    }
}

static void settle(Battle *battle, UnitId id) {
    Unit *unit = board_unit(battle, id);
    if (!battle_fights_for(battle, id, battle->side)) {
        unit->ap = 0;
    }
    if (unit->mans != NO_UNIT && !siege_can_keep_manning(battle, id)) {
        unit->mans = NO_UNIT;
    }
}

void refit_units(const Refit *refit) {
    Lineage lineage = {{NO_UNIT}, {NO_UNIT}};
    pair_placed(refit, &lineage, true);
    pair_placed(refit, &lineage, false);
    enlist_all(refit, &lineage);
    for (UnitId id = 1; id <= refit->result->unit_count; id++) {
        if (lineage.before[id] != NO_UNIT) {
            carry_unit(refit, &lineage, id);
        }
    }
    put_all_down(refit, &lineage);
    for (UnitId id = 1; id <= refit->result->unit_count; id++) {
        settle(refit->result, id);
    }
}
