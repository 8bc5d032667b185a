/* Plays a bot's turn on a copy of the battle and on a thread of its own, so that no frame waits. */
#ifndef GRAVESIGHT_GAME_STAGE_THINKER_H
#define GRAVESIGHT_GAME_STAGE_THINKER_H

#include <SDL.h>

#include "gravesight/ai/bot.h"

/* All zeros is an idle one. */
typedef struct {
    bool is_started;
    SDL_Thread *thread;
    SDL_atomic_t is_done;
    Mind *mind;
    Bot bots[SIDE_COUNT];
    /* The result, to be read only after thinker_collect. */
    Battle *battle;
    EventLog log;
} Thinker;

void thinker_start(Thinker *thinker, const Battle *battle, const Bot bots[SIDE_COUNT]);
/* If the turn has been played, makes the thinker idle again and returns true. */
bool thinker_collect(Thinker *thinker);
/* Waits for the thread. */
void thinker_free(Thinker *thinker);

#endif
