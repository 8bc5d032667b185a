/* The designer's trace and the player's sentences. */
#include "gravesight/ai/story.h"
#include "support/scene.h"

static Scene *explain(void **state, const char *picture, const char *cast, const char *more) {
    Scene *scene = scene_stage(state, picture, cast, more);
    scene->log.explains = true;
    scene_play_round(scene);
    return scene;
}

static const char *story_of(Scene *scene, UnitId id) {
    text_clear(&scene->text);
    story_tell_deeds(scene->battle, &scene->log, id, &scene->text);
    return text_string(&scene->text);
}

static void the_trace_has_each_package_tried_and_each_narrowing_with_its_line(void **state) {
    Scene *scene = explain(state, "1..3.2", "Tank Dummy vs Brute:Test",
                           "AI\nName Test\n"
                           "Package\nConditions\nPlayersInArea 2\nWounded 50\n"
                           "Package\nBecause it can\nActions\nGetNearest\nGetWoundedAllies\n"
                           "Attack\n");
    const Event *why = scene_find(scene, EVENT_WHY, 3);
    assert_int_equal(why->amount, 2);
    text_clear(&scene->text);
    for (int i = 0; i < why->count; i++) {
        const Note *note = &event_notes(&scene->log, why)[i];
        text_append(&scene->text, "%s:%d #%d %s\n", note->source.file, note->source.line,
                    note->package, note->text);
    }
    assert_string_equal(text_string(&scene->text),
                        "test.txt:15 #2 it can\n"
                        "test.txt:13 #1 PlayersInArea 2 holds\n"
                        "test.txt:14 #1 Wounded 50 fails\n"
                        "test.txt:18 #2 GetNearest from Tank 1, Dummy 2 keeps Dummy 2\n"
                        "test.txt:19 #2 GetWoundedAllies is skipped\n"
                        "test.txt:20 #2 Attack is skipped\n");
}

static void an_idle_ghost_says_why_too(void **state) {
    Scene *scene = explain(state, "1....2", "Tank vs Guard", "");
    assert_int_equal(scene_find(scene, EVENT_WHY, 2)->amount, 3);
    assert_string_equal(story_reason(&scene->log, 2), "nothing has stirred it");
    assert_string_equal(story_of(scene, 2), "It stays where it is.");
    assert_null(story_reason(&scene->log, 1));
}

static void without_a_because_the_conditions_are_the_reason(void **state) {
    Scene *scene = explain(state, "1.2", "Tank vs Brute:Test",
                           "AI\nName Test\nPackage\nConditions\nPlayerWithin 2\nNot CanHit");
    assert_string_equal(story_reason(&scene->log, 2),
                        "a foe is within a distance of 2 and it is not so that it can hit a foe "
                        "with its attack from where it is");
}

static void the_reason_is_that_of_the_weightiest_deed(void **state) {
    Scene *scene = explain(state, "1.2", "Tank vs Brute:Test",
                           "AI\nName Test\nPackage\nBecause it hits\nConditions\nCanHit\n"
                           "Actions\nAttack\n"
                           "Package\nBecause it nears\nActions\nGetDestination\nMoveTo");
    assert_string_equal(story_reason(&scene->log, 2), "it hits");
}

static void a_story_says_who_does_what_to_whom(void **state) {
    static const char *const CASES[][3] = {
        {"1...2", "Tank vs Brute", "It walks 3 tiles, then uses Punch to hit Tank for 2."},
        {"1........2", "Tank vs Brute", "It walks 6 tiles."},
        {"1#2", "Frail vs Shade", "It drifts 1 tile, then uses Punch to slay Frail."},
        {"1^2", "Tank vs Brute",
         "It walks 1 tile, then takes 1 from the ground, then uses Punch to hit Tank for 2."},
        {"123", "Tank vs Blister Frail",
         "It uses Burst to hit Tank for 3 and slay Frail, then dies."},
        {"1...2", "Tank vs Spitter", "It uses SlimeLob to cover the ground."},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_string_equal(story_of(explain(state, CASES[i][0], CASES[i][1], ""), 2), CASES[i][2]);
    }
    assert_string_equal(story_of(explain(state, "1.", "Tank", "Reinforce 2 Enemy Brute 1 0"), 2),
                        "It rises here.");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENE_TEST(the_trace_has_each_package_tried_and_each_narrowing_with_its_line),
        SCENE_TEST(an_idle_ghost_says_why_too),
        SCENE_TEST(without_a_because_the_conditions_are_the_reason),
        SCENE_TEST(the_reason_is_that_of_the_weightiest_deed),
        SCENE_TEST(a_story_says_who_does_what_to_whom),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
