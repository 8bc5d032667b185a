/* What each input means in a war. */
#include "game/war/sizing.h"
#include "game/war/views.h"

static SiteId site_under_pointer(const App *app, const Room *room) {
    const Vec pointer = app->controls.pointer;
    return chart_points_at_land(app)
               ? atlas_site_at(&room->atlas, camera_to_world(&room->camera, pointer))
               : NO_SITE;
}

static void put_cursor(Room *room, SiteId id) {
    room->purpose.cursor = id;
    camera_follow(&room->camera, room->atlas.spots[id]);
}

static void step_cursor(Room *room, int direction) {
    SiteId from = room->purpose.cursor != NO_SITE ? room->purpose.cursor : room->purpose.selected;
    if (from != NO_SITE) {
        put_cursor(room, atlas_site_toward(&room->atlas, from, input_direction(direction)));
        return;
    }
    for (from = room->war->site_count - 1; from > 0 && !war_is_own(room->war, from); from--) {
    }
    put_cursor(room, from);
}

static void select_site(App *app, Room *room, SiteId id) {
    room->purpose.selected = id;
    room->purpose.target = NO_SITE;
    audio_play(&app->audio, "select");
}

static void select_next(App *app, Room *room) {
    const War *war = room->war;
    for (int i = 1; i <= war->site_count; i++) {
        const SiteId id = (room->purpose.selected + i) % war->site_count;
        if (war_is_own(war, id) && war_ready_troops(war, id) > 0) {
            room->purpose.tool = NO_TOOL;
            select_site(app, room, id);
            put_cursor(room, id);
            return;
        }
    }
    notice_refuse(&room->notice, &app->audio, "no troops are left to march in this turn");
}

static void take_up(App *app, Room *room, int tool) {
    room->purpose.tool = tool;
    room->purpose.target = NO_SITE;
    audio_play(&app->audio, "select");
}

static void choose_tool(App *app, Room *room, int tool) {
    const War *war = room->war;
    if (tool == room->purpose.tool || tool > tool_rally(war->content)) {
        room->purpose.tool = NO_TOOL;
    } else if (tool == tool_upgrade(war->content) && room->purpose.selected != NO_SITE) {
        room_order(app, room, war_upgrade(room->purpose.selected));
    } else if (tool < tool_upgrade(war->content) && !tool_is_ready(war, tool)) {
        notice_refuse(&room->notice, &app->audio, war_refusal_text(WAR_REFUSED_NO_MANA));
    } else {
        take_up(app, room, tool);
    }
}

/* NO_TOOL after the last, which is back to marching. */
static int next_ready_tool(const Room *room) {
    for (int tool = room->purpose.tool + 1; tool <= tool_rally(room->war->content); tool++) {
        if (tool_is_ready(room->war, tool)) {
            return tool;
        }
    }
    return NO_TOOL;
}

/* The cabal takes a step toward it if it can, and otherwise the player is briefed on it. */
static void choose_barrow(App *app, Room *room, const Barrow *barrow) {
    const WarCommand travel = war_travel(war_cabal_step(room->war, barrow->site));
    if (war_check(room->war, travel) == WAR_ACCEPTED) {
        room_order(app, room, travel);
    } else {
        room->purpose.selected = NO_SITE;
        saga_open_briefing(app, room->saga, barrow);
    }
}

static void choose_site(App *app, Room *room) {
    Purpose *purpose = &room->purpose;
    const SiteId at = purpose->cursor;
    WarCommand order;
    if (room_barrow_in_hand(room) != NULL) {
        choose_barrow(app, room, room_barrow_in_hand(room));
    } else if (!purpose_order(purpose, room->war, &order)) {
        if (at != NO_SITE && war_is_own(room->war, at) && at != purpose->selected) {
            select_site(app, room, at);
        } else if (at == NO_SITE || at == purpose->selected) {
            purpose->selected = NO_SITE;
        } else if (purpose->selected == NO_SITE) {
            notice_refuse(&room->notice, &app->audio, "choose one of your own sites first");
        } else {
            /* The rules know why it cannot be done. */
            room_order(app, room, war_march(purpose->selected, at, 1));
        }
    } else if (order.kind == WAR_MARCH) {
        purpose->target = at;
        purpose->troops = order.amount;
        audio_play(&app->audio, "click");
    } else {
        room_order(app, room, order);
    }
}

static void drop_army(App *app, Room *room) {
    const Purpose *purpose = &room->purpose;
    if (purpose->cursor == NO_SITE || purpose->cursor == purpose->selected) {
        return;
    }
    if (war_is_own(room->war, purpose->cursor) &&
        !war_has_road(room->war, purpose->selected, purpose->cursor)) {
        room_order(app, room, war_rally(purpose->selected, purpose->cursor));
    } else {
        choose_site(app, room);
    }
}

/* Lets go of one thing. Returns false if nothing was held. */
static bool cancel(Purpose *purpose) {
    if (purpose->target != NO_SITE) {
        purpose->target = NO_SITE;
    } else if (purpose->tool != NO_TOOL) {
        purpose->tool = NO_TOOL;
    } else if (purpose->selected != NO_SITE) {
        purpose->selected = NO_SITE;
    } else {
        return false;
    }
    return true;
}

static Grip grip_at_press(const App *app, const Room *room) {
    const SiteId at = room->purpose.cursor;
    if (room->purpose.target != NO_SITE) {
        return box_contains(box_inset(sizing_slider_box(&app->canvas), -12), app->controls.pointer)
                   ? GRIP_SLIDER
                   : GRIP_MAP;
    }
    return at != NO_SITE && room_takes_orders(room) && war_is_own(room->war, at) &&
                   room->purpose.tool == NO_TOOL
               ? GRIP_ARMY
               : GRIP_MAP;
}

/* Input that only changes the view, and so works at any time. Returns false for any other. */
static bool handle_view(App *app, Room *room, Input input) {
    if (input.action == ACTION_DRAG && room->grip == GRIP_ARMY) {
        return false;
    }
    switch (input.action) {
    case ACTION_DROP:
        /* On a map that does not scroll, it was a click with an unsteady hand. */
        return room->grip == GRIP_MAP && camera_scrolls(&room->camera);
    case ACTION_STEP:
        step_cursor(room, input.value);
        return true;
    case ACTION_FORESIGHT:
        room->wants_foresight = !room->wants_foresight;
        return true;
    case ACTION_CANCEL:
    case ACTION_MENU:
        if (input.action == ACTION_MENU || !cancel(&room->purpose)) {
            room_open_pause(app, room);
        }
        return true;
    default:
        return camera_steer(&room->camera, &app->canvas, &app->controls, input) ||
               input.action == ACTION_POINT || input.action == ACTION_PRESS;
    }
}

static void handle_order(App *app, Room *room, Input input) {
    const War *war = room->war;
    switch (input.action) {
    case ACTION_DRAG:
        if (room->gripped != room->purpose.selected && war_is_own(war, room->gripped)) {
            select_site(app, room, room->gripped);
        }
        break;
    case ACTION_DROP:
        (room->grip == GRIP_ARMY && room->purpose.selected != NO_SITE ? drop_army
                                                                      : choose_site)(app, room);
        break;
    case ACTION_CLICK:
    case ACTION_CONFIRM:
        choose_site(app, room);
        break;
    case ACTION_BACK:
        cancel(&room->purpose);
        break;
    case ACTION_NEXT_UNIT:
        select_next(app, room);
        break;
    case ACTION_ABILITY:
        choose_tool(app, room, input.value);
        break;
    case ACTION_NEXT_ABILITY:
        take_up(app, room, next_ready_tool(room));
        break;
    case ACTION_THREAT:
        room_order(app, room, war_supply(!war->factions[war->acting].supplies));
        break;
    case ACTION_UNDO:
        room_undo(app, room);
        break;
    case ACTION_REDO:
        room_redo(app, room);
        break;
    case ACTION_END_TURN:
        room_end_turn(app, room);
        break;
    default:
        break;
    }
}

void room_handle(App *app, void *state, Input input) {
    Room *room = state;
    if (app->controls.device == DEVICE_MOUSE) {
        room->purpose.cursor = site_under_pointer(app, room);
    }
    if (input.action == ACTION_PRESS) {
        room->grip = grip_at_press(app, room);
        room->gripped = room->purpose.cursor;
    }
    if ((room->purpose.target != NO_SITE && sizing_handle(app, room, input)) ||
        handle_view(app, room, input)) {
        return;
    }
    /* Input during the bots' turns skips to the end of them and then counts as usual, except that
     * skipping must not end the next turn too. */
    if (!room_takes_orders(room)) {
        room_skip(room);
        if (input.action == ACTION_END_TURN || !room_takes_orders(room)) {
            return;
        }
    }
    handle_order(app, room, input);
}
