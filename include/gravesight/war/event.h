/* What a command brought about in a war, in order: the source of animation, the log and JSON. */
#ifndef GRAVESIGHT_WAR_EVENT_H
#define GRAVESIGHT_WAR_EVENT_H

#include "gravesight/war/war.h"

/* Each names the fields that it sets, besides `faction`. */
typedef enum {
    WAR_EVENT_TURN,    /* amount: the turn */
    WAR_EVENT_RAISE,   /* site, amount, army */
    WAR_EVENT_INCOME,  /* honey, mana */
    WAR_EVENT_MARCH,   /* from, site, amount, other */
    WAR_EVENT_JOIN,    /* site, amount, army: a march has reached a site of its own */
    WAR_EVENT_CLASH,   /* site, other, army; amount: what each side lost */
    WAR_EVENT_CAPTURE, /* site, other, army */
    WAR_EVENT_UPGRADE, /* site, honey; amount: the new level */
    WAR_EVENT_CAST,    /* site, spell, other, mana */
    WAR_EVENT_STRIKE,  /* site, spell, other, amount, army */
    WAR_EVENT_OUT,     /* other: who has lost their last site */
    WAR_EVENT_RALLY,   /* from, site: which is NO_SITE where an order is withdrawn */
    WAR_EVENT_SUPPLY,  /* amount: 0 or 1 */
    WAR_EVENT_TRAVEL,  /* from, site */
    WAR_EVENT_WHY,     /* bot, text; site: what it is about, if any. It comes before the deed. */
} WarEventKind;

typedef struct {
    WarEventKind kind;
    FactionId faction; /* the acting one */
    FactionId other;   /* who held the site */
    SiteId from;
    SiteId site;
    int amount;
    int army; /* at the site, afterwards */
    int honey;
    int mana;
    const WarSpellDef *spell;
    const WarBotDef *bot;
    const char *text; /* a clause in lower case, to follow "because" */
} WarEvent;

/* All zeros is an empty log. */
typedef struct {
    ARRAY(WarEvent) events;
    Arena strings;
    bool explains; /* whether bots add WAR_EVENT_WHY */
} WarLog;

/* Adds the event as the acting faction's. `log` may be NULL. */
void war_log_add(WarLog *log, const War *war, WarEvent event);
void war_log_clear(WarLog *log);
void war_log_free(WarLog *log);

/* Appends the event as a sentence without its full stop. */
void war_event_describe(const War *war, const WarEvent *event, Text *text);
/* Appends what a spell does, and what a site yields at that level. */
void war_spell_describe(const WarSpellDef *spell, Text *text);
void war_yield_describe(const SiteKindDef *kind, int level, Text *text);

#endif
