/* The menu that interrupts play. */
#ifndef GRAVESIGHT_GAME_MENUS_PAUSE_H
#define GRAVESIGHT_GAME_MENUS_PAUSE_H

#include "game/kit/app.h"

typedef struct {
    Action action;
    int value;
    const char *meaning;
} Shortcut;

typedef struct {
    const char *noun; /* what is being played, as in "Restart the battle" */
    const Shortcut *shortcuts;
    int shortcut_count;
    void (*restart)(App *app, const void *play);
    const void *play;                             /* the state of the screen below */
    void (*withdraw)(App *app, const void *play); /* this and `restart` may be NULL */
} Pause;

void pause_open(App *app, Pause pause);

/* From any dialog: closes it and the screen below it. */
void pause_leave_play(App *app);

#endif
