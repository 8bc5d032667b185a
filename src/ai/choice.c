/* Trying every deed from every stand would mostly repeat itself. The score is a sum over units, so
 * of the stands from which a deed does the same, the one that is best to walk to is best. */
#include "ai/choice.h"

#include "gravesight/base/numbers.h"
#include "gravesight/battle/targeting.h"

enum {
    MAX_RANKED_STANDS = 512, /* a Move of 15 on open ground has fewer */
    MAX_SPENT = 20000,       /* on one choice; only absurd ranges on a huge map get there */
    ANY_ANGLE = 0,
    OWN_ANGLE = 64, /* those below it are the bits of a set */
};

typedef struct {
    Planner *planner;
    const Battle *battle;
    UnitId id;
    Cell origin;
    int64_t limit; /* of planner->spent */
    bool knows_score;
    Score score; /* as the battle stands */
    Choice best;
} Scan;

bool choice_take(Planner *planner, Battle *battle, const Choice *choice, Plan *plan) {
    return (choice->stand == battle_unit(battle, choice->unit)->cell ||
            planner_order(planner, battle, command_move(choice->unit, choice->stand), plan)) &&
           (!choice->has_deed || planner_order(planner, battle, choice->deed, plan));
}

static bool has_time(const Scan *scan) {
    return scan->planner->spent < scan->limit;
}

/* Plays it on planner->trial and sets its gain. */
static bool try_out(Scan *scan, Choice *choice) {
    Planner *planner = scan->planner;
    const Side side = scan->battle->side;
    if (!scan->knows_score) {
        scan->score = evaluation_score(&planner->evaluation, scan->battle, side);
        scan->knows_score = true;
    }
    battle_copy(planner->trial, scan->battle);
    if (!choice_take(planner, planner->trial, choice, NULL)) {
        return false;
    }
    choice->gain = evaluation_score(&planner->evaluation, planner->trial, side) - scan->score;
    if (choice->gain > scan->best.gain) {
        scan->best = *choice;
    }
    return true;
}

/* Whether arriving there changes nothing but the unit's place. */
static bool is_plain(const Scan *scan, Cell cell) {
    const Battle *battle = scan->battle;
    return battle_hazard(battle, scan->id, cell) == 0 && battle_pickup(battle, cell) == NULL &&
           cell != battle->goal.cell && battle_unit(battle, scan->id)->mans == NO_UNIT;
}

static void insert_ranked(Planner *planner, RankedStand stand) {
    RankedStand *ranked = planner->ranked.items;
    int place = planner->ranked.count++;
    for (; place > 0 && ranked[place - 1].gain < stand.gain; place--) {
        ranked[place] = ranked[place - 1];
    }
    ranked[place] = stand;
}

/* Also sets planner->ranked, best first, if there are deeds to do from them. */
static void scan_moves(Scan *scan) {
    Planner *planner = scan->planner;
    const Options *options = &planner->options;
    const Side side = scan->battle->side;
    const Score here = evaluation_place(&planner->evaluation, scan->id, scan->origin, side);
    const bool ranks = options->deeds.count > 0 && battle_unit(scan->battle, scan->id)->ap > 1;
    planner->ranked.count = 0;
    ARRAY_RESERVE(planner->ranked, MAX_RANKED_STANDS);
    for (int i = 1; i < options->stands.count; i++) {
        const Cell cell = options->stands.items[i];
        Score gain = evaluation_place(&planner->evaluation, scan->id, cell, side) - here;
        if (!is_plain(scan, cell) && i <= MAX_RANKED_STANDS) {
            Choice move = {.unit = scan->id, .stand = cell};
            try_out(scan, &move);
            gain = move.gain;
        } else if (gain > scan->best.gain && is_plain(scan, cell)) {
            scan->best = (Choice){.unit = scan->id, .stand = cell, .gain = gain};
        }
        if (ranks && i <= MAX_RANKED_STANDS) {
            insert_ranked(planner, (RankedStand){cell, gain});
        }
    }
}

/* Whether the user's place may have had a part in what planner->trial shows. */
static bool is_entangled(const Scan *scan, Cell stand) {
    const Battle *before = scan->battle;
    const Battle *after = scan->planner->trial;
    for (UnitId id = 1; id <= before->unit_count; id++) {
        if (battle_unit(after, id)->damage_taken != battle_unit(before, id)->damage_taken &&
            (id == scan->id || battle_unit_def(before, id)->on_death != NULL)) {
            return true;
        }
    }
    return !is_plain(scan, stand);
}

/* From stands of one angle a deed does the same, unless it is entangled. OWN_ANGLE is shared with
 * no other stand, and ANY_ANGLE with all. */
static int angle_of(const Scan *scan, const Command *deed, Cell stand) {
    const AbilityDef *ability = options_ability(scan->battle, deed);
    const bool shifts = ability->push > 0 || ability->pull > 0;
    if (ability->swaps || ability->sacrifices || stand == deed->cell ||
        (ability->area > 0 && (shifts || ability->heal > 0)) ||
        battle_unit_def(scan->battle, scan->id)->on_death != NULL) {
        return OWN_ANGLE;
    }
    if (!shifts) {
        return ANY_ANGLE;
    }
    const Shove shove = battle_shove(scan->battle->grid, ability, stand, deed->cell);
    const int direction = (abs(shove.step) == 1 ? 0 : 1) + (shove.step < 0 ? 2 : 0);
    return min_int(1 + shove.distance * GRID_DIRECTIONS + direction, OWN_ANGLE);
}

/* Returns whether the deed can be done without moving. */
static bool scan_deed_in_place(Scan *scan, const Command *deed) {
    Choice choice = {.unit = scan->id, .stand = scan->origin, .has_deed = true, .deed = *deed};
    return options_allow(scan->battle, deed, scan->origin) && try_out(scan, &choice);
}

/* Tries the deed from the first `count` ranked stands. Returns the rank of the first that it is
 * sure to have done its best from, or `count`. */
static int scan_deed_after_moves(Scan *scan, const Command *deed, int count) {
    const Planner *planner = scan->planner;
    const bool is_at_sigil = options_is_at_sigil(scan->battle, deed);
    const int range = is_at_sigil ? INT32_MAX : options_ability(scan->battle, deed)->max_range;
    Choice choice = {.unit = scan->id, .has_deed = true, .deed = *deed};
    uint64_t settled = 0;
    for (int rank = 0; rank < count && has_time(scan); rank++) {
        choice.stand = planner->ranked.items[rank].cell;
        if (grid_distance(scan->battle->grid, choice.stand, deed->cell) > range) {
            continue;
        }
        const int angle = is_at_sigil ? ANY_ANGLE : angle_of(scan, deed, choice.stand);
        const uint64_t bit = angle == OWN_ANGLE ? 0 : (uint64_t)1 << angle;
        if ((settled & bit) != 0 || !options_allow(scan->battle, deed, choice.stand) ||
            !try_out(scan, &choice)) {
            continue;
        }
        if (angle == OWN_ANGLE || is_entangled(scan, choice.stand)) {
            continue;
        }
        /* A healer may yet do better by standing on the very tile. */
        if (angle == ANY_ANGLE && (is_at_sigil || options_ability(scan->battle, deed)->heal == 0)) {
            return rank;
        }
        settled |= bit;
    }
    return count;
}

static void scan_deeds(Scan *scan) {
    const Planner *planner = scan->planner;
    const Deed *deeds = planner->options.deeds.items;
    bool is_tried_in_place = false;
    int stand_count = 0;
    for (int i = 0; i < planner->options.deeds.count && has_time(scan); i++) {
        /* A deed that is as good as the last one gains only by being done from a better stand. */
        const bool repeats = i > 0 && deeds[i].is_interchangeable &&
                             deeds[i - 1].is_interchangeable &&
                             deeds[i].command.slot == deeds[i - 1].command.slot;
        if (!repeats || !is_tried_in_place) {
            is_tried_in_place = scan_deed_in_place(scan, &deeds[i].command);
        }
        stand_count = scan_deed_after_moves(scan, &deeds[i].command,
                                            repeats ? stand_count : planner->ranked.count);
    }
}

Choice choice_find(Planner *planner, const Battle *battle, UnitId id, Breadth breadth) {
    if (!planner_list(planner, battle, id, breadth)) {
        return (Choice){.unit = NO_UNIT};
    }
    Scan scan = {.planner = planner,
                 .battle = battle,
                 .id = id,
                 .origin = battle_unit(battle, id)->cell,
                 .limit = planner->spent + MAX_SPENT};
    scan_moves(&scan);
    scan_deeds(&scan);
    return scan.best;
}
