/* Actions that spend AP. */
#include "ai/approach.h"
#include "ai/words.h"

static bool can_act(const Pass *pass) {
    return battle_check_actor(pass->battle, pass->id) == ACCEPTED;
}

static bool move_up_to(Pass *pass, int most) {
    int made = 0;
    while (can_act(pass)) {
        const bool may_move = made < most && pass->unit->ap > 0;
        Command move;
        if (!may_move && !pass->destination.forgets_on_arrival) {
            break;
        }
        if (!approach_next_move(pass, &move)) {
            if (pass->destination.forgets_on_arrival) {
                pass_forget(pass);
            }
            break;
        }
        if (!may_move) {
            break;
        }
        pass_command(pass, move);
        made++;
    }
    return made > 0;
}

static bool move_to(Pass *pass, const Step *step) {
    (void)step;
    return move_up_to(pass, MAX_STAT);
}

static bool move_once(Pass *pass, const Step *step) {
    (void)step;
    return move_up_to(pass, 1);
}

static bool use_at(Pass *pass, const Step *step, Cell cell) {
    const Command use = command_use(pass->id, pass_slot(pass, step), cell);
    if (battle_check(pass->battle, &use) != ACCEPTED) {
        return false;
    }
    pass_pick(pass);
    pass_command(pass, use);
    return true;
}

/* Chooses a tile for the ability, given the target's. NO_CELL if there is none. */
typedef Cell (*Aim)(const Pass *pass, const AbilityDef *ability, UnitId target);

static bool use_aimed(Pass *pass, const Step *step, Aim aim) {
    const AbilityDef *ability = pass_ready_ability(pass, step);
    const UnitId target = pass_target(pass);
    return ability != NULL && target != NO_UNIT && use_at(pass, step, aim(pass, ability, target));
}

static Cell aim_at(const Pass *pass, const AbilityDef *ability, UnitId target) {
    return pass_aim(pass, ability, pass->unit->cell, pass_cell_of(pass, target));
}

static bool attack(Pass *pass, const Step *step) {
    if (step->ability != NULL) {
        return use_aimed(pass, step, aim_at);
    }
    for (int slot = 0; slot < pass->def->ability_count; slot++) {
        const Step named = {.ability = pass->def->abilities[slot]};
        if (named.ability->damage > 0 && use_aimed(pass, &named, aim_at)) {
            return true;
        }
    }
    return false;
}

static bool is_free_target(const Pass *pass, const AbilityDef *ability, Cell cell) {
    return battle_occupant(pass->battle, cell) == NO_UNIT &&
           battle_check_target(pass->battle, pass->id, ability, cell) == ACCEPTED;
}

static Cell aim_toward(const Pass *pass, const AbilityDef *ability, UnitId target) {
    const Grid grid = pass->battle->grid;
    Cell best = NO_CELL;
    int best_distance = FLOOD_FAR;
    for (Ring ring = ring_start(grid, pass->unit->cell, ability->min_range, ability->max_range);
         ring_next(&ring);) {
        const int distance = grid_distance(grid, ring.cell, pass_cell_of(pass, target));
        if (distance < best_distance && is_free_target(pass, ability, ring.cell) &&
            !battle_harms_summons(pass->battle, ability, ring.cell)) {
            best = ring.cell;
            best_distance = distance;
        }
    }
    return best;
}

static bool cast_toward(Pass *pass, const Step *step) {
    return use_aimed(pass, step, aim_toward);
}

/* Where a foe wants to go: the tile or the leader that the goal names, or else to this unit. */
static Cell errand_of(const Pass *pass, UnitId foe) {
    const Goal *goal = &pass->battle->goal;
    if (battle_side_of(pass->battle, foe) == SIDE_PLAYER) {
        if (goal->kind == GOAL_REACH) {
            return goal->cell;
        }
        if (goal->kind == GOAL_SLAY) {
            return pass_cell_of(pass, goal->unit);
        }
    }
    return pass->unit->cell;
}

/* Keeps those of the cells that the route crosses, in order, and counts them. */
static int keep_crossed(Cell *cells, int count, Route route) {
    int kept = 0;
    for (int i = 0; i < count; i++) {
        int step = 0;
        while (step < route.length && route.cells[step] != cells[i]) {
            step++;
        }
        if (step < route.length) {
            cells[kept++] = cells[i];
        }
    }
    return kept;
}

/* Tries the ability's terrain on each tile of the target's route, and takes the one that makes the
 * walk dearest. */
static Cell aim_at_route(const Pass *pass, const AbilityDef *ability, UnitId target) {
    const Battle *battle = pass->battle;
    Mind *mind = pass->mind;
    if (ability->leaves == NULL) {
        return NO_CELL;
    }
    const Cell from = pass_cell_of(pass, target);
    const Cell to = errand_of(pass, target);
    CostMap map = battle_cost_map(battle, target);
    mind_copy_tiles(mind, battle);
    mind->tiles[to] = tile_emptied(mind->tiles[to]);
    map.tiles = mind->tiles;
    const Route route = route_find(mind->pathfinder, &map, from, to, FLOOD_FAR);
    int count = 0;
    for (int i = 1; i < route.length - 1; i++) {
        if (battle_can_cover(battle, route.cells[i]) &&
            is_free_target(pass, ability, route.cells[i])) {
            mind->cells[count++] = route.cells[i];
        }
    }
    Cell best = NO_CELL;
    int best_cost = -1;
    for (int i = 0; i < count; i++) {
        const Cell cell = mind->cells[i];
        const uint16_t tile = mind->tiles[cell];
        mind->tiles[cell] = tile_of_terrain(ability->leaves->entry.id);
        const Route detour = route_find(mind->pathfinder, &map, from, to, FLOOD_FAR);
        mind->tiles[cell] = tile;
        const int cost = detour.length > 0 ? detour.cost : FLOOD_FAR;
        if (cost > best_cost) {
            best = cell;
            best_cost = cost;
        }
        /* A tile that this detour avoids cannot force a dearer one. */
        count = i + 1 + keep_crossed(&mind->cells[i + 1], count - i - 1, detour);
    }
    return best;
}

static bool block_route(Pass *pass, const Step *step) {
    return use_aimed(pass, step, aim_at_route);
}

static const Word WORDS[] = {
    ACTION("MoveTo", TAKES_NOTHING, "spends AP on moves until it is there or out of AP", move_to),
    ACTION("MoveOnce", TAKES_NOTHING, "spends at most 1 AP on a move toward its destination",
           move_once),
    ACTION("Attack", TAKES_OPTIONAL_ABILITY,
           "uses the ability on the target, once, if it can; one of Range 0 0 must catch the "
           "target in its Area",
           attack),
    ACTION("Cast", TAKES_ABILITY, "is Attack by a kinder name, for healing and raising", attack),
    ACTION("CastToward", TAKES_ABILITY,
           "uses the ability on the free tile nearest to the target, as for a summons",
           cast_toward),
    ACTION("BlockRoute", TAKES_ABILITY,
           "leaves the ability's terrain where it most lengthens the target's walk to the "
           "battle's goal tile or leader, or else to this unit",
           block_route),
};

const WordTable DEED_WORDS = {WORDS, COUNT_OF(WORDS)};
