/* The campaign's rules, on a small one of the test's own, and the shipped one played through. */
#include "gravesight/campaign/campaign.h"
#include "gravesight/content/upgrade.h"
#include "gravesight/war/bot.h"
#include "support/cabal_guide.h"

/*        Mill - Mound
 *       /           \
 *   Home - Farm ---- Camp - Keep     Mound and Tomb are barrows, and Keep is the Sanctum.
 *              \
 *               Tomb                                                                        */
static const char *const SMALL =
    "Upgrade\nName Stout\nFor Hero\nHealth 2\nUpgrade\nName Swift\nFor Hero\nMove 1\nMoveType "
    "Float\n"
    "Upgrade\nName Fists\nFor Hero\nLearn Punch\nUpgrade\nName Bow\nFor Hero\nReplace Bolt Arrow\n"
    "Battle\nName First\nMap\n.....\n.....\nEnd\nPlace Player Hero 0 0\nPlace Enemy Frail 3 0\n"
    "Reward Stout\nReward Swift\nBonus NoLosses\n"
    "Battle\nName Later\nMap\n.....\n.....\nEnd\nPlace Player Hero 0 0\nPlace Enemy Frail 3 0\n"
    "Reward Fists\nReward Bow\nBonus NoLosses\nMuster 0 1\nMuster 1 1\nGrowth Frail 4 1\nGrowth "
    "Frail 4 0\n"
    "War\nName Vale\nFaction Dawn Player\nFaction Court Plain\nStock Dawn 0 999\nStock Court 0 "
    "9999\nTurns 3\n"
    "Site Home Village Dawn 1 2 0 0\nSite Mill Village Dawn 1 30 1 0\nSite Farm Village Court 1 90 "
    "1 1\n"
    "Site Mound Village Court 1 5 2 0\nSite Tomb Village Court 1 5 2 2\nSite Camp Shrine Court 5 5 "
    "2 1\n"
    "Site Keep Village Court 1 5 3 1\nRoad Home Mill\nRoad Home Farm\nRoad Mill Mound\nRoad Farm "
    "Tomb\n"
    "Road Farm Camp\nRoad Mound Camp\nRoad Camp Keep\n"
    "Campaign\nName Small\nPrologue First\nMilitia Dummy 10\nGrowsEvery 2\nStarsPerUpgrade 2\n"
    "Chapter Vale Home\nBarrow Mound Later\nBarrow Tomb Later\nBarrow Keep Later\n";

enum { HOME, MILL, FARM, MOUND, TOMB, CAMP, KEEP };

static const UpgradeDef *upgrade(const Scene *scene, const char *name) {
    return content_find(scene->content, KIND_UPGRADE, name);
}

static const char *choose(Scene *scene, Campaign *campaign, const char *name) {
    return campaign_apply(
        campaign,
        (CampaignCommand){CAMPAIGN_CHOOSE, .upgrade = name != NULL ? upgrade(scene, name) : NULL});
}

static const char *fight(Campaign *campaign, SiteId site, int militia) {
    return campaign_apply(campaign,
                          (CampaignCommand){CAMPAIGN_FIGHT, .site = site, .militia = militia});
}

static void win(Campaign *campaign) {
    assert_true(guide_fight(campaign, NULL, (Bot){.kind = BOT_GREEDY}));
}

/* On the map, with Stout. */
static Campaign begin(Scene *scene) {
    scene_load(scene, SMALL);
    Campaign campaign =
        campaign_new(scene->content, content_find(scene->content, KIND_CAMPAIGN, "Small"), 1);
    win(&campaign);
    assert_string_equal(choose(scene, &campaign, "Fists"), "that upgrade is not on offer");
    assert_null(choose(scene, &campaign, "Stout"));
    assert_int_equal(campaign.phase, PHASE_MAP);
    return campaign;
}

static void upgrades_combine_and_reach_the_next_battle(void **state) {
    Scene *scene = *state;
    Campaign campaign = begin(scene);
    const UnitDef *hero = content_find(scene->content, KIND_UNIT, "Hero");
    UpgradeSet all = campaign.upgrades;
    upgrades_add(&all, upgrade(scene, "Swift"));
    upgrades_add(&all, upgrade(scene, "Fists"));
    upgrades_add(&all, upgrade(scene, "Bow"));
    const UnitDef *best = unit_upgraded(scene->content, hero, &all);
    const UpgradeSet found = unit_upgrades(best);
    assert_int_equal(best->health, 11);
    assert_int_equal(best->move, 4);
    assert_int_equal(best->move_type, MOVE_FLOAT);
    assert_string_equal(best->abilities[0]->entry.name, "Arrow");
    assert_string_equal(best->abilities[1]->entry.name, "Punch");
    assert_memory_equal(&found, &all, sizeof all);
    assert_ptr_equal(unit_upgraded(scene->content, best, &(UpgradeSet){{0}}), hero);

    const BattleDef next = campaign_battle_at(&campaign, campaign_barrow_at(&campaign, MOUND), 0);
    Battle *battle = battle_new(scene->content, &next, NULL, 1);
    assert_int_equal(battle_unit(battle, 1)->health, 11);
    free(battle);
    campaign_free(&campaign);
}

static void on_its_own_a_battle_assumes_the_rewards_before_it(void **state) {
    Scene *scene = *state;
    scene_load(scene, SMALL);
    scene_start(scene, "First", NULL);
    assert_int_equal(scene_unit(scene, 1)->health, 9);
    scene_start(scene, "Later", NULL);
    assert_int_equal(scene_unit(scene, 1)->health, 11);
    assert_int_equal(scene->battle->unit_count, 2);
}

static void the_cabal_goes_one_road_a_turn_and_fights_from_next_door(void **state) {
    Campaign campaign = begin(*state);
    War *war = campaign.war;
    assert_string_equal(fight(&campaign, MOUND, 0), "the cabal must be at a neighbouring site");
    assert_int_equal(war_apply(war, war_travel(CAMP), NULL), WAR_REFUSED_NO_ROAD);
    assert_int_equal(war_apply(war, war_travel(FARM), NULL), WAR_ACCEPTED);
    assert_int_equal(war_apply(war, war_travel(CAMP), NULL), WAR_REFUSED_CABAL_WEARY);
    guide_end_turn(&campaign);
    assert_int_equal(war_apply(war, war_travel(TOMB), NULL), WAR_REFUSED_BARROW);
    assert_int_equal(war_apply(war, war_travel(CAMP), NULL), WAR_ACCEPTED);
    assert_string_equal(fight(&campaign, KEEP, 0),
                        "the Sanctum stays shut while any barrow stands");
    assert_null(fight(&campaign, MOUND, 0));
    win(&campaign);
    assert_int_equal(war->sites[MOUND].owner, CABAL_FACTION);
    assert_null(campaign_barrow_at(&campaign, MOUND));
    campaign_free(&campaign);
}

static void no_army_or_spell_takes_a_barrow_or_the_home(void **state) {
    Scene *scene = *state;
    Campaign campaign = begin(scene);
    War *war = campaign.war;
    const WarSpellDef *quake = content_find(scene->content, KIND_WAR_SPELL, "Earthquake");
    assert_int_equal(war_apply(war, war_march(MILL, MOUND, 20), NULL), WAR_REFUSED_BARROW);
    assert_int_equal(war_apply(war, war_cast(quake, TOMB), NULL), WAR_REFUSED_BARROW);
    assert_int_equal(war_apply(war, war_cast(quake, FARM), NULL), WAR_ACCEPTED);
    assert_int_equal(war->sites[TOMB].army, 5);
    for (int turn = 0; turn < 60; turn++) {
        guide_end_turn(&campaign);
    }
    assert_int_equal(war->factions[CABAL_FACTION].site_count, 1);
    assert_int_equal(war->sites[HOME].owner, CABAL_FACTION);
    assert_false(war->is_over);

    /* Even so it can be won, against barrows that have grown to their cap. */
    assert_int_equal(campaign_growth(&campaign, campaign_barrow_at(&campaign, TOMB)), 2);
    assert_int_equal(campaign.stars, 1);
    assert_int_equal(guide_play(&campaign, NULL, (Bot){.kind = BOT_GREEDY}), 3);
    assert_int_equal(campaign.phase, PHASE_ENDED);
    campaign_free(&campaign);
}

static void militia_cost_troops_and_a_withdrawal_leaves_the_barrow(void **state) {
    Scene *scene = *state;
    Campaign campaign = begin(scene);
    war_apply(campaign.war, war_travel(MILL), NULL);
    assert_string_equal(fight(&campaign, MOUND, 2),
                        "the sites beside it cannot raise so many militia");
    assert_null(fight(&campaign, MOUND, 1));
    assert_int_equal(campaign.war->sites[MILL].army, 20);
    const BattleDef def = campaign_battle(&campaign);
    Battle *battle = battle_new(scene->content, &def, NULL, 1);
    assert_string_equal(battle_unit_def(battle, 3)->entry.name, "Dummy");
    assert_int_equal(battle_side_of(battle, 3), SIDE_PLAYER);
    assert_null(campaign_apply(&campaign, (CampaignCommand){CAMPAIGN_FINISH, .battle = battle}));
    assert_int_equal(campaign.phase, PHASE_MAP);
    assert_int_equal(campaign.stars, 1);
    assert_null(fight(&campaign, MOUND, 0));
    free(battle);
    campaign_free(&campaign);
}

static void stars_earn_an_upgrade_that_was_passed_over(void **state) {
    Scene *scene = *state;
    Campaign campaign = begin(scene);
    const UpgradeDef *offers[MAX_UPGRADES];
    war_apply(campaign.war, war_travel(MILL), NULL);
    fight(&campaign, MOUND, 0);
    win(&campaign);
    assert_null(choose(scene, &campaign, "Bow"));
    assert_int_equal(campaign.phase, PHASE_BOON);
    assert_int_equal(campaign_offers(&campaign, offers), 2);
    assert_null(choose(scene, &campaign, "Swift"));
    assert_int_equal(campaign.phase, PHASE_MAP);
    assert_string_equal(choose(scene, &campaign, "Fists"), "no reward is due");
    campaign_free(&campaign);
}

/* Every battle is tried by greedy first, and then by ever longer searches. */
static void the_shipped_campaign_plays_from_a_new_game_to_the_ending(void **state) {
    Scene *scene = *state;
    scene_load_shipped(scene);
    Campaign campaign = campaign_new(scene->content, content_campaign(scene->content, 0), 1);
    assert_true(guide_play(&campaign, NULL, (Bot){.kind = BOT_GREEDY}) >= 15);
    assert_int_equal(campaign.chapter, 2);
    assert_true(campaign.boons > 0);
    campaign_free(&campaign);
}

static void campaign_data_is_checked(void **state) {
    Text text = {0};
    const char *problems = scene_problems(
        *state,
        text_set(&text,
                 "%sCampaign\nName Bad\nBarrow Mound Later\nChapter Vale Hoem\nChapter Vale Farm\n"
                 "Chapter Vale Home\nBarrow Mill Later\nBarrow Keep Later\nBarrow Keep Later\n"
                 "Barrow Camp Later\nUpgrade\nName Odd\nFor Hero\nReplace Punch Arrow\n",
                 SMALL));
    static const char *const EXPECTED[] = {"belongs under a Chapter",
                                           "did you mean 'Home'?",
                                           "holds the home site",
                                           "has no Barrow",
                                           "cannot start as the Player's",
                                           "repeated key 'Barrow Keep'",
                                           "no road leads from home to Keep",
                                           "Hero has no Punch to replace"};
    for (int i = 0; i < COUNT_OF(EXPECTED); i++) {
        assert_contains(problems, EXPECTED[i]);
    }
    text_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENE_TEST(upgrades_combine_and_reach_the_next_battle),
        SCENE_TEST(on_its_own_a_battle_assumes_the_rewards_before_it),
        SCENE_TEST(the_cabal_goes_one_road_a_turn_and_fights_from_next_door),
        SCENE_TEST(no_army_or_spell_takes_a_barrow_or_the_home),
        SCENE_TEST(militia_cost_troops_and_a_withdrawal_leaves_the_barrow),
        SCENE_TEST(stars_earn_an_upgrade_that_was_passed_over),
        SCENE_TEST(the_shipped_campaign_plays_from_a_new_game_to_the_ending),
        SCENE_TEST(campaign_data_is_checked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
