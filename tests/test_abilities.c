/* Aiming, effects and the limits on use. Pushes have a file of their own. */
#include "support/invariants.h"

/* Unit 1 is a Caster, whose one ability, Spell, has the keys that follow. */
#define SPELL "Unit\nName Caster\nMage\nHealth 9\nUses Spell\nAbility\nName Spell\n"

static const char *cast(Scene *scene, int x, int y) {
    assert_int_equal(scene_use(scene, 1, "Spell", x, y), ACCEPTED);
    assert_sound(scene->battle);
    return scene_events(scene);
}

static void the_target_lies_between_the_minimum_and_maximum_range(void **state) {
    Scene *scene = scene_stage(state, "1.... ....2", "Caster vs Dummy", SPELL "Range 2 3");
    assert_int_equal(scene_use(scene, 1, "Spell", 1, 0), REFUSED_TOO_NEAR);
    assert_int_equal(scene_use(scene, 1, "Spell", 3, 1), REFUSED_TOO_FAR);
    assert_int_equal(scene_use(scene, 1, "Spell", -1, 1), REFUSED_OFF_MAP);
    assert_int_equal(scene_use(scene, 1, "Bolt", 2, 0), REFUSED_NO_SUCH_ABILITY);
    assert_string_equal(cast(scene, 1, 1), "use 1 Spell 1,1");
    assert_string_equal(cast(scene, 3, 0), "use 1 Spell 3,0");
}

static void terrain_blocks_sight_and_units_do_not(void **state) {
    Scene *scene = scene_stage(state, "2#1t34", "Caster vs Dummy Dummy Dummy", SPELL "Range 1 4");
    assert_int_equal(scene_use(scene, 1, "Spell", 0, 0), REFUSED_OUT_OF_SIGHT);
    assert_int_equal(scene_use(scene, 1, "Spell", 5, 0), ACCEPTED);
    scene = scene_stage(state, "2#1", "Caster vs Dummy", SPELL "Range 1 4\nArcs\nDamage 2");
    assert_string_equal(cast(scene, 0, 0), "use 1 Spell 0,0; damage 2 2");
}

static void cost_and_ends_turn_spend_ap(void **state) {
    static const struct {
        const char *data;
        int left;
    } CASES[] = {
        {SPELL, 1}, {SPELL "Cost 0", 2}, {SPELL "Cost 2", 0}, {SPELL "Cost 0\nEndsTurn", 0}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Scene *scene = scene_stage(state, "12", "Caster vs Dummy", CASES[i].data);
        cast(scene, 1, 0);
        assert_int_equal(scene_unit(scene, 1)->ap, CASES[i].left);
        assert_int_equal(scene_use(scene, 1, "Spell", 1, 0),
                         CASES[i].left > 0 ? ACCEPTED : REFUSED_NO_AP);
    }
    Scene *scene = scene_stage(state, "12", "Caster vs Dummy", SPELL "Cost 3");
    assert_int_equal(scene_use(scene, 1, "Spell", 1, 0), REFUSED_NO_AP);
}

static void charges_run_out_for_good(void **state) {
    Scene *scene = scene_stage(state, "12", "Caster vs Dummy", SPELL "Charges 2");
    cast(scene, 1, 0);
    cast(scene, 1, 0);
    scene_play_round(scene);
    assert_int_equal(scene_use(scene, 1, "Spell", 1, 0), REFUSED_NO_CHARGES);
}

static void a_cooldown_counts_turns(void **state) {
    Scene *scene = scene_stage(state, "12", "Caster vs Dummy", SPELL "Cooldown 2");
    cast(scene, 1, 0);
    for (int turn = 1; turn <= 2; turn++) {
        assert_int_equal(scene_use(scene, 1, "Spell", 1, 0), REFUSED_COOLING_DOWN);
        scene_play_round(scene);
    }
    assert_int_equal(scene_use(scene, 1, "Spell", 1, 0), ACCEPTED);
}

static void an_area_is_a_diamond_that_hits_friends_too(void **state) {
    Scene *scene = scene_stage(state, ".24 13. ..5", "Caster Dummy vs Dummy Dummy Dummy",
                               SPELL "Area 1\nDamage 2");
    assert_string_equal(cast(scene, 1, 1), "use 1 Spell 1,1; damage 2 2; damage 1 2; damage 3 2");
    assert_int_equal(scene_unit(scene, 1)->damage_dealt, 2);
}

static void healing_stops_at_full_health(void **state) {
    Scene *scene = scene_stage(state, "13 2.", "Caster Hero vs Dummy", SPELL "Heal 3");
    scene_use(scene, 2, "Bolt", 1, 0);
    assert_string_equal(cast(scene, 1, 0), "use 1 Spell 1,0; heal 3 2");
    assert_string_equal(cast(scene, 1, 0), "use 1 Spell 1,0");
}

static void a_death_frees_the_tile_and_is_credited(void **state) {
    Scene *scene = scene_stage(state, "12.3", "Caster vs Frail Dummy", SPELL "Damage 4");
    assert_string_equal(cast(scene, 1, 0), "use 1 Spell 1,0; damage 2 4; death 2");
    assert_int_equal(scene_find(scene, EVENT_DAMAGE, 2)->change, 1);
    assert_int_equal(scene_unit(scene, 1)->kills, 1);
    assert_int_equal(scene_move(scene, 1, 1, 0), ACCEPTED);
}

static void deaths_set_off_a_chain(void **state) {
    Scene *scene =
        scene_stage(state, "1.234", "Caster vs Blister Blister Dummy", SPELL "Range 1 2\nDamage 2");
    assert_string_equal(cast(scene, 2, 0),
                        "use 1 Spell 2,0; damage 2 2; death 2; use 2 Burst 2,0; damage 3 3; "
                        "death 3; use 3 Burst 3,0; damage 4 3");
    assert_int_equal(scene_find(scene, EVENT_USE, 3)->cause, CAUSE_DEATH);
}

static void a_sacrifice_bursts_once_and_leaves_no_remains(void **state) {
    Scene *scene = scene_stage(state, "213", "Blister Dummy vs Dummy", "");
    assert_int_equal(scene_use(scene, 1, "Burst", 1, 0), ACCEPTED);
    assert_string_equal(scene_events(scene), "use 1 Burst 1,0; death 1; damage 2 3; damage 3 3");
    assert_int_equal(scene_unit(scene, 1)->status, UNIT_GONE);
}

static void a_hazard_hurts_those_who_stop_but_not_those_who_cross_or_stay(void **state) {
    Scene *scene = scene_stage(state, "1^.^.2", "Hero vs Dummy", "");
    scene_move(scene, 1, 2, 0);
    assert_string_equal(scene_events(scene), "move 1 2,0");
    scene_move(scene, 1, 3, 0);
    assert_string_equal(scene_events(scene), "move 1 3,0; damage 1 1");
    scene_play_round(scene);
    assert_string_equal(scene_events(scene), "");
}

static void a_cover_spares_walls_and_hazards_and_fades(void **state) {
    Scene *scene = scene_stage(state, "1#. ~,. ..2", "Caster vs Dummy",
                               SPELL "Range 1 2\nArcs\nArea 1\nLeaves Fire 2");
    cast(scene, 1, 1);
    scene_play_round(scene);
    assert_string_equal(scene_picture(scene), "1#. ~^^ .^2");
    scene_play_round(scene);
    assert_string_equal(scene_picture(scene), "1#. ~,. ..2");
    assert_sound(scene->battle);
}

static void a_cover_without_turns_stays_and_a_new_one_restarts_the_count(void **state) {
    Scene *scene = scene_stage(state, "1.2", "Caster vs Dummy", SPELL "Leaves Bog");
    cast(scene, 1, 0);
    scene_play_round(scene);
    assert_string_equal(scene_picture(scene), "1,2");

    scene = scene_stage(state, "1.2", "Caster vs Dummy", SPELL "Leaves Fire 2");
    for (int turn = 1; turn <= 2; turn++) {
        cast(scene, 1, 0);
        scene_play_round(scene);
    }
    assert_string_equal(scene_picture(scene), "1^2");
    scene_play_round(scene);
    assert_string_equal(scene_picture(scene), "1.2");
}

static void a_unit_can_walk_off_a_cover_that_it_could_not_enter(void **state) {
    Scene *scene = scene_stage(state, "1..2", "Caster vs Brute", SPELL "Range 1 3\nLeaves Slime");
    cast(scene, 3, 0);
    scene_play_round(scene);
    assert_string_equal(scene_picture(scene), "12.;");
}

static void a_pickup_goes_to_a_mage_who_ends_a_move_on_it(void **state) {
    Scene *scene = scene_stage(state, "1..2.3", "Caster Dummy vs Dummy",
                               "PlacePickup Tonic 1 0\nPlacePickup Tonic 4 0\n" SPELL
                               "Range 0 0\nCost 0\nDamage 2\nCharges 2");
    cast(scene, 0, 0);
    cast(scene, 0, 0);
    scene_move(scene, 2, 4, 0);
    assert_string_equal(scene_events(scene), "move 2 4,0");
    scene_move(scene, 1, 2, 0);
    assert_string_equal(scene_events(scene), "move 1 2,0");
    scene_move(scene, 1, 1, 0);
    assert_string_equal(scene_events(scene), "move 1 1,0; pickup 1 1,0; heal 1 3");
    assert_int_equal(scene_unit(scene, 1)->charges[0], 1);
    assert_null(battle_pickup(scene->battle, scene_cell(scene, 1, 0)));
}

static void a_summons_needs_room_and_acts_from_the_next_turn(void **state) {
    Scene *scene = scene_stage(state, "#1.. .2..", "Caster vs Dummy", SPELL "Summon Hero");
    assert_int_equal(scene_use(scene, 1, "Spell", 0, 0), REFUSED_CANNOT_STAND);
    assert_int_equal(scene_use(scene, 1, "Spell", 1, 1), REFUSED_OCCUPIED);
    assert_string_equal(cast(scene, 2, 0), "use 1 Spell 2,0; summon 3 2,0");
    assert_int_equal(scene_move(scene, 3, 3, 0), REFUSED_NO_AP);
    scene_play_round(scene);
    assert_int_equal(scene_move(scene, 3, 3, 0), ACCEPTED);
}

static void the_ground_hurts_whoever_appears_on_it(void **state) {
    Scene *scene = scene_stage(state, "1~^2", "Caster vs Dummy",
                               "Reinforce 2 Enemy Dummy 2 0\n" SPELL "Summon Straw");
    assert_string_equal(cast(scene, 1, 0), "use 1 Spell 1,0; summon 4 1,0; damage 4 99; death 4");
    scene_play_round(scene);
    assert_string_equal(scene_events(scene), "rise 3 2,0; damage 3 1");
}

static void endless_summoning_stops_at_the_limit_of_units(void **state) {
    Scene *scene =
        scene_stage(state, "1~.2", "Caster vs Dummy",
                    "Unit\nName Hydra\nHealth 1\nOnDeath Spell\n" SPELL "Range 1 2\nSummon Hydra");
    cast(scene, 1, 0);
    assert_int_equal(scene->battle->unit_count, MAX_UNITS);
    assert_int_equal(scene_use(scene, 1, "Spell", 2, 0), REFUSED_TOO_MANY_UNITS);
}

static void a_fallen_ally_is_raised_once(void **state) {
    Scene *scene =
        scene_stage(state, "1234 ..5.", "Caster Frail Hero Hero vs Dummy", SPELL "Raise 3");
    assert_int_equal(scene_use(scene, 1, "Spell", 0, 1), REFUSED_NO_REMAINS);
    scene_use(scene, 3, "Bolt", 1, 0);
    assert_string_equal(cast(scene, 1, 0), "use 1 Spell 1,0; summon 2 1,0");
    assert_int_equal(scene_unit(scene, 2)->health, 1);
    scene_use(scene, 4, "Bolt", 1, 0);
    assert_int_equal(scene_use(scene, 1, "Spell", 1, 0), REFUSED_NO_REMAINS);
}

static void foes_the_burnt_and_the_stood_upon_stay_down(void **state) {
    Scene *scene = scene_stage(state, "4^3. .125 ..6.", "Caster Hero Frail Frail vs Frail Dummy",
                               SPELL "Range 1 3\nRaise 1");
    scene_move(scene, 4, 1, 0);
    assert_int_equal(scene_use(scene, 1, "Spell", 1, 0), REFUSED_NO_REMAINS);
    scene_use(scene, 2, "Bolt", 3, 1);
    assert_int_equal(scene_use(scene, 1, "Spell", 3, 1), REFUSED_NO_REMAINS);
    scene_play_round(scene);
    scene_use(scene, 2, "Bolt", 2, 0);
    scene_play_round(scene);
    scene_move(scene, 2, 2, 0);
    assert_int_equal(scene_use(scene, 1, "Spell", 2, 0), REFUSED_OCCUPIED);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENE_TEST(the_target_lies_between_the_minimum_and_maximum_range),
        SCENE_TEST(terrain_blocks_sight_and_units_do_not),
        SCENE_TEST(cost_and_ends_turn_spend_ap),
        SCENE_TEST(charges_run_out_for_good),
        SCENE_TEST(a_cooldown_counts_turns),
        SCENE_TEST(an_area_is_a_diamond_that_hits_friends_too),
        SCENE_TEST(healing_stops_at_full_health),
        SCENE_TEST(a_death_frees_the_tile_and_is_credited),
        SCENE_TEST(deaths_set_off_a_chain),
        SCENE_TEST(a_sacrifice_bursts_once_and_leaves_no_remains),
        SCENE_TEST(a_hazard_hurts_those_who_stop_but_not_those_who_cross_or_stay),
        SCENE_TEST(a_cover_spares_walls_and_hazards_and_fades),
        SCENE_TEST(a_cover_without_turns_stays_and_a_new_one_restarts_the_count),
        SCENE_TEST(a_unit_can_walk_off_a_cover_that_it_could_not_enter),
        SCENE_TEST(a_pickup_goes_to_a_mage_who_ends_a_move_on_it),
        SCENE_TEST(a_summons_needs_room_and_acts_from_the_next_turn),
        SCENE_TEST(the_ground_hurts_whoever_appears_on_it),
        SCENE_TEST(endless_summoning_stops_at_the_limit_of_units),
        SCENE_TEST(a_fallen_ally_is_raised_once),
        SCENE_TEST(foes_the_burnt_and_the_stood_upon_stay_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
