/* Who fights in a generated battle. */
#ifndef GRAVESIGHT_CONTENT_GENERATOR_ARMY_H
#define GRAVESIGHT_CONTENT_GENERATOR_ARMY_H

#include "content/generator/draft.h"

typedef struct {
    const UnitDef *units[MAX_UNITS];
    int count;
} Army;

void army_of_mages(Army *army, const StyleDef *style);
/* Spends the recipe's strength on at least one ghost, and at most `most`. */
void army_of_ghosts(Army *army, Draft *draft, int most);

/* The farthest that any of them can hurt or shift a foe in one turn, over open ground. */
int army_reach(const Army *army);

#endif
