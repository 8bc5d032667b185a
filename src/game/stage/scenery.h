/* Draws the terrain. It is composed in small blocks, each cached until a tile near it changes. */
#ifndef GRAVESIGHT_GAME_STAGE_SCENERY_H
#define GRAVESIGHT_GAME_STAGE_SCENERY_H

#include "game/kit/camera.h"
#include "gravesight/battle/battle.h"

typedef struct {
    const Content *content;
    Grid grid;
    const uint16_t *tiles;
    const uint16_t *ground;
} Scenery;

/* The camera's world is in tiles. */
void scenery_draw(const Scenery *scenery, Canvas *canvas, const Camera *camera);

/* The first and last tiles that the camera sees. */
void scenery_visible(Grid grid, const Camera *camera, Point *first, Point *last);

/* Draws one tile into a surface, with its top left at `corner`. */
void scenery_paint_tile(const Scenery *scenery, Canvas *canvas, Point tile, SDL_Surface *surface,
                        SDL_Rect corner);

#endif
