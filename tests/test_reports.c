/* What `run` and `sim` say of sieges and wars in plain text. */
#include "support/program.h"

/* One Dart breaks the Enemy's only sigil, and so takes its only heart. */
static const char KEEP[] = "Ability\nName Dart\nMana 1\nDamage 2\n"
                           "Sigil\nName Tower\nHealth 2\nMana 2\nUses Dart\n"
                           "Unit\nName Novice\nHealth 3\nMove 1\n"
                           "Battle\nName Keep\nMap\n...*...\nEnd\nMana Player 2\nHearts Enemy 1\n"
                           "PlaceSigil Player Tower 0 0 1\nPlaceSigil Enemy Tower 6 0\n"
                           "Place Player Novice 1 0\nPlace Enemy Novice 5 0\n";

static const char VALE[] = "War\nName Vale\nFaction Dawn Player\nFaction Court Plain\n"
                           "Stock Court 30 100\nSite Hearth Village Dawn 2 24 0 0\n"
                           "Site Ford Shrine Court 1 12 500 0\nRoad Hearth Ford\n";

static const char *report_of(Program *program, const char *arguments, const char *orders) {
    program_write(program, "keep.txt", KEEP);
    program_write(program, "vale.txt", VALE);
    assert_int_equal(program_run(program, arguments, orders), 0);
    return program_table(program);
}

static void a_siege_is_told_order_by_order(void **state) {
    assert_contains(
        report_of(*state, "run keep.txt --orders -",
                  "Range 1\nMove 1 2 0\nUndo\nMana Tower 2\nMan 1 Tower\nUse 1 Dart 6 0\n"),
        " Novice 1 can move to (2, 0)\n"
        " Novice 1 moves to (2, 0)\n"
        " (undo)\n"
        " the Player's Tower will have 2 mana\n"
        " Novice 1 mans Tower\n"
        " Novice 1 uses Dart on (6, 0)\n"
        " the Enemy's Tower takes 2 and has 0 left\n"
        " the Enemy's Tower breaks, leaving 0 hearts\n"
        "Player wins after 1 turn");
}

static void a_sieges_board_shows_mana_crews_and_hearts(void **state) {
    const char *boards = report_of(*state, "run keep.txt --orders - --board", "Man 1 Tower\n");
    assert_contains(boards, "Tower at (0, 0), health 2/2, mana 1, crew 0\n");
    assert_contains(boards, "Tower at (0, 0), health 2/2, mana 1, crew 1\n");
    assert_contains(boards, " Player hearts 4, wards 0\n Enemy hearts 1, wards 0\n");
}

static void a_siege_spell_counts_for_the_sigil_and_not_the_mage(void **state) {
    assert_contains(report_of(*state, "sim keep.txt --seeds 1..2", ""),
                    " Novice - - - - 1.00 - -\n"
                    " Tower 1.00 2.00 1.00 - 1.00 - - manned 1.00\n"
                    " Dart 1.00 2.00 1.00 -\n");
}

static void a_wars_board_shows_stores_sites_and_roads(void **state) {
    assert_contains(report_of(*state, "run vale.txt --turns 0 --board", ""),
                    " Dawn: 1 site, 0 honey, 0 mana\n"
                    " Court: 1 site, 30 honey, 100 mana\n"
                    " Hearth Village 2 Dawn 24 roads to Ford\n"
                    " Ford Shrine 1 Court 12 roads to Hearth\n");
}

static void a_wars_table_counts_wins_by_faction(void **state) {
    const char *table = report_of(*state, "sim vale.txt --seeds 1..3 --enemy idle", "");
    assert_contains(table, "every seed gives the same war");
    assert_contains(table, "Dawn (Plain) wins 3 100.0%");
    assert_contains(table, "Court (idle) wins 0 0.0%");
    assert_contains(table, "Mean turns 1.0 from 1 to 1");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PROGRAM_TEST(a_siege_is_told_order_by_order),
        PROGRAM_TEST(a_sieges_board_shows_mana_crews_and_hearts),
        PROGRAM_TEST(a_siege_spell_counts_for_the_sigil_and_not_the_mage),
        PROGRAM_TEST(a_wars_board_shows_stores_sites_and_roads),
        PROGRAM_TEST(a_wars_table_counts_wins_by_faction),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
