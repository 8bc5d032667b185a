/* Moves, ranges and routes. */
#include "support/random_battle.h"

enum { BATTLES = 200, MOST_CELLS = 256 };

static void a_move_costs_one_ap_and_at_most_the_units_move(void **state) {
    Scene *scene = scene_stage(state, "1........2", "Hero vs Dummy", "");
    assert_int_equal(scene_move(scene, 1, 4, 0), REFUSED_TOO_FAR_TO_MOVE);
    assert_int_equal(scene_move(scene, 1, 3, 0), ACCEPTED);
    assert_int_equal(scene_find(scene, EVENT_MOVE, 1)->count, 4);
    assert_int_equal(scene_move(scene, 1, 4, 0), ACCEPTED);
    assert_int_equal(scene_move(scene, 1, 5, 0), REFUSED_NO_AP);
    assert_string_equal(scene_picture(scene), "....1....2");
}

static void sides_alternate_and_refill_as_their_turn_starts(void **state) {
    Scene *scene = scene_stage(state, "1....2", "Hero vs Dummy", "");
    assert_int_equal(scene_move(scene, 2, 4, 0), REFUSED_NOT_ITS_TURN);
    assert_int_equal(scene_move(scene, 1, 1, 0), ACCEPTED);
    scene_end_turn(scene);
    assert_int_equal(scene->battle->turn, 1);
    assert_int_equal(scene_move(scene, 1, 0, 0), REFUSED_NOT_ITS_TURN);
    assert_int_equal(scene_move(scene, 2, 4, 0), ACCEPTED);
    scene_end_turn(scene);
    assert_int_equal(scene->battle->turn, 2);
    assert_int_equal(scene_unit(scene, 1)->ap, 2);
}

static void allies_let_a_unit_pass_but_not_stop_and_foes_block(void **state) {
    Scene *scene = scene_stage(state, ".3.12.", "Hero Dummy vs Dummy", "");
    assert_int_equal(scene_move(scene, 1, 4, 0), REFUSED_OCCUPIED);
    assert_int_equal(scene_move(scene, 1, 3, 0), REFUSED_OCCUPIED);
    assert_int_equal(scene_move(scene, 1, 0, 0), REFUSED_TOO_FAR_TO_MOVE);
    assert_int_equal(scene_move(scene, 1, 5, 0), ACCEPTED);
}

static void terrain_charges_by_move_type(void **state) {
    static const struct {
        const char *cast;
        const char *picture;
        int farthest;
    } CASES[] = {
        {"Hero vs Dummy", "1,....2", 1},   {"Hero vs Dummy", "1|....2", 2},
        {"Bowman vs Dummy", "1,~;..2", 3}, {"Bowman vs Dummy", "1.#...2", 1},
        {"Shade vs Dummy", "1##...2", 4},  {"Hero vs Dummy", "1.;...2", 1},
        {"Hero vs Dummy", "1.~...2", 1},   {"Mole vs Dummy", "1XX...2", 1},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Scene *scene = scene_stage(state, CASES[i].picture, CASES[i].cast,
                                   "Terrain\nName Soil\nSymbol X\nCost Dig 2\n"
                                   "Unit\nName Mole\nHealth 1\nMoveType Dig\n");
        assert_int_not_equal(scene_move(scene, 1, CASES[i].farthest + 1, 0), ACCEPTED);
        assert_int_equal(scene_move(scene, 1, CASES[i].farthest, 0), ACCEPTED);
    }
}

static void a_far_goal_is_trimmed_to_the_range_and_back_to_a_free_tile(void **state) {
    Scene *scene = scene_stage(state, "1..2...3", "Hero Dummy vs Dummy", "");
    int walked = 0;
    Route route =
        battle_route(scene->battle, 1, scene->mind->pathfinder, scene_cell(scene, 6, 0), &walked);
    assert_int_equal(route.length, 7);
    assert_int_equal(walked, 3);

    scene = scene_stage(state, "1.~...2", "Hero vs Dummy", "");
    route =
        battle_route(scene->battle, 1, scene->mind->pathfinder, scene_cell(scene, 4, 0), &walked);
    assert_int_equal(route.length, 0);
    assert_int_equal(walked, 0);
}

static Refusal try_path(Scene *scene, Cell a, Cell b, Cell c) {
    const Cell path[] = {a, b, c};
    const Command walk = command_walk(1, path, COUNT_OF(path));
    return battle_check(scene->battle, &walk);
}

static void a_forged_command_is_refused(void **state) {
    Scene *scene = scene_stage(state, "1#. ... ..2", "Hero vs Dummy", "");
    const Cell home = scene_cell(scene, 0, 0);
    const Cell below = scene_cell(scene, 0, 1);
    assert_int_equal(try_path(scene, home, below, below + 1), ACCEPTED);
    assert_int_equal(try_path(scene, home, home + 1, home + 2), REFUSED_BAD_PATH);
    assert_int_equal(try_path(scene, home, below + 1, below + 2), REFUSED_BAD_PATH);
    assert_int_equal(try_path(scene, below, below + 1, below + 2), REFUSED_BAD_PATH);
    assert_int_equal(try_path(scene, home, INT32_MIN, below), REFUSED_BAD_PATH);
    assert_int_equal(try_path(scene, home, below, INT32_MAX), REFUSED_OFF_MAP);
    assert_int_equal(scene_move(scene, 3, 1, 1), REFUSED_NO_SUCH_UNIT);
    assert_int_equal(scene_move(scene, NO_UNIT, 1, 1), REFUSED_NO_SUCH_UNIT);

    Command remember = {.kind = COMMAND_REMEMBER, .unit = 1, .memory = {.target = 9}};
    assert_int_equal(battle_check(scene->battle, &remember), REFUSED_NO_SUCH_UNIT);
    remember.memory = (Memory){.goal = -1};
    assert_int_equal(battle_check(scene->battle, &remember), REFUSED_OFF_MAP);
}

/* From the definitions and the units, not from the packed tiles that the engine reads. */
static int naive_step(const Battle *battle, UnitId id, Cell cell) {
    const UnitDef *def = battle_unit_def(battle, id);
    const UnitId there = battle_occupant(battle, cell);
    const int cost = battle_terrain(battle, cell)->costs[def->move_type];
    const bool has_foe =
        there != NO_UNIT && battle_side_of(battle, there) != battle_side_of(battle, id);
    return has_foe || cost == 0 || cost > def->move ? FLOOD_FAR : cost;
}

static void naive_costs(const Battle *battle, UnitId id, int costs[MOST_CELLS]) {
    for (Cell cell = 0; cell < MOST_CELLS; cell++) {
        costs[cell] = cell == battle_unit(battle, id)->cell ? 0 : FLOOD_FAR;
    }
    for (bool changed = true; changed;) {
        changed = false;
        for (Ring all = ring_start(battle->grid, battle_unit(battle, id)->cell, 1, MOST_CELLS);
             ring_next(&all);) {
            for (int way = 0; way < GRID_DIRECTIONS; way++) {
                const int cost = costs[grid_neighbour(battle->grid, all.cell, way)] +
                                 naive_step(battle, id, all.cell);
                changed = changed || cost < costs[all.cell];
                costs[all.cell] = cost < costs[all.cell] ? cost : costs[all.cell];
            }
        }
    }
}

static void assert_route_shown_is_walked(Scene *scene, UnitId id, Cell goal, bool is_legal) {
    Battle *copy = battle_clone(scene->battle);
    event_log_clear(&scene->log);
    const Refusal refusal =
        battle_order(copy, scene->mind->pathfinder, command_move(id, goal), &scene->log);
    free(copy);
    assert_int_equal(refusal == ACCEPTED, is_legal);
    if (is_legal) {
        int walked = 0;
        const Route shown = battle_route(scene->battle, id, scene->mind->pathfinder, goal, &walked);
        const Event *move = scene_find(scene, EVENT_MOVE, id);
        assert_int_equal(move->count, walked);
        assert_memory_equal(event_path(&scene->log, move), shown.cells,
                            sizeof(Cell) * (size_t)walked);
    }
}

static void assert_matches_reference(Scene *scene, UnitId id) {
    const Battle *battle = scene->battle;
    Mind *mind = scene->mind;
    int costs[MOST_CELLS];
    naive_costs(battle, id, costs);
    battle_move_range(battle, id, mind->pathfinder, &mind->flood);
    for (Ring all = ring_start(battle->grid, battle_unit(battle, id)->cell, 1, MOST_CELLS);
         ring_next(&all);) {
        const int cost = costs[all.cell];
        const bool in_range = cost <= battle_unit_def(battle, id)->move;
        assert_int_equal(flood_cost(&mind->flood, all.cell), in_range ? cost : FLOOD_FAR);
        int walked = 0;
        const Route route = battle_route(battle, id, mind->pathfinder, all.cell, &walked);
        assert_int_equal(route.length > 0 ? route.cost : FLOOD_FAR, cost);
        if (battle_check_actor(battle, id) == ACCEPTED && battle_unit(battle, id)->ap > 0) {
            assert_route_shown_is_walked(scene, id, all.cell,
                                         in_range && battle_occupant(battle, all.cell) == NO_UNIT);
        }
    }
}

static void ranges_and_routes_equal_a_naive_reference(void **state) {
    Scene *scene = *state;
    for (uint64_t seed = 0; seed < BATTLES; seed++) {
        random_battle_start(scene, seed);
        scene_play_round(scene);
        for (UnitId id = 1; id <= scene->battle->unit_count; id++) {
            if (battle_is_alive(scene->battle, id)) {
                assert_matches_reference(scene, id);
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENE_TEST(a_move_costs_one_ap_and_at_most_the_units_move),
        SCENE_TEST(sides_alternate_and_refill_as_their_turn_starts),
        SCENE_TEST(allies_let_a_unit_pass_but_not_stop_and_foes_block),
        SCENE_TEST(terrain_charges_by_move_type),
        SCENE_TEST(a_far_goal_is_trimmed_to_the_range_and_back_to_a_free_tile),
        SCENE_TEST(a_forged_command_is_refused),
        SCENE_TEST(ranges_and_routes_equal_a_naive_reference),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
