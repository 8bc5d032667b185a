#include "game/stage/sketch.h"

static void draw_stretch(Canvas *canvas, Vec from, Vec to, float width, Colour colour) {
    canvas_fill(canvas,
                (Box){fminf(from.x, to.x) - width / 2, fminf(from.y, to.y) - width / 2,
                      fabsf(to.x - from.x) + width, fabsf(to.y - from.y) + width},
                colour);
}

/* One step of a route, as far as `end` of the way along it. */
static void draw_step(App *app, Vec from, Vec to, float end, float width, Stroke stroke) {
    enum { DASHES = 4 };
    if (!stroke.is_dashed) {
        draw_stretch(&app->canvas, from, vec_mix(from, to, end), width, stroke.colour);
        return;
    }
    const float phase = fmodf(1.5F * app->ambient, 1);
    for (int dash = -1; dash < DASHES; dash++) {
        const float first = fmaxf(((float)dash + phase) / DASHES, 0);
        const float last = fminf(((float)dash + phase + 0.36F) / DASHES, end);
        if (last > first) {
            draw_stretch(&app->canvas, vec_mix(from, to, first), vec_mix(from, to, last), width,
                         stroke.colour);
        }
    }
}

void sketch_walk(App *app, const Stage *stage, const Cell *path, int length, Stroke stroke,
                 bool ends) {
    const float tile = stage->camera.zoom;
    const Vec lane = {stroke.lane * tile, stroke.lane * tile};
    const float width = fmaxf(tile * (stroke.is_dashed ? 0.06F : 0.09F) * stroke.weight, 1.5F);
    Stroke outline = stroke;
    outline.colour = colour_faded(INK, (float)(Uint8)stroke.colour / 300);
    for (int layer = 0; layer < 2; layer++) {
        for (int i = 1; i < length; i++) {
            draw_step(app, vec_add(view_spot(stage, path[i - 1]), lane),
                      vec_add(view_spot(stage, path[i]), lane), ends && i == length - 1 ? 0.85F : 1,
                      layer == 0 ? width + 2.5F : width, layer == 0 ? outline : stroke);
        }
    }
    if (ends) {
        const Vec end = view_spot(stage, path[length - 1]);
        shape_arrowhead(&app->canvas, vec_add(end, lane),
                        vec_direction(view_spot(stage, path[length - 2]), end),
                        tile * (0.16F + 0.26F * stroke.weight), stroke.colour);
    }
}

static void draw_throw(App *app, const Stage *stage, const Event *use, Stroke stroke) {
    const float tile = stage->camera.zoom;
    const Vec from = view_spot(stage, use->from);
    const Vec to = view_spot(stage, use->cell);
    const Vec way = vec_direction(from, to);
    const float distance = vec_length(vec_sub(to, from));
    if (use->from == use->cell) {
        const float size = tile * (0.9F + 1.7F * (float)use->ability->area);
        shape_ellipse(&app->canvas, box_around(to, fminf(size, 600), fminf(size, 600)),
                      (Paint){.edge = stroke.colour, .edge_width = 3 * stroke.weight});
    } else if (distance < 1.1F * tile) {
        /* A blow at arm's length has no room for an arc. */
        for (int i = 0; i < 2; i++) {
            shape_arrowhead(&app->canvas, vec_mix(from, to, 0.42F + 0.17F * (float)i), way,
                            tile * (0.2F + 0.2F * stroke.weight), stroke.colour);
        }
    } else {
        shape_dotted_arc(&app->canvas, vec_add(from, vec_scale(way, 0.15F * tile)),
                         vec_sub(to, vec_scale(way, 0.36F * tile)), distance * show_arc_height(use),
                         fmaxf(tile * (0.02F + 0.03F * stroke.weight), 1.4F),
                         fmodf(1.5F * app->ambient, 1), stroke.colour);
    }
}

static void draw_shove(App *app, const Stage *stage, const Event *event, Stroke stroke) {
    const float tile = stage->camera.zoom;
    const Vec from = view_spot(stage, event->from);
    const Vec to = view_spot(stage, event->cell);
    const int chevrons = 2 * grid_distance(stage->battle->grid, event->from, event->cell) - 1;
    for (int i = 0; i < chevrons; i++) {
        shape_arrowhead(&app->canvas, vec_mix(from, to, ((float)i + 1) / ((float)chevrons + 1)),
                        vec_direction(from, to), 0.34F * tile, stroke.colour);
    }
    if (event->blocked_by != NO_CELL) {
        const Vec edge = vec_mix(to, view_spot(stage, event->blocked_by), 0.5F);
        art_draw(&app->canvas, "marks/bump", box_around(edge, 0.55F * tile, 0.55F * tile));
    }
}

void sketch_blow(App *app, const Stage *stage, const Event *event, Stroke stroke) {
    if (event->kind == EVENT_USE) {
        draw_throw(app, stage, event, stroke);
    } else if (event->kind == EVENT_PUSH) {
        draw_shove(app, stage, event, stroke);
    } else {
        const Vec between =
            vec_mix(view_spot(stage, event->from), view_spot(stage, event->cell), 0.5F);
        const float size = stage->camera.zoom * 0.42F;
        shape_ellipse(&app->canvas, box_around(between, 1.25F * size, 1.25F * size),
                      (Paint){.fill = INK, .edge = stroke.colour, .edge_width = 2});
        art_draw(&app->canvas, event->kind == EVENT_MAN ? "abilities/man" : "abilities/repair",
                 box_around(between, size, size));
    }
}

void sketch_figure(App *app, const Stage *stage, const Battle *future, UnitId id, float fade) {
    art_draw_posed(
        &app->canvas, view_unit_art(&app->canvas, battle_unit_def(future, id)),
        view_figure_box(view_spot(stage, battle_unit(future, id)->cell), stage->camera.zoom),
        (Pose){.fade = fade, .mirrored = show_puppet(stage->show, id)->is_mirrored});
}
