/* Carries a battle in progress over to edited data. */
#ifndef GRAVESIGHT_BATTLE_REFIT_H
#define GRAVESIGHT_BATTLE_REFIT_H

#include "gravesight/battle/battle.h"

/* A three-way merge. `opening` is how `present` began, and `fresh` how it would begin with the new
 * data. Whatever play has changed stays, as far as it still can, and all else comes from `fresh`.
 * With unchanged data the result equals `present`. */
Battle *battle_refit(const Battle *opening, const Battle *present, const Battle *fresh);

#endif
