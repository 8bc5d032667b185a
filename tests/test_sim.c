/* `gravesight sim`, through the built program. */
#include "support/program.h"

/* The Boxer strikes first and wins on turn 2, having taken one blow. */
static const char RING[] = "Ability\nName Jab\nDamage 2\nEndsTurn\n"
                           "Ability\nName Lob\nRange 8 9\nDamage 1\n"
                           "Unit\nName Boxer\nHealth 3\nUses Jab\nUses Lob\nProfile Zombie\n"
                           "Unit\nName Rival\nHealth 3\nUses Jab\nProfile Zombie\n"
                           "Battle\nName Ring\nMap\n..\nEnd\nBonus Within 2\n"
                           "Place Player Boxer 0 0\nPlace Enemy Rival 1 0\n";
static const char STRONG_RIVAL[] = "Unit\nName Rival\nHealth 9\nUses Jab\nProfile Zombie\n";

static const char *output_of(Program *program, const char *arguments) {
    assert_int_equal(program_run(program, arguments, ""), 0);
    assert_string_equal(program->err, "");
    return arena_string(&program->strings, program->out, strlen(program->out));
}

static const char *table_of(Program *program, const char *arguments) {
    output_of(program, arguments);
    return program_table(program);
}

static void each_game_is_the_one_that_run_plays(void **state) {
    const char *games = output_of(*state, "sim Skirmish --seeds 4..7 --json");
    assert_int_equal(count_occurrences(games, "\n"), 4);
    Text text = {0};
    for (int seed = 4; seed <= 7; seed++) {
        const char *events = output_of(
            *state, text_set(&text, "run Skirmish --seed %d --player greedy --json", seed));
        const char *result = strstr(events, "\"winner\"");
        text_set(&text, "{\"seed\":%d,%.*s}\n", seed, (int)(strstr(result, ",\"over\"") - result),
                 result);
        assert_memory_equal(games, text_string(&text), (size_t)text.count);
        games += text.count;
    }
    text_free(&text);
}

static void jobs_change_nothing(void **state) {
    assert_string_equal(output_of(*state, "sim DuelCrypt --player profiles --jobs 1"),
                        output_of(*state, "sim DuelCrypt --player profiles --jobs 5"));
    assert_string_equal(output_of(*state, "sim Skirmish --seeds 1..9 --json --jobs 1"),
                        output_of(*state, "sim Skirmish --seeds 1..9 --json --jobs 3"));
}

static void the_table_counts_what_happened(void **state) {
    program_write(*state, "ring.txt", RING);
    const char *table = table_of(*state, "sim ring.txt --player profiles --seeds 1..20");
    assert_contains(table, "Player wins 20 100.0% 83.9% to 100.0%\n");
    assert_contains(table, "Draws 0 0.0% 0.0% to 16.1%\n");
    assert_contains(table, "Wins with bonus 1 20 ");
    assert_contains(table, "Mean turns 2.0 from 2 to 2\n");
    assert_contains(table, " Boxer 2.00 3.00 1.00 - 1.00 2.00 -\n Jab 2.00 3.00 1.00 -\n"
                           " Lob - - - - never used\n");
    assert_contains(table, " Rival 1.00 2.00 - - 1.00 3.00 1.00\n");
}

static void a_mod_is_compared_seed_by_seed(void **state) {
    program_write(*state, "ring.txt", RING);
    program_write(*state, "strong.txt", STRONG_RIVAL);
    const char *table = table_of(*state, "sim ring.txt --player profiles --vs strong.txt");
    assert_contains(table, "Player wins, in points -100.0 ");
    assert_contains(table, "Wins gained: 0. Wins lost: 100.");
    const char *line = output_of(*state, "sim ring.txt --seed 3 --vs strong.txt --json");
    assert_contains(line, "{\"seed\":3,\"winner\":\"Player\"");
    assert_contains(line, "\"vs\":{\"winner\":\"Enemy\"");
}

static void a_mod_that_changes_nothing_shows_no_difference(void **state) {
    program_write(*state, "empty.txt", "");
    assert_contains(table_of(*state, "sim Skirmish --seeds 1..5 --vs empty.txt"),
                    "another outcome or length: 0 of 5.");
}

static void mistakes_are_refused(void **state) {
    static const char *const MISUSES[] = {"sim",
                                          "sim Skirmish --seeds 5..4",
                                          "sim Skirmish --seeds 5",
                                          "sim Skirmish --seeds 1..",
                                          "sim Skirmish --seeds -1..4",
                                          "sim Skirmish --seeds 1..18446744073709551616",
                                          "sim Skirmish --jobs 0",
                                          "sim Skirmish --player person",
                                          "run Skirmish --jobs 2"};
    for (int i = 0; i < COUNT_OF(MISUSES); i++) {
        assert_int_equal(program_run(*state, MISUSES[i], ""), 2);
    }
    assert_int_equal(program_run(*state, "sim Nowhere", ""), 1);
    assert_int_equal(program_run(*state, "sim Skirmish --vs missing.txt", ""), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PROGRAM_TEST(each_game_is_the_one_that_run_plays),
        PROGRAM_TEST(jobs_change_nothing),
        PROGRAM_TEST(the_table_counts_what_happened),
        PROGRAM_TEST(a_mod_is_compared_seed_by_seed),
        PROGRAM_TEST(a_mod_that_changes_nothing_shows_no_difference),
        PROGRAM_TEST(mistakes_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
