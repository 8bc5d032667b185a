/* The threat map, against trying every walk and every aim. */
#include "gravesight/ai/threat.h"
#include "gravesight/base/numbers.h"
#include "gravesight/battle/targeting.h"
#include "support/random_battle.h"

enum { BATTLES = 200, MOST_CELLS = 256 };

/* Allies may have stepped aside by then, so their tiles count as places to stand. */
static void count_moves(Scene *scene, UnitId id, int moves[MOST_CELLS]) {
    const Battle *battle = scene->battle;
    const UnitDef *def = battle_unit_def(battle, id);
    const CostMap map = battle_cost_map(battle, id);
    Flood *flood = &scene->mind->flood;
    for (Cell cell = 0; cell < MOST_CELLS; cell++) {
        moves[cell] = cell == battle_unit(battle, id)->cell ? 0 : FLOOD_FAR;
    }
    for (int move = 1; move < def->ap; move++) {
        for (Cell from = 0; from < MOST_CELLS; from++) {
            if (moves[from] != move - 1) {
                continue;
            }
            flood_from(flood, scene->mind->pathfinder, &map, from, def->move);
            for (int i = 0; i < flood->count; i++) {
                moves[flood->cells[i]] = min_int(moves[flood->cells[i]], move);
            }
        }
    }
}

static void mark_blows(const Battle *battle, const AbilityDef *ability, Cell from, int *worst) {
    for (Ring aim = ring_start(battle->grid, from, ability->min_range, ability->max_range);
         ring_next(&aim);) {
        if (!ability->arcs && !battle_sees(battle, from, aim.cell)) {
            continue;
        }
        for (Ring hit = ring_start(battle->grid, aim.cell, 0, ability->area); ring_next(&hit);) {
            if (hit.cell != from) {
                worst[hit.cell] = max_int(worst[hit.cell], ability->damage);
            }
        }
    }
}

static void add_naive_threat(Scene *scene, UnitId id, int total[MOST_CELLS]) {
    const Battle *battle = scene->battle;
    const UnitDef *def = battle_unit_def(battle, id);
    int moves[MOST_CELLS];
    int worst[MOST_CELLS] = {0};
    count_moves(scene, id, moves);
    for (int slot = 0; slot < def->ability_count; slot++) {
        const AbilityDef *ability = def->abilities[slot];
        for (Cell from = 0; from < MOST_CELLS; from++) {
            if (moves[from] + max_int(ability->cost, 1) <= def->ap &&
                battle_check_stock(battle, id, slot) == ACCEPTED) {
                mark_blows(battle, ability, from, worst);
            }
        }
    }
    for (Cell cell = 0; cell < MOST_CELLS; cell++) {
        total[cell] += worst[cell];
    }
}

static void the_threat_map_equals_a_naive_reference(void **state) {
    Scene *scene = *state;
    for (uint64_t seed = 0; seed < BATTLES; seed++) {
        random_battle_start(scene, seed);
        scene_play_round(scene);
        const Battle *battle = scene->battle;
        const Side side = side_other(battle->side);
        int expected[MOST_CELLS] = {0};
        for (UnitId id = 1; id <= battle->unit_count; id++) {
            if (battle_fights_for(battle, id, side)) {
                add_naive_threat(scene, id, expected);
            }
        }
        Threat threat;
        threat_start(&threat, scene->mind, battle, side, NO_UNIT);
        for (Ring all = ring_start(battle->grid, scene_cell(scene, 0, 0), 0, MOST_CELLS);
             ring_next(&all);) {
            assert_int_equal(threat_at(&threat, all.cell), expected[all.cell]);
        }
    }
}

static int threat_on(Scene *scene, Side side, UnitId absent, int x) {
    Threat threat;
    threat_start(&threat, scene->mind, scene->battle, side, absent);
    return threat_at(&threat, scene_cell(scene, x, 0));
}

static void a_unit_that_would_leave_blocks_nothing(void **state) {
    Scene *scene = scene_stage(state, "21....", "Hero vs Brute", "");
    assert_int_equal(threat_on(scene, SIDE_ENEMY, NO_UNIT, 4), 0);
    assert_int_equal(threat_on(scene, SIDE_ENEMY, 1, 4), 2);
}

static void a_blow_counts_if_it_is_ready_by_the_units_next_turn(void **state) {
    Scene *scene = scene_stage(state, "12.", "Lich vs Tank", "");
    scene_use(scene, 1, "Hex", 1, 0);
    assert_int_equal(threat_on(scene, SIDE_PLAYER, NO_UNIT, 2), 0);
    scene_end_turn(scene);
    assert_int_equal(threat_on(scene, SIDE_PLAYER, NO_UNIT, 2), 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENE_TEST(the_threat_map_equals_a_naive_reference),
        SCENE_TEST(a_unit_that_would_leave_blocks_nothing),
        SCENE_TEST(a_blow_counts_if_it_is_ready_by_the_units_next_turn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
