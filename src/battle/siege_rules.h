/* What sieges add to setting up, to commands, to effects and to the turn. */
#ifndef GRAVESIGHT_BATTLE_SIEGE_RULES_H
#define GRAVESIGHT_BATTLE_SIEGE_RULES_H

#include "battle/effects.h"
#include "gravesight/battle/siege.h"

void siege_set_up(Battle *battle, const BattleDef *def);

Refusal siege_check_man(const Battle *battle, const Command *command);
Refusal siege_check_repair(const Battle *battle, const Command *command);
Refusal siege_check_mana(const Battle *battle, const Command *command);
void siege_apply_man(Resolution *resolution, const Command *command);
void siege_apply_repair(Resolution *resolution, const Command *command);
void siege_apply_mana(Resolution *resolution, const Command *command);

/* Uses an ability of the sigil that the unit mans. */
void siege_use(Resolution *resolution, UnitId id, const AbilityDef *ability, Cell at);
/* For a sigil that has no health left. */
void siege_break(Resolution *resolution, UnitId sigil);

/* Both for the acting side. */
void siege_end_turn(Battle *battle);
void siege_begin_turn(Resolution *resolution);

#endif
