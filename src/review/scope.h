/* Where a battle's units could ever walk and strike, with no other unit in their way. */
#ifndef GRAVESIGHT_REVIEW_SCOPE_H
#define GRAVESIGHT_REVIEW_SCOPE_H

#include "gravesight/battle/movement.h"

typedef struct {
    const BattleDef *def;
    Battle *battle;
    uint16_t *tiles;
    Pathfinder *pathfinder;
    Flood flood;
    bool *struck; /* by cell: whether the Player side can strike it */
    bool is_unsure;
    int steps;
} Scope;

/* For a battle with a map of its own. */
Scope scope_new(const Content *content, const BattleDef *def);
void scope_free(Scope *scope);

bool scope_can_walk(Scope *scope, const Placement *placement, Point to);
/* False only if it is certain that the Player side cannot. */
bool scope_can_strike(Scope *scope, const Placement *foe);

#endif
