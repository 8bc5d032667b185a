/* Wars through the built program: their records, orders, events and statistics. */
#include <stdlib.h>

#include "support/program.h"

static const char VALLEY[] = "War\n"
                             "  Name Valley\n"
                             "  Faction Dawn Player\n"
                             "  Faction Court Plain\n"
                             "  Stock Court 30 100\n"
                             "  Site Hearth Village Dawn 2 24 130 470\n"
                             "  Site Ford Shrine Court 1 12 640 370\n"
                             "  Road Hearth Ford\n";

static Program *run_valley(void **state, const char *arguments, const char *orders, int status) {
    Program *program = *state;
    program_write(program, "valley.txt", VALLEY);
    assert_int_equal(program_run(program, arguments, orders), status);
    return program;
}

static void a_war_loads_as_a_mod_or_a_file(void **state) {
    assert_contains(run_valley(state, "list --mod valley.txt", "", 0)->out,
                    "{\"kind\":\"War\",\"name\":\"Valley\"");
    assert_contains(run_valley(state, "run valley --mod valley.txt --turns 1", "", 0)->out,
                    "Stopped after 1 turn");
    const char *events = run_valley(state, "run valley.txt --turns 1 --json", "", 0)->out;
    assert_contains(
        events,
        "{\"event\":\"cast\",\"faction\":\"Court\",\"spell\":\"Smite\",\"site\":\"Hearth\"}\n");
    assert_contains(events, "{\"event\":\"upgrade\",\"site\":\"Ford\",\"level\":2}\n");
    assert_contains(events, "{\"event\":\"end\",\"winner\":null,\"turns\":1,");
}

static void orders_are_obeyed_undone_and_foreseen(void **state) {
    const char *events = run_valley(state, "run valley.txt --orders - --json",
                                    "March Hearth Ford 2\nForesee\nUndo\nmarch hearth FORD 13\n", 0)
                             ->out;
    assert_contains(events, "\"site\":\"Hearth\",\"foreseen\":true}\n");
    assert_contains(events, "{\"event\":\"undo\"}\n{\"event\":\"march\",\"from\":\"Hearth\",\"to\":"
                            "\"Ford\",\"troops\":13}\n");
    assert_contains(events, "\"loser\":\"Court\",\"army\":1}\n");
    assert_contains(events, "{\"event\":\"end\",\"winner\":\"Dawn\",\"turns\":1,");
}

static void every_order_has_its_event(void **state) {
    Program *program = *state;
    assert_int_equal(program_run(program, "run RingOfFoes --orders - --turns 1",
                                 "Upgrade Westhive\nCast Smite Forge\nRally Westhive "
                                 "Eastwell\nRally Hearth\nUndo\nRedo\nSupply On\nEndTurn\n"),
                     0);
    assert_contains(program->out, "Westhive rises to level 2\n  Dawn casts Smite on Forge\n");
    assert_contains(program->out, "Hearth will send its troops to no other site\n  (undo)\n");
    assert_contains(program->out,
                    "Dawn starts supplying its front\n  Westhive sends 11 to Hearth\n");
}

static void an_illegal_order_ends_the_run(void **state) {
    static const char *const CASES[][2] = {
        {"March Hearth Ford 24\n",
         "<stdin>:1:19: error: illegal order: at least 1 troop must stay behind\n"},
        {"March Herth Ford 2\n",
         "<stdin>:1:7: error: unknown site 'Herth'; did you mean 'Hearth'?\n"},
        {"Cast Smit Ford\n", "<stdin>:1:6: error: unknown spell 'Smit'; did you mean 'Smite'?\n"},
        {"Marsh Hearth Ford 2\n",
         "<stdin>:1:1: error: unknown order 'Marsh'; did you mean 'March'?\n"},
        {"March Hearth Ford 1\nEndTurn\nUndo\n",
         "<stdin>:3:1: error: illegal order: there is nothing to undo in this turn\n"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_string_equal(run_valley(state, "run valley.txt --orders -", CASES[i][0], 1)->err,
                            CASES[i][1]);
    }
}

static void options_name_the_bots(void **state) {
    assert_contains(
        run_valley(state, "run valley.txt --player plain --why", "", 0)->out,
        "Because Ford is held by 12, an attack needs 16, and Hearth can send 23 (Plain, ");
    assert_lacks(run_valley(state, "run valley.txt --enemy idle --turns 3", "", 0)->out, "casts");
    assert_contains(
        run_valley(state, "run valley.txt --enemy Warden --why --turns 1 --json", "", 0)->out,
        "\"bot\":\"Warden\"");
    assert_contains(run_valley(state, "run valley.txt --enemy Plan", "", 2)->err,
                    "unknown war bot 'Plan'; did you mean 'Plain'?");
    assert_contains(run_valley(state, "run Skirmish --enemy Plain", "", 2)->err,
                    "unknown bot 'Plain'");
}

static void all_errors_come_at_once_whatever_the_order_of_the_keys(void **state) {
    Program *program = *state;
    program_write(program, "bad.txt",
                  "War\nRoad Hearth Frod\nRoad Ford Ford\nRoad Ford Hearth\nRoad Hearth Ford\n"
                  "Site Hearth Vilage Dawn 1 1 0 0\nSite Ford Shrine Down 6 1 0 0\nSite ford "
                  "Shrine Wild 1 1 0 0\n"
                  "Stock Wild 1 1\nFaction Dawn Playr\nFaction Dawn Plain\nName Bad\n");
    assert_int_equal(program_run(program, "check bad.txt", ""), 1);
    assert_string_equal(
        program->err,
        "bad.txt:2:13: error: unknown site 'Frod'; did you mean 'Ford'?\n"
        "bad.txt:3:11: error: this road leads from 'Ford' to itself; name another site\n"
        "bad.txt:5:6: error: duplicate road between 'Hearth' and 'Ford'; one Road runs both ways\n"
        "bad.txt:6:13: error: unknown kind of site 'Vilage'; did you mean 'Village'?\n"
        "bad.txt:7:18: error: unknown faction 'Down'; did you mean 'Dawn'?\n"
        "bad.txt:7:23: error: the level must be from 1 to 5, not 6\n"
        "bad.txt:8:6: error: duplicate site 'ford'; this War has it on line 7 already\n"
        "bad.txt:9:7: error: the wild never act, so they keep no Stock; name a Faction\n"
        "bad.txt:10:14: error: unknown war bot 'Playr'; did you mean 'Player'?\n"
        "bad.txt:11:9: error: duplicate faction 'Dawn'; this War has it on line 10 already\n");
}

static int run_ring(Program *program, int factions, int sites) {
    Text text = {0};
    text_append(&text, "War\nName Ring\n");
    for (int i = 0; i < factions; i++) {
        text_append(&text, "Faction F%d Marshal\n", i);
    }
    for (int i = 0; i < sites; i++) {
        text_append(&text, "Site S%d Village F%d 1 %d %d 0\nRoad S%d S%d\n", i, i % factions, i % 9,
                    i, i, (i + 1) % sites);
    }
    program_write(program, "ring.txt", text_string(&text));
    text_free(&text);
    return program_run(program, "run ring.txt --turns 1", "");
}

static void the_limits_are_played_and_one_more_is_refused(void **state) {
    Program *program = *state;
    assert_int_equal(run_ring(program, 255, 4096), 0);
    assert_contains(program->out, "Turn 1, F254\n");
    assert_int_equal(run_ring(program, 256, 300), 1);
    assert_string_equal(program->err,
                        "ring.txt:258:1: error: more than the limit of 255 factions\n");
    assert_int_equal(run_ring(program, 2, 5000), 1);
    assert_string_equal(program->err,
                        "ring.txt:8197:1: error: more than the limit of 4096 sites\n");
}

static void sim_plays_the_war_that_run_plays(void **state) {
    Program *program = *state;
    assert_int_equal(program_run(program, "run Marches --seed 7 --player Plain --json", ""), 0);
    const char *result = strstr(program->out, "\"winner\"");
    char line[128];
    snprintf(line, sizeof line, "{\"seed\":7,%.*s}\n", (int)(strstr(result, ",\"over\"") - result),
             result);
    assert_int_equal(program_run(program, "sim Marches --seeds 6..8 --json", ""), 0);
    assert_contains(program->out, line);
}

static int count_in_sim(Program *program, const char *arguments, const char *part) {
    assert_int_equal(program_run(program, arguments, ""), 0);
    return count_occurrences(program->out, part);
}

static void the_best_bot_beats_plain_from_either_side(void **state) {
    assert_in_range(
        count_in_sim(*state, "sim Frontier --player Marshal --enemy Plain --json", "Dawn"), 80,
        100);
    assert_in_range(
        count_in_sim(*state, "sim Frontier --player Plain --enemy Marshal --json", "PaleCourt"), 80,
        100);
}

static void wars_between_pooling_bots_come_to_an_end(void **state) {
    assert_in_range(count_in_sim(*state, "sim Marches --player Hexer --json", "null"), 0, 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PROGRAM_TEST(a_war_loads_as_a_mod_or_a_file),
        PROGRAM_TEST(orders_are_obeyed_undone_and_foreseen),
        PROGRAM_TEST(every_order_has_its_event),
        PROGRAM_TEST(an_illegal_order_ends_the_run),
        PROGRAM_TEST(options_name_the_bots),
        PROGRAM_TEST(all_errors_come_at_once_whatever_the_order_of_the_keys),
        PROGRAM_TEST(the_limits_are_played_and_one_more_is_refused),
        PROGRAM_TEST(sim_plays_the_war_that_run_plays),
        PROGRAM_TEST(the_best_bot_beats_plain_from_either_side),
        PROGRAM_TEST(wars_between_pooling_bots_come_to_an_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
