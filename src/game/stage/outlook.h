/* What the player is shown before acting: ranges, the outcome of the order under the cursor, and
 * the other side's answer to it. It all comes from applying real commands to copies. */
#ifndef GRAVESIGHT_GAME_STAGE_OUTLOOK_H
#define GRAVESIGHT_GAME_STAGE_OUTLOOK_H

#include "gravesight/ai/bot.h"

/* What the player is pointing at. */
typedef struct {
    UnitId selected;
    int slot; /* the ability being aimed, or NO_SLOT for a move */
    Cell cursor;
    UnitId pinned; /* a unit that stays inspected */
    bool wants_foresight;
    bool wants_threats;
} Intent;

enum {
    MARK_MOVE = 1 << 0,
    MARK_AIM = 1 << 1,
    MARK_AREA = 1 << 2,
    MARK_IN_REACH = 1 << 3, /* a foe to hit from where the selected unit will be */
    MARK_THREAT = 1 << 4,
    MARK_FOE_MOVE = 1 << 5,
};

/* What a log does to one unit. */
typedef struct {
    int loss;
    int gain;
    bool dies;
    bool harms_foe; /* or its ward */
    Cell cell;      /* where it is when last hurt or healed */
} Fate;

/* A copy of the battle after some commands. */
typedef struct {
    bool is_known;
    Battle *battle;
    EventLog log;
    Fate fates[MAX_UNITS];
} Future;

typedef struct {
    uint8_t *marks; /* by cell */
    Command order;
    Command lead;         /* a move that comes before it, to reach a sigil, if its unit is set */
    bool is_veiled;       /* the forecast leaves out what happens in the other sanctum */
    Refusal refusal;      /* why the cursor makes no order */
    ARRAY(Cell) way_left; /* the part of the route that is beyond one move */
    Future outcome;       /* of the order; with none, its battle is the present one */
    Future forecast;      /* of ending the turn after that */
    UnitId subject;       /* the unit to inspect */
} Outlook;

Outlook *outlook_new(const Battle *battle);
void outlook_free(Outlook *outlook);
void outlook_update(Outlook *outlook, Mind *mind, const Battle *battle, const Bot bots[SIDE_COUNT],
                    const Intent *intent);

static inline const Fate *future_fate(const Future *future, UnitId id) {
    return &future->fates[id - 1];
}

#endif
