#include "gravesight/content/generator.h"

#include "content/generator/connect.h"
#include "content/generator/layout.h"
#include "content/generator/muster.h"
#include "gravesight/base/numbers.h"

BattleDef generator_skirmish(const StyleDef *style, int width, int height, int strength) {
    const Recipe recipe = {.style = style,
                           .width = clamp_int(width, RECIPE_MIN_WIDTH, GRID_MAX_SIDE),
                           .height = clamp_int(height, RECIPE_MIN_HEIGHT, GRID_MAX_SIDE),
                           .strength = clamp_int(strength, 1, MAX_STAT)};
    /* Time to cross the map and back, and to fight on the way. */
    const int turns = (recipe.width + recipe.height + recipe.strength) * 2 / 3;
    return (BattleDef){.entry = style->entry,
                       .recipe = recipe,
                       .width = recipe.width,
                       .height = recipe.height,
                       .goal = {.kind = GOAL_BANISH},
                       .bonuses = {{.kind = GOAL_NO_LOSSES},
                                   {.kind = GOAL_COLLISIONS, .number = 1 + recipe.strength / 10}},
                       .bonus_count = 2,
                       .turn_limit = turns};
}

static const uint16_t *choose_terrain(const Draft *draft) {
    const Rect map = {0, 0, draft->grid.width, draft->grid.height};
    uint16_t *terrain = arena_alloc(draft->arena, (size_t)rect_size(map), sizeof *terrain);
    for (int i = 0; i < rect_size(map); i++) {
        const int role = draft_role(draft, rect_point(map, i));
        terrain[i] = (uint16_t)draft_terrain(draft, role)->entry.id;
    }
    return terrain;
}

BattleDef generator_draw(const BattleDef *def, uint64_t seed, Arena *arena) {
    Draft draft = draft_new(&def->recipe, seed, arena);
    layout_paint(&draft);
    connect_draft(&draft);

    BattleDef drawn = *def;
    drawn.recipe = (Recipe){.style = NULL};
    drawn.width = draft.grid.width;
    drawn.height = draft.grid.height;
    drawn.terrain = choose_terrain(&draft);
    muster_battle(&draft, &drawn);
    return drawn;
}
