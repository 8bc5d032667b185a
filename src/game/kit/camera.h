/* Looks at a world that may be larger than its view. Drawing and picking share its one transform.
 */
#ifndef GRAVESIGHT_GAME_KIT_CAMERA_H
#define GRAVESIGHT_GAME_KIT_CAMERA_H

#include "game/kit/canvas.h"
#include "game/kit/input.h"

/* Zooms are design units to a unit of the world. */
typedef struct {
    Vec world; /* its size */
    float least_zoom;
    float usual_zoom; /* a world that would be smaller than this to fit starts out scrolling */
    float most_zoom;
    int zoom_steps; /* the user's, from where it starts */
    Vec centre;
    Vec goal;
    /* Set by camera_frame. */
    Box view;
    float zoom;
    Vec origin;
    bool jumps; /* instead of gliding */
} Camera;

/* Before drawing. It makes a unit of the world a whole number of pixels, so tiles have no seams. */
void camera_frame(Camera *camera, const Canvas *canvas, Box view);

static inline Vec camera_to_screen(const Camera *camera, Vec world) {
    return vec_add(camera->origin, vec_scale(world, camera->zoom));
}

static inline Vec camera_to_world(const Camera *camera, Vec screen) {
    return vec_scale(vec_sub(screen, camera->origin), 1 / camera->zoom);
}

/* The part of the view that the world covers. */
Box camera_covered(const Camera *camera);
bool camera_scrolls(const Camera *camera);

/* Drags, zooms or pans. Returns false for any other input. */
bool camera_steer(Camera *camera, const Canvas *canvas, const Controls *controls, Input input);
/* Glides just far enough that the point is well inside the view. */
void camera_follow(Camera *camera, Vec world);
/* Once every step. Returns whether it is still moving. */
bool camera_glide(Camera *camera);

#endif
