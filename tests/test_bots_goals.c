/* Greedy and search play for each kind of goal, and against it. */
#include "support/scene.h"

enum { STEPS = 5000 };

static const Bot THINKERS[] = {{BOT_GREEDY, 0}, {BOT_SEARCH, STEPS}};

/* Plays the stage to its end with each of the two on that side, which must win by that turn. */
static void assert_both_win(Scene *scene, Side side, BotKind opponent, int turn) {
    for (int i = 0; i < COUNT_OF(THINKERS); i++) {
        scene_start(scene, "Stage", NULL);
        scene->bots[side] = THINKERS[i];
        scene->bots[side_other(side)] = (Bot){opponent, STEPS};
        while (!battle_is_over(scene->battle)) {
            scene_play_round(scene);
        }
        assert_true(battle_was_won_by(scene->battle, side));
        assert_in_range(scene->battle->turn, 1, turn);
    }
}

static void banish_seeks_out_a_foe_behind_a_wall(void **state) {
    Scene *scene =
        scene_stage(state, "1........... ###########. 2...........", "Hero vs Dummy", "");
    assert_both_win(scene, SIDE_PLAYER, BOT_IDLE, 6);
}

static void banish_shoots_across_water_that_it_cannot_cross(void **state) {
    Scene *scene = scene_stage(state, "1.......~~2", "Hero vs Dummy", "");
    assert_both_win(scene, SIDE_PLAYER, BOT_IDLE, 4);
}

static void banish_goes_to_meet_reinforcements(void **state) {
    Scene *scene = scene_stage(state, "1.2.................", "Hero vs Frail",
                               "Reinforce 5 Enemy Frail 19 0\n");
    assert_both_win(scene, SIDE_PLAYER, BOT_IDLE, 5);
}

static void slay_goes_for_the_leader_and_not_the_nearest(void **state) {
    Scene *scene =
        scene_stage(state, "2........1.............3", "Hero vs Tank Dummy", "Goal Slay Dummy\n");
    assert_both_win(scene, SIDE_PLAYER, BOT_IDLE, 5);
}

static void reach_walks_the_long_way_round(void **state) {
    Scene *scene = scene_stage(state, "1..........#2 ##########.## ...........##", "Hero vs Tank",
                               "Goal Reach 0 2\n");
    assert_both_win(scene, SIDE_PLAYER, BOT_IDLE, 4);
}

static void reach_sends_the_unit_that_is_named(void **state) {
    Scene *scene =
        scene_stage(state, "1.........2.#3", "Frail Hero vs Dummy", "Goal Reach 11 0 Frail\n");
    assert_both_win(scene, SIDE_PLAYER, BOT_IDLE, 3);
}

static void survive_keeps_away(void **state) {
    Scene *scene =
        scene_stage(state, "....................1......2", "Frail vs Brute", "Goal Survive 3\n");
    assert_both_win(scene, SIDE_PLAYER, BOT_PROFILES, 3);
}

static void protect_comes_to_the_wards_aid(void **state) {
    Scene *scene =
        scene_stage(state, "4.......1..........2............3", "Hero Idol vs Brute Tank",
                    "Goal Protect Idol 9\nUnit\nName Idol\nHealth 5\nMove 0\n");
    assert_both_win(scene, SIDE_PLAYER, BOT_PROFILES, 9);
}

static void the_enemy_goes_for_the_ward(void **state) {
    Scene *scene =
        scene_stage(state, "1.....3...........2", "Tank Frail vs Brute", "Goal Protect Frail 3\n");
    assert_both_win(scene, SIDE_ENEMY, BOT_IDLE, 3);
}

static void the_enemy_closes_in_before_time_runs_out(void **state) {
    Scene *scene = scene_stage(state, "1...............2", "Frail vs Brute", "Goal Survive 3\n");
    assert_both_win(scene, SIDE_ENEMY, BOT_IDLE, 3);
}

static void the_enemy_stops_the_runner(void **state) {
    Scene *scene = scene_stage(state, "1............... ...........3..2.", "Frail Dummy vs Hero",
                               "Goal Reach 12 0 Frail\n");
    assert_both_win(scene, SIDE_ENEMY, BOT_GREEDY, 1);
}

static void search_blocks_the_way_to_the_goal(void **state) {
    Scene *scene = scene_stage(state, "1........... ########2###", "Hero vs Tank",
                               "Goal Reach 11 0\nTurns 4\n");
    scene->bots[SIDE_PLAYER] = THINKERS[0];
    scene->bots[SIDE_ENEMY] = THINKERS[1];
    while (!battle_is_over(scene->battle)) {
        scene_play_round(scene);
    }
    assert_int_equal(scene->battle->outcome, OUTCOME_DRAW);
}

static void search_takes_the_first_blow_rather_than_a_draw(void **state) {
    Scene *scene = scene_stage(state, "1.........2", "Boxer vs Turret",
                               "Turns 12\nUnit\nName Boxer\nHealth 9\nUses Punch\n"
                               "Unit\nName Turret\nHealth 6\nMove 0\nUses Hex\n");
    assert_both_win(scene, SIDE_PLAYER, BOT_GREEDY, 12);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENE_TEST(banish_seeks_out_a_foe_behind_a_wall),
        SCENE_TEST(banish_shoots_across_water_that_it_cannot_cross),
        SCENE_TEST(banish_goes_to_meet_reinforcements),
        SCENE_TEST(slay_goes_for_the_leader_and_not_the_nearest),
        SCENE_TEST(reach_walks_the_long_way_round),
        SCENE_TEST(reach_sends_the_unit_that_is_named),
        SCENE_TEST(survive_keeps_away),
        SCENE_TEST(protect_comes_to_the_wards_aid),
        SCENE_TEST(the_enemy_goes_for_the_ward),
        SCENE_TEST(the_enemy_closes_in_before_time_runs_out),
        SCENE_TEST(the_enemy_stops_the_runner),
        SCENE_TEST(search_blocks_the_way_to_the_goal),
        SCENE_TEST(search_takes_the_first_blow_rather_than_a_draw),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
