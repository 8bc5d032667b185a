/* Puts the player's preferences into effect, and keeps them in the user's own folder. */
#ifndef GRAVESIGHT_GAME_KIT_SETTINGS_H
#define GRAVESIGHT_GAME_KIT_SETTINGS_H

#include "game/kit/app.h"

void settings_load(App *app);
void settings_apply(App *app);
/* After any change to app->preferences. */
void settings_changed(App *app);
/* Between frames: writes what has changed, and tells the player of any trouble. */
void settings_flush(App *app);

/* These step a setting, by 0 to learn how it stands, and return it in words. */
const char *settings_step_difficulty(App *app, int step);
const char *settings_step_scale(App *app, int step, Text *words);

/* Grows a window that is too small for the chosen scale, as far as the desktop allows. */
void settings_make_room(App *app);

#endif
