/* What the menus hand to the battle screen. */
#ifndef GRAVESIGHT_GAME_STAGE_MATCH_H
#define GRAVESIGHT_GAME_STAGE_MATCH_H

#include "game/kit/app.h"
#include "gravesight/save/save.h"

/* A person against the ghosts, on the difficulty that the player has chosen. */
Match match_usual(const App *app, const BattleDef *def);
/* The same for a battle of a save's own definitions. */
Match match_in(const App *app, const Content *content, const BattleDef *def);

/* The battle or siege for the menus after or before `from`, which may be NULL to get the first or
 * the last. NULL if there is none. The shipped generated battles are left to Skirmish. */
const BattleDef *match_next_designed(const Content *content, const BattleDef *from, int step,
                                     bool is_siege);

/* Pushes the battle screen. */
void stage_open(App *app, const Match *match);
/* The same for a save, whose battle it takes. */
void stage_resume(App *app, Save *save);

#endif
