/* The screens for saves and replays. */
#ifndef GRAVESIGHT_GAME_SAVES_SAVES_H
#define GRAVESIGHT_GAME_SAVES_SAVES_H

#include "game/kit/widgets.h"

/* The pages that list them. */
void shelves_open_saves(App *app);
void shelves_open_replays(App *app);

/* Asks for a name, and writes a copy of `save` under it on that shelf. Then it calls `done`. */
void naming_open(App *app, const Save *save, Shelf shelf, void (*done)(App *app, void *state),
                 void *state);

/* Closes all above the title screen and plays on from the save, which it frees. */
void resume_save(App *app, Save *save);
/* The same from a file. If that cannot be opened, it says why and changes nothing. */
void resume_slot(App *app, Slot slot);
/* Only opens the file, or says why not. */
bool resume_load(App *app, Slot *slot, Save *save);

#endif
