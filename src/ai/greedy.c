#include "ai/greedy.h"

#include "ai/choice.h"
#include "gravesight/base/numbers.h"

/* The work grows with the square of the units compared, so a larger army acts a squad at a time. */
enum { SQUAD_SIZE = 16 };

/* Returns false if it stopped for having spent its `allowance` of steps. */
static bool play_squad(Planner *planner, Battle *battle, const UnitId *squad, int count,
                       Breadth breadth, int allowance, Plan *plan) {
    const int64_t limit = planner->spent + allowance;
    for (int left = count * MAX_CHOICES_PER_UNIT; left > 0 && planner->spent < limit; left--) {
        Choice best = {.unit = NO_UNIT};
        for (int i = 0; i < count; i++) {
            const Choice choice = choice_find(planner, battle, squad[i], breadth);
            if (choice.gain > best.gain) {
                best = choice;
            }
        }
        if (best.unit == NO_UNIT) {
            return true;
        }
        choice_take(planner, battle, &best, plan);
    }
    return planner->spent < limit;
}

void greedy_play_side(Planner *planner, Battle *battle, Plan *plan) {
    UnitId army[MAX_UNITS];
    int count = 0;
    for (UnitId id = 1; id <= battle->unit_count; id++) {
        if (battle_unit(battle, id)->ap > 0) {
            army[count++] = id;
        }
    }
    for (int first = 0; first < count; first += SQUAD_SIZE) {
        const int size = min_int(SQUAD_SIZE, count - first);
        const bool is_done = play_squad(planner, battle, &army[first], size, BREADTH_TELLING,
                                        MAX_SPENT_ON_A_TURN / count * size, plan);
        /* A quick step is better than none. */
        for (int i = first; !is_done && i < first + size; i++) {
            greedy_sketch_unit(planner, battle, army[i], plan);
        }
    }
}

void greedy_sketch_unit(Planner *planner, Battle *battle, UnitId id, Plan *plan) {
    play_squad(planner, battle, &id, 1, BREADTH_PLAIN, MAX_SPENT_ON_A_TURN / MAX_UNITS, plan);
}

void greedy_sketch_side(Planner *planner, Battle *battle) {
    for (UnitId id = 1; id <= battle->unit_count; id++) {
        if (battle_unit(battle, id)->ap > 0) {
            greedy_sketch_unit(planner, battle, id, NULL);
        }
    }
}
