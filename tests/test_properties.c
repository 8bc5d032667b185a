/* What holds in random battles, with random abilities and profiles made of random words. */
#include "gravesight/ai/story.h"
#include "gravesight/battle/history.h"
#include "support/invariants.h"
#include "support/random_battle.h"

enum { BATTLES = 150, TURNS = 8, ORDERS = 12 };

static void give_random_orders(Scene *scene, Random *random) {
    for (int i = 0; i < ORDERS; i++) {
        const uint64_t before = battle_hash(scene->battle);
        const Command order = random_order(scene->battle, random);
        event_log_clear(&scene->log);
        if (battle_order(scene->battle, scene->mind->pathfinder, order, &scene->log) == ACCEPTED) {
            assert_sound(scene->battle);
        } else {
            assert_int_equal(battle_hash(scene->battle), before);
            assert_int_equal(scene->log.events.count, 0);
        }
    }
}

static void foresight_is_exact_after_any_orders(void **state) {
    Scene *scene = *state;
    int states = 0;
    for (uint64_t seed = 0; seed < 4 * (uint64_t)BATTLES; seed++) {
        random_battle_start(scene, seed);
        Random random = random_from(seed);
        scene->log.explains = seed % 4 == 0;
        for (int turn = 0; turn < TURNS; turn++) {
            give_random_orders(scene, &random);
            if (battle_is_over(scene->battle)) {
                break;
            }
            assert_foresight_comes_true(scene);
            assert_sound(scene->battle);
            states++;
        }
    }
    assert_true(states > 2000);
}

/* The screen shows only the events, so they must account for every unit's place and health. */
static void play_back(const EventLog *log, Unit *units) {
    for (const Event *event = log->events.items; event < log->events.items + log->events.count;
         event++) {
        Unit *unit = &units[event->unit - (event->unit != NO_UNIT)];
        if (event->kind == EVENT_MOVE || event->kind == EVENT_PUSH || event->kind == EVENT_SWAP) {
            assert_int_equal(unit->cell, event->from);
            assert_true(unit->health > 0);
            unit->cell = event->cell;
        } else if (event->kind == EVENT_DAMAGE || event->kind == EVENT_HEAL) {
            assert_true(unit->health > 0);
            assert_int_equal(abs(unit->health - event->health), event->change);
            unit->health = (int16_t)event->health;
        } else if (event->kind == EVENT_SUMMON || event->kind == EVENT_RISE) {
            *unit = (Unit){.cell = event->cell, .health = (int16_t)event->health};
        } else if (event->kind == EVENT_DEATH) {
            unit->health = 0;
        }
    }
}

static void assert_events_explain(const Battle *before, const EventLog *log, const Battle *after) {
    Battle *shown = battle_clone(before);
    play_back(log, shown->units);
    Text story = {0};
    for (UnitId id = 1; id <= after->unit_count; id++) {
        assert_int_equal(battle_unit(shown, id)->cell, battle_unit(after, id)->cell);
        assert_int_equal(battle_unit(shown, id)->health, battle_unit(after, id)->health);
        text_clear(&story);
        story_tell_deeds(after, log, id, &story);
        assert_memory_equal(text_string(&story), "It ", 3);
    }
    text_free(&story);
    free(shown);
}

static void profiles_play_either_side_the_same_with_or_without_a_log(void **state) {
    Scene *scene = *state;
    scene->bots[SIDE_PLAYER].kind = BOT_PROFILES;
    scene->log.explains = true;
    for (uint64_t seed = 10000; seed < 10000 + BATTLES; seed++) {
        random_battle_start(scene, seed);
        Battle *silent = battle_clone(scene->battle);
        for (int turn = 0; turn < TURNS && !battle_is_over(scene->battle); turn++) {
            scene_play_round(scene);
            assert_sound(scene->battle);
            assert_events_explain(silent, &scene->log, scene->battle);
            bot_play_turn(scene->mind, silent, scene->bots, NULL);
            bot_play_turn(scene->mind, silent, scene->bots, NULL);
            assert_int_equal(battle_hash(silent), battle_hash(scene->battle));
        }
        free(silent);
    }
}

static int undo_and_redo_a_turn(Scene *scene, History *history, Random *random) {
    Battle *battle = scene->battle;
    Pathfinder *pathfinder = scene->mind->pathfinder;
    uint64_t hashes[ORDERS + 1] = {battle_hash(battle)};
    int count = 0;
    history_restart(history, battle);
    for (int i = 0; i < ORDERS; i++) {
        const Command order = random_order(battle, random);
        if (history_order(history, battle, pathfinder, order, NULL) == ACCEPTED) {
            hashes[++count] = battle_hash(battle);
        }
    }
    for (int i = count; i > 0; i--) {
        assert_true(history_undo(history, battle, pathfinder));
        assert_int_equal(battle_hash(battle), hashes[i - 1]);
    }
    assert_false(history_undo(history, battle, pathfinder));
    for (int i = 1; i <= count; i++) {
        assert_true(history_redo(history, battle, pathfinder, NULL));
        assert_int_equal(battle_hash(battle), hashes[i]);
    }
    assert_false(history_redo(history, battle, pathfinder, NULL));
    return count;
}

static void undo_restores_each_hash_and_redo_each_later_one(void **state) {
    Scene *scene = *state;
    int undone = 0;
    for (uint64_t seed = 20000; seed < 20000 + BATTLES; seed++) {
        random_battle_start(scene, seed);
        Random random = random_from(seed);
        History history = history_new(scene->battle);
        for (int turn = 0; turn < TURNS; turn++) {
            undone += undo_and_redo_a_turn(scene, &history, &random);
            scene_play_round(scene);
        }
        history_free(&history);
    }
    assert_true(undone > 1000);
}

static void a_new_order_ends_redo(void **state) {
    Scene *scene = scene_stage(state, "1....2", "Hero vs Dummy", "");
    Battle *battle = scene->battle;
    Pathfinder *pathfinder = scene->mind->pathfinder;
    History history = history_new(battle);
    history_order(&history, battle, pathfinder, command_move(1, scene_cell(scene, 1, 0)), NULL);
    assert_true(history_undo(&history, battle, pathfinder));
    history_order(&history, battle, pathfinder, command_move(1, scene_cell(scene, 5, 0)), NULL);
    assert_true(history_can_redo(&history));
    history_order(&history, battle, pathfinder, command_move(1, scene_cell(scene, 2, 0)), NULL);
    assert_false(history_can_redo(&history));
    assert_string_equal(scene_picture(scene), "..1..2");
    history_free(&history);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENE_TEST(foresight_is_exact_after_any_orders),
        SCENE_TEST(profiles_play_either_side_the_same_with_or_without_a_log),
        SCENE_TEST(undo_restores_each_hash_and_redo_each_later_one),
        SCENE_TEST(a_new_order_ends_redo),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
