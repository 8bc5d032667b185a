#ifndef GRAVESIGHT_CONTENT_GENERATOR_MUSTER_H
#define GRAVESIGHT_CONTENT_GENERATOR_MUSTER_H

#include "content/generator/draft.h"

/* Gives the battle its placements and pickups, on the finished map. */
void muster_battle(Draft *draft, BattleDef *battle);

#endif
