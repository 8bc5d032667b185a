/* What the player is about to do, and all that would come of it, by the real rules and bots. */
#ifndef GRAVESIGHT_GAME_WAR_PROSPECT_H
#define GRAVESIGHT_GAME_WAR_PROSPECT_H

#include "gravesight/war/bot.h"

/* Tools are the spells, by id, and then these. With none in hand, the player marches. */
enum { NO_TOOL = -1 };

static inline int tool_upgrade(const Content *content) {
    return content_count(content, KIND_WAR_SPELL);
}

static inline int tool_rally(const Content *content) {
    return tool_upgrade(content) + 1;
}

/* Whether the acting faction can pay for it. */
bool tool_is_ready(const War *war, int tool);

typedef struct {
    SiteId selected; /* an own site */
    SiteId cursor;
    SiteId target; /* of a march whose size is being chosen */
    int troops;    /* that size */
    int tool;
} Purpose;

/* The fewest troops that take the target, or as many as there are. */
int purpose_enough(const War *war, SiteId from, SiteId to);
/* The order that choosing the site under the cursor would lead to. False if there is none. */
bool purpose_order(const Purpose *purpose, const War *war, WarCommand *order);

typedef struct {
    Purpose purpose;
    bool is_stale; /* the war has changed since */
    bool has_order;
    WarCommand order;
    WarRefusal refusal;
    War *after; /* the order, if it is legal */
    WarLog deeds;
    War *future; /* after that and the other factions' turns */
    WarLog answer;
} Prospect;

Prospect prospect_new(const War *war);
void prospect_free(Prospect *prospect);
/* Does nothing if it is up to date. */
void prospect_update(Prospect *prospect, Council *council, const War *war, const Seats *seats,
                     Purpose purpose);

static inline bool prospect_is_legal(const Prospect *prospect) {
    return prospect->has_order && prospect->refusal == WAR_ACCEPTED;
}

/* Whether it is a spell, or a march on another owner. */
static inline bool event_is_hostile(const WarEvent *event) {
    return event->kind == WAR_EVENT_CAST ||
           (event->kind == WAR_EVENT_MARCH && event->other != event->faction);
}

#endif
