/* The promises that the designed battles make. How hard they are is in docs/balance.md. */
#include "support/scene.h"

enum { BOARD_WIDTH = 16, BOARD_HEIGHT = 9, MOST_GHOSTS = 12, LONGEST_ABOUT = 150 };

static void for_each_level(void **state, void (*check)(Scene *scene, const BattleDef *def)) {
    Scene *scene = *state;
    scene_load_shipped(scene);
    for (int id = 0; id < content_count(scene->content, KIND_BATTLE); id++) {
        const BattleDef *def = content_battle(scene->content, id);
        if (def->recipe.style == NULL) {
            scene_start(scene, def->entry.name, NULL);
            check(scene, def);
        }
    }
}

static void check_fit(Scene *scene, const BattleDef *def) {
    assert_in_range(def->width, 1, BOARD_WIDTH);
    assert_in_range(def->height, 1, BOARD_HEIGHT);
    assert_in_range(scene->battle->tallies[SIDE_ENEMY].standing, 1, MOST_GHOSTS);
    assert_in_range(strlen(def->entry.about), 1, LONGEST_ABOUT);
    assert_true(def->bonus_count > 0);
}

static void each_fits_the_screen(void **state) {
    for_each_level(state, check_fit);
}

static void check_idling(Scene *scene, const BattleDef *def) {
    (void)def;
    while (!battle_is_over(scene->battle)) {
        scene_play_round(scene);
    }
    assert_int_equal(scene->battle->outcome, OUTCOME_ENEMY_WON);
}

static void waiting_loses(void **state) {
    for_each_level(state, check_idling);
}

int main(void) {
    const struct CMUnitTest tests[] = {SCENE_TEST(each_fits_the_screen), SCENE_TEST(waiting_loses)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
