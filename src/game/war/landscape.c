#include "game/war/landscape.h"

#include "gravesight/base/hash.h"

enum { BLOCK = 4 };
/* How far from a site or a road the land still shows it. */
#define INFLUENCE 2.2F

float plot_chance(const Plot *plot, Point cell, int purpose) {
    const int traits[] = {cell.x, cell.y, purpose};
    return (float)(hash_bytes(plot->atlas->key, traits, sizeof traits) % 1024) / 1024;
}

static bool comes_near(Box box, Vec a, Vec b) {
    const Box near = box_inset(box, -INFLUENCE);
    return fmaxf(a.x, b.x) > near.x && fminf(a.x, b.x) < near.x + near.w &&
           fmaxf(a.y, b.y) > near.y && fminf(a.y, b.y) < near.y + near.h;
}

/* Lists the sites near the plot, and returns the key of its picture. */
static uint64_t survey_sites(Plot *plot) {
    const float traits[] = {plot->box.x, plot->box.y, plot->scale};
    const Box near = box_inset(plot->box, -INFLUENCE);
    uint64_t key = hash_bytes(plot->atlas->key, traits, sizeof traits);
    plot->sites.count = 0;
    for (SiteId id = 0; id < plot->war->site_count; id++) {
        if (box_contains(near, plot->atlas->spots[id])) {
            *ARRAY_APPEND(plot->sites) = id;
            key = hash_mix(key, plot->war->sites[id].owner);
        }
    }
    return key;
}

static SDL_Surface *compose(Plot *plot, Canvas *canvas) {
    const WarDef *def = plot->atlas->def;
    plot->roads.count = 0;
    for (const Road *road = def->roads; road < def->roads + def->road_count; road++) {
        if (comes_near(plot->box, plot->atlas->spots[road->ends[0]],
                       plot->atlas->spots[road->ends[1]])) {
            *ARRAY_APPEND(plot->roads) = *road;
        }
    }
    SDL_Surface *ground = plot_paint_ground(plot);
    /* With no alpha, the software renderer only has to copy it. */
    SDL_Surface *surface =
        ground != NULL ? SDL_ConvertSurfaceFormat(ground, SDL_PIXELFORMAT_RGB888, 0) : NULL;
    SDL_FreeSurface(ground);
    if (surface != NULL) {
        plot_plant(plot, canvas, surface);
    }
    return surface;
}

void landscape_draw(Canvas *canvas, const Camera *camera, Box area, const Atlas *atlas,
                    const War *war) {
    const Vec first = camera_to_world(camera, (Vec){area.x, area.y});
    const Vec last = camera_to_world(camera, (Vec){area.x + area.w, area.y + area.h});
    Plot plot = {atlas, war, .scale = (float)canvas_pixels(canvas, camera->zoom)};
    for (int y = (int)floorf(first.y / BLOCK) * BLOCK; (float)y < last.y; y += BLOCK) {
        for (int x = (int)floorf(first.x / BLOCK) * BLOCK; (float)x < last.x; x += BLOCK) {
            plot.box = (Box){(float)x, (float)y, BLOCK, BLOCK};
            const uint64_t key = survey_sites(&plot);
            const Picture *picture = canvas_find(canvas, key);
            if (picture == NULL) {
                picture = canvas_keep_texture(canvas, key, compose(&plot, canvas));
            }
            canvas_draw(canvas, picture, camera_to_screen(camera, (Vec){plot.box.x, plot.box.y}),
                        1);
        }
    }
    free(plot.sites.items);
    free(plot.roads.items);
}
