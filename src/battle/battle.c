#include "gravesight/battle/battle.h"

#include <string.h>

#include "battle/board.h"
#include "battle/siege_rules.h"
#include "battle/turn.h"
#include "gravesight/base/hash.h"
#include "gravesight/battle/goals.h"
#include "gravesight/content/generator.h"
#include "gravesight/content/upgrade.h"

static size_t head_bytes(const Battle *battle) {
    return offsetof(Battle, units) + sizeof(Unit) * (size_t)battle->unit_count;
}

static void lay_map(Battle *battle, const BattleDef *def) {
    for (int i = 0; i < def->width * def->height; i++) {
        const Cell cell = grid_cell(battle->grid, (Point){i % def->width, i / def->width});
        board_lay(battle, cell, def->terrain[i]);
    }
    for (int i = 0; i < def->pickup_count; i++) {
        const PickupPlacement *pickup = &def->pickups[i];
        board_plane(battle, PLANE_PICKUP)[grid_cell(battle->grid, pickup->at)] =
            (uint16_t)(pickup->pickup->entry.id + 1);
    }
}

static void place(Battle *battle, const Odds *odds, const Placement *placement) {
    const UnitDef *def = placement->unit != NULL ? placement->unit : odds->militia;
    if (placement->side == SIDE_PLAYER) {
        def = unit_upgraded(battle->content, def, &odds->upgrades);
    }
    const UnitId id = board_enlist(battle, def, placement->side, placement->profile);
    const Cell cell = grid_cell(battle->grid, placement->at);
    if (placement->turn > 0) {
        board_unit(battle, id)->cell = cell;
        board_unit(battle, id)->rises_on = (int16_t)placement->turn;
    } else {
        board_put(battle, id, cell);
    }
}

static void place_units(Battle *battle, const BattleDef *def, bool reinforcements) {
    for (int i = 0; i < def->placement_count; i++) {
        if ((def->placements[i].turn > 0) == reinforcements) {
            place(battle, &def->odds, &def->placements[i]);
        }
    }
}

static void place_extras(Battle *battle, const BattleDef *def) {
    for (int i = 0; i < def->odds.militia_count; i++) {
        place(battle, &def->odds, &def->barrow.musters[i]);
    }
    for (int i = 0; i < def->odds.growth; i++) {
        place(battle, &def->odds, &def->barrow.growths[i]);
    }
}

static Goal make_goal(const Battle *battle, const GoalDef *def) {
    Goal goal = {.kind = def->kind, .number = def->number};
    if (def->kind == GOAL_REACH) {
        goal.cell = grid_cell(battle->grid, def->at);
    }
    const Side side = def->kind == GOAL_SLAY ? SIDE_ENEMY : SIDE_PLAYER;
    for (UnitId id = 1; id <= battle->unit_count && def->unit != NULL; id++) {
        if (battle_unit_def(battle, id)->entry.id == def->unit->entry.id &&
            battle_side_of(battle, id) == side) {
            goal.unit = id;
        }
    }
    return goal;
}

static Battle *set_up(const Content *content, const BattleDef *def, const DifficultyDef *difficulty,
                      uint64_t seed) {
    Battle *battle = board_new(content, grid_make(def->width, def->height));
    battle->seed = seed;
    battle->turn = 1;
    battle->turn_limit = def->turn_limit;
    for (int side = 0; side < SIDE_COUNT && difficulty != NULL; side++) {
        battle->extra_health[side] = difficulty->extra_health[side];
    }
    lay_map(battle, def);
    place_units(battle, def, false);
    place_units(battle, def, true);

    battle->goal = make_goal(battle, &def->goal);
    battle->bonus_count = def->bonus_count;
    for (int i = 0; i < def->bonus_count; i++) {
        battle->bonuses[i] = make_goal(battle, &def->bonuses[i]);
    }
    place_extras(battle, def);
    siege_set_up(battle, def);
    turn_refill(battle);
    battle->outcome = battle_judge(battle, false);
    return battle;
}

Battle *battle_new(const Content *content, const BattleDef *def, const DifficultyDef *difficulty,
                   uint64_t seed) {
    if (def->recipe.style == NULL) {
        return set_up(content, def, difficulty, seed);
    }
    Arena arena = {0};
    const BattleDef drawn = generator_draw(def, seed, &arena);
    Battle *battle = set_up(content, &drawn, difficulty, seed);
    arena_free(&arena);
    return battle;
}

Battle *battle_clone(const Battle *battle) {
    Battle *clone = memory_alloc(1, sizeof *clone + board_bytes(battle->cell_count));
    battle_copy(clone, battle);
    return clone;
}

void battle_copy(Battle *to, const Battle *from) {
    memcpy(to, from, head_bytes(from));
    memcpy(to->board, from->board, board_bytes(from->cell_count));
}

uint64_t battle_hash(const Battle *battle) {
    const size_t start = offsetof(Battle, seed);
    const uint64_t head = hash_bytes(0, (const char *)battle + start, head_bytes(battle) - start);
    return hash_bytes(head, battle->board, board_bytes(battle->cell_count));
}
