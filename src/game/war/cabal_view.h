/* What a campaign adds to the map: the cabal, the barrows' labels, and the way from one to the
 * other. */
#ifndef GRAVESIGHT_GAME_WAR_CABAL_VIEW_H
#define GRAVESIGHT_GAME_WAR_CABAL_VIEW_H

#include "game/war/views.h"

void chart_cabal(App *app, const Room *room);

/* Appends what choosing the barrow would do. */
void chart_tell_barrow(const Room *room, const Barrow *barrow, Text *text);
/* Appends the chapter's goal. */
void chart_tell_quest(const Room *room, Text *text);

#endif
