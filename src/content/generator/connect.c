#include "content/generator/connect.h"

#include "gravesight/grid/flood.h"

typedef struct {
    Draft *draft;
    uint8_t walking[ROLE_OUTSIDE + 1]; /* costs by role */
    uint8_t digging[ROLE_OUTSIDE + 1];
    Pathfinder *pathfinder;
    Flood from_camp; /* by digging costs */
    Flood region;
    bool *joined; /* by cell */
} Survey;

/* A tile that takes a whole move, as bog does, can be crossed but should never be the only way. */
static bool suits_mages(const Draft *draft, int role) {
    const TerrainDef *terrain = draft_terrain(draft, role);
    bool suits = true;
    for (int i = 0; i < draft->style->mage_count; i++) {
        const UnitDef *mage = draft->style->mages[i];
        suits = suits && terrain_is_safe_for(terrain, mage) &&
                terrain->costs[mage->move_type] < mage->move;
    }
    return suits || role == ROLE_GROUND || role == ROLE_PATH;
}

static void price_roles(Survey *survey) {
    for (int role = 0; role < ROLE_SCATTER + survey->draft->style->scatter_count; role++) {
        if (role != ROLE_BORDER) {
            const bool suits = suits_mages(survey->draft, role);
            survey->walking[role] = suits;
            survey->digging[role] = suits ? 1 : GRID_MAX_COST;
        }
    }
}

static Cell step_toward_camp(const Survey *survey, Cell cell) {
    Cell best = cell;
    for (int direction = 0; direction < GRID_DIRECTIONS; direction++) {
        const Cell next = grid_neighbour(survey->draft->grid, cell, direction);
        if (flood_cost(&survey->from_camp, next) < flood_cost(&survey->from_camp, best)) {
            best = next;
        }
    }
    return best;
}

/* Digs from the part of the region that is nearest the camp, until it meets joined ground. */
static void join_region(Survey *survey) {
    Draft *draft = survey->draft;
    const Flood *region = &survey->region;
    Cell cell = region->cells[0];
    for (int i = 0; i < region->count; i++) {
        const Cell member = region->cells[i];
        if (flood_cost(&survey->from_camp, member) < flood_cost(&survey->from_camp, cell)) {
            cell = member;
        }
    }
    for (; !survey->joined[cell]; cell = step_toward_camp(survey, cell)) {
        if (survey->walking[draft->roles[cell]] == 0) {
            draft_paint(draft, grid_point(draft->grid, cell), ROLE_PATH);
        }
        survey->joined[cell] = true;
    }
    for (int i = 0; i < region->count; i++) {
        survey->joined[region->cells[i]] = true;
    }
}

void connect_draft(Draft *draft) {
    const Grid grid = draft->grid;
    const Cell camp = grid_cell(grid, draft->camp);
    Survey survey = {.draft = draft,
                     .pathfinder = pathfinder_new(grid),
                     .from_camp = flood_new(grid),
                     .region = flood_new(grid),
                     .joined = arena_alloc(draft->arena, (size_t)grid_cell_count(grid), 1)};
    price_roles(&survey);
    const CostMap walking = {grid, draft->roles, survey.walking};
    const CostMap digging = {grid, draft->roles, survey.digging};
    flood_from(&survey.from_camp, survey.pathfinder, &digging, camp, FLOOD_FAR);
    survey.joined[camp] = true;
    for (int i = 0; i < survey.from_camp.count; i++) {
        const Cell cell = survey.from_camp.cells[i];
        if (!survey.joined[cell] && cost_map_at(&walking, cell) > 0) {
            flood_from(&survey.region, survey.pathfinder, &walking, cell, FLOOD_FAR);
            join_region(&survey);
        }
    }
    flood_free(&survey.region);
    flood_free(&survey.from_camp);
    pathfinder_free(survey.pathfinder);
}
