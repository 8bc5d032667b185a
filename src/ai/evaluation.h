/* How good a state is for a side: the one measure that every bot goes by. Apart from the outcome
 * and a siege's sanctums it is a sum over units, each judged alone, which greedy's pruning relies
 * on. */
#ifndef GRAVESIGHT_AI_EVALUATION_H
#define GRAVESIGHT_AI_EVALUATION_H

#include "gravesight/ai/mind.h"

/* A point of health is worth about 100. */
typedef int64_t Score;

/* What one unit counts for. */
typedef struct {
    int life;
    int health; /* for each point */
    bool has_charges;
    int urge[SIDE_COUNT]; /* what each tile of its lure costs it, as each side sees it */
    const int32_t *lure;
} Worth;

/* The weights for one turn's thinking. They serve any state that follows from the one given. */
typedef struct {
    Worth *worths; /* by id, from 0 */
    int unit_count;
    Arena arena;
} Evaluation;

/* It will be asked for the acting side's view only, unless `for_both_sides`. */
Evaluation evaluation_new(Mind *mind, const Battle *battle, bool for_both_sides);
void evaluation_free(Evaluation *evaluation);

Score evaluation_score(const Evaluation *evaluation, const Battle *battle, Side side);

/* The part of that score that comes from the unit being on the cell. */
static inline Score evaluation_place(const Evaluation *evaluation, UnitId id, Cell cell,
                                     Side side) {
    if (id > evaluation->unit_count || evaluation->worths[id - 1].urge[side] == 0) {
        return 0;
    }
    const Worth *worth = &evaluation->worths[id - 1];
    return -(Score)worth->urge[side] * worth->lure[cell];
}

#endif
