#include "game/kit/input.h"

#include "gravesight/base/numbers.h"

enum { DRAG_DISTANCE = 8, AXIS_THRESHOLD = 18000, FIRST_REPEAT_STEPS = 18, REPEAT_STEPS = 5 };

static const Input NOTHING = {ACTION_NONE, 0, 0};

void controls_use_keymap(Controls *controls, const Keymap *keymap) {
    controls->keymap = *keymap;
    for (int binding = 0; binding < BINDING_COUNT; binding++) {
        SDL_utf8strlcpy(controls->key_labels[binding], key_label(keymap_key(keymap, binding)),
                        LONGEST_KEY_LABEL);
    }
}

static Input input_of(int binding) {
    return binding != NO_BINDING ? (Input){BINDINGS[binding].action, BINDINGS[binding].value, 0}
                                 : NOTHING;
}

static bool repeats(Action action) {
    return action == ACTION_STEP || action == ACTION_PAN || action == ACTION_ZOOM;
}

void controls_want_text(Controls *controls, bool wants_text) {
    controls->wants_text = wants_text;
    (wants_text ? SDL_StartTextInput : SDL_StopTextInput)();
}

static bool types_text(SDL_Keycode key) {
    return (key >= SDLK_SPACE && (key & SDLK_SCANCODE_MASK) == 0) ||
           (key >= SDLK_KP_1 && key <= SDLK_KP_PERIOD);
}

static Input from_key(Controls *controls, const SDL_KeyboardEvent *key) {
    /* Alt and Tab, and the like, belong to the desktop. */
    if ((key->keysym.mod & (KMOD_ALT | KMOD_GUI)) != 0) {
        return NOTHING;
    }
    if (controls->wants_key && key->keysym.sym != SDLK_ESCAPE) {
        return key->repeat == 0 ? (Input){ACTION_KEY, key_pressed(key->keysym), 0} : NOTHING;
    }
    if (controls->wants_text && key->keysym.sym == SDLK_BACKSPACE) {
        return (Input){ACTION_ERASE, 0, 0};
    }
    if (controls->wants_text && types_text(key->keysym.sym)) {
        return NOTHING;
    }
    Input input = input_of(keymap_find(&controls->keymap, key->keysym));
    if (input.action == ACTION_UNDO && (key->keysym.mod & KMOD_SHIFT) != 0) {
        input.action = ACTION_REDO;
    }
    /* Shortcuts are pressed with a hand still on the mouse; the arrows mean that it has left. */
    if (input.action == ACTION_STEP || input.action == ACTION_CONFIRM ||
        (input.action != ACTION_NONE && controls->device == DEVICE_PAD)) {
        controls->device = DEVICE_KEYS;
    }
    return key->repeat != 0 && !repeats(input.action) ? NOTHING : input;
}

static Input from_pad(Controls *controls, int pad, bool is_down) {
    Input input = NOTHING;
    for (int binding = 0; binding < BINDING_COUNT; binding++) {
        input = BINDINGS[binding].pad == pad ? input_of(binding) : input;
    }
    if (is_down) {
        controls->device = DEVICE_PAD;
        controls->held = repeats(input.action) ? input : NOTHING;
        controls->held_steps = 0;
        return input;
    }
    if (input.action == controls->held.action && input.value == controls->held.value) {
        controls->held = NOTHING;
    }
    return NOTHING;
}

static Input from_axis(Controls *controls, const SDL_ControllerAxisEvent *motion) {
    if (motion->axis >= SDL_CONTROLLER_AXIS_MAX) {
        return NOTHING;
    }
    const int before = controls->axes[motion->axis];
    /* A stick must come well back before it counts again, or one held at the threshold chatters. */
    const int threshold = before == sign_int(motion->value) ? AXIS_THRESHOLD / 2 : AXIS_THRESHOLD;
    const int now = abs(motion->value) > threshold ? sign_int(motion->value) : 0;
    controls->axes[motion->axis] = now;
    if (now == before) {
        return NOTHING;
    }
    return from_pad(controls, PAD_AXIS(motion->axis, now != 0 ? now : before), now != 0);
}

static void point_at(Controls *controls, int x, int y, float units_per_point) {
    const Vec pointer = {(float)x * units_per_point, (float)y * units_per_point};
    controls->moved = vec_sub(pointer, controls->pointer);
    controls->pointer = pointer;
    controls->device = DEVICE_MOUSE;
}

static Input from_motion(Controls *controls) {
    if (controls->is_pressed &&
        vec_length(vec_sub(controls->pointer, controls->pressed_at)) > DRAG_DISTANCE) {
        controls->is_dragging = true;
    }
    return (Input){controls->is_dragging ? ACTION_DRAG : ACTION_POINT, 0, 0};
}

static Input from_button(Controls *controls, const SDL_MouseButtonEvent *button) {
    const bool is_down = button->state == SDL_PRESSED;
    if (button->button == SDL_BUTTON_RIGHT) {
        return is_down ? (Input){ACTION_BACK, 0, 0} : NOTHING;
    }
    const bool ends_a_press = !is_down && controls->is_pressed;
    const Action release = controls->is_dragging ? ACTION_DROP : ACTION_CLICK;
    controls->is_pressed = is_down;
    controls->is_dragging = false;
    controls->pressed_at = is_down ? controls->pointer : controls->pressed_at;
    if (button->button != SDL_BUTTON_LEFT || (!is_down && !ends_a_press)) {
        return NOTHING;
    }
    return (Input){is_down ? ACTION_PRESS : release, 0, 0};
}

Input input_translate(Controls *controls, const SDL_Event *event, float units_per_point) {
    switch (event->type) {
    case SDL_KEYDOWN:
        return from_key(controls, &event->key);
    case SDL_TEXTINPUT:
        SDL_strlcpy(controls->typed, event->text.text, sizeof controls->typed);
        return controls->wants_text ? (Input){ACTION_TYPE, 0, 0} : NOTHING;
    case SDL_MOUSEMOTION:
        point_at(controls, event->motion.x, event->motion.y, units_per_point);
        return from_motion(controls);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        point_at(controls, event->button.x, event->button.y, units_per_point);
        return from_button(controls, &event->button);
    case SDL_MOUSEWHEEL:
        return event->wheel.y != 0 ? (Input){ACTION_ZOOM, sign_int(event->wheel.y), 0} : NOTHING;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        return from_pad(controls, PAD_BUTTON(event->cbutton.button),
                        event->cbutton.state == SDL_PRESSED);
    case SDL_CONTROLLERAXISMOTION:
        return from_axis(controls, &event->caxis);
    case SDL_CONTROLLERDEVICEADDED:
        SDL_GameControllerOpen(event->cdevice.which);
        return NOTHING;
    case SDL_CONTROLLERDEVICEREMOVED:
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event->cdevice.which));
        controls->held = NOTHING;
        return NOTHING;
    default:
        return NOTHING;
    }
}

Input input_repeat(Controls *controls) {
    if (controls->held.action == ACTION_NONE) {
        return NOTHING;
    }
    const int past = ++controls->held_steps - FIRST_REPEAT_STEPS;
    return past >= 0 && past % REPEAT_STEPS == 0 ? controls->held : NOTHING;
}

const char *input_prompt(const Controls *controls, Action action, int value) {
    for (int binding = 0; binding < BINDING_COUNT; binding++) {
        if (BINDINGS[binding].action == action && BINDINGS[binding].value == value) {
            return controls->device == DEVICE_PAD ? BINDINGS[binding].pad_name
                                                  : controls->key_labels[binding];
        }
    }
    return "";
}

const char *input_verb(const Controls *controls, Text *words) {
    return controls->device == DEVICE_MOUSE
               ? text_set(words, "Click")
               : text_set(words, "Press %s", input_prompt(controls, ACTION_CONFIRM, 0));
}
