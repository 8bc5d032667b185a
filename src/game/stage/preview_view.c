/* Chooses what of the outlook and the hint to sketch, and how boldly. What harms the player's side
 * and what is inspected stand out; the rest stays faint, so that a dozen ghosts can be read. */
#include "game/stage/sketch.h"

#define HINT_COLOUR MINT

static const Stroke ORDER_STROKE = {PAPER, 1, false, 0};
static const Stroke HINT_STROKE = {HINT_COLOUR & 0xFFFFFFA0U, 0.5F, false, 0};

/* The foe that the player has singled out, if any. */
static UnitId studied_foe(const Stage *stage) {
    const UnitId subject = stage->outlook->subject;
    const bool is_chosen =
        subject != NO_UNIT && (subject == stage->shown.pinned ||
                               battle_unit(stage->battle, subject)->cell == stage->shown.cursor);
    return is_chosen && battle_side_of(stage->battle, subject) != stage->battle->side ? subject
                                                                                      : NO_UNIT;
}

static Stroke forecast_stroke(const Stage *stage, UnitId id) {
    const UnitId studied = studied_foe(stage);
    const bool harms = future_fate(&stage->outlook->forecast, id)->harms_foe;
    Stroke stroke = {harms ? FLAME : LILAC, 1, true, 0.075F * (float)(id % 3 - 1)};
    if (id != studied && !harms) {
        stroke.colour = colour_faded(LILAC, studied != NO_UNIT ? 0.3F : 0.6F);
        stroke.weight = 0.5F;
    } else if (id != studied && studied != NO_UNIT && stage->shown.slot == NO_SLOT) {
        stroke.colour = colour_faded(FLAME, 0.55F);
    }
    return stroke;
}

static bool walks_on(const EventLog *log, int index) {
    const Event *move = &log->events.items[index];
    for (const Event *next = move + 1; next < log->events.items + log->events.count; next++) {
        if (next->kind != EVENT_WHY) {
            return next->kind == EVENT_MOVE && next->unit == move->unit;
        }
    }
    return false;
}

/* With no stroke, each unit gets Foresight's. */
static void draw_walks(App *app, const Stage *stage, const EventLog *log, const Stroke *stroke) {
    for (int i = 0; i < log->events.count; i++) {
        const Event *event = &log->events.items[i];
        if (event->kind == EVENT_MOVE) {
            sketch_walk(app, stage, event_path(log, event), event->count,
                        stroke != NULL ? *stroke : forecast_stroke(stage, event->unit),
                        !walks_on(log, i));
        }
    }
}

static void draw_blows(App *app, const Stage *stage, const EventLog *log, const Stroke *stroke) {
    for (int i = 0; i < log->events.count; i++) {
        const Event *event = &log->events.items[i];
        const UnitId actor = event->kind == EVENT_PUSH ? event->source : event->unit;
        if (event->kind == EVENT_WARD) {
            const float size = 0.62F * stage->camera.zoom;
            art_draw(&app->canvas, "marks/ward",
                     box_around(view_spot(stage, event->cell), size, size));
        } else if (event->kind == EVENT_USE || event->kind == EVENT_PUSH ||
                   event->kind == EVENT_MAN || event->kind == EVENT_REPAIR) {
            sketch_blow(app, stage, event,
                        stroke != NULL ? *stroke : forecast_stroke(stage, actor));
        }
    }
}

static void draw_ground_changes(App *app, const Stage *stage, const Future *future, bool is_foes) {
    Canvas *canvas = &app->canvas;
    for (int i = 0; i < future->log.events.count; i++) {
        const Event *event = &future->log.events.items[i];
        const Box tile = view_tile(stage, event->cell);
        if (event->kind == EVENT_TERRAIN && event->source != NO_UNIT) {
            art_draw_posed(canvas,
                           content_terrain(stage->battle->content, event->amount)->entry.art,
                           box_inset(tile, 0.1F * tile.w), (Pose){.fade = 0.45F});
        } else if (is_foes && event->kind == EVENT_DAMAGE &&
                   battle_side_of(future->battle, event->unit) == stage->battle->side) {
            shape_hatch(canvas, tile, 5, colour_faded(FLAME, 0.45F));
            shape_box(canvas, box_inset(tile, 1),
                      (Paint){.edge = FLAME, .edge_width = 2, .radius = 5});
        }
    }
}

void view_routes(App *app, const Stage *stage) {
    const Outlook *outlook = stage->outlook;
    if (view_shows_forecast(stage)) {
        draw_ground_changes(app, stage, &outlook->forecast, true);
        draw_walks(app, stage, &outlook->forecast.log, NULL);
    }
    if (hint_is_shown(&stage->hint)) {
        draw_walks(app, stage, &stage->hint.log, &HINT_STROKE);
    }
    for (int i = 0; i < outlook->way_left.count; i++) {
        shape_dot(&app->canvas, view_spot(stage, outlook->way_left.items[i]),
                  0.06F * stage->camera.zoom, colour_faded(PAPER, 0.7F));
    }
    draw_ground_changes(app, stage, &outlook->outcome, false);
    draw_walks(app, stage, &outlook->outcome.log, &ORDER_STROKE);
}

static bool is_elsewhere(const Battle *before, const Battle *after, UnitId id) {
    return battle_is_alive(after, id) && battle_sigil(after, id) == NULL &&
           (!battle_has_unit(before, id) || !battle_is_alive(before, id) ||
            battle_unit(before, id)->cell != battle_unit(after, id)->cell);
}

static void draw_figures(App *app, const Stage *stage) {
    const Battle *next = stage->outlook->outcome.battle;
    const Battle *later = stage->outlook->forecast.battle;
    for (UnitId id = 1; id <= next->unit_count; id++) {
        if (is_elsewhere(stage->battle, next, id)) {
            sketch_figure(app, stage, next, id, 0.35F);
        }
    }
    for (UnitId id = 1; id <= later->unit_count && view_shows_forecast(stage); id++) {
        const bool arrives = !battle_has_unit(next, id) || !battle_is_alive(next, id);
        /* One figure over another would hide both. */
        const bool is_seen = !stage->outlook->is_veiled ||
                             siege_owner(later, battle_unit(later, id)->cell) == next->side;
        if (is_seen && is_elsewhere(next, later, id) &&
            battle_occupant(stage->battle, battle_unit(later, id)->cell) == NO_UNIT &&
            (arrives || id == studied_foe(stage) ||
             future_fate(&stage->outlook->forecast, id)->harms_foe)) {
            sketch_figure(app, stage, later, id, id == studied_foe(stage) ? 0.45F : 0.66F);
        }
    }
}

/* `corner` is where on its tile each label goes. */
static void draw_fates(App *app, const Stage *stage, const Future *future, Vec corner,
                       Colour harm) {
    const float tile = stage->camera.zoom;
    Text label = {0};
    for (UnitId id = 1; id <= future->battle->unit_count; id++) {
        const Fate *fate = future_fate(future, id);
        const int change = fate->gain - fate->loss;
        if (change == 0 && !fate->dies) {
            continue;
        }
        const bool is_own = battle_side_of(future->battle, id) == stage->battle->side;
        const char *doom =
            battle_sigil(future->battle, id) != NULL ? "marks/heart-lost" : "marks/skull";
        Colour colour = is_own ? FLAME : harm;
        colour = fate->dies && is_own ? BLOOD : colour;
        text_set(&label, "%s%d", change > 0 ? "+" : "−", abs(change));
        widget_pill(&app->canvas, vec_add(view_spot(stage, fate->cell), vec_scale(corner, tile)),
                    clamp_float(0.4F * tile, 17, 28), change > 0 && !fate->dies ? MINT : colour,
                    fate->dies ? doom : NULL, change != 0 ? text_string(&label) : "");
    }
    text_free(&label);
}

static void draw_hint_numbers(App *app, const Stage *stage) {
    const Hint *hint = &stage->hint;
    const float tile = stage->camera.zoom;
    Text label = {0};
    for (int i = hint->next; i < hint->steps.count - 1; i++) {
        const Cell cell = hint->steps.items[i].order.cell;
        float shift = -0.3F;
        for (int earlier = hint->next; earlier < i; earlier++) {
            shift += hint->steps.items[earlier].order.cell == cell ? 0.36F : 0;
        }
        widget_pill(&app->canvas,
                    vec_add(view_spot(stage, cell), vec_scale((Vec){shift, -0.32F}, tile)), 24,
                    i == hint->next ? GOLD : HINT_COLOUR, NULL, text_set(&label, "%d", i + 1));
    }
    text_free(&label);
}

void view_blows(App *app, const Stage *stage) {
    const Outlook *outlook = stage->outlook;
    draw_figures(app, stage);
    if (view_shows_forecast(stage)) {
        draw_blows(app, stage, &outlook->forecast.log, NULL);
    }
    if (hint_is_shown(&stage->hint)) {
        draw_blows(app, stage, &stage->hint.log, &HINT_STROKE);
        draw_hint_numbers(app, stage);
    }
    draw_blows(app, stage, &outlook->outcome.log, &ORDER_STROKE);
    if (view_shows_forecast(stage)) {
        draw_fates(app, stage, &outlook->forecast, (Vec){0.32F, -0.42F}, LILAC);
    }
    draw_fates(app, stage, &outlook->outcome, (Vec){-0.32F, -0.42F}, PAPER);
}
