/* Actions that choose where MoveTo goes. */
#include "ai/approach.h"
#include "ai/words.h"
#include "gravesight/ai/threat.h"

static bool head_for_tile(Pass *pass, Cell cell) {
    pass->destination = (Destination){.heading = HEADING_TO_TILE, .cell = cell};
    return true;
}

static bool head_for_target(Pass *pass, Heading heading, const AbilityDef *ability) {
    if (!pass_pick(pass)) {
        return false;
    }
    pass->destination =
        (Destination){heading, pass_cell_of(pass, pass_target(pass)), .ability = ability};
    return true;
}

static bool get_destination(Pass *pass, const Step *step) {
    return head_for_target(pass, HEADING_TO_STRIKE, pass_ability(pass, step));
}

static bool get_firing_tile(Pass *pass, const Step *step) {
    const AbilityDef *ability = pass_ability(pass, step);
    return ability != NULL && head_for_target(pass, HEADING_TO_SHOOT, ability);
}

static bool get_previous_target(Pass *pass, const Step *step) {
    const Memory *memory = &pass->memory;
    if (memory->target == NO_UNIT) {
        return false;
    }
    pass->destination =
        (Destination){HEADING_TO_PLACE, memory->seen_at, .forgets_on_arrival = true};
    /* A detour can lead out of Range of a foe that has not moved. Changing course then would lead
     * back into Range, and so to and fro. */
    if (battle_occupant(pass->battle, memory->seen_at) == memory->target) {
        const AbilityDef *ability = pass_ability(pass, step);
        pass->destination.heading = HEADING_TO_STRIKE;
        pass->destination.ability =
            approach_reach(ability) <= pass->profile->range ? ability : NULL;
    }
    return true;
}

static bool is_worth_wandering_to(const Pass *pass, Cell cell) {
    return battle_occupant(pass->battle, cell) == NO_UNIT &&
           battle_hazard(pass->battle, pass->id, cell) == 0;
}

static Cell pick_wander_goal(const Pass *pass) {
    const CostMap map = battle_cost_map(pass->battle, pass->id);
    Mind *mind = pass->mind;
    flood_from(&mind->flood, mind->pathfinder, &map, pass->unit->cell, FLOOD_FAR);
    /* Trying the map's tiles in a fixed random order, rather than the flood's, keeps the choice
     * steady in Foresight while the mages move about. */
    Cell best = NO_CELL;
    uint64_t best_rank = UINT64_MAX;
    for (int i = 0; i < mind->flood.count; i++) {
        const Cell cell = mind->flood.cells[i];
        const uint64_t rank = hash_mix(pass->seed, (uint64_t)cell);
        if (rank < best_rank && is_worth_wandering_to(pass, cell)) {
            best = cell;
            best_rank = rank;
        }
    }
    return best;
}

static bool can_go_on_wandering(Pass *pass) {
    const Cell goal = pass->memory.goal;
    Command move;
    return goal != NO_CELL && is_worth_wandering_to(pass, goal) && head_for_tile(pass, goal) &&
           approach_next_move(pass, &move);
}

static bool get_wander_goal(Pass *pass, const Step *step) {
    (void)step;
    const Destination before = pass->destination;
    if (can_go_on_wandering(pass)) {
        return true;
    }
    pass->destination = before;
    pass->memory.goal = pick_wander_goal(pass);
    return pass->memory.goal != NO_CELL && head_for_tile(pass, pass->memory.goal);
}

typedef struct {
    Pass *pass;
    const AbilityDef *ability; /* may be NULL */
    Cell target;               /* may be NO_CELL */
    Threat *threat;
    bool braves_hazards;
} Choice;

/* Each term counts only among tiles that are equal in those before it. */
static int64_t score(int first, int second, int third) {
    return ((int64_t)first * FLOOD_FAR * 2 + second) * FLOOD_FAR * 2 + third;
}

/* A score depends on the tile alone and a tie goes to the nearer, so choosing again never leads
 * back. */
static bool head_for_best(const Choice *choice, int moves,
                          int64_t (*score_of)(const Choice *choice, Cell cell)) {
    Pass *pass = choice->pass;
    const Stands *stands = &pass->mind->stands;
    reach_collect(pass->mind, pass->battle, pass->id, moves);
    Cell best = pass->unit->cell;
    int64_t best_score = score_of(choice, best);
    for (int i = 1; i < stands->count; i++) {
        const Cell cell = stands->items[i].cell;
        if (!choice->braves_hazards && battle_hazard(pass->battle, pass->id, cell) > 0) {
            continue;
        }
        const int64_t value = score_of(choice, cell);
        if (value > best_score) {
            best = cell;
            best_score = value;
        }
    }
    return head_for_tile(pass, best);
}

static Choice choice_for(Pass *pass, const Step *step) {
    const Cell target = pass_pick(pass) ? pass_cell_of(pass, pass_target(pass)) : NO_CELL;
    return (Choice){pass, pass_ability(pass, step), .target = target};
}

static bool hits_target(const Choice *choice, Cell cell) {
    return choice->ability != NULL && choice->target != NO_CELL &&
           pass_aim(choice->pass, choice->ability, cell, choice->target) != NO_CELL;
}

/* 0 wherever it hits the target, and less the farther from it. */
static int nearness(const Choice *choice, Cell cell) {
    return choice->target == NO_CELL || hits_target(choice, cell)
               ? 0
               : -grid_distance(choice->pass->battle->grid, cell, choice->target);
}

static int units_hit(const Choice *choice, Cell cell, Side side) {
    const Pass *pass = choice->pass;
    int count = 0;
    for (UnitId id = 1; id <= pass->battle->unit_count; id++) {
        count += id != pass->id && battle_fights_for(pass->battle, id, side) &&
                 pass_aim(pass, choice->ability, cell, pass_cell_of(pass, id)) != NO_CELL;
    }
    return count;
}

/* Out of Range of those who see it is good, and out of their sight altogether is better. */
enum { WATCHED, SEEN_FROM_AFAR, HIDDEN };

static int concealment(const Pass *pass, Cell cell) {
    if (!pass_is_seen(pass, cell, MAX_STAT)) {
        return HIDDEN;
    }
    return pass_is_seen(pass, cell, pass->profile->range) ? WATCHED : SEEN_FROM_AFAR;
}

static int64_t score_flight(const Choice *choice, Cell cell) {
    return score(0, concealment(choice->pass, cell), pass_foe_distance(choice->pass, cell));
}

static bool get_flee_tile(Pass *pass, const Step *step) {
    (void)step;
    return head_for_best(&(Choice){.pass = pass}, 1, score_flight);
}

static int64_t score_standoff(const Choice *choice, Cell cell) {
    const int distance = pass_foe_distance(choice->pass, cell);
    const bool clear = distance >= choice->ability->min_range;
    return score(clear, units_hit(choice, cell, pass_foes(choice->pass)) > 0, clear ? 0 : distance);
}

static bool get_standoff_tile(Pass *pass, const Step *step) {
    const Choice choice = {.pass = pass, .ability = pass_ability(pass, step)};
    return choice.ability != NULL && head_for_best(&choice, 1, score_standoff);
}

static int64_t score_cover(const Choice *choice, Cell cell) {
    const int cover = concealment(choice->pass, cell);
    return score(cover != WATCHED, nearness(choice, cell), cover);
}

static bool get_cover_tile(Pass *pass, const Step *step) {
    const Choice choice = choice_for(pass, step);
    return head_for_best(&choice, 1, score_cover);
}

static int64_t score_safety(const Choice *choice, Cell cell) {
    const int danger = threat_at(choice->threat, cell);
    return score(0, -danger, nearness(choice, cell));
}

static bool get_safest_tile(Pass *pass, const Step *step) {
    Threat threat;
    threat_start(&threat, pass->mind, pass->battle, pass_foes(pass), pass->id);
    Choice choice = choice_for(pass, step);
    choice.threat = &threat;
    return head_for_best(&choice, 1, score_safety);
}

static int64_t score_blast(const Choice *choice, Cell cell) {
    const Side foes = pass_foes(choice->pass);
    return score(units_hit(choice, cell, foes), -units_hit(choice, cell, side_other(foes)),
                 -battle_hazard(choice->pass->battle, choice->pass->id, cell));
}

static bool get_blast_tile(Pass *pass, const Step *step) {
    const Choice choice = {
        .pass = pass, .ability = pass_ability(pass, step), .braves_hazards = true};
    return choice.ability != NULL &&
           head_for_best(&choice, reach_moves_before(pass->battle, pass->id, choice.ability),
                         score_blast);
}

static const Word WORDS[] = {
    ACTION("GetDestination", TAKES_OPTIONAL_ABILITY,
           "heads for the cheapest free tile from which it can hit the target; failing that, as "
           "near as it can get",
           get_destination),
    ACTION("GetFiringTile", TAKES_OPTIONAL_ABILITY,
           "is GetDestination, but never stops with a foe inside its minimum range",
           get_firing_tile),
    ACTION("GetPreviousTarget", TAKES_NOTHING,
           "heads for where the target stood when last picked, and forgets it once it gets no "
           "nearer",
           get_previous_target),
    ACTION("GetWanderGoal", TAKES_NOTHING,
           "heads for a random reachable tile, the same one until it arrives or is cut off",
           get_wander_goal),
    ACTION("GetFleeTile", TAKES_NOTHING,
           "heads for the tile within one move that is out of sight, then farthest from foes",
           get_flee_tile),
    ACTION("GetStandoffTile", TAKES_OPTIONAL_ABILITY,
           "heads for the nearest tile within one move with no foe inside its minimum range, one "
           "with a shot if it can",
           get_standoff_tile),
    ACTION("GetCoverTile", TAKES_OPTIONAL_ABILITY,
           "heads for a tile within one move that is out of sight, and then hits or nears the "
           "target",
           get_cover_tile),
    ACTION("GetSafestTile", TAKES_OPTIONAL_ABILITY,
           "heads for the tile within one move where the threat map is lowest, and then hits or "
           "nears the target",
           get_safest_tile),
    ACTION("GetBlastTile", TAKES_OPTIONAL_ABILITY,
           "heads for the tile in this turn's reach that catches the most foes, then the fewest "
           "allies",
           get_blast_tile),
};

const WordTable DESTINATION_WORDS = {WORDS, COUNT_OF(WORDS)};
