/* The pages that a campaign shows between battles and maps. */
#ifndef GRAVESIGHT_GAME_CAMPAIGN_SPOILS_H
#define GRAVESIGHT_GAME_CAMPAIGN_SPOILS_H

#include "game/campaign/saga.h"

/* Each choice's value is a place among campaign_offers. With none on offer, there is one choice. */
void spoils_draw_reward(App *app, const Campaign *campaign);
void spoils_draw_ending(App *app, const Campaign *campaign);

#endif
