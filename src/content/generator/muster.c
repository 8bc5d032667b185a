#include "content/generator/muster.h"

#include "content/generator/army.h"
#include "gravesight/base/numbers.h"

enum {
    MOST_PLACED = MAX_UNITS - 32, /* the rest are left for summons */
    TILES_PER_GHOST = 3,
    PACK_SIZE = 4,
    PACK_RADIUS = 2,
    SUPPLY_DISTANCE = 4, /* from the camp: a pickup should be worth a detour */
    TRIES = 8,
};

typedef struct {
    Draft *draft;
    Placement *placements;
    int count;
    bool *taken;  /* by cell */
    Point *spots; /* the free tiles that the army being placed may start on */
    int spot_count;
} Muster;

static bool is_free(const Muster *muster, Point at) {
    return rect_contains(muster->draft->area, at) && draft_is_footing(muster->draft, at) &&
           !muster->taken[grid_cell(muster->draft->grid, at)];
}

static void place(Muster *muster, Side side, const UnitDef *unit, Point at) {
    muster->placements[muster->count++] = (Placement){.side = side, .unit = unit, .at = at};
    muster->taken[grid_cell(muster->draft->grid, at)] = true;
}

/* How far the tile is from the other side, which in a mirrored battle is still to be placed. */
static int distance_to_foes(const Muster *muster, Point at) {
    if (muster->draft->recipe->mirror != MIRROR_NONE) {
        return draft_twin(muster->draft, at).x - at.x;
    }
    int distance = 2 * GRID_MAX_SIDE;
    for (int i = 0; i < muster->count; i++) {
        distance = min_int(distance, point_distance(at, muster->placements[i].at));
    }
    return distance;
}

/* Lists the tiles beyond `reach` of the foes, or on a cramped map the farthest that there are. */
static void find_spots(Muster *muster, int reach, int needed) {
    const Rect area = muster->draft->area;
    reach = min_int(reach, muster->draft->grid.width + muster->draft->grid.height);
    do {
        muster->spot_count = 0;
        for (int i = 0; i < rect_size(area); i++) {
            const Point at = rect_point(area, i);
            if (is_free(muster, at) && distance_to_foes(muster, at) > reach) {
                muster->spots[muster->spot_count++] = at;
            }
        }
    } while (muster->spot_count < needed && --reach >= 0);
}

/* Takes the spot nearest to a point. */
static Point take_spot(Muster *muster, Point near) {
    Point *best = muster->spots;
    for (Point *spot = best; spot < muster->spots + muster->spot_count; spot++) {
        best = point_distance(*spot, near) < point_distance(*best, near) ? spot : best;
    }
    const Point taken = *best;
    *best = muster->spots[--muster->spot_count];
    return taken;
}

static void place_in_camp(Muster *muster, const Army *army) {
    find_spots(muster, 0, 0);
    for (int i = 0; i < army->count && muster->spot_count > 0; i++) {
        place(muster, SIDE_PLAYER, army->units[i], take_spot(muster, muster->draft->camp));
    }
}

static void place_in_packs(Muster *muster, const Army *army, Side side, int reach) {
    Draft *draft = muster->draft;
    find_spots(muster, reach, army->count);
    Rect haunt = {0, 0, 2 * PACK_RADIUS + 1, 2 * PACK_RADIUS + 1};
    for (int i = 0; i < army->count && muster->spot_count > 0; i++) {
        if (i % PACK_SIZE == 0) {
            const Point middle = muster->spots[random_below(&draft->random, muster->spot_count)];
            haunt.x = middle.x - PACK_RADIUS;
            haunt.y = middle.y - PACK_RADIUS;
        }
        place(muster, side, army->units[i], take_spot(muster, draft_pick(draft, haunt)));
    }
}

static void place_armies(Muster *muster) {
    Draft *draft = muster->draft;
    const Mirror mirror = draft->recipe->mirror;
    const int room = rect_size(draft->area) / TILES_PER_GHOST;
    Army mages;
    Army ghosts;
    army_of_mages(&mages, draft->style);
    if (mirror == MIRROR_GHOSTS) {
        army_of_ghosts(&ghosts, draft, min_int(room, MOST_PLACED / 2));
        place_in_packs(muster, &ghosts, SIDE_PLAYER, army_reach(&ghosts));
    } else {
        place_in_camp(muster, &mages);
    }
    if (mirror == MIRROR_NONE) {
        army_of_ghosts(&ghosts, draft, min_int(room, MOST_PLACED - mages.count));
        place_in_packs(muster, &ghosts, SIDE_ENEMY,
                       max_int(army_reach(&mages), army_reach(&ghosts)));
        return;
    }
    for (int i = 0, half = muster->count; i < half; i++) {
        const Placement *twin = &muster->placements[i];
        place(muster, SIDE_ENEMY, twin->unit, draft_twin(draft, twin->at));
    }
}

static void lay_supplies(Muster *muster, BattleDef *battle) {
    Draft *draft = muster->draft;
    const Grid grid = draft->grid;
    int quotas[MAX_STYLE_ITEMS] = {0};
    int total = 0;
    for (int i = 0; i < draft->style->supply_count; i++) {
        quotas[i] = draft_quota(draft, draft->style->supplies[i].density);
        total += quotas[i];
    }
    PickupPlacement *pickups = arena_alloc(draft->arena, 2 * (size_t)total, sizeof *pickups);
    battle->pickups = pickups;
    for (int i = 0; i < draft->style->supply_count; i++) {
        const PickupDef *pickup = draft->style->supplies[i].pickup;
        for (int tries = quotas[i] * TRIES; quotas[i] > 0 && tries > 0; tries--) {
            const Point at = draft_pick(draft, draft->area);
            if (!is_free(muster, at) || point_distance(at, draft->camp) < SUPPLY_DISTANCE) {
                continue;
            }
            const Point twin = draft_twin(draft, at);
            muster->taken[grid_cell(grid, at)] = true;
            pickups[battle->pickup_count++] = (PickupPlacement){pickup, .at = at};
            if (draft->recipe->mirror != MIRROR_NONE && twin.x != at.x) {
                pickups[battle->pickup_count++] = (PickupPlacement){pickup, .at = twin};
            }
            quotas[i]--;
        }
    }
}

void muster_battle(Draft *draft, BattleDef *battle) {
    Arena *arena = draft->arena;
    Muster muster = {.draft = draft,
                     .placements = memory_alloc(MAX_UNITS, sizeof(Placement)),
                     .taken = arena_alloc(arena, (size_t)grid_cell_count(draft->grid), 1),
                     .spots = arena_alloc(arena, (size_t)rect_size(draft->area), sizeof(Point))};
    place_armies(&muster);
    if (draft->recipe->mirror != MIRROR_GHOSTS) {
        lay_supplies(&muster, battle);
    }
    battle->placement_count = muster.count;
    battle->placements =
        arena_copy(arena, muster.placements, (size_t)muster.count, sizeof(Placement));
    free(muster.placements);
}
