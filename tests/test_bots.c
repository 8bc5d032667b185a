/* What holds for every bot, and what sets each apart. */
#include "support/random_battle.h"

enum { FEW_STEPS = 500, ENOUGH_STEPS = 20000 };

static const BotKind KINDS[] = {BOT_RANDOM, BOT_GREEDY, BOT_SEARCH};

/* Plays the Player's turn alone. */
static void play_turn(Scene *scene, BotKind kind) {
    scene->bots[SIDE_PLAYER] = (Bot){kind, ENOUGH_STEPS};
    event_log_clear(&scene->log);
    bot_play_turn(scene->mind, scene->battle, scene->bots, &scene->log);
}

static void play_round(Scene *scene, BotKind kind) {
    scene->bots[SIDE_PLAYER] = (Bot){kind, ENOUGH_STEPS};
    scene_play_round(scene);
}

static void turns_are_legal_and_owe_nothing_to_the_minds_past(void **state) {
    static const BotKind OPPONENTS[] = {BOT_RANDOM, BOT_GREEDY, BOT_SEARCH, BOT_PROFILES};
    Scene *scene = *state;
    for (uint64_t seed = 0; seed < 120; seed++) {
        random_battle_start(scene, seed);
        const Bot bots[SIDE_COUNT] = {{KINDS[seed % COUNT_OF(KINDS)], FEW_STEPS},
                                      {OPPONENTS[seed % COUNT_OF(OPPONENTS)], FEW_STEPS}};
        Battle *twin = battle_clone(scene->battle);
        while (scene->battle->turn <= 5 && !battle_is_over(scene->battle)) {
            Mind *fresh = mind_new(twin->grid);
            bot_play_turn(fresh, twin, bots, NULL);
            mind_free(fresh);
            bot_play_turn(scene->mind, scene->battle, bots, &scene->log);
            assert_int_equal(battle_hash(twin), battle_hash(scene->battle));
        }
        assert_int_equal(scene->mind->refusals, 0);
        free(twin);
    }
}

static void turns_end_despite_free_abilities_and_endless_ap(void **state) {
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        Scene *scene = scene_stage(state, "1....2 ......", "Tireless vs Tank",
                                   "Unit\nName Tireless\nHealth 5\nAP 9999\nUses Prod\nUses Breed\n"
                                   "Ability\nName Prod\nRange 0 9999\nDamage 1\nCost 0\n"
                                   "Ability\nName Breed\nSummon Tireless\nCost 0\n");
        play_turn(scene, KINDS[i]);
        assert_int_equal(scene->battle->side, SIDE_ENEMY);
        assert_int_equal(scene->mind->refusals, 0);
    }
}

static void random_draws_each_sensible_command_about_as_often(void **state) {
    enum { DRAWS = 600 };
    Scene *scene = scene_stage(state, ".1.2", "Once vs Tank",
                               "Unit\nName Once\nHealth 1\nAP 1\nMove 1\nUses Bolt\n");
    int steps = 0;
    int bolts = 0;
    for (scene->seed = 0; scene->seed < DRAWS; scene->seed++) {
        scene_start(scene, "Stage", NULL);
        play_turn(scene, BOT_RANDOM);
        steps += scene_find(scene, EVENT_MOVE, 1) != NULL;
        bolts += scene_find(scene, EVENT_DAMAGE, 2) != NULL;
    }
    assert_in_range(steps, DRAWS * 4 / 10, DRAWS * 6 / 10);
    assert_in_range(bolts, DRAWS * 2 / 10, DRAWS * 3 / 10);
}

static void greedy_walks_away_from_one_foe_to_kill_another(void **state) {
    Scene *scene = scene_stage(state, "2.1......3", "Hero vs Tank Frail", "");
    play_turn(scene, BOT_GREEDY);
    assert_string_equal(scene_picture(scene), "2....1....");
}

static void greedy_finds_the_side_to_push_from(void **state) {
    Scene *scene =
        scene_stage(state, "1.. .2. .~.", "Shover vs Dummy",
                    "Unit\nName Shover\nHealth 1\nUses Shove\nAbility\nName Shove\nPush 1\n");
    play_turn(scene, BOT_GREEDY);
    assert_false(battle_is_alive(scene->battle, 2));
}

static void search_finds_a_combination_that_greedy_misses(void **state) {
    static const char RECORDS[] = "Unit\nName Angler\nHealth 1\nMove 0\nUses Reel\n"
                                  "Ability\nName Reel\nRange 2 6\nPull 5\nEndsTurn\n"
                                  "Unit\nName Anvil\nHealth 1\nMove 0\nUses Punch\n";
    Scene *scene = scene_stage(state, "1.....3 #2#####", "Angler Anvil vs Frail", RECORDS);
    play_turn(scene, BOT_GREEDY);
    assert_false(battle_is_over(scene->battle));

    scene_start(scene, "Stage", NULL);
    play_turn(scene, BOT_SEARCH);
    assert_true(battle_was_won_by(scene->battle, SIDE_PLAYER));
}

static void search_avoids_a_lethal_reply_that_greedy_walks_into(void **state) {
    static const BotKind OPPONENTS[] = {BOT_PROFILES, BOT_GREEDY};
    Scene *scene = scene_stage(state, "....1....2", "Glass vs Brute",
                               "Unit\nName Glass\nHealth 2\nUses Punch\n");
    for (int i = 0; i < COUNT_OF(OPPONENTS); i++) {
        scene->bots[SIDE_ENEMY].kind = OPPONENTS[i];
        scene_start(scene, "Stage", NULL);
        play_round(scene, BOT_GREEDY);
        assert_false(battle_is_alive(scene->battle, 1));

        scene_start(scene, "Stage", NULL);
        play_round(scene, BOT_SEARCH);
        assert_true(battle_is_alive(scene->battle, 1));
    }
}

static void search_foresees_profiles_but_expects_the_worst_of_a_person(void **state) {
    static const char RECORDS[] = "Unit\nName Glass\nHealth 2\nUses Bolt\n";
    /* The Guard notices nothing beyond 3 tiles, but it could strike at 4. */
    Scene *scene = scene_stage(state, "....1...2", "Glass vs Guard", RECORDS);
    play_turn(scene, BOT_SEARCH);
    assert_non_null(scene_find(scene, EVENT_DAMAGE, 2));

    scene_start(scene, "Stage", NULL);
    scene->bots[SIDE_ENEMY].kind = BOT_PERSON;
    play_turn(scene, BOT_SEARCH);
    assert_true(scene_distance(scene, 1, 2) > 4);
}

static void a_searched_turn_has_no_pointless_step(void **state) {
    Scene *scene = scene_stage(state, "....... .1...3. 2......", "Hero Hero vs Frail", "");
    for (scene->seed = 0; scene->seed < 10; scene->seed++) {
        scene_start(scene, "Stage", NULL);
        play_turn(scene, BOT_SEARCH);
        assert_string_equal(scene_events(scene), "use 1 Bolt 5,1; damage 3 2; death 3");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENE_TEST(turns_are_legal_and_owe_nothing_to_the_minds_past),
        SCENE_TEST(turns_end_despite_free_abilities_and_endless_ap),
        SCENE_TEST(random_draws_each_sensible_command_about_as_often),
        SCENE_TEST(greedy_walks_away_from_one_foe_to_kill_another),
        SCENE_TEST(greedy_finds_the_side_to_push_from),
        SCENE_TEST(search_finds_a_combination_that_greedy_misses),
        SCENE_TEST(search_avoids_a_lethal_reply_that_greedy_walks_into),
        SCENE_TEST(search_foresees_profiles_but_expects_the_worst_of_a_person),
        SCENE_TEST(a_searched_turn_has_no_pointless_step),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
