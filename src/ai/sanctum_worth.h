/* What the bots make of a siege: hearts, and the sigils that are manned. */
#ifndef GRAVESIGHT_AI_SANCTUM_WORTH_H
#define GRAVESIGHT_AI_SANCTUM_WORTH_H

#include "gravesight/battle/siege.h"

/* On the scale of the evaluation. Mana is judged as if it lay where it would do the most, since a
 * bot moves it there at the end of its turn. `mana` is set to that spread, by sigil. */
int sanctum_worth(const Battle *battle, Side side, int mana[MAX_SIGILS]);

#endif
