/* A battle's record: a snapshot, both sides' commands and a digest for each turn. Playing it again
 * never runs the AI. */
#ifndef GRAVESIGHT_SAVE_REPLAY_H
#define GRAVESIGHT_SAVE_REPLAY_H

#include "gravesight/battle/journal.h"

typedef struct {
    Battle *opening;
    Journal journal;
} Replay;

Replay replay_new(const Battle *battle);
Replay replay_clone(const Replay *replay);
void replay_free(Replay *replay);

/* Moves the deeds of `fresh` into the replay. They have just led to `battle`, and only the last of
 * them may end a turn. */
void replay_follow(Replay *replay, Journal *fresh, const Battle *battle);
/* Drops the last deed. */
void replay_undo(Replay *replay);

/* Sets `battle` to how it stood after that many deeds. */
void replay_seek(const Replay *replay, int count, Battle *battle);

/* Called for each deed that plays again, with the battle after it. */
typedef void (*ReplayWatcher)(void *watcher, const Battle *battle, const EventLog *log);

/* The turn on which it parts from the record, or 0 if it leads to the present. `watch` may be NULL.
 */
int replay_desync_turn(const Replay *replay, const Battle *present, ReplayWatcher watch,
                       void *watcher);

/* Unlike battle_hash, it is part of the save format, and so the same in every release. */
uint32_t battle_digest(const Battle *battle);

#endif
