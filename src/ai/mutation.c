#include "ai/mutation.h"

#include "ai/chance.h"
#include "ai/greedy.h"

enum {
    MAX_RECAST = 3,
    REPLACE_PERCENT = 25,     /* of variations, which change one order and not whole units */
    RECAST_MORE_PERCENT = 35, /* that one more unit is changed too */
};

/* A plan that is being played with changes. */
typedef struct {
    Planner *planner;
    Battle *battle;
    Plan *child;
    UnitId recast[MAX_RECAST]; /* their old orders are left out */
    int recast_count;
} Variation;

void mutation_replay(Planner *planner, Battle *battle, const Plan *plan, int skipped,
                     Plan *played) {
    played->count = 0;
    for (int i = 0; i < plan->count; i++) {
        if (i != skipped) {
            planner_order_if_sensible(planner, battle, plan->items[i], played);
        }
    }
}

static UnitId draw_unit(Planner *planner, const Battle *battle) {
    for (;;) {
        const UnitId id = random_between(&planner->random, 1, battle->unit_count);
        if (battle_unit(battle, id)->ap > 0) {
            return id;
        }
    }
}

static bool is_recast(const Variation *variation, UnitId id) {
    for (int i = 0; i < variation->recast_count; i++) {
        if (variation->recast[i] == id) {
            return true;
        }
    }
    return false;
}

/* A unit whose order has been spoilt by an earlier change makes the best of it. */
static void keep_orders(const Variation *variation, const Plan *parent, int first, int end) {
    for (int i = first; i < end; i++) {
        const Command *order = &parent->items[i];
        if (!is_recast(variation, order->unit) &&
            !planner_order_if_sensible(variation->planner, variation->battle, *order,
                                       variation->child)) {
            greedy_sketch_unit(variation->planner, variation->battle, order->unit,
                               variation->child);
        }
    }
}

/* A random step, and then another, or its best ones, or nothing. */
static void improvise(const Variation *variation, UnitId id) {
    Planner *planner = variation->planner;
    chance_play_step(planner, variation->battle, id, variation->child);
    const int sequel = random_below(&planner->random, 4);
    if (sequel == 0) {
        greedy_sketch_unit(planner, variation->battle, id, variation->child);
    } else if (sequel > 1) {
        chance_play_step(planner, variation->battle, id, variation->child);
    }
}

/* A place in the plan that does not come between two orders of one unit. */
static int draw_gap(Planner *planner, const Plan *plan) {
    int gap = random_below(&planner->random, plan->count + 1);
    while (gap > 0 && gap < plan->count && plan->items[gap - 1].unit == plan->items[gap].unit) {
        gap--;
    }
    return gap;
}

/* One unit does something else, at some point of the turn, and others may follow it up. */
static void recast_units(Variation *variation, const Plan *parent) {
    Planner *planner = variation->planner;
    do {
        variation->recast[variation->recast_count++] = draw_unit(planner, variation->battle);
    } while (variation->recast_count < MAX_RECAST &&
             random_chance(&planner->random, RECAST_MORE_PERCENT));
    const int gap = draw_gap(planner, parent);
    keep_orders(variation, parent, 0, gap);
    improvise(variation, variation->recast[0]);
    for (int i = 1; i < variation->recast_count; i++) {
        if (random_chance(&planner->random, 50)) {
            improvise(variation, variation->recast[i]);
        } else {
            greedy_sketch_unit(planner, variation->battle, variation->recast[i], variation->child);
        }
    }
    keep_orders(variation, parent, gap, parent->count);
}

/* One order gives way to a random step of the same unit's. */
static void replace_order(Variation *variation, const Plan *parent) {
    const int index = random_below(&variation->planner->random, parent->count);
    keep_orders(variation, parent, 0, index);
    chance_play_step(variation->planner, variation->battle, parent->items[index].unit,
                     variation->child);
    keep_orders(variation, parent, index + 1, parent->count);
}

void mutation_play(Planner *planner, Battle *battle, const Plan *parent, Plan *child) {
    Variation variation = {.planner = planner, .battle = battle, .child = child};
    child->count = 0;
    if (parent->count > 0 && random_chance(&planner->random, REPLACE_PERCENT)) {
        replace_order(&variation, parent);
    } else {
        recast_units(&variation, parent);
    }
}
