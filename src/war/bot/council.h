/* What the parts of a bot's turn share. Each takes time in proportion to the sites and roads, apart
 * from sorting its options. */
#ifndef GRAVESIGHT_WAR_BOT_COUNCIL_H
#define GRAVESIGHT_WAR_BOT_COUNCIL_H

#include "gravesight/war/bot.h"

enum { NO_FRONT = MAX_SITES };

/* An own site's way to the nearest front. */
typedef struct {
    int distance; /* NO_FRONT if no chain of own sites leads to one */
    SiteId front;
    SiteId step;
} Bearing;

/* The two largest armies that rival factions could send against a site. */
typedef struct {
    int largest;
    int second;
    SiteId largest_at;
} Menace;

/* Lower ranks come first, and then lower ids. */
typedef struct {
    int64_t rank;
    SiteId site;
} Ranked;

struct Council {
    /* Of the turn being played. */
    War *war;
    const WarBotDef *bot;
    WarLog *log;
    SiteId *own; /* as council_list_own last found them */
    int own_count;

    /* These have room for every site. */
    Bearing *bearings;
    Menace *menaces;
    bool *marks; /* all false between uses */
    SiteId *queue;
    Ranked *ranked;
    Arena arena;
};

void council_list_own(Council *council);
/* Sets the bearings of the own sites. Among equally near fronts, each gets the weakest. */
void council_take_bearings(Council *council);
Menace council_menace(const Council *council, SiteId id);
/* Sorts the first `count` of `ranked`. */
void council_sort(Council *council, int count);

/* Gives the reason for what comes next, if the log wants it. */
void council_explain(Council *council, SiteId about, const char *format, ...) PRINTF_LIKE(3, 4);

static inline const char *council_title(const Council *council, SiteId id) {
    return war_place(council->war, id)->title;
}

/* The parts of a turn, in order. */
void council_cast(Council *council);
void council_upgrade(Council *council);
void council_attack(Council *council);
void council_reinforce(Council *council);
/* In place of them all, for a faction with no bot. */
void council_follow_standing_orders(Council *council);

#endif
