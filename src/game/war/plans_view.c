/* What has not happened yet. The player's own march is a solid arrow, standing orders are chevrons
 * on the road, and a rival's attack is a line of dots, whatever their colour. */
#include "game/war/heraldry.h"
#include "game/war/views.h"

#define LONGEST_ARROW 12.0F

static bool is_in_view(const App *app, const Room *room, SiteId id) {
    return box_contains(box_inset(canvas_box(&app->canvas), -3 * room->camera.zoom),
                        chart_spot(room, id));
}

typedef struct {
    Vec from;
    Vec to;
    Vec way;
    float length;
} Stretch;

/* The part of a road that no site hides, on screen. Of a very long one, only its far end. */
static Stretch stretch_of(const Room *room, SiteId from, SiteId to) {
    const Vec *spots = room->atlas.spots;
    const Vec way = vec_direction(spots[from], spots[to]);
    const float whole = vec_length(vec_sub(spots[to], spots[from]));
    const float gap = fminf(0.8F, whole / 3);
    const float length = fminf(whole - 2 * gap, LONGEST_ARROW) * room->camera.zoom;
    const Vec end = vec_sub(chart_spot(room, to), vec_scale(way, gap * room->camera.zoom));
    return (Stretch){vec_sub(end, vec_scale(way, length)), end, way, length};
}

static void draw_arrow(Canvas *canvas, Stretch stretch, float width, Colour colour) {
    const float neck = fmaxf(stretch.length - 2.6F * width, 0);
    const Vec outline[] = {{0, -0.5F},   {neck, -0.5F}, {neck, -1.5F}, {stretch.length, 0},
                           {neck, 1.5F}, {neck, 0.5F},  {0, 0.5F}};
    const Vec way = stretch.way;
    const Box box = box_around(vec_mix(stretch.from, stretch.to, 0.5F),
                               fabsf(way.x) * stretch.length + 4 * width,
                               fabsf(way.y) * stretch.length + 4 * width);
    Vec corners[COUNT_OF(outline)];
    for (int i = 0; i < COUNT_OF(outline); i++) {
        const float along = outline[i].x - stretch.length / 2;
        const float aside = outline[i].y * width;
        corners[i] = (Vec){0.5F + (way.x * along - way.y * aside) / box.w,
                           0.5F + (way.y * along + way.x * aside) / box.h};
    }
    shape_polygon(canvas, box, corners, COUNT_OF(corners),
                  (Paint){.fill = colour, .edge = INK, .edge_width = 2});
}

static void draw_chevrons(App *app, const Room *room, SiteId from, SiteId to, int count,
                          Colour colour) {
    const Stretch stretch = stretch_of(room, from, to);
    for (int i = 0; i < count && is_in_view(app, room, from); i++) {
        const float part = ((float)i + fmodf(app->ambient * 0.8F, 1)) / (float)count;
        shape_arrowhead(&app->canvas, vec_mix(stretch.from, stretch.to, part), stretch.way,
                        chart_label_height(&room->camera) * 0.9F, colour);
    }
}

static void draw_ring(App *app, const Room *room, SiteId id, Colour colour, float width) {
    const float unit = room->camera.zoom;
    shape_ellipse(&app->canvas,
                  box_around(chart_spot(room, id), 1.5F * unit + 16, 0.7F * unit + 14),
                  (Paint){.edge = colour, .edge_width = width});
}

static bool is_offered(const Room *room, SiteId id) {
    Purpose purpose = room->purpose;
    purpose.cursor = id;
    WarCommand order;
    if (purpose.tool == tool_rally(room->war->content)) {
        return war_is_own(room->war, id);
    }
    return purpose.target == NO_SITE && purpose_order(&purpose, room->war, &order) &&
           war_check(room->war, order) == WAR_ACCEPTED;
}

void chart_ground_marks(App *app, const Room *room) {
    const War *war = room->prospect.after;
    const Purpose *purpose = &room->purpose;
    for (SiteId id = 0; id < war->site_count; id++) {
        if (war_is_own(war, id) && war->sites[id].rally != NO_SITE) {
            draw_chevrons(app, room, id, war->sites[id].rally, 3, SKY);
        }
        if (is_in_view(app, room, id) && is_offered(room, id)) {
            draw_ring(app, room, id, colour_faded(PAPER, 0.7F + 0.25F * sinf(4 * app->ambient)), 2);
        }
    }
    if (purpose->selected != NO_SITE) {
        shape_glow(&app->canvas, chart_spot(room, purpose->selected), 1.4F * room->camera.zoom,
                   colour_faded(GOLD, 0.5F));
        draw_ring(app, room, purpose->selected, GOLD, 4);
    }
}

/* Over the site; `row` counts upward. */
static void draw_label(App *app, const Room *room, SiteId id, int row, Colour colour,
                       const char *icon, const char *text) {
    const float height = chart_label_height(&room->camera) * 0.85F;
    const Vec spot = chart_spot(room, id);
    if (is_in_view(app, room, id)) {
        widget_pill(&app->canvas,
                    (Vec){spot.x, spot.y - 0.42F * room->camera.zoom - (float)row * height}, height,
                    colour, icon, text);
    }
}

static void draw_foreseen_attack(App *app, const Room *room, const WarEvent *march, Text *text) {
    const bool is_on_us = march->other == room->war->acting;
    const Stretch stretch = stretch_of(room, march->from, march->site);
    const float height = chart_label_height(&room->camera);
    const float rise = height * 0.7F;
    const Colour colour = is_on_us ? FLAME : heraldry_colour(room->war->def, march->faction);
    shape_dotted_arc(&app->canvas, stretch.from, stretch.to, rise,
                     height * (is_on_us ? 0.15F : 0.11F), fmodf(2 * app->ambient, 1), colour);
    if (is_on_us) {
        widget_pill(&app->canvas, vec_arc(stretch.from, stretch.to, rise, 0.4F), height * 0.85F,
                    FLAME, NULL, text_set(text, "%d", march->amount));
    }
}

static void draw_answer(App *app, const Room *room, Text *text) {
    const WarLog *answer = &room->prospect.answer;
    const FactionId us = room->war->acting;
    for (int i = 0; i < answer->events.count; i++) {
        const WarEvent *event = &answer->events.items[i];
        if (event->kind == WAR_EVENT_MARCH && is_in_view(app, room, event->site)) {
            if (event_is_hostile(event)) {
                draw_foreseen_attack(app, room, event, text);
            } else if (event->faction == us &&
                       room->prospect.after->sites[event->from].rally == NO_SITE) {
                draw_chevrons(app, room, event->from, event->site, 1, SKY);
            }
        } else if (event->kind == WAR_EVENT_STRIKE && (event->amount > 0 || event->spell->seizes)) {
            draw_label(app, room, event->site, 1, event->other == us ? FLAME : MIST,
                       chart_spell_art(&app->canvas, event->spell),
                       text_set(text, "−%d", event->amount));
        } else if (event->kind == WAR_EVENT_CAPTURE && event->other == us) {
            draw_label(app, room, event->site, 0, BLOOD, "marks/skull", "Falls");
        }
    }
}

static void draw_order(App *app, const Room *room, Text *text) {
    const WarLog *deeds = &room->prospect.deeds;
    const float height = chart_label_height(&room->camera);
    for (int i = 0; i < deeds->events.count; i++) {
        const WarEvent *event = &deeds->events.items[i];
        if (event->kind == WAR_EVENT_MARCH) {
            const Stretch stretch = stretch_of(room, event->from, event->site);
            draw_arrow(&app->canvas, stretch, height * 0.36F, PAPER);
            text_set(text, "%d", event->amount);
            if (event_is_hostile(event)) {
                text_append(text, " against %d", room->war->sites[event->site].army);
            }
            /* Below or beside the road, since foreseen attacks arc above it. */
            const Vec middle = vec_mix(stretch.from, stretch.to, 0.5F);
            const float aside =
                type_width(&app->canvas, (Type){FACE_BOLD, height * 0.61F, .colour = INK},
                           text_string(text)) /
                    2 +
                height * 0.7F;
            const float side = stretch.way.x >= 0 ? 1 : -1;
            widget_pill(&app->canvas,
                        (Vec){middle.x - side * stretch.way.y * aside,
                              middle.y + fabsf(stretch.way.x) * height},
                        height * 0.9F, PAPER, NULL, text_string(text));
        } else if (event->kind == WAR_EVENT_STRIKE) {
            draw_label(app, room, event->site, 1, PAPER,
                       chart_spell_art(&app->canvas, event->spell),
                       text_set(text, "−%d", event->amount));
        }
    }
}

static void draw_prices(App *app, const Room *room, Text *text) {
    const War *war = room->war;
    for (SiteId id = 0; id < war->site_count; id++) {
        const WarRefusal refusal = war_check(war, war_upgrade(id));
        if (refusal == WAR_ACCEPTED || refusal == WAR_REFUSED_NO_HONEY) {
            draw_label(app, room, id, 1, refusal == WAR_ACCEPTED ? PAPER : DUSK, "marks/honey",
                       text_set(text, "%d", war_upgrade_cost(war, id)));
        }
    }
}

static void draw_cursor(App *app, const Room *room) {
    const Purpose *purpose = &room->purpose;
    const float unit = room->camera.zoom;
    const SiteId marked = purpose->target != NO_SITE ? purpose->target : purpose->cursor;
    if (marked != NO_SITE) {
        shape_brackets(&app->canvas,
                       box_around(chart_spot(room, marked), 1.9F * unit,
                                  1.4F * unit + 2 * chart_label_height(&room->camera)),
                       purpose->target != NO_SITE ? GOLD : PAPER);
    } else if (room->grip == GRIP_ARMY && app->controls.is_dragging &&
               purpose->selected != NO_SITE) {
        shape_dotted_arc(&app->canvas, chart_spot(room, purpose->selected), app->controls.pointer,
                         0, 3, 0, PAPER);
    }
}

void chart_arrows(App *app, const Room *room) {
    const Purpose *purpose = &room->purpose;
    Text text = {0};
    draw_cursor(app, room);
    if (chart_shows_answer(room)) {
        draw_answer(app, room, &text);
    }
    draw_order(app, room, &text);
    if (purpose->tool == tool_upgrade(room->war->content)) {
        draw_prices(app, room, &text);
    }
    text_free(&text);
}
