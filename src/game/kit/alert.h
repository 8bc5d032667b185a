/* A dialog for news that the player must not miss. */
#ifndef GRAVESIGHT_GAME_KIT_ALERT_H
#define GRAVESIGHT_GAME_KIT_ALERT_H

#include "game/kit/app.h"

/* It keeps copies of both texts. */
void alert_open(App *app, const char *heading, const char *message);

#endif
