#ifndef GRAVESIGHT_CONTENT_BATTLE_CHECK_H
#define GRAVESIGHT_CONTENT_BATTLE_CHECK_H

#include "gravesight/content/content.h"

/* Reports units, pickups and goals that do not fit the battle's map, which must have loaded. */
void battle_def_check(const Content *content, const BattleDef *battle, Diagnostics *diagnostics);

#endif
