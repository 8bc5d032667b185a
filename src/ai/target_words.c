/* Actions that choose among the candidates. */
#include "ai/approach.h"
#include "ai/words.h"
#include "gravesight/ai/threat.h"
#include "gravesight/base/numbers.h"

enum { UNFIT = INT32_MAX };

/* `best` is the lowest rank so far: a rank that cannot match it need not be exact. */
typedef int (*Rank)(Pass *pass, const AbilityDef *ability, UnitId candidate, int best);

/* Keeps the candidates of the lowest rank. If all are unfit, it keeps them all and fails. `best`
 * may start at a rank that one of them is known to have. */
static bool keep_lowest(Pass *pass, const AbilityDef *ability, Rank rank, int best) {
    int kept = 0;
    for (int i = 0; i < pass->candidate_count; i++) {
        const UnitId candidate = pass->candidates[i];
        if (!pass_can_target(pass, candidate)) {
            continue;
        }
        const int value = rank(pass, ability, candidate, best);
        if (value < best) {
            best = value;
            kept = 0;
        }
        if (value == best && value != UNFIT) {
            pass->candidates[kept++] = (uint16_t)candidate;
        }
    }
    if (kept == 0) {
        return false;
    }
    pass->candidate_count = kept;
    return pass_pick(pass);
}

/* With an ability, the walk is to a firing tile, and without one, to the candidate's side. */
static int rank_by_walk(Pass *pass, const AbilityDef *ability, UnitId candidate, int best) {
    if (pass_distance_to(pass, candidate) - approach_reach(ability) > best) {
        return UNFIT;
    }
    const Destination destination = {ability != NULL ? HEADING_TO_SHOOT : HEADING_TO_STRIKE,
                                     pass_cell_of(pass, candidate), .ability = ability};
    const Way way = approach_find_way(pass, &destination);
    return (int)way.kind * FLOOD_FAR + way.cost;
}

static bool keep_shortest_walks(Pass *pass, const AbilityDef *ability) {
    if (pass->candidate_count < 2) {
        return pass_pick(pass);
    }
    /* The one that is nearest as the crow flies usually spares a field for each of the others. */
    UnitId likely = NO_UNIT;
    for (int i = 0; i < pass->candidate_count; i++) {
        const UnitId candidate = pass->candidates[i];
        if (pass_can_target(pass, candidate) &&
            (likely == NO_UNIT ||
             pass_distance_to(pass, candidate) < pass_distance_to(pass, likely))) {
            likely = candidate;
        }
    }
    return likely != NO_UNIT &&
           keep_lowest(pass, ability, rank_by_walk, rank_by_walk(pass, ability, likely, UNFIT));
}

static bool get_nearest(Pass *pass, const Step *step) {
    (void)step;
    return keep_shortest_walks(pass, NULL);
}

static bool get_easiest_shot(Pass *pass, const Step *step) {
    const AbilityDef *ability = pass_ability(pass, step);
    return ability != NULL && keep_shortest_walks(pass, ability);
}

static int rank_by_health(Pass *pass, const AbilityDef *ability, UnitId candidate, int best) {
    (void)ability;
    (void)best;
    return battle_unit(pass->battle, candidate)->health;
}

static bool get_lowest_health(Pass *pass, const Step *step) {
    (void)step;
    return keep_lowest(pass, NULL, rank_by_health, UNFIT);
}

static int rank_at_random(Pass *pass, const AbilityDef *ability, UnitId candidate, int best) {
    (void)ability;
    (void)best;
    /* The id in the low bits leaves no ties. */
    return (int)(hash_mix(~pass->seed, (uint64_t)candidate) >> 44) * MAX_UNITS + candidate - 1;
}

static bool get_random(Pass *pass, const Step *step) {
    (void)step;
    return keep_lowest(pass, NULL, rank_at_random, UNFIT);
}

static int rank_by_danger(Pass *pass, const AbilityDef *ability, UnitId candidate, int best) {
    (void)ability;
    (void)best;
    const UnitDef *def = battle_unit_def(pass->battle, candidate);
    int worst = 0;
    for (int slot = 0; slot < def->ability_count; slot++) {
        if (battle_check_stock(pass->battle, candidate, slot) == ACCEPTED) {
            worst = max_int(worst, def->abilities[slot]->damage);
        }
    }
    return -worst;
}

static bool get_most_dangerous(Pass *pass, const Step *step) {
    (void)step;
    return keep_lowest(pass, NULL, rank_by_danger, UNFIT);
}

static int rank_by_strike(Pass *pass, const AbilityDef *ability, UnitId candidate, int best) {
    (void)best;
    return pass_can_strike(pass, ability, candidate) ? 0 : UNFIT;
}

static int rank_by_kill(Pass *pass, const AbilityDef *ability, UnitId candidate, int best) {
    return battle_unit(pass->battle, candidate)->health <= ability->damage
               ? rank_by_strike(pass, ability, candidate, best)
               : UNFIT;
}

static bool keep_in_reach(Pass *pass, const Step *step, bool may_move, Rank rank) {
    const AbilityDef *ability = pass_ability(pass, step);
    if (ability == NULL) {
        return false;
    }
    reach_collect(pass->mind, pass->battle, pass->id,
                  may_move ? reach_moves_before(pass->battle, pass->id, ability) : 0);
    return keep_lowest(pass, ability, rank, UNFIT);
}

static bool get_hittable(Pass *pass, const Step *step) {
    return keep_in_reach(pass, step, false, rank_by_strike);
}

static bool get_reachable(Pass *pass, const Step *step) {
    return keep_in_reach(pass, step, true, rank_by_strike);
}

static bool get_killable(Pass *pass, const Step *step) {
    return keep_in_reach(pass, step, true, rank_by_kill);
}

static bool gather(Pass *pass, bool (*belongs)(const Pass *pass, UnitId id)) {
    pass->candidate_count = 0;
    for (UnitId id = 1; id <= pass->battle->unit_count; id++) {
        if (belongs(pass, id)) {
            pass->candidates[pass->candidate_count++] = (uint16_t)id;
        }
    }
    return pass->candidate_count > 0;
}

static bool get_wounded_allies(Pass *pass, const Step *step) {
    (void)step;
    return gather(pass, pass_is_wounded_ally);
}

static bool get_fallen_allies(Pass *pass, const Step *step) {
    (void)step;
    return gather(pass, pass_is_fallen_ally);
}

static const Word WORDS[] = {
    ACTION("GetNearest", TAKES_NOTHING,
           "keeps the candidates that are cheapest to walk up to: those with a free tile beside "
           "them first, and by plain distance if none can be reached",
           get_nearest),
    ACTION("GetEasiestShot", TAKES_OPTIONAL_ABILITY,
           "keeps those with the firing tile that is cheapest to walk to", get_easiest_shot),
    ACTION("GetLowestHealth", TAKES_NOTHING, "keeps those with the least health left",
           get_lowest_health),
    ACTION("GetRandom", TAKES_NOTHING,
           "keeps one at random; without it, the lowest id is the target", get_random),
    ACTION("GetMostDangerous", TAKES_NOTHING, "keeps those with the hardest blow ready",
           get_most_dangerous),
    ACTION("GetHittable", TAKES_OPTIONAL_ABILITY,
           "keeps those that it can hit from where it is, if any", get_hittable),
    ACTION("GetReachable", TAKES_OPTIONAL_ABILITY,
           "keeps those that it can get to hit this turn, if any", get_reachable),
    ACTION("GetKillable", TAKES_OPTIONAL_ABILITY,
           "keeps those that it can get to slay this turn, if any", get_killable),
    ACTION("GetWoundedAllies", TAKES_NOTHING, "makes its hurt allies the candidates",
           get_wounded_allies),
    ACTION("GetFallenAllies", TAKES_NOTHING, "makes the remains of its allies the candidates",
           get_fallen_allies),
};

const WordTable TARGET_WORDS = {WORDS, COUNT_OF(WORDS)};
