#include "gravesight/battle/command.h"

#include <string.h>

#include "battle/board.h"
#include "battle/siege_rules.h"
#include "battle/turn.h"
#include "gravesight/base/numbers.h"
#include "gravesight/battle/goals.h"
#include "gravesight/battle/journal.h"
#include "gravesight/battle/movement.h"
#include "gravesight/battle/targeting.h"

const char *refusal_text(Refusal refusal) {
    static const char *const TEXTS[] = {
        [ACCEPTED] = "it is allowed",
        [REFUSED_BATTLE_OVER] = "the battle is over",
        [REFUSED_NO_SUCH_UNIT] = "there is no such unit on the board",
        [REFUSED_NOT_ITS_TURN] = "it is not that unit's turn",
        [REFUSED_NO_AP] = "not enough AP is left",
        [REFUSED_OFF_MAP] = "that tile is off the map",
        [REFUSED_OCCUPIED] = "that tile is taken",
        [REFUSED_TOO_FAR_TO_MOVE] = "that tile is out of its move range",
        [REFUSED_BAD_PATH] = "that is not a route that it can walk",
        [REFUSED_NO_SUCH_ABILITY] = "it has no such ability",
        [REFUSED_NO_CHARGES] = "no charges are left",
        [REFUSED_COOLING_DOWN] = "that is not ready again yet",
        [REFUSED_TOO_NEAR] = "that tile is inside the minimum range",
        [REFUSED_TOO_FAR] = "that tile is out of range",
        [REFUSED_OUT_OF_SIGHT] = "that tile is out of sight",
        [REFUSED_NO_TARGET] = "it needs another unit as its target",
        [REFUSED_CANNOT_STAND] = "that ground cannot be stood on",
        [REFUSED_NO_REMAINS] = "no ally has fallen there",
        [REFUSED_TOO_MANY_UNITS] = "the battle has reached its limit of 512 units",
        [REFUSED_NO_SUCH_SIGIL] = "that is not one of this side's sigils",
        [REFUSED_NOT_BESIDE] = "it is not beside that sigil",
        [REFUSED_BROKEN] = "that sigil is broken",
        [REFUSED_NOT_BROKEN] = "that sigil is not broken",
        [REFUSED_MANS_ALREADY] = "it mans that sigil already",
        [REFUSED_FULL] = "that sigil has no free slot",
        [REFUSED_TOO_MUCH_MANA] = "that sigil cannot hold so much mana",
        [REFUSED_POOL_EMPTY] = "not enough mana is spare; take some from another sigil first",
        [REFUSED_NO_MANA] = "the sigil has too little mana left this turn",
        [REFUSED_NO_SIGIL] = "a siege spell is aimed at one of the foe's sigils",
        [REFUSED_UNSEEN] = "a siege spell needs Scrying to find a mage",
        [REFUSED_ANCHORED] = "the foe's Anchor holds",
        [REFUSED_OWN_SANCTUM] = "that tile is not in the other sanctum",
        [REFUSED_NO_BOARDER] = "it needs an ally who is in the other sanctum",
    };
    return TEXTS[refusal];
}

Refusal battle_check_actor(const Battle *battle, UnitId id) {
    if (battle_is_over(battle)) {
        return REFUSED_BATTLE_OVER;
    }
    if (!battle_has_unit(battle, id) || !battle_is_alive(battle, id)) {
        return REFUSED_NO_SUCH_UNIT;
    }
    return battle_side_of(battle, id) == battle->side ? ACCEPTED : REFUSED_NOT_ITS_TURN;
}

static Refusal check_path(const Battle *battle, const Command *move) {
    const CostMap map = battle_cost_map(battle, move->unit);
    if (move->path[0] != battle_unit(battle, move->unit)->cell ||
        move->path[move->path_length - 1] != move->cell) {
        return REFUSED_BAD_PATH;
    }
    int left = battle_unit_def(battle, move->unit)->move;
    for (int i = 1; i < move->path_length; i++) {
        /* The border is blocked, so steps from a tile cannot leave the arrays. */
        const int64_t step = llabs((int64_t)move->path[i] - move->path[i - 1]);
        if ((step != 1 && step != battle->grid.stride) || cost_map_at(&map, move->path[i]) == 0) {
            return REFUSED_BAD_PATH;
        }
        left -= cost_map_at(&map, move->path[i]);
        if (left < 0) {
            return REFUSED_TOO_FAR_TO_MOVE;
        }
    }
    return ACCEPTED;
}

static Refusal check_move(const Battle *battle, const Command *move) {
    if (battle_unit(battle, move->unit)->ap == 0) {
        return REFUSED_NO_AP;
    }
    if (!grid_has_cell(battle->grid, move->cell)) {
        return REFUSED_OFF_MAP;
    }
    if (battle_occupant(battle, move->cell) != NO_UNIT) {
        return REFUSED_OCCUPIED;
    }
    return move->path_length < 2 ? REFUSED_TOO_FAR_TO_MOVE : check_path(battle, move);
}

static void take_pickup(Resolution *resolution, UnitId id) {
    Battle *battle = resolution->battle;
    Unit *unit = board_unit(battle, id);
    const UnitDef *def = battle_unit_def(battle, id);
    const PickupDef *pickup = battle_pickup(battle, unit->cell);
    if (pickup == NULL || !def->is_mage) {
        return;
    }
    board_plane(battle, PLANE_PICKUP)[unit->cell] = 0;
    battle->tallies[unit->side].pickups++;
    EMIT(resolution, .kind = EVENT_PICKUP, .unit = id, .cell = unit->cell,
         .amount = pickup->entry.id);
    effects_heal(resolution, id, pickup->heal);
    for (int slot = 0; slot < def->ability_count; slot++) {
        unit->charges[slot] =
            (int16_t)min_int(unit->charges[slot] + pickup->recharge, def->abilities[slot]->charges);
    }
}

static void apply_move(Resolution *resolution, const Command *move) {
    Battle *battle = resolution->battle;
    EventLog *log = resolution->log;
    board_unit(battle, move->unit)->ap--;
    board_lift(battle, move->unit);
    board_put(battle, move->unit, move->cell);
    if (log != NULL) {
        const int first = log->cells.count;
        log->cells.count += move->path_length;
        ARRAY_RESERVE(log->cells, log->cells.count);
        memcpy(&log->cells.items[first], move->path, sizeof(Cell) * (size_t)move->path_length);
        EMIT(resolution, .kind = EVENT_MOVE, .unit = move->unit, .from = move->path[0],
             .cell = move->cell, .first = first, .count = move->path_length);
    }
    take_pickup(resolution, move->unit);
    effects_land(resolution, move->unit);
}

static Refusal check_use(const Battle *battle, const Command *use) {
    const Refusal ready = battle_check_ready(battle, use->unit, use->slot);
    return ready != ACCEPTED ? ready : battle_check_aim(battle, use->unit, use->slot, use->cell);
}

static void apply_use(Resolution *resolution, const Command *use) {
    Battle *battle = resolution->battle;
    const AbilityDef *ability = battle_ability(battle, use->unit, use->slot);
    const Keeper keeper = battle_keeper(battle, use->unit, use->slot);
    Unit *unit = board_unit(battle, use->unit);
    unit->ap = (int16_t)(ability->ends_turn ? 0 : unit->ap - ability->cost);
    if (ability->charges > 0) {
        board_unit(battle, keeper.id)->charges[keeper.slot]--;
    }
    if (ability->cooldown > 0) {
        board_unit(battle, keeper.id)->ready_on[keeper.slot] =
            (int16_t)(battle->turn + ability->cooldown);
    }
    if (keeper.id == use->unit) {
        effects_use(resolution, use->unit, ability, use->cell);
    } else {
        siege_use(resolution, use->unit, ability, use->cell);
    }
}

Refusal battle_check_memory(const Battle *battle, const Memory *memory) {
    if (memory->target != NO_UNIT && !battle_has_unit(battle, memory->target)) {
        return REFUSED_NO_SUCH_UNIT;
    }
    if (memory->sigil != NO_UNIT &&
        (!battle_has_unit(battle, memory->sigil) || battle_sigil(battle, memory->sigil) == NULL)) {
        return REFUSED_NO_SUCH_SIGIL;
    }
    const bool sighting = memory->target == NO_UNIT ? memory->seen_at == NO_CELL
                                                    : grid_has_cell(battle->grid, memory->seen_at);
    const bool goal = memory->goal == NO_CELL || grid_has_cell(battle->grid, memory->goal);
    return sighting && goal ? ACCEPTED : REFUSED_OFF_MAP;
}

static Refusal check_remember(const Battle *battle, const Command *command) {
    return battle_check_memory(battle, &command->memory);
}

static void apply_remember(Resolution *resolution, const Command *command) {
    Unit *unit = board_unit(resolution->battle, command->unit);
    if (command->memory.sigil != unit->memory.sigil) {
        EMIT(resolution, .kind = EVENT_ASSIGN, .unit = command->unit,
             .sigil = command->memory.sigil, .cell = unit->cell);
    }
    unit->memory = command->memory;
}

static void apply_end_turn(Resolution *resolution, const Command *command) {
    (void)command;
    turn_end(resolution);
}

static const struct {
    bool needs_unit;
    Refusal (*check)(const Battle *battle, const Command *command);
    void (*apply)(Resolution *resolution, const Command *command);
} RULES[] = {
    [COMMAND_END_TURN] = {false, NULL, apply_end_turn},
    [COMMAND_MOVE] = {true, check_move, apply_move},
    [COMMAND_USE] = {true, check_use, apply_use},
    [COMMAND_REMEMBER] = {true, check_remember, apply_remember},
    [COMMAND_MAN] = {true, siege_check_man, siege_apply_man},
    [COMMAND_REPAIR] = {true, siege_check_repair, siege_apply_repair},
    [COMMAND_MANA] = {false, siege_check_mana, siege_apply_mana},
};

Refusal battle_check(const Battle *battle, const Command *command) {
    if (battle_is_over(battle)) {
        return REFUSED_BATTLE_OVER;
    }
    const Refusal actor =
        RULES[command->kind].needs_unit ? battle_check_actor(battle, command->unit) : ACCEPTED;
    if (actor != ACCEPTED || RULES[command->kind].check == NULL) {
        return actor;
    }
    return RULES[command->kind].check(battle, command);
}

Refusal battle_apply(Battle *battle, const Command *command, EventLog *log) {
    const Refusal refusal = battle_check(battle, command);
    if (refusal != ACCEPTED) {
        return refusal;
    }
    if (log != NULL && log->journal != NULL) {
        journal_add(log->journal, battle, command);
    }
    Resolution resolution;
    effects_begin(&resolution, battle, log);
    RULES[command->kind].apply(&resolution, command);
    effects_finish(&resolution);
    if (!battle_is_over(battle)) {
        battle->outcome = battle_judge(battle, false);
    }
    return ACCEPTED;
}
