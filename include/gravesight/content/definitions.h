/* What the data files define. Definitions never change once loaded. docs/reference.md gives the
 * meaning of each key. */
#ifndef GRAVESIGHT_CONTENT_DEFINITIONS_H
#define GRAVESIGHT_CONTENT_DEFINITIONS_H

#include "gravesight/base/diagnostics.h"
#include "gravesight/grid/grid.h"

enum {
    MAX_STAT = 9999,
    MAX_UNITS = 512,
    MAX_ABILITIES = 9, /* one for each number key */
    MAX_MOVE_TYPES = 32,
    MAX_BONUSES = 2,
};

typedef enum { SIDE_PLAYER, SIDE_ENEMY } Side;
enum { SIDE_COUNT = 2 };
extern const char *const SIDE_NAMES[SIDE_COUNT + 1];

static inline Side side_other(Side side) {
    return side == SIDE_PLAYER ? SIDE_ENEMY : SIDE_PLAYER;
}

/* The move types that exist before any data names more. */
enum { MOVE_WALK, MOVE_FLOAT, MOVE_PHASE };

/* The first member of every definition. Strings are never NULL. */
typedef struct {
    int id;    /* its place among the definitions of its kind */
    int layer; /* 0 for the data folder, then one more for each mod */
    Source source;
    const char *name;
    const char *title;
    const char *about;
    const char *art;
    const char *sound;
    uint32_t colour; /* 0xRRGGBB, or 0 for none */
} Entry;

typedef enum { LOOK_GROUND, LOOK_WALL, LOOK_POOL, LOOK_PROP } TerrainLook;

typedef struct {
    Entry entry;
    int32_t symbol;            /* a Unicode character, or 0 */
    int costs[MAX_MOVE_TYPES]; /* 0: cannot enter */
    int damage[MAX_MOVE_TYPES];
    int cost_for_all;
    int damage_for_all;
    bool blocks_sight;
    TerrainLook look;
} TerrainDef;

typedef struct {
    Entry entry;
    int heal;
    int recharge;
} PickupDef;

typedef struct UnitDef UnitDef;

typedef struct {
    Entry entry;
    int min_range;
    int max_range;
    int cost;
    int damage;
    int heal;
    int area;
    int push;
    int pull;
    int raise;
    int charges; /* 0: no limit */
    int cooldown;
    int leaves_turns; /* 0: for good */
    bool swaps;
    bool ends_turn;
    bool arcs;
    bool sacrifices;
    const TerrainDef *leaves;
    const UnitDef *summon;
    const char *shot;
} AbilityDef;

/* One condition or action of a package. */
typedef struct {
    int word; /* its place in the Vocabulary */
    bool is_condition;
    bool negated;
    int number;
    const AbilityDef *ability;
    int line;
} Step;

typedef struct {
    int line;
    const char *because; /* NULL where the designer gave no reason */
    const Step *steps;   /* conditions and actions, as written */
    int step_count;
} Package;

typedef struct {
    Entry entry;
    int range;
    const Package *packages;
    int package_count;
} ProfileDef;

struct UnitDef {
    Entry entry;
    int health;
    int ap;
    int move;
    int move_type;
    bool is_mage;
    bool is_decoy;
    const AbilityDef *abilities[MAX_ABILITIES];
    int ability_count;
    const AbilityDef *on_death;
    const ProfileDef *profile;
    const char *counter;
    const uint8_t *costs[SIDE_COUNT]; /* for a CostMap, by the side that the unit is on */
};

typedef enum {
    GOAL_BANISH,
    GOAL_SLAY,
    GOAL_SURVIVE,
    GOAL_REACH,
    GOAL_PROTECT,
    GOAL_WITHIN,
    GOAL_NO_LOSSES,
    GOAL_UNHURT,
    GOAL_COLLISIONS,
    GOAL_COLLECT,
} GoalKind;

typedef struct {
    GoalKind kind;
    int number;
    const UnitDef *unit;
    Point at;
    Source source;
} GoalDef;

typedef struct {
    Side side;
    const UnitDef *unit;
    const ProfileDef *profile; /* NULL: the unit's own */
    Point at;
    int turn; /* when it rises; 0 if it is there from the start */
    Source source;
} Placement;

typedef struct {
    const PickupDef *pickup;
    Point at;
    Source source;
} PickupPlacement;

typedef struct {
    Entry entry;
    int width;
    int height;
    const uint16_t *terrain; /* ids, row by row */
    const int32_t *symbols;  /* as the map was written, or NULL if it was not */
    const Placement *placements;
    int placement_count;
    const PickupPlacement *pickups;
    int pickup_count;
    GoalDef goal;
    GoalDef bonuses[MAX_BONUSES];
    int bonus_count;
    int turn_limit;
} BattleDef;

typedef struct {
    Entry entry;
    int extra_health[SIDE_COUNT];
    int search_steps; /* 0: the Enemy side follows its profiles */
    bool is_default;
} DifficultyDef;

#endif
