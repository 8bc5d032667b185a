#include "battle/turn.h"

#include "battle/board.h"
#include "battle/siege_rules.h"
#include "gravesight/battle/goals.h"

enum { BLOCKING_DAMAGE = 1 };

void turn_refill(Battle *battle) {
    for (UnitId id = 1; id <= battle->unit_count; id++) {
        const bool acts = battle_fights_for(battle, id, battle->side);
        board_unit(battle, id)->ap = (int16_t)(acts ? battle_unit_def(battle, id)->ap : 0);
    }
}

static void raise_reinforcements(Resolution *resolution) {
    Battle *battle = resolution->battle;
    for (UnitId id = 1; id <= battle->unit_count; id++) {
        if (!battle_is_rising(battle, id)) {
            continue;
        }
        const Unit *unit = battle_unit(battle, id);
        const UnitId blocker = battle_occupant(battle, unit->cell);
        resolution->source = id;
        if (blocker != NO_UNIT) {
            effects_hurt(resolution, blocker, BLOCKING_DAMAGE, CAUSE_RISING);
        } else {
            board_put(battle, id, unit->cell);
            EMIT(resolution, .kind = EVENT_RISE, .unit = id, .cell = unit->cell,
                 .health = unit->health);
            effects_land(resolution, id);
        }
    }
    effects_finish(resolution);
}

static void fade_covers(Resolution *resolution) {
    Battle *battle = resolution->battle;
    uint16_t *fades_at = board_plane(battle, PLANE_FADES_AT);
    const int now = board_half_turn(battle);
    for (Cell cell = 0; cell < battle->cell_count && battle->cover_count > 0; cell++) {
        if (fades_at[cell] == now) {
            const int ground = battle_plane(battle, PLANE_GROUND)[cell];
            fades_at[cell] = 0;
            battle->cover_count--;
            board_set_terrain(battle, cell, ground);
            EMIT(resolution, .kind = EVENT_TERRAIN, .cell = cell, .amount = ground);
        }
    }
}

void turn_end(Resolution *resolution) {
    Battle *battle = resolution->battle;
    siege_end_turn(battle);
    if (battle->side == SIDE_ENEMY) {
        battle->outcome = battle_judge(battle, true);
        if (!battle_is_over(battle)) {
            raise_reinforcements(resolution);
            battle->outcome = battle_judge(battle, false);
        }
        if (battle_is_over(battle)) {
            return;
        }
        battle->turn++;
    }
    battle->side = side_other(battle->side);
    turn_refill(battle);
    EMIT(resolution, .kind = EVENT_TURN, .amount = battle->turn, .side = battle->side,
         .wards = battle->sanctums[side_other(battle->side)].wards);
    fade_covers(resolution);
    siege_begin_turn(resolution);
    if (resolution->log != NULL && battle->side == SIDE_PLAYER) {
        event_log_add_omens(resolution->log, battle);
    }
}
