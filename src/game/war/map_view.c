/* Puts the war screen together. */
#include "game/war/cabal_view.h"
#include "game/war/heraldry.h"
#include "game/war/landscape.h"
#include "game/war/sizing.h"
#include "game/war/views.h"

#define NAMED_FROM_ZOOM 32.0F

static void draw_site(Canvas *canvas, const Camera *camera, Vec spot, const War *war, SiteId id) {
    const Site *site = &war->sites[id];
    const float unit = camera->zoom;
    const float height = chart_label_height(camera);
    const float size = unit * (1.3F + 0.06F * (float)site->level);
    shape_ellipse(canvas, box_around(spot, 1.5F * unit, 0.7F * unit),
                  (Paint){.fill = 0x222E2EFFU,
                          .edge = heraldry_colour(war->def, site->owner),
                          .edge_width = fmaxf(unit / 22, 2)});
    art_draw(canvas, chart_site_art(canvas, war, id),
             (Box){spot.x - size / 2, spot.y + 0.14F * unit - 0.85F * size, size, size});
    const Vec badge = {spot.x, spot.y + 0.2F * unit + height / 3};
    const float width = heraldry_draw(canvas, war->def, site->owner, badge, height, site->army);
    for (int i = 0; i < site->level; i++) {
        shape_dot(canvas,
                  (Vec){badge.x + width / 2 + height * (0.3F + 0.34F * (float)i), badge.y + 2},
                  height * 0.13F, GOLD);
    }
    if (unit >= NAMED_FROM_ZOOM) {
        type_outlined(
            canvas, (Vec){spot.x, badge.y + height},
            (Type){FACE_BOLD, fmaxf(height * 0.54F, 12), PAPER, ALIGN_CENTRE, 2.6F * unit},
            war_place(war, id)->title);
    }
}

void chart_sites(Canvas *canvas, const Camera *camera, Box area, const Atlas *atlas,
                 const War *war) {
    const Box near = box_inset(area, -1.5F * camera->zoom);
    for (SiteId id = 0; id < war->site_count; id++) {
        const Vec spot = atlas_on_screen(atlas, camera, id);
        if (box_contains(near, spot)) {
            draw_site(canvas, camera, spot, war, id);
        }
    }
}

static void draw_column(Canvas *canvas, const Room *room, const WarEvent *march, float progress) {
    const Vec from = chart_spot(room, march->from);
    const Vec to = chart_spot(room, march->site);
    const Vec at = vec_mix(from, to, mix_float(0.1F, 0.92F, ease(progress)));
    const float size = room->camera.zoom * 0.8F;
    const float hop = canvas->reduces_motion ? 0 : size * 0.07F * fabsf(sinf(progress * 2 * TAU));
    const float height = chart_label_height(&room->camera) * 0.9F;
    art_draw_posed(canvas, "marks/troops",
                   (Box){at.x - size / 2, at.y - size * 0.9F - hop, size, size},
                   (Pose){.mirrored = to.x < from.x});
    heraldry_draw(canvas, room->war->def, march->faction, (Vec){at.x, at.y + height / 3}, height,
                  march->amount);
}

/* The spell's sign gathers light over its target, and comes down on it. */
static void draw_spell(Canvas *canvas, const Room *room, const WarEvent *cast, float progress) {
    const float unit = room->camera.zoom;
    const Vec at =
        vec_sub(chart_spot(room, cast->site), (Vec){0, unit * (1.7F - 1.3F * powf(progress, 4))});
    shape_glow(canvas, at, 1.3F * unit,
               colour_faded(colour_or(cast->spell->entry.colour, LILAC), progress));
    art_draw_posed(canvas, chart_spell_art(canvas, cast->spell),
                   box_around(at, 1.2F * unit, 1.2F * unit),
                   (Pose){.fade = fmaxf(1 - 4 * progress, 0)});
}

static void draw_acts(Canvas *canvas, const Room *room) {
    const Pageant *pageant = room->pageant;
    for (int i = 0; i < pageant->acts.count; i++) {
        const Act *act = &pageant->acts.items[i];
        if (act->has_begun && act->event.kind != WAR_EVENT_TRAVEL) {
            const float progress = (pageant->now - act->start) / (act->end - act->start);
            (act->event.kind == WAR_EVENT_MARCH ? draw_column : draw_spell)(canvas, room,
                                                                            &act->event, progress);
        }
    }
}

static void draw_map(App *app, const Room *room, Box land) {
    Canvas *canvas = &app->canvas;
    canvas_clip(canvas, &land);
    landscape_draw(canvas, &room->camera, land, &room->atlas, room->pageant->shown);
    if (room_takes_orders(room)) {
        chart_ground_marks(app, room);
    }
    chart_sites(canvas, &room->camera, land, &room->atlas, room->pageant->shown);
    if (room->saga != NULL) {
        chart_cabal(app, room);
    }
    if (room_takes_orders(room)) {
        chart_arrows(app, room);
    }
    draw_acts(canvas, room);
    particles_draw(&room->pageant->particles, canvas, &room->camera);
    canvas_clip(canvas, NULL);
}

void chart_plate(App *app, Box box) {
    widget_panel(&app->canvas, box, 0);
    hotspots_add(&app->hotspots, &app->controls, (Hotspot){box, .kind = HOTSPOT_PLAIN});
}

void chart_room(App *app, const Room *room) {
    Canvas *canvas = &app->canvas;
    const Pageant *pageant = room->pageant;
    const Box land = chart_land_box(canvas);
    canvas_fill(canvas, (Box){0, 0, canvas->width, land.y}, NIGHT_TOP);
    canvas_fill(canvas, (Box){0, land.y + land.h, canvas->width, ROOM_BOTTOM_BAR}, NIGHT_TOP);
    draw_map(app, room, land);
    chart_top_bar(app, room);
    (room->purpose.target != NO_SITE ? sizing_draw : chart_bottom_bar)(app, room);
    Box side = {canvas->width - ROOM_PANEL - 12, land.y + 12, ROOM_PANEL, land.h - 24};
    side.h -= chart_panel(app, room, side) + 8;
    chart_standings(app, room, (Box){side.x, land.y + land.h - 12 - side.h, side.w, side.h});
    banner_draw(canvas, room->camera.view, pageant->banner_colour, pageant->banner_seconds,
                text_string(&pageant->banner));
    notice_draw(&room->notice, canvas, room->camera.view);
}
