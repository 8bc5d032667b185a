#include "review/scope.h"

#include "gravesight/battle/targeting.h"
#include "gravesight/content/tile.h"
#include "gravesight/content/upgrade.h"

/* Long ranges on a large map would take minutes. */
enum { MAX_STEPS = 20000000 };

static const UnitDef *body_of(const Scope *scope, const Placement *placement) {
    return placement->side == SIDE_PLAYER
               ? unit_upgraded(scope->battle->content, placement->unit, &scope->def->odds.upgrades)
               : placement->unit;
}

static void flood_walks(Scope *scope, const Placement *placement) {
    const Grid grid = scope->battle->grid;
    const UnitDef *body = body_of(scope, placement);
    flood_from(&scope->flood, scope->pathfinder,
               &(CostMap){grid, scope->tiles, body->costs[placement->side]},
               grid_cell(grid, placement->at), body->ap > 0 ? FLOOD_FAR : 0);
}

static bool take_step(Scope *scope) {
    scope->is_unsure = scope->is_unsure || ++scope->steps > MAX_STEPS;
    return !scope->is_unsure;
}

static void mark_strikes(Scope *scope, const AbilityDef *ability) {
    const Grid grid = scope->battle->grid;
    bool *aimed = memory_alloc((size_t)grid_cell_count(grid), sizeof *aimed);
    for (int i = 0; i < scope->flood.count; i++) {
        const Cell from = scope->flood.cells[i];
        for (Ring aim = ring_start(grid, from, ability->min_range, ability->max_range);
             take_step(scope) && ring_next(&aim);) {
            if (aimed[aim.cell] ||
                battle_check_reach(scope->battle, ability, from, aim.cell) != ACCEPTED) {
                continue;
            }
            aimed[aim.cell] = true;
            for (Ring blast = ring_start(grid, aim.cell, 0, ability->area);
                 take_step(scope) && ring_next(&blast);) {
                scope->struck[blast.cell] = true;
            }
        }
    }
    free(aimed);
}

static bool is_harmful(const AbilityDef *ability) {
    return ability->damage > 0 || ability->push > 0 || ability->pull > 0 || ability->swaps ||
           ability->leaves != NULL;
}

static void mark_unit(Scope *scope, const Placement *placement) {
    const UnitDef *body = body_of(scope, placement);
    flood_walks(scope, placement);
    for (int slot = 0; slot <= body->ability_count && !scope->is_unsure; slot++) {
        const AbilityDef *ability =
            slot < body->ability_count ? body->abilities[slot] : body->on_death;
        if (ability == NULL) {
            continue;
        }
        /* A summoned fighter could go anywhere. */
        scope->is_unsure = ability->summon != NULL && ability->summon->ability_count > 0;
        if (is_harmful(ability)) {
            mark_strikes(scope, ability);
        }
    }
}

Scope scope_new(const Content *content, const BattleDef *def) {
    Battle *battle = battle_new(content, def, NULL, 1);
    const size_t cells = (size_t)grid_cell_count(battle->grid);
    Scope scope = {def,
                   battle,
                   memory_alloc(cells, sizeof(uint16_t)),
                   pathfinder_new(battle->grid),
                   flood_new(battle->grid),
                   memory_alloc(cells, sizeof(bool)),
                   .is_unsure = battle_def_is_siege(def)};
    for (size_t cell = 0; cell < cells; cell++) {
        scope.tiles[cell] = tile_emptied(battle_plane(battle, PLANE_TILE)[cell]);
    }
    for (int i = 0; i < def->placement_count && !scope.is_unsure; i++) {
        if (def->placements[i].side == SIDE_PLAYER) {
            mark_unit(&scope, &def->placements[i]);
        }
    }
    return scope;
}

void scope_free(Scope *scope) {
    free(scope->battle);
    free(scope->tiles);
    pathfinder_free(scope->pathfinder);
    flood_free(&scope->flood);
    free(scope->struck);
}

bool scope_can_walk(Scope *scope, const Placement *placement, Point to) {
    flood_walks(scope, placement);
    return flood_cost(&scope->flood, grid_cell(scope->battle->grid, to)) < FLOOD_FAR;
}

bool scope_can_strike(Scope *scope, const Placement *foe) {
    if (scope->is_unsure || scope->struck[grid_cell(scope->battle->grid, foe->at)]) {
        return true;
    }
    flood_walks(scope, foe);
    for (int i = 0; i < scope->flood.count; i++) {
        if (scope->struck[scope->flood.cells[i]]) {
            return true;
        }
    }
    return false;
}
