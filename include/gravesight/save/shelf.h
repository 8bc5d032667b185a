/* Saves as files, and the folders under the user's own that hold them. */
#ifndef GRAVESIGHT_SAVE_SHELF_H
#define GRAVESIGHT_SAVE_SHELF_H

#include "gravesight/save/save.h"

/* As for save_read and save_write. The file that is replaced is kept beside it, as PATH.previous,
 * unless it cannot be read and a previous one can. */
bool save_load(const char *path, const Content *known, Save *save, Text *reason);
bool save_store(const char *path, const Save *save, Text *reason);
/* Whether the file is meant as a save, sound or not. */
bool save_is_at(const char *path);
/* False, with the reason, if a file is there that is no save or is from a newer release. */
bool save_may_replace(const char *path, Text *reason);
/* The path of the one before, if that can be read, or else NULL. */
const char *save_sound_previous(const char *path, Text *previous);

typedef enum {
    SHELF_AUTOSAVES, /* one for each kind of game */
    SHELF_SAVES,     /* named by the player */
    SHELF_ASIDE,     /* what an autosave would have replaced */
    SHELF_REPLAYS,   /* named by the player */
    SHELF_RECENT,    /* replays of the last battles: the only files that go unasked */
} Shelf;

enum { MAX_NAME_LETTERS = 40, MAX_RECENT_REPLAYS = 30, MAX_RECENT_MIB = 64 };

typedef struct {
    Shelf shelf;
    const char *path;
    const char *name;
    const char *problem; /* why it cannot be opened, or NULL; only then has it a label */
    SaveLabel label;
    bool is_previous; /* it stands in for a later one that is damaged */
    int size;
} Slot;

/* All zeros is an empty list. */
typedef struct {
    ARRAY(Slot) list;
    Arena strings;
} Slots;

/* `root` is the user's folder, with its last slash. */

/* Adds the shelf's files. The list is kept newest first, with those that have a problem last. */
void shelf_list(const char *root, Shelf shelf, Slots *slots);
void slots_free(Slots *slots);

/* Any name gives a file of its own on that shelf. */
const char *shelf_path(const char *root, Shelf shelf, const char *name, Text *path);
/* As save_load, but it falls back on the one before, and then sets `is_previous`. */
bool slot_open(Slot *slot, const Content *known, Save *save, Text *reason);
bool slot_delete(const Slot *slot, Text *reason);

/* Writes the autosave for its kind of game, after setting aside whatever that would destroy. A
 * battle that is over also goes among the recent replays. */
bool shelf_autosave(const char *root, const Save *save, Text *reason);

#endif
