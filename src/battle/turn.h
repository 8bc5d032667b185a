#ifndef GRAVESIGHT_BATTLE_TURN_H
#define GRAVESIGHT_BATTLE_TURN_H

#include "battle/effects.h"

/* Gives the acting side its AP. */
void turn_refill(Battle *battle);

/* Hands the battle to the other side, unless that ends it. */
void turn_end(Resolution *resolution);

#endif
