/* The design mistakes that check finds, and the near misses that it must let be. */
#include "support/program.h"

#define AI "AI\nName P\nRange 5\n"
#define WHEN(conditions) "Package\nConditions\n" conditions "\n"
#define UNIT "Unit\nName U\nHealth 3\n"
#define JAB "Ability\nName Jab\nDamage 1\n"
/* The first line after its map is line 6. */
#define BATTLE(row) "Battle\nName B\nMap\n" row "\nEnd\n"
#define DUEL "Place Player Ember 0 0\nPlace Enemy Shambler 4 0\n"

typedef struct {
    const char *text;
    const char *warning; /* NULL if all is good */
} Case;

static void assert_finds(Program *program, const char *arguments, const char *warning) {
    assert_int_equal(program_run(program, arguments, ""), 0);
    if (warning == NULL) {
        assert_string_equal(program->err, "");
        assert_contains(program->out, "all good");
    } else {
        assert_contains(program->err, warning);
        assert_contains(program->out, ", 1 warning\n");
    }
}

static void check_cases(Program *program, const char *file, const Case *cases, int count) {
    for (int i = 0; i < count; i++) {
        program_write(program, file, cases[i].text);
        assert_finds(program, "check mod", cases[i].warning);
    }
}

static void the_shipped_data_and_the_examples_are_clean(void **state) {
    assert_finds(*state, "check", NULL);
    assert_finds(*state, "check " SOURCE_DIR "/examples/moths", NULL);
}

static void packages_that_can_never_run(void **state) {
    static const Case CASES[] = {
        {AI "Package\n" WHEN("InDanger"),
         "mod/a.txt:5:1: warning: this package of P can never run, as an earlier one is always "
         "chosen first; move it above the one at a.txt:4"},
        {AI WHEN("PlayersInArea 1") WHEN("InDanger\nPlayersInArea 2"),
         "7:1: warning: this package"},
        {AI WHEN("PlayersInArea 2") WHEN("PlayersInArea 1"), NULL},
        {AI WHEN("Wounded 50") WHEN("Wounded 25"), "7:1: warning: this package"},
        {AI WHEN("Wounded 25") WHEN("Wounded 50"), NULL},
        {AI WHEN("Not Wounded 25") WHEN("Not Wounded 50"), "7:1: warning: this package"},
        {AI WHEN("Wounded 100") "Package", "7:1: warning: this package"},
        {AI WHEN("InDanger") WHEN("Not InDanger") "Package", "10:1: warning: this package"},
        {AI WHEN("InDanger\nAllyWounded") WHEN("Not InDanger") "Package", NULL},
        {AI WHEN("PlayersInArea 1") WHEN("CanKill"), "7:1: warning: this package"},
        {AI WHEN("PlayersInArea 1") WHEN("PlayerWithin 5"), "7:1: warning: this package"},
        {AI WHEN("PlayersInArea 1") WHEN("PlayerWithin 6"), NULL},
        {AI WHEN("CanReach Claw") WHEN("CanHit Claw"), "7:1: warning: this package"},
        {AI WHEN("CanReach Claw") WHEN("CanHit Gust"), NULL},
        {AI WHEN("PlayerWithin 2\nNot PlayerWithin 3"),
         "7:1: warning: this package can never run, as this condition cannot hold with"},
        {AI WHEN("PlayerWithin 3\nNot PlayerWithin 2"), NULL},
        {AI WHEN("Wounded 0"), "6:1: warning: this package can never run, as this condition never"},
    };
    check_cases(*state, "mod/a.txt", CASES, COUNT_OF(CASES));
}

static void attacks_that_no_unit_with_the_profile_has(void **state) {
#define ATTACK(ability) AI "Package\nActions\nAttack " ability "\n" JAB
    static const Case CASES[] = {
        {ATTACK("Jab") UNIT "Profile P\nUses Claw",
         "a.txt:6:1: warning: no unit with the profile P has Jab; give U the line 'Uses Jab'"},
        {ATTACK("Jab") UNIT "Profile P\nUnit\nName V\nLike U\nUses Jab", NULL},
        {ATTACK("Jab") UNIT "Profile P\nUpgrade\nName Fists\nFor U\nLearn Jab", NULL},
        {ATTACK("Jab"), NULL},
        {ATTACK("Jab") BATTLE("..") "Place Player Ember 0 0\nPlace Enemy Wisp 1 0 P", "give Wisp"},
        {ATTACK("") UNIT "Profile P\nUses Mend", "6:1: warning: no unit with the profile P has an"},
        {ATTACK("") UNIT "Profile P\nUses Jab", NULL},
    };
    check_cases(*state, "mod/a.txt", CASES, COUNT_OF(CASES));
}

static void units_in_the_wrong_place(void **state) {
    static const Case CASES[] = {
        {BATTLE("....~") DUEL, "a.txt:7:1: warning: Shambler is on the Water at (4, 0), which it "
                               "cannot survive; move it"},
        {BATTLE("....^") DUEL, NULL},
        {BATTLE("..") "Place Player Ember 0 0\nPlace Enemy Gale 1 0",
         "7:1: warning: Gale has no Profile"},
        {BATTLE("..") "Place Enemy Wisp 1 0",
         "1:1: warning: this Battle is over at once, as the Player"},
    };
    Program *program = *state;
    check_cases(program, "mod/a.txt", CASES, COUNT_OF(CASES));

    program_write(program, "mod/a.txt", BATTLE("#....") DUEL "Place Enemy Wisp 4 0");
    assert_int_equal(program_run(program, "check mod", ""), 1);
    assert_contains(program->err, "6:1: error: Ember cannot stand on the Wall at (0, 0); move it");
    assert_contains(program->err, "8:1: error: another unit is already on (4, 0); move one");

    program_write(program, "mod/a.txt",
                  "Terrain\nName Ice\nSymbol X\nCost All 1\n" BATTLE("....X") DUEL);
    program_write(program, "later.txt", "Terrain\nName Ice\nSymbol X");
    assert_finds(program, "check mod later.txt", "11:1: warning: Shambler is on the Ice");
}

static void goals_that_cannot_be_met(void **state) {
#define BOXER "Place Player U 0 0\nPlace Enemy Shambler 4 0\n"
#define ARCHER UNIT "Uses Jab\n" JAB "Range 1 4\n"
#define SITES                                                                                      \
    "War\nName W\nFaction A Player\nFaction B Plain\nSite X Village A 1 5 0 0\n"                   \
    "Site Y Village Wild 1 5 0 99\nSite Z Village B 1 5 99 0\nRoad X Y\n"
    static const Case CASES[] = {
        {BATTLE(".~...") DUEL "Goal Reach 3 0",
         "a.txt:8:1: warning: this goal is unreachable, as no "
         "Player unit can walk to (3, 0); open a way"},
        {BATTLE("...#.") DUEL "Goal Reach 3 0", "8:1: warning: this goal is unreachable"},
        {BATTLE("......") DUEL "Goal Reach 5 0", NULL},
        {BATTLE(".#...") DUEL "Goal Reach 3 0\nPlace Player Gale 2 0", NULL},
        {BATTLE(".#...") DUEL "Goal Reach 3 0 Ember\nPlace Player Gale 2 0",
         "as Ember cannot walk"},
        {BATTLE("..#..") BOXER ARCHER,
         "7:1: warning: this Shambler must die, but it is unreachable"},
        {BATTLE("..#..") BOXER "Goal Survive 3\n" ARCHER, NULL},
        {BATTLE("..#..") BOXER "Goal Slay Wisp\nPlace Enemy Wisp 1 0\n" ARCHER, NULL},
        {BATTLE("..#..") BOXER "Goal Survive 3\nBonus Slay Shambler\n" ARCHER,
         "7:1: warning: this Shambler"},
        {BATTLE("..#..") "Place Player U 0 0\nPlace Enemy Wraith 4 0\n" ARCHER, NULL},
        {BATTLE("..~..") BOXER UNIT "Uses Jab\n" JAB, "7:1: warning: this Shambler"},
        {BATTLE("..~..") BOXER UNIT "Uses Jab\n" JAB "Range 1 2", NULL},
        {BATTLE("..#..") BOXER UNIT "Uses Jab\n" JAB "Range 1 2\nArcs", NULL},
        {BATTLE("..#..") BOXER UNIT "Uses Jab\n" JAB "Range 0 0\nArea 2", NULL},
        {BATTLE(".....") BOXER UNIT "Uses Mend", "7:1: warning: this Shambler"},
        {BATTLE(".....") DUEL "Bonus Collect 2\nPlacePickup Potion 1 0",
         "8:1: warning: this takes 2"},
        {SITES, "1:1: warning: the site Z is unreachable from X; add a Road"},
        {SITES "Road Z Y", NULL},
    };
    check_cases(*state, "mod/a.txt", CASES, COUNT_OF(CASES));
}

static void art_and_sounds_that_are_missing(void **state) {
    static const Case CASES[] = {
        {UNIT, NULL},
        {UNIT "Art folk/yeti", NULL},
        {UNIT "Art units/ember\nSound wisp", NULL},
        {UNIT "Art Folk/yeti", "a.txt:4:5: warning: there is no gfx/Folk/yeti.svg or .png; letter "
                               "case matters, so did you mean 'folk/yeti'?"},
        {UNIT "Art folk/yeti.png", "leave out the ending, as in 'folk/yeti'"},
        {UNIT "Art folk/troll", "mod/gfx/folk/troll.PNG must be a .svg or .png file"},
        {UNIT "Art zzz", "add the file, or remove this line"},
        {JAB "Shot shots/arow",
         "4:6: warning: there is no gfx/shots/arow.svg or .png; did you mean"},
        {UNIT "Sound Wisp", "there is no sounds/Wisp.wav or .ogg; letter case matters"},
    };
    program_write(*state, "mod/gfx/folk/yeti.png", "");
    program_write(*state, "mod/gfx/folk/troll.PNG", "");
    check_cases(*state, "mod/a.txt", CASES, COUNT_OF(CASES));
}

static void svg_that_will_not_draw(void **state) {
#define SVG(body) "<svg>\n" body "</svg>"
    static const Case CASES[] = {
        {SVG("<g><text>Hi</text></g>"),
         "mod/gfx/a.svg:2:4: warning: <text> will not be drawn; turn"},
        {SVG("<use href='#a'/>"), "<use> will not"},
        {SVG("<clipPath><text/></clipPath>"), "<clipPath> will not"},
        {SVG("<mask/>"), "<mask> will not"},
        {SVG("<pattern id='p'/><rect fill='url(#p)'/>"), "<pattern> will not"},
        {SVG("<filter/>"), "<filter> will not"},
        {SVG("<rect fill='orange'/>"), "2:1: warning: the colour 'orange' will not be drawn right"},
        {SVG("<rect style='fill-opacity:1; stroke : rgba(1,2,3,1) ;'/>"), "'rgba(1,2,3,1)'"},
        {SVG("<stop stop-color='#ff000080'/>"), "'#ff000080'"},
        {SVG("<rect fill='url(#g)'/><linearGradient id='g'/>"), "define the gradient above"},
        {SVG("<linearGradient id='g'/><rect fill='url(#g)' stroke='red' style='fill:#FA0'/>"
             "<!-- <text/> --><title>use</title>"),
         NULL},
        {SVG("<g>"), "a.svg:2:6: warning: this is not valid XML"},
    };
    check_cases(*state, "mod/gfx/a.svg", CASES, COUNT_OF(CASES));
}

static void files_with_the_wrong_ending(void **state) {
    static const struct {
        const char *name;
        Case file;
    } CASES[] = {
        {"mod/u.TXT", {UNIT, "mod/u.TXT:1:1: warning: this file is read, but"}},
        {"mod/u.txt.txt", {UNIT, "rename it to u.txt\n"}},
        {"mod/u.rtf", {"{\\rtf1", "mod/u.rtf:1:1: warning: this file is not read"}},
        {"mod/u.text", {"", "named u.txt\n"}},
        {"mod/u.txt.DOCX", {"PK\3\4", "named u.txt\n"}},
        {"mod/u", {"# mine\n" UNIT, "not read"}},
        {"mod/u.txt ", {UNIT, "not read"}},
        {"mod/u.cfg", {UNIT, "not read"}},
        {"mod/README.md", {"Unit ideas\n", NULL}},
        {"mod/u.txt~", {UNIT, NULL}},
    };
    Program *program = *state;
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        check_cases(program, CASES[i].name, &CASES[i].file, 1);
        assert_int_equal(remove(program_path(program, CASES[i].name)), 0);
    }

    program_write(program, "mod/u.text", UNIT);
    program_write(program, "mod/v.txt", "Unit\nName V\nLike U");
    assert_int_equal(program_run(program, "check mod", ""), 1);
    assert_contains(program->err, "u.text:1:1: warning: this file is not read");

    program_write(program, "m.tmx", "<map/>");
    assert_int_equal(program_run(program, "check m.tmx", ""), 1);
    assert_contains(program->err, "a map needs a Battle");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PROGRAM_TEST(the_shipped_data_and_the_examples_are_clean),
        PROGRAM_TEST(packages_that_can_never_run),
        PROGRAM_TEST(attacks_that_no_unit_with_the_profile_has),
        PROGRAM_TEST(units_in_the_wrong_place),
        PROGRAM_TEST(goals_that_cannot_be_met),
        PROGRAM_TEST(art_and_sounds_that_are_missing),
        PROGRAM_TEST(svg_that_will_not_draw),
        PROGRAM_TEST(files_with_the_wrong_ending),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
