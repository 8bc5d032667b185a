/* Giving standing orders. Carrying them out is a matter of ordinary marches. */
#ifndef GRAVESIGHT_WAR_RALLY_H
#define GRAVESIGHT_WAR_RALLY_H

#include "gravesight/war/command.h"

/* Whether a chain of the acting faction's sites leads from the one to the other. */
bool war_rally_has_route(const War *war, SiteId from, SiteId to);

void war_effect_rally(War *war, WarCommand command, WarLog *log);
void war_effect_supply(War *war, WarCommand command, WarLog *log);

#endif
