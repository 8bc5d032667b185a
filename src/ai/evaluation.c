#include "ai/evaluation.h"

#include "ai/lures.h"
#include "ai/sanctum_worth.h"
#include "gravesight/base/numbers.h"

enum {
    HEALTH_WORTH = 100,
    LIFE_WORTH = 150,
    DAMAGE_WORTH = 100, /* added to a life for each point of its weapon's damage */
    UNARMED_HEALTH_WORTH = 60,
    DECOY_HEALTH_WORTH = 20,
    CHARGE_WORTH = 50,
    KEY_UNIT_FACTOR = 3, /* for the unit whose death ends the battle */
};

static const Score VICTORY = (Score)1 << 48;

/* The cost of a tile's distance as the battle starts, and what is added by the deadline. */
static const struct {
    int calm;
    int haste;
} URGES[] = {
    [DUTY_HUNTER] = {6, 60},  [DUTY_RUNNER] = {50, 200}, [DUTY_GUARD] = {15, 0},
    [DUTY_FOLLOWER] = {3, 0}, [DUTY_FUGITIVE] = {6, 0},
};

static Worth worth_of(const Battle *battle, UnitId id) {
    const UnitDef *def = battle_unit_def(battle, id);
    const AbilityDef *weapon = lure_weapon(def);
    Worth worth = {.life = LIFE_WORTH, .health = UNARMED_HEALTH_WORTH};
    if (id == battle->goal.unit) {
        worth.health = KEY_UNIT_FACTOR * HEALTH_WORTH;
    } else if (weapon != NULL) {
        worth.health = HEALTH_WORTH;
        /* A blow that costs its life is all that such a unit is for, so it must be worth making. */
        worth.life = weapon->sacrifices ? 0 : LIFE_WORTH + DAMAGE_WORTH * weapon->damage;
    } else if (def->sigil != NULL) {
        worth = (Worth){.health = UNARMED_HEALTH_WORTH};
    } else if (def->is_decoy) {
        worth = (Worth){.health = DECOY_HEALTH_WORTH};
    }
    for (int slot = 0; slot < def->ability_count; slot++) {
        worth.has_charges |= def->abilities[slot]->charges > 0;
    }
    return worth;
}

static int urge_of(const Battle *battle, Duty duty) {
    const Goal *goal = &battle->goal;
    const bool is_timed = goal->kind == GOAL_SURVIVE || goal->kind == GOAL_PROTECT;
    const int deadline = is_timed && goal->number > 0 ? min_int(goal->number, battle->turn_limit)
                                                      : battle->turn_limit;
    return URGES[duty].calm + URGES[duty].haste * battle->turn / max_int(deadline, 1);
}

static const int32_t *share_lure(Evaluation *evaluation, Mind *mind, const Battle *battle,
                                 UnitId id) {
    const Unit *unit = battle_unit(battle, id);
    for (UnitId other = 1; other < id; other++) {
        const int32_t *lure = evaluation->worths[other - 1].lure;
        if (lure != NULL && battle_unit(battle, other)->kind == unit->kind &&
            battle_side_of(battle, other) == unit->side &&
            lure_duty(battle, other) == lure_duty(battle, id)) {
            return lure;
        }
    }
    return lure_map(mind, battle, id, &evaluation->arena);
}

Evaluation evaluation_new(Mind *mind, const Battle *battle, bool for_both_sides) {
    Evaluation evaluation = {.unit_count = battle->unit_count};
    evaluation.worths = arena_alloc(&evaluation.arena, (size_t)battle->unit_count, sizeof(Worth));
    for (UnitId id = 1; id <= battle->unit_count; id++) {
        Worth *worth = &evaluation.worths[id - 1];
        *worth = worth_of(battle, id);
        const Side side = battle_side_of(battle, id);
        const Duty duty = lure_duty(battle, id);
        const bool is_asked = for_both_sides || side == battle->side || duty == DUTY_RUNNER;
        if (is_asked && battle_is_alive(battle, id) && !battle_unit_def(battle, id)->is_decoy) {
            worth->lure = share_lure(&evaluation, mind, battle, id);
            worth->urge[side] = urge_of(battle, duty);
            /* Where a foe stands matters in itself only if it wins by arriving. */
            worth->urge[side_other(side)] = duty == DUTY_RUNNER ? -worth->urge[side] : 0;
        }
    }
    return evaluation;
}

void evaluation_free(Evaluation *evaluation) {
    arena_free(&evaluation->arena);
}

static Score strength_of(const Unit *unit, const Worth *worth) {
    if (unit->status >= UNIT_FALLEN) {
        return 0;
    }
    int charges = 0;
    for (int slot = 0; worth->has_charges && slot < MAX_ABILITIES; slot++) {
        charges += unit->charges[slot];
    }
    return worth->life + worth->health * unit->health + CHARGE_WORTH * charges;
}

Score evaluation_score(const Evaluation *evaluation, const Battle *battle, Side side) {
    Score score = 0;
    Score places = 0;
    for (UnitId id = 1; id <= battle->unit_count; id++) {
        const Unit *unit = battle_unit(battle, id);
        Score strength = 0;
        if (id <= evaluation->unit_count) {
            strength = strength_of(unit, &evaluation->worths[id - 1]);
        } else {
            const Worth newcomer = worth_of(battle, id);
            strength = strength_of(unit, &newcomer);
        }
        score += unit->side == side ? strength : -strength;
        /* The dead keep their place, or dying would be a way to be rid of a long walk. */
        places += evaluation_place(evaluation, id, unit->cell, side);
    }
    if (battle_is_siege(battle)) {
        int mana[MAX_SIGILS];
        score += sanctum_worth(battle, side, mana) - sanctum_worth(battle, side_other(side), mana);
    }
    if (battle_was_won_by(battle, side)) {
        return score + VICTORY;
    }
    return score + places - (battle_was_won_by(battle, side_other(side)) ? VICTORY : 0);
}
