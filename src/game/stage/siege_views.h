/* What the battle screen adds in a siege. */
#ifndef GRAVESIGHT_GAME_STAGE_SIEGE_VIEWS_H
#define GRAVESIGHT_GAME_STAGE_SIEGE_VIEWS_H

#include "game/stage/views.h"

void view_sigil(App *app, const Stage *stage, UnitId id);
void view_sigil_labels(App *app, const Stage *stage, UnitId id);
/* Beads of light from each mage to the sigil that it mans. */
void view_tethers(App *app, const Stage *stage);
void view_plaques(App *app, const Stage *stage);

void view_mana_bar(App *app, const Stage *stage, Box room);
void view_sigil_facts(Column *column, const App *app, const Stage *stage, UnitId id, Text *text);
void view_siege_primer(Column *column);

#endif
