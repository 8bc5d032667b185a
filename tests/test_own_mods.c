/* The mods in the user's own folder. */
#include "support/program.h"

#define MODS "gravesight/mods/"

static void they_load_in_name_order_under_those_of_the_options(void **state) {
    Program *program = *state;
    program_write(program, MODS "a/deep/unit.txt", "Unit\nName Imp\nHealth 1\nTitle First\n");
    program_write(program, MODS "b.txt", "Unit\nName Imp\nHealth 1\nTitle Second\n");
    program_write(program, "last.txt", "Unit\nName Imp\nHealth 1\nTitle Third\n");
    assert_int_equal(program_run(program, "list", ""), 0);
    assert_contains(program->out, "\"name\":\"Imp\",\"title\":\"Second\"");
    assert_int_equal(program_run(program, "list --mod last.txt", ""), 0);
    assert_contains(program->out, "\"name\":\"Imp\",\"title\":\"Third\"");
}

static void a_broken_one_is_reported_unless_they_are_left_out(void **state) {
    Program *program = *state;
    program_write(program, MODS "broken/unit.txt", "Unit\nName Imp\nHelth 3\n");
    assert_int_equal(program_run(program, "check", ""), 1);
    assert_contains(program->err, "mods/broken/unit.txt:3:1: error");
    assert_int_equal(program_run(program, "check --no-mods", ""), 0);
    assert_int_equal(program_run(program, "check --data " SOURCE_DIR "/data", ""), 0);
}

static void an_archive_is_not_passed_over_in_silence(void **state) {
    Program *program = *state;
    program_write(program, MODS "imps.zip", "PK");
    assert_int_equal(program_run(program, "list", ""), 0);
    assert_contains(program->err, "imps.zip: warning");
}

static void a_data_folder_with_no_data_is_not_called_good(void **state) {
    Program *program = *state;
    program_write(program, "empty/.hidden", "");
    assert_int_equal(program_run(program, "check --data empty", ""), 0);
    assert_contains(program->err, "empty: warning: there is no .txt file");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PROGRAM_TEST(they_load_in_name_order_under_those_of_the_options),
        PROGRAM_TEST(a_broken_one_is_reported_unless_they_are_left_out),
        PROGRAM_TEST(an_archive_is_not_passed_over_in_silence),
        PROGRAM_TEST(a_data_folder_with_no_data_is_not_called_good),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
