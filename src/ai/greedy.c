#include "ai/greedy.h"

#include "ai/choice.h"

/* The work grows with the square of the units compared, so a larger army acts a squad at a time. */
enum { SQUAD_SIZE = 32 };

static void play_squad(Planner *planner, Battle *battle, const UnitId *squad, int count,
                       Breadth breadth, Plan *plan) {
    const int64_t limit = planner->spent + (int64_t)count * (MAX_SPENT_ON_A_TURN / MAX_UNITS) * 4;
    for (int step = 0; step < count * MAX_STEPS_PER_UNIT && planner->spent < limit; step++) {
        Choice best = {.unit = NO_UNIT};
        for (int i = 0; i < count; i++) {
            const Choice choice = choice_find(planner, battle, squad[i], breadth);
            if (choice.gain > best.gain) {
                best = choice;
            }
        }
        if (best.unit == NO_UNIT) {
            return;
        }
        choice_take(planner, battle, &best, plan);
    }
}

void greedy_play_side(Planner *planner, Battle *battle, Plan *plan) {
    for (UnitId id = 1; id <= battle->unit_count;) {
        UnitId squad[SQUAD_SIZE];
        int count = 0;
        for (; id <= battle->unit_count && count < SQUAD_SIZE; id++) {
            if (battle_unit(battle, id)->ap > 0) {
                squad[count++] = id;
            }
        }
        play_squad(planner, battle, squad, count, BREADTH_TELLING, plan);
    }
}

void greedy_sketch_unit(Planner *planner, Battle *battle, UnitId id, Plan *plan) {
    play_squad(planner, battle, &id, 1, BREADTH_PLAIN, plan);
}

void greedy_sketch_side(Planner *planner, Battle *battle) {
    for (UnitId id = 1; id <= battle->unit_count; id++) {
        if (battle_unit(battle, id)->ap > 0) {
            greedy_sketch_unit(planner, battle, id, NULL);
        }
    }
}
