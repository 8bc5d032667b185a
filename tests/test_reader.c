/* The syntax of data files, and mods. */
#include "gravesight/base/files.h"
#include "support/program.h"
#include "support/scene.h"

static const char SAMPLE[] = "Terrain\n"
                             "  Name Bog\n"
                             "  Symbol ,\n"
                             "  Cost Walk 3          # a type with no Cost line cannot enter\n"
                             "  Cost Float 1\n"
                             "\n"
                             "Terrain\n"
                             "  Name Wall\n"
                             "  Symbol X\n"
                             "  BlocksSight\n"
                             "\n"
                             "Ability\n"
                             "  Name BoneArrow\n"
                             "  Range 2 4            # minimum, maximum\n"
                             "  Damage 1\n"
                             "\n"
                             "Unit\n"
                             "  Name GraveArcher\n"
                             "  Title Grave Archer\n"
                             "  Health 3\n"
                             "  AP 2\n"
                             "  Move 3\n"
                             "  MoveType Float       # default Walk\n"
                             "  Uses BoneArrow\n"
                             "  Profile Archer\n"
                             "\n"
                             "Battle\n"
                             "  Name Ford\n"
                             "  Map\n"
                             "    #########\n"
                             "    #...,,..#\n"
                             "    ########X\n"
                             "  End\n"
                             "  Place Player Hero 1 1\n"
                             "  Place Enemy GraveArcher 7 1\n";

static const UnitDef *unit_named(const Scene *scene, const char *name) {
    const UnitDef *unit = content_find(scene->content, KIND_UNIT, name);
    assert_non_null(unit);
    return unit;
}

static void assert_plays_as_the_sample(Scene *scene, const char *text) {
    assert_string_equal(scene_problems(scene, text), "");
    scene_start(scene, "Ford", NULL);
    assert_string_equal(scene_picture(scene), "XXXXXXXXX X1..,,.2X XXXXXXXXX");
    assert_string_equal(battle_unit_def(scene->battle, 2)->entry.title, "Grave Archer");
    scene_play_round(scene);
    assert_string_equal(scene_events(scene), "move 2 5,1; use 2 BoneArrow 1,1; damage 1 1");
}

static void the_sample_loads_as_a_mod_however_it_was_saved(void **state) {
    static const char *const EDITS[][2] = {
        {"\n", "\r\n"},
        {"\n", "\r"},
        {"\n", " \t\n"},
        {"\n  ", "\n"},
        {"\n", "\n\n"},
        {" ", "\t"},
        {" ", "\xC2\xA0"},
        {"Terrain", "\xEF\xBB\xBFTerrain"},
        {"7 1\n", "7 1"},
        {"Health 3", "Health 3,0"},
        {"Move 3", "Move 3.00"},
        {"Uses BoneArrow", "USES bonearrow"},
        {"Unit\n", "uNIT # a ghost\n"},
        {"End\n", "end # of the map\n"},
        {"Enemy", "enemy"},
        {"AP 2", "AP 2#two"},
        {"\n", "\u200E\n\u200F"},
        {"Uses BoneArrow", "Uses Bone\u00ADArrow"},
        {"GraveArcher", "Лучник弓\u00E9"},
        {"\n", "\r\r\n"},
    };
    assert_plays_as_the_sample(*state, SAMPLE);
    Text text = {0};
    for (int i = 0; i < COUNT_OF(EDITS); i++) {
        text_clear(&text);
        for (const char *at = SAMPLE; *at != '\0';) {
            const size_t length = strlen(EDITS[i][0]);
            const bool matches = strncmp(at, EDITS[i][0], length) == 0;
            text_append(&text, "%.*s", matches ? MAX_STAT : 1, matches ? EDITS[i][1] : at);
            at += matches ? length : 1;
        }
        assert_plays_as_the_sample(*state, text_string(&text));
    }
    text_free(&text);
}

static void an_ai_needs_no_indentation_and_its_keys_come_in_any_order(void **state) {
    Scene *scene = scene_stage(state, "1..2...3", "Hero vs Brute:Lookout Brute:Lookout",
                               "AI\nRange 3\nName Lookout\n"
                               "Package\nConditions\nPlayersInArea 1\n"
                               "Actions\nGetNearest\nGetLowestHealth\nGetRandom\nGetDestination\n"
                               "MoveTo\nAttack\n"
                               "Package\nActions\nGetPreviousTarget\nMoveTo\n"
                               "Conditions\nHasPreviousTarget");
    scene_play_round(scene);
    assert_string_equal(scene_events(scene), "move 2 1,0; use 2 Punch 0,0; damage 1 2");
}

static void records_may_name_those_that_come_later(void **state) {
    Scene *scene = *state;
    scene_load(scene, "Battle\nPlace Player Egg 0 0\nMap\n@\nEnd\nName Nest\n"
                      "Ability\nSummon Egg\nName Lay\n"
                      "Unit\nUses Lay\nHealth 1\nName Egg\n"
                      "Terrain\nCost All 1\nSymbol @\nName Twigs");
    assert_ptr_equal(unit_named(scene, "Egg")->abilities[0]->summon, unit_named(scene, "Egg"));
}

static void what_is_left_out_has_a_default(void **state) {
    Scene *scene = *state;
    scene_load(scene, "Unit\nName Plain\nHealth 1\nUses Wave\nAbility\nName Wave");
    const UnitDef *unit = unit_named(scene, "Plain");
    const AbilityDef *wave = unit->abilities[0];
    assert_string_equal(unit->entry.title, "Plain");
    assert_string_equal(unit->entry.art, "");
    assert_true(unit->ap == 2 && unit->move == 3 && unit->move_type == MOVE_WALK);
    assert_true(wave->cost == 1 && wave->min_range == 1 && wave->max_range == 1);
}

static void text_runs_to_the_comment_and_names_fold_in_any_script(void **state) {
    Scene *scene = *state;
    scene_load(scene, "Unit\nName Éclair\nHealth 1\nTitle Unit  of \"Дух\" 100%s # not this\n"
                      "About Map\nColour FF9330\nArt my units/éclair");
    const UnitDef *unit = unit_named(scene, "e\xCC\x81"
                                            "CLAIR");
    assert_string_equal(unit->entry.title, "Unit of \"Дух\" 100%s");
    assert_string_equal(unit->entry.about, "Map");
    assert_string_equal(unit->entry.art, "my units/éclair");
    assert_int_equal(unit->entry.colour, 0xFF9330);
}

static void a_mod_replaces_whole_records_and_wins_symbols(void **state) {
    Scene *scene = *state;
    scene_load(scene, "Unit\nName brute\nHealth 7\n"
                      "Terrain\nName Mist\nSymbol # # a comment\nCost All 1\n"
                      "Terrain\nName Waves\nSymbol ≈\n"
                      "Battle\nName Shore\nMap\n.#≈\nEnd");
    assert_int_equal(unit_named(scene, "Brute")->health, 7);
    assert_null(unit_named(scene, "Brute")->profile);
    scene_start(scene, "Shore", NULL);
    assert_string_equal(battle_terrain(scene->battle, scene_cell(scene, 1, 0))->entry.name, "Mist");
    assert_string_equal(battle_terrain(scene->battle, scene_cell(scene, 2, 0))->entry.name,
                        "Waves");
}

static void a_folder_is_read_in_name_order_and_only_its_text_files(void **state) {
    Program *program = *state;
    program_write(program, "data/b.TXT", "Pickup\nName Second");
    program_write(program, "data/a/дом/z.txt", "Pickup\nName First");
    program_write(program, "data/empty.txt", "");
    program_write(program, "data/notes.md", "not data");
    program_write(program, "data/.#b.txt", "an editor's lock file");
    assert_int_equal(program_run(program, "list --data data", ""), 0);
    assert_string_equal(program->out,
                        "{\"kind\":\"Pickup\",\"name\":\"First\",\"title\":\"First\"}\n"
                        "{\"kind\":\"Pickup\",\"name\":\"Second\",\"title\":\"Second\"}\n");
}

static void one_broken_file_hides_no_other_files_errors(void **state) {
    Program *program = *state;
    program_write_bytes(program, "mod/a.txt", "\xFF\xFEU\0n\0", 6);
    program_write(program, "mod/b.txt", "AI\nName Twin");
    program_write(program, "mod/c.txt", "\nAI\nName TWIN");
    assert_int_equal(program_run(program, "check mod", ""), 1);
    assert_string_equal(
        program->err,
        "mod/a.txt:1:1: error: this is not UTF-8 text; save the file with the encoding UTF-8\n"
        "mod/c.txt:2:1: error: duplicate AI 'TWIN'; it is already defined at mod/b.txt:1\n");
    assert_int_equal(program_run(program, "check mod/b.txt mod/c.txt", ""), 0);
}

static void a_file_may_be_four_mebibytes(void **state) {
    Program *program = *state;
    char *comment = memory_alloc(MAX_FILE_BYTES + 1, 1);
    memset(comment, '#', MAX_FILE_BYTES + 1);
    program_write_bytes(program, "full.txt", comment, MAX_FILE_BYTES);
    program_write_bytes(program, "over.txt", comment, MAX_FILE_BYTES + 1);
    free(comment);
    assert_int_equal(program_run(program, "check full.txt over.txt", ""), 1);
    assert_string_equal(program->err,
                        "over.txt:1:1: error: the file is larger than the limit of 4 MiB\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENE_TEST(the_sample_loads_as_a_mod_however_it_was_saved),
        SCENE_TEST(an_ai_needs_no_indentation_and_its_keys_come_in_any_order),
        SCENE_TEST(records_may_name_those_that_come_later),
        SCENE_TEST(what_is_left_out_has_a_default),
        SCENE_TEST(text_runs_to_the_comment_and_names_fold_in_any_script),
        SCENE_TEST(a_mod_replaces_whole_records_and_wins_symbols),
        PROGRAM_TEST(a_folder_is_read_in_name_order_and_only_its_text_files),
        PROGRAM_TEST(one_broken_file_hides_no_other_files_errors),
        PROGRAM_TEST(a_file_may_be_four_mebibytes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
