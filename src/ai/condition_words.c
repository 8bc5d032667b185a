#include "ai/words.h"
#include "gravesight/ai/threat.h"

static bool players_in_area(Pass *pass, const Step *step) {
    return pass->candidate_count >= step->number;
}

static bool has_previous_target(Pass *pass, const Step *step) {
    (void)step;
    return pass->memory.target != NO_UNIT;
}

static bool player_within(Pass *pass, const Step *step) {
    return pass_foe_distance(pass, pass->unit->cell) <= step->number;
}

static bool player_in_sight(Pass *pass, const Step *step) {
    (void)step;
    return pass_is_seen(pass, pass->unit->cell, pass->profile->range);
}

static bool player_too_close(Pass *pass, const Step *step) {
    const AbilityDef *ability = pass_ability(pass, step);
    return ability != NULL && pass_foe_distance(pass, pass->unit->cell) < ability->min_range;
}

static bool wounded(Pass *pass, const Step *step) {
    return pass->unit->health * 100 <= pass->unit->max_health * step->number;
}

static bool in_danger(Pass *pass, const Step *step) {
    (void)step;
    Threat threat;
    threat_start(&threat, pass->mind, pass->battle, pass_foes(pass), pass->id);
    return threat_at(&threat, pass->unit->cell) > 0;
}

static bool ally_within(Pass *pass, const Step *step) {
    for (UnitId id = 1; id <= pass->battle->unit_count; id++) {
        if (id != pass->id && battle_fights_for(pass->battle, id, (Side)pass->unit->side) &&
            pass_distance_to(pass, id) <= step->number) {
            return true;
        }
    }
    return false;
}

static bool ally_wounded(Pass *pass, const Step *step) {
    (void)step;
    for (UnitId id = 1; id <= pass->battle->unit_count; id++) {
        if (pass_is_wounded_ally(pass, id)) {
            return true;
        }
    }
    return false;
}

static bool can_use(Pass *pass, const Step *step) {
    return pass_ready_ability(pass, step) != NULL;
}

static bool can_strike_any(Pass *pass, const Step *step, bool may_move, bool must_kill) {
    const AbilityDef *ability = pass_ready_ability(pass, step);
    if (ability == NULL) {
        return false;
    }
    bool collected = false;
    for (int i = 0; i < pass->candidate_count; i++) {
        const UnitId foe = pass->candidates[i];
        if (must_kill && battle_unit(pass->battle, foe)->health > ability->damage) {
            continue;
        }
        if (!collected) {
            reach_collect(pass->mind, pass->battle, pass->id,
                          may_move ? reach_moves_before(pass->battle, pass->id, ability) : 0);
            collected = true;
        }
        if (pass_can_strike(pass, ability, foe)) {
            return true;
        }
    }
    return false;
}

static bool can_hit(Pass *pass, const Step *step) {
    return can_strike_any(pass, step, false, false);
}

static bool can_reach(Pass *pass, const Step *step) {
    return can_strike_any(pass, step, true, false);
}

static bool can_kill(Pass *pass, const Step *step) {
    return can_strike_any(pass, step, true, true);
}

static bool can_raise(Pass *pass, const Step *step) {
    const AbilityDef *ability = pass_ready_ability(pass, step);
    for (UnitId id = 1; id <= pass->battle->unit_count && ability != NULL; id++) {
        if (pass_is_fallen_ally(pass, id) &&
            pass_aim(pass, ability, pass->unit->cell, pass_cell_of(pass, id)) != NO_CELL) {
            return true;
        }
    }
    return false;
}

static const Word WORDS[] = {
    CONDITION("PlayersInArea", TAKES_NUMBER, "it notices at least N of its foes", players_in_area),
    CONDITION("HasPreviousTarget", TAKES_NOTHING, "it remembers where it last saw a target",
              has_previous_target),
    CONDITION("PlayerWithin", TAKES_NUMBER, "a foe is within a distance of N", player_within),
    CONDITION("PlayerInSight", TAKES_NOTHING, "a foe that it notices can see it", player_in_sight),
    CONDITION("PlayerTooClose", TAKES_OPTIONAL_ABILITY,
              "a foe is inside the minimum range of ABILITY", player_too_close),
    CONDITION("Wounded", TAKES_NUMBER, "it has at most N% of its health", wounded),
    CONDITION("InDanger", TAKES_NOTHING, "a foe could hit it next turn", in_danger),
    CONDITION("AllyWithin", TAKES_NUMBER, "an ally is within a distance of N", ally_within),
    CONDITION("AllyWounded", TAKES_NOTHING, "an ally is hurt", ally_wounded),
    CONDITION("CanUse", TAKES_OPTIONAL_ABILITY, "it is ready to use ABILITY", can_use),
    CONDITION("CanHit", TAKES_OPTIONAL_ABILITY, "it can hit a foe with ABILITY from where it is",
              can_hit),
    CONDITION("CanReach", TAKES_OPTIONAL_ABILITY, "it can get to hit a foe with ABILITY this turn",
              can_reach),
    CONDITION("CanKill", TAKES_OPTIONAL_ABILITY, "it can get to slay a foe with ABILITY this turn",
              can_kill),
    CONDITION("CanRaise", TAKES_ABILITY, "it can use ABILITY on a fallen ally from where it is",
              can_raise),
};

const WordTable CONDITION_WORDS = {WORDS, COUNT_OF(WORDS)};
