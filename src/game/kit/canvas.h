/* The surface that screens draw on, and the cache of everything rasterised for it. All is
 * rasterised at the size in pixels at which it is shown, so nothing is scaled when it is drawn. */
#ifndef GRAVESIGHT_GAME_KIT_CANVAS_H
#define GRAVESIGHT_GAME_KIT_CANVAS_H

#include <SDL.h>
#include <SDL_ttf.h>

#include "game/kit/assets.h"
#include "game/kit/geometry.h"
#include "game/kit/theme.h"
#include "gravesight/base/text.h"

enum { DESIGN_WIDTH = 1280, DESIGN_HEIGHT = 720 };
/* Of the scale that fits the window. Any less would leave a speck in its middle. */
#define LEAST_SHARE 0.5F

typedef enum { FACE_PLAIN, FACE_BOLD, FACE_TITLE } Face;
enum { FACE_COUNT = FACE_TITLE + 1 };

/* Holds a texture or a surface, or neither for a thing that could not be made. */
typedef struct {
    uint64_t key;
    SDL_Texture *texture;
    SDL_Surface *surface;
    int w; /* in pixels */
    int h;
    uint32_t used; /* the frame */
} Picture;

typedef struct {
    SDL_Renderer *renderer;
    Assets *assets;
    bool reduces_motion;
    float scale;         /* pixels to a design unit */
    float fitting_scale; /* the largest at which every screen fits */
    float chosen_scale;  /* the player's, or 0; it is used as far as it fits */
    float width;         /* in design units */
    float height;
    TTF_Font *fonts[FACE_COUNT];
    int font_pixels[FACE_COUNT];
    Picture *pictures;
    int picture_count;
    int64_t pixel_count;
    uint32_t frame;
    Text scratch;
} Canvas;

/* False after a failure, which SDL_GetError describes. canvas_close is due either way. */
bool canvas_open(Canvas *canvas, SDL_Renderer *renderer, Assets *assets);
void canvas_close(Canvas *canvas);

/* Takes the size of the renderer's output, and drops old pictures if there are too many. */
void canvas_begin_frame(Canvas *canvas);
/* Drops every picture, as when the renderer has lost its textures. */
void canvas_forget(Canvas *canvas);

/* Pictures last until the next frame begins. NULL if there is none with that key. */
const Picture *canvas_find(Canvas *canvas, uint64_t key);
/* Both take over `surface`, which may be NULL. */
const Picture *canvas_keep_texture(Canvas *canvas, uint64_t key, SDL_Surface *surface);
const Picture *canvas_keep_surface(Canvas *canvas, uint64_t key, SDL_Surface *surface);

static inline float canvas_fitting_scale(int w, int h) {
    return fminf((float)w / DESIGN_WIDTH, (float)h / DESIGN_HEIGHT);
}

static inline int canvas_pixels(const Canvas *canvas, float units) {
    return (int)floorf(units * canvas->scale + 0.5F);
}

static inline Box canvas_box(const Canvas *canvas) {
    return (Box){0, 0, canvas->width, canvas->height};
}

void canvas_draw(Canvas *canvas, const Picture *picture, Vec corner, float opacity);
void canvas_fill(Canvas *canvas, Box box, Colour colour);
void canvas_fill_gradient(Canvas *canvas, Box box, Colour top, Colour bottom);
/* NULL ends the clipping. */
void canvas_clip(Canvas *canvas, const Box *box);

#endif
