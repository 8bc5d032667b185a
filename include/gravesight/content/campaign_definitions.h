/* What the data files define for a campaign. docs/reference.md gives the meaning of each key. */
#ifndef GRAVESIGHT_CONTENT_CAMPAIGN_DEFINITIONS_H
#define GRAVESIGHT_CONTENT_CAMPAIGN_DEFINITIONS_H

#include "gravesight/content/war_definitions.h"

enum { MAX_CHAPTERS = 12, MAX_BARROWS = 16 };

typedef struct {
    SiteId site;
    const BattleDef *battle;
} Barrow;

typedef struct {
    const WarDef *war;
    SiteId home;
    Barrow barrows[MAX_BARROWS]; /* the last is the Sanctum */
    int barrow_count;
    Source source;
} Chapter;

typedef struct {
    Entry entry;
    const BattleDef *prologue; /* may be NULL */
    Chapter chapters[MAX_CHAPTERS];
    int chapter_count;
    const UnitDef *militia; /* may be NULL */
    int militia_troops;
    int grows_every;       /* turns; 0 for never */
    int stars_per_upgrade; /* 0 if stars buy nothing */
    Passage ending;
} CampaignDef;

#endif
