#include "game/stage/thinker.h"

static int think(void *data) {
    Thinker *thinker = data;
    bot_play_turn(thinker->mind, thinker->battle, thinker->bots, &thinker->log);
    SDL_AtomicSet(&thinker->is_done, 1);
    return 0;
}

void thinker_start(Thinker *thinker, const Battle *battle, const Bot bots[SIDE_COUNT]) {
    if (thinker->mind == NULL) {
        thinker->mind = mind_new(battle->grid);
        thinker->battle = battle_clone(battle);
    }
    battle_copy(thinker->battle, battle);
    memcpy(thinker->bots, bots, sizeof thinker->bots);
    event_log_clear(&thinker->log);
    SDL_AtomicSet(&thinker->is_done, 0);
    thinker->is_started = true;
    /* A bot that Foresight runs on every hover is quick enough to run here. */
    if (!bot_is_foreseeable(bots[battle->side])) {
        thinker->thread = SDL_CreateThread(think, "thinker", thinker);
    }
    if (thinker->thread == NULL) {
        think(thinker);
    }
}

bool thinker_collect(Thinker *thinker) {
    if (!thinker->is_started || SDL_AtomicGet(&thinker->is_done) == 0) {
        return false;
    }
    SDL_WaitThread(thinker->thread, NULL);
    thinker->thread = NULL;
    thinker->is_started = false;
    return true;
}

void thinker_free(Thinker *thinker) {
    SDL_WaitThread(thinker->thread, NULL);
    if (thinker->mind != NULL) {
        mind_free(thinker->mind);
    }
    free(thinker->battle);
    event_log_free(&thinker->log);
}
