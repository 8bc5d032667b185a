/* The kinds of game that the soak plays. Each follows from `random` alone, is checked after every
 * command, and returns how many commands it took. */
#ifndef GRAVESIGHT_SOAK_GAMES_H
#define GRAVESIGHT_SOAK_GAMES_H

#include "support/theatre.h"

typedef struct {
    Theatre *shipped; /* keeps the shipped data loaded */
    Scene *scratch;   /* for games that write their own */
} Venue;

int play_skirmish(const Venue *venue, Random *random);
/* A shipped battle or siege, with any upgrades, militia and growth. */
int play_designed_battle(const Venue *venue, Random *random);
/* With random abilities, units and profiles. */
int play_invented_battle(const Venue *venue, Random *random);
int play_generated_siege(const Venue *venue, Random *random);
int play_war(const Venue *venue, Random *random);

/* The id of any record of that kind. */
static inline int pick_record(const Content *content, RecordKind kind, Random *random) {
    return random_below(random, content_count(content, kind));
}

#endif
