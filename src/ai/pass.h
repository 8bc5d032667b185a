/* One run of one unit through its packages: what the words read and write. */
#ifndef GRAVESIGHT_AI_PASS_H
#define GRAVESIGHT_AI_PASS_H

#include "gravesight/ai/mind.h"
#include "gravesight/battle/targeting.h"

typedef enum {
    HEADING_NOWHERE,
    HEADING_TO_TILE,   /* one that is known to be within reach */
    HEADING_TO_PLACE,  /* as near to the cell as it can get */
    HEADING_TO_STRIKE, /* a tile from which it hits the cell or, failing that, as near as it can */
    HEADING_TO_SHOOT,  /* the same, but it never stops with a foe inside its minimum range */
} Heading;

typedef struct {
    Heading heading;
    Cell cell;
    const AbilityDef *ability; /* to strike or shoot with; NULL to stand beside the cell */
    bool forgets_on_arrival;
} Destination;

typedef struct {
    Mind *mind;
    Battle *battle;
    EventLog *log;
    UnitId id;
    const Unit *unit;
    const UnitDef *def;
    const ProfileDef *profile;
    uint64_t seed; /* of this battle, turn, unit and pass alone */
    Memory memory; /* stored when the pass ends */
    Destination destination;
    int foe_count;
    uint16_t foes[MAX_UNITS]; /* those alive as the pass began, noticed or not */
    int candidate_count;
    uint16_t candidates[MAX_UNITS]; /* in order of id */
} Pass;

void pass_begin(Pass *pass, Mind *mind, Battle *battle, EventLog *log, UnitId id, int number);
void pass_end(Pass *pass);

/* Applies a command that the word has checked. */
void pass_command(Pass *pass, Command command);

/* False for a candidate that was slain during this pass. */
bool pass_can_target(const Pass *pass, UnitId id);
/* The first candidate, or NO_UNIT if there is none or it was slain. */
UnitId pass_target(const Pass *pass);
/* Remembers the target, if it is a foe. Returns whether there is a target. */
bool pass_pick(Pass *pass);
void pass_forget(Pass *pass);

/* The slot of the step's ability or else of the first damaging one, a usable one if there is any.
 * NO_SLOT if the unit has no such ability. */
int pass_slot(const Pass *pass, const Step *step);
/* The ability in that slot, or NULL. */
const AbilityDef *pass_ability(const Pass *pass, const Step *step);
/* The same, and NULL too if it cannot be used now. */
const AbilityDef *pass_ready_ability(const Pass *pass, const Step *step);

/* Where to aim from `from` so as to hit `target`, or NO_CELL if it cannot be hit. */
Cell pass_aim(const Pass *pass, const AbilityDef *ability, Cell from, Cell target);
/* Whether it can hit the unit from one of mind->stands. */
bool pass_can_strike(const Pass *pass, const AbilityDef *ability, UnitId target);

/* How far the nearest foe is from the cell, or FLOOD_FAR. */
int pass_foe_distance(const Pass *pass, Cell cell);
/* Whether a foe within `range` of the cell sees it. */
bool pass_is_seen(const Pass *pass, Cell cell, int range);
bool pass_is_wounded_ally(const Pass *pass, UnitId id);
bool pass_is_fallen_ally(const Pass *pass, UnitId id);

static inline Side pass_foes(const Pass *pass) {
    return side_other((Side)pass->unit->side);
}

static inline Cell pass_cell_of(const Pass *pass, UnitId id) {
    return battle_unit(pass->battle, id)->cell;
}

static inline int pass_distance_to(const Pass *pass, UnitId id) {
    return grid_distance(pass->battle->grid, pass->unit->cell, pass_cell_of(pass, id));
}

#endif
