/* The panel that tells of the site in question, the order in hand and the rivals' answer. */
#include "game/war/cabal_view.h"
#include "game/war/heraldry.h"
#include "game/war/views.h"

enum { MOST_LINES = 16, MOST_NEWS = 4 };
#define PADDING 14.0F
#define HEADING_HEIGHT 62.0F

typedef enum { LINE_HEADING, LINE_PLAIN, LINE_ASIDE } LineKind;

/* The lines are gathered first, so that the panel can be as tall as they are. */
typedef struct {
    struct {
        LineKind kind;
        Colour colour;
        Text text;
    } lines[MOST_LINES];
    int count;
} Brief;

static Text *add_line(Brief *brief, LineKind kind, Colour colour) {
    SDL_assert_release(brief->count < MOST_LINES);
    brief->lines[brief->count].kind = kind;
    brief->lines[brief->count].colour = colour;
    return &brief->lines[brief->count++].text;
}

static void tell_site(Brief *brief, const Room *room, SiteId id) {
    const War *war = room->pageant->shown;
    const Site *site = &war->sites[id];
    const WarBotDef *bot = room->feud.seats.of[site->owner].bot;
    Text *text = add_line(brief, LINE_HEADING, heraldry_colour(war->def, site->owner));
    text_append(text, "Held by %s", war_owner(war, id)->title);
    if (bot != NULL) {
        text_append(text, " (%s)", bot->entry.title);
    }
    text = add_line(brief, LINE_PLAIN, MIST);
    text_append(text, "Army %d", site->army);
    if (room_takes_orders(room) && war_is_own(war, id)) {
        text_append(text, ", %d ready to march", war_ready_troops(war, id));
    }
    text_append(text, site->owner == WILD ? ". Would yield " : ". Yields ");
    war_yield_describe(war_kind(war, id), site->level, text);
    text_append(text, " a turn.");
    if (site->owner == room->pageant->viewer && site->rally != NO_SITE) {
        text_append(text, " Sends its troops to %s.", war_place(war, site->rally)->title);
    } else if (site->owner == room->pageant->viewer && site->army > 1 &&
               !war->factions[site->owner].supplies && !war_is_front(war, id)) {
        text_append(text, " Supply would move them to the front.");
    }
}

static void tell_march(Text *text, const War *after, SiteId id, bool was_own) {
    const int army = after->sites[id].army;
    if (was_own) {
        text_append(text, "It will have %d.", army);
    } else {
        text_append(text,
                    war_is_own(after, id) ? "You take it with %d left."
                                          : "All are lost, and it holds with %d.",
                    army);
    }
}

static void tell_order(Brief *brief, const Room *room) {
    const Prospect *prospect = &room->prospect;
    const WarCommand order = prospect->order;
    Text *heading = add_line(brief, LINE_HEADING, GOLD);
    Text *text = add_line(brief, LINE_PLAIN, PAPER);
    if (prospect->refusal != WAR_ACCEPTED) {
        text_append(heading, "Not here");
        text_append(text, "Because %s.", war_refusal_text(prospect->refusal));
    } else if (order.kind == WAR_MARCH) {
        text_append(heading, "If you march %d here", order.amount);
        tell_march(text, prospect->after, order.site, war_is_own(room->war, order.site));
    } else if (order.kind == WAR_UPGRADE) {
        text_append(heading, "If you spend %d honey", war_upgrade_cost(room->war, order.site));
        text_append(text, "It will yield ");
        war_yield_describe(war_kind(room->war, order.site),
                           prospect->after->sites[order.site].level, text);
        text_append(text, " a turn.");
    } else if (order.kind == WAR_CAST) {
        text_append(heading, "If you cast %s",
                    content_war_spell(room->war->content, order.amount)->entry.title);
        text_append(text,
                    war_is_own(prospect->after, order.site) ? "You take it with %d left."
                                                            : "It has %d left.",
                    prospect->after->sites[order.site].army);
    } else {
        text_append(heading,
                    order.site != NO_SITE ? "If you rally here" : "If you choose it again");
        text_append(text,
                    order.site != NO_SITE ? "Troops from %s will come, a road each turn."
                                          : "%s will have no standing order.",
                    war_place(room->war, order.from)->title);
    }
}

/* The last reason, up to that event, that a bot gave for attacking the site or for sparing it. */
static void tell_reason(Brief *brief, const Room *room, SiteId id, int until) {
    for (int i = until - 1; i >= 0; i--) {
        const WarEvent *event = &room->prospect.answer.events.items[i];
        if (event->kind == WAR_EVENT_WHY && event->site == id &&
            event->faction != room->prospect.after->sites[id].owner) {
            text_append(add_line(brief, LINE_ASIDE, DUSK), "%s's reason: %s.",
                        room->war->def->factions[event->faction].title, event->text);
            return;
        }
    }
}

static void tell_arrivals(Brief *brief, const Room *room, SiteId id) {
    const WarLog *answer = &room->prospect.answer;
    int troops = 0;
    for (int i = 0; i < answer->events.count; i++) {
        const WarEvent *event = &answer->events.items[i];
        const bool arrives = event->kind == WAR_EVENT_JOIN && event->site == id &&
                             event->faction == room->war->acting;
        troops += arrives ? event->amount : 0;
    }
    if (troops > 0) {
        text_append(add_line(brief, LINE_PLAIN, SKY), "Standing orders bring %d more.", troops);
    }
}

/* All that threatens the player, and whatever else befalls the site `id`, which may be NO_SITE. */
static void tell_answer(Brief *brief, const Room *room, SiteId id) {
    const War *war = room->war;
    const WarLog *answer = &room->prospect.answer;
    Text *heading = add_line(brief, LINE_HEADING, PEACH);
    tell_arrivals(brief, room, id);
    int news = 0;
    int until = answer->events.count;
    for (int i = 0; i < answer->events.count; i++) {
        const WarEvent *event = &answer->events.items[i];
        const bool is_on_us = event->other == war->acting;
        const bool is_news = (event->kind == WAR_EVENT_CAPTURE || event_is_hostile(event)) &&
                             (is_on_us || event->site == id);
        until = is_news && event->site == id ? i : until;
        if (is_news && news++ < MOST_NEWS) {
            Text *text = add_line(brief, LINE_PLAIN,
                                  is_on_us && event->kind == WAR_EVENT_CAPTURE ? BLOOD : MIST);
            war_event_describe(war, event, text);
            text_append(text, ".");
        }
    }
    text_append(heading,
                prospect_is_legal(&room->prospect) ? "And then" : "If you end the turn now");
    if (news == 0) {
        text_append(add_line(brief, LINE_PLAIN, MIST),
                    room->prospect.after->is_over ? "The war is won." : "Nobody attacks you.");
    } else if (news > MOST_NEWS) {
        text_append(add_line(brief, LINE_PLAIN, MIST), "There is more, on the map.");
    }
    if (id != NO_SITE) {
        tell_reason(brief, room, id, until);
    }
}

static void tell_tool(Brief *brief, const War *war, int tool) {
    Text *heading = add_line(brief, LINE_HEADING, GOLD);
    Text *text = add_line(brief, LINE_PLAIN, MIST);
    if (tool == tool_rally(war->content)) {
        text_append(heading, "Rally");
        text_append(text, "Choose a site of yours, then another. As each turn ends, the troops of "
                          "the one move a road nearer to the other.");
    } else if (tool == tool_upgrade(war->content)) {
        text_append(heading, "Upgrade");
        text_append(
            text, "Choose a site of yours. Each level yields as much again, for whoever holds it.");
    } else {
        text_append(heading, "%s", content_war_spell(war->content, tool)->entry.title);
        war_spell_describe(content_war_spell(war->content, tool), text);
        text_append(text, " It reaches anywhere, and spares the last troop.");
    }
}

static void tell_what_to_do(Brief *brief, const App *app, const Room *room) {
    const bool by_mouse = app->controls.device == DEVICE_MOUSE;
    const Hotspot *under = by_mouse ? hotspots_at(&app->hotspots, app->controls.pointer) : NULL;
    const Action pointed = under != NULL ? under->input.action : ACTION_NONE;
    if (pointed == ACTION_ABILITY || room->purpose.tool != NO_TOOL) {
        tell_tool(brief, room->war,
                  pointed == ACTION_ABILITY ? under->input.value : room->purpose.tool);
    } else if (pointed == ACTION_THREAT) {
        text_append(add_line(brief, LINE_HEADING, GOLD), "Supply");
        text_append(add_line(brief, LINE_PLAIN, MIST),
                    "As each turn ends, sites with no hostile neighbour send their troops toward "
                    "the nearest front.");
    } else if (room->purpose.selected == NO_SITE &&
               (room->purpose.cursor == NO_SITE || (!by_mouse && room->war->turn == 1))) {
        text_append(
            add_line(brief, LINE_HEADING, heraldry_colour(room->war->def, room->war->acting)),
            "You lead %s", room->war->def->factions[room->war->acting].title);
        Text *text = add_line(brief, LINE_PLAIN, MIST);
        if (by_mouse) {
            text_append(
                text, "Drag from a site of yours to a neighbour, or click one and then the other.");
        } else {
            text_append(text,
                        "%s picks a site of yours, then a neighbour. %s goes through the spells.",
                        input_prompt(&app->controls, ACTION_CONFIRM, 0),
                        input_prompt(&app->controls, ACTION_NEXT_ABILITY, 0));
        }
        text_append(text, " Losses are one for one.");
        if (room->saga != NULL) {
            text_append(add_line(brief, LINE_PLAIN, GOLD),
                        "Choose a barrow to send the cabal toward it, and to fight it.");
        }
    }
}

static Type type_of(const Brief *brief, int line, float width) {
    const LineKind kind = brief->lines[line].kind;
    return (Type){kind == LINE_HEADING ? FACE_BOLD : FACE_PLAIN, kind == LINE_ASIDE ? 13.0F : 14.0F,
                  brief->lines[line].colour, ALIGN_LEFT, width};
}

static void draw_heading(Column *column, const War *war, SiteId id) {
    Canvas *canvas = column->canvas;
    const Box box = column->box;
    art_draw(canvas, chart_site_art(canvas, war, id), (Box){box.x - 2, box.y - 8, 62, 62});
    type_line(canvas, (Vec){box.x + 68, box.y + 14},
              (Type){FACE_TITLE, 20, PAPER, ALIGN_LEFT, box.w - 68}, war_place(war, id)->title);
    type_format(canvas, (Vec){box.x + 68, box.y + 37},
                (Type){FACE_PLAIN, 14, MIST, ALIGN_LEFT, box.w - 68}, "%s, level %d",
                war_kind(war, id)->entry.title, war->sites[id].level);
    column_gap(column, HEADING_HEIGHT);
}

static float draw_brief(App *app, const Brief *brief, const War *war, SiteId id, Box box) {
    Canvas *canvas = &app->canvas;
    float height = 2 * PADDING + (id != NO_SITE ? HEADING_HEIGHT : 0);
    for (int i = 0; i < brief->count; i++) {
        height += type_height(canvas, type_of(brief, i, box.w - 2 * PADDING),
                              text_string(&brief->lines[i].text)) +
                  (i > 0 && brief->lines[i].kind == LINE_HEADING ? 18.0F : 4.0F);
    }
    box.h = fminf(box.h, height);
    chart_plate(app, box);
    Column column = {canvas, box_inset(box, PADDING)};
    if (id != NO_SITE) {
        draw_heading(&column, war, id);
    }
    for (int i = 0; i < brief->count; i++) {
        const Type type = type_of(brief, i, 0);
        if (i > 0 && brief->lines[i].kind == LINE_HEADING) {
            column_rule(&column);
        }
        column_text(&column, type.face, type.size, type.colour, text_string(&brief->lines[i].text));
    }
    return box.h;
}

float chart_panel(App *app, const Room *room, Box box) {
    const Purpose *purpose = &room->purpose;
    const SiteId pointed = purpose->cursor != NO_SITE ? purpose->cursor : purpose->selected;
    const SiteId id = purpose->target != NO_SITE ? purpose->target : pointed;
    Brief brief = {0};
    if (id != NO_SITE) {
        tell_site(&brief, room, id);
    }
    const Barrow *barrow = room_takes_orders(room) ? room_barrow_in_hand(room) : NULL;
    if (barrow != NULL) {
        text_append(add_line(&brief, LINE_HEADING, GOLD), "%s", barrow->battle->entry.title);
        chart_tell_barrow(room, barrow, add_line(&brief, LINE_PLAIN, PAPER));
    } else if (room_takes_orders(room) && room->prospect.has_order) {
        tell_order(&brief, room);
    } else if (room_takes_orders(room)) {
        tell_what_to_do(&brief, app, room);
    }
    if (chart_shows_answer(room)) {
        tell_answer(&brief, room, id);
    }
    const float height =
        brief.count > 0 ? draw_brief(app, &brief, room->pageant->shown, id, box) : 0;
    for (int i = 0; i < brief.count; i++) {
        text_free(&brief.lines[i].text);
    }
    return height;
}
