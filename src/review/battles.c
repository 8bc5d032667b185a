#include "gravesight/review/review.h"
#include "review/scope.h"

static void review_placement(const Content *content, const BattleDef *battle,
                             const Placement *placement, Diagnostics *diagnostics) {
    const UnitDef *unit = placement->unit;
    const Point at = placement->at;
    const TerrainDef *terrain =
        content_terrain(content, battle->terrain[at.y * battle->width + at.x]);
    /* The loader lets the first of these pass where a later mod is the cause. */
    const bool is_barred = terrain->costs[unit->move_type] == 0;
    if (is_barred || terrain->damage[unit->move_type] >= unit->health) {
        diagnostics_warning(
            diagnostics, placement->source,
            "%s is on the %s at (%d, %d), which it cannot %s; move it to another tile",
            unit->entry.name, terrain->entry.name, at.x, at.y, is_barred ? "enter" : "survive");
    }
    if (placement->side == SIDE_ENEMY && unit->ability_count > 0 && unit->profile == NULL &&
        placement->profile == NULL) {
        diagnostics_warning(diagnostics, placement->source,
                            "%s has no Profile, so it will never act; name one for it, here or in "
                            "its record",
                            unit->entry.name);
    }
}

static bool has_both_sides(const BattleDef *battle, Diagnostics *diagnostics) {
    int counts[SIDE_COUNT] = {0};
    for (int i = 0; i < battle->placement_count; i++) {
        counts[battle->placements[i].side] += !battle->placements[i].unit->is_decoy;
    }
    for (int side = 0; side < SIDE_COUNT; side++) {
        if (counts[side] == 0) {
            diagnostics_warning(diagnostics, battle->entry.source,
                                "this Battle is over at once, as the %s side has no unit that "
                                "counts; place one",
                                SIDE_NAMES[side]);
            return false;
        }
    }
    return true;
}

static void review_reach(Scope *scope, const GoalDef *goal, Diagnostics *diagnostics) {
    for (int i = 0; i < scope->def->placement_count; i++) {
        const Placement *placement = &scope->def->placements[i];
        const bool counts =
            goal->unit != NULL ? placement->unit == goal->unit : !placement->unit->is_decoy;
        if (placement->side == SIDE_PLAYER && counts &&
            scope_can_walk(scope, placement, goal->at)) {
            return;
        }
    }
    diagnostics_warning(diagnostics, goal->source,
                        "this goal is unreachable, as %s%s walk to (%d, %d); open a way there, or "
                        "move the goal",
                        goal->unit != NULL ? goal->unit->entry.name : "no Player unit",
                        goal->unit != NULL ? " cannot" : " can", goal->at.x, goal->at.y);
}

static void review_quarry(Scope *scope, const GoalDef *goal, Diagnostics *diagnostics) {
    for (int i = 0; i < scope->def->placement_count; i++) {
        const Placement *foe = &scope->def->placements[i];
        const bool must_die =
            goal->kind == GOAL_SLAY ? foe->unit == goal->unit : !foe->unit->is_decoy;
        if (foe->side == SIDE_ENEMY && must_die && !scope_can_strike(scope, foe)) {
            diagnostics_warning(diagnostics, foe->source,
                                "this %s must die, but it is unreachable: no Player unit can ever "
                                "strike it; open a way, move it, or give a unit an attack that "
                                "reaches it",
                                foe->unit->entry.name);
        }
    }
}

static void review_goal(Scope *scope, const GoalDef *goal, bool is_bonus,
                        Diagnostics *diagnostics) {
    const bool is_endless_guard = goal->kind == GOAL_PROTECT && goal->number == 0 && !is_bonus;
    if (goal->kind == GOAL_REACH) {
        review_reach(scope, goal, diagnostics);
    } else if (goal->kind == GOAL_BANISH || goal->kind == GOAL_SLAY || is_endless_guard) {
        review_quarry(scope, goal, diagnostics);
    } else if (goal->kind == GOAL_COLLECT && goal->number > scope->def->pickup_count) {
        diagnostics_warning(diagnostics, goal->source,
                            "this takes %d pickup%s, and the battle has %d; add more with "
                            "PlacePickup",
                            goal->number, text_plural(goal->number), scope->def->pickup_count);
    }
}

static void review_battle(const Content *content, const BattleDef *battle,
                          Diagnostics *diagnostics) {
    for (int i = 0; i < battle->placement_count; i++) {
        review_placement(content, battle, &battle->placements[i], diagnostics);
    }
    if (!has_both_sides(battle, diagnostics)) {
        return;
    }
    Scope scope = scope_new(content, battle);
    review_goal(&scope, &battle->goal, false, diagnostics);
    for (int i = 0; i < battle->bonus_count; i++) {
        review_goal(&scope, &battle->bonuses[i], true, diagnostics);
    }
    scope_free(&scope);
}

void review_battles(const Content *content, Diagnostics *diagnostics) {
    for (int id = 0; id < content_count(content, KIND_BATTLE); id++) {
        if (content_battle(content, id)->recipe.style == NULL) {
            review_battle(content, content_battle(content, id), diagnostics);
        }
    }
}
