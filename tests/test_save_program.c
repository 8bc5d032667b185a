/* Saves and replays on the command line. */
#include "support/program.h"
#include "support/saved.h"

static const char DUEL[] = "Ability\nName Jab\nRange 1 1\nDamage 1\n"
                           "Unit\nName Boxer\nHealth 9\nAP 2\nMove 2\nUses Jab\nProfile Zombie\n"
                           "Battle\nName Ring\nMap\n..........\nEnd\n"
                           "Place Player Boxer 0 0\nPlace Enemy Boxer 9 0\n";

/* The last line of a run that succeeds. */
static const char *ending(Program *program, const char *arguments, const char *input) {
    assert_int_equal(program_run(program, arguments, input), 0);
    assert_string_equal(program->err, "");
    assert_contains(program->out, "{\"event\":\"end\"");
    return strstr(program->out, "{\"event\":\"end\"");
}

static void a_save_continues_for_that_many_more_turns_to_the_same_hash(void **state) {
    static const char *const GAMES[] = {"Millpond --player random --difficulty Hard",
                                        "Gatehouse --player random", "RiverValley --player Plain"};
    Program *program = *state;
    Text line = {0};
    for (int i = 0; i < COUNT_OF(GAMES); i++) {
        const char *whole =
            ending(program, text_set(&line, "run %s --seed 5 --turns 4 --json", GAMES[i]), "");
        ending(program, text_set(&line, "run %s --seed 5 --turns 1 --json --save a", GAMES[i]), "");
        ending(program, "run a --turns 2 --json --save a", "");
        assert_string_equal(ending(program, "run a --turns 1 --json", ""), whole);
    }
    text_free(&line);
}

static void a_save_opens_without_its_mod_or_any_data(void **state) {
    Program *program = *state;
    program_write(program, "duel.txt", DUEL);
    const char *whole = ending(program, "run duel.txt --json", "");
    ending(program, "run duel.txt --turns 2 --json --save a.save", "");
    assert_int_equal(remove(program_path(program, "duel.txt")), 0);
    assert_string_equal(ending(program, "run a.save --json --data nowhere", ""), whole);
}

static void a_save_from_the_middle_of_a_turn_can_be_undone(void **state) {
    Program *program = *state;
    program_write(program, "duel.txt", DUEL);
    const char *whole = ending(program, "run duel.txt --turns 1 --json", "");
    assert_int_equal(program_run(program, "run duel.txt --orders - --save a", "Move 1 2 0\nOops\n"),
                     1);
    assert_string_equal(ending(program, "run a --turns 1 --json --orders -", "Undo\n"), whole);
}

static void a_replay_prints_what_the_run_did_but_for_the_undone(void **state) {
    Program *program = *state;
    program_write(program, "duel.txt", DUEL);
    ending(program, "run duel.txt --json --orders -", "Move 1 1 0\n");
    const char *played = program->out;
    ending(program, "run duel.txt --json --orders - --record r",
           "Move 1 2 0\nForesee\nUndo\nMove 1 1 0\n");
    ending(program, "replay r --json", "");
    assert_string_equal(program->out, played);
}

static void a_desync_names_its_turn(void **state) {
    Program *program = *state;
    program_write(program, "duel.txt", DUEL);
    ending(program, "run duel.txt --json --record r", "");
    Text text = {0};
    text_set(&text, "%s", program_read(program, "r"));
    saved_edit(&text, "|Name Jab", "Damage 1", "Damage 2");
    save_seal(&text);
    program_write(program, "r", text.items);
    text_free(&text);
    assert_int_equal(program_run(program, "replay r", ""), 1);
    assert_contains(program->err, "r: error: desync on turn 3");
}

static void a_save_that_is_only_a_head_is_damaged(void **state) {
    Program *program = *state;
    Text text = {0};
    text_set(&text, "Save\nFormat 1\nChecksum 00000000\n");
    save_seal(&text);
    program_write(program, "head", text.items);
    text_free(&text);
    assert_int_equal(program_run(program, "run head", ""), 1);
    assert_contains(program->err, "damaged at line 3: 'Label' should come next");
}

static void what_cannot_be_read_or_written_is_an_error(void **state) {
    static const struct {
        const char *arguments;
        int status;
        const char *message;
    } CASES[] = {
        {"run newer", 1, "newer: error: it is from a newer version"},
        {"run empty.save", 1, "empty.save: error: it is damaged"},
        {"play empty.save", 1, "empty.save: error: it is damaged"},
        {"replay missing --watch", 1, "missing: error: cannot be read"},
        {"replay war", 1, "no battle in it"},
        {"replay", 2, "replay needs a file"},
        {"run war --record r", 2, "--record is for battles"},
        {"run war --enemy greedy", 2, "bots are idle, profiles, Plain"},
        {"sim war", 1, "war: error: it is a save"},
        {"run Millpond --turns 0 --save newer/a", 1, "cannot write newer/a"},
        {"run Millpond --turns 0 --record newer/a", 1, "cannot write newer/a"},
    };
    Program *program = *state;
    program_write(program, "newer", "Save\nFormat 2\n");
    program_write(program, "empty.save", "");
    ending(program, "run RiverValley --turns 0 --json --save war", "");
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_int_equal(program_run(program, CASES[i].arguments, ""), CASES[i].status);
        assert_contains(program->err, CASES[i].message);
    }
}

static void only_a_save_or_an_empty_file_is_written_over(void **state) {
    static const char *const PRECIOUS[] = {DUEL, "Save\nFormat 2\n"};
    Program *program = *state;
    for (int i = 0; i < COUNT_OF(PRECIOUS); i++) {
        program_write(program, "mine", PRECIOUS[i]);
        assert_int_equal(program_run(program, "run Fen --save mine", ""), 1);
        assert_int_equal(program_run(program, "run Fen --record mine", ""), 1);
        assert_contains(program->err, "cannot write mine: it would replace");
        assert_string_equal(program_read(program, "mine"), PRECIOUS[i]);
    }
    program_write(program, "mine", "");
    ending(program, "run Fen --json --turns 1 --save mine", "");
    ending(program, "run Fen --json --turns 1 --save mine", "");
    program_write(program, "mine", "Save\nFormat 1\n");
    assert_int_equal(program_run(program, "run mine", ""), 1);
    assert_contains(program->err, "mine.previous: note: the save before it is sound");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PROGRAM_TEST(a_save_continues_for_that_many_more_turns_to_the_same_hash),
        PROGRAM_TEST(a_save_opens_without_its_mod_or_any_data),
        PROGRAM_TEST(a_save_from_the_middle_of_a_turn_can_be_undone),
        PROGRAM_TEST(a_replay_prints_what_the_run_did_but_for_the_undone),
        PROGRAM_TEST(a_desync_names_its_turn),
        PROGRAM_TEST(only_a_save_or_an_empty_file_is_written_over),
        PROGRAM_TEST(a_save_that_is_only_a_head_is_damaged),
        PROGRAM_TEST(what_cannot_be_read_or_written_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
