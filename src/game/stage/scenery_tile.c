/* How one tile is laid, by its terrain's Look and its neighbours. */
#include "game/kit/art.h"
#include "game/stage/scenery.h"
#include "gravesight/base/numbers.h"
#include "gravesight/base/random.h"

enum { MAX_VARIANTS = 4, GROUND_SEARCH = 2 };
#define BANK_RADIUS 0.3F
#define BANK_WIDTH 0.055F

typedef struct {
    const Scenery *scenery;
    Canvas *canvas;
    Point tile;
    SDL_Surface *surface;
    SDL_Rect rect;
} Brush;

/* NULL off the map. `beneath` looks under a passing cover. */
static const TerrainDef *terrain_near(const Brush *brush, int dx, int dy, bool beneath) {
    const Scenery *scenery = brush->scenery;
    const Point point = {brush->tile.x + dx, brush->tile.y + dy};
    if (!grid_contains(scenery->grid, point)) {
        return NULL;
    }
    const Cell cell = grid_cell(scenery->grid, point);
    return content_terrain(scenery->content,
                           beneath ? scenery->ground[cell] : tile_terrain(scenery->tiles[cell]));
}

/* Terrain with no art that blocks sight is drawn as a wall, so that a first map looks right. */
static bool is_wall(const TerrainDef *terrain) {
    return terrain != NULL &&
           (terrain->look == LOOK_WALL || (terrain->entry.art[0] == '\0' && terrain->blocks_sight));
}

/* NAME, NAME-2 and so on, scattered by place. The later ones are rarer. */
static SDL_Surface *pick_variant(const Brush *brush, const char *art, const char *suffix) {
    Random random = random_from((uint64_t)brush->tile.x << 16 | (uint64_t)brush->tile.y);
    const int first = random_below(&random, MAX_VARIANTS);
    const int second = random_below(&random, MAX_VARIANTS + 1);
    Text name = {0};
    SDL_Surface *surface = NULL;
    for (int variant = min_int(first, second); variant >= 0 && surface == NULL;
         variant -= variant > 1 ? 2 : 1) {
        text_set(&name, "%s%s", art, suffix);
        if (variant > 0) {
            text_append(&name, "-%d", variant + 1);
        }
        surface = art_surface(brush->canvas, text_string(&name), brush->rect.w);
    }
    text_free(&name);
    return surface;
}

/* Darkens part of the tile, given in parts of it, by `from` at its top and `to` at its bottom. */
static void shade(const Brush *brush, Box part, float from, float to) {
    const float size = (float)brush->rect.w;
    const int w = max_int((int)lroundf(part.w * size), 1);
    const int h = max_int((int)lroundf(part.h * size), 1);
    const int left = min_int((int)lroundf(part.x * size), brush->rect.w - w);
    const int top = min_int((int)lroundf(part.y * size), brush->rect.h - h);
    for (int y = 0; y < h; y++) {
        const Uint32 kept = (Uint32)(256 * (1 - mix_float(from, to, (float)y / (float)h)));
        Uint32 *row = surface_row(brush->surface, brush->rect.y + top + y) + brush->rect.x + left;
        for (int x = 0; x < w; x++) {
            row[x] = ((row[x] & 0xFF00FFU) * kept >> 8 & 0xFF00FFU) |
                     ((row[x] & 0xFF00U) * kept >> 8 & 0xFF00U);
        }
    }
}

static void lay(const Brush *brush, SDL_Surface *art) {
    SDL_Rect to = brush->rect;
    SDL_BlitSurface(art, NULL, brush->surface, &to);
}

static void lay_flat(const Brush *brush, const TerrainDef *terrain) {
    SDL_Surface *art = pick_variant(brush, terrain->entry.art, "");
    if (art != NULL) {
        lay(brush, art);
    } else {
        SDL_FillRect(brush->surface, &brush->rect,
                     0x283038U + (Uint32)(hash_string(0, terrain->entry.name) & 0x3F3F3FU));
    }
}

static void lay_wall(const Brush *brush, const TerrainDef *terrain) {
    static const Box EDGES[GRID_DIRECTIONS] = {
        {0.97F, 0, 0.03F, 1}, {0, 0.97F, 1, 0.03F}, {0, 0, 0.03F, 1}, {0, 0, 1, 0.03F}};
    static const Point STEPS[GRID_DIRECTIONS] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    const char *name = art_or(brush->canvas, terrain->entry.art, "terrain/wall");
    SDL_Surface *face =
        is_wall(terrain_near(brush, 0, 1, false)) ? NULL : pick_variant(brush, name, "-face");
    lay(brush, face != NULL ? face : pick_variant(brush, name, ""));
    for (int side = 0; side < GRID_DIRECTIONS; side++) {
        const TerrainDef *beside = terrain_near(brush, STEPS[side].x, STEPS[side].y, false);
        if (beside != NULL && !is_wall(beside)) {
            shade(brush, EDGES[side], 0.8F, 0.8F);
        }
    }
}

static bool is_bank(const Brush *brush, const TerrainDef *pool, int dx, int dy) {
    const TerrainDef *beside = terrain_near(brush, dx, dy, false);
    return beside != NULL && beside != pool && terrain_near(brush, dx, dy, true) != pool;
}

/* How far into the pool a point is that lies `a` and `b` from its tile's two nearest sides. */
static float depth_of(float a, float b, bool bank_beside, bool bank_above, bool bank_across) {
    if (bank_beside && bank_above) {
        return a < BANK_RADIUS && b < BANK_RADIUS
                   ? BANK_RADIUS - hypotf(BANK_RADIUS - a, BANK_RADIUS - b)
                   : fminf(a, b);
    }
    if (bank_beside || bank_above) {
        return bank_beside ? a : b;
    }
    return bank_across ? hypotf(a, b) : 1;
}

static void cut_quarter(const Brush *brush, const TerrainDef *pool, SDL_Surface *art, Point side) {
    const int size = art->w;
    const bool beside = is_bank(brush, pool, side.x, 0);
    const bool above = is_bank(brush, pool, 0, side.y);
    const bool across = is_bank(brush, pool, side.x, side.y);
    const int rows = (size + (side.y > 0)) / 2;
    const int columns = (size + (side.x > 0)) / 2;
    for (int j = 0; j < rows && (beside || above || across); j++) {
        Uint32 *row = surface_row(art, side.y < 0 ? j : size - 1 - j);
        for (int i = 0; i < columns; i++) {
            Uint32 *pixel = &row[side.x < 0 ? i : size - 1 - i];
            const float depth = depth_of(((float)i + 0.5F) / (float)size,
                                         ((float)j + 0.5F) / (float)size, beside, above, across);
            const float cover = clamp_float(depth * (float)size + 0.5F, 0, 1);
            const float inner = clamp_float((depth - BANK_WIDTH) * (float)size + 0.5F, 0, 1);
            const float shallows = 1 + 0.45F * clamp_float(1 - (depth - BANK_WIDTH) * 9, 0, 1);
            const float light = mix_float(0.3F, shallows, inner);
            Uint32 cut = (Uint32)(cover * (float)(*pixel >> 24)) << 24;
            for (int shift = 0; shift < 24; shift += 8) {
                cut |= (Uint32)fminf((float)(*pixel >> shift & 0xFFU) * light, 255) << shift;
            }
            *pixel = cut;
        }
    }
}

static void lay_pool(const Brush *brush, const TerrainDef *pool) {
    SDL_Surface *whole = pick_variant(brush, pool->entry.art, "");
    SDL_Surface *art = whole != NULL ? SDL_DuplicateSurface(whole) : NULL;
    if (art == NULL) {
        lay_flat(brush, pool);
        return;
    }
    for (int quarter = 0; quarter < 4; quarter++) {
        cut_quarter(brush, pool, art, (Point){quarter % 2 * 2 - 1, quarter / 2 * 2 - 1});
    }
    lay(brush, art);
    SDL_FreeSurface(art);
}

/* The plain ground that is commonest nearby, the nearest tiles counting most. */
static const TerrainDef *ground_around(const Brush *brush) {
    struct {
        const TerrainDef *terrain;
        int votes;
    } tallies[(2 * GROUND_SEARCH + 1) * (2 * GROUND_SEARCH + 1)] = {{NULL, 0}};
    int best = 0;
    for (int i = 0; i < COUNT_OF(tallies); i++) {
        const int dx = i % (2 * GROUND_SEARCH + 1) - GROUND_SEARCH;
        const int dy = i / (2 * GROUND_SEARCH + 1) - GROUND_SEARCH;
        const TerrainDef *terrain = terrain_near(brush, dx, dy, true);
        if (terrain == NULL || terrain->look != LOOK_GROUND || is_wall(terrain) ||
            terrain->entry.colour != 0) {
            continue;
        }
        int slot = 0;
        while (tallies[slot].terrain != NULL && tallies[slot].terrain != terrain) {
            slot++;
        }
        tallies[slot].terrain = terrain;
        tallies[slot].votes += abs(dx) + abs(dy) == 1 ? 8 : 1;
        best = tallies[slot].votes > tallies[best].votes ? slot : best;
    }
    return tallies[best].terrain;
}

static void lay_ground(const Brush *brush, const TerrainDef *top, const TerrainDef *beneath) {
    const TerrainDef *ground = top->look == LOOK_GROUND ? top : beneath;
    ground = ground->look == LOOK_GROUND ? ground : ground_around(brush);
    if (ground != NULL) {
        lay_flat(brush, ground);
    } else {
        lay(brush, pick_variant(brush, "terrain/mud", ""));
    }
    if (beneath->look == LOOK_POOL && top != ground) {
        lay_pool(brush, beneath);
    }
    if (top->look == LOOK_POOL && top != beneath) {
        lay_pool(brush, top);
    }
    shade(brush, (Box){0, 0, 1, 0.016F}, 0.2F, 0.2F);
    shade(brush, (Box){0, 0, 0.016F, 1}, 0.2F, 0.2F);
    if (is_wall(terrain_near(brush, 0, -1, false))) {
        shade(brush, (Box){0, 0, 1, 0.34F}, 0.5F, 0);
    }
    if (is_wall(terrain_near(brush, -1, 0, false))) {
        shade(brush, (Box){0, 0, 0.1F, 1}, 0.2F, 0.2F);
    }
}

void scenery_paint_tile(const Scenery *scenery, Canvas *canvas, Point tile, SDL_Surface *surface,
                        SDL_Rect corner) {
    const Brush brush = {scenery, canvas, tile, surface, corner};
    const TerrainDef *top = terrain_near(&brush, 0, 0, false);
    if (is_wall(top)) {
        lay_wall(&brush, top);
        return;
    }
    lay_ground(&brush, top, terrain_near(&brush, 0, 0, true));
    if (top->look == LOOK_PROP) {
        lay_flat(&brush, top);
    }
}
