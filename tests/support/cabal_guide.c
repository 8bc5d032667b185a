#include "support/cabal_guide.h"

#include "gravesight/war/bot.h"

enum { MOST_TRIES = 6, MOST_STEPS = 2000 };

bool guide_fight(Campaign *campaign, const DifficultyDef *difficulty, Bot bot) {
    const BattleDef def = campaign_battle(campaign);
    const Bot bots[SIDE_COUNT] = {bot, {.kind = BOT_PROFILES}};
    Battle *battle = battle_new(campaign->content, &def, difficulty, campaign->seed);
    Mind *mind = mind_new(battle->grid);
    while (!battle_is_over(battle)) {
        bot_play_turn(mind, battle, bots, NULL);
    }
    const bool won = battle_was_won_by(battle, SIDE_PLAYER);
    if (won) {
        assert_null(campaign_apply(campaign, (CampaignCommand){CAMPAIGN_FINISH, .battle = battle}));
    }
    mind_free(mind);
    free(battle);
    return won;
}

void guide_end_turn(Campaign *campaign) {
    War *war = campaign->war;
    Council *council = council_new(war);
    do {
        war_play_turn(council, war, war->def->factions[war->acting].bot, NULL);
    } while (war->acting != CABAL_FACTION);
    council_free(council);
}

/* The first standing barrow, in the chapter's order, that the cabal can get to. */
static void take_step(Campaign *campaign) {
    const Chapter *chapter = &campaign->def->chapters[campaign->chapter];
    for (const Barrow *barrow = chapter->barrows; barrow < chapter->barrows + chapter->barrow_count;
         barrow++) {
        const SiteId step = war_cabal_step(campaign->war, barrow->site);
        if (campaign_barrow_at(campaign, barrow->site) == NULL || step == NO_SITE) {
            continue;
        }
        if (step == barrow->site) {
            assert_null(campaign_apply(
                campaign, (CampaignCommand){CAMPAIGN_FIGHT, .site = step,
                                            .militia = campaign_most_militia(campaign, barrow)}));
        } else if (war_apply(campaign->war, war_travel(step), NULL) != WAR_ACCEPTED) {
            guide_end_turn(campaign);
        }
        return;
    }
    fail_msg("the cabal can get to no barrow");
}

static void win(Campaign *campaign, const DifficultyDef *difficulty, Bot bot) {
    for (int tries = 1; !guide_fight(campaign, difficulty, bot); tries++) {
        if (tries == MOST_TRIES) {
            fail_msg("%s is not won", campaign_battle(campaign).entry.name);
        }
        bot = (Bot){BOT_SEARCH, bot.steps > 0 ? 3 * bot.steps : BOT_DEFAULT_STEPS / 27};
    }
}

int guide_play(Campaign *campaign, const DifficultyDef *difficulty, Bot bot) {
    int won = 0;
    for (int step = 0; campaign->phase != PHASE_ENDED; step++) {
        const UpgradeDef *offers[MAX_UPGRADES] = {NULL};
        assert_true(step < MOST_STEPS);
        if (campaign->phase == PHASE_BATTLE) {
            win(campaign, difficulty, bot);
            won++;
        } else if (campaign->phase == PHASE_MAP) {
            take_step(campaign);
        } else {
            campaign_offers(campaign, offers);
            assert_null(
                campaign_apply(campaign, (CampaignCommand){CAMPAIGN_CHOOSE, .upgrade = offers[0]}));
        }
    }
    return won;
}
