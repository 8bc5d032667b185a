/* The screen that runs a campaign. It lies under the battle or the map, opens whichever the phase
 * calls for, and shows the rewards and the ending itself. */
#ifndef GRAVESIGHT_GAME_CAMPAIGN_SAGA_H
#define GRAVESIGHT_GAME_CAMPAIGN_SAGA_H

#include "game/kit/widgets.h"
#include "gravesight/campaign/campaign.h"

typedef struct {
    Campaign campaign;
    int depth; /* of the screens, with this one on top */
} Saga;

extern const ScreenType SAGA_SCREEN;

void saga_begin(App *app, const CampaignDef *def);
/* Takes the save's campaign, and its war and its battle. */
void saga_resume(App *app, Save *save);
/* For archive_note, once the screen above has added its own parts. */
Save saga_save(const App *app, const Saga *saga);

/* The campaign whose screen is on top, or NULL. A battle or a map that opens now belongs to it. */
Saga *saga_on_top(const App *app);

/* From the map: the page before a barrow's battle. */
void saga_open_briefing(App *app, Saga *saga, const Barrow *barrow);

/* Gives the command, closes whatever is above this screen, and opens what comes next. Returns why
 * it is refused, or NULL. */
const char *saga_command(App *app, Saga *saga, CampaignCommand command);

#endif
