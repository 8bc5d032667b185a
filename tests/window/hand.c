#include "window/hand.h"

Hand hand_on(Window *window, Device device) {
    return (Hand){window, device, device == DEVICE_PAD ? window_plug_in(window) : 0};
}

void hand_act(Hand hand, Action action, int value) {
    const Binding *binding = BINDINGS;
    while (binding->action != action || binding->value != value) {
        binding++;
    }
    if (hand.device == DEVICE_MOUSE) {
        window_press(hand.window, action, value);
    } else if (hand.device == DEVICE_KEYS) {
        window_key(hand.window, binding->key);
    } else {
        window_tap(hand.window, hand.pad, binding->pad - PAD_BUTTON(0));
    }
}

void hand_step(Hand hand, Vec way) {
    enum { EAST, SOUTH, WEST, NORTH };
    if (fabsf(way.x) > fabsf(way.y)) {
        hand_act(hand, ACTION_STEP, way.x > 0 ? EAST : WEST);
    } else {
        hand_act(hand, ACTION_STEP, way.y > 0 ? SOUTH : NORTH);
    }
}

void hand_choose(Hand hand, Hotspot target) {
    const Hotspots *hotspots = &hand.window->app.hotspots;
    if (hand.device == DEVICE_MOUSE) {
        window_press(hand.window, target.input.action, target.input.value);
        return;
    }
    for (int steps = 0; hotspots->focus.value != target.input.value; steps++) {
        assert_true(steps < hotspots->list.count);
        const Hotspot *from = hotspots->list.items;
        while (from->kind == HOTSPOT_PLAIN || from->input.value != hotspots->focus.value) {
            from++;
        }
        /* To its row first, and then along it. */
        const Vec way = vec_sub(box_centre(target.box), box_centre(from->box));
        hand_step(hand, fabsf(way.y) > from->box.h / 2 ? (Vec){0, way.y} : way);
    }
    hand_act(hand, ACTION_CONFIRM, 0);
}

void hand_choose_nth(Hand hand, int place) {
    const Hotspots *hotspots = &hand.window->app.hotspots;
    const int index = place < 0 ? hotspots->list.count + place : place;
    assert_in_range(index, 0, hotspots->list.count - 1);
    hand_choose(hand, hotspots->list.items[index]);
}
