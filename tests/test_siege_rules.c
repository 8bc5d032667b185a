/* Sigils, mana, wards, hearts and boarding. */
#include "gravesight/battle/history.h"
#include "support/invariants.h"
#include "support/siege_scene.h"

/* Unit 1 is beside Abjuration and Evocation, 2 beside Evocation and Teleport, and 3 beside Scrying
 * and the Anchor. Units 4, 5 and 6 face them. */
#define CREWS                                                                                      \
    "Place Player Hero 1 0\nPlace Player Hero 3 0\nPlace Player Hero 1 4\n"                        \
    "Place Enemy Hero 11 0\nPlace Enemy Hero 9 0\nPlace Enemy Hero 11 4\n"

static void pass_round(Scene *scene) {
    scene_end_turn(scene);
    scene_end_turn(scene);
}

static int health_of(const Scene *scene, Side side, const char *sigil) {
    return scene_unit(scene, siege_sigil(scene, side, sigil))->health;
}

static void manning_takes_an_ap_from_beside_and_lasts_until_a_move(void **state) {
    Scene *scene = siege_stage(state, CREWS);
    const UnitId sigil = siege_sigil(scene, SIDE_PLAYER, "Abjuration");
    assert_int_equal(siege_man(scene, 2, "Abjuration"), REFUSED_NOT_BESIDE);
    assert_int_equal(battle_check(scene->battle, &(Command){COMMAND_MAN, 1, .sigil = sigil + 6}),
                     REFUSED_NO_SUCH_SIGIL);
    assert_false(siege_works(scene->battle, sigil));
    assert_int_equal(siege_man(scene, 1, "Abjuration"), ACCEPTED);
    assert_int_equal(scene_unit(scene, 1)->ap, 1);
    assert_int_equal(siege_man(scene, 1, "Abjuration"), REFUSED_MANS_ALREADY);
    pass_round(scene);
    assert_true(siege_works(scene->battle, sigil));
    assert_int_equal(scene_move(scene, 1, 0, 1), ACCEPTED);
    assert_false(siege_works(scene->battle, sigil));
}

static void a_sigil_has_only_so_many_slots_and_blocks_its_own_side(void **state) {
    Scene *scene = siege_stage(state, CREWS "Place Player Hero 0 1\n");
    assert_int_equal(siege_man(scene, 1, "Abjuration"), ACCEPTED);
    assert_int_equal(siege_man(scene, 7, "Abjuration"), REFUSED_FULL);
    assert_int_equal(scene_move(scene, 2, 2, 0), REFUSED_OCCUPIED);
    assert_int_equal(scene_move(scene, 3, 3, 4), REFUSED_TOO_FAR_TO_MOVE);
}

static void mana_comes_from_the_pool_and_moves_next_turn(void **state) {
    Scene *scene = siege_stage(state, CREWS);
    assert_int_equal(siege_mana(scene, "Evocation", 6), REFUSED_TOO_MUCH_MANA);
    assert_int_equal(siege_mana(scene, "Evocation", 1), ACCEPTED);
    assert_int_equal(siege_spare_mana(scene->battle, SIDE_PLAYER), 4);
    siege_man(scene, 1, "Evocation");
    assert_int_equal(scene_use(scene, 1, "Comet", 8, 4), ACCEPTED);
    pass_round(scene);
    assert_int_equal(scene_use(scene, 1, "Comet", 10, 4), REFUSED_NO_MANA);
    assert_int_equal(scene_use(scene, 1, "Dart", 10, 4), ACCEPTED);
    assert_int_equal(scene_use(scene, 1, "Dart", 10, 4), REFUSED_NO_MANA);
}

static void unnamed_mana_is_dealt_and_a_donor_makes_up_a_shortfall(void **state) {
    Scene *scene = scene_stage(
        state, "1...2", "Hero vs Hero",
        "Mana Player 3\nPlaceSigil Player Anchor 1 0\nPlaceSigil Player Evocation 2 0\n");
    const UnitId anchor = siege_sigil(scene, SIDE_PLAYER, "Anchor");
    assert_int_equal(scene_unit(scene, anchor)->mana, 1);
    assert_int_equal(scene_unit(scene, anchor + 1)->mana, 2);
    Command order = command_mana(anchor + 1, 3);
    assert_int_equal(battle_apply(scene->battle, &order, NULL), REFUSED_POOL_EMPTY);
    order.donor = anchor;
    assert_int_equal(battle_apply(scene->battle, &order, NULL), ACCEPTED);
    assert_int_equal(scene_unit(scene, anchor)->next_mana, 0);
}

static void each_two_mana_ward_off_one_spell_until_wards_fail(void **state) {
    Scene *scene = siege_stage(state, CREWS "WardsFail 3\n");
    siege_man(scene, 1, "Evocation");
    siege_man(scene, 2, "Evocation");
    scene_end_turn(scene);
    siege_man(scene, 4, "Abjuration");
    scene_end_turn(scene);
    scene_use(scene, 1, "Comet", 8, 4);
    assert_string_equal(scene_events(scene), "use 1 Comet 8,4; ward");
    scene_use(scene, 1, "Dart", 8, 4);
    assert_int_equal(health_of(scene, SIDE_ENEMY, "Alchemy"), 4);
    scene_use(scene, 2, "Dart", 8, 4);
    assert_int_equal(health_of(scene, SIDE_ENEMY, "Alchemy"), 3);
    pass_round(scene);
    assert_int_equal(scene->battle->sanctums[SIDE_ENEMY].wards, 2);
    pass_round(scene);
    assert_int_equal(scene->battle->sanctums[SIDE_ENEMY].wards, 0);
}

static void a_broken_sigil_costs_a_heart_for_good_and_can_be_repaired(void **state) {
    Scene *scene = siege_stage(state, CREWS "Hearts Enemy 2\n");
    siege_man(scene, 1, "Evocation");
    scene_end_turn(scene);
    siege_man(scene, 6, "Anchor");
    assert_int_equal(siege_repair(scene, 6, "Anchor"), REFUSED_NOT_BROKEN);
    scene_end_turn(scene);
    scene_use(scene, 1, "Comet", 10, 4);
    assert_int_equal(scene->battle->sanctums[SIDE_ENEMY].hearts, 1);
    assert_false(siege_is_anchored(scene->battle, SIDE_ENEMY));
    assert_int_equal(scene_use(scene, 1, "Dart", 10, 4), REFUSED_NO_SIGIL);
    scene_end_turn(scene);
    assert_int_equal(siege_man(scene, 6, "Anchor"), REFUSED_BROKEN);
    assert_int_equal(siege_repair(scene, 6, "Anchor"), ACCEPTED);
    assert_int_equal(health_of(scene, SIDE_ENEMY, "Anchor"), 4);
    assert_int_equal(scene->battle->sanctums[SIDE_ENEMY].hearts, 1);
    scene_end_turn(scene);
    scene_use(scene, 1, "Comet", 10, 4);
    assert_int_equal(scene->battle->outcome, OUTCOME_PLAYER_WON);
}

static void scrying_finds_mages_from_the_next_turn_and_the_last_mage_loses(void **state) {
    Scene *scene = siege_stage(
        state, "Place Player Hero 1 0\nPlace Player Hero 1 4\nPlace Enemy Frail 10 2\n");
    siege_man(scene, 1, "Evocation");
    siege_man(scene, 2, "Scrying");
    assert_int_equal(scene_use(scene, 1, "Dart", 10, 2), REFUSED_UNSEEN);
    pass_round(scene);
    assert_int_equal(scene_use(scene, 1, "Dart", 10, 2), ACCEPTED);
    assert_int_equal(scene->battle->outcome, OUTCOME_PLAYER_WON);
}

static void a_boarder_passes_the_wards_and_is_recalled(void **state) {
    Scene *scene = siege_stage(state, CREWS);
    siege_man(scene, 2, "Teleport");
    assert_int_equal(scene_use(scene, 2, "Board", 2, 2), REFUSED_OWN_SANCTUM);
    assert_int_equal(scene_use(scene, 2, "Board", 11, 0), REFUSED_OCCUPIED);
    assert_int_equal(scene_use(scene, 2, "Board", 8, 2), ACCEPTED);
    assert_true(siege_is_aboard(scene->battle, 2));
    scene_move(scene, 3, 2, 2);
    scene_move(scene, 3, 4, 1);
    scene_end_turn(scene);
    siege_man(scene, 4, "Abjuration");
    scene_end_turn(scene);
    scene_use(scene, 2, "Bolt", 8, 4);
    assert_int_equal(health_of(scene, SIDE_ENEMY, "Alchemy"), 2);
    siege_man(scene, 3, "Teleport");
    assert_int_equal(scene_use(scene, 3, "Recall", 1, 0), REFUSED_NO_BOARDER);
    assert_int_equal(scene_use(scene, 3, "Recall", 8, 2), ACCEPTED);
    assert_int_equal(scene_unit(scene, 2)->cell, scene_cell(scene, 3, 0));
}

static void a_recall_heals_the_boarder(void **state) {
    Scene *scene =
        siege_stage(state, "Place Player Hero 3 0\nPlace Player Hero 9 2\n"
                           "Place Enemy Hero 11 2\nAbility\nName Recall\nRecall\nHeal 1\n");
    scene_end_turn(scene);
    assert_int_equal(scene_use(scene, 3, "Bolt", 9, 2), ACCEPTED);
    scene_end_turn(scene);
    const int wounded = scene_unit(scene, 2)->health;
    siege_man(scene, 1, "Teleport");
    assert_int_equal(scene_use(scene, 1, "Recall", 9, 2), ACCEPTED);
    assert_int_equal(scene_unit(scene, 2)->health, wounded + 1);
    assert_int_equal(scene_find(scene, EVENT_HEAL, 2)->source, 1);
    assert_contains(scene_problems(scene, "Ability\nName Leap\nBoard\nHeal 1\n"),
                    "does nothing else");
}

static void the_anchor_stops_boarding_and_pushes(void **state) {
    for (int anchored = 0; anchored < 2; anchored++) {
        Scene *scene = siege_stage(state, CREWS "Place Enemy Hero 9 4\n");
        siege_man(scene, 1, "Evocation");
        siege_man(scene, 2, "Teleport");
        scene_end_turn(scene);
        siege_man(scene, 6, anchored ? "Anchor" : "Scrying");
        scene_end_turn(scene);
        assert_int_equal(scene_use(scene, 2, "Board", 8, 2),
                         anchored ? REFUSED_ANCHORED : ACCEPTED);
        scene_use(scene, 1, "Squall", 8, 4);
        assert_int_equal(scene_find(scene, EVENT_PUSH, 7) == NULL, anchored);
        assert_int_equal(scene_unit(scene, siege_sigil(scene, SIDE_ENEMY, "Alchemy"))->cell,
                         scene_cell(scene, 8, 4));
    }
}

static void alchemy_heals_its_mages_by_its_mana(void **state) {
    Scene *scene =
        siege_stage(state, "Place Player Hero 4 3\nPlace Player Hero 0 2\nPlace Player Hero 3 2\n"
                           "Place Enemy Hero 10 2\n");
    scene_move(scene, 2, 1, 3);
    scene_use(scene, 2, "Bolt", 4, 3);
    scene_use(scene, 3, "Bolt", 4, 3);
    siege_man(scene, 1, "Alchemy");
    siege_mana(scene, "Alchemy", 1);
    pass_round(scene);
    assert_int_equal(scene_unit(scene, 1)->health, 6);
    siege_mana(scene, "Alchemy", 2);
    pass_round(scene);
    assert_int_equal(scene_unit(scene, 1)->health, 8);
}

static void siege_data_is_checked(void **state) {
    const char *problems = scene_problems(
        *state,
        "Battle\nName Bad\nMap\n.....\nEnd\nMana Player 1\nMana Player 2\nPlace Player Hero 0 0\n"
        "PlaceSigil Player Ancor 1 0\nPlaceSigil Player Anchor 0 0 1\nPlaceSigil Player Anchor 2 "
        "0\n"
        "PlaceSigil Player Evocation 3 0 5\nUnit\nName Cheat\nHealth 1\nUses Dart\n"
        "AI\nName Odd\nImportance Anchor 1,5\nInertia 0.1\nInertia 0.2\nShift Anchor 0.1\n"
        "Weight Work 0.0001\nPackage\n");
    static const char *const EXPECTED[] = {"repeated key 'Mana Player'",
                                           "did you mean 'Anchor'?",
                                           "has this sigil already",
                                           "another unit is already on (0, 0)",
                                           "but its pool is 1",
                                           "only a Sigil can use it",
                                           "must be from 0 to 1, not 1,5",
                                           "repeated key 'Inertia'",
                                           "belongs under a Strategy",
                                           "at most 3 decimals",
                                           "not both"};
    for (int i = 0; i < COUNT_OF(EXPECTED); i++) {
        assert_contains(problems, EXPECTED[i]);
    }
}

static void bots_keep_shipped_sieges_sound_and_foresight_exact(void **state) {
    static const char *const SIEGES[] = {"Gatehouse", "SickleIsle", "AshenChoir"};
    Scene *scene = *state;
    scene_load_shipped(scene);
    scene->log.explains = true;
    for (int game = 0; game < 24; game++) {
        scene->seed = (uint64_t)game;
        scene_start(scene, SIEGES[game % COUNT_OF(SIEGES)], NULL);
        scene->bots[SIDE_PLAYER].kind = game % 4 == 0 ? BOT_GREEDY : BOT_RANDOM;
        while (!battle_is_over(scene->battle)) {
            scene->bots[SIDE_ENEMY].kind = game % 8 == 1 ? BOT_RANDOM : BOT_PROFILES;
            scene_play_round(scene);
            assert_sound(scene->battle);
            if (!battle_is_over(scene->battle) && game % 2 == 1) {
                assert_foresight_comes_true(scene);
            }
        }
        assert_int_equal(scene->mind->refusals, 0);
    }
}

static void undo_takes_back_manning_mana_and_spells(void **state) {
    Scene *scene = siege_stage(state, CREWS);
    const UnitId sigil = siege_sigil(scene, SIDE_PLAYER, "Evocation");
    const Command orders[] = {command_man(1, sigil), command_mana(sigil, 2),
                              command_use(1, 2, scene_cell(scene, 8, 4))};
    const uint64_t start = battle_hash(scene->battle);
    History history = history_new(scene->battle);
    for (int i = 0; i < COUNT_OF(orders); i++) {
        assert_int_equal(
            history_order(&history, scene->battle, scene->mind->pathfinder, orders[i], NULL),
            ACCEPTED);
    }
    assert_int_equal(scene->battle->sanctums[SIDE_ENEMY].hearts, 3);
    while (history_undo(&history, scene->battle, scene->mind->pathfinder)) {
    }
    assert_int_equal(battle_hash(scene->battle), start);
    history_free(&history);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENE_TEST(manning_takes_an_ap_from_beside_and_lasts_until_a_move),
        SCENE_TEST(a_sigil_has_only_so_many_slots_and_blocks_its_own_side),
        SCENE_TEST(mana_comes_from_the_pool_and_moves_next_turn),
        SCENE_TEST(unnamed_mana_is_dealt_and_a_donor_makes_up_a_shortfall),
        SCENE_TEST(each_two_mana_ward_off_one_spell_until_wards_fail),
        SCENE_TEST(a_broken_sigil_costs_a_heart_for_good_and_can_be_repaired),
        SCENE_TEST(scrying_finds_mages_from_the_next_turn_and_the_last_mage_loses),
        SCENE_TEST(a_boarder_passes_the_wards_and_is_recalled),
        SCENE_TEST(a_recall_heals_the_boarder),
        SCENE_TEST(the_anchor_stops_boarding_and_pushes),
        SCENE_TEST(alchemy_heals_its_mages_by_its_mana),
        SCENE_TEST(siege_data_is_checked),
        SCENE_TEST(bots_keep_shipped_sieges_sound_and_foresight_exact),
        SCENE_TEST(undo_takes_back_manning_mana_and_spells),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
