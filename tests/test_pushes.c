/* Push, Pull and Swap. */
#include "support/invariants.h"

typedef struct {
    const char *keys;
    const char *before; /* 1 casts at 2; a 3 and a 4 are bystanders */
    const char *after;
    const char *harm; /* the events from the first damage on */
} Case;

static Scene *stage_case(void **state, const char *keys, const char *picture) {
    Text data = {0};
    Text cast = {0};
    text_append(&data, "Unit\nName Caster\nHealth 9\nUses Spell\n");
    text_append(&data, "Ability\nName Spell\nRange 1 9\nArcs\n%s", keys);
    text_append(&cast, "Caster vs");
    for (int digit = '2'; strchr(picture, digit) != NULL; digit++) {
        text_append(&cast, " Dummy");
    }
    Scene *scene = scene_stage(state, picture, text_string(&cast), text_string(&data));
    text_free(&data);
    text_free(&cast);
    return scene;
}

static void play_cases(void **state, const Case *cases, int count) {
    for (const Case *test = cases; test < cases + count; test++) {
        Scene *scene = stage_case(state, test->keys, test->before);
        const Point at = grid_point(scene->battle->grid, scene_unit(scene, 2)->cell);
        assert_int_equal(scene_use(scene, 1, "Spell", at.x, at.y), ACCEPTED);
        assert_sound(scene->battle);
        assert_string_equal(scene_picture(scene), test->after);
        const char *harm = strstr(scene_events(scene), "damage");
        assert_string_equal(harm != NULL ? harm : "", test->harm);
    }
}

static void a_push_runs_along_the_longer_axis_and_sideways_on_a_tie(void **state) {
    static const Case CASES[] = {
        {"Push 2", "12...", "1..2.", ""},
        {"Push 2", "..2.1", "2...1", ""},
        {"Push 1", "1. .. .2 ..", "1. .. .. .2", ""},
        {"Push 1", ".. 2. .. .1", "2. .. .. .1", ""},
        {"Push 1", "1.. .2. ...", "1.. ..2 ...", ""},
        {"Push 2", "12,,.", "1.,2.", ""},
    };
    play_cases(state, CASES, COUNT_OF(CASES));
}

static void a_collision_stops_the_unit_and_hurts_both(void **state) {
    static const Case CASES[] = {
        {"Push 3", "12.#.", "1.2#.", "damage 2 1"},
        {"Push 1", "12.#.", "1.2#.", ""},
        {"Push 1", "12", "12", "damage 2 1"},
        {"Push 3", "12.3.", "1.23.", "damage 2 1; damage 3 1"},
        {"Push 1", "12;", "12;", "damage 2 1"},
        {"Push 1\nDamage 5", "123", "1.3", "damage 2 5; death 2"},
    };
    play_cases(state, CASES, COUNT_OF(CASES));
}

static void the_ground_hurts_where_a_push_ends(void **state) {
    static const Case CASES[] = {
        {"Push 1", "12~.3", "1.~.3", "damage 2 99; death 2"},
        {"Push 2", "12~.3", "1.~23", ""},
        {"Push 2", "12^#", "1.2#", "damage 2 1; damage 2 1"},
    };
    play_cases(state, CASES, COUNT_OF(CASES));
}

static void a_row_slides_without_piling_up_and_the_user_stays(void **state) {
    static const Case CASES[] = {
        {"Push 1\nArea 1", "1.324.", "1..324", ""},
        {"Pull 1\nArea 1", "1.324.", "1324..", ""},
        {"Push 1\nArea 1", ".12.", ".1.2", ""},
    };
    play_cases(state, CASES, COUNT_OF(CASES));
}

static void a_pull_stops_short_of_the_user(void **state) {
    static const Case CASES[] = {
        {"Pull 2", "1....2", "1..2..", ""},
        {"Pull 9", "1....2", "12....", ""},
        {"Pull 9", "12", "12", ""},
        {"Pull 9", "1... ...2", "1... 2...", ""},
        {"Pull 9", "1.3..2", "1.32..", "damage 2 1; damage 3 1"},
    };
    play_cases(state, CASES, COUNT_OF(CASES));
}

static void a_swap_needs_a_unit_and_ground_for_both(void **state) {
    play_cases(state, &(Case){"Swap", "1#2", "2#1", ""}, 1);
    Scene *scene = stage_case(state, "Swap", "1.2");
    assert_int_equal(scene_use(scene, 1, "Spell", 1, 0), REFUSED_NO_TARGET);
    scene = stage_case(state,
                       "Swap\nBattle\nName Walled\nMap\n.#\nEnd\n"
                       "Place Player Caster 0 0\nPlace Enemy Shade 1 0",
                       "12");
    scene_start(scene, "Walled", NULL);
    assert_int_equal(scene_use(scene, 1, "Spell", 1, 0), REFUSED_CANNOT_STAND);
}

static void a_swap_lands_the_other_on_the_users_hazard(void **state) {
    Scene *scene = stage_case(state, "Swap", "1^2");
    scene_move(scene, 1, 1, 0);
    scene_use(scene, 1, "Spell", 2, 0);
    assert_string_equal(scene_events(scene), "use 1 Spell 2,0; swap 1 2,0; swap 2 1,0; damage 2 1");
    assert_int_equal(scene->battle->tallies[SIDE_PLAYER].collisions, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENE_TEST(a_push_runs_along_the_longer_axis_and_sideways_on_a_tie),
        SCENE_TEST(a_collision_stops_the_unit_and_hurts_both),
        SCENE_TEST(the_ground_hurts_where_a_push_ends),
        SCENE_TEST(a_row_slides_without_piling_up_and_the_user_stays),
        SCENE_TEST(a_pull_stops_short_of_the_user),
        SCENE_TEST(a_swap_needs_a_unit_and_ground_for_both),
        SCENE_TEST(a_swap_lands_the_other_on_the_users_hazard),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
