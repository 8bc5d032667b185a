/* Choosing how many march. While the purpose has a target, this takes over the bottom bar. */
#ifndef GRAVESIGHT_GAME_WAR_SIZING_H
#define GRAVESIGHT_GAME_WAR_SIZING_H

#include "game/war/room.h"

Box sizing_slider_box(const Canvas *canvas);

/* Returns false for input that is left to the rest of the screen. */
bool sizing_handle(App *app, Room *room, Input input);
void sizing_draw(App *app, const Room *room);

#endif
