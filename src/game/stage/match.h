/* What the menus hand to the battle screen. */
#ifndef GRAVESIGHT_GAME_STAGE_MATCH_H
#define GRAVESIGHT_GAME_STAGE_MATCH_H

#include "game/kit/app.h"
#include "gravesight/save/save.h"

/* A person against the ghosts, on the difficulty that the player has chosen. */
Match match_usual(const App *app, const BattleDef *def);

/* The battle or siege with a drawn map after or before `from`, which may be NULL to get the first
 * or the last. NULL if there is none. */
const BattleDef *match_next_designed(const Content *content, const BattleDef *from, int step,
                                     bool is_siege);

/* Pushes the battle screen. */
void stage_open(App *app, const Match *match);

#endif
