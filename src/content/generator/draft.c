#include "content/generator/draft.h"

static Rect interior(Grid grid) {
    return (Rect){1, 1, grid.width - 2, grid.height - 2};
}

Draft draft_new(const Recipe *recipe, uint64_t seed, Arena *arena) {
    const Grid grid = grid_make(recipe->width, recipe->height);
    Draft draft = {.recipe = recipe,
                   .style = recipe->style,
                   .grid = grid,
                   .area = interior(grid),
                   .roles = arena_alloc(arena, (size_t)grid_cell_count(grid), sizeof(uint16_t)),
                   .random = random_from(seed),
                   .arena = arena};
    for (Cell cell = 0; cell < grid_cell_count(grid); cell++) {
        draft.roles[cell] = grid_has_cell(grid, cell) ? ROLE_BORDER : ROLE_OUTSIDE;
    }
    if (recipe->mirror != MIRROR_NONE) {
        draft.area.width = (draft.area.width + 1) / 2;
    }
    draft_fill(&draft, draft.area, ROLE_GROUND);
    draft.camp = (Point){1, random_between(&draft.random, 2, grid.height - 3)};
    return draft;
}

void draft_paint(Draft *draft, Point at, int role) {
    if (!rect_contains(interior(draft->grid), at)) {
        return;
    }
    draft->roles[grid_cell(draft->grid, at)] = (uint16_t)role;
    if (draft->recipe->mirror != MIRROR_NONE) {
        draft->roles[grid_cell(draft->grid, draft_twin(draft, at))] = (uint16_t)role;
    }
}

void draft_fill(Draft *draft, Rect rect, int role) {
    for (int i = 0; i < rect_size(rect); i++) {
        draft_paint(draft, rect_point(rect, i), role);
    }
}

int draft_role(const Draft *draft, Point at) {
    return draft->roles[grid_cell(draft->grid, at)];
}

const TerrainDef *draft_terrain(const Draft *draft, int role) {
    return role < ROLE_SCATTER ? draft->style->terrains[role]
                               : draft->style->scatters[role - ROLE_SCATTER].terrain;
}

bool draft_is_footing(const Draft *draft, Point at) {
    return draft_role(draft, at) == ROLE_GROUND || draft_role(draft, at) == ROLE_PATH;
}

int draft_count_neighbours(const Draft *draft, Point at, int role) {
    const Cell cell = grid_cell(draft->grid, at);
    int count = 0;
    for (int direction = 0; direction < GRID_DIRECTIONS; direction++) {
        count += draft->roles[grid_neighbour(draft->grid, cell, direction)] == role;
    }
    return count;
}

Point draft_twin(const Draft *draft, Point at) {
    return (Point){draft->grid.width - 1 - at.x, at.y};
}

Point draft_pick(Draft *draft, Rect rect) {
    return rect_point(rect, random_below(&draft->random, rect_size(rect)));
}

int draft_quota(Draft *draft, int density) {
    return (rect_size(draft->area) * density + random_below(&draft->random, 1000)) / 1000;
}
