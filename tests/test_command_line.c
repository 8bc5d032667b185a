/* Usage, exit statuses, check, list and reference. */
#include "support/program.h"

static void help_and_version_succeed(void **state) {
    Program *program = *state;
    assert_int_equal(program_run(program, "--help", ""), 0);
    assert_contains(program->out, "--orders FILE");
    assert_int_equal(program_run(program, "run -h", ""), 0);
    assert_contains(program->out, "Exit status");
    assert_int_equal(program_run(program, "--version", ""), 0);
    assert_string_equal(program->out, "gravesight " GRAVESIGHT_VERSION "\n");
}

static void check_failures(Program *program, const char *const cases[][2], int count, int status) {
    for (int i = 0; i < count; i++) {
        assert_int_equal(program_run(program, cases[i][0], ""), status);
        assert_contains(program->err, cases[i][1]);
        assert_string_equal(program->out, "");
    }
}

static void bad_usage_exits_with_two(void **state) {
    static const char *const CASES[][2] = {
        {"chekc", "unknown command 'chekc'; did you mean 'check'?"},
        {"check --frobnicate", "--help"},
        {"run", "run needs a battle's name or file"},
        {"run A B", "unexpected 'B'"},
        {"run A --seed", "--help"},
        {"run A --seed -1", "--seed takes a whole number"},
        {"run A --seed 18446744073709551616", "--seed takes a whole number"},
        {"run A --turns 2x", "--turns takes a whole number"},
        {"run A --enemy profile", "unknown bot 'profile'; did you mean 'profiles'?"},
        {"run A --player person", "a person plays in a window"},
        {"list --why", "--why does not go with this command"},
    };
    check_failures(*state, CASES, COUNT_OF(CASES), 2);
}

static void bad_data_exits_with_one(void **state) {
    static const char *const CASES[][2] = {
        {"check bad.txt", "bad.txt:3:8: error: Health must be from 1 to 9999, not 0\n"},
        {"list --mod bad.txt", "bad.txt:3:8: error:"},
        {"run good.txt --mod bad.txt", "bad.txt:3:8: error:"},
        {"check missing", "missing: error: cannot be read"},
        {"check --data missing", "missing: error: cannot be read"},
        {"run missing.txt", "missing.txt: error: cannot be read"},
        {"run empty.txt", "empty.txt: error: there is no Battle in it"},
        {"run Quarri --mod good.txt", "unknown battle 'Quarri'; did you mean 'Quarry'?"},
        {"run good.txt --difficulty Unheard", "unknown difficulty 'Unheard'"},
        {"run good.txt --orders missing", "missing: error: cannot be read"},
    };
    Program *program = *state;
    program_write(program, "bad.txt", "Unit\nName U\nHealth 0\n");
    program_write(program, "good.txt", "Battle\nName Quarry\nMap\n.\nEnd\n");
    program_write(program, "empty.txt", "");
    check_failures(program, CASES, COUNT_OF(CASES), 1);
}

static void check_counts_the_records(void **state) {
    Program *program = *state;
    program_write(program, "data/a.txt", "Pickup\nName A\nAI\nName A");
    program_write(program, "more.txt", "Pickup\nName a\nPickup\nName B");
    assert_int_equal(program_run(program, "check --data data more.txt", ""), 0);
    assert_string_equal(program->out, "3 records, all good\n");
    assert_int_equal(program_run(program, "check --data data --json", ""), 0);
    assert_string_equal(program->out, "{\"records\":2,\"warnings\":0}\n");
    assert_int_equal(program_run(program, "check", ""), 0);
    assert_string_equal(program->err, "");
}

static void the_last_mod_wins_and_its_text_stays_text(void **state) {
    Program *program = *state;
    program_write(program, "a.txt", "Pickup\nName Gem\nTitle Lost");
    program_write(program, "b.txt", "Pickup\nName Gem\nTitle \"},%n\\ $(Дух)");
    assert_int_equal(program_run(program, "list --mod a.txt --mod b.txt", ""), 0);
    assert_contains(program->out, "{\"kind\":\"Pickup\",\"name\":\"Gem\","
                                  "\"title\":\"\\\"},%n\\\\ $(Дух)\"}\n");
    assert_lacks(program->out, "\"Lost\"");
    program_write(program, "%s%n.txt", "Unit\nName U\nHealth %s%n");
    assert_int_equal(program_run(program, "check %s%n.txt", ""), 1);
    assert_string_equal(program->err, "%s%n.txt:3:8: error: Health must be a whole number in "
                                      "plain digits, not '%s%n'\n");
}

static void the_reference_page_is_what_the_program_prints(void **state) {
    Program *program = *state;
    assert_int_equal(program_run(program, "reference", ""), 0);
    if (strcmp(program->out, program_read(program, SOURCE_DIR "/docs/reference.md")) != 0) {
        fail_msg("%s", "The page is stale. Run: build/gravesight reference > docs/reference.md");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PROGRAM_TEST(help_and_version_succeed),
        PROGRAM_TEST(bad_usage_exits_with_two),
        PROGRAM_TEST(bad_data_exits_with_one),
        PROGRAM_TEST(check_counts_the_records),
        PROGRAM_TEST(the_last_mod_wins_and_its_text_stays_text),
        PROGRAM_TEST(the_reference_page_is_what_the_program_prints),

    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
