/* The rules of the war, command by command. */
#include "gravesight/war/history.h"
#include "support/theatre.h"

static void assert_site(const Theatre *theatre, const char *site, FactionId owner, int army) {
    assert_int_equal(theatre_site(theatre, site)->owner, owner);
    assert_int_equal(theatre_site(theatre, site)->army, army);
}

static void sites_yield_by_level_from_the_second_turn(void **state) {
    Theatre *theatre = theatre_stage(state, "Player",
                                     "A Village Us 3 1, B Shrine Us 2 1, C Apiary Us 4 1, T "
                                     "Village Them 1 1, W Village Wild 5 1",
                                     "", "");
    theatre_play_turn(theatre);
    assert_site(theatre, "T", THEM, 1);
    theatre_play_turn(theatre);
    assert_site(theatre, "A", US, 7);
    assert_int_equal(theatre->war->factions[US].mana, 20);
    assert_int_equal(theatre->war->factions[US].honey, 20);
    assert_site(theatre, "T", THEM, 1);
    theatre_play_round(theatre);
    assert_site(theatre, "T", THEM, 3);
    assert_site(theatre, "W", WILD, 1);
}

static void losses_are_one_for_one_and_a_tie_takes_nothing(void **state) {
    Theatre *theatre = theatre_stage(
        state, "Player", "A Village Us 1 20, T Village Them 4 8, U Village Them 1 1", "A T", "");
    theatre_march(theatre, "A", "T", 3);
    assert_site(theatre, "T", THEM, 5);
    theatre_march(theatre, "A", "T", 5);
    assert_site(theatre, "T", THEM, 0);
    theatre_march(theatre, "A", "T", 2);
    assert_site(theatre, "T", US, 2);
    assert_site(theatre, "A", US, 10);
    assert_int_equal(theatre_site(theatre, "T")->level, 4);
}

static void troops_march_once_a_turn(void **state) {
    Theatre *theatre = theatre_stage(
        state, "Player", "A Shrine Us 1 9, B Shrine Us 1 3, C Shrine Wild 1 0, T Shrine Them 1 1",
        "A B, B C", "");
    theatre_march(theatre, "A", "B", 8);
    assert_int_equal(theatre_march(theatre, "B", "C", 4), WAR_REFUSED_WEARY);
    assert_int_equal(theatre_march(theatre, "B", "C", 3), WAR_ACCEPTED);
    assert_int_equal(theatre_march(theatre, "C", "B", 1), WAR_REFUSED_WEARY);
    theatre_play_round(theatre);
    assert_int_equal(theatre_march(theatre, "B", "C", 7), WAR_ACCEPTED);
}

static void a_refusal_says_why_and_changes_nothing(void **state) {
    enum { A, B, T };
    static const struct {
        WarCommand command;
        WarRefusal refusal;
    } CASES[] = {
        {{WAR_MARCH, A, T, 5}, WAR_REFUSED_NO_GARRISON},
        {{WAR_MARCH, A, T, 0}, WAR_REFUSED_NO_TROOPS},
        {{WAR_MARCH, A, B, 1}, WAR_REFUSED_NO_ROAD},
        {{WAR_MARCH, A, A, 1}, WAR_REFUSED_NO_ROAD},
        {{WAR_MARCH, T, A, 1}, WAR_REFUSED_NOT_OWN},
        {{WAR_MARCH, A, 3, 1}, WAR_REFUSED_NO_SUCH_SITE},
        {{WAR_UPGRADE, 0, A, 0}, WAR_REFUSED_NO_HONEY},
        {{WAR_UPGRADE, 0, B, 0}, WAR_REFUSED_TOP_LEVEL},
        {{WAR_UPGRADE, 0, T, 0}, WAR_REFUSED_NOT_OWN},
        {{WAR_CAST, 0, A, 0}, WAR_REFUSED_OWN},
        {{WAR_CAST, 0, T, 1}, WAR_REFUSED_NO_MANA},
        {{WAR_CAST, 0, T, 99}, WAR_REFUSED_NO_SUCH_SPELL},
        {{WAR_RALLY, A, B, 0}, WAR_REFUSED_NO_ROUTE},
        {{WAR_RALLY, A, T, 0}, WAR_REFUSED_NO_ROUTE},
    };
    Theatre *theatre =
        theatre_stage(state, "Player", "A Village Us 2 5, B Village Us 5 5, T Village Them 1 5",
                      "A T, T B", "Stock Us 49 299\n");
    const uint64_t before = war_hash(theatre->war);
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_int_equal(war_apply(theatre->war, CASES[i].command, &theatre->log),
                         CASES[i].refusal);
        assert_int_equal(war_hash(theatre->war), before);
    }
    assert_int_equal(theatre->log.events.count, 0);
}

static void spells_reach_anywhere_and_spare_the_last_troop(void **state) {
    Theatre *theatre = theatre_stage(state, "Player",
                                     "A Shrine Us 1 8, T Village Them 1 40, U Village Them 1 8, E "
                                     "Village Them 1 0, O Village Others 1 21",
                                     "", "Stock Us 0 1000\n");
    theatre_cast(theatre, "Earthquake", "U");
    assert_site(theatre, "T", THEM, 30);
    assert_site(theatre, "U", THEM, 6);
    assert_site(theatre, "E", THEM, 0);
    assert_site(theatre, "O", OTHERS, 21);
    theatre_cast(theatre, "Smite", "U");
    assert_site(theatre, "U", THEM, 1);
    theatre_cast(theatre, "Takeover", "O");
    assert_site(theatre, "O", US, 11);
    assert_int_equal(theatre->war->factions[US].mana, 100);
}

static void the_last_faction_standing_wins_whatever_the_wild_hold(void **state) {
    Theatre *theatre =
        theatre_stage(state, "Player",
                      "A Shrine Us 1 9, T Shrine Them 1 1, O Shrine Others 1 1, W Shrine Wild 1 9",
                      "A T, A O", "");
    theatre_march(theatre, "A", "T", 2);
    theatre_play_turn(theatre);
    assert_int_equal(theatre->war->acting, OTHERS);
    theatre_play_turn(theatre);
    theatre_march(theatre, "A", "O", 2);
    assert_int_equal(theatre->war->winner, US);
    assert_int_equal(theatre_march(theatre, "A", "O", 1), WAR_REFUSED_OVER);
}

static void a_war_past_its_turn_limit_is_a_draw(void **state) {
    Theatre *theatre =
        theatre_stage(state, "Player", "A Shrine Us 1 1, T Shrine Them 1 1", "", "Turns 2\n");
    theatre_play_round(theatre);
    assert_false(theatre->war->is_over);
    theatre_play_round(theatre);
    assert_true(theatre->war->is_over);
    assert_int_equal(theatre->war->winner, WILD);
    assert_int_equal(theatre->war->turn, 2);
}

static void hoards_stop_at_their_limit(void **state) {
    Theatre *theatre =
        theatre_stage(state, "Plain", "A Mine Us 9 1, B Mine Us 9 1, T Mine Them 9 9999", "A B",
                      "SiteKind\nName Mine\nLevels 9\nTroops 9999\nHoney 9999\n");
    for (int turn = 0; turn < 20; turn++) {
        theatre_play_round(theatre);
    }
    assert_site(theatre, "A", US, MAX_HOARD);
    assert_int_equal(theatre->war->factions[US].honey, MAX_HOARD);
    assert_int_equal(theatre_march(theatre, "A", "B", 1), WAR_REFUSED_CROWDED);
}

static void undo_and_redo_restore_the_whole_state(void **state) {
    Theatre *theatre = theatre_stage(state, "Player", "A Village Us 1 9, T Village Them 1 1", "A T",
                                     "Stock Us 25 0\n");
    War *war = theatre->war;
    const WarCommand orders[] = {war_upgrade(0), war_supply(true), war_march(0, 1, 5)};
    uint64_t hashes[COUNT_OF(orders) + 1] = {war_hash(war)};
    WarHistory history = {0};
    for (int i = 0; i < COUNT_OF(orders); i++) {
        assert_int_equal(war_history_order(&history, war, orders[i], NULL), WAR_ACCEPTED);
        hashes[i + 1] = war_hash(war);
    }
    for (int i = COUNT_OF(orders) - 1; i >= 0; i--) {
        assert_true(war_history_undo(&history, war));
        assert_int_equal(war_hash(war), hashes[i]);
    }
    assert_false(war_history_undo(&history, war));
    while (war_history_redo(&history, war, NULL)) {
    }
    assert_int_equal(war_hash(war), hashes[COUNT_OF(orders)]);
    war_history_forget(&history);
}

static Theatre *stage_column(void **state) {
    return theatre_stage(state, "Player",
                         "A Shrine Us 1 5, B Shrine Us 1 3, C Shrine Us 1 1, T Shrine Them 1 30",
                         "A B, B C, C T", "");
}

static void a_standing_order_runs_the_whole_way_and_lapses_with_its_site(void **state) {
    Theatre *theatre = stage_column(state);
    war_apply(theatre->war, war_rally(0, 2), NULL);
    assert_string_equal(theatre_play_round(theatre), "march A B 4; march B C 3");
    assert_string_equal(theatre_play_turn(theatre), "march B C 3");
    theatre_march(theatre, "T", "C", 20);
    assert_int_equal(theatre_site(theatre, "B")->rally, NO_SITE);
}

static void standing_orders_never_work_against_each_other(void **state) {
    Theatre *theatre = stage_column(state);
    war_apply(theatre->war, war_supply(true), NULL);
    assert_string_equal(theatre_play_round(theatre), "march A B 4; march B C 3");
    war_apply(theatre->war, war_rally(0, 2), NULL);
    war_apply(theatre->war, war_rally(2, 0), NULL);
    for (int turn = 0; turn < 3; turn++) {
        theatre_play_round(theatre);
    }
    assert_site(theatre, "A", US, 7);
    assert_string_equal(theatre_play_round(theatre), "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        THEATRE_TEST(sites_yield_by_level_from_the_second_turn),
        THEATRE_TEST(losses_are_one_for_one_and_a_tie_takes_nothing),
        THEATRE_TEST(troops_march_once_a_turn),
        THEATRE_TEST(a_refusal_says_why_and_changes_nothing),
        THEATRE_TEST(spells_reach_anywhere_and_spare_the_last_troop),
        THEATRE_TEST(the_last_faction_standing_wins_whatever_the_wild_hold),
        THEATRE_TEST(a_war_past_its_turn_limit_is_a_draw),
        THEATRE_TEST(hoards_stop_at_their_limit),
        THEATRE_TEST(undo_and_redo_restore_the_whole_state),
        THEATRE_TEST(a_standing_order_runs_the_whole_way_and_lapses_with_its_site),
        THEATRE_TEST(standing_orders_never_work_against_each_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
