/* A war's books, kept apart from the rules: from what the events say was done, and what the data
 * says that it costs and yields. They never read an event's totals. */
#ifndef GRAVESIGHT_SUPPORT_BOOKS_H
#define GRAVESIGHT_SUPPORT_BOOKS_H

#include "gravesight/war/event.h"

typedef struct {
    int army[MAX_SITES];
    int level[MAX_SITES];
    FactionId owner[MAX_SITES];
    int stores[MAX_FACTIONS + 1][GOOD_COUNT];
    int seen[WAR_EVENT_WHY + 1]; /* events, by kind */
} Books;

/* For a war as it starts. `seen` runs on from any war before. */
void books_open(Books *books, const WarDef *def);

/* Enters the log's events, and fails the test unless the war then agrees with the books. */
void books_audit(Books *books, const War *war, const WarLog *log);

#endif
