#include "game/kit/hotspots.h"

static const Input NOTHING = {ACTION_NONE, 0, 0};

void hotspots_begin(Hotspots *hotspots, bool is_live) {
    hotspots->list.count = 0;
    hotspots->is_live = is_live;
}

void hotspots_forget(Hotspots *hotspots) {
    hotspots->list.count = 0;
    hotspots->focus = NOTHING;
}

static bool has_focus(const Hotspots *hotspots, const Hotspot *hotspot) {
    return hotspot->kind != HOTSPOT_PLAIN && hotspot->input.action == hotspots->focus.action &&
           hotspot->input.value == hotspots->focus.value;
}

bool hotspots_add(Hotspots *hotspots, const Controls *controls, Hotspot hotspot) {
    if (!hotspots->is_live) {
        return false;
    }
    *ARRAY_APPEND(hotspots->list) = hotspot;
    if (hotspot.kind == HOTSPOT_PLAIN) {
        return controls->device == DEVICE_MOUSE && box_contains(hotspot.box, controls->pointer);
    }
    if (hotspots->focus.action == ACTION_NONE) {
        hotspots->focus = hotspot.input;
    }
    return has_focus(hotspots, &hotspot);
}

const Hotspot *hotspots_at(const Hotspots *hotspots, Vec point) {
    for (int i = hotspots->list.count - 1; i >= 0; i--) {
        if (box_contains(hotspots->list.items[i].box, point)) {
            return &hotspots->list.items[i];
        }
    }
    return NULL;
}

static const Hotspot *focused(const Hotspots *hotspots) {
    const Hotspot *first = NULL;
    for (int i = 0; i < hotspots->list.count; i++) {
        const Hotspot *hotspot = &hotspots->list.items[i];
        if (has_focus(hotspots, hotspot)) {
            return hotspot;
        }
        first = first == NULL && hotspot->kind != HOTSPOT_PLAIN ? hotspot : first;
    }
    return first;
}

/* Goes to the nearest choice that way or, from the last, round to the first. */
static void move_focus(Hotspots *hotspots, const Hotspot *from, Vec way) {
    const float wrapping = 1e5F;
    float best = INFINITY;
    for (int i = 0; i < hotspots->list.count; i++) {
        const Hotspot *hotspot = &hotspots->list.items[i];
        const Vec offset = vec_sub(box_centre(hotspot->box), box_centre(from->box));
        const float along = offset.x * way.x + offset.y * way.y;
        const float across = fabsf(offset.x * way.y - offset.y * way.x);
        const float reach = fabsf(way.y) * (hotspot->box.w + from->box.w) / 2 +
                            fabsf(way.x) * (hotspot->box.h + from->box.h) / 2;
        const float cost =
            along + (across < reach ? 0.1F : 3) * across + (along < 0 ? wrapping : 0);
        if (hotspot->kind != HOTSPOT_PLAIN && fabsf(along) > 1 && cost < best &&
            (way.y != 0 || across < reach)) {
            best = cost;
            hotspots->focus = hotspot->input;
        }
    }
}

static Input route_pointer(Hotspots *hotspots, Controls *controls, Input input, bool *activated) {
    const Hotspot *hotspot = hotspots_at(hotspots, controls->pointer);
    if (hotspot == NULL) {
        return input;
    }
    if (hotspot->kind != HOTSPOT_PLAIN) {
        hotspots->focus = hotspot->input;
    }
    if (input.action != ACTION_PRESS) {
        return input;
    }
    controls->is_pressed = false; /* so that its release is no click on what lies beneath */
    *activated = true;
    Input chosen = hotspot->input;
    if (hotspot->kind == HOTSPOT_STEPPER) {
        chosen.step = 1;
    }
    return chosen;
}

Input hotspots_route(Hotspots *hotspots, Controls *controls, Input input, bool *activated) {
    if (input.action == ACTION_POINT || input.action == ACTION_PRESS) {
        return route_pointer(hotspots, controls, input, activated);
    }
    const Hotspot *hotspot = focused(hotspots);
    if (hotspot == NULL || (input.action != ACTION_STEP && input.action != ACTION_CONFIRM)) {
        return input;
    }
    const Vec way = input.action == ACTION_STEP ? input_direction(input.value) : (Vec){1, 0};
    if (input.action == ACTION_STEP && (hotspot->kind != HOTSPOT_STEPPER || way.x == 0)) {
        move_focus(hotspots, hotspot, way);
        return (Input){ACTION_POINT, 0, 0};
    }
    *activated = true;
    return (Input){hotspot->input.action, hotspot->input.value, (int)way.x};
}
