/* What commands do, once they are known to be legal. */
#ifndef GRAVESIGHT_WAR_EFFECTS_H
#define GRAVESIGHT_WAR_EFFECTS_H

#include "gravesight/war/command.h"

void war_effect_end_turn(War *war, WarCommand command, WarLog *log);
void war_effect_march(War *war, WarCommand command, WarLog *log);
void war_effect_upgrade(War *war, WarCommand command, WarLog *log);
void war_effect_cast(War *war, WarCommand command, WarLog *log);

void war_effect_travel(War *war, WarCommand command, WarLog *log);
void war_effect_levy(War *war, WarCommand command, WarLog *log);
void war_effect_claim(War *war, WarCommand command, WarLog *log);

/* Ends the war if no faction but the acting one is left. */
void war_judge(War *war);

#endif
