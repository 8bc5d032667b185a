/* The utility AI, with the shipped Cabalist. */
#include "gravesight/base/files.h"
#include "gravesight/content/cabal.h"
#include "support/program.h"
#include "support/siege_scene.h"

/* Unit 1 is beside the Player's Evocation and Teleport. The adepts are 2, 3 and 4. */
#define CABAL                                                                                      \
    "Hearts Player 99\nPlace Player Tank 3 0\n"                                                    \
    "Place Enemy Adept 11 2\nPlace Enemy Adept 10 2\nPlace Enemy Adept 9 2\n"

static const char *post_of(const Scene *scene, UnitId id) {
    const UnitId sigil = scene_unit(scene, id)->mans;
    return sigil != NO_UNIT ? battle_unit_def(scene->battle, sigil)->entry.name : "nothing";
}

static int count_events(const Scene *scene, EventKind kind) {
    int count = 0;
    for (int i = 0; i < scene->log.events.count; i++) {
        count += scene->log.events.items[i].kind == kind;
    }
    return count;
}

/* Rules-breaking, to set a scene. */
static void wound(Scene *scene, UnitId id, int health) {
    scene->battle->units[id - 1].health = (int16_t)health;
}

static void mages_spread_in_order_of_importance(void **state) {
    Scene *scene = siege_stage(
        state, CABAL "Place Enemy Adept 11 3\nPlace Enemy Adept 10 3\nPlace Enemy Adept 10 1\n");
    scene_play_round(scene);
    scene_play_round(scene);
    static const char *const POSTS[] = {"Abjuration", "Evocation", "Teleport",
                                        "Scrying",    "Anchor",    "Evocation"};
    for (int i = 0; i < COUNT_OF(POSTS); i++) {
        assert_string_equal(post_of(scene, 2 + i), POSTS[i]);
    }
}

static void no_sigil_is_ever_overfilled(void **state) {
    Scene *scene = siege_stage(
        state, CABAL "Place Enemy Adept 11 3\nPlace Enemy Adept 10 3\nPlace Enemy Adept 10 1\n"
                     "Place Enemy Adept 9 3\nPlace Enemy Adept 8 2\nPlace Enemy Adept 12 2\n");
    for (int turn = 0; turn < 8 && !battle_is_over(scene->battle); turn++) {
        wound(scene, 2 + turn, 1);
        scene_play_round(scene);
        FOR_EACH_SIGIL (sigil, scene->battle, SIDE_ENEMY) {
            int assigned = 0;
            for (UnitId id = 1; id <= scene->battle->unit_count; id++) {
                assigned += scene_unit(scene, id)->memory.sigil == sigil;
            }
            assert_in_range(assigned, 0, battle_sigil(scene->battle, sigil)->slots);
        }
    }
    assert_int_equal(scene->mind->refusals, 0);
}

static void in_a_steady_position_nobody_switches(void **state) {
    Scene *scene = siege_stage(state, CABAL);
    scene_play_round(scene);
    assert_int_equal(count_events(scene, EVENT_ASSIGN), 3);
    for (int turn = 2; turn <= 5; turn++) {
        scene_play_round(scene);
        assert_int_equal(count_events(scene, EVENT_ASSIGN), 0);
    }
}

static int count_switches(void **state, const char *mod) {
    Scene *scene = *state;
    int switches = 0;
    scene_load_layers(scene, (const Layer[]){{GRAVESIGHT_DATA_DIR, NULL}, {"mod.txt", mod}}, 2);
    scene->bots[SIDE_PLAYER].kind = BOT_GREEDY;
    for (scene->seed = 1; scene->seed <= 4; scene->seed++) {
        scene_start(scene, "Gatehouse", NULL);
        scene_play_round(scene);
        for (int turn = 0; turn < 8 && !battle_is_over(scene->battle); turn++) {
            scene_play_round(scene);
            switches += count_events(scene, EVENT_ASSIGN);
        }
    }
    return switches;
}

static void without_inertia_mages_switch_more(void **state) {
    Text cabalist = {0};
    Diagnostics diagnostics = {0};
    assert_true(file_read(GRAVESIGHT_DATA_DIR "/ai/cabalist.txt", &cabalist, &diagnostics));
    const int with = count_switches(state, cabalist.items);
    for (char *line = strstr(cabalist.items, "Inertia"); line != NULL;
         line = strstr(line, "Inertia")) {
        *line = '#';
    }
    const int without = count_switches(state, cabalist.items);
    print_message("switches with inertia: %d, without: %d\n", with, without);
    assert_true(without * 4 > with * 5);
    text_free(&cabalist);
}

static void a_badly_hurt_mage_heals_fully_and_then_leaves(void **state) {
    Scene *scene = siege_stage(state, CABAL);
    scene_play_round(scene);
    wound(scene, 2, 5);
    scene_play_round(scene);
    assert_string_equal(post_of(scene, 2), "Abjuration");
    wound(scene, 2, 1);
    const UnitId alchemy = siege_sigil(scene, SIDE_ENEMY, "Alchemy");
    int rounds = 0;
    do {
        scene_play_round(scene);
        assert_int_equal(scene_unit(scene, 2)->memory.sigil == alchemy,
                         scene_unit(scene, 2)->health < 6);
        assert_true(++rounds < 10);
    } while (scene_unit(scene, 2)->health < 6);
    assert_true(rounds > 3);
    scene_play_round(scene);
    assert_string_not_equal(post_of(scene, 2), "Alchemy");
}

static void the_nearest_mage_repairs_a_broken_sigil(void **state) {
    for (int side = 0; side < 2; side++) {
        Scene *scene = siege_stage(state, CABAL);
        const UnitId nearest = side == 0 ? 2 : 4;
        siege_man(scene, 1, "Evocation");
        assert_int_equal(scene_use(scene, 1, "Comet", side == 0 ? 12 : 8, 4), ACCEPTED);
        scene_play_round(scene);
        assert_int_equal(count_events(scene, EVENT_REPAIR), 1);
        assert_non_null(scene_find(scene, EVENT_REPAIR, nearest));
    }
}

static void boarders_are_fought(void **state) {
    Scene *scene = siege_stage(state, CABAL);
    siege_man(scene, 1, "Teleport");
    scene_play_round(scene);
    assert_int_equal(scene_unit(scene, 1)->damage_taken, 0);
    assert_int_equal(scene_use(scene, 1, "Board", 10, 3), ACCEPTED);
    scene_play_round(scene);
    assert_true(scene_unit(scene, 1)->damage_taken > 0);
}

static void corsairs_board_and_raid_unless_the_anchor_holds(void **state) {
    for (int anchored = 0; anchored < 2; anchored++) {
        Scene *scene =
            siege_stage(state, "Place Player Tank 2 3\nPlace Enemy Adept 9 1 Corsair\n"
                               "Place Enemy Adept 11 2 Corsair\nPlace Enemy Adept 10 2 Corsair\n");
        if (anchored) {
            siege_man(scene, 1, "Anchor");
        }
        scene_play_round(scene);
        scene_play_round(scene);
        assert_int_equal(siege_is_aboard(scene->battle, 2), !anchored);
        scene_play_round(scene);
        const Event *blow = scene_find(scene, EVENT_USE, 2);
        assert_int_equal(blow != NULL && blow->sigil == NO_UNIT, !anchored);
    }
}

static void a_ward_gets_the_cheapest_spell_and_a_cracked_sigil_is_finished(void **state) {
    Scene *scene = siege_stage(
        state, "Place Player Tank 0 1\nPlace Enemy Adept 11 0\nPlace Enemy Adept 9 0\n");
    siege_man(scene, 1, "Abjuration");
    scene_play_round(scene);
    assert_contains(scene_events(scene), "; ward");
    assert_lacks(scene_events(scene), "Comet");
    scene_move(scene, 1, 1, 1);
    wound(scene, siege_sigil(scene, SIDE_PLAYER, "Anchor"), 1);
    scene_play_round(scene);
    assert_int_equal(scene_unit(scene, siege_sigil(scene, SIDE_PLAYER, "Anchor"))->status,
                     UNIT_BROKEN);
}

static void a_decimal_comma_changes_no_weight(void **state) {
    Scene *scene = *state;
    scene_load(scene,
               "AI\nName Exact\nimportance ANCHOR 0,25\nInertia .5\nVacancy Anchor 0.1250\n");
    const ProfileDef *profile = content_find(scene->content, KIND_AI, "Exact");
    const Post *post =
        cabal_post(profile->cabal, content_find(scene->content, KIND_SIGIL, "Anchor"));
    assert_int_equal(post->importance, 250);
    assert_int_equal(post->inertia, 500);
    assert_int_equal(post->vacancy, 125);
}

static void run_takes_siege_orders_and_shows_each_score(void **state) {
    Program *program = *state;
    assert_int_equal(program_run(program, "run Gatehouse --json --why --turns 1 --orders -",
                                 "man 1 evocation\nUse 1 Meteor 11 2\nMana Teleport 0\nEndTurn\n"),
                     0);
    assert_contains(program->out, "{\"event\":\"man\",\"unit\":1,\"sigil\":\"Evocation\"");
    assert_contains(program->out,
                    "{\"event\":\"sigil_damage\",\"sigil\":\"Abjuration\",\"side\":\"Enemy\"");
    assert_contains(program->out, "{\"event\":\"assign\",\"unit\":4,\"sigil\":\"Abjuration\"");
    assert_contains(program->out, "= importance 0.30 + vacancy 0.20");
    assert_contains(program->out, "Abjuration: 0.00, as it is full");
    assert_int_equal(program_run(program, "run Gatehouse --orders -", "Repair 1 Evocation\n"), 1);
    assert_contains(program->err, "that sigil is not broken");
}

static void an_idle_player_loses_every_shipped_siege(void **state) {
    Scene *scene = *state;
    int sieges = 0;
    scene_load_shipped(scene);
    for (int id = 0; id < content_count(scene->content, KIND_BATTLE); id++) {
        const BattleDef *def = content_battle(scene->content, id);
        for (scene->seed = 1; scene->seed <= 20 && battle_def_is_siege(def); scene->seed++) {
            scene_start(scene, def->entry.name, NULL);
            while (!battle_is_over(scene->battle)) {
                scene_play_round(scene);
            }
            assert_int_equal(scene->battle->outcome, OUTCOME_ENEMY_WON);
            assert_in_range(scene->battle->turn, 1, 25);
        }
        sieges += battle_def_is_siege(def);
    }
    assert_true(sieges >= 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENE_TEST(mages_spread_in_order_of_importance),
        SCENE_TEST(no_sigil_is_ever_overfilled),
        SCENE_TEST(in_a_steady_position_nobody_switches),
        SCENE_TEST(without_inertia_mages_switch_more),
        SCENE_TEST(a_badly_hurt_mage_heals_fully_and_then_leaves),
        SCENE_TEST(the_nearest_mage_repairs_a_broken_sigil),
        SCENE_TEST(boarders_are_fought),
        SCENE_TEST(corsairs_board_and_raid_unless_the_anchor_holds),
        SCENE_TEST(a_ward_gets_the_cheapest_spell_and_a_cracked_sigil_is_finished),
        SCENE_TEST(a_decimal_comma_changes_no_weight),
        PROGRAM_TEST(run_takes_siege_orders_and_shows_each_score),
        SCENE_TEST(an_idle_player_loses_every_shipped_siege),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
