/* Each word of the package AI on its own, and how packages run. */
#include "gravesight/ai/profiles.h"
#include "support/scene.h"

/* A Probe follows the profile that is written after this. */
static const char PROBE[] =
    "Unit\nName Probe\nHealth 4\nUses Jab\nUses Arrow\nUses Soothe\nUses RaiseDead\n"
    "Uses SlimeLob\nUses Call\nUses Burst\nProfile Test\n"
    "Ability\nName Jab\nDamage 1\nAbility\nName Call\nRange 1 2\nSummon Straw\nEndsTurn\n"
    "AI\nName Test\n";

typedef struct {
    const char *words;
    const char *picture;
    const char *cast;
    const char *expected;
} Case;

/* A Hero who is unit 1 first shoots the tile at the bottom right, if `shoots`. */
static Scene *play(void **state, const Case *test, const char *opening, bool shoots) {
    Text data = {0};
    text_append(&data, "%s%s%s", PROBE, opening, test->words);
    Scene *scene = scene_stage(state, test->picture, test->cast, text_string(&data));
    text_free(&data);
    if (shoots) {
        const Grid grid = scene->battle->grid;
        assert_int_equal(scene_use(scene, 1, "Bolt", grid.width - 1, grid.height - 1), ACCEPTED);
    }
    scene->log.explains = true;
    scene_play_round(scene);
    return scene;
}

static void check_conditions(void **state, const Case *cases, int count, bool shoots) {
    for (const Case *test = cases; test < cases + count; test++) {
        const Scene *scene = play(state, test, "Range 3\nPackage\nConditions\n", shoots);
        const char *note = event_notes(&scene->log, scene_find(scene, EVENT_WHY, 2))[1].text;
        assert_memory_equal(note, test->words, strlen(test->words));
        assert_contains(note, test->expected);
    }
}

static void check_actions(void **state, const Case *cases, int count, bool shoots) {
    for (const Case *test = cases; test < cases + count; test++) {
        Scene *scene = play(state, test, "Package\nActions\n", shoots);
        assert_string_equal(scene_events(scene), test->expected);
    }
}

static const Case CONDITIONS[] = {
    {"PlayersInArea 1", "1##2", "Dummy vs Probe", "holds"},
    {"PlayersInArea 1", "1...2", "Dummy vs Probe", "fails"},
    {"PlayersInArea 2", "12.3", "Dummy vs Probe Dummy", "fails"},
    {"PlayersInArea 2", "12.3", "Dummy vs Probe vs Dummy", "holds"},
    {"Not PlayersInArea 1", "1...2", "Dummy vs Probe", "holds"},
    {"HasPreviousTarget", "12", "Dummy vs Probe", "fails"},
    {"PlayerWithin 4", "1...2", "Dummy vs Probe", "holds"},
    {"PlayerWithin 1", "1.2", "Dummy vs Probe", "fails"},
    {"PlayerInSight", "1t.2", "Dummy vs Probe", "holds"},
    {"PlayerInSight", "1#.2", "Dummy vs Probe", "fails"},
    {"PlayerInSight", "1...2", "Dummy vs Probe", "fails"},
    {"PlayerTooClose Arrow", "12", "Dummy vs Probe", "holds"},
    {"PlayerTooClose Arrow", "1.2", "Dummy vs Probe", "fails"},
    {"Wounded 99", "12", "Dummy vs Probe", "fails"},
    {"InDanger", "1......2", "Hero vs Probe", "holds"},
    {"InDanger", "1.......2", "Hero vs Probe", "fails"},
    {"InDanger", "1#2", "Hero vs Probe", "fails"},
    {"AllyWithin 2", "12.3", "Dummy vs Probe Dummy", "holds"},
    {"AllyWithin 1", "12.3", "Dummy vs Probe Dummy", "fails"},
    {"AllyWounded", "123", "Dummy vs Probe Dummy", "fails"},
    {"CanUse Arrow", "12", "Dummy vs Probe", "holds"},
    {"CanUse Bolt", "12", "Dummy vs Probe", "fails"},
    {"CanHit", "12", "Dummy vs Probe", "holds"},
    {"CanHit Arrow", "12", "Dummy vs Probe", "fails"},
    {"CanReach", "1..2", "Dummy vs Probe", "holds"},
    {"CanReach", "1,.2", "Dummy vs Probe", "fails"},
    {"CanKill", "1..2", "Frail vs Probe", "holds"},
    {"CanKill", "1..2", "Dummy vs Probe", "fails"},
    {"CanRaise RaiseDead", "12", "Dummy vs Probe", "fails"},
};

static const Case CONDITIONS_AFTER_A_SHOT[] = {
    {"Wounded 50", "12", "Hero vs Probe", "holds"},
    {"Wounded 49", "12", "Hero vs Probe", "fails"},
    {"AllyWounded", "12", "Hero vs Probe", "fails"},
    {"AllyWounded", "123", "Hero vs Probe Dummy", "holds"},
    {"CanRaise RaiseDead", "123", "Hero vs Probe Frail", "holds"},
    {"CanRaise RaiseDead", "2......13", "Hero vs Probe Frail", "fails"},
};

#define SHOOT "\nAttack Arrow"
#define BOTH "Dummy Dummy vs Probe"

static const Case ACTIONS[] = {
    {SHOOT, "2.3.1", BOTH, "use 3 Arrow 4,0; damage 1 1"},
    {"GetNearest" SHOOT, "1..3.2", BOTH, "use 3 Arrow 5,0; damage 2 1"},
    {"GetNearest" SHOOT, "2..3,1", BOTH, "use 3 Arrow 0,0; damage 2 1"},
    {"GetNearest" SHOOT, "2...3t1", BOTH, "use 3 Arrow 0,0; damage 2 1"},
    {"GetNearest" SHOOT, "1.t3t2", BOTH, "use 3 Arrow 5,0; damage 2 1"},
    {"GetEasiestShot Arrow" SHOOT, "2t.3.|1", BOTH, "use 3 Arrow 0,0; damage 2 1"},
    {"GetLowestHealth" SHOOT, "1.3.2", "Hero Dummy vs Probe", "use 3 Arrow 4,0; damage 2 1"},
    {"GetMostDangerous" SHOOT, "1.3.2", "Dummy Hero vs Probe", "use 3 Arrow 4,0; damage 2 1"},
    {"GetHittable Arrow" SHOOT, "13.2", BOTH, "use 3 Arrow 3,0; damage 2 1"},
    {"GetReachable\nGetDestination\nMoveOnce", "1#3..2", BOTH, "move 3 4,0"},
    {"GetKillable Arrow" SHOOT, "1.3.2", "Dummy Frail vs Probe",
     "use 3 Arrow 4,0; damage 2 1; death 2"},
    {"GetKillable Arrow" SHOOT, "1.3.2", BOTH, "use 3 Arrow 0,0; damage 1 1"},
    {"GetDestination\nMoveTo", "1........2", "Dummy vs Probe", "move 2 6,0; move 2 3,0"},
    {"GetDestination Arrow\nMoveTo", "1.....2", "Dummy vs Probe", "move 2 4,0"},
    {"GetDestination Arrow\nMoveTo", "12.", "Dummy vs Probe", "move 2 2,0"},
    {"GetDestination\nMoveTo", "1#..2", "Dummy vs Probe", "move 2 2,0"},
    {"GetDestination\nGetNearest\nMoveTo", "1...3..2", BOTH, "move 3 1,0"},
    {"GetFiringTile Arrow\nMoveTo", "1|..2", "Dummy vs Probe", "move 2 2,0"},
    {"GetDestination\nMoveOnce" SHOOT, "1......2", "Dummy vs Probe",
     "move 2 4,0; use 2 Arrow 0,0; damage 1 1"},
    {"MoveTo\nGetPreviousTarget\nMoveTo", "1..2", "Dummy vs Probe", ""},
    {"GetWanderGoal\nMoveTo" SHOOT, "1#2.", "Dummy vs Probe", "move 2 3,0; move 2 2,0"},
    {"GetFleeTile\nMoveTo", "12.......", "Dummy vs Probe", "move 2 4,0; move 2 7,0"},
    {"GetFleeTile\nMoveTo", "12.^", "Dummy vs Probe", "move 2 2,0"},
    {"GetFleeTile\nMoveTo", "1.2... ##.###", "Dummy vs Probe", "move 2 2,1"},
    {"GetStandoffTile Arrow\nMoveTo", "12...", "Dummy vs Probe", "move 2 2,0"},
    {"GetCoverTile\nMoveTo", "1..2. ##.#.", "Dummy vs Probe", "move 2 2,1"},
    {"GetSafestTile\nMoveTo", "1.....2....", "Hero vs Probe", "move 2 8,0"},
    {"GetBlastTile Burst\nMoveTo", "1.2 ..3", BOTH, "move 3 1,0"},
    {"Attack", "12", "Dummy vs Probe", "use 2 Jab 0,0; damage 1 1; use 2 Jab 0,0; damage 1 1"},
    {"Attack", "1t2", "Dummy vs Probe", "use 2 Arrow 0,0; damage 1 1"},
    {"Attack Bolt", "12", "Dummy vs Probe", ""},
    {"Attack Burst", "1.2", "Dummy vs Probe", ""},
    {"CastToward Call", "1...2", "Dummy vs Probe", "use 2 Call 2,0; summon 3 2,0"},
    {"CastToward Call", "1.~.2", "Dummy vs Probe", "use 2 Call 3,0; summon 3 3,0"},
    {"BlockRoute SlimeLob", "1.#.2 .....", "Dummy vs Probe",
     "use 2 SlimeLob 1,1; terrain Slime 1,1"},
};

static const Case ACTIONS_AFTER_A_SHOT[] = {
    {"GetWoundedAllies\nCast Soothe", "213", "Hero vs Probe Dummy", "use 2 Soothe 2,0; heal 3 2"},
    {"GetFallenAllies\nCast RaiseDead", "213", "Hero vs Probe Frail",
     "use 2 RaiseDead 2,0; summon 3 2,0"},
};

static void each_condition_holds_when_it_should(void **state) {
    check_conditions(state, CONDITIONS, COUNT_OF(CONDITIONS), false);
    check_conditions(state, CONDITIONS_AFTER_A_SHOT, COUNT_OF(CONDITIONS_AFTER_A_SHOT), true);
}

static void each_action_does_what_it_says(void **state) {
    check_actions(state, ACTIONS, COUNT_OF(ACTIONS), false);
    check_actions(state, ACTIONS_AFTER_A_SHOT, COUNT_OF(ACTIONS_AFTER_A_SHOT), true);
}

static const Case RANDOM_SHOT = {"GetRandom" SHOOT, "1.3.2", BOTH, NULL};

static void get_random_is_fair_and_follows_from_the_seed(void **state) {
    Scene *scene = play(state, &RANDOM_SHOT, "Package\nActions\n", false);
    int firsts = 0;
    for (scene->seed = 0; scene->seed < 200; scene->seed++) {
        uint64_t hashes[2];
        for (int i = 0; i < COUNT_OF(hashes); i++) {
            scene_start(scene, "Stage", NULL);
            scene_play_round(scene);
            hashes[i] = battle_hash(scene->battle);
        }
        assert_int_equal(hashes[0], hashes[1]);
        firsts += scene_find(scene, EVENT_DAMAGE, 1) != NULL;
    }
    assert_in_range(firsts, 75, 125);
}

static bool mentions(const Case *cases, int count, const char *word) {
    for (const Case *test = cases; test < cases + count; test++) {
        if (strstr(test->words, word) != NULL) {
            return true;
        }
    }
    return false;
}

static void no_word_goes_untested(void **state) {
    (void)state;
    for (int i = 0; profiles_vocabulary(i) != NULL; i++) {
        const char *word = profiles_vocabulary(i)->name;
        if (!mentions(CONDITIONS, COUNT_OF(CONDITIONS), word) &&
            !mentions(ACTIONS, COUNT_OF(ACTIONS), word) &&
            !mentions(ACTIONS_AFTER_A_SHOT, COUNT_OF(ACTIONS_AFTER_A_SHOT), word)) {
            assert_contains(RANDOM_SHOT.words, word);
        }
    }
}

static void the_first_package_that_holds_runs_and_is_chosen_anew_each_pass(void **state) {
    const Case test = {"Package\nConditions\nPlayerWithin 1\nPlayersInArea 1\nActions\nAttack\n"
                       "Package\nActions\nGetDestination\nMoveOnce\n"
                       "Package\nActions\nAttack Arrow",
                       "1...2", "Dummy vs Probe", "move 2 1,0; use 2 Jab 0,0; damage 1 1"};
    assert_string_equal(scene_events(play(state, &test, "", false)), test.expected);
}

static void a_pass_that_spends_nothing_ends_the_turn(void **state) {
    Scene *scene = scene_stage(state, "12", "Tank vs Pest",
                               "Unit\nName Pest\nHealth 1\nUses Nip\nProfile Zombie\n"
                               "Ability\nName Nip\nCost 0\nDamage 1");
    scene_play_round(scene);
    assert_string_equal(scene_events(scene), "use 2 Nip 0,0; damage 1 1");
}

static void players_are_the_foes_of_whichever_side_acts(void **state) {
    Scene *scene = scene_stage(state, "1..2", "Brute vs Dummy", "");
    scene->bots[SIDE_PLAYER].kind = BOT_PROFILES;
    scene_play_round(scene);
    assert_string_equal(scene_events(scene), "move 1 2,0; use 1 Punch 3,0; damage 2 2");
}

static void a_target_slain_mid_pass_is_not_struck_again(void **state) {
    const Case test = {"Attack\nAttack", "132", "Frail Dummy vs Probe",
                       "use 3 Jab 0,0; damage 1 1; death 1; use 3 Jab 2,0; damage 2 1"};
    check_actions(state, &test, 1, false);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENE_TEST(each_condition_holds_when_it_should),
        SCENE_TEST(each_action_does_what_it_says),
        SCENE_TEST(get_random_is_fair_and_follows_from_the_seed),
        SCENE_TEST(no_word_goes_untested),
        SCENE_TEST(the_first_package_that_holds_runs_and_is_chosen_anew_each_pass),
        SCENE_TEST(a_pass_that_spends_nothing_ends_the_turn),
        SCENE_TEST(players_are_the_foes_of_whichever_side_acts),
        SCENE_TEST(a_target_slain_mid_pass_is_not_struck_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
