/* Random battles between the shipped mages and ghosts, to measure the AI on. */
#ifndef GRAVESIGHT_BENCH_MELEE_H
#define GRAVESIGHT_BENCH_MELEE_H

#include "gravesight/ai/mind.h"

typedef struct {
    Point size;
    const char *const *ghosts; /* names, placed in rotation */
    int kinds;
    int ghost_count;
    bool walled_off;  /* a wall rings the three mages */
    int extra_health; /* of each mage */
} MeleePlan;

typedef struct {
    Content *content;
    Battle *battle;
    Mind *mind;
} Melee;

/* The shipped data, with `text` over it. Errors end the program. */
Content *melee_load(const char *text);

Melee melee_new(const MeleePlan *plan, Random *random);
void melee_free(Melee *melee);

#endif
