/* `gravesight run`: its options, its orders and its output. */
#include <cJSON.h>

#include "support/program.h"

#define RUN "run duel.txt --mod " KIT_PATH " "
#define DUEL                                                                                       \
    "Battle\nName Duel\nMap\n#########\n#...,...#\n#########\nEnd\n"                               \
    "Place Player Hero 1 1\nPlace Enemy Brute 7 1\n"

static Program *run_duel(void **state, const char *options, const char *orders, int status) {
    Program *program = *state;
    Text arguments = {0};
    program_write(program, "duel.txt", DUEL "Battle\nName Another\nMap\n.\nEnd\n");
    assert_int_equal(program_run(program, text_set(&arguments, RUN "%s", options), orders), status);
    text_free(&arguments);
    return program;
}

/* The output with ' for ", which reads better in an expectation. */
static const char *unquoted(Program *program) {
    char *copy = arena_string(&program->strings, program->out, strlen(program->out));
    for (char *quote = strchr(copy, '"'); quote != NULL; quote = strchr(quote, '"')) {
        *quote = '\'';
    }
    return copy;
}

static const char *last_line(const Program *program) {
    const char *line = strstr(program->out, "{\"event\":\"end\"");
    assert_non_null(line);
    assert_int_equal(count_occurrences(line, "\n"), 1);
    return line;
}

static void json_events_have_their_documented_shapes(void **state) {
    Program *program = run_duel(state, "--json --orders -",
                                "Range 1\nMove 1 3 1\nUse 1 Bolt 7 1\nEndTurn\nUse 1 Bolt 4 1", 0);
    assert_contains(
        unquoted(program),
        "{'event':'start','map':['#########','#...,...#','#########'],'units':["
        "{'id':1,'name':'Hero','side':'Player','at':[1,1],'hp':9,'abilities':['Bolt']},"
        "{'id':2,'name':'Brute','side':'Enemy','at':[7,1],'hp':4,'abilities':['Punch']}],"
        "'battle':'Duel','seed':1}\n"
        "{'event':'turn','turn':1,'side':'Player'}\n"
        "{'event':'range','unit':1,'tiles':[[2,1],[3,1]]}\n"
        "{'event':'move','unit':1,'path':[[1,1],[2,1],[3,1]]}\n"
        "{'event':'use','unit':1,'ability':'Bolt','at':[7,1]}\n"
        "{'event':'damage','unit':2,'amount':2,'hp':2,'cause':'ability','by':1}\n"
        "{'event':'turn','turn':1,'side':'Enemy'}\n"
        "{'event':'move','unit':2,'path':[[7,1],[6,1],[5,1]]}\n"
        "{'event':'move','unit':2,'path':[[5,1],[4,1]]}\n"
        "{'event':'turn','turn':2,'side':'Player'}\n");
    assert_contains(unquoted(program), "{'event':'death','unit':2}\n"
                                       "{'event':'end','winner':'Player','turns':2,'hash':'");
}

static void turns_stops_the_game_early(void **state) {
    Program *program = run_duel(state, "--json --turns 2", "", 0);
    assert_contains(last_line(program), "\"winner\":null,\"turns\":2,");
    assert_lacks(program->out, "\"turn\":3");
    assert_contains(last_line(run_duel(state, "--json --turns 0", "", 0)), "\"turns\":0,");
    assert_contains(last_line(run_duel(state, "--json", "", 0)), "\"winner\":\"Enemy\"");
    assert_contains(run_duel(state, "--enemy idle", "", 0)->out, "A draw after 100 turns");
}

static void one_seed_gives_one_game_and_all_its_bits_count(void **state) {
    const char *plain = run_duel(state, "--json", "", 0)->out;
    assert_string_equal(run_duel(state, "--json --seed 1", "", 0)->out, plain);
    const Program *program = run_duel(state, "--json --seed 9223372036854775809", "", 0);
    assert_contains(program->out, "\"seed\":9223372036854775809}");
    assert_lacks(plain, last_line(program));
}

static void queries_undo_and_display_options_change_nothing(void **state) {
    const char *plain = last_line(run_duel(state, "--json --orders -", "Move 1 2 1", 0));
    const Program *program = run_duel(
        state, "--json --why --board --orders -",
        "Foresee\nRange 2\nMove 1 3 1\nUse 1 Bolt 7 1\nUndo\nUndo\nMove 1 2 1\nUndo\nRedo", 0);
    assert_string_equal(last_line(program), plain);
}

static void foresee_prints_the_coming_enemy_turn(void **state) {
    Program *program = run_duel(state, "--json --turns 1 --orders -", "Foresee\nEndTurn", 0);
    assert_contains(unquoted(program),
                    "{'event':'turn','turn':1,'side':'Enemy','foreseen':true}\n"
                    "{'event':'move','unit':2,'path':[[7,1],[6,1],[5,1]],'foreseen':true}\n"
                    "{'event':'move','unit':2,'path':[[5,1],[4,1]],'foreseen':true}\n"
                    "{'event':'turn','turn':1,'side':'Enemy'}\n"
                    "{'event':'move','unit':2,'path':[[7,1],[6,1],[5,1]]}\n"
                    "{'event':'move','unit':2,'path':[[5,1],[4,1]]}\n{'event':'end'");
}

static void an_illegal_order_is_named_and_ends_the_run(void **state) {
    static const char *const CASES[][2] = {
        {"Move 1 4 1", "1:10: error: illegal order: that tile is out of its move range"},
        {"Move 1 0 0", "illegal order: that tile is out of its move range"},
        {"Move 2 6 1", "illegal order: it is not that unit's turn"},
        {"Move 3 2 1", "1:6: error: the unit's id must be from 1 to 2, not 3"},
        {"Move 1 9 1", "1:8: error: x must be from 0 to 8, not 9"},
        {"Move 1 2", "y is missing"},
        {"Move 1 2 1 0", "unexpected '0'"},
        {"Use 1 Bolt 7 1", "illegal order: that tile is out of range"},
        {"Use 1 Blot 2 1", "unknown ability 'Blot'; did you mean 'Bolt'?"},
        {"Use 1 Punch 2 1", "Hero has no ability 'Punch'"},
        {"Undo", "there is nothing to undo in this turn"},
        {"Redo", "there is nothing to redo"},
        {"\n# wait\nEndTrun", "<stdin>:3:1: error: unknown order 'EndTrun'; did you mean"},
        {"Move \xFF", "this is not UTF-8 text"},
    };
    const char *untouched = last_line(run_duel(state, "--json --turns 0", "", 0));
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Program *program = run_duel(state, "--json --orders -", CASES[i][0], 1);
        assert_contains(program->err, CASES[i][1]);
        assert_string_equal(last_line(program), untouched);
    }
    assert_contains(run_duel(state, "--orders -", "Move 1 2 1\nEndTurn\nUndo", 1)->err,
                    "nothing to undo");
}

static void orders_are_read_as_data_files_are(void **state) {
    const char *plain = run_duel(state, "--orders -", "Move 1 3 1\nUse 1 Bolt 7 1\n", 0)->out;
    program_write(*state, "orders.txt",
                  "\xEF\xBB\xBF# my plan\r\n\r\n move\t1 3,0\xC2\xA0"
                  "1 # closer\r\nUSE 1 bolt 7 1");
    assert_string_equal(run_duel(state, "--orders orders.txt", "", 0)->out, plain);
    assert_string_equal(
        run_duel(state, "--orders -", "\u200FMove 1 3 1\rUse 1 Bolt\u200E 7 1\r", 0)->out, plain);
    assert_contains(run_duel(state, "--orders -", "# plan\u2028Move 1 3 1\n", 1)->err,
                    "<stdin>:1:7: error: unusual line break");
}

static void the_players_bot_takes_over_when_the_orders_run_out(void **state) {
    Program *program = *state;
    program_write(program, "mod.txt", "Unit\nName Hero\nHealth 9\nUses Bolt\nProfile Zombie");
    run_duel(state, "--mod mod.txt --player profiles --turns 1 --orders -", "Move 1 3 1", 0);
    assert_contains(program->out, "Hero 1 moves to (3, 1)\n  Hero 1 uses Bolt on (7, 1)\n");
}

static void the_board_why_and_difficulty_show_in_plain_text(void **state) {
    Program *program = *state;
    program_write(program, "mod.txt", "Difficulty\nName Grim\nEnemyHealth 5");
    run_duel(state, "--mod mod.txt --difficulty grim --turns 1 --board --why", "", 0);
    assert_contains(program->out, "1 #H..,..b#\n");
    assert_contains(program->out, "1 #H..b...#\n");
    assert_contains(program->out, "Brute 2 at (7, 1), health 9/9");
    assert_contains(program->out, "Brute 2 follows package 1, because");
    assert_contains(program->out, "zombie.txt:");
}

static void a_reinforcement_for_turn_two_is_marked_at_the_start(void **state) {
    Program *program = *state;
    program_write(program, "duel.txt", DUEL "Reinforce 2 Enemy Brute 2 1");
    assert_int_equal(program_run(program, RUN "--turns 1", ""), 0);
    assert_contains(program->out, "Turn 1, Player\n  Brute 3 is about to rise at (2, 1)\n");
}

static void a_program_can_play_through_a_pipe(void **state) {
    Program *program = *state;
    program_write(program, "duel.txt", DUEL);
    program_start(program, RUN "--json --enemy idle --orders -");
    assert_contains(program_hear(program), "\"start\"");
    assert_contains(program_hear(program), "\"turn\":1");
    program_say(program, "Move 1 3 1\r");
    assert_contains(program_hear(program), "\"move\"");
    program_say(program, "EndTurn");
    assert_contains(program_hear(program), "\"Enemy\"");
    assert_contains(program_hear(program), "\"turn\":2");
    program_say(program, "Range 1");
    assert_contains(program_hear(program), "\"range\"");
    assert_int_equal(program_finish(program), 0);
    assert_contains(last_line(program), "\"turns\":100");
}

static void every_line_is_json_whatever_the_names(void **state) {
    Program *program = *state;
    program_write(program, "\"q\xE9\\.txt",
                  "Unit\nName \"%n\\\nHealth 3\nUses Punch\nProfile }\"\n"
                  "AI\nName }\"\nPackage\nBecause \"}{\\\nActions\nGetNearest\nAttack\n"
                  "Battle\nName \\\nMap\n\"\"\nEnd\nPlace Player Hero 0 0\nPlace Enemy \"%n\\ 1 0\n"
                  "Terrain\nName Q\nSymbol \"\nCost All 1\n");
    assert_int_equal(
        program_run(program, "run \"q\xE9\\.txt --json --why --board --mod " KIT_PATH, ""), 0);
    for (const char *line = program->out; *line != '\0'; line = strchr(line, '\n') + 1) {
        const char *end = NULL;
        cJSON *event = cJSON_ParseWithOpts(line, &end, false);
        assert_true(cJSON_IsString(cJSON_GetObjectItem(event, "event")));
        assert_int_equal(*end, '\n');
        cJSON_Delete(event);
    }
    assert_contains(program->out, "{\"event\":\"why\",\"unit\":2,\"package\":1,\"text\":\"Because");
    assert_lacks(program->out, "\xE9");
}

static void an_upgraded_ability_is_listed_and_answers_to_its_old_name(void **state) {
    Program *program = *state;
    assert_int_equal(
        program_run(program, "run Churchyard --json --orders -", "Use 1 Firebolt 4 4\n"), 0);
    assert_contains(program->out, "\"abilities\":[\"Longbolt\"");
    assert_contains(program->out, "\"event\":\"use\",\"unit\":1,\"ability\":\"Longbolt\"");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PROGRAM_TEST(an_upgraded_ability_is_listed_and_answers_to_its_old_name),
        PROGRAM_TEST(json_events_have_their_documented_shapes),
        PROGRAM_TEST(turns_stops_the_game_early),
        PROGRAM_TEST(one_seed_gives_one_game_and_all_its_bits_count),
        PROGRAM_TEST(queries_undo_and_display_options_change_nothing),
        PROGRAM_TEST(foresee_prints_the_coming_enemy_turn),
        PROGRAM_TEST(an_illegal_order_is_named_and_ends_the_run),
        PROGRAM_TEST(orders_are_read_as_data_files_are),
        PROGRAM_TEST(the_players_bot_takes_over_when_the_orders_run_out),
        PROGRAM_TEST(the_board_why_and_difficulty_show_in_plain_text),
        PROGRAM_TEST(a_reinforcement_for_turn_two_is_marked_at_the_start),
        PROGRAM_TEST(a_program_can_play_through_a_pipe),
        PROGRAM_TEST(every_line_is_json_whatever_the_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
