/* Greedy's pruning, against trying everything. */
#include "ai/choice.h"
#include "gravesight/battle/siege.h"
#include "gravesight/battle/targeting.h"
#include "support/random_battle.h"

static Score higher(Score a, Score b) {
    return a > b ? a : b;
}

static Score score_after(Planner *planner, const Battle *battle, Command command) {
    if (battle_check(battle, &command) != ACCEPTED) {
        return INT64_MIN;
    }
    battle_copy(planner->trial, battle);
    battle_apply(planner->trial, &command, NULL);
    return evaluation_score(&planner->evaluation, planner->trial, battle->side);
}

/* The best score, from `moved`, after work on a sigil or any use of what was ready in `before`. */
static Score best_use(Planner *planner, const Battle *before, const Battle *moved, UnitId id) {
    Score best = INT64_MIN;
    for (int slot = 0; slot < battle_slot_count(before, id); slot++) {
        for (Cell aim = 0;
             aim < moved->cell_count && battle_check_ready(before, id, slot) == ACCEPTED; aim++) {
            best = higher(best, score_after(planner, moved, command_use(id, slot, aim)));
        }
    }
    FOR_EACH_SIGIL (sigil, moved, moved->side) {
        best = higher(best, score_after(planner, moved, command_man(id, sigil)));
        best = higher(best, score_after(planner, moved, command_repair(id, sigil)));
    }
    return best;
}

static Score best_gain(Planner *planner, const Battle *battle, UnitId id) {
    const Score now = evaluation_score(&planner->evaluation, battle, battle->side);
    Score best = higher(now, best_use(planner, battle, battle, id));
    Battle *moved = battle_clone(battle);
    for (Cell cell = 0; cell < battle->cell_count; cell++) {
        if (planner_order(planner, moved, command_move(id, cell), NULL)) {
            best = higher(best, evaluation_score(&planner->evaluation, moved, battle->side));
            best = higher(best, best_use(planner, battle, moved, id));
            battle_copy(moved, battle);
        }
    }
    free(moved);
    return best - now;
}

static void check_every_choice(Scene *scene, int turns) {
    const Bot bots[SIDE_COUNT] = {{.kind = BOT_GREEDY}, {.kind = BOT_GREEDY}};
    Battle *battle = scene->battle;
    while (battle->turn <= turns && !battle_is_over(battle)) {
        Planner planner = planner_new(scene->mind, battle, false);
        for (UnitId id = 1; id <= battle->unit_count; id++) {
            assert_int_equal(choice_find(&planner, battle, id, BREADTH_TELLING).gain,
                             best_gain(&planner, battle, id));
        }
        planner_free(&planner);
        bot_play_turn(scene->mind, battle, bots, NULL);
    }
}

static void no_step_beats_the_choice_of_a_shipped_unit(void **state) {
    static const char *const BATTLES[] = {"Skirmish", "DuelMages", "DuelCrypt", "DuelMarsh"};
    Scene *scene = *state;
    scene_load_shipped(scene);
    for (scene->seed = 0; scene->seed < 24; scene->seed++) {
        scene_start(scene, BATTLES[scene->seed % COUNT_OF(BATTLES)], NULL);
        check_every_choice(scene, 4);
    }
}

static void no_step_beats_the_choice_in_a_siege(void **state) {
    static const char *const SIEGES[] = {"Gatehouse", "SickleIsle", "AshenChoir"};
    Scene *scene = *state;
    scene_load_shipped(scene);
    for (int i = 0; i < COUNT_OF(SIEGES); i++) {
        scene_start(scene, SIEGES[i], NULL);
        check_every_choice(scene, 12);
    }
}

static void no_step_beats_the_choice_of_a_random_unit(void **state) {
    for (uint64_t seed = 0; seed < 100; seed++) {
        random_battle_start(*state, seed);
        check_every_choice(*state, 3);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENE_TEST(no_step_beats_the_choice_of_a_shipped_unit),
        SCENE_TEST(no_step_beats_the_choice_in_a_siege),
        SCENE_TEST(no_step_beats_the_choice_of_a_random_unit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
