/* The parts of the war screen. They read the room and change nothing in it. */
#ifndef GRAVESIGHT_GAME_WAR_VIEWS_H
#define GRAVESIGHT_GAME_WAR_VIEWS_H

#include "game/kit/widgets.h"
#include "game/war/room.h"

#define ROOM_EDGE 24.0F
#define ROOM_TOP_BAR 62.0F
#define ROOM_BOTTOM_BAR 98.0F
#define ROOM_PANEL 252.0F

/* The land runs on under the panel, but the camera keeps the sites clear of it. */
static inline Box chart_land_box(const Canvas *canvas) {
    return (Box){0, ROOM_TOP_BAR, canvas->width, canvas->height - ROOM_TOP_BAR - ROOM_BOTTOM_BAR};
}

static inline Box chart_view_box(const Canvas *canvas) {
    Box view = chart_land_box(canvas);
    view.w -= ROOM_PANEL + 12;
    return view;
}

static inline bool chart_points_at_land(const App *app) {
    return box_contains(chart_land_box(&app->canvas), app->controls.pointer) &&
           hotspots_at(&app->hotspots, app->controls.pointer) == NULL;
}

static inline Vec chart_spot(const Room *room, SiteId id) {
    return atlas_on_screen(&room->atlas, &room->camera, id);
}

static inline const char *chart_site_art(Canvas *canvas, const War *war, SiteId id) {
    return art_or(canvas, war_kind(war, id)->entry.art, "sites/unknown");
}

static inline const char *chart_spell_art(Canvas *canvas, const WarSpellDef *spell) {
    return art_or(canvas, spell->entry.art, "abilities/unknown");
}

/* Of badges and labels, which stay legible however far out the camera is. */
static inline float chart_label_height(const Camera *camera) {
    return clamp_float(camera->zoom * 0.38F, 19, 30);
}

static inline bool chart_shows_answer(const Room *room) {
    return room_takes_orders(room) && room->wants_foresight;
}

void chart_room(App *app, const Room *room);

/* The sites that fall within `area`. */
void chart_sites(Canvas *canvas, const Camera *camera, Box area, const Atlas *atlas,
                 const War *war);

/* What is planned and foreseen: under the sites, and over them. */
void chart_ground_marks(App *app, const Room *room);
void chart_arrows(App *app, const Room *room);

void chart_top_bar(App *app, const Room *room);
void chart_bottom_bar(App *app, const Room *room);
/* A panel that keeps the pointer off the map beneath it. */
void chart_plate(App *app, Box box);
/* At the top of `box`. Returns the height that it took. */
float chart_panel(App *app, const Room *room, Box box);
/* At the foot of `box`, as many as fit. */
void chart_standings(App *app, const Room *room, Box box);

#endif
