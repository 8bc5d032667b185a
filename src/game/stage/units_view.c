#include "game/stage/siege_views.h"
#include "gravesight/base/numbers.h"

Bar view_health(const Stage *stage, UnitId id) {
    const Unit *unit = battle_unit(stage->battle, id);
    const Puppet *puppet = show_puppet(stage->show, id);
    Bar bar = {puppet->is_present ? puppet->health : 0, unit->max_health, 0, 0,
               unit->side == SIDE_PLAYER ? MINT : LILAC};
    if (stage_is_still(stage)) {
        const Outlook *outlook = stage->outlook;
        const Fate *later = future_fate(&outlook->forecast, id);
        int change = battle_unit(outlook->outcome.battle, id)->health - bar.value;
        if (view_shows_forecast(stage)) {
            change += later->dies ? -unit->max_health : later->gain - later->loss;
        }
        bar.losing = clamp_int(-change, 0, bar.value);
        bar.gaining = max_int(change, 0);
    }
    return bar;
}

static bool is_spent(const Stage *stage, UnitId id) {
    return stage_takes_orders(stage) && battle_side_of(stage->battle, id) == stage->battle->side &&
           battle_unit(stage->battle, id)->ap == 0 && battle_unit_def(stage->battle, id)->ap > 0;
}

static void draw_figure(App *app, const Stage *stage, UnitId id) {
    Canvas *canvas = &app->canvas;
    const Puppet *puppet = show_puppet(stage->show, id);
    const UnitDef *def = battle_unit_def(stage->battle, id);
    const float tile = stage->camera.zoom;
    const Vec spot = camera_to_screen(&stage->camera, puppet->at);
    const bool is_selected = id == stage->intent.selected;
    if (is_selected || id == stage->intent.pinned ||
        battle_side_of(stage->battle, id) == SIDE_PLAYER) {
        const Colour ring = battle_side_of(stage->battle, id) == SIDE_PLAYER ? SKY : LILAC;
        shape_ellipse(
            canvas, box_around((Vec){spot.x, spot.y + 0.3F * tile}, 0.9F * tile, 0.36F * tile),
            (Paint){.edge = is_selected ? GOLD : colour_faded(ring, 0.6F * (1 - puppet->fade)),
                    .edge_width = tile * (is_selected ? 0.055F : 0.03F)});
    }
    const float sway = def->move_type == MOVE_WALK ? 0.012F : 0.04F;
    const float bob = def->move == 0 || is_spent(stage, id)
                          ? 0
                          : sway * (1 + sinf(2.4F * app->ambient + 1.7F * (float)id));
    const Vec offset = {puppet->nudge.x, puppet->nudge.y - puppet->hop - bob};
    art_draw_posed(
        canvas, view_unit_art(canvas, def),
        view_figure_box(vec_add(spot, vec_scale(offset, canvas->reduces_motion ? 0 : tile)), tile),
        (Pose){.fade = puppet->fade, .flash = puppet->flash, .mirrored = puppet->is_mirrored});
}

static const char *badge_of(const Battle *battle, UnitId id) {
    if (id == battle->goal.unit) {
        return battle->goal.kind == GOAL_SLAY ? "marks/crown" : "marks/shield";
    }
    for (int i = 0; i < battle->bonus_count; i++) {
        if (id == battle->bonuses[i].unit) {
            return "marks/star";
        }
    }
    return NULL;
}

static void draw_status(App *app, const Stage *stage, UnitId id) {
    Canvas *canvas = &app->canvas;
    const Battle *battle = stage->battle;
    const Unit *unit = battle_unit(battle, id);
    const float tile = stage->camera.zoom;
    const Vec spot = camera_to_screen(&stage->camera, show_puppet(stage->show, id)->at);
    const float width = tile * fminf(0.06F + 0.135F * (float)unit->max_health, 0.96F);
    widget_bar(canvas,
               box_around((Vec){spot.x, spot.y + 0.42F * tile}, width, fmaxf(0.15F * tile, 5)),
               view_health(stage, id));
    if (battle_sigil(battle, id) != NULL) {
        view_sigil_labels(app, stage, id);
    }
    if (badge_of(battle, id) != NULL) {
        art_draw(canvas, badge_of(battle, id),
                 box_around(vec_add(spot, vec_scale((Vec){0.38F, 0.16F}, tile)), 0.36F * tile,
                            0.36F * tile));
    }
    for (int i = 0; i < min_int(unit->ap, 4) && stage_takes_orders(stage); i++) {
        shape_diamond(canvas,
                      vec_add(spot, vec_scale((Vec){-0.41F, 0.22F - 0.19F * (float)i}, tile)),
                      0.21F * tile, GOLD);
    }
    if (stage_is_still(stage) && (stage->outlook->marks[unit->cell] & MARK_IN_REACH) != 0) {
        shape_brackets(canvas, box_inset(view_tile(stage, unit->cell), 2), GOLD);
    }
}

void view_units(App *app, const Stage *stage) {
    const Box seen = box_inset(stage->camera.view, -stage->camera.zoom);
    UnitId order[MAX_UNITS];
    int count = 0;
    for (UnitId id = 1; id <= stage->battle->unit_count; id++) {
        const Puppet *puppet = show_puppet(stage->show, id);
        if (!puppet->is_present ||
            !box_contains(seen, camera_to_screen(&stage->camera, puppet->at))) {
            continue;
        }
        int place = count++;
        for (; place > 0 && show_puppet(stage->show, order[place - 1])->at.y > puppet->at.y;
             place--) {
            order[place] = order[place - 1];
        }
        order[place] = id;
    }
    for (int i = 0; i < count; i++) {
        (battle_sigil(stage->battle, order[i]) != NULL ? view_sigil : draw_figure)(app, stage,
                                                                                   order[i]);
    }
    view_tethers(app, stage);
    for (int i = 0; i < count; i++) {
        if (show_puppet(stage->show, order[i])->fade == 0) {
            draw_status(app, stage, order[i]);
        }
    }
}
