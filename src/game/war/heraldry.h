/* Each faction has a colour and a shape, so that neither has to carry the meaning alone. */
#ifndef GRAVESIGHT_GAME_WAR_HERALDRY_H
#define GRAVESIGHT_GAME_WAR_HERALDRY_H

#include "game/kit/canvas.h"
#include "gravesight/war/war.h"

Colour heraldry_colour(const WarDef *def, FactionId id);

/* The faction's shape with a number on it. Returns its width. */
float heraldry_draw(Canvas *canvas, const WarDef *def, FactionId id, Vec centre, float height,
                    int number);

#endif
