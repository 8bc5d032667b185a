/* The rules take much for granted that an edited file could break. All of it is checked here. */
#include "battle/board.h"
#include "gravesight/battle/goals.h"
#include "gravesight/battle/siege.h"
#include "save/parts.h"

static void enrol_sigil(Sheet *sheet, Battle *battle, UnitId id) {
    Sanctum *sanctum = &battle->sanctums[battle_side_of(battle, id)];
    if (sanctum->first_sigil == NO_UNIT) {
        sanctum->first_sigil = sanctum->end_sigil = id;
    }
    sheet_check(sheet, sanctum->end_sigil++ == id && id - sanctum->first_sigil < MAX_SIGILS,
                "a side's sigils come together and are few enough");
}

static void settle_unit(Sheet *sheet, Battle *battle, UnitId id) {
    Unit *unit = board_unit(battle, id);
    const UnitDef *def = battle_unit_def(battle, id);
    const uint8_t status = unit->status;
    const bool stands = status == UNIT_ALIVE || status == UNIT_WAITING;
    const int most_mana = def->sigil != NULL ? def->sigil->most_mana : 0;
    sheet_check(sheet, stands == (unit->health > 0) && unit->health <= unit->max_health,
                "each unit's health suits it");
    sheet_check(sheet, unit->ap <= (battle_fights_for(battle, id, battle->side) ? def->ap : 0),
                "each unit's AP suit it");
    sheet_check(sheet, unit->mana <= most_mana && unit->next_mana <= most_mana,
                "each unit's mana suits it");
    sheet_check(sheet,
                def->sigil != NULL ? board_holds(unit) && unit->profile == NO_PROFILE
                                   : status != UNIT_BROKEN,
                "only sigils break, and they neither think nor leave");
    if (board_holds(unit) && sheet_check(sheet, battle_occupant(battle, unit->cell) == NO_UNIT,
                                         "each unit has a tile to itself")) {
        board_put(battle, id, unit->cell);
        unit->status = status;
    }
    if (stands) {
        board_count_standing(battle, id, +1);
    }
    if (def->sigil != NULL) {
        enrol_sigil(sheet, battle, id);
    }
}

static bool is_sound_goal(const Battle *battle, const Goal *goal) {
    const bool needs_unit = goal->kind == GOAL_SLAY || goal->kind == GOAL_PROTECT;
    return (goal->unit == NO_UNIT ? !needs_unit : battle_has_unit(battle, goal->unit)) &&
           (goal->kind != GOAL_REACH || goal->cell != NO_CELL);
}

static bool is_sound_sanctum(const Battle *battle, Side side) {
    const Sanctum *sanctum = &battle->sanctums[side];
    return (sanctum->first_sigil != NO_UNIT) == (sanctum->most_hearts > 0) &&
           sanctum->hearts <= sanctum->most_hearts && siege_spare_mana(battle, side) >= 0;
}

void position_settle(Sheet *sheet, Battle *battle) {
    for (UnitId id = 1; id <= battle->unit_count; id++) {
        settle_unit(sheet, battle, id);
    }
    for (UnitId id = 1; id <= battle->unit_count && sheet_is_good(sheet); id++) {
        const Unit *unit = battle_unit(battle, id);
        sheet_check(sheet, unit->mans == NO_UNIT || siege_can_keep_manning(battle, id),
                    "each unit can man its sigil");
        sheet_check(sheet, battle_check_memory(battle, &unit->memory) == ACCEPTED,
                    "all that units remember exists");
    }
    for (int side = 0; side < SIDE_COUNT && sheet_is_good(sheet); side++) {
        sheet_check(sheet, is_sound_sanctum(battle, (Side)side), "hearts and mana add up");
    }
    for (int i = 0; i <= battle->bonus_count; i++) {
        sheet_check(sheet, is_sound_goal(battle, i == 0 ? &battle->goal : &battle->bonuses[i - 1]),
                    "each goal has its unit or tile");
    }
    if (sheet_check(sheet, battle->turn <= battle->turn_limit, "the turn is within the limit")) {
        sheet_check(sheet, battle_is_over(battle) || battle_judge(battle, false) == OUTCOME_OPEN,
                    "the battle is still open");
    }
}
