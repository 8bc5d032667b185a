/* Against foes that stand still, every ghost but the wanderer must come to rest. */
#include "support/scene.h"

enum { WIDTH = 12, HEIGHT = 8, MAPS = 80, SETTLING_TURNS = 30, WATCHED_TURNS = 4 };

/* These never fall, so only pacing keeps a ghost moving. */
static const char STATUES[] = "Unit\nName Statue\nHealth 9999\nUses Bolt\n";

static void draw_picture(Random *random, int units, char picture[HEIGHT * (WIDTH + 1)]) {
    static const char ROUGH[] = "####,~t|";
    const int size = HEIGHT * (WIDTH + 1);
    const int roughness = random_between(random, 10, 50);
    for (int i = 0; i < size; i++) {
        const bool rough = random_chance(random, roughness);
        picture[i] = (char)(rough ? ROUGH[random_below(random, COUNT_OF(ROUGH) - 1)] : '.');
        if (i % (WIDTH + 1) == WIDTH) {
            picture[i] = ' ';
        }
    }
    picture[size - 1] = '\0';
    for (int id = 1; id <= units;) {
        char *tile = &picture[random_below(random, size - 1)];
        if (strchr(" 123456789", *tile) == NULL) {
            *tile = (char)('0' + id++);
        }
    }
}

static void assert_comes_to_rest(void **state, const char *ghost) {
    Text cast = {0};
    for (uint64_t seed = 0; seed < MAPS; seed++) {
        Random random = random_from(seed);
        const int foes = random_between(&random, 1, 3);
        const int units = foes + random_between(&random, 1, 4);
        text_clear(&cast);
        for (int id = 1; id <= units; id++) {
            text_append(&cast, "%s%s ", id == foes + 1 ? "vs " : "", id <= foes ? "Statue" : ghost);
        }
        char picture[HEIGHT * (WIDTH + 1)];
        draw_picture(&random, units, picture);
        Scene *scene = scene_stage(state, picture, text_string(&cast), STATUES);
        for (int turn = 0; turn < SETTLING_TURNS + WATCHED_TURNS; turn++) {
            scene_play_round(scene);
            if (turn >= SETTLING_TURNS && strstr(scene_events(scene), "move") != NULL) {
                fail_msg("%s paces on map %d: %s", ghost, (int)seed, scene_picture(scene));
            }
        }
    }
    text_free(&cast);
}

static void no_profile_paces(void **state) {
    static const char *const GHOSTS[] = {"Brute",   "Bowman",  "Guard", "Medic",
                                         "Spitter", "Blister", "Shade", "Lich"};
    ((Scene *)*state)->kit_only = true;
    for (int i = 0; i < COUNT_OF(GHOSTS); i++) {
        assert_comes_to_rest(state, GHOSTS[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {SCENE_TEST(no_profile_paces)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
