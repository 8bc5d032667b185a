/* What the reader says about bad data, and its limits. */
#include "gravesight/base/numbers.h"
#include "gravesight/base/random.h"
#include "support/scene.h"

#define UNIT "Unit\nName U\nHealth 1\n"
#define ABILITY "Ability\nName A\n"
#define TERRAIN "Terrain\nName T\n"
#define PACKAGE "AI\nName P\nPackage\n"
#define BATTLE "Battle\nName B\nMap\n..#\nEnd\n"

typedef struct {
    const char *text;
    const char *place;
    const char *message;
} Case;

/* Each slip gives one error and no echoes. */
static void check_cases(Scene *scene, const Case *cases, int count) {
    Text expected = {0};
    for (const Case *test = cases; test < cases + count; test++) {
        const char *problems = scene_problems(scene, test->text);
        assert_contains(problems,
                        text_set(&expected, "test.txt:%s: error: %s", test->place, test->message));
        assert_int_equal(count_occurrences(problems, "\n"), 1);
        assert_null(scene->content);
    }
    text_free(&expected);
}

static void slips_in_any_record(void **state) {
    static const Case CASES[] = {
        {"Name U", "1:1", "'Name' stands before the first record"},
        {"Uint\nName U", "1:1", "unknown kind of record 'Uint'; did you mean 'Unit'?"},
        {UNIT "Unit Other", "4:1", "'Unit' starts a record, so it stands alone on its line"},
        {UNIT "  Mvoe 3", "4:3", "unknown key 'Mvoe'; did you mean 'Move'?"},
        {UNIT "Xyzzy", "4:1", "unknown key 'Xyzzy'\n"},
        {UNIT "health 2", "4:1", "repeated key 'Health'; this Unit has it on line 3 already"},
        {UNIT UNIT, "4:1", "duplicate Unit 'U'; it is already defined at test.txt:1"},
        {"Unit\nHealth 1", "1:1", "this Unit has no Name"},
        {"Unit\nName U", "1:1", "this Unit has no Health"},
        {"AI\nName Two Words", "2:6", "Name is one word"},
        {UNIT "Move", "4:5", "Move is missing"},
        {UNIT "Move 3 4", "4:8", "unexpected '4' at the end of the line"},
        {UNIT "Mage yes", "4:6", "unexpected 'yes'"},
        {UNIT "Move 2.5", "4:6", "Move must be a whole number in plain digits, not '2.5'"},
        {UNIT "Move 1,000", "4:6", "Move must be a whole number"},
        {UNIT "Move -1", "4:6", "Move must be from 0 to 9999, not -1"},
        {UNIT "Move 10000", "4:6", "Move must be from 0 to 9999, not 10000"},
        {UNIT "Move 18446744073709551619", "4:6", "Move must be from 0 to 9999"},
        {UNIT "Colour red", "4:8", "a colour is six hex digits"},
        {UNIT "Colour #ff9330", "4:8", "the colour, which is written without '#', is missing"},
        {UNIT "Art ../elsewhere", "4:5", "Art names a file inside the game's folders"},
        {UNIT "Title é\xE9", "4:8", "this is not UTF-8 text"},
        {UNIT "Title \x1B[31m", "4:7", "control character U+001B"},
        {"\xFF\xFEU", "1:1", "this is not UTF-8 text; save the file with the encoding UTF-8"},
        {UNIT "# slow\u2028Move 1", "4:7", "unusual line break U+2028"},
        {"My ghosts\n=========\n" UNIT, "1:1", "'My' stands before the first record"},
        {"{\\rtf1\\ansi\n" UNIT, "1:1", "this is Rich Text"},
        {TERRAIN "Symbol e\u0301", "3:8", "Symbol is one character, with no separate accent"},
        {UNIT "Title \x7F", "4:7", "control character U+007F"},
        {"\xEF\xBB\xBFUnit x", "1:1", "'Unit' stands before the first record"},
    };
    check_cases(*state, CASES, COUNT_OF(CASES));
}

static void slips_in_units_abilities_and_terrain(void **state) {
    static const Case CASES[] = {
        {UNIT "Uses Pnuch", "4:6", "unknown ability 'Pnuch'; did you mean 'Punch'?"},
        {UNIT "Uses Punch\nUses punch", "5:6", "repeated key 'Uses Punch'"},
        {UNIT "Profile Zombi", "4:9", "unknown profile 'Zombi'; did you mean 'Zombie'?"},
        {UNIT "MoveType Flaot", "4:10", "unknown move type 'Flaot'; did you mean 'Float'?"},
        {ABILITY "Range 3 2", "3:9", "the maximum range must be from 3 to 9999, not 2"},
        {ABILITY "Range 3", "3:8", "the maximum range is missing"},
        {ABILITY "Push 1\nSwap", "1:1", "an ability has only one of Push, Pull and Swap"},
        {ABILITY "Raise 1\nSummon Hero", "1:1", "an ability has only one of Summon, Raise and"},
        {TERRAIN "Cost Walk 0", "3:11", "Cost must be from 1 to 9, not 0"},
        {TERRAIN "Cost Walk 10", "3:11", "Cost must be from 1 to 9, not 10"},
        {TERRAIN "Cost 2", "3:6", "Cost takes a move type and a number"},
        {TERRAIN "Cost Wlak 2", "3:6", "unknown move type 'Wlak'; did you mean 'Walk'?"},
        {TERRAIN "Cost Walk 1\nCost Walk 2", "4:6", "repeated key 'Cost Walk'"},
        {TERRAIN "Symbol ab", "3:8", "Symbol is one character"},
        {TERRAIN "Symbol @\nTerrain\nName V\nSymbol @", "6:8",
         "the symbol '@' already belongs to T"},
        {TERRAIN "Look Round", "3:6", "unknown Look 'Round'; did you mean 'Ground'?"},
    };
    check_cases(*state, CASES, COUNT_OF(CASES));
}

static void slips_in_profiles(void **state) {
    static const Case CASES[] = {
        {PACKAGE "Actions\n  GetNearst", "5:3",
         "unknown action 'GetNearst'; did you mean 'GetNearest'?"},
        {PACKAGE "Conditions\nNot InDangr", "5:5",
         "unknown condition 'InDangr'; did you mean 'InDanger'?"},
        {PACKAGE "Conditions\nPlayersInArea", "5:14", "the number is missing"},
        {PACKAGE "Conditions\nMoveTo", "5:1", "'MoveTo' belongs under a Package's Actions"},
        {PACKAGE "InDanger", "4:1", "'InDanger' belongs under a Package's Conditions"},
        {PACKAGE "Actions\nNot MoveTo", "5:5", "'Not' goes before a condition"},
        {PACKAGE "Actions\nActions", "5:1", "repeated key 'Actions'; start another Package"},
        {PACKAGE "Because a\nBecause b", "5:1", "repeated key 'Because'"},
        {PACKAGE "Actions\nCast", "5:5", "ability is missing"},
        {PACKAGE "Actions\nPakage", "5:1", "unknown action 'Pakage'; did you mean 'Package'?"},
        {"AI\nName P\nActions\nMoveTo", "3:1", "'Actions' belongs under a Package"},
    };
    check_cases(*state, CASES, COUNT_OF(CASES));
}

static void slips_in_battles(void **state) {
    static const Case CASES[] = {
        {"Battle\nName B", "1:1", "this Battle has no Map"},
        {"Battle\nName B\nMap\nEnd", "3:1", "this Map has no rows"},
        {"Battle\nName B\nMap\n..\nPlace Player Hero 0 0", "3:1", "this Map has no End"},
        {"Battle\nName B\nMap\n..\n" UNIT, "3:1", "this Map has no End"},
        {"Battle\nName B\nMap\n..\n ...\nEnd", "5:2", "this row has 3 tiles, but the first has 2"},
        {"Battle\nName B\nMap\n.§\nEnd", "4:2", "unknown map symbol '§'"},
        {"Battle\nName B\nMap\n.. # row\nEnd", "4:4", "a row of a map has no spaces or comments"},
        {BATTLE "Place Enemi Hero 0 0", "6:7", "unknown side 'Enemi'; did you mean 'Enemy'?"},
        {BATTLE "Place Enemy Hero 0", "6:19", "y is missing"},
        {BATTLE "Place Enemy Hero 3 0", "6:1", "(3, 0) is outside the map"},
        {BATTLE "Place Enemy Hero 2 0", "6:1", "Hero cannot stand on the Wall at (2, 0)"},
        {BATTLE "Place Enemy Hero 0 0\nPlace Player Hero 0 0", "7:1", "another unit is already"},
        {BATTLE "PlacePickup Tonic 0 0\nPlacePickup Tonic 0 0", "7:1", "another pickup is"},
        {BATTLE "Reinforce 1 Enemy Hero 0 0", "6:11", "the turn must be from 2 to 9999"},
        {BATTLE "Goal Slay Hero", "6:1", "this needs exactly one Hero on the Enemy side"},
        {BATTLE "Goal Reach 0 1", "6:1", "(0, 1) is outside the map"},
        {BATTLE "Goal Survive 101", "6:1", "this takes 101 turns, but the battle ends after 100"},
        {BATTLE "Goal NoLosses", "6:6", "unknown goal 'NoLosses'; use one of Banish, Slay"},
        {BATTLE "Bonus Banish\nBonus NoLosses\nBonus Within 3", "8:1",
         "more than the limit of 2 bonus goals"},
    };
    check_cases(*state, CASES, COUNT_OF(CASES));
}

static void all_errors_come_at_once_in_order_of_line(void **state) {
    assert_string_equal(scene_problems(*state, BATTLE "Turns 0\n" UNIT "AP x\n" TERRAIN "Fog"),
                        "test.txt:6:7: error: Turns must be from 1 to 9999, not 0\n"
                        "test.txt:10:4: error: AP must be a whole number in plain digits, not 'x'\n"
                        "test.txt:13:1: error: unknown key 'Fog'\n");
}

static void a_warning_does_not_stop_the_load(void **state) {
    Scene *scene = *state;
    assert_string_equal(scene_problems(scene, TERRAIN "Cost Burrow 2"),
                        "test.txt:3:6: warning: no unit has the move type 'Burrow'\n");
    assert_non_null(scene->content);
}

static void write_battle(Text *text, int width, int height, int units) {
    text_set(text, "Battle\nName B\nMap\n");
    for (int tile = 1; tile <= width * height; tile++) {
        text_append(text, "%s", tile % width == 0 ? ".\n" : ".");
    }
    text_append(text, "End\n");
    for (int i = 0; i < units; i++) {
        text_append(text, "Place %s Brute %d %d\n", SIDE_NAMES[i > 0], i % width, i / width);
    }
}

static void the_largest_battle_plays_and_one_more_of_anything_is_refused(void **state) {
    Scene *scene = *state;
    Text text = {0};
    write_battle(&text, GRID_MAX_SIDE, GRID_MAX_SIDE, MAX_UNITS);
    scene_load(scene, text_string(&text));
    scene_start(scene, "B", NULL);
    scene_play_round(scene);
    assert_int_equal(scene->battle->outcome, OUTCOME_ENEMY_WON);

    write_battle(&text, GRID_MAX_SIDE + 1, 1, 0);
    check_cases(scene, &(Case){text.items, "4:257", "the map is wider than the limit of 256"}, 1);
    write_battle(&text, 1, GRID_MAX_SIDE + 1, 0);
    check_cases(scene, &(Case){text.items, "260:1", "the map is taller than the limit of 256"}, 1);
    write_battle(&text, GRID_MAX_SIDE, 3, MAX_UNITS + 9);
    check_cases(scene, &(Case){text.items, "520:1", "more than the limit of 512 units"}, 1);
    text_free(&text);
}

static void every_list_has_a_limit_that_names_its_number(void **state) {
    static const struct {
        const char *start;
        const char *before_number;
        const char *after_number;
        const char *message;
    } CASES[] = {
        {"", "Pickup\nName P", "", "more than the limit of 4096 Pickup records"},
        {TERRAIN, "Cost Type", " 1", "more than the limit of 32 move types"},
        {UNIT, "Key", "", "more, past the limit of 1000"},
    };
    Text text = {0};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        text_set(&text, "%s", CASES[i].start);
        for (int n = 0; n <= MAX_RECORDS; n++) {
            text_append(&text, "%s%d%s\n", CASES[i].before_number, n, CASES[i].after_number);
        }
        assert_contains(scene_problems(*state, text_string(&text)), CASES[i].message);
    }
    text_free(&text);
    assert_contains(scene_problems(*state, UNIT "Uses Bolt\nUses Punch\nUses Arrow\nUses Soothe\n"
                                                "Uses Spit\nUses SlimeLob\nUses Burst\nUses Hex\n"
                                                "Uses RaiseDead\nUses A\n" ABILITY),
                    "test.txt:13:6: error: more than the limit of 9 abilities");
}

static void mangle(Text *text, Random *random) {
    static const char BYTES[] = "\n\n  #.09-aZ\xC3";
    char *at = &text->items[random_below(random, text->count)];
    if (random_chance(random, 50)) {
        *at = BYTES[random_below(random, COUNT_OF(BYTES) - 1)];
    } else {
        const int length = random_below(random, min_int(60, (int)strlen(at)) + 1);
        memmove(at, &text->items[random_below(random, text->count - length)], (size_t)length);
    }
}

static void mangled_data_either_plays_or_is_reported(void **state) {
    Scene *scene = *state;
    scene->kit_only = true;
    Text text = {0};
    int played = 0;
    for (uint64_t seed = 0; seed < 500; seed++) {
        Random random = random_from(seed);
        text_set(
            &text, "%s",
            "# A sample with a little of everything, and room for harmless changes in it.\n" BATTLE
            "Place Player U 0 0 P\nPlace Enemy Brute 1 0\nReinforce 2 Enemy Lich 0 0\n"
            "Goal Slay Brute\nBonus Within 3\n" UNIT "Uses A\nOnDeath A\n" ABILITY
            "Range 0 2\nArea 1\nPush 2\nLeaves T 2\n" TERRAIN "Symbol @\nCost All 2\n" PACKAGE
            "Conditions\nNot Wounded 50\nActions\nAttack A\n");
        mangle(&text, &random);
        const char *problems = scene_problems(scene, text_string(&text));
        assert_int_equal(scene->content == NULL, strstr(problems, ": error: ") != NULL);
        if (scene->content != NULL && content_find(scene->content, KIND_BATTLE, "B") != NULL) {
            scene_start(scene, "B", NULL);
            scene_play_round(scene);
            played++;
        }
    }
    assert_true(played > 25);
    text_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENE_TEST(slips_in_any_record),
        SCENE_TEST(slips_in_units_abilities_and_terrain),
        SCENE_TEST(slips_in_profiles),
        SCENE_TEST(slips_in_battles),
        SCENE_TEST(all_errors_come_at_once_in_order_of_line),
        SCENE_TEST(a_warning_does_not_stop_the_load),
        SCENE_TEST(the_largest_battle_plays_and_one_more_of_anything_is_refused),
        SCENE_TEST(every_list_has_a_limit_that_names_its_number),
        SCENE_TEST(mangled_data_either_plays_or_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
