/* The parts of the battle screen. They read the stage and change nothing in it. */
#ifndef GRAVESIGHT_GAME_STAGE_VIEWS_H
#define GRAVESIGHT_GAME_STAGE_VIEWS_H

#include "game/kit/widgets.h"
#include "game/stage/stage.h"

#define EDGE 24.0F
#define SIDEBAR_WIDTH 240.0F
#define TOP_BAR 72.0F
#define BOTTOM_BAR 108.0F

static inline Box view_board_box(const Canvas *canvas) {
    const float left = EDGE + SIDEBAR_WIDTH + 16;
    return (Box){left, TOP_BAR, canvas->width - left - 40, canvas->height - TOP_BAR - BOTTOM_BAR};
}

/* The middle of a tile, on screen. */
static inline Vec view_spot(const Stage *stage, Cell cell) {
    return camera_to_screen(&stage->camera, tile_centre(stage->battle->grid, cell));
}

static inline Box view_tile(const Stage *stage, Cell cell) {
    return box_around(view_spot(stage, cell), stage->camera.zoom, stage->camera.zoom);
}

/* Where the art of a unit goes that stands on the tile with that middle. */
static inline Box view_figure_box(Vec spot, float tile) {
    return (Box){spot.x - 0.6F * tile, spot.y - 0.73F * tile, 1.2F * tile, 1.2F * tile};
}

static inline const char *view_unit_art(Canvas *canvas, const UnitDef *def) {
    return art_or(canvas, def->entry.art, "units/unknown");
}

static inline const char *view_ability_art(Canvas *canvas, const AbilityDef *ability) {
    return art_or(canvas, ability->entry.art, "abilities/unknown");
}

static inline bool view_shows_forecast(const Stage *stage) {
    return stage_is_still(stage) && stage->intent.wants_foresight &&
           stage->outlook->forecast.is_known && !hint_is_shown(&stage->hint);
}

void view_stage(App *app, const Stage *stage);

/* The board, from the ground up. */
void view_marks(App *app, const Stage *stage);
void view_routes(App *app, const Stage *stage);
void view_units(App *app, const Stage *stage);
void view_blows(App *app, const Stage *stage);

/* A unit's health, with what the previews would do to it. */
Bar view_health(const Stage *stage, UnitId id);

void view_top_bar(App *app, const Stage *stage);
void view_abilities(App *app, const Stage *stage, Box room);
void view_bottom_bar(App *app, const Stage *stage);
/* Returns where the cards end. */
float view_cards(App *app, const Stage *stage);
void view_inspector(App *app, const Stage *stage, Box box);
int view_why_page_count(App *app, const Stage *stage);
void view_why(App *app, const Stage *stage);

/* "Victory", "Defeat" and so on, for a battle that is over. */
const char *view_verdict(const Stage *stage);

#endif
