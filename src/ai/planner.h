/* What a bot thinks with during one turn. Nothing in it outlives the turn. */
#ifndef GRAVESIGHT_AI_PLANNER_H
#define GRAVESIGHT_AI_PLANNER_H

#include "ai/evaluation.h"
#include "ai/options.h"
#include "gravesight/base/random.h"

/* A turn's orders, for battle_order, without the one that ends it. */
typedef ARRAY(Command) Plan;

/* So that free abilities, thousands of AP and absurd ranges cannot make a turn last for ever. */
enum { MAX_CHOICES_PER_UNIT = 32, MAX_SPENT_ON_A_TURN = 5000000 };

/* Thought is counted in steps, each about the work of one order in a small battle. */
enum { TILES_PER_STEP = 16 };

/* A stand, and what walking there does to the score. */
typedef struct {
    Cell cell;
    Score gain;
} RankedStand;

typedef struct {
    Mind *mind;
    Evaluation evaluation;
    Options options;
    ARRAY(RankedStand) ranked;
    Battle *trial; /* for any one function's use */
    Random random;
    int64_t spent;  /* steps of thought so far */
    int size_price; /* what a step is charged: more on a large battle, where it takes longer */
} Planner;

Planner planner_new(Mind *mind, const Battle *battle, bool for_both_sides);
void planner_free(Planner *planner);

static inline void planner_spend(Planner *planner, int steps) {
    planner->spent += (int64_t)steps * planner->size_price;
}

static inline void planner_spend_on_tiles(Planner *planner, int count) {
    planner->spent += 1 + count / TILES_PER_STEP;
}

/* Sets planner->options. Returns false, and lists nothing, if the unit cannot act. */
bool planner_list(Planner *planner, const Battle *battle, UnitId id, Breadth breadth);

/* Gives the order and adds it to `plan`, which may be NULL. Returns false if it is refused. */
bool planner_order(Planner *planner, Battle *battle, Command order, Plan *plan);
/* The same, but it also refuses a deed that has no point. */
bool planner_order_if_sensible(Planner *planner, Battle *battle, Command order, Plan *plan);

#endif
