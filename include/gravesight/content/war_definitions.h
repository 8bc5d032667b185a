/* What the data files define for wars. docs/reference.md gives the meaning of each key. */
#ifndef GRAVESIGHT_CONTENT_WAR_DEFINITIONS_H
#define GRAVESIGHT_CONTENT_WAR_DEFINITIONS_H

#include "gravesight/content/definitions.h"

enum { MAX_SITES = 4096, MAX_FACTIONS = 255, MAX_LEVEL = 9, MAX_WAR_LINES = 16 };
enum { FARTHEST_SITE = 1000000 };

/* Sites count from 0 and factions from 1, both in the order listed. */
typedef int32_t SiteId;
typedef int32_t FactionId;
enum { NO_SITE = -1, WILD = 0 };

typedef struct NameIndex NameIndex;

typedef enum { GOOD_TROOPS, GOOD_HONEY, GOOD_MANA } Good;
enum { GOOD_COUNT = GOOD_MANA + 1 };

typedef struct {
    Entry entry;
    int yields[GOOD_COUNT]; /* for each level */
    int upgrade_cost;       /* the same */
    int top_level;
} SiteKindDef;

typedef struct {
    Entry entry;
    int mana;
    int slays;
    int share; /* a percentage */
    bool spreads;
    bool seizes;
} WarSpellDef;

typedef struct {
    const WarSpellDef *spell;
    int shrine_levels; /* the least at which the bot saves for it */
} SpellRule;

/* A kind of site, and what a list says about it. */
typedef struct {
    const SiteKindDef *kind;
    int number;
} KindRule;

typedef struct {
    KindRule items[MAX_WAR_LINES];
    int count;
} KindRules;

typedef struct {
    Entry entry;
    int odds; /* these three are percentages */
    int reserve;
    int holds;
    bool pools;
    int casts;
    SpellRule spells[MAX_WAR_LINES];
    int spell_count;
    KindRules upgrades; /* numbers are levels */
    KindRules prizes;   /* numbers are troops */
} WarBotDef;

typedef struct {
    const char *name;
    const char *title;
    const WarBotDef *bot; /* NULL for the player's, and for the wild */
    int honey;
    int mana;
    uint32_t colour; /* 0xRRGGBB, or 0 for none */
} FactionDef;

typedef struct {
    const char *name;
    const char *title;
    const SiteKindDef *kind;
    FactionId owner;
    int level;
    int army;
    Point at;
    const SiteId *neighbours; /* in the order of the roads */
    int neighbour_count;
} SiteDef;

typedef struct {
    SiteId ends[2];
} Road;

typedef struct {
    Entry entry;
    const FactionDef *factions; /* by id, so the wild come first */
    int faction_count;          /* without the wild */
    const SiteDef *sites;
    int site_count;
    const NameIndex *site_names;
    const Road *roads;
    int road_count;
    int turn_limit;
    int sites_each;               /* above 0 for a generated war, which has no sites yet */
    SiteDef deals[MAX_WAR_LINES]; /* only their kinds, levels and armies */
    int deal_count;
    bool is_chapter; /* of a campaign, and so not offered as a free war */
} WarDef;

/* NO_SITE if there is none of that name. */
SiteId war_def_find_site(const WarDef *def, const char *name);
Guess war_def_guess_site(const WarDef *def, const char *wrong);

/* `def` itself if its map is designed, or else the map that the seed gives it, in `arena`.
 *
 * A generated map is connected, none of its roads cross, and all factions are dealt the same sites.
 */
const WarDef *war_def_draw(const WarDef *def, uint64_t seed, Arena *arena);

#endif
