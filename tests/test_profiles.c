/* The nine shipped profiles, each in a ghost of the kit. */
#include "support/scene.h"

enum { SEEDS = 40 };

static const char *after_rounds(Scene *scene, int rounds) {
    for (int i = 0; i < rounds; i++) {
        scene_play_round(scene);
    }
    return scene_picture(scene);
}

static const char *next_round(Scene *scene) {
    scene_play_round(scene);
    return scene_events(scene);
}

static void restart_with_seed(Scene *scene, int seed) {
    scene->seed = (uint64_t)seed;
    scene_start(scene, "Stage", NULL);
}

static void passive_keeps_its_goal_until_it_arrives_and_never_attacks(void **state) {
    Scene *scene = scene_stage(state, "1.............. ..............2", "Dummy vs Snail",
                               "Unit\nName Snail\nHealth 1\nAP 1\nMove 2\nUses Bolt\n"
                               "Profile Passive");
    int arrivals = 0;
    for (int turn = 0; turn < 60; turn++) {
        const Unit before = *scene_unit(scene, 2);
        const bool is_bound = before.memory.goal != NO_CELL && before.memory.goal != before.cell;
        assert_contains(next_round(scene), "move 2");
        assert_lacks(scene_events(scene), "use");
        assert_int_equal(scene_unit(scene, 2)->memory.goal == before.memory.goal, is_bound);
        arrivals += !is_bound;
    }
    assert_true(arrivals > 5);
}

static void passive_passes_when_walled_in_and_never_stops_on_harm(void **state) {
    assert_string_equal(next_round(scene_stage(state, "1#2#.", "Dummy vs Drifter", "")), "");
    Scene *scene =
        scene_stage(state, "1#2..^^^^^^^^^^^.^^^^^^^^^^^^^^....", "Dummy vs Drifter", "");
    int moves = 0;
    for (int turn = 0; turn < 60; turn++) {
        assert_lacks(next_round(scene), "damage");
        moves += count_occurrences(scene_events(scene), "move");
    }
    assert_true(moves > 40);
}

static void zombie_goes_by_walking_cost_and_strikes(void **state) {
    Scene *scene = scene_stage(state, "1#3...2 .#.#### ...####", "Tank Tank vs Brute", "");
    assert_string_equal(next_round(scene), "move 3 5,0; use 3 Punch 6,0; damage 2 2");
    scene = scene_stage(state, "1,,3....2", "Tank Tank vs Brute", "");
    assert_string_equal(after_rounds(scene, 1), "1,,....32");
}

static void zombie_takes_one_of_the_shortest_routes_at_random(void **state) {
    Scene *scene =
        scene_stage(state, "2...... ....... ....... ....... ......1", "Tank vs Brute", "");
    unsigned rows = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        restart_with_seed(scene, seed);
        scene_play_round(scene);
        assert_int_equal(scene_distance(scene, 1, 2), 4);
        rows |= 1U << grid_point(scene->battle->grid, scene_unit(scene, 2)->cell).y;
    }
    assert_int_equal(rows, 0x1F);
}

static void zombies_fan_out_around_their_prey(void **state) {
    Scene *scene =
        scene_stage(state, ".....23 .1...45 .......", "Tank vs Brute Brute Brute Brute", "");
    after_rounds(scene, 3);
    assert_int_equal(count_occurrences(next_round(scene), "damage 1 2"), 4);
}

static void zombies_queue_in_a_corridor_and_at_a_held_door(void **state) {
    Scene *scene = scene_stage(state, "1......234", "Tank vs Brute Brute Brute", "");
    assert_string_equal(after_rounds(scene, 3), "1234......");
    scene = scene_stage(state, ".#..... 21...34 .#.....", "Tank Frail vs Brute Brute", "");
    after_rounds(scene, 2);
    assert_string_equal(next_round(scene), "use 3 Punch 1,1; damage 1 2");
    assert_int_equal(scene_distance(scene, 3, 4), 1);
}

static void zombies_with_no_route_come_as_near_as_they_can_and_wait(void **state) {
    Scene *scene = scene_stage(state, "3....;1#...2 #######.###4", "Tank vs Brute Brute Brute", "");
    assert_string_equal(after_rounds(scene, 3), "....3;1#24.. #######.###.");
    assert_string_equal(next_round(scene), "");
}

static void zombie_turns_elsewhere_when_its_prey_is_slain_mid_turn(void **state) {
    Scene *scene = scene_stage(state, "314..2", "Frail Tank vs Brute Brute", "");
    assert_string_equal(next_round(scene), "use 3 Punch 1,0; damage 1 2; death 1; "
                                           "move 4 4,0; use 4 Punch 5,0; damage 2 2");
}

static void archer_closes_only_until_it_has_range_and_sight(void **state) {
    Scene *scene = scene_stage(state, "1.....2", "Hero vs Bowman", "");
    assert_string_equal(next_round(scene), "move 2 4,0; use 2 Arrow 0,0; damage 1 1");
    assert_string_equal(next_round(scene), "use 2 Arrow 0,0; damage 1 1");
    scene = scene_stage(state, "1.|2", "Hero vs Bowman", "");
    assert_string_equal(next_round(scene), "move 2 2,0; use 2 Arrow 0,0; damage 1 1");
}

static void archer_backs_off_and_when_cornered_shoots_whom_it_can(void **state) {
    Scene *scene = scene_stage(state, "12...", "Tank vs Bowman", "");
    assert_string_equal(next_round(scene), "move 2 2,0; use 2 Arrow 0,0; damage 1 1");
    assert_string_equal(next_round(scene_stage(state, "12", "Tank vs Bowman", "")), "");
    scene = scene_stage(state, "213", "Tank Tank vs Bowman", "");
    assert_string_equal(next_round(scene), "use 3 Arrow 0,0; damage 2 1");
}

static void archer_with_no_firing_tile_waits_or_picks_another_foe(void **state) {
    Scene *scene = scene_stage(state, "1|...2", "Tank vs Bowman", "");
    assert_string_equal(after_rounds(scene, 1), "1|2...");
    assert_string_equal(next_round(scene), "");
    scene = scene_stage(state, "1|3..........2", "Tank Tank vs Bowman", "");
    after_rounds(scene, 1);
    assert_contains(next_round(scene), "damage 2 1");
}

static void sentry_idles_until_a_foe_is_within_three(void **state) {
    Scene *scene = scene_stage(state, "1...2", "Hero vs Guard", "");
    assert_string_equal(next_round(scene), "");
    scene_move(scene, 1, 1, 0);
    assert_string_equal(next_round(scene), "move 2 2,0; use 2 Punch 1,0; damage 1 2");
}

static void sentry_picks_the_nearest_then_the_weakest_then_at_random(void **state) {
    assert_contains(next_round(scene_stage(state, "1..3.2", "Frail Tank vs Guard", "")),
                    "damage 2");
    assert_contains(next_round(scene_stage(state, "1.3.2", "Tank Hero vs Guard", "")), "damage 2");
    Scene *scene = scene_stage(state, "1.3.2", "Tank Tank vs Guard", "");
    int firsts = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        restart_with_seed(scene, seed);
        firsts += count_occurrences(next_round(scene), "damage 1");
    }
    assert_in_range(firsts, SEEDS / 4, SEEDS * 3 / 4);
}

static void sentry_walks_to_where_it_last_saw_its_prey_and_forgets(void **state) {
    Scene *scene = scene_stage(state, "......1.2", "Hero vs Guard", "");
    scene_play_round(scene);
    scene_move(scene, 1, 3, 0);
    scene_move(scene, 1, 0, 0);
    assert_string_equal(next_round(scene), "move 2 6,0");
    assert_int_equal(scene_unit(scene, 2)->memory.target, NO_UNIT);
    assert_string_equal(next_round(scene), "");
}

static void sentry_forgets_the_slain_and_keeps_to_a_detour(void **state) {
    Scene *scene = scene_stage(state, "2.....1.3", "Frail Tank vs Guard", "");
    assert_contains(next_round(scene), "death 1");
    assert_string_equal(next_round(scene), "");

    scene = scene_stage(state, "123..... .######. ........", "Tank vs Guard Guard", "");
    assert_string_equal(after_rounds(scene, 5), "12...... 3######. ........");
}

static void coward_flees_out_of_sight_or_as_far_as_it_can(void **state) {
    Scene *scene = scene_stage(state, "1.2... ###.##", "Hero vs Medic", "");
    assert_string_equal(next_round(scene), "move 2 3,1");
    assert_string_equal(next_round(scene), "");
    scene = scene_stage(state, "12.", "Hero vs Medic", "");
    assert_string_equal(next_round(scene), "move 2 2,0");
    assert_string_equal(next_round(scene), "");
}

static void coward_heals_from_a_safe_tile_but_not_while_watched(void **state) {
    Scene *scene = scene_stage(state, "1.2......3", "Hero vs Dummy Medic", "");
    scene_use(scene, 1, "Bolt", 2, 0);
    assert_string_equal(next_round(scene), "move 3 6,0; use 3 Soothe 2,0; heal 2 2");
    scene = scene_stage(state, "1.2....3 #####.##", "Hero vs Dummy Medic", "");
    scene_use(scene, 1, "Bolt", 2, 0);
    assert_string_equal(next_round(scene), "move 3 5,1; use 3 Soothe 2,0; heal 2 2");
    scene = scene_stage(state, "1.23", "Hero vs Dummy Medic", "");
    scene_use(scene, 1, "Bolt", 2, 0);
    assert_string_equal(next_round(scene), "");
}

static void slimer_plugs_the_door_that_the_mages_need(void **state) {
    Scene *scene = scene_stage(state, "..#.2. 1..... ..#...", "Hero vs Spitter", "Goal Reach 5 2");
    scene_play_round(scene);
    assert_non_null(scene_find(scene, EVENT_TERRAIN, NO_UNIT));
    int walked = 0;
    const Cell banner = scene->battle->goal.cell;
    assert_int_equal(
        battle_route(scene->battle, 1, scene->mind->pathfinder, banner, &walked).length, 0);
}

static void slimer_spits_when_crowded_and_falls_back_when_wounded(void **state) {
    Scene *scene = scene_stage(state, "12........", "Hero vs Spitter", "");
    assert_string_equal(next_round(scene), "use 2 Spit 0,0; damage 1 1");
    scene_use(scene, 1, "Bolt", 1, 0);
    after_rounds(scene, 2);
    assert_true(scene_distance(scene, 1, 2) > 5);
    assert_lacks(next_round(scene), "move");
}

static void bomber_bursts_where_it_catches_the_most(void **state) {
    Scene *scene = scene_stage(state, "..2. 14.. ..3.", "Tank Tank Tank vs Blister", "");
    assert_string_equal(next_round(scene),
                        "move 4 2,1; use 4 Burst 2,1; death 4; damage 2 3; damage 3 3");
}

static void bomber_spares_friends_if_it_can_but_bursts_regardless(void **state) {
    Scene *scene = scene_stage(state, "1.3 .2.", "Tank vs Blister Dummy", "");
    assert_string_equal(next_round(scene), "move 2 0,1; use 2 Burst 0,1; death 2; damage 1 3");
    scene = scene_stage(state, "123", "Tank vs Blister Dummy", "");
    assert_contains(next_round(scene), "damage 1 3; damage 3 3");
}

static void bomber_closes_in_braves_fire_and_never_bursts_on_nobody(void **state) {
    Scene *scene = scene_stage(state, "1^.......2", "Tank vs Blister", "");
    assert_string_equal(next_round(scene), "move 2 6,0; move 2 3,0");
    assert_contains(next_round(scene), "damage 1 3");
    assert_string_equal(after_rounds(scene_stage(state, "1#..2", "Tank vs Blister", ""), 3),
                        "1#2..");
}

static void stalker_phases_toward_the_weakest_and_then_the_next(void **state) {
    Scene *scene = scene_stage(state, "2##.#31", "Tank Frail vs Shade", "");
    assert_string_equal(next_round(scene), "move 3 1,0; use 3 Punch 0,0; damage 2 2; death 2");
    assert_string_equal(next_round(scene), "move 3 5,0; use 3 Punch 6,0; damage 1 2");
}

static void necromancer_waits_at_the_edge_of_danger(void **state) {
    Scene *scene = scene_stage(state, "1............2", "Hero vs Lich", "");
    assert_string_equal(after_rounds(scene, 2), "1.......2.....");
    assert_string_equal(next_round(scene), "");
    scene_move(scene, 1, 3, 0);
    assert_string_equal(next_round(scene), "use 2 Hex 3,0; damage 1 2; move 2 11,0");
}

static void necromancer_prefers_a_kill_and_then_the_most_dangerous(void **state) {
    Scene *scene = scene_stage(state, "2......31", "Hero Frail vs Lich", "");
    assert_string_equal(next_round(scene), "move 3 5,0; use 3 Hex 0,0; damage 2 2; death 2");
    scene = scene_stage(state, "132", "Dummy Hero vs Lich", "");
    assert_string_equal(next_round(scene), "use 3 Hex 2,0; damage 2 2");
}

static void necromancer_raises_the_fallen_unless_they_are_stood_on(void **state) {
    Scene *scene = scene_stage(state, "13....4 2######", "Hero Hero vs Frail Lich", "");
    scene_use(scene, 1, "Bolt", 1, 0);
    assert_contains(next_round(scene), "use 4 RaiseDead 1,0; summon 3 1,0");
    scene_start(scene, "Stage", NULL);
    scene_use(scene, 1, "Bolt", 1, 0);
    scene_move(scene, 2, 1, 0);
    assert_lacks(next_round(scene), "summon");
}

static void every_profile_waits_when_shut_in(void **state) {
    Scene *scene = scene_stage(state, "1XXXXXX2X3X4X5X6X7X8X9",
                               "Hero vs Drifter Brute Bowman Guard Medic Blister Shade Lich",
                               "Terrain\nName Void\nSymbol X\nBlocksSight");
    assert_string_equal(next_round(scene), "");
}

static void one_mages_step_does_not_reshuffle_a_far_ghost(void **state) {
    Scene *scene = scene_stage(state, "3......#2 .......#. .......## ......1##",
                               "Tank Hero vs Guard:Passive", "");
    for (int seed = 0; seed < SEEDS; seed++) {
        restart_with_seed(scene, seed);
        scene_play_round(scene);
        const Cell unmoved = scene_unit(scene, 3)->cell;
        restart_with_seed(scene, seed);
        assert_int_equal(scene_move(scene, 2, 8, 1), ACCEPTED);
        scene_play_round(scene);
        assert_int_equal(scene_unit(scene, 3)->cell, unmoved);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENE_TEST(passive_keeps_its_goal_until_it_arrives_and_never_attacks),
        SCENE_TEST(passive_passes_when_walled_in_and_never_stops_on_harm),
        SCENE_TEST(zombie_goes_by_walking_cost_and_strikes),
        SCENE_TEST(zombie_takes_one_of_the_shortest_routes_at_random),
        SCENE_TEST(zombies_fan_out_around_their_prey),
        SCENE_TEST(zombies_queue_in_a_corridor_and_at_a_held_door),
        SCENE_TEST(zombies_with_no_route_come_as_near_as_they_can_and_wait),
        SCENE_TEST(zombie_turns_elsewhere_when_its_prey_is_slain_mid_turn),
        SCENE_TEST(archer_closes_only_until_it_has_range_and_sight),
        SCENE_TEST(archer_backs_off_and_when_cornered_shoots_whom_it_can),
        SCENE_TEST(archer_with_no_firing_tile_waits_or_picks_another_foe),
        SCENE_TEST(sentry_idles_until_a_foe_is_within_three),
        SCENE_TEST(sentry_picks_the_nearest_then_the_weakest_then_at_random),
        SCENE_TEST(sentry_walks_to_where_it_last_saw_its_prey_and_forgets),
        SCENE_TEST(sentry_forgets_the_slain_and_keeps_to_a_detour),
        SCENE_TEST(coward_flees_out_of_sight_or_as_far_as_it_can),
        SCENE_TEST(coward_heals_from_a_safe_tile_but_not_while_watched),
        SCENE_TEST(slimer_plugs_the_door_that_the_mages_need),
        SCENE_TEST(slimer_spits_when_crowded_and_falls_back_when_wounded),
        SCENE_TEST(bomber_bursts_where_it_catches_the_most),
        SCENE_TEST(bomber_spares_friends_if_it_can_but_bursts_regardless),
        SCENE_TEST(bomber_closes_in_braves_fire_and_never_bursts_on_nobody),
        SCENE_TEST(stalker_phases_toward_the_weakest_and_then_the_next),
        SCENE_TEST(necromancer_waits_at_the_edge_of_danger),
        SCENE_TEST(necromancer_prefers_a_kill_and_then_the_most_dangerous),
        SCENE_TEST(necromancer_raises_the_fallen_unless_they_are_stood_on),
        SCENE_TEST(every_profile_waits_when_shut_in),
        SCENE_TEST(one_mages_step_does_not_reshuffle_a_far_ghost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
