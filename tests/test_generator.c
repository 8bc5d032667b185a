/* What every generated battle must hold to, over many seeds and sizes. */
#include "gravesight/content/generator.h"
#include "gravesight/grid/flood.h"
#include "support/scene.h"

typedef void Property(const Battle *battle, const Recipe *recipe);

static const struct {
    int width;
    int height;
    int strength;
    int seeds;
} SIZES[] = {{10, 7, 6, 60},   {10, 7, 9999, 10},  {11, 8, 1, 20},   {16, 9, 12, 150},
             {17, 10, 20, 40}, {24, 16, 30, 20},   {10, 256, 40, 2}, {256, 7, 40, 2},
             {64, 64, 200, 2}, {256, 256, 9999, 1}};

static void for_each_battle(void **state, Mirror mirror, Property *property) {
    Scene *scene = *state;
    scene_load_shipped(scene);
    for (int style = 0; style < content_count(scene->content, KIND_STYLE); style++) {
        for (int i = 0; i < COUNT_OF(SIZES); i++) {
            BattleDef def = generator_skirmish(content_style(scene->content, style), SIZES[i].width,
                                               SIZES[i].height, SIZES[i].strength);
            def.recipe.mirror = mirror;
            for (int seed = 1; seed <= SIZES[i].seeds; seed++) {
                Battle *battle = battle_new(scene->content, &def, NULL, (uint64_t)seed);
                property(battle, &def.recipe);
                free(battle);
            }
        }
    }
}

static void check_start(const Battle *battle, const Recipe *recipe) {
    assert_int_equal(battle->grid.width, recipe->width);
    assert_int_equal(battle->grid.height, recipe->height);
    assert_false(battle_is_over(battle));
    assert_in_range(battle->unit_count, 2, MAX_UNITS - 1);
    for (UnitId id = 1; id <= battle->unit_count; id++) {
        const Cell cell = battle_unit(battle, id)->cell;
        assert_int_equal(battle_occupant(battle, cell), id);
        assert_true(terrain_is_safe_for(battle_terrain(battle, cell), battle_unit_def(battle, id)));
        assert_null(battle_pickup(battle, cell));
    }
}

/* For the slowest mage, who steps on nothing that hurts. */
static void check_connected(const Battle *battle, const Recipe *recipe) {
    const UnitDef *walker = recipe->style->mages[0];
    uint16_t *safe = memory_alloc((size_t)battle->cell_count, sizeof *safe);
    for (Cell cell = 0; cell < battle->cell_count; cell++) {
        safe[cell] = grid_has_cell(battle->grid, cell) &&
                     terrain_is_safe_for(battle_terrain(battle, cell), walker);
    }
    Pathfinder *pathfinder = pathfinder_new(battle->grid);
    Flood flood = flood_new(battle->grid);
    flood_from(&flood, pathfinder, &(CostMap){battle->grid, safe, (const uint8_t[]){0, 1}},
               battle_unit(battle, 1)->cell, FLOOD_FAR);
    for (Cell cell = 0; cell < battle->cell_count; cell++) {
        if (battle_occupant(battle, cell) != NO_UNIT || battle_pickup(battle, cell) != NULL) {
            assert_int_not_equal(flood_cost(&flood, cell), FLOOD_FAR);
        }
    }
    flood_free(&flood);
    pathfinder_free(pathfinder);
    free(safe);
}

static void check_playable(const Battle *battle, const Recipe *recipe) {
    check_start(battle, recipe);
    check_connected(battle, recipe);
}

static void battles_start_safely_and_are_connected(void **state) {
    for (int mirror = MIRROR_NONE; mirror <= MIRROR_MAGES; mirror++) {
        for_each_battle(state, (Mirror)mirror, check_playable);
    }
}

static bool can_strike(const Battle *battle, UnitId id, UnitId foe) {
    const UnitDef *def = battle_unit_def(battle, id);
    const int distance =
        grid_distance(battle->grid, battle_unit(battle, id)->cell, battle_unit(battle, foe)->cell);
    for (int slot = 0; slot < def->ability_count; slot++) {
        const AbilityDef *ability = def->abilities[slot];
        if (ability->damage + ability->push + ability->pull > 0 &&
            distance <= def->move + ability->max_range + ability->area) {
            return true;
        }
    }
    return false;
}

static void check_apart(const Battle *battle, const Recipe *recipe) {
    for (UnitId id = 1; id <= battle->unit_count && recipe->width >= 16; id++) {
        for (UnitId foe = 1; foe <= battle->unit_count; foe++) {
            assert_false(battle_side_of(battle, id) != battle_side_of(battle, foe) &&
                         can_strike(battle, id, foe));
        }
    }
}

static void nobody_can_strike_on_the_first_turn(void **state) {
    for (int mirror = MIRROR_NONE; mirror <= MIRROR_MAGES; mirror++) {
        for_each_battle(state, (Mirror)mirror, check_apart);
    }
}

static void check_budget(const Battle *battle, const Recipe *recipe) {
    const StyleDef *style = recipe->style;
    int points = 0;
    for (UnitId id = style->mage_count + 1; id <= battle->unit_count; id++) {
        for (int i = 0; i < style->ghost_count; i++) {
            points +=
                style->ghosts[i].unit == battle_unit_def(battle, id) ? style->ghosts[i].points : 0;
        }
    }
    assert_int_equal(battle->tallies[SIDE_PLAYER].standing, style->mage_count);
    if (recipe->strength > 1 && recipe->strength < MAX_STAT) {
        assert_in_range(points, recipe->strength - 1, recipe->strength);
    }
}

static void the_strength_is_spent(void **state) {
    for_each_battle(state, MIRROR_NONE, check_budget);
}

static void check_symmetric(const Battle *battle, const Recipe *recipe) {
    for (int i = 0; i < recipe->width * recipe->height; i++) {
        const Point at = {i % recipe->width, i / recipe->width};
        const Cell cell = grid_cell(battle->grid, at);
        const Cell twin = grid_cell(battle->grid, (Point){recipe->width - 1 - at.x, at.y});
        const UnitId id = battle_occupant(battle, cell);
        assert_ptr_equal(battle_terrain(battle, cell), battle_terrain(battle, twin));
        assert_ptr_equal(battle_pickup(battle, cell), battle_pickup(battle, twin));
        if (id != NO_UNIT) {
            const UnitId rival = battle_occupant(battle, twin);
            assert_int_not_equal(rival, NO_UNIT);
            assert_ptr_equal(battle_unit_def(battle, id), battle_unit_def(battle, rival));
            assert_int_not_equal(battle_side_of(battle, id), battle_side_of(battle, rival));
            assert_int_equal(battle_unit_def(battle, id)->is_mage, recipe->mirror == MIRROR_MAGES);
        }
    }
}

static void a_mirror_is_fair(void **state) {
    for_each_battle(state, MIRROR_GHOSTS, check_symmetric);
    for_each_battle(state, MIRROR_MAGES, check_symmetric);
}

static uint64_t map_of_seed(Scene *scene, uint64_t seed) {
    scene->seed = seed;
    scene_start(scene, "Skirmish", NULL);
    return hash_bytes(0, scene->battle->board,
                      sizeof(uint16_t) * (size_t)scene->battle->cell_count);
}

static void the_seed_decides_the_map(void **state) {
    Scene *scene = *state;
    scene_load_shipped(scene);
    const uint64_t first = map_of_seed(scene, 1);
    assert_int_not_equal(map_of_seed(scene, 2), first);
    assert_int_equal(map_of_seed(scene, 1), first);
}

static void a_skirmish_keeps_to_the_limits(void **state) {
    Scene *scene = *state;
    scene_load_shipped(scene);
    const BattleDef def = generator_skirmish(content_style(scene->content, 0), -5, 999, 0);
    assert_int_equal(def.recipe.width, RECIPE_MIN_WIDTH);
    assert_int_equal(def.recipe.height, GRID_MAX_SIDE);
    assert_int_equal(def.recipe.strength, 1);
    assert_true(def.turn_limit > 0 && def.bonus_count > 0);
}

static void a_bare_style_works(void **state) {
    Scene *scene = *state;
    scene_load(scene, "Style\nName Bare\nGround Floor\nMage Ember\nGhost Shambler 50 1\n"
                      "Battle\nName Test\nGenerate Bare 10 7 1\n");
    scene_start(scene, "Test", NULL);
    assert_int_equal(scene->battle->unit_count, 2);
}

static void mistakes_are_reported(void **state) {
    static const char *const CASES[][2] = {
        {"Battle\nName A\nGenerate Crpyt 16 9 5", "unknown style 'Crpyt'; did you mean 'Crypt'?"},
        {"Battle\nName A\nGenerate Crypt 9 9 5", "the width"},
        {"Battle\nName A\nGenerate Crypt 16 257 5", "256"},
        {"Battle\nName A\nGenerate Crypt 16 9 5\nMap\n..\nEnd", "both Map and Generate"},
        {"Battle\nName A\nGenerate Crypt 16 9 5\nPlace Enemy Wisp 1 1", "needs a Map"},
        {"Battle\nName A\nGenerate Crypt 16 9 5\nGoal Reach 1 1", "needs a Map"},
        {"Battle\nName A\nGenerate Crypt 16 9 5\nMirror Cats", "Cats"},
        {"Battle\nName A\nMirror\nMap\n..\nEnd", "Mirror goes with Generate"},
        {"Style\nName A\nGround Floor\nMage Ember", "has no Ghost"},
        {"Style\nName A\nGround Water\nMage Ember\nGhost Wisp 1 1", "Ember cannot walk unharmed"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_contains(scene_problems(*state, CASES[i][0]), CASES[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENE_TEST(battles_start_safely_and_are_connected),
        SCENE_TEST(nobody_can_strike_on_the_first_turn),
        SCENE_TEST(the_strength_is_spent),
        SCENE_TEST(a_mirror_is_fair),
        SCENE_TEST(the_seed_decides_the_map),
        SCENE_TEST(a_skirmish_keeps_to_the_limits),
        SCENE_TEST(a_bare_style_works),
        SCENE_TEST(mistakes_are_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
