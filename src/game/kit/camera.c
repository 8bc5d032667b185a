#include "game/kit/camera.h"

#define ZOOM_STEP 1.25F
#define GLIDE_PART 0.18F
#define PAN_DISTANCE 160.0F

static float keep_axis_inside(float centre, float world, float seen) {
    return world <= seen ? world / 2 : clamp_float(centre, seen / 2, world - seen / 2);
}

static Vec keep_inside(const Camera *camera, Vec centre) {
    return (Vec){keep_axis_inside(centre.x, camera->world.x, camera->view.w / camera->zoom),
                 keep_axis_inside(centre.y, camera->world.y, camera->view.h / camera->zoom)};
}

void camera_frame(Camera *camera, const Canvas *canvas, Box view) {
    const float fitting = fminf(view.w / camera->world.x, view.h / camera->world.y);
    const float first = clamp_float(fitting, camera->usual_zoom, camera->most_zoom);
    const float zoom =
        clamp_float(first * powf(ZOOM_STEP, (float)camera->zoom_steps),
                    clamp_float(fitting, camera->least_zoom, first), camera->most_zoom);
    camera->view = view;
    camera->jumps = canvas->reduces_motion;
    camera->zoom = fmaxf(floorf(zoom * canvas->scale + 0.01F), 1) / canvas->scale;
    camera->centre = keep_inside(camera, camera->centre);
    camera->goal = keep_inside(camera, camera->goal);
    const Vec origin = vec_sub(box_centre(view), vec_scale(camera->centre, camera->zoom));
    camera->origin = (Vec){(float)canvas_pixels(canvas, origin.x) / canvas->scale,
                           (float)canvas_pixels(canvas, origin.y) / canvas->scale};
}

Box camera_covered(const Camera *camera) {
    const Box view = camera->view;
    const Vec end = camera_to_screen(camera, camera->world);
    const float x = fmaxf(view.x, camera->origin.x);
    const float y = fmaxf(view.y, camera->origin.y);
    return (Box){x, y, fminf(view.x + view.w, end.x) - x, fminf(view.y + view.h, end.y) - y};
}

bool camera_scrolls(const Camera *camera) {
    return camera->world.x * camera->zoom > camera->view.w + 1 ||
           camera->world.y * camera->zoom > camera->view.h + 1;
}

/* This and camera_pan move the view by design units: at once, and gliding. */
static void camera_drag(Camera *camera, Vec by) {
    camera->centre = keep_inside(camera, vec_add(camera->centre, vec_scale(by, 1 / camera->zoom)));
    camera->goal = camera->centre;
}

/* Keeps the world under `anchor` where it is. */
static void camera_zoom(Camera *camera, const Canvas *canvas, int steps, Vec anchor) {
    const float before = camera->zoom;
    const Vec under = camera_to_world(camera, anchor);
    camera->zoom_steps += steps;
    camera_frame(camera, canvas, camera->view);
    if (camera->zoom == before) {
        camera->zoom_steps -= steps;
    }
    camera_drag(camera, vec_sub(camera_to_screen(camera, under), anchor));
    camera_frame(camera, canvas, camera->view);
}

static void camera_pan(Camera *camera, Vec by) {
    camera->goal = keep_inside(camera, vec_add(camera->goal, vec_scale(by, 1 / camera->zoom)));
}

bool camera_steer(Camera *camera, const Canvas *canvas, const Controls *controls, Input input) {
    const bool is_pointed_at =
        controls->device == DEVICE_MOUSE && box_contains(camera->view, controls->pointer);
    switch (input.action) {
    case ACTION_DRAG:
        camera_drag(camera, vec_scale(controls->moved, -1));
        return true;
    case ACTION_ZOOM:
        camera_zoom(camera, canvas, input.value,
                    is_pointed_at ? controls->pointer : box_centre(camera->view));
        return true;
    case ACTION_PAN:
        camera_pan(camera, vec_scale(input_direction(input.value), PAN_DISTANCE));
        return true;
    default:
        return false;
    }
}

void camera_follow(Camera *camera, Vec world) {
    const Vec slack = vec_scale((Vec){camera->view.w, camera->view.h}, 0.3F / camera->zoom);
    camera->goal = keep_inside(
        camera, (Vec){clamp_float(camera->goal.x, world.x - slack.x, world.x + slack.x),
                      clamp_float(camera->goal.y, world.y - slack.y, world.y + slack.y)});
}

bool camera_glide(Camera *camera) {
    const bool is_far = vec_length(vec_sub(camera->goal, camera->centre)) * camera->zoom > 1;
    camera->centre =
        is_far && !camera->jumps ? vec_mix(camera->centre, camera->goal, GLIDE_PART) : camera->goal;
    return is_far;
}
