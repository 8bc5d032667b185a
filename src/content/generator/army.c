#include "content/generator/army.h"

#include "gravesight/base/numbers.h"

/* 0 for a unit that is harmless. */
static int unit_reach(const UnitDef *unit) {
    int reach = 0;
    for (int slot = 0; slot < unit->ability_count; slot++) {
        const AbilityDef *ability = unit->abilities[slot];
        if (ability->damage > 0 || ability->push > 0 || ability->pull > 0) {
            const int walk = unit->move * max_int(0, unit->ap - ability->cost);
            reach = max_int(reach, walk + ability->max_range + ability->area);
        }
    }
    return reach;
}

int army_reach(const Army *army) {
    int reach = 0;
    for (int i = 0; i < army->count; i++) {
        reach = max_int(reach, unit_reach(army->units[i]));
    }
    return reach;
}

void army_of_mages(Army *army, const StyleDef *style) {
    for (army->count = 0; army->count < style->mage_count; army->count++) {
        army->units[army->count] = style->mages[army->count];
    }
}

/* By weight, or NULL if none will do. */
static const Recruit *pick_ghost(Draft *draft, int most_points, bool must_fight) {
    const Recruit *picked = NULL;
    int total = 0;
    for (int i = 0; i < draft->style->ghost_count; i++) {
        const Recruit *ghost = &draft->style->ghosts[i];
        if (ghost->points <= most_points && (!must_fight || unit_reach(ghost->unit) > 0)) {
            total += ghost->weight;
            picked = random_below(&draft->random, total) < ghost->weight ? ghost : picked;
        }
    }
    return picked;
}

static const UnitDef *cheapest_ghost(const StyleDef *style) {
    const Recruit *cheapest = &style->ghosts[0];
    for (int i = 1; i < style->ghost_count; i++) {
        cheapest = style->ghosts[i].points < cheapest->points ? &style->ghosts[i] : cheapest;
    }
    return cheapest->unit;
}

/* No ghost takes more than half the strength, so that a boss comes with an escort. Three in four
 * can fight; in a mirrored battle all can, or two harmless survivors would make it a draw. */
void army_of_ghosts(Army *army, Draft *draft, int most) {
    const Recipe *recipe = draft->recipe;
    int points = recipe->strength;
    for (army->count = 0; army->count < most; army->count++) {
        const bool must_fight = recipe->mirror != MIRROR_NONE || army->count % 4 != 3;
        const Recruit *ghost =
            pick_ghost(draft, min_int(points, (recipe->strength + 1) / 2), must_fight);
        if (ghost == NULL) {
            break;
        }
        army->units[army->count] = ghost->unit;
        points -= ghost->points;
    }
    if (army->count == 0) {
        army->units[army->count++] = cheapest_ghost(draft->style);
    }
}
