/* A unit's best single step: a move, a deed, or a move and then a deed. */
#ifndef GRAVESIGHT_AI_CHOICE_H
#define GRAVESIGHT_AI_CHOICE_H

#include "ai/planner.h"

typedef struct {
    UnitId unit; /* NO_UNIT for doing nothing */
    Cell stand;
    bool has_deed;
    Command deed;
    Score gain;
} Choice;

/* The step that raises the score most, or none if none raises it. */
Choice choice_find(Planner *planner, const Battle *battle, UnitId id, Breadth breadth);

/* Gives its orders, and adds them to `plan`, which may be NULL. Returns false if one is refused. */
bool choice_take(Planner *planner, Battle *battle, const Choice *choice, Plan *plan);

#endif
