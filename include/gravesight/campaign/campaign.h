/* A campaign in progress: which chapter, its war, and what the mages have earned. A battle that is
 * being fought is a Battle of its own, which campaign_battle describes. */
#ifndef GRAVESIGHT_CAMPAIGN_CAMPAIGN_H
#define GRAVESIGHT_CAMPAIGN_CAMPAIGN_H

#include "gravesight/battle/battle.h"
#include "gravesight/war/command.h"

typedef enum {
    PHASE_BATTLE,
    PHASE_REWARD, /* a battle is won, and its upgrade is to be chosen */
    PHASE_BOON,   /* the stars have earned one of those passed over */
    PHASE_MAP,    /* the war takes commands of its own */
    PHASE_ENDED,
} Phase;

enum { PROLOGUE = -1 };

typedef struct {
    const Content *content;
    const CampaignDef *def;
    uint64_t seed;
    Phase phase;
    int chapter; /* from 0, or PROLOGUE */
    int barrow;  /* in the chapter: the one being fought, or just won */
    int militia; /* sent into it */
    int stars;
    int boons; /* upgrades that stars have earned */
    UpgradeSet upgrades;
    UpgradeSet passed_over;
    War *war; /* its own; NULL in the prologue */
} Campaign;

Campaign campaign_new(const Content *content, const CampaignDef *def, uint64_t seed);
void campaign_free(Campaign *campaign);

typedef enum { CAMPAIGN_FIGHT, CAMPAIGN_FINISH, CAMPAIGN_CHOOSE } CampaignCommandKind;

typedef struct {
    CampaignCommandKind kind;
    SiteId site;               /* FIGHT: the barrow */
    int militia;               /* FIGHT */
    const Battle *battle;      /* FINISH: as it stands. Unless it is won, the cabal withdraws. */
    const UpgradeDef *upgrade; /* CHOOSE: one on offer, or NULL if none is */
} CampaignCommand;

/* Returns NULL, or else why it is refused, as a clause in lower case. A refusal changes nothing. */
const char *campaign_apply(Campaign *campaign, CampaignCommand command);
const char *campaign_check(const Campaign *campaign, CampaignCommand command);

/* The chapter's barrow on that site if it still stands, or NULL. */
const Barrow *campaign_barrow_at(const Campaign *campaign, SiteId site);
/* The ghosts that it has gained by now, and the most militia that can be sent against it. */
int campaign_growth(const Campaign *campaign, const Barrow *barrow);
int campaign_most_militia(const Campaign *campaign, const Barrow *barrow);

/* The barrow's battle as it would be fought now, for battle_new. */
BattleDef campaign_battle_at(const Campaign *campaign, const Barrow *barrow, int militia);
/* The same for the battle that is being fought, or was just won. */
BattleDef campaign_battle(const Campaign *campaign);

/* The upgrades to choose between now. Returns how many. */
int campaign_offers(const Campaign *campaign, const UpgradeDef *offers[MAX_UPGRADES]);

#endif
