/* Records that start from another. */
#include "gravesight/content/cabal.h"
#include "support/scene.h"

#define BASES                                                                                      \
    "Ability\nName A\nAbility\nName B\nAbility\nName C\n"                                          \
    "Unit\nName Base\nTitle The Base\nHealth 7\nMove 5\nMage\nUses A\nUses B\n"

static const void *find(const Scene *scene, RecordKind kind, const char *name) {
    const void *found = content_find(scene->content, kind, name);
    assert_non_null(found);
    return found;
}

static const char *abilities_of(Scene *scene, const char *name) {
    const UnitDef *unit = find(scene, KIND_UNIT, name);
    text_clear(&scene->text);
    for (int i = 0; i < unit->ability_count; i++) {
        text_append(&scene->text, "%s", unit->abilities[i]->entry.name);
    }
    return text_string(&scene->text);
}

static void only_what_differs_changes_in_any_order(void **state) {
    Scene *scene = *state;
    scene_load(scene, "Unit\nName Grandchild\nAP 1\nlike CHILD\n"
                      "Unit\nHealth 9\nLike Base\nName Child\n" BASES);
    const UnitDef *unit = find(scene, KIND_UNIT, "Grandchild");
    assert_int_equal(unit->ap, 1);
    assert_int_equal(unit->health, 9);
    assert_int_equal(unit->move, 5);
    assert_true(unit->is_mage);
    assert_string_equal(unit->entry.title, "Grandchild");
    assert_string_equal(abilities_of(scene, "Grandchild"), "AB");
    assert_int_equal(((const UnitDef *)find(scene, KIND_UNIT, "Base"))->health, 7);
}

static void a_list_is_replaced_added_to_or_thinned(void **state) {
    Scene *scene = *state;
    scene_load(scene, BASES "Unit\nName New\nLike Base\nUses C\n"
                            "Unit\nName More\nLike Base\nAlso Uses C\n"
                            "Unit\nName Less\nLike Base\nWithout Uses a\nWithout Mage\n");
    assert_string_equal(abilities_of(scene, "New"), "C");
    assert_string_equal(abilities_of(scene, "More"), "ABC");
    assert_string_equal(abilities_of(scene, "Less"), "B");
    assert_false(((const UnitDef *)find(scene, KIND_UNIT, "Less"))->is_mage);
}

static void a_line_about_one_thing_changes_only_that(void **state) {
    Scene *scene = *state;
    scene_load(scene, "Terrain\nName T\nSymbol ☃\nCost Walk 3\nCost Float 2\n"
                      "Terrain\nName U\nLike T\nCost walk 5\nCost Phase 1\n"
                      "War\nName W\nFaction P Player\nFaction Q Plain\n"
                      "Site S Village P 1 5 0 0\nSite T Village Q 1 5 9 9\nRoad S T\n"
                      "War\nName X\nLike W\nFaction P Plain\nSite S Village P 1 50 0 0\n");
    const TerrainDef *terrain = find(scene, KIND_TERRAIN, "U");
    assert_memory_equal(terrain->costs, ((int[]){5, 2, 1}), 3 * sizeof(int));
    assert_int_equal(terrain->symbol, 0);
    const WarDef *war = find(scene, KIND_WAR, "X");
    assert_string_equal(war->factions[1].name, "P");
    assert_non_null(war->factions[1].bot);
    assert_int_equal(war->sites[0].army, 50);
    assert_int_equal(war->road_count, 1);
}

static void blocks_come_and_go_whole(void **state) {
    Scene *scene = *state;
    scene_load(scene, "AI\nName Wary\nLike Sentry\nRange 1\n"
                      "AI\nName Own\nLike Wary\nPackage\nActions\nAttack\n"
                      "AI\nName S\nStrategy One\nFrom 2\nStrategy Two\nFrom 3\n"
                      "AI\nName T\nLike S\nWithout Strategy One\nAlso Strategy Three\nFrom 4\n");
    const ProfileDef *sentry = find(scene, KIND_AI, "Sentry");
    const ProfileDef *wary = find(scene, KIND_AI, "Wary");
    const ProfileDef *own = find(scene, KIND_AI, "Own");
    assert_int_equal(wary->package_count, sentry->package_count);
    assert_string_equal(wary->packages[0].source.file, sentry->entry.source.file);
    assert_int_equal(own->range, 1);
    assert_int_equal(own->package_count, 1);
    assert_int_equal(own->packages[0].step_count, 1);
    const CabalDef *cabal = ((const ProfileDef *)find(scene, KIND_AI, "T"))->cabal;
    assert_int_equal(cabal->strategy_count, 2);
    assert_int_equal(cabal->strategies[0].from, 3);
    assert_int_equal(cabal->strategies[1].from, 4);
}

static void a_battle_keeps_or_changes_its_map_and_units(void **state) {
    Scene *scene = *state;
    scene_load(scene, "Battle\nName B\nMap\n#..\nEnd\nPlace Player Hero 1 0\n"
                      "Battle\nName C\nLike B\nAlso Place Enemy Brute 2 0\n"
                      "Battle\nName D\nLike C\nMap\n....\nEnd\nWithout Place Player\n");
    const BattleDef *kept = find(scene, KIND_BATTLE, "C");
    const BattleDef *changed = find(scene, KIND_BATTLE, "D");
    assert_int_equal(kept->width, 3);
    assert_int_equal(kept->placement_count, 2);
    assert_int_equal(changed->width, 4);
    assert_int_equal(changed->placement_count, 1);
    assert_int_equal(changed->placements[0].side, SIDE_ENEMY);
}

static void in_a_mod_its_own_name_means_what_it_replaces(void **state) {
    Scene *scene = *state;
    const Layer layers[] = {{"data.txt", BASES "Unit\nName Child\nLike Base\n"},
                            {"one.txt", "Unit\nName Base\nLike Base\nHealth 8\n"},
                            {"two.txt", "Unit\nLike base\nName BASE\nMove 1\n"}};
    assert_string_equal(scene_load_layers(scene, layers, COUNT_OF(layers)), "");
    const UnitDef *unit = find(scene, KIND_UNIT, "Base");
    assert_int_equal(unit->health, 8);
    assert_int_equal(unit->move, 1);
    assert_string_equal(unit->entry.title, "The Base");
    assert_int_equal(((const UnitDef *)find(scene, KIND_UNIT, "Child"))->health, 8);
}

static void every_shipped_record_is_like_itself(void **state) {
    Scene *scene = *state;
    scene_load_shipped(scene);
    Text mod = {0};
    for (RecordKind kind = 0; (int)kind < KIND_COUNT; kind++) {
        for (int id = 0; id < content_count(scene->content, kind); id++) {
            const char *name = content_entry(scene->content, kind, id)->name;
            text_append(&mod, "%s\nName %s\nLike %s\n", content_kind_name(kind), name, name);
        }
    }
    const Layer layers[] = {{GRAVESIGHT_DATA_DIR, NULL}, {"mod.txt", text_string(&mod)}};
    assert_string_equal(scene_load_layers(scene, layers, COUNT_OF(layers)), "");
    text_free(&mod);
}

static void each_slip_is_one_error(void **state) {
    static const char *const CASES[][2] = {
        {"Unit\nName U\nLike Shamblr", "3:6: error: unknown Unit 'Shamblr'; did you mean 'Shamb"},
        {"Battle\nName U\nLike Shambler\nBattle\nName V\nLike U", "3:6: error: unknown Battle"},
        {"Unit\nName U\nLike U", "3:6: error: 'U' cannot be Like itself"},
        {"Unit\nName U\nLike Hero\nLike Brute", "4:1: error: repeated key 'Like'"},
        {"Unit\nName U\nLike Hero\nMove 1\nMove 2", "5:1: error: repeated key 'Move'"},
        {"Unit\nName U\nLike Hero\nAlso Move 1", "4:6: error: a record has one Move"},
        {"Unit\nName U\nLike Hero\nWithout Decoy", "4:9: error: Hero has no such Decoy line"},
        {"Unit\nName U\nLike Hero\nWithout Mgae", "4:9: error: unknown key 'Mgae'; did you mean"},
        {"Unit\nName U\nHealth 1\nWithout Mage", "4:1: error: 'Without' changes what Like brings"},
        {"Unit\nName U\nHealth 0\nUnit\nName V\nLike U", "3:8: error: Health must be from 1"},
        {"Terrain\nName U\nLike Bog\nCost Walk 1\nCost Walk 2", "5:6: error: repeated key"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const char *problems = scene_problems(*state, CASES[i][0]);
        assert_contains(problems, CASES[i][1]);
        assert_int_equal(count_occurrences(problems, "\n"), 1);
    }
}

static void cycles_long_chains_and_huge_copies_are_refused(void **state) {
    assert_contains(scene_problems(*state, "Unit\nName U\nLike V\nUnit\nName V\nLike U\n"),
                    "3:6: error: a cycle: U is Like V, which is Like U;");
    Text text = {0};
    text_set(&text, "Unit\nName U0\nHealth 1\n");
    for (int i = 1; i <= 1000; i++) {
        text_append(&text, "Unit\nName U%d\nLike U%d\n", i, i - 1);
        if (i == 64) {
            scene_load(*state, text_string(&text));
        }
    }
    assert_contains(scene_problems(*state, text_string(&text)), "longer than the limit of 64");
    text_set(&text, "Unit\nName U\nHealth 1\nAbout %0100000d\n", 0);
    for (int i = 0; i < 1000; i++) {
        text_append(&text, "Unit\nName U%d\nLike U\n", i);
    }
    assert_contains(scene_problems(*state, text_string(&text)), "the limit of 16 MiB");
    text_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENE_TEST(only_what_differs_changes_in_any_order),
        SCENE_TEST(a_list_is_replaced_added_to_or_thinned),
        SCENE_TEST(a_line_about_one_thing_changes_only_that),
        SCENE_TEST(blocks_come_and_go_whole),
        SCENE_TEST(a_battle_keeps_or_changes_its_map_and_units),
        SCENE_TEST(in_a_mod_its_own_name_means_what_it_replaces),
        SCENE_TEST(every_shipped_record_is_like_itself),
        SCENE_TEST(each_slip_is_one_error),
        SCENE_TEST(cycles_long_chains_and_huge_copies_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
