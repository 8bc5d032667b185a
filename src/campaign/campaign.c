#include "gravesight/campaign/campaign.h"

#include "gravesight/base/numbers.h"
#include "gravesight/battle/goals.h"
#include "gravesight/content/upgrade.h"

static const Chapter *chapter_of(const Campaign *campaign) {
    return &campaign->def->chapters[campaign->chapter];
}

static void open_next_chapter(Campaign *campaign) {
    if (campaign->chapter + 1 == campaign->def->chapter_count) {
        campaign->phase = PHASE_ENDED;
        return;
    }
    campaign->chapter++;
    campaign->barrow = 0;
    campaign->phase = PHASE_MAP;
    free(campaign->war);
    campaign->war = war_new_chapter(campaign->content, chapter_of(campaign), campaign->seed);
}

Campaign campaign_new(const Content *content, const CampaignDef *def, uint64_t seed) {
    Campaign campaign = {
        .content = content, .def = def, .seed = seed, .phase = PHASE_BATTLE, .chapter = PROLOGUE};
    if (def->prologue == NULL) {
        open_next_chapter(&campaign);
    }
    return campaign;
}

void campaign_free(Campaign *campaign) {
    free(campaign->war);
    campaign->war = NULL;
}

const Barrow *campaign_barrow_at(const Campaign *campaign, SiteId site) {
    const Chapter *chapter = chapter_of(campaign);
    for (const Barrow *barrow = chapter->barrows; barrow < chapter->barrows + chapter->barrow_count;
         barrow++) {
        if (barrow->site == site && campaign->war->sites[site].seal == SEAL_BARROW) {
            return barrow;
        }
    }
    return NULL;
}

static bool campaign_is_sanctum(const Campaign *campaign, const Barrow *barrow) {
    return barrow == &chapter_of(campaign)->barrows[chapter_of(campaign)->barrow_count - 1];
}

int campaign_growth(const Campaign *campaign, const Barrow *barrow) {
    const int every = campaign->def->grows_every;
    return every > 0
               ? min_int((campaign->war->turn - 1) / every, barrow->battle->barrow.growth_count)
               : 0;
}

static bool can_levy(const Campaign *campaign, SiteId site) {
    return campaign->def->militia != NULL &&
           war_check(campaign->war, war_levy(site, campaign->def->militia_troops)) == WAR_ACCEPTED;
}

int campaign_most_militia(const Campaign *campaign, const Barrow *barrow) {
    const SiteDef *place = war_place(campaign->war, barrow->site);
    int count = 0;
    for (int i = 0; i < place->neighbour_count; i++) {
        count += can_levy(campaign, place->neighbours[i]);
    }
    return min_int(count, barrow->battle->barrow.muster_count);
}

BattleDef campaign_battle_at(const Campaign *campaign, const Barrow *barrow, int militia) {
    BattleDef battle = *barrow->battle;
    battle.odds = (Odds){campaign->upgrades, campaign->def->militia, militia,
                         campaign_growth(campaign, barrow)};
    return battle;
}

BattleDef campaign_battle(const Campaign *campaign) {
    if (campaign->chapter == PROLOGUE) {
        BattleDef battle = *campaign->def->prologue;
        battle.odds = (Odds){.upgrades = campaign->upgrades};
        return battle;
    }
    return campaign_battle_at(campaign, &chapter_of(campaign)->barrows[campaign->barrow],
                              campaign->militia);
}

int campaign_offers(const Campaign *campaign, const UpgradeDef *offers[MAX_UPGRADES]) {
    const bool is_reward = campaign->phase == PHASE_REWARD;
    if (!is_reward && campaign->phase != PHASE_BOON) {
        return 0;
    }
    const BarrowDef won = campaign_battle(campaign).barrow;
    int count = 0;
    for (int i = 0;
         i < (is_reward ? won.reward_count : content_count(campaign->content, KIND_UPGRADE)); i++) {
        const UpgradeDef *upgrade =
            is_reward ? won.rewards[i] : content_upgrade(campaign->content, i);
        if (!upgrades_have(&campaign->upgrades, upgrade) &&
            (is_reward || upgrades_have(&campaign->passed_over, upgrade))) {
            offers[count++] = upgrade;
        }
    }
    return count;
}

static const char *check_fight(const Campaign *campaign, CampaignCommand command) {
    if (campaign->phase != PHASE_MAP || campaign->war->acting != CABAL_FACTION) {
        return "it is not the cabal's turn on the map";
    }
    const Barrow *barrow = campaign_barrow_at(campaign, command.site);
    if (barrow == NULL) {
        return "no barrow stands there";
    }
    for (const Barrow *other = chapter_of(campaign)->barrows;
         other < barrow && campaign_is_sanctum(campaign, barrow); other++) {
        if (campaign_barrow_at(campaign, other->site) != NULL) {
            return "the Sanctum stays shut while any barrow stands";
        }
    }
    if (!war_has_road(campaign->war, campaign->war->cabal, command.site)) {
        return "the cabal must be at a neighbouring site";
    }
    return command.militia < 0 || command.militia > campaign_most_militia(campaign, barrow)
               ? "the sites beside it cannot raise so many militia"
               : NULL;
}

/* One unit from each of the neighbours that have the most troops. */
static void levy(Campaign *campaign, const Barrow *barrow, int militia) {
    War *war = campaign->war;
    const SiteDef *place = war_place(war, barrow->site);
    SiteId levied[MAX_EXTRAS];
    for (int count = 0; count < militia; count++) {
        SiteId best = NO_SITE;
        for (int i = 0; i < place->neighbour_count; i++) {
            const SiteId site = place->neighbours[i];
            bool is_fresh = can_levy(campaign, site);
            for (int j = 0; j < count; j++) {
                is_fresh = is_fresh && levied[j] != site;
            }
            if (is_fresh && (best == NO_SITE || war->sites[site].army > war->sites[best].army)) {
                best = site;
            }
        }
        levied[count] = best;
        war_apply(war, war_levy(best, campaign->def->militia_troops), NULL);
    }
}

static void fight(Campaign *campaign, CampaignCommand command) {
    const Barrow *barrow = campaign_barrow_at(campaign, command.site);
    levy(campaign, barrow, command.militia);
    campaign->barrow = (int)(barrow - chapter_of(campaign)->barrows);
    campaign->militia = command.militia;
    campaign->phase = PHASE_BATTLE;
}

static const char *check_finish(const Campaign *campaign, CampaignCommand command) {
    if (campaign->phase != PHASE_BATTLE) {
        return "no battle is being fought";
    }
    return campaign->chapter == PROLOGUE && !battle_was_won_by(command.battle, SIDE_PLAYER)
               ? "there is nowhere to withdraw to yet"
               : NULL;
}

static void finish(Campaign *campaign, CampaignCommand command) {
    const Battle *battle = command.battle;
    campaign->militia = 0;
    if (!battle_was_won_by(battle, SIDE_PLAYER)) {
        campaign->phase = PHASE_MAP;
        return;
    }
    for (int i = 0; i < battle->bonus_count; i++) {
        campaign->stars += battle_bonus_state(battle, &battle->bonuses[i]) == BONUS_MET;
    }
    if (campaign->chapter != PROLOGUE) {
        war_apply(campaign->war, war_claim(chapter_of(campaign)->barrows[campaign->barrow].site),
                  NULL);
    }
    campaign->phase = PHASE_REWARD;
}

static const char *check_choose(const Campaign *campaign, CampaignCommand command) {
    const UpgradeDef *offers[MAX_UPGRADES];
    const int count = campaign_offers(campaign, offers);
    if (campaign->phase != PHASE_REWARD && campaign->phase != PHASE_BOON) {
        return "no reward is due";
    }
    for (int i = 0; i < count; i++) {
        if (offers[i] == command.upgrade) {
            return NULL;
        }
    }
    return count == 0 && command.upgrade == NULL ? NULL : "that upgrade is not on offer";
}

static void choose(Campaign *campaign, CampaignCommand command) {
    const UpgradeDef *offers[MAX_UPGRADES];
    const int count = campaign_offers(campaign, offers);
    for (int i = 0; i < count; i++) {
        upgrades_add(offers[i] == command.upgrade ? &campaign->upgrades : &campaign->passed_over,
                     offers[i]);
    }
    campaign->boons += campaign->phase == PHASE_BOON;
    campaign->phase = PHASE_BOON;

    const int price = campaign->def->stars_per_upgrade;
    const bool ends_chapter =
        campaign->chapter == PROLOGUE || campaign->barrow == chapter_of(campaign)->barrow_count - 1;
    const bool is_last = ends_chapter && campaign->chapter + 1 == campaign->def->chapter_count;
    if (!is_last && price > 0 && campaign->stars / price > campaign->boons &&
        campaign_offers(campaign, offers) > 0) {
        return;
    }
    campaign->phase = PHASE_MAP;
    if (ends_chapter) {
        open_next_chapter(campaign);
    }
}

static const struct {
    const char *(*check)(const Campaign *campaign, CampaignCommand command);
    void (*apply)(Campaign *campaign, CampaignCommand command);
} RULES[] = {
    [CAMPAIGN_FIGHT] = {check_fight, fight},
    [CAMPAIGN_FINISH] = {check_finish, finish},
    [CAMPAIGN_CHOOSE] = {check_choose, choose},
};

const char *campaign_check(const Campaign *campaign, CampaignCommand command) {
    return RULES[command.kind].check(campaign, command);
}

const char *campaign_apply(Campaign *campaign, CampaignCommand command) {
    const char *refusal = campaign_check(campaign, command);
    if (refusal == NULL) {
        RULES[command.kind].apply(campaign, command);
    }
    return refusal;
}
