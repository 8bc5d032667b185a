/* Puts the battle screen together. */
#include "game/stage/scenery.h"
#include "game/stage/siege_views.h"

static void draw_floor_items(App *app, const Stage *stage) {
    Canvas *canvas = &app->canvas;
    const Battle *battle = stage->battle;
    const float tile = stage->camera.zoom;
    if (battle->goal.kind == GOAL_REACH) {
        shape_glow(canvas, view_spot(stage, battle->goal.cell), tile,
                   colour_faded(GOLD, 0.45F + 0.15F * sinf(3 * app->ambient)));
        art_draw(canvas, "marks/exit", view_tile(stage, battle->goal.cell));
    }
    bool can_raise = false;
    for (UnitId id = 1; id <= battle->unit_count; id++) {
        const UnitDef *def = battle_unit_def(battle, id);
        for (int slot = 0; slot < def->ability_count; slot++) {
            can_raise =
                can_raise || (def->abilities[slot]->raise > 0 && battle_is_alive(battle, id));
        }
    }
    for (UnitId id = 1; id <= battle->unit_count; id++) {
        const Unit *unit = battle_unit(battle, id);
        if (show_puppet(stage->show, id)->is_present) {
            continue;
        }
        if (unit->status == UNIT_FALLEN && can_raise) {
            art_draw(canvas, "marks/remains", view_tile(stage, unit->cell));
        } else if (unit->status != UNIT_GONE && unit->status != UNIT_FALLEN && unit->rises_on > 0 &&
                   unit->rises_on <= stage->show->turn + 1) {
            art_draw(canvas, "marks/rising", view_tile(stage, unit->cell));
        }
    }
}

static void draw_pickups(App *app, const Stage *stage) {
    const Battle *battle = stage->battle;
    const float tile = stage->camera.zoom;
    Point first;
    Point last;
    scenery_visible(battle->grid, &stage->camera, &first, &last);
    for (Point point = first; point.y <= last.y; point.y++) {
        for (point.x = first.x; point.x <= last.x; point.x++) {
            const Cell cell = grid_cell(battle->grid, point);
            if (stage->show->pickups[cell] == 0) {
                continue;
            }
            const Entry *pickup =
                &content_pickup(battle->content, stage->show->pickups[cell] - 1)->entry;
            Box box = box_inset(view_tile(stage, cell), tile * 0.08F);
            box.y += tile * 0.03F * sinf(2.5F * app->ambient + (float)cell);
            art_draw(&app->canvas, art_or(&app->canvas, pickup->art, "abilities/unknown"), box);
        }
    }
}

static void draw_shots(App *app, const Stage *stage) {
    const Timeline *timeline = &stage->show->timeline;
    const Grid grid = stage->battle->grid;
    for (int i = 0; i < timeline->cues.count; i++) {
        const Cue *cue = &timeline->cues.items[i];
        if (cue->state != CUE_PLAYING || cue->event.kind != EVENT_USE) {
            continue;
        }
        const float progress = cue_progress(timeline, cue);
        const Vec at = show_shot_position(grid, &cue->event, progress);
        const Vec way = vec_sub(show_shot_position(grid, &cue->event, progress + 0.01F), at);
        const float size = stage->camera.zoom * 0.85F;
        art_draw_posed(&app->canvas, cue->event.ability->shot,
                       box_around(camera_to_screen(&stage->camera, at), size, size),
                       (Pose){.angle = atan2f(way.y, way.x)});
    }
}

static void draw_cursor(App *app, const Stage *stage) {
    const Cell cursor = stage->intent.cursor;
    if (cursor != NO_CELL && stage_takes_orders(stage)) {
        const bool is_refused =
            stage->intent.selected != NO_UNIT && stage->outlook->refusal != ACCEPTED;
        shape_brackets(&app->canvas, box_inset(view_tile(stage, cursor), 1),
                       is_refused ? DUSK : PAPER);
    }
}

static void draw_board(App *app, const Stage *stage) {
    Canvas *canvas = &app->canvas;
    const Battle *battle = stage->battle;
    const Box board = camera_covered(&stage->camera);
    const Scenery scenery = {battle->content, battle->grid, stage->show->tiles,
                             battle_plane(battle, PLANE_GROUND)};
    canvas_clip(canvas, &board);
    scenery_draw(&scenery, canvas, &stage->camera);
    draw_floor_items(app, stage);
    if (stage_is_still(stage)) {
        view_marks(app, stage);
        view_routes(app, stage);
    }
    draw_pickups(app, stage);
    draw_cursor(app, stage);
    /* Hats and labels in the outer rows may stick out of a board that has its edges in view. */
    const Box roomy = box_inset(board, camera_scrolls(&stage->camera) ? 0 : -16);
    canvas_clip(canvas, &roomy);
    view_units(app, stage);
    if (stage_is_still(stage)) {
        view_blows(app, stage);
    }
    draw_shots(app, stage);
    particles_draw(&stage->show->particles, canvas, &stage->camera);
    canvas_clip(canvas, NULL);
}

static void draw_messages(App *app, const Stage *stage) {
    const Show *show = stage->show;
    const Box view = stage->camera.view;
    const bool is_person = stage->match.bots[show->side].kind == BOT_PERSON;
    const bool is_alone = stage->match.bots[side_other(show->side)].kind != BOT_PERSON;
    const char *side = show->side == SIDE_PLAYER ? "The mages' turn" : "The foes' turn";
    banner_draw(&app->canvas, view, show->side == SIDE_PLAYER ? GOLD : LILAC, show->banner,
                is_person && is_alone ? "Your turn" : side);
    notice_draw(&stage->notice, &app->canvas, view);
}

/* Along the foot of the board, which is a wall in most battles. */
static void draw_tip(App *app, const Stage *stage) {
    const BarrowDef *barrow = &stage->match.def.barrow;
    const Box view = stage->camera.view;
    const Type type = {FACE_BOLD, 15, PAPER, ALIGN_CENTRE, view.w - 60};
    float y = view.y + view.h - 20;
    for (int i = barrow->tip_count - 1; i >= 0 && stage_takes_orders(stage); i--) {
        if (barrow->tips[i].turn == stage->battle->turn) {
            const Vec at = {box_centre(view).x, y};
            shape_box(&app->canvas,
                      box_around(at, type_width(&app->canvas, type, barrow->tips[i].text) + 32, 28),
                      (Paint){.fill = colour_faded(INK, 0.9F),
                              .edge = GOLD,
                              .edge_width = 1.5F,
                              .radius = 14});
            type_line(&app->canvas, at, type, barrow->tips[i].text);
            y -= 30;
        }
    }
}

void view_stage(App *app, const Stage *stage) {
    Canvas *canvas = &app->canvas;
    widget_backdrop(canvas);
    draw_board(app, stage);
    view_plaques(app, stage);
    draw_tip(app, stage);
    view_top_bar(app, stage);
    if (!stage->is_watched) {
        view_bottom_bar(app, stage);
    }
    const float top = view_cards(app, stage);
    view_inspector(app, stage, (Box){EDGE, top, SIDEBAR_WIDTH, canvas->height - 20 - top});
    if (stage->shows_why && stage_takes_orders(stage)) {
        view_why(app, stage);
    }
    draw_messages(app, stage);
}
