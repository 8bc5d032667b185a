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
/* The same in place of the game in progress, which the player has chosen to give up. */
void room_open_again(App *app, const Content *content, const Feud *feud);
/* The same for a save, whose war it takes. */
void room_resume(App *app, Save *save);

#endif
