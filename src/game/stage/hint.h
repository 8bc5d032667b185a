/* A suggested turn. Each step is tied to the state that it follows from, so the rest of the hint
 * stays up while the player follows it or undoes, and goes when they stray. */
#ifndef GRAVESIGHT_GAME_STAGE_HINT_H
#define GRAVESIGHT_GAME_STAGE_HINT_H

#include "game/stage/thinker.h"

typedef struct {
    uint64_t hash;
    Command order; /* the last step ends the turn */
    const AbilityDef *ability;
} HintStep;

enum { NO_STEP = -1 };

/* All zeros is no hint. */
typedef struct {
    Thinker thinker;
    Battle *start;
    bool is_wanted;
    ARRAY(HintStep) steps;
    int next;     /* the step that is due, or NO_STEP */
    EventLog log; /* of the steps from that one on */
} Hint;

void hint_ask(Hint *hint, const Battle *battle, const Bot bots[SIDE_COUNT]);
void hint_dismiss(Hint *hint);
/* Takes in a finished search. Returns whether there was one. */
bool hint_collect(Hint *hint, Pathfinder *pathfinder);
/* After that, and whenever the battle changes. */
void hint_follow(Hint *hint, const Battle *battle, Pathfinder *pathfinder);
void hint_free(Hint *hint);

static inline bool hint_is_shown(const Hint *hint) {
    return hint->is_wanted && hint->steps.count > 0 && hint->next != NO_STEP;
}

#endif
