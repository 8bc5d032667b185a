/* Woods, rocks and flowers, wherever they are in the way of nothing. */
#include "game/kit/art.h"
#include "game/war/landscape.h"

enum { CELLS_A_UNIT = 3, CELLS_A_WOOD = 7 };
enum { FOR_WOODS = 10, FOR_X, FOR_Y, FOR_PRESENCE, FOR_KIND, FOR_SIZE };

static float distance_to_road(Vec at, Vec from, Vec to) {
    const Vec way = vec_direction(from, to);
    const float along = clamp_float((at.x - from.x) * way.x + (at.y - from.y) * way.y, 0,
                                    vec_length(vec_sub(to, from)));
    return vec_length(vec_sub(at, vec_add(from, vec_scale(way, along))));
}

/* How much room there is to spare around the point; less than 0 where nothing may grow. */
static float clearance(const Plot *plot, Vec at) {
    const Vec *spots = plot->atlas->spots;
    float room = fminf(fabsf(at.x - atlas_river_x(plot->atlas, at.y)) - 0.75F, 0.8F);
    for (int i = 0; i < plot->sites.count; i++) {
        room = fminf(room, vec_length(vec_sub(at, spots[plot->sites.items[i]])) - 1.3F);
    }
    for (int i = 0; i < plot->roads.count; i++) {
        const SiteId *ends = plot->roads.items[i].ends;
        room = fminf(room, distance_to_road(at, spots[ends[0]], spots[ends[1]]) - 0.45F);
    }
    return room;
}

/* Smooth noise, from 0 to 1. */
static float woodiness(const Plot *plot, Point cell) {
    const Vec at = {(float)cell.x / CELLS_A_WOOD, (float)cell.y / CELLS_A_WOOD};
    const Point corner = {(int)floorf(at.x), (int)floorf(at.y)};
    float rows[2];
    for (int i = 0; i < 2; i++) {
        rows[i] = mix_float(plot_chance(plot, (Point){corner.x, corner.y + i}, FOR_WOODS),
                            plot_chance(plot, (Point){corner.x + 1, corner.y + i}, FOR_WOODS),
                            ease(at.x - (float)corner.x));
    }
    return mix_float(rows[0], rows[1], ease(at.y - (float)corner.y));
}

/* NULL for bare ground. */
static const char *plant_for(const Plot *plot, Point cell, Vec foot) {
    static const char *const TREES[] = {"land/pine",   "land/pine-2", "land/pine",
                                        "land/pine-2", "land/pine",   "land/oak"};
    static const char *const LITTER[] = {"land/tuft", "land/tuft",    "land/tuft",
                                         "land/tuft", "land/flowers", "land/rock"};
    const float room = clearance(plot, (Vec){foot.x, foot.y - 0.2F});
    const float presence = plot_chance(plot, cell, FOR_PRESENCE);
    const float kind = plot_chance(plot, cell, FOR_KIND);
    if (room > 0 && presence < 1.5F * woodiness(plot, cell) - 0.75F + 0.35F * room) {
        return TREES[(int)(kind * COUNT_OF(TREES))];
    }
    return room > -0.15F && presence > 0.91F ? LITTER[(int)(kind * COUNT_OF(LITTER))] : NULL;
}

void plot_plant(const Plot *plot, Canvas *canvas, SDL_Surface *surface) {
    /* Those rooted just outside may reach in, and most of all from below. */
    const Point first = {(int)plot->box.x * CELLS_A_UNIT - 2, (int)plot->box.y * CELLS_A_UNIT - 1};
    const int across = (int)plot->box.w * CELLS_A_UNIT + 4;
    for (int i = 0; i < across * across; i++) {
        const Point cell = {first.x + i % across, first.y + i / across};
        const Vec foot = {((float)cell.x + plot_chance(plot, cell, FOR_X)) / CELLS_A_UNIT,
                          ((float)cell.y + 0.7F * plot_chance(plot, cell, FOR_Y)) / CELLS_A_UNIT};
        const char *name = plant_for(plot, cell, foot);
        const int size =
            (int)(plot->scale * (0.5F + 0.11F * floorf(3 * plot_chance(plot, cell, FOR_SIZE))));
        SDL_Surface *art = name != NULL && size > 0 ? art_surface(canvas, name, size) : NULL;
        if (art != NULL) {
            /* Rounded in the world, so that two blocks agree on a plant that they share. */
            const Vec corner = plot_pixel(plot, (Vec){0, 0});
            SDL_BlitSurface(art, NULL, surface,
                            &(SDL_Rect){(int)(floorf(foot.x * plot->scale) + corner.x) - size / 2,
                                        (int)(floorf(foot.y * plot->scale) + corner.y) - size, 0,
                                        0});
        }
    }
}
