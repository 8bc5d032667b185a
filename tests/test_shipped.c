/* What must hold of the game's own data, however it is tuned. */
#include <glob.h>

#include "gravesight/battle/targeting.h"
#include "support/invariants.h"
#include "support/random_battle.h"

/* Matching by pattern compares letter case exactly, even where the file system does not. */
static void assert_file_exists(const char *folder, const char *name, const char *ending) {
    if (name[0] == '\0') {
        return;
    }
    Text text = {0};
    glob_t found;
    assert_int_equal(glob(text_set(&text, "%s/%s*", folder, name), 0, NULL, &found), 0);
    text_set(&text, "%s/%s%s", folder, name, ending);
    int matches = 0;
    for (size_t i = 0; i < found.gl_pathc; i++) {
        matches += strcmp(found.gl_pathv[i], text_string(&text)) == 0;
    }
    if (matches == 0) {
        fail_msg("%s is missing", text_string(&text));
    }
    globfree(&found);
    text_free(&text);
}

static void every_art_shot_and_sound_exists(void **state) {
    Scene *scene = *state;
    scene_load_shipped(scene);
    const Content *content = scene->content;
    for (RecordKind kind = 0; (int)kind < KIND_COUNT; kind++) {
        for (int id = 0; id < content_count(content, kind); id++) {
            assert_file_exists(SOURCE_DIR "/gfx", content_entry(content, kind, id)->art, ".svg");
            assert_file_exists(BUILD_DIR "/sounds", content_entry(content, kind, id)->sound,
                               ".wav");
        }
    }
    for (int id = 0; id < content_count(content, KIND_ABILITY); id++) {
        assert_file_exists(SOURCE_DIR "/gfx", content_ability(content, id)->shot, ".svg");
    }
}

static void assert_has_what_its_profile_names(const UnitDef *unit) {
    for (int i = 0; i < unit->profile->package_count; i++) {
        const Package *package = &unit->profile->packages[i];
        assert_non_null(package->because);
        for (int j = 0; j < package->step_count; j++) {
            const AbilityDef *named = package->steps[j].ability;
            assert_true(named == NULL || unit_slot_of(unit, named) != NO_SLOT);
        }
    }
}

static void each_profile_has_a_ghost_that_can_follow_it(void **state) {
    static const char *const PROFILES[] = {"Passive", "Zombie", "Archer",  "Sentry",     "Coward",
                                           "Slimer",  "Bomber", "Stalker", "Necromancer"};
    Scene *scene = *state;
    scene_load_shipped(scene);
    for (int i = 0; i < COUNT_OF(PROFILES); i++) {
        const ProfileDef *profile = content_find(scene->content, KIND_AI, PROFILES[i]);
        assert_non_null(profile);
        int ghosts = 0;
        for (int id = 0; id < content_count(scene->content, KIND_UNIT); id++) {
            if (content_unit(scene->content, id)->profile == profile) {
                assert_has_what_its_profile_names(content_unit(scene->content, id));
                ghosts++;
            }
        }
        assert_true(ghosts > 0);
    }
}

static void play_at_random_to_the_end(Scene *scene, Random *random) {
    Battle *battle = scene->battle;
    assert_false(battle_is_over(battle));
    while (!battle_is_over(battle)) {
        for (int i = 0; i < 20; i++) {
            battle_order(battle, scene->mind->pathfinder, random_order(battle, random), NULL);
        }
        if (!battle_is_over(battle)) {
            assert_foresight_comes_true(scene);
        }
        assert_sound(battle);
    }
}

static void every_battle_ends_and_foresight_is_exact_throughout(void **state) {
    Scene *scene = *state;
    scene_load_shipped(scene);
    scene->log.explains = true;
    for (int id = 0; id < content_count(scene->content, KIND_BATTLE); id++) {
        for (scene->seed = 1; scene->seed <= 10; scene->seed++) {
            Random random = random_from(scene->seed);
            scene_start(scene, content_battle(scene->content, id)->entry.name, NULL);
            play_at_random_to_the_end(scene, &random);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENE_TEST(every_art_shot_and_sound_exists),
        SCENE_TEST(each_profile_has_a_ghost_that_can_follow_it),
        SCENE_TEST(every_battle_ends_and_foresight_is_exact_throughout),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
