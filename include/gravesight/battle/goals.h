/* Who has won, and how the goals stand. Goals are the Player side's; the Enemy's is to stop it. */
#ifndef GRAVESIGHT_BATTLE_GOALS_H
#define GRAVESIGHT_BATTLE_GOALS_H

#include "gravesight/battle/battle.h"

/* `turn_is_over`: both sides have played the present turn. */
Outcome battle_judge(const Battle *battle, bool turn_is_over);

typedef enum {
    BONUS_PENDING, /* still to be done */
    BONUS_MET,     /* earned, if the battle were won now */
    BONUS_FAILED,
} BonusState;

BonusState battle_bonus_state(const Battle *battle, const Goal *bonus);

/* Appends a phrase such as "Survive 6 turns". */
void goal_describe(const Battle *battle, const Goal *goal, Text *text);

#endif
