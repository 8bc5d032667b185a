/* What a unit can sensibly do next: the one list that every bot chooses from. An option is a tile
 * to stand on, a deed, or the one and then the other. */
#ifndef GRAVESIGHT_AI_OPTIONS_H
#define GRAVESIGHT_AI_OPTIONS_H

#include "gravesight/ai/mind.h"

/* Which deeds to list. Each includes those before it. */
typedef enum {
    BREADTH_PLAIN,   /* striking foes, healing and raising allies */
    BREADTH_TELLING, /* all that does anything to a unit, or makes one */
    BREADTH_ALL,     /* also leaving terrain where nobody stands */
} Breadth;

/* A command other than a move, which the unit may be able to give from one of its stands. */
typedef struct {
    Command command;
    bool is_interchangeable; /* it does the same to the units as any other such in its slot */
} Deed;

typedef struct {
    ARRAY(Cell) stands; /* the unit's own tile, then the free ones within a move, nearest first */
    ARRAY(Deed) deeds;
    Flood range;
    uint32_t *listed; /* by cell: equals `stamp` if the present ability is aimed there already */
    uint32_t stamp;
} Options;

Options options_new(Grid grid);
void options_free(Options *options);

/* The unit must be able to act, and have AP. */
void options_list(Options *options, Pathfinder *pathfinder, const Battle *battle, UnitId id,
                  Breadth breadth);

/* Whether AP, range and sight allow the deed once its unit is on that stand. */
bool options_allow(const Battle *battle, const Command *deed, Cell stand);

/* Whether the deed, given from where its unit is, would still do anything sensible. */
bool options_has_point(const Battle *battle, const Command *deed);

/* Whether the deed is done at a sigil, so that where the unit stands is settled by that. */
static inline bool options_is_at_sigil(const Battle *battle, const Command *deed) {
    return deed->kind != COMMAND_USE ||
           deed->slot >= battle_unit_def(battle, deed->unit)->ability_count;
}

/* The ability that any other deed uses. */
static inline const AbilityDef *options_ability(const Battle *battle, const Command *deed) {
    return battle_unit_def(battle, deed->unit)->abilities[deed->slot];
}

#endif
