/* The state of a war. It is plain data, so undo, previews and Foresight are all "copy, then apply".
 * Only war_apply changes it. */
#ifndef GRAVESIGHT_WAR_WAR_H
#define GRAVESIGHT_WAR_WAR_H

#include "gravesight/content/content.h"

/* No army and no store grows past this, so that percentages of them cannot overflow. */
enum { MAX_HOARD = 999999 };

/* In a campaign, a sealed site falls to no army and no spell. */
typedef enum { SEAL_NONE, SEAL_HOME, SEAL_BARROW } Seal;

/* The Player's, in a campaign. */
enum { CABAL_FACTION = 1 };

/* The state is hashed as bytes, so it must have no padding. */
#pragma GCC diagnostic push
#pragma GCC diagnostic error "-Wpadded"

typedef struct {
    int32_t army;
    int32_t weary; /* those of them that have marched this turn */
    SiteId rally;  /* a standing order: the neighbour that gets its troops, or NO_SITE */
    Seal seal;
    uint16_t kind;
    uint8_t owner;
    uint8_t level;
} Site;

typedef struct {
    int32_t honey;
    int32_t mana;
    int32_t site_count;
    int32_t supplies; /* a standing order, 0 or 1: its rear sites send their troops to the front */
} Faction;

typedef struct {
    /* Both are shared, constant and left out of the hash. */
    const Content *content;
    const WarDef *def;
    uint64_t seed;
    int32_t turn;
    FactionId acting;
    int32_t standing; /* factions that hold a site */
    int32_t is_over;
    FactionId winner; /* WILD until there is one, and after a draw */
    int32_t site_count;
    SiteId cabal; /* where the mages are, or NO_SITE in a free war */
    int32_t cabal_is_weary;
    Faction factions[MAX_FACTIONS + 1];
    Site sites[];
} War;

#pragma GCC diagnostic pop

/* `def` comes from war_def_draw. The war needs it and `content` until free() ends it. */
War *war_new(const Content *content, const WarDef *def, uint64_t seed);
/* A war that has a cabal, and ends only when the campaign moves on. */
War *war_new_chapter(const Content *content, const Chapter *chapter, uint64_t seed);
War *war_clone(const War *war);
/* Both must be on one map. */
void war_copy(War *to, const War *from);
uint64_t war_hash(const War *war);

static inline bool war_has_site(const War *war, SiteId id) {
    return id >= 0 && id < war->site_count;
}

static inline const SiteDef *war_place(const War *war, SiteId id) {
    return &war->def->sites[id];
}

static inline const SiteKindDef *war_kind(const War *war, SiteId id) {
    return content_site_kind(war->content, war->sites[id].kind);
}

static inline const FactionDef *war_owner(const War *war, SiteId id) {
    return &war->def->factions[war->sites[id].owner];
}

/* Whether the acting faction holds it. */
static inline bool war_is_own(const War *war, SiteId id) {
    return war->sites[id].owner == war->acting;
}

/* Whether the acting faction can march or cast against it. */
static inline bool war_is_target(const War *war, SiteId id) {
    return !war_is_own(war, id) && war->sites[id].seal == SEAL_NONE;
}

static inline int war_yield(const War *war, SiteId id, Good good) {
    return war_kind(war, id)->yields[good] * war->sites[id].level;
}

static inline int war_upgrade_cost(const War *war, SiteId id) {
    return war_kind(war, id)->upgrade_cost * war->sites[id].level;
}

bool war_has_road(const War *war, SiteId from, SiteId to);
/* Whether a neighbour has another owner, and there can be fighting between the two. */
bool war_is_front(const War *war, SiteId id);
/* The cabal's next site on a shortest way to `goal`, which may be a barrow; NO_SITE if there is
 * none. */
SiteId war_cabal_step(const War *war, SiteId goal);
/* The most troops that can march from it now. */
int war_ready_troops(const War *war, SiteId id);
/* What a garrison of that size loses to the spell. */
int war_spell_toll(const WarSpellDef *spell, int army);

typedef struct {
    int64_t army;
    int64_t yields[GOOD_COUNT];
} Holdings;

Holdings war_holdings(const War *war, FactionId faction);

#endif
