#include "game/stage/scenery.h"

#include "game/kit/art.h"
#include "gravesight/base/hash.h"
#include "gravesight/base/numbers.h"

enum { BLOCK = 4, MARGIN = 2 };
#define LIGHT_RADIUS 2.4F
#define LIGHT_STRENGTH 0.26F

typedef struct {
    Point first;
    Point last;
} Span;

static Span span_of(Grid grid, Point block, int margin) {
    return (Span){{max_int(block.x * BLOCK - margin, 0), max_int(block.y * BLOCK - margin, 0)},
                  {min_int((block.x + 1) * BLOCK + margin, grid.width) - 1,
                   min_int((block.y + 1) * BLOCK + margin, grid.height) - 1}};
}

static uint64_t key_of(const Scenery *scenery, Point block, int size) {
    const Span span = span_of(scenery->grid, block, MARGIN);
    const int traits[] = {block.x, block.y, size, scenery->grid.width, scenery->grid.height};
    uint64_t key = hash_bytes(2, traits, sizeof traits);
    for (Point tile = span.first; tile.y <= span.last.y; tile.y++) {
        for (tile.x = span.first.x; tile.x <= span.last.x; tile.x++) {
            const Cell cell = grid_cell(scenery->grid, tile);
            key = hash_mix(key, (uint64_t)tile_emptied(scenery->tiles[cell]) << 16 |
                                    scenery->ground[cell]);
        }
    }
    return key;
}

static void add_light(SDL_Surface *surface, Vec centre, float radius, uint32_t colour) {
    const int last_x = min_int((int)(centre.x + radius), surface->w - 1);
    const int last_y = min_int((int)(centre.y + radius), surface->h - 1);
    for (int y = max_int((int)(centre.y - radius), 0); y <= last_y; y++) {
        Uint32 *row = surface_row(surface, y);
        for (int x = max_int((int)(centre.x - radius), 0); x <= last_x; x++) {
            const Vec offset = {(float)x - centre.x, (float)y - centre.y};
            const float near =
                fmaxf(1 - (offset.x * offset.x + offset.y * offset.y) / (radius * radius), 0);
            const Uint32 part = (Uint32)(near * near * near * LIGHT_STRENGTH * 256);
            Uint32 lit = 0;
            /* Blending toward the light's colour keeps a field of fires from burning out white. */
            for (int shift = 0; shift < 24; shift += 8) {
                const Uint32 was = row[x] >> shift & 0xFFU;
                const Uint32 light = SDL_max(colour >> shift & 0xFFU, was);
                lit |= (was + ((light - was) * part >> 8)) << shift;
            }
            row[x] = lit;
        }
    }
}

static SDL_Surface *compose(const Scenery *scenery, Canvas *canvas, Point block, int size) {
    const Span span = span_of(scenery->grid, block, 0);
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(
        0, (span.last.x - span.first.x + 1) * size, (span.last.y - span.first.y + 1) * size, 32,
        SDL_PIXELFORMAT_RGB888);
    if (surface == NULL) {
        return NULL;
    }
    for (Point tile = span.first; tile.y <= span.last.y; tile.y++) {
        for (tile.x = span.first.x; tile.x <= span.last.x; tile.x++) {
            scenery_paint_tile(scenery, canvas, tile, surface,
                               (SDL_Rect){(tile.x - span.first.x) * size,
                                          (tile.y - span.first.y) * size, size, size});
        }
    }
    const Span lights = span_of(scenery->grid, block, MARGIN);
    for (Point tile = lights.first; tile.y <= lights.last.y; tile.y++) {
        for (tile.x = lights.first.x; tile.x <= lights.last.x; tile.x++) {
            const int terrain = tile_terrain(scenery->tiles[grid_cell(scenery->grid, tile)]);
            const TerrainDef *def = content_terrain(scenery->content, terrain);
            const Vec centre = {(float)(tile.x - span.first.x) + 0.5F,
                                (float)(tile.y - span.first.y) + 0.5F};
            /* What can be walked on tends to come in patches, whose lights add up. */
            const float radius = def->costs[MOVE_WALK] > 0 ? LIGHT_RADIUS / 2 : LIGHT_RADIUS;
            if (def->entry.colour != 0) {
                add_light(surface, vec_scale(centre, (float)size), radius * (float)size,
                          def->entry.colour);
            }
        }
    }
    return surface;
}

void scenery_visible(Grid grid, const Camera *camera, Point *first, Point *last) {
    const Box view = camera->view;
    const Vec from = camera_to_world(camera, (Vec){view.x, view.y});
    const Vec to = camera_to_world(camera, (Vec){view.x + view.w, view.y + view.h});
    *first = (Point){max_int((int)from.x, 0), max_int((int)from.y, 0)};
    *last = (Point){min_int((int)to.x, grid.width - 1), min_int((int)to.y, grid.height - 1)};
}

void scenery_draw(const Scenery *scenery, Canvas *canvas, const Camera *camera) {
    const int size = canvas_pixels(canvas, camera->zoom);
    Point first;
    Point last;
    scenery_visible(scenery->grid, camera, &first, &last);
    for (Point block = {0, first.y / BLOCK}; block.y <= last.y / BLOCK; block.y++) {
        for (block.x = first.x / BLOCK; block.x <= last.x / BLOCK; block.x++) {
            const uint64_t key = key_of(scenery, block, size);
            const Picture *picture = canvas_find(canvas, key);
            if (picture == NULL) {
                picture = canvas_keep_texture(canvas, key, compose(scenery, canvas, block, size));
            }
            const Vec corner = {(float)(block.x * BLOCK), (float)(block.y * BLOCK)};
            canvas_draw(canvas, picture, camera_to_screen(camera, corner), 1);
        }
    }
}
