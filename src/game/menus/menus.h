/* The screens outside a battle. Each function pushes one. */
#ifndef GRAVESIGHT_GAME_MENUS_MENUS_H
#define GRAVESIGHT_GAME_MENUS_MENUS_H

#include "game/kit/widgets.h"

void title_open(App *app);
void title_draw_valley(App *app);
Box title_valley_box(const Canvas *canvas);
/* Begins the campaign, after a choice of which if there are several. */
void muster_open_campaign(App *app);
/* Choosing a designed battle, and making a skirmish. */
void muster_open_battles(App *app);
void muster_open_sieges(App *app);
void muster_open_skirmish(App *app);
void muster_open_war(App *app);
void bestiary_open(App *app);
void settings_page_open(App *app);
void keys_page_open(App *app);
/* `diagnostics` must outlive the screen. */
void problems_open(App *app, const Diagnostics *diagnostics);

#define PROBLEM_HEIGHT 74.0F
void problem_draw(Canvas *canvas, Box row, const Diagnostic *problem);

/* The backdrop, a heading and a button that cancels. Returns the room below them, centred in the
 * window. */
Box menu_page(App *app, const char *heading, const char *way_out);

#endif
