/* Draws the country around a war's graph: meadows, woods, a river, roads and bridges, tinted by who
 * holds it. It is composed in blocks, each cached until a site near it changes hands. */
#ifndef GRAVESIGHT_GAME_WAR_LANDSCAPE_H
#define GRAVESIGHT_GAME_WAR_LANDSCAPE_H

#include "game/war/atlas.h"

/* The land goes on past the world's edges, so `area` may be larger than the camera's view. */
void landscape_draw(Canvas *canvas, const Camera *camera, Box area, const Atlas *atlas,
                    const War *war);

/* One block, and what is near enough to show in it. */
typedef struct {
    const Atlas *atlas;
    const War *war;
    Box box;     /* in the world */
    float scale; /* pixels to a unit of it */
    ARRAY(SiteId) sites;
    ARRAY(Road) roads;
} Plot;

/* All that lies flat. NULL after a failure. */
SDL_Surface *plot_paint_ground(const Plot *plot);
/* All that stands on it. */
void plot_plant(const Plot *plot, Canvas *canvas, SDL_Surface *surface);

/* From 0 to 1, and always the same for one map, cell and purpose. */
float plot_chance(const Plot *plot, Point cell, int purpose);

static inline Vec plot_pixel(const Plot *plot, Vec world) {
    return vec_scale(vec_sub(world, (Vec){plot->box.x, plot->box.y}), plot->scale);
}

#endif
