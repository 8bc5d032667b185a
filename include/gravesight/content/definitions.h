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
    MAX_UPGRADES = 256,
    MAX_UNIT_UPGRADES = 10,
    MAX_SIGILS = 12, /* for each side */
    MAX_SIGIL_MANA = 9,
    MAX_SEARCH_STEPS = 100000000,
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

/* Whether a later mod has replaced either of two records that this one brings together. A mod may
 * change a terrain or a unit without mending every record beneath it. */
static inline bool entry_is_older(const Entry *entry, const Entry *a, const Entry *b) {
    return a->layer > entry->layer || b->layer > entry->layer;
}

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
typedef struct SigilDef SigilDef;
typedef struct CabalDef CabalDef;
typedef struct UpgradeDef UpgradeDef;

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
    int mana;
    bool boards;
    bool recalls;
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
    Source source;
} Step;

typedef struct {
    Source source;
    const char *because; /* NULL where the designer gave no reason */
    const Step *steps;   /* conditions and actions, as written */
    int step_count;
} Package;

typedef struct {
    Entry entry;
    int range;
    const Package *packages;
    int package_count;
    const CabalDef *cabal; /* for a utility profile, which has no packages */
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
    const UpgradeDef **upgrades; /* all that it can have */
    int upgrade_count;
    unsigned upgrade_bits; /* those of them that this variant has */
    int first_variant;
    const SigilDef *sigil;            /* if this is a sigil's body */
    int kind;                         /* its place among the content's bodies */
    const uint8_t *costs[SIDE_COUNT]; /* for a CostMap, by the side that the unit is on */
};

/* Whether the unit can step onto the terrain and stop there unharmed. */
static inline bool terrain_is_safe_for(const TerrainDef *terrain, const UnitDef *unit) {
    const int cost = terrain->costs[unit->move_type];
    return cost > 0 && (cost <= unit->move || unit->move == 0) &&
           terrain->damage[unit->move_type] == 0;
}

struct UpgradeDef {
    Entry entry;
    const UnitDef *unit;
    int health;
    int move;
    int ap;
    int move_type; /* below 0 for no change */
    const AbilityDef *ability;
    const AbilityDef *replaced; /* NULL if the ability is a further one */
};

/* By id. All zeros is none. */
typedef struct {
    uint64_t bits[MAX_UPGRADES / 64];
} UpgradeSet;

struct SigilDef {
    UnitDef body;
    int slots;
    int most_mana;
    int mana_per_ward; /* 0: it gives none */
    int heal;
    bool scries;
    bool anchors;
};

enum { MANA_DEALT = -1 };

typedef struct {
    const SigilDef *sigil;
    Point at;
    int mana; /* or MANA_DEALT */
    Source source;
} SigilPlacement;

/* One side's part of a siege. */
typedef struct {
    const SigilPlacement *sigils;
    int sigil_count;
    int mana;
    int hearts;
} SanctumDef;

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

typedef enum { LAYOUT_YARD, LAYOUT_ROOMS, LAYOUT_ISLANDS } LayoutKind;

/* What a tile is for in a generated map. A style names a terrain for each. */
typedef enum {
    ROLE_BORDER,
    ROLE_GROUND,
    ROLE_PATH,
    ROLE_WALL,
    ROLE_POOL,
    ROLE_SHORE,
    ROLE_ROWS,
    ROLE_LANDMARK,
    ROLE_COUNT,
} Role;

enum { MAX_STYLE_ITEMS = 16 };

typedef struct {
    const TerrainDef *terrain;
    int density; /* for each 1,000 tiles */
} Scatter;

typedef struct {
    const PickupDef *pickup;
    int density;
} Supply;

typedef struct {
    const UnitDef *unit;
    int points;
    int weight;
} Recruit;

typedef struct {
    Entry entry;
    LayoutKind layout;
    const TerrainDef *terrains[ROLE_COUNT];
    int pool_share; /* percentages of the plots */
    int rows_share;
    Scatter scatters[MAX_STYLE_ITEMS];
    int scatter_count;
    Supply supplies[MAX_STYLE_ITEMS];
    int supply_count;
    const UnitDef *mages[MAX_STYLE_ITEMS];
    int mage_count;
    Recruit ghosts[MAX_STYLE_ITEMS];
    int ghost_count;
} StyleDef;

typedef enum { MIRROR_NONE, MIRROR_GHOSTS, MIRROR_MAGES } Mirror;

enum { RECIPE_MIN_WIDTH = 10, RECIPE_MIN_HEIGHT = 7 };

/* With a seed, all that decides a generated battle's map and units. */
typedef struct {
    const StyleDef *style;
    int width;
    int height;
    int strength; /* the points to spend on ghosts */
    Mirror mirror;
} Recipe;

enum { MAX_PASSAGE_LINES = 6, MAX_REWARDS = 3, MAX_EXTRAS = 4 };

/* A few lines of story. One that starts with a unit's name and a colon is spoken by that unit. */
typedef struct {
    const char *lines[MAX_PASSAGE_LINES];
    int count;
} Passage;

typedef struct {
    int turn;
    const char *text;
} Tip;

/* A battle's part in a campaign. */
typedef struct {
    Tip tips[MAX_PASSAGE_LINES];
    int tip_count;
    Passage before;
    Passage after;
    const UpgradeDef *rewards[MAX_REWARDS];
    int reward_count;
    Placement growths[MAX_EXTRAS];
    int growth_count;
    Placement musters[MAX_EXTRAS]; /* they name no unit */
    int muster_count;
} BarrowDef;

/* What a campaign brings to one fighting of a battle. */
typedef struct {
    UpgradeSet upgrades; /* for the Player's units */
    const UnitDef *militia;
    int militia_count;
    int growth; /* how many of the barrow's growths */
} Odds;

typedef struct {
    Entry entry;
    Recipe recipe; /* its style is NULL for a drawn map; otherwise there is no terrain or unit */
    int width;
    int height;
    const uint16_t *terrain; /* ids, row by row */
    const int32_t *symbols;  /* as the map was written, or NULL if it was not */
    const Placement *placements;
    int placement_count;
    const PickupPlacement *pickups;
    int pickup_count;
    SanctumDef sanctums[SIDE_COUNT];
    int wards_fail_on; /* a turn, or 0 for never */
    GoalDef goal;
    GoalDef bonuses[MAX_BONUSES];
    int bonus_count;
    int turn_limit;
    BarrowDef barrow;
    Odds odds; /* as loaded: the upgrades that wins alone have earned by then in its campaign */
} BattleDef;

/* The Player's mage that is placed after `skipped` others, or NULL. */
static inline const UnitDef *battle_def_mage(const BattleDef *def, int skipped) {
    for (int i = 0; i < def->placement_count; i++) {
        const Placement *at = &def->placements[i];
        if (at->side == SIDE_PLAYER && at->unit->is_mage && skipped-- == 0) {
            return at->unit;
        }
    }
    return NULL;
}

static inline bool battle_def_is_siege(const BattleDef *def) {
    return def->sanctums[SIDE_PLAYER].sigil_count + def->sanctums[SIDE_ENEMY].sigil_count > 0;
}

typedef struct {
    Entry entry;
    int extra_health[SIDE_COUNT];
    int search_steps; /* 0: the Enemy side follows its profiles */
    bool is_default;
} DifficultyDef;

#endif
