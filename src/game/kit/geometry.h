/* Positions on screen are in design units: the window is at least 1280 by 720 of them, whatever its
 * size in pixels. */
#ifndef GRAVESIGHT_GAME_KIT_GEOMETRY_H
#define GRAVESIGHT_GAME_KIT_GEOMETRY_H

#include <math.h>
#include <stdbool.h>

#define TAU 6.2831853F

typedef struct {
    float x;
    float y;
} Vec;

typedef struct {
    float x;
    float y;
    float w;
    float h;
} Box;

static inline float clamp_float(float value, float low, float high) {
    return fmaxf(low, fminf(value, high));
}

static inline float mix_float(float from, float to, float part) {
    return from + (to - from) * part;
}

/* Starts and ends gently. */
static inline float ease(float part) {
    return part * part * (3 - 2 * part);
}

static inline Vec vec_add(Vec a, Vec b) {
    return (Vec){a.x + b.x, a.y + b.y};
}

static inline Vec vec_sub(Vec a, Vec b) {
    return (Vec){a.x - b.x, a.y - b.y};
}

static inline Vec vec_scale(Vec a, float factor) {
    return (Vec){a.x * factor, a.y * factor};
}

static inline Vec vec_mix(Vec from, Vec to, float part) {
    return (Vec){mix_float(from.x, to.x, part), mix_float(from.y, to.y, part)};
}

static inline float vec_length(Vec a) {
    return hypotf(a.x, a.y);
}

/* Of length 1, or 0 if the two are one point. */
static inline Vec vec_direction(Vec from, Vec to) {
    const Vec way = vec_sub(to, from);
    return vec_scale(way, 1 / fmaxf(vec_length(way), 1e-6F));
}

/* A point on a throw from `from` to `to` that rises by `height` at its middle. */
static inline Vec vec_arc(Vec from, Vec to, float height, float part) {
    const Vec way = vec_direction(from, to);
    const Vec up = way.x >= 0 ? (Vec){way.y, -way.x} : (Vec){-way.y, way.x};
    return vec_add(vec_mix(from, to, part), vec_scale(up, 4 * height * part * (1 - part)));
}

static inline Box box_around(Vec centre, float w, float h) {
    return (Box){centre.x - w / 2, centre.y - h / 2, w, h};
}

static inline Box box_inset(Box box, float by) {
    return (Box){box.x + by, box.y + by, box.w - 2 * by, box.h - 2 * by};
}

static inline Vec box_centre(Box box) {
    return (Vec){box.x + box.w / 2, box.y + box.h / 2};
}

static inline bool box_contains(Box box, Vec point) {
    return point.x >= box.x && point.y >= box.y && point.x < box.x + box.w &&
           point.y < box.y + box.h;
}

#endif
