#include "game/kit/shapes.h"

#include "game/kit/art.h"
#include "gravesight/base/hash.h"
#include "gravesight/base/numbers.h"

enum { ARROW_ANGLES = 48, MAX_CORNERS = 12 };

typedef enum { FORM_BOX, FORM_ELLIPSE, FORM_POLYGON, FORM_GLOW, FORM_HATCH, FORM_BRACKETS } Form;

/* All that decides a shape's pixels, and so its key. Lengths are in pixels. */
typedef struct {
    Form form;
    int w;
    int h;
    Paint paint;
    int count;
    Vec corners[MAX_CORNERS];
} Shape;

static unsigned rgb(Colour colour) {
    return colour >> 8;
}

static void write_paint(const Shape *shape, Text *svg) {
    const Paint *paint = &shape->paint;
    if (paint->fill_bottom != 0 || shape->form == FORM_GLOW) {
        text_append(svg, " fill='url(#g)'");
    } else if (paint->fill != 0) {
        text_append(svg, " fill='#%06x'", rgb(paint->fill));
    } else {
        text_append(svg, " fill='none'");
    }
    if (paint->edge != 0) {
        text_append(svg, " stroke='#%06x' stroke-width='%g' stroke-linejoin='round'",
                    rgb(paint->edge), (double)paint->edge_width);
    }
}

static void write_gradient(const Shape *shape, Text *svg) {
    const unsigned fill = rgb(shape->paint.fill);
    const double half = shape->w / 2.0;
    if (shape->form == FORM_GLOW) {
        text_append(svg,
                    "<defs><radialGradient id='g' gradientUnits='userSpaceOnUse' cx='%g' cy='%g' "
                    "r='%g'><stop offset='0' stop-color='#%06x'/><stop offset='.4' "
                    "stop-color='#%06x' stop-opacity='.45'/><stop offset='1' stop-color='#%06x' "
                    "stop-opacity='0'/></radialGradient></defs>",
                    half, half, half, fill, fill, fill);
    } else if (shape->paint.fill_bottom != 0) {
        text_append(svg,
                    "<defs><linearGradient id='g' gradientUnits='userSpaceOnUse' x1='0' y1='0' "
                    "x2='0' y2='%d'><stop offset='0' stop-color='#%06x'/><stop offset='1' "
                    "stop-color='#%06x'/></linearGradient></defs>",
                    shape->h, fill, rgb(shape->paint.fill_bottom));
    }
}

static void write_outline(const Shape *shape, Text *svg) {
    const double pad = (double)shape->paint.edge_width / 2;
    const double w = shape->w - 2 * pad;
    const double h = shape->h - 2 * pad;
    switch (shape->form) {
    case FORM_BOX:
        text_append(svg, "<rect x='%g' y='%g' width='%g' height='%g' rx='%g'", pad, pad, w, h,
                    fmin((double)shape->paint.radius, fmin(w, h) / 2));
        break;
    case FORM_ELLIPSE:
    case FORM_GLOW:
        text_append(svg, "<ellipse cx='%g' cy='%g' rx='%g' ry='%g'", pad + w / 2, pad + h / 2,
                    w / 2, h / 2);
        break;
    case FORM_POLYGON:
        text_append(svg, "<polygon points='");
        for (int i = 0; i < shape->count; i++) {
            text_append(svg, "%g,%g ", pad + w * (double)shape->corners[i].x,
                        pad + h * (double)shape->corners[i].y);
        }
        text_append(svg, "'");
        break;
    case FORM_HATCH:
        /* One stripe past each end, so that tiles side by side join up. */
        text_append(svg, "<path d='");
        for (int i = 0; i <= 2 * shape->count; i++) {
            const double x = (double)shape->w * i / shape->count;
            text_append(svg, "M%g %d l%d %d", x + shape->h, -shape->h, -3 * shape->h, 3 * shape->h);
        }
        text_append(svg, "'");
        break;
    case FORM_BRACKETS:
        text_append(svg, "<path stroke-linecap='round' d='");
        for (int corner = 0; corner < 4; corner++) {
            const double dx = corner % 2 == 0 ? w / 4 : -w / 4;
            const double dy = corner < 2 ? h / 4 : -h / 4;
            text_append(svg, "M%g %g h%g v%g", pad + (dx < 0) * w + dx, pad + (dy < 0) * h, -dx,
                        dy);
        }
        text_append(svg, "'");
        break;
    }
}

static void draw(Canvas *canvas, Box box, Shape shape) {
    Paint *paint = &shape.paint;
    const float opacity = (float)(Uint8)(paint->fill != 0 ? paint->fill : paint->edge) / 255;
    paint->fill |= paint->fill != 0 ? 0xFFU : 0;
    paint->edge |= paint->edge != 0 ? 0xFFU : 0;
    paint->edge_width *= canvas->scale;
    paint->radius *= canvas->scale;
    shape.w = max_int(canvas_pixels(canvas, box.w), 1);
    shape.h = max_int(canvas_pixels(canvas, box.h), 1);
    const uint64_t key = hash_bytes(0, &shape,
                                    offsetof(Shape, corners) +
                                        (shape.form == FORM_POLYGON ? sizeof shape.corners : 0));
    const Picture *picture = canvas_find(canvas, key);
    if (picture == NULL) {
        Text *svg = &canvas->scratch;
        text_set(svg, "<svg width='%d' height='%d'>", shape.w, shape.h);
        write_gradient(&shape, svg);
        write_outline(&shape, svg);
        write_paint(&shape, svg);
        text_append(svg, "/></svg>");
        picture = canvas_keep_texture(
            canvas, key,
            art_rasterise(SDL_RWFromConstMem(svg->items, svg->count), shape.w, shape.h));
    }
    canvas_draw(canvas, picture, (Vec){box.x, box.y}, opacity);
}

void shape_box(Canvas *canvas, Box box, Paint paint) {
    draw(canvas, box, (Shape){FORM_BOX, .paint = paint});
}

void shape_ellipse(Canvas *canvas, Box box, Paint paint) {
    draw(canvas, box, (Shape){FORM_ELLIPSE, .paint = paint});
}

void shape_polygon(Canvas *canvas, Box box, const Vec *corners, int count, Paint paint) {
    Shape shape = {FORM_POLYGON, .paint = paint, .count = min_int(count, MAX_CORNERS)};
    memcpy(shape.corners, corners, sizeof *corners * (size_t)shape.count);
    draw(canvas, box, shape);
}

void shape_dot(Canvas *canvas, Vec centre, float radius, Colour colour) {
    shape_ellipse(canvas, box_around(centre, 2 * radius + 2, 2 * radius + 2),
                  (Paint){.fill = colour, .edge = INK, .edge_width = 1.2F});
}

void shape_glow(Canvas *canvas, Vec centre, float radius, Colour colour) {
    draw(canvas, box_around(centre, 2 * radius, 2 * radius),
         (Shape){FORM_GLOW, .paint.fill = colour});
}

void shape_diamond(Canvas *canvas, Vec centre, float size, Colour colour) {
    static const Vec CORNERS[] = {{0.5F, 0}, {1, 0.5F}, {0.5F, 1}, {0, 0.5F}};
    shape_polygon(canvas, box_around(centre, size * 0.85F, size), CORNERS, COUNT_OF(CORNERS),
                  (Paint){.fill = colour, .edge = INK, .edge_width = 1.2F});
}

void shape_arrowhead(Canvas *canvas, Vec centre, Vec direction, float size, Colour colour) {
    static const float SPREAD[] = {0, 0.37F * TAU, -0.37F * TAU};
    const float angle =
        roundf(atan2f(direction.y, direction.x) / TAU * ARROW_ANGLES) * TAU / ARROW_ANGLES;
    Vec corners[COUNT_OF(SPREAD)];
    for (int i = 0; i < COUNT_OF(SPREAD); i++) {
        corners[i] = (Vec){0.5F + cosf(angle + SPREAD[i]) / 2, 0.5F + sinf(angle + SPREAD[i]) / 2};
    }
    shape_polygon(canvas, box_around(centre, size, size), corners, COUNT_OF(corners),
                  (Paint){.fill = colour, .edge = INK, .edge_width = 1.6F});
}

void shape_hatch(Canvas *canvas, Box box, int stripes, Colour colour) {
    const Paint paint = {.edge = colour, .edge_width = box.w / (float)stripes / 4};
    draw(canvas, box, (Shape){FORM_HATCH, .paint = paint, .count = stripes});
}

void shape_brackets(Canvas *canvas, Box box, Colour colour) {
    draw(canvas, box,
         (Shape){FORM_BRACKETS, .paint = {.edge = colour, .edge_width = fminf(3, box.w / 12)}});
}

void shape_dotted_arc(Canvas *canvas, Vec from, Vec to, float height, float radius, float phase,
                      Colour colour) {
    const float length = hypotf(vec_length(vec_sub(to, from)), 2.4F * height);
    const int dots = (int)(length / (radius * 3.8F));
    for (int i = 0; i < dots - 1; i++) {
        shape_dot(canvas, vec_arc(from, to, height, ((float)i + phase) / (float)dots), radius,
                  colour);
    }
    shape_arrowhead(canvas, to, vec_direction(vec_arc(from, to, height, 0.95F), to), radius * 7.5F,
                    colour);
}
