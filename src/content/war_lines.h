/* The lines of a War record. Keys come in any order, so names are looked up once all are read. */
#ifndef GRAVESIGHT_CONTENT_WAR_LINES_H
#define GRAVESIGHT_CONTENT_WAR_LINES_H

#include "content/schema.h"

/* A name, and where it was written. */
typedef struct {
    const char *name;
    Source source;
} Mention;

typedef struct {
    Mention name;
    const WarBotDef *bot;
    uint32_t colour;
} FactionLine;

typedef struct {
    Mention faction;
    int honey;
    int mana;
} StockLine;

typedef struct {
    Mention name;
    Mention owner; /* its name is NULL if the line went wrong before it */
    SiteDef site;
} SiteLine;

typedef struct {
    Mention ends[2];
} RoadLine;

struct WarLines {
    ARRAY(FactionLine) factions;
    ARRAY(StockLine) stocks;
    ARRAY(SiteLine) sites;
    ARRAY(RoadLine) roads;
    bool overflowed;
};

/* Fills in the war's factions, sites and roads, and reports the names that are wrong. */
void war_lines_resolve(const WarLines *lines, WarDef *war, Arena *arena, Diagnostics *diagnostics);

#endif
