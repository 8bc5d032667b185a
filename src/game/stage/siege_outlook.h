/* What a siege adds to the outlook. */
#ifndef GRAVESIGHT_GAME_STAGE_SIEGE_OUTLOOK_H
#define GRAVESIGHT_GAME_STAGE_SIEGE_OUTLOOK_H

#include "game/stage/outlook.h"
#include "gravesight/battle/siege.h"

/* For a click on one of the unit's own sigils: man or repair it, after a move if need be. If it is
 * too far for that, the order is a move toward it. */
void outlook_plan_errand(Outlook *outlook, Mind *mind, const Battle *battle, UnitId id,
                         UnitId sigil);

/* Without Scrying or a boarder, takes what happens in the other sanctum out of the forecast. */
void outlook_veil(Outlook *outlook);

/* Gives the sigil that much mana or as near it as one donor allows: an idle sigil if any has mana.
 */
Command outlook_mana_order(const Battle *battle, UnitId sigil, int mana);

#endif
