/* Where units can get to in a turn, and what they can hit from there. */
#ifndef GRAVESIGHT_AI_THREAT_H
#define GRAVESIGHT_AI_THREAT_H

#include "gravesight/ai/mind.h"

/* Sets mind->stands to the unit's own tile and the free ones within that many moves, nearest first.
 */
void reach_collect(Mind *mind, const Battle *battle, UnitId id, int moves);

/* How many moves the unit can make in its present or next turn and still use the ability. */
int reach_moves_before(const Battle *battle, UnitId id, const AbilityDef *ability);

/* A threat map: what one side could do in its next turn, walking around walls and foes and aiming
 * by sight. It is worked out as tiles are asked about, and lasts until the battle changes or the
 * mind starts another. */
typedef struct {
    Mind *mind;
    const Battle *battle;
    Side side;
    UnitId absent;
    struct {
        int first;
        int count; /* 0 until needed */
    } stands[MAX_UNITS];
} Threat;

/* `absent`, if any, is a unit that is thinking of moving, and so blocks nothing where it is. */
void threat_start(Threat *threat, Mind *mind, const Battle *battle, Side side, UnitId absent);

/* The most that one blow of that unit's could deal to a foe on the tile. */
int threat_of(Threat *threat, UnitId id, Cell cell);
/* The sum of that over the side. */
int threat_at(Threat *threat, Cell cell);

#endif
