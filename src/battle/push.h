#ifndef GRAVESIGHT_BATTLE_PUSH_H
#define GRAVESIGHT_BATTLE_PUSH_H

#include "battle/effects.h"

/* Pushes or pulls every unit in the area of the ability being resolved, used from `origin`. */
void push_area(Resolution *resolution, Cell origin, Cell at);

/* Changes the places of the ability's user and the unit on `at`. */
void push_swap(Resolution *resolution, Cell at);

#endif
