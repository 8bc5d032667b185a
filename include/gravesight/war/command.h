/* The one way to change a war. People, standing orders and bots all only make commands. */
#ifndef GRAVESIGHT_WAR_COMMAND_H
#define GRAVESIGHT_WAR_COMMAND_H

#include "gravesight/war/event.h"

/* Each names the fields that it reads. */
typedef enum {
    WAR_END_TURN,
    WAR_MARCH,   /* from, site; amount: the troops */
    WAR_UPGRADE, /* site */
    WAR_CAST,    /* site; amount: the spell's id */
    WAR_RALLY,   /* from, site: sets standing orders all along the way; NO_SITE withdraws one */
    WAR_SUPPLY,  /* amount: 0 or 1 */
    WAR_TRAVEL,  /* site: the cabal goes there */
    /* Only a campaign gives these two. */
    WAR_LEVY,  /* site; amount: the troops that leave it as militia */
    WAR_CLAIM, /* site: a barrow that has been won */
} WarCommandKind;

typedef struct {
    WarCommandKind kind;
    SiteId from;
    SiteId site;
    int amount;
} WarCommand;

typedef enum {
    WAR_ACCEPTED,
    WAR_REFUSED_OVER,
    WAR_REFUSED_NO_SUCH_SITE,
    WAR_REFUSED_NOT_OWN,
    WAR_REFUSED_NO_ROAD,
    WAR_REFUSED_NO_TROOPS,
    WAR_REFUSED_NO_GARRISON,
    WAR_REFUSED_WEARY,
    WAR_REFUSED_CROWDED,
    WAR_REFUSED_TOP_LEVEL,
    WAR_REFUSED_NO_HONEY,
    WAR_REFUSED_NO_SUCH_SPELL,
    WAR_REFUSED_NO_MANA,
    WAR_REFUSED_OWN,
    WAR_REFUSED_NO_ROUTE,
    WAR_REFUSED_HOME,
    WAR_REFUSED_BARROW,
    WAR_REFUSED_NO_BARROW,
    WAR_REFUSED_NO_CABAL,
    WAR_REFUSED_CABAL_WEARY,
} WarRefusal;

/* A clause in lower case, such as "no road joins those sites". */
const char *war_refusal_text(WarRefusal refusal);

/* Validates the whole command; a refusal changes nothing. `log` may be NULL. */
WarRefusal war_apply(War *war, WarCommand command, WarLog *log);

/* What war_apply would answer. */
WarRefusal war_check(const War *war, WarCommand command);

static inline WarCommand war_march(SiteId from, SiteId to, int troops) {
    return (WarCommand){WAR_MARCH, from, to, troops};
}

static inline WarCommand war_upgrade(SiteId site) {
    return (WarCommand){WAR_UPGRADE, .site = site};
}

static inline WarCommand war_cast(const WarSpellDef *spell, SiteId site) {
    return (WarCommand){WAR_CAST, .site = site, .amount = spell->entry.id};
}

static inline WarCommand war_rally(SiteId from, SiteId to) {
    return (WarCommand){WAR_RALLY, from, to, 0};
}

static inline WarCommand war_travel(SiteId to) {
    return (WarCommand){WAR_TRAVEL, .site = to};
}

static inline WarCommand war_levy(SiteId site, int troops) {
    return (WarCommand){WAR_LEVY, .site = site, .amount = troops};
}

static inline WarCommand war_claim(SiteId site) {
    return (WarCommand){WAR_CLAIM, .site = site};
}

static inline WarCommand war_supply(bool is_on) {
    return (WarCommand){WAR_SUPPLY, .amount = is_on};
}

#endif
