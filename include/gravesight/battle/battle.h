/* The state of a battle. It is plain data, so undo, previews, Foresight and search are all "copy,
 * then apply". Only battle_apply changes it. */
#ifndef GRAVESIGHT_BATTLE_BATTLE_H
#define GRAVESIGHT_BATTLE_BATTLE_H

#include "gravesight/content/content.h"
#include "gravesight/content/tile.h"

/* From 1. */
typedef int32_t UnitId;
enum { NO_UNIT = 0, NO_PROFILE = -1 };

typedef enum {
    UNIT_ALIVE,
    UNIT_WAITING, /* a reinforcement */
    UNIT_BROKEN,  /* a sigil, which still fills its tile */
    UNIT_FALLEN,  /* dead, with remains that can be raised */
    UNIT_GONE,
} UnitStatus;

typedef enum { OUTCOME_OPEN, OUTCOME_PLAYER_WON, OUTCOME_ENEMY_WON, OUTCOME_DRAW } Outcome;

/* The state is hashed as bytes, so it must have no padding. */
#pragma GCC diagnostic push
#pragma GCC diagnostic error "-Wpadded"

/* What an AI keeps from turn to turn. */
typedef struct {
    UnitId target;
    Cell seen_at;
    Cell goal;
    uint16_t sigil;   /* the one that its cabal has assigned it to */
    uint8_t strategy; /* its cabal's, from 1 */
    uint8_t action;   /* its last, from 1 */
} Memory;

typedef struct {
    Cell cell;
    Memory memory;
    int32_t damage_dealt; /* to foes */
    int32_t damage_taken;
    uint16_t kind;
    int16_t profile;
    int16_t health;
    int16_t max_health;
    int16_t ap;
    int16_t rises_on; /* a turn */
    uint16_t kills;
    uint8_t side;
    uint8_t status;
    uint8_t raised;
    uint8_t summoned;
    uint16_t mans; /* a sigil's id */
    /* For a sigil. */
    uint8_t mana;
    uint8_t next_mana;
    uint8_t spent_mana;
    uint8_t is_warm; /* it has worked without a break since its side's turn began */
    /* By slot. */
    int16_t charges[MAX_ABILITIES];
    int16_t ready_on[MAX_ABILITIES]; /* turns */
} Unit;

typedef struct {
    GoalKind kind;
    int32_t number;
    UnitId unit;
    Cell cell;
} Goal;

typedef struct {
    int32_t standing; /* units that keep the side in the battle */
    int32_t collisions;
    int32_t pickups;
} Tally;

/* All zeros for a side with no sigils. */
typedef struct {
    UnitId first_sigil;
    UnitId end_sigil; /* past the last */
    int32_t hearts;
    int32_t most_hearts;
    int32_t mana;
    int32_t wards;         /* left in the other side's turn */
    int32_t wards_fail_on; /* a turn, or 0 */
} Sanctum;

/* The board is a few planes, each with a value for every cell. */
typedef enum {
    PLANE_TILE,
    PLANE_OCCUPANT,
    PLANE_GROUND,   /* the terrain under a passing cover, such as fire */
    PLANE_FADES_AT, /* the half turn at which the cover goes, or 0 */
    PLANE_PICKUP,   /* an id plus 1, or 0 */
    PLANE_COUNT,
} Plane;

typedef struct {
    const Content *content; /* the one pointer: shared, constant and left out of the hash */
    uint64_t seed;
    /* By side: a hash of all that decides where it can walk, so that routes can be cached. */
    uint64_t obstacles[SIDE_COUNT];
    Grid grid;
    int32_t turn;
    int32_t turn_limit;
    Side side;
    Outcome outcome;
    int32_t extra_health[SIDE_COUNT];
    Tally tallies[SIDE_COUNT];
    Sanctum sanctums[SIDE_COUNT];
    Goal goal;
    Goal bonuses[MAX_BONUSES];
    int32_t bonus_count;

    int32_t cover_count;
    int32_t cell_count;
    int32_t unit_count;
    Unit units[MAX_UNITS]; /* only those in use are copied */
    uint16_t board[];
} Battle;

#pragma GCC diagnostic pop

/* `difficulty` may be NULL. The battle needs `content` for as long as it lives; free() ends it. */
Battle *battle_new(const Content *content, const BattleDef *def, const DifficultyDef *difficulty,
                   uint64_t seed);
Battle *battle_clone(const Battle *battle);
/* Both must be on grids of one size. */
void battle_copy(Battle *to, const Battle *from);
uint64_t battle_hash(const Battle *battle);

static inline const uint16_t *battle_plane(const Battle *battle, Plane plane) {
    return &battle->board[(ptrdiff_t)plane * battle->cell_count];
}

static inline bool battle_has_unit(const Battle *battle, UnitId id) {
    return id >= 1 && id <= battle->unit_count;
}

static inline const Unit *battle_unit(const Battle *battle, UnitId id) {
    return &battle->units[id - 1];
}

static inline const UnitDef *battle_unit_def(const Battle *battle, UnitId id) {
    return battle->content->bodies[battle_unit(battle, id)->kind];
}

static inline bool battle_is_alive(const Battle *battle, UnitId id) {
    return battle_unit(battle, id)->status == UNIT_ALIVE;
}

/* Whether it is a reinforcement that rises as this turn ends. */
static inline bool battle_is_rising(const Battle *battle, UnitId id) {
    const Unit *unit = battle_unit(battle, id);
    return unit->status == UNIT_WAITING && unit->rises_on <= battle->turn + 1;
}

static inline Side battle_side_of(const Battle *battle, UnitId id) {
    return (Side)battle_unit(battle, id)->side;
}

/* Whether it is alive and on that side. */
static inline bool battle_fights_for(const Battle *battle, UnitId id, Side side) {
    return battle_is_alive(battle, id) && battle_side_of(battle, id) == side;
}

static inline UnitId battle_occupant(const Battle *battle, Cell cell) {
    return battle_plane(battle, PLANE_OCCUPANT)[cell];
}

/* The cell must be a tile. */
static inline const TerrainDef *battle_terrain(const Battle *battle, Cell cell) {
    return content_terrain(battle->content, tile_terrain(battle_plane(battle, PLANE_TILE)[cell]));
}

static inline const PickupDef *battle_pickup(const Battle *battle, Cell cell) {
    const int held = battle_plane(battle, PLANE_PICKUP)[cell];
    return held == 0 ? NULL : content_pickup(battle->content, held - 1);
}

/* Whether the terrain has a cost for it at all: a unit can be pushed where it could not walk. */
static inline bool battle_can_stand(const Battle *battle, const UnitDef *def, Cell cell) {
    return battle_plane(battle, PLANE_TILE)[cell] != TILE_BORDER &&
           battle_terrain(battle, cell)->costs[def->move_type] > 0;
}

/* The damage that the unit would take for stopping there. */
static inline int battle_hazard(const Battle *battle, UnitId id, Cell cell) {
    return battle_terrain(battle, cell)->damage[battle_unit_def(battle, id)->move_type];
}

static inline bool battle_is_over(const Battle *battle) {
    return battle->outcome != OUTCOME_OPEN;
}

static inline bool battle_was_won_by(const Battle *battle, Side side) {
    return battle->outcome == (side == SIDE_PLAYER ? OUTCOME_PLAYER_WON : OUTCOME_ENEMY_WON);
}

#endif
