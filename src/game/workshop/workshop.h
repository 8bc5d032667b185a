/* The window's data: it loads it, and keeps it and the game in progress up with the files. */
#ifndef GRAVESIGHT_GAME_WORKSHOP_WORKSHOP_H
#define GRAVESIGHT_GAME_WORKSHOP_WORKSHOP_H

#include "game/workshop/lookout.h"
#include "gravesight/cli/setup.h"

typedef struct {
    const Options *options;
    Setup setup;          /* in use; it has no content until the data has once been good */
    Setup newer;          /* good, but waiting until the screens can change over */
    Diagnostics problems; /* of the last load */
    Lookout lookout;
    Arena folder_names;
    SaveStamp refused; /* of the game that could not follow `newer`, when it was last tried */
    Text news;
    bool is_bad_news;
    Uint64 news_until; /* in SDL's ticks */
} Workshop;

/* Prints any problems. `options` must outlive it, and it must outlive the App. */
Workshop workshop_load(const Options *options);
void workshop_free(Workshop *workshop);

/* For app_open. */
Paths workshop_asset_folders(Workshop *workshop);

/* Opens the title screen and whatever the options name, or else the list of errors. */
void workshop_open(App *app, Workshop *workshop);
/* Just the battle or the war that the options name. */
void workshop_open_subject(App *app, const Workshop *workshop);

/* The errors of a broken save of a file, or the news of a good one. */
void workshop_draw(App *app, void *state);

#endif
