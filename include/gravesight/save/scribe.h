/* Writes saves on a thread of its own, so that no frame waits for a disk. */
#ifndef GRAVESIGHT_SAVE_SCRIBE_H
#define GRAVESIGHT_SAVE_SCRIBE_H

#include "gravesight/save/save.h"

typedef struct Scribe Scribe;

/* Such as save_store or shelf_autosave. */
typedef bool (*Errand)(const char *place, const Save *save, Text *reason);

Scribe *scribe_new(Errand errand, const char *place);
/* Flushes and frees it. Returns whether the last save was written. With no scribe, that is so. */
bool scribe_finish(Scribe *scribe, Text *reason);

/* Takes a copy, whose content must outlive the scribe. It replaces an earlier step of the same game
 * that is still waiting. With no scribe it does nothing. */
void scribe_post(Scribe *scribe, const Save *save);

/* Waits until all is written, and tries once more if the last write failed. */
void scribe_flush(Scribe *scribe);

/* Whether the last write failed, and if so sets `reason`. */
bool scribe_has_failed(Scribe *scribe, Text *reason);

#endif
