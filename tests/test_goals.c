/* Winning and losing, bonuses, reinforcements and difficulties. */
#include "gravesight/battle/goals.h"
#include "support/scene.h"

static void assert_ends_after(Scene *scene, int turns, Outcome outcome) {
    for (int turn = 1; turn <= turns; turn++) {
        assert_int_equal(scene->battle->outcome, OUTCOME_OPEN);
        scene_play_round(scene);
    }
    assert_int_equal(scene->battle->outcome, outcome);
}

static BonusState bonus(const Scene *scene, int index) {
    return battle_bonus_state(scene->battle, &scene->battle->bonuses[index]);
}

static void a_side_with_no_units_has_lost(void **state) {
    Scene *scene = scene_stage(state, "123", "Hero vs Frail Straw", "");
    scene_use(scene, 1, "Bolt", 1, 0);
    assert_int_equal(scene->battle->outcome, OUTCOME_PLAYER_WON);
    assert_int_equal(scene_move(scene, 1, 1, 0), REFUSED_BATTLE_OVER);

    scene = scene_stage(state, "2.13", "Frail Straw vs Brute", "");
    assert_ends_after(scene, 1, OUTCOME_ENEMY_WON);
    scene = scene_stage(state, "12", "Frail vs Blister", "");
    assert_ends_after(scene, 1, OUTCOME_DRAW);
}

static void the_turn_limit_is_a_draw(void **state) {
    assert_ends_after(scene_stage(state, "12", "Hero vs Dummy", "Turns 3"), 3, OUTCOME_DRAW);
    assert_ends_after(scene_stage(state, "12", "Hero vs Dummy", ""), 100, OUTCOME_DRAW);
}

static void slaying_the_leader_wins(void **state) {
    Scene *scene = scene_stage(state, "123", "Hero vs Frail Dummy", "Goal Slay Frail");
    scene_use(scene, 1, "Bolt", 1, 0);
    assert_int_equal(scene->battle->outcome, OUTCOME_PLAYER_WON);
}

static void surviving_wins_only_once_the_foes_have_had_the_last_turn(void **state) {
    assert_ends_after(scene_stage(state, "12", "Dummy vs Brute", "Goal Survive 2\nTurns 2"), 2,
                      OUTCOME_PLAYER_WON);
    assert_ends_after(scene_stage(state, "12", "Dummy vs Brute", "Goal Survive 3"), 3,
                      OUTCOME_ENEMY_WON);
}

static void reaching_the_tile_wins_for_the_unit_named(void **state) {
    Scene *scene = scene_stage(state, "12..3", "Hero Frail vs Dummy", "Goal Reach 2 0");
    scene_move(scene, 1, 2, 0);
    assert_int_equal(scene->battle->outcome, OUTCOME_PLAYER_WON);

    scene = scene_stage(state, "12..3", "Hero Frail vs Dummy", "Goal Reach 2 0 Frail");
    scene_move(scene, 1, 2, 0);
    scene_move(scene, 1, 0, 0);
    assert_int_equal(scene->battle->outcome, OUTCOME_OPEN);
    scene_move(scene, 2, 2, 0);
    assert_int_equal(scene->battle->outcome, OUTCOME_PLAYER_WON);

    scene = scene_stage(state, "123", "Hero Straw vs Dummy", "Goal Reach 1 0");
    assert_int_equal(scene->battle->outcome, OUTCOME_OPEN);
}

static void the_ward_must_live(void **state) {
    assert_ends_after(scene_stage(state, "123", "Hero Dummy vs Brute", "Goal Protect Dummy 2"), 2,
                      OUTCOME_PLAYER_WON);
    assert_ends_after(scene_stage(state, "123", "Hero Dummy vs Brute", "Goal Protect Dummy"), 3,
                      OUTCOME_ENEMY_WON);
    assert_ends_after(scene_stage(state, ".123", "Hero Frail vs Brute", "Goal Reach 0 0 Frail"), 1,
                      OUTCOME_ENEMY_WON);
}

static void some_bonuses_hold_until_they_fail(void **state) {
    static const struct {
        const char *line;
        int fails_after;
    } CASES[] = {{"Bonus Within 2", 2},
                 {"Bonus Unhurt 4", 3},
                 {"Bonus Unhurt 0", 1},
                 {"Bonus NoLosses", 5},
                 {"Bonus Protect Hero", 5}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Scene *scene = scene_stage(state, "2#13", "Hero Dummy vs Brute", CASES[i].line);
        for (int turn = 0; turn < CASES[i].fails_after; turn++) {
            assert_int_equal(bonus(scene, 0), BONUS_MET);
            scene_play_round(scene);
        }
        assert_int_equal(bonus(scene, 0), BONUS_FAILED);
    }
}

static void other_bonuses_wait_to_be_earned(void **state) {
    Scene *scene =
        scene_stage(state, "123", "Hero vs Frail Straw", "Bonus Slay Frail\nBonus Banish");
    assert_true(bonus(scene, 0) == BONUS_PENDING && bonus(scene, 1) == BONUS_PENDING);
    scene_use(scene, 1, "Bolt", 1, 0);
    assert_true(bonus(scene, 0) == BONUS_MET && bonus(scene, 1) == BONUS_MET);

    scene = scene_stage(state, "213 #.#", "Bully Dummy vs Dummy",
                        "Bonus Collisions 1\nBonus Collect 1\nPlacePickup Tonic 1 1\n"
                        "Unit\nName Bully\nMage\nHealth 1\nAP 3\nUses Shove\n"
                        "Ability\nName Shove\nPush 1");
    scene_use(scene, 1, "Shove", 0, 0);
    assert_int_equal(bonus(scene, 0), BONUS_PENDING);
    scene_use(scene, 1, "Shove", 2, 0);
    assert_true(bonus(scene, 0) == BONUS_MET && bonus(scene, 1) == BONUS_PENDING);
    scene_move(scene, 1, 1, 1);
    assert_int_equal(bonus(scene, 1), BONUS_MET);
}

static void goals_read_as_phrases(void **state) {
    static const char *const CASES[][2] = {
        {"", "Banish every foe"},
        {"Goal Slay Dummy", "Banish the Dummy"},
        {"Goal Survive 1", "Survive 1 turn"},
        {"Goal Reach 1 0", "Bring a mage to the banner"},
        {"Goal Protect Hero 3", "Keep the Hero alive for 3 turns"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Scene *scene = scene_stage(state, "1.2", "Hero vs Dummy", CASES[i][0]);
        text_clear(&scene->text);
        goal_describe(scene->battle, &scene->battle->goal, &scene->text);
        assert_string_equal(text_string(&scene->text), CASES[i][1]);
    }
}

static void a_reinforcement_is_marked_a_turn_before_it_rises(void **state) {
    Scene *scene = scene_stage(state, "12.", "Hero vs Frail", "Reinforce 3 Enemy Brute 2 0");
    scene_use(scene, 1, "Bolt", 1, 0);
    assert_int_equal(scene->battle->outcome, OUTCOME_OPEN);
    assert_false(battle_is_rising(scene->battle, 3));
    scene_play_round(scene);
    assert_string_equal(scene_events(scene), "omen 3 2,0");
    scene_play_round(scene);
    assert_string_equal(scene_events(scene), "rise 3 2,0");
    assert_int_equal(scene->battle->turn, 3);
}

static void standing_on_the_mark_hurts_and_holds_it_back(void **state) {
    Scene *scene = scene_stage(state, "1.2", "Hero vs Dummy", "Reinforce 2 Enemy Brute 0 0");
    scene_play_round(scene);
    assert_string_equal(scene_events(scene), "damage 1 1; omen 3 0,0");
    scene_move(scene, 1, 1, 0);
    scene_play_round(scene);
    assert_string_equal(scene_picture(scene), "312");
}

static void a_difficulty_shifts_health_but_leaves_at_least_one(void **state) {
    Scene *scene = scene_stage(state, "123", "Hero vs Dummy Frail",
                               "Difficulty\nName Gentle\nPlayerHealth 2\nEnemyHealth -3");
    scene_start(scene, "Stage", "Gentle");
    assert_int_equal(scene_unit(scene, 1)->max_health, 11);
    assert_int_equal(scene_unit(scene, 2)->health, 2);
    assert_int_equal(scene_unit(scene, 3)->health, 1);
}

static void the_hash_covers_the_seed_and_the_board(void **state) {
    Scene *scene = scene_stage(state, "1.2", "Hero vs Dummy", "");
    const uint64_t hash = battle_hash(scene->battle);
    assert_int_equal(battle_hash(scene_stage(state, "1.2", "Hero vs Dummy", "")->battle), hash);
    assert_int_not_equal(battle_hash(scene_stage(state, "1,2", "Hero vs Dummy", "")->battle), hash);
    scene->seed += UINT64_C(1) << 63;
    assert_int_not_equal(battle_hash(scene_stage(state, "1.2", "Hero vs Dummy", "")->battle), hash);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENE_TEST(a_side_with_no_units_has_lost),
        SCENE_TEST(the_turn_limit_is_a_draw),
        SCENE_TEST(slaying_the_leader_wins),
        SCENE_TEST(surviving_wins_only_once_the_foes_have_had_the_last_turn),
        SCENE_TEST(reaching_the_tile_wins_for_the_unit_named),
        SCENE_TEST(the_ward_must_live),
        SCENE_TEST(some_bonuses_hold_until_they_fail),
        SCENE_TEST(other_bonuses_wait_to_be_earned),
        SCENE_TEST(goals_read_as_phrases),
        SCENE_TEST(a_reinforcement_is_marked_a_turn_before_it_rises),
        SCENE_TEST(standing_on_the_mark_hurts_and_holds_it_back),
        SCENE_TEST(a_difficulty_shifts_health_but_leaves_at_least_one),
        SCENE_TEST(the_hash_covers_the_seed_and_the_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
