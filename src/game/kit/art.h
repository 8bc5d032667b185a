/* The files under any gfx folder, named without their ending. */
#ifndef GRAVESIGHT_GAME_KIT_ART_H
#define GRAVESIGHT_GAME_KIT_ART_H

#include "game/kit/canvas.h"

/* An ARGB surface of exactly that many pixels, or NULL. It takes over `svg`. */
SDL_Surface *art_rasterise(SDL_RWops *svg, int w, int h);

/* The pixels of one row of a 32-bit surface. */
static inline Uint32 *surface_row(const SDL_Surface *surface, int y) {
    return (void *)((Uint8 *)surface->pixels + (ptrdiff_t)y * surface->pitch);
}

bool art_exists(Canvas *canvas, const char *name);
/* `name`, or `fallback` if there is no such art. */
const char *art_or(Canvas *canvas, const char *name, const char *fallback);

/* A square surface that the canvas owns, for composing; NULL if there is no such art. */
SDL_Surface *art_surface(Canvas *canvas, const char *name, int pixels);

typedef struct {
    float fade;  /* 0 is solid, 1 unseen */
    float flash; /* 0 to 1, toward white */
    float angle; /* in radians, clockwise */
    bool mirrored;
} Pose;

void art_draw(Canvas *canvas, const char *name, Box box);
void art_draw_posed(Canvas *canvas, const char *name, Box box, Pose pose);

#endif
