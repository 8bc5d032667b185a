#include "ai/planner.h"

#include "gravesight/base/numbers.h"
#include "gravesight/battle/siege.h"

/* Copying and judging a state takes about as long for one unit as for this many cells. */
enum { CELLS_PER_UNIT = 16, CELLS_PER_STEP = 1024 };

Planner planner_new(Mind *mind, const Battle *battle, bool for_both_sides) {
    const uint64_t turn_seed = hash_mix(battle->seed, (uint64_t)battle->turn);
    return (Planner){
        .mind = mind,
        .evaluation = evaluation_new(mind, battle, for_both_sides),
        .options = options_new(battle->grid),
        .trial = battle_clone(battle),
        .random = random_from(hash_mix(turn_seed, battle->side)),
        .size_price = 1 +
                      (battle->cell_count + CELLS_PER_UNIT * battle->unit_count) / CELLS_PER_STEP +
                      battle_is_siege(battle),
    };
}

void planner_free(Planner *planner) {
    evaluation_free(&planner->evaluation);
    options_free(&planner->options);
    free(planner->ranked.items);
    free(planner->trial);
}

bool planner_list(Planner *planner, const Battle *battle, UnitId id, Breadth breadth) {
    if (battle_unit(battle, id)->ap == 0 || battle_check_actor(battle, id) != ACCEPTED) {
        return false;
    }
    Options *options = &planner->options;
    options_list(options, planner->mind->pathfinder, battle, id, breadth);
    planner_spend_on_tiles(planner,
                           battle->unit_count + options->stands.count + options->deeds.count);
    return true;
}

bool planner_order(Planner *planner, Battle *battle, Command order, Plan *plan) {
    planner_spend(planner, 1);
    if (battle_order(battle, planner->mind->pathfinder, order, NULL) != ACCEPTED) {
        return false;
    }
    if (order.kind == COMMAND_USE && !options_is_at_sigil(battle, &order)) {
        const int width = 2 * options_ability(battle, &order)->area + 1;
        planner_spend_on_tiles(planner, min_int(width * width / 2, battle->cell_count));
    }
    if (plan != NULL) {
        *ARRAY_APPEND(*plan) = order;
    }
    return true;
}

bool planner_order_if_sensible(Planner *planner, Battle *battle, Command order, Plan *plan) {
    return (order.kind == COMMAND_MOVE || options_has_point(battle, &order)) &&
           planner_order(planner, battle, order, plan);
}
