#ifndef GRAVESIGHT_GAME_STAGE_MINIATURE_H
#define GRAVESIGHT_GAME_STAGE_MINIATURE_H

#include "game/kit/canvas.h"
#include "gravesight/battle/battle.h"

/* A still picture of a whole battle, as large as fits in the box. */
void miniature_draw(Canvas *canvas, const Battle *battle, Box box);

#endif
