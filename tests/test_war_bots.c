/* Each rule of the war bots, and the cases that such bots tend to get wrong. */
#include "support/theatre.h"

static const char *plain_turn(void **state, const char *sites, const char *roads,
                              const char *more) {
    return theatre_play_turn(theatre_stage(state, "Plain", sites, roads, more));
}

static void an_attack_needs_a_margin_rounded_up_and_an_army_larger_still(void **state) {
    assert_string_equal(plain_turn(state, "A Shrine Us 1 14, T Shrine Them 1 10", "A T", ""),
                        "march A T 13");
    assert_string_equal(plain_turn(state, "A Shrine Us 1 13, T Shrine Them 1 10", "A T", ""), "");
    assert_string_equal(plain_turn(state, "A Shrine Us 1 99, T Shrine Them 1 11", "A T", ""),
                        "march A T 15");
}

static void an_empty_neighbour_is_taken(void **state) {
    assert_string_equal(
        plain_turn(state, "A Shrine Us 1 2, W Shrine Wild 1 0, T Shrine Them 1 1", "A W", ""),
        "march A W 1");
}

static void neighbours_fall_weakest_first_whoever_holds_them(void **state) {
    assert_string_equal(
        plain_turn(state,
                   "A Shrine Us 1 20, T Shrine Them 1 9, W Shrine Wild 1 5, O Shrine Others 1 2",
                   "A T, A W, A O", ""),
        "march A O 3; march A W 7");
}

static void the_rear_steps_toward_the_nearest_front_and_then_the_weakest(void **state) {
    static const char ROADS[] = "R B, B F, R C, C G, F T, G T";
    assert_string_equal(plain_turn(state,
                                   "B Shrine Us 1 1, C Shrine Us 1 1, R Shrine Us 1 9, F Shrine Us "
                                   "1 5, G Shrine Us 1 4, T Shrine Them 1 99",
                                   ROADS, ""),
                        "march R C 8");
    assert_string_equal(plain_turn(state,
                                   "B Shrine Us 1 1, C Shrine Us 1 1, R Shrine Us 1 9, F Shrine Us "
                                   "1 4, G Shrine Us 1 5, T Shrine Them 1 99",
                                   ROADS, ""),
                        "march R B 8");
    assert_string_equal(plain_turn(state,
                                   "B Shrine Us 1 1, C Shrine Us 1 1, R Shrine Us 1 9, F Shrine Us "
                                   "1 50, G Shrine Us 1 4, T Shrine Them 1 99",
                                   ROADS, "Road R F\n"),
                        "march R F 8");
}

static void a_site_that_wins_its_last_front_follows_up_at_once(void **state) {
    assert_string_equal(plain_turn(state, "A Shrine Us 1 20, W Shrine Wild 1 1, T Shrine Them 1 99",
                                   "A W, W T", ""),
                        "march A W 2; march A W 17");
}

static void cut_off_and_disconnected_sites_do_no_harm(void **state) {
    Theatre *theatre = theatre_stage(state, "Plain",
                                     "Lone Shrine Us 1 9, X Shrine Us 1 9, Y Shrine Us 1 9, A "
                                     "Shrine Us 1 9, F Shrine Us 1 1, T Shrine Them 1 99",
                                     "X Y, A F, F T", "");
    assert_string_equal(theatre_play_round(theatre), "march A F 8");
    assert_string_equal(theatre_play_round(theatre), "");
}

static void troops_never_shuttle_between_two_fronts(void **state) {
    static const char *const BOTS[] = {"Plain", "Marshal", "Raider", "Warden", "Hexer"};
    for (int i = 0; i < COUNT_OF(BOTS); i++) {
        Theatre *theatre = theatre_stage(state, BOTS[i],
                                         "F Village Us 1 3, A Village Us 1 9, M Village Us 5 30, B "
                                         "Village Us 1 9, G Village Us 1 2, T Shrine Them 1 9999",
                                         "T F, F A, A M, M B, B G, G T", "");
        for (int turn = 0; turn < 20; turn++) {
            const char *deeds = theatre_play_round(theatre);
            assert_contains(deeds, "march M ");
            assert_lacks(deeds, "march F");
            assert_lacks(deeds, "march G");
            assert_lacks(deeds, "A M");
            assert_lacks(deeds, "B M");
        }
    }
}

static void shrine_levels_choose_the_spell_that_it_saves_for(void **state) {
    static const struct {
        int levels[2];
        int mana;
        const char *deeds;
    } CASES[] = {{{1, 1}, 999, "Smite T"},
                 {{1, 1}, 99, ""},
                 {{1, 2}, 999, "Earthquake T"},
                 {{2, 2}, 300, "Earthquake T"},
                 {{2, 2}, 299, ""},
                 {{2, 3}, 500, "Takeover T"},
                 {{5, 5}, 499, ""}};
    Text sites = {0};
    Text stock = {0};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        text_set(&sites, "A Shrine Us %d 1, B Shrine Us %d 1, V Village Us 5 1, T Shrine Them 1 40",
                 CASES[i].levels[0], CASES[i].levels[1]);
        assert_string_equal(plain_turn(state, text_string(&sites), "",
                                       text_set(&stock, "Stock Us 0 %d\n", CASES[i].mana)),
                            CASES[i].deeds);
    }
    text_free(&sites);
    text_free(&stock);
}

static void takeover_picks_the_largest_army_that_is_not_wild(void **state) {
    assert_string_equal(plain_turn(state,
                                   "A Shrine Us 5 99, T Shrine Them 5 20, O Shrine Others 1 21, U "
                                   "Shrine Them 1 3, W Shrine Wild 1 80",
                                   "", "Stock Us 0 500\n"),
                        "Takeover O");
}

static void earthquake_picks_the_owner_who_loses_most(void **state) {
    assert_string_equal(
        plain_turn(state,
                   "A Shrine Us 3 1, O Shrine Others 1 40, T Shrine Them 1 24, U Shrine Them 1 24",
                   "", "Stock Us 0 300\n"),
        "Earthquake T");
}

static void mana_is_not_wasted_on_lone_troops_or_the_wild(void **state) {
    assert_string_equal(plain_turn(state, "A Shrine Us 1 1, T Shrine Them 1 1, W Shrine Wild 1 50",
                                   "", "Stock Us 0 100\n"),
                        "");
}

static void each_faction_casts_once_a_turn(void **state) {
    Theatre *theatre = theatre_stage(state, "Plain", "A Shrine Us 1 50, T Shrine Them 1 50", "",
                                     "Stock Us 0 900\nStock Them 0 900\n");
    theatre->seats.of[THEM] = theatre->seats.of[US];
    for (int turn = 0; turn < 2; turn++) {
        assert_string_equal(theatre_play_turn(theatre), "Smite T");
        assert_string_equal(theatre_play_turn(theatre), "Smite A");
    }
}

static void upgrades_go_to_apiaries_then_villages_then_shrines(void **state) {
    assert_string_equal(
        plain_turn(state, "S Shrine Us 4 1, V Village Us 4 1, A Apiary Us 3 1, T Shrine Them 1 1",
                   "", "Stock Us 375 0\n"),
        "upgrade A 4; upgrade A 5; upgrade V 5; upgrade S 5");
}

static void the_safest_site_is_upgraded_first(void **state) {
    assert_string_equal(
        plain_turn(state, "F Apiary Us 1 1, R Apiary Us 1 1, M Apiary Us 1 1, T Shrine Them 1 9",
                   "T F, F M, M R", "Stock Us 25 0\n"),
        "upgrade R 2");
    assert_string_equal(
        plain_turn(state, "F Apiary Us 1 1, G Apiary Us 1 1, T Shrine Them 1 9, U Shrine Them 1 2",
                   "T F, U G", "Stock Us 25 0\n"),
        "upgrade G 2");
}

static void honey_is_saved_for_the_wanted_upgrade(void **state) {
    Theatre *theatre =
        theatre_stage(state, "Plain", "V Village Us 1 1, A Apiary Us 3 1, T Shrine Them 1 1", "",
                      "Stock Us 50 0\n");
    assert_string_equal(theatre_play_round(theatre), "");
    assert_string_equal(theatre_play_round(theatre), "");
    assert_string_equal(theatre_play_round(theatre), "upgrade A 4");
}

static const char *pooled_turn(void **state, const char *keys, const char *sites,
                               const char *roads) {
    char record[128];
    snprintf(record, sizeof record, "WarBot\nName Pooler\nPools\nOdds 130\n%s\n", keys);
    return theatre_play_turn(theatre_stage(state, "Pooler", sites, roads, record));
}

static void a_pooling_bot_joins_sites_that_are_too_weak_alone(void **state) {
    static const char SITES[] = "A Shrine Us 1 9, B Shrine Us 1 9, T Shrine Them 1 10";
    assert_string_equal(plain_turn(state, SITES, "A T, B T", ""), "");
    assert_string_equal(pooled_turn(state, "", SITES, "A T, B T"), "march A T 8; march B T 5");
}

static void a_reserve_is_kept_against_other_rivals_only(void **state) {
    assert_string_equal(pooled_turn(state, "Reserve 50",
                                    "A Shrine Us 1 32, T Shrine Them 1 10, O Shrine Others 1 40",
                                    "A T, A O"),
                        "");
    assert_string_equal(pooled_turn(state, "Reserve 50",
                                    "A Shrine Us 1 33, T Shrine Them 1 10, O Shrine Others 1 40",
                                    "A T, A O"),
                        "march A T 13");
    assert_string_equal(pooled_turn(state, "Reserve 50",
                                    "A Shrine Us 1 14, T Shrine Them 1 10, W Shrine Wild 1 40",
                                    "A T, A W"),
                        "march A T 13");
}

static void holds_and_prize_change_the_size_and_the_order_of_attacks(void **state) {
    static const char SITES[] =
        "A Shrine Us 1 16, S Shrine Wild 1 8, V Village Wild 1 10, T Shrine Them 1 6";
    static const char ROADS[] = "A S, A V, S T";
    assert_string_equal(pooled_turn(state, "", SITES, ROADS), "march A S 11");
    assert_string_equal(pooled_turn(state, "Holds 50", SITES, ROADS), "march A S 14");
    assert_string_equal(pooled_turn(state, "Prize Village 3", SITES, ROADS), "march A V 13");
}

static void a_bot_says_why_it_acts_and_why_it_waits(void **state) {
    Theatre *theatre =
        theatre_stage(state, "Plain", "A Apiary Us 2 9, W Shrine Wild 1 2, T Shrine Them 1 10",
                      "A W, A T", "Stock Us 30 0\n");
    theatre->log.explains = true;
    theatre_play_turn(theatre);
    const WarEvent *events = theatre->log.events.items;
    assert_string_equal(events[0].text,
                        "it wants to upgrade A next, it saves, and has 30 of 50 honey");
    assert_string_equal(events[1].text, "W is held by 2, an attack needs 3, and A can send 8");
    assert_int_equal(events[2].kind, WAR_EVENT_MARCH);
    assert_string_equal(events[5].text,
                        "T is held by 10, an attack needs 13, and A can send only 5");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        THEATRE_TEST(an_attack_needs_a_margin_rounded_up_and_an_army_larger_still),
        THEATRE_TEST(an_empty_neighbour_is_taken),
        THEATRE_TEST(neighbours_fall_weakest_first_whoever_holds_them),
        THEATRE_TEST(the_rear_steps_toward_the_nearest_front_and_then_the_weakest),
        THEATRE_TEST(a_site_that_wins_its_last_front_follows_up_at_once),
        THEATRE_TEST(cut_off_and_disconnected_sites_do_no_harm),
        THEATRE_TEST(troops_never_shuttle_between_two_fronts),
        THEATRE_TEST(shrine_levels_choose_the_spell_that_it_saves_for),
        THEATRE_TEST(takeover_picks_the_largest_army_that_is_not_wild),
        THEATRE_TEST(earthquake_picks_the_owner_who_loses_most),
        THEATRE_TEST(mana_is_not_wasted_on_lone_troops_or_the_wild),
        THEATRE_TEST(each_faction_casts_once_a_turn),
        THEATRE_TEST(upgrades_go_to_apiaries_then_villages_then_shrines),
        THEATRE_TEST(the_safest_site_is_upgraded_first),
        THEATRE_TEST(honey_is_saved_for_the_wanted_upgrade),
        THEATRE_TEST(a_pooling_bot_joins_sites_that_are_too_weak_alone),
        THEATRE_TEST(a_reserve_is_kept_against_other_rivals_only),
        THEATRE_TEST(holds_and_prize_change_the_size_and_the_order_of_attacks),
        THEATRE_TEST(a_bot_says_why_it_acts_and_why_it_waits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
