/* A game in progress, carried over to edited data. */
#include "gravesight/battle/refit.h"
#include "support/invariants.h"
#include "support/random_battle.h"
#include "support/saved.h"

typedef struct {
    Scene *before;
    Scene *after;
    Save save;
    Save refitted;
} Edit;

static int setup(void **state) {
    Edit *edit = memory_alloc(1, sizeof *edit);
    void *scenes[2] = {NULL};
    scene_setup(&scenes[0]);
    scene_setup(&scenes[1]);
    *edit = (Edit){.before = scenes[0], .after = scenes[1]};
    *state = edit;
    return 0;
}

static int teardown(void **state) {
    Edit *edit = *state;
    void *scenes[2] = {edit->before, edit->after};
    save_free(&edit->save);
    save_free(&edit->refitted);
    scene_teardown(&scenes[0]);
    scene_teardown(&scenes[1]);
    free(edit);
    return 0;
}

#define EDIT_TEST(test) cmocka_unit_test_setup_teardown(test, setup, teardown)

static void refit(Edit *edit) {
    Text reason = {0};
    save_free(&edit->refitted);
    if (!save_refit(&edit->save, edit->after->content, &edit->refitted, &reason)) {
        fail_msg("%s", text_string(&reason));
    }
    assert_sound(edit->refitted.battle);
}

static void begin(Edit *edit, const char *battle, BotKind player) {
    save_free(&edit->save);
    edit->save = saved_battle(edit->before, battle);
    edit->save.match.bots[SIDE_PLAYER].kind = player;
}

static void unchanged_data_changes_nothing(void **state) {
    Edit *edit = *state;
    scene_load_shipped(edit->before);
    scene_load_shipped(edit->after);
    for (int id = 0; id < content_count(edit->before->content, KIND_BATTLE); id++) {
        begin(edit, content_battle(edit->before->content, id)->entry.name, BOT_GREEDY);
        for (int turn = 0; turn < 12 && !battle_is_over(edit->save.battle); turn++) {
            refit(edit);
            assert_int_equal(battle_hash(edit->refitted.battle), battle_hash(edit->save.battle));
            saved_play_turn(&edit->save);
        }
    }
}

/* Two random battles share their names and nothing else, which is the worst that an edit can do. */
static void after_any_edit_the_battle_is_sound_saves_and_plays_on(void **state) {
    Edit *edit = *state;
    for (uint64_t seed = 1; seed <= 150; seed++) {
        save_free(&edit->save);
        save_free(&edit->refitted);
        random_battle_start(edit->before, seed);
        random_battle_start(edit->after, seed + 1000);
        begin(edit, "Random", BOT_RANDOM);
        for (uint64_t turn = 0; turn < seed % 6 && !battle_is_over(edit->save.battle); turn++) {
            saved_play_turn(&edit->save);
        }
        refit(edit);
        Save reopened = saved_reopen(&edit->refitted, edit->after->content);
        assert_int_equal(battle_hash(reopened.battle), battle_hash(edit->refitted.battle));
        for (int turn = 0; turn < 4 && !battle_is_over(reopened.battle); turn++) {
            saved_play_turn(&reopened);
            assert_sound(reopened.battle);
        }
        save_free(&reopened);
    }
}

#define POST(health) "Unit\nName Post\nHealth " #health "\n"

/* The Hero has stepped to x = 1, and has hurt the first of two Posts. */
static const Battle *edited(void **state, const char *picture, const char *cast, const char *more) {
    Edit *edit = *state;
    void *scenes[2] = {edit->before, edit->after};
    save_free(&edit->save);
    save_free(&edit->refitted);
    scene_stage(&scenes[0], "1.2.3", "Hero vs Post Post", POST(5));
    scene_stage(&scenes[1], picture, cast, more);
    begin(edit, "Stage", BOT_PERSON);
    assert_int_equal(scene_move(edit->before, 1, 1, 0), ACCEPTED);
    assert_int_equal(scene_use(edit->before, 1, "Bolt", 2, 0), ACCEPTED);
    battle_copy(edit->save.battle, edit->before->battle);
    refit(edit);
    battle_copy(edit->after->battle, edit->refitted.battle);
    return edit->refitted.battle;
}

static void the_hurt_keep_their_health_and_the_unhurt_follow_the_data(void **state) {
    const Edit *edit = *state;
    const Battle *battle = edited(state, "1.2.3", "Hero vs Post Post", POST(9));
    assert_in_range(scene_unit(edit->before, 2)->health, 2, 4);
    assert_int_equal(battle_unit(battle, 2)->health, scene_unit(edit->before, 2)->health);
    assert_int_equal(battle_unit(battle, 3)->health, 9);
    battle = edited(state, "1.2.3", "Hero vs Post Post", POST(1));
    assert_int_equal(battle_unit(battle, 2)->health, 1);
}

static void units_stay_unless_their_line_or_their_ground_changes(void **state) {
    static const struct {
        const char *picture;
        const char *cast;
        const char *result;
    } CASES[] = {
        {"1.23.", "Hero vs Post Post", ".123."},      /* one that has not stirred is moved */
        {"..2.3.1", "Hero vs Post Post", ".12.3.."},  /* one that has is not */
        {"1#2.3", "Hero vs Post Post", "1#2.3"},      /* a wall pushes it aside */
        {"1.243", "Hero vs Post Post Post", ".1243"}, /* a new one joins */
        {"1.2..", "Hero vs Post", ".12.."},           /* one is taken away */
    };
    const Edit *edit = *state;
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        edited(state, CASES[i].picture, CASES[i].cast, POST(5));
        assert_string_equal(scene_picture(edit->after), CASES[i].result);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        EDIT_TEST(unchanged_data_changes_nothing),
        EDIT_TEST(after_any_edit_the_battle_is_sound_saves_and_plays_on),
        EDIT_TEST(the_hurt_keep_their_health_and_the_unhurt_follow_the_data),
        EDIT_TEST(units_stay_unless_their_line_or_their_ground_changes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
