/* Plays a campaign through its real commands, with a bot in the battles. */
#ifndef GRAVESIGHT_SUPPORT_CABAL_GUIDE_H
#define GRAVESIGHT_SUPPORT_CABAL_GUIDE_H

#include "gravesight/campaign/campaign.h"
#include "support/scene.h"

/* Fights the battle that is due and, if the bot wins it, finishes it. `difficulty` may be NULL. */
bool guide_fight(Campaign *campaign, const DifficultyDef *difficulty, Bot bot);

/* Ends the cabal's turn on the map, and plays the others'. */
void guide_end_turn(Campaign *campaign);

/* Plays on to the ending, taking the first offer and all the militia. A lost battle is fought
 * again with more thought, a few times. Returns the battles won. */
int guide_play(Campaign *campaign, const DifficultyDef *difficulty, Bot bot);

#endif
