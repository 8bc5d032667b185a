/* The one way to change a battle. People, profiles and bots all only make commands. */
#ifndef GRAVESIGHT_BATTLE_COMMAND_H
#define GRAVESIGHT_BATTLE_COMMAND_H

#include "gravesight/battle/event.h"

typedef enum {
    COMMAND_END_TURN,
    COMMAND_MOVE,
    COMMAND_USE,
    COMMAND_REMEMBER,
    COMMAND_MAN,
    COMMAND_REPAIR,
    COMMAND_MANA,
} CommandKind;

typedef struct {
    CommandKind kind;
    UnitId unit;
    int slot;         /* which of the unit's abilities */
    Cell cell;        /* where a move ends, or an ability is aimed */
    const Cell *path; /* a move's route, from the unit's own cell */
    int path_length;
    Memory memory;
    UnitId sigil;
    int mana;
    UnitId donor; /* a sigil that gives up whatever mana is not spare, or NO_UNIT */
} Command;

typedef enum {
    ACCEPTED,
    REFUSED_BATTLE_OVER,
    REFUSED_NO_SUCH_UNIT,
    REFUSED_NOT_ITS_TURN,
    REFUSED_NO_AP,
    REFUSED_OFF_MAP,
    REFUSED_OCCUPIED,
    REFUSED_TOO_FAR_TO_MOVE,
    REFUSED_BAD_PATH,
    REFUSED_NO_SUCH_ABILITY,
    REFUSED_NO_CHARGES,
    REFUSED_COOLING_DOWN,
    REFUSED_TOO_NEAR,
    REFUSED_TOO_FAR,
    REFUSED_OUT_OF_SIGHT,
    REFUSED_NO_TARGET,
    REFUSED_CANNOT_STAND,
    REFUSED_NO_REMAINS,
    REFUSED_TOO_MANY_UNITS,
    REFUSED_NO_SUCH_SIGIL,
    REFUSED_NOT_BESIDE,
    REFUSED_BROKEN,
    REFUSED_NOT_BROKEN,
    REFUSED_MANS_ALREADY,
    REFUSED_FULL,
    REFUSED_TOO_MUCH_MANA,
    REFUSED_POOL_EMPTY,
    REFUSED_NO_MANA,
    REFUSED_NO_SIGIL,
    REFUSED_UNSEEN,
    REFUSED_ANCHORED,
    REFUSED_OWN_SANCTUM,
    REFUSED_NO_BOARDER,
} Refusal;

/* A clause in lower case, such as "it has no AP left". */
const char *refusal_text(Refusal refusal);

/* Validates the whole command; a refusal changes nothing. `log` may be NULL. */
Refusal battle_apply(Battle *battle, const Command *command, EventLog *log);

/* What battle_apply would answer. */
Refusal battle_check(const Battle *battle, const Command *command);

/* Whether the unit may be given commands now. */
Refusal battle_check_actor(const Battle *battle, UnitId id);

/* Whether all that it names exists. */
Refusal battle_check_memory(const Battle *battle, const Memory *memory);

static inline Command command_end_turn(void) {
    return (Command){.kind = COMMAND_END_TURN};
}

/* A move with no path yet, for battle_order. */
static inline Command command_move(UnitId unit, Cell to) {
    return (Command){.kind = COMMAND_MOVE, .unit = unit, .cell = to};
}

static inline Command command_walk(UnitId unit, const Cell *path, int length) {
    return (Command){.kind = COMMAND_MOVE,
                     .unit = unit,
                     .cell = path[length - 1],
                     .path = path,
                     .path_length = length};
}

static inline Command command_use(UnitId unit, int slot, Cell at) {
    return (Command){.kind = COMMAND_USE, .unit = unit, .slot = slot, .cell = at};
}

#endif
