/* Getting to a target, or as near as the map allows. */
#ifndef GRAVESIGHT_AI_APPROACH_H
#define GRAVESIGHT_AI_APPROACH_H

#include "ai/pass.h"

/* From best to worst. */
typedef enum {
    WAY_OPEN,  /* a goal can be walked to */
    WAY_QUEUE, /* the goals are taken or cut off, but a route leads to the target */
    WAY_NONE,
} WayKind;

typedef struct {
    WayKind kind;
    int cost; /* of the walk; the plain distance if there is none */
    const Flood *field;
} Way;

/* How far from its target a unit can be and hit it. With no ability, it stands beside it. */
static inline int approach_reach(const AbilityDef *ability) {
    if (ability == NULL) {
        return 1;
    }
    return ability->max_range > 0 ? ability->max_range : ability->area;
}

Way approach_find_way(Pass *pass, const Destination *destination);

/* Gives the next move toward the pass's destination, or returns false if no move gets nearer. The
 * move's path lasts until the mind is next used. */
bool approach_next_move(Pass *pass, Command *move);

#endif
