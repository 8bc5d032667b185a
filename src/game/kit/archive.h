/* The window's saves: the game in progress, its autosave, and what loaded games rest on. */
#ifndef GRAVESIGHT_GAME_KIT_ARCHIVE_H
#define GRAVESIGHT_GAME_KIT_ARCHIVE_H

#include "gravesight/save/scribe.h"
#include "gravesight/save/shelf.h"

typedef struct App App;

typedef struct {
    Text root; /* the user's folder, or empty if there is none */
    Scribe *scribe;
    Save present; /* a copy of the game in progress, or of the last one */
    Slots autosaves;
    bool has_listed_autosaves;
    bool has_told_failure;
    ARRAY(Save) remains; /* of those that were opened: the definitions and maps still in use */
} Archive;

void archive_open(Archive *archive);
/* Waits for the last write. Due before any content is freed. */
void archive_close(Archive *archive);

/* This is the game in progress now, and it has changed. `save` may borrow all of its parts. */
void archive_note(App *app, Save save);
/* The next note is of another game than the last. */
void archive_start_game(App *app);
/* The next note continues this one. Takes over what is left of it once a screen has its parts. */
void archive_adopt(App *app, Save *save);

/* Takes over content that no screen uses any more, and frees it once no unwritten save does. */
void archive_retire(App *app, Content *content);

/* Once every frame: tells the player if writes have begun to fail. */
void archive_watch(App *app);

/* Adds the shelf's files, as they are once all is written. */
void archive_list(App *app, Shelf shelf, Slots *slots);
/* The newest autosave of an unfinished game among those kinds, a bit each, or NULL. */
const Slot *archive_newest(App *app, unsigned kinds);
/* False, with the reason, if the user has no folder. */
bool archive_has_folder(const Archive *archive, Text *reason);

#endif
