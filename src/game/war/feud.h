/* What the menus hand to the war screen. */
#ifndef GRAVESIGHT_GAME_WAR_FEUD_H
#define GRAVESIGHT_GAME_WAR_FEUD_H

#include "game/kit/app.h"
#include "gravesight/war/bot.h"

typedef struct {
    WarDef def;
    uint64_t seed;
    Seats seats;
} Feud;

/* Pushes the war screen. */
void room_open(App *app, const Feud *feud);

#endif
