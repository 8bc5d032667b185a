/* Smooth shapes. Each is written as SVG, rasterised once and cached. */
#ifndef GRAVESIGHT_GAME_KIT_SHAPES_H
#define GRAVESIGHT_GAME_KIT_SHAPES_H

#include "game/kit/canvas.h"

/* A colour of 0 is left out. A shape's opacity is that of its first colour. */
typedef struct {
    Colour fill;
    Colour fill_bottom; /* for a gradient */
    Colour edge;
    float edge_width;
    float radius;
} Paint;

/* The edge lies inside the box. */
void shape_box(Canvas *canvas, Box box, Paint paint);
void shape_ellipse(Canvas *canvas, Box box, Paint paint);
/* The corners are in parts of the box, from 0 to 1. */
void shape_polygon(Canvas *canvas, Box box, const Vec *corners, int count, Paint paint);

void shape_dot(Canvas *canvas, Vec centre, float radius, Colour colour);
/* A soft light that fades out toward `radius`. */
void shape_glow(Canvas *canvas, Vec centre, float radius, Colour colour);
void shape_diamond(Canvas *canvas, Vec centre, float size, Colour colour);
void shape_arrowhead(Canvas *canvas, Vec centre, Vec direction, float size, Colour colour);
/* Diagonal stripes, for meaning that must not rest on hue. */
void shape_hatch(Canvas *canvas, Box box, int stripes, Colour colour);
/* Four corner brackets. */
void shape_brackets(Canvas *canvas, Box box, Colour colour);

/* Dots along a throw, marching on as `phase` runs from 0 to 1, with an arrowhead at its end. */
void shape_dotted_arc(Canvas *canvas, Vec from, Vec to, float height, float radius, float phase,
                      Colour colour);

#endif
