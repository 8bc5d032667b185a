#include "game/kit/input.h"

#include "gravesight/base/memory.h"
#include "gravesight/base/numbers.h"

enum { EAST, SOUTH, WEST, NORTH };
enum { DRAG_DISTANCE = 8, AXIS_THRESHOLD = 18000, FIRST_REPEAT_STEPS = 18, REPEAT_STEPS = 5 };

/* A pad's buttons keep SDL's numbers; each end of each axis follows them. */
#define BUTTON(name) (SDL_CONTROLLER_BUTTON_##name + 1)
#define AXIS_END(axis, sign) (SDL_CONTROLLER_BUTTON_MAX + 1 + 2 * (axis) + ((sign) > 0))
#define AXIS(name, sign) AXIS_END(SDL_CONTROLLER_AXIS_##name, sign)

typedef struct {
    Action action;
    int value;
    SDL_Keycode key;
    SDL_Scancode place; /* for layouts that have no such key, such as Cyrillic ones */
    const char *key_name;
    int pad;
    const char *pad_name;
} Binding;

#define KEY(key, place, name) SDLK_##key, SDL_SCANCODE_##place, name
#define NO_PAD 0, ""

static const Binding BINDINGS[] = {
    {ACTION_STEP, EAST, KEY(RIGHT, RIGHT, "Right"), BUTTON(DPAD_RIGHT), "Right"},
    {ACTION_STEP, SOUTH, KEY(DOWN, DOWN, "Down"), BUTTON(DPAD_DOWN), "Down"},
    {ACTION_STEP, WEST, KEY(LEFT, LEFT, "Left"), BUTTON(DPAD_LEFT), "Left"},
    {ACTION_STEP, NORTH, KEY(UP, UP, "Up"), BUTTON(DPAD_UP), "Up"},
    {ACTION_STEP, EAST, KEY(KP_6, KP_6, ""), AXIS(LEFTX, 1), ""},
    {ACTION_STEP, SOUTH, KEY(KP_2, KP_2, ""), AXIS(LEFTY, 1), ""},
    {ACTION_STEP, WEST, KEY(KP_4, KP_4, ""), AXIS(LEFTX, -1), ""},
    {ACTION_STEP, NORTH, KEY(KP_8, KP_8, ""), AXIS(LEFTY, -1), ""},
    {ACTION_CONFIRM, 0, KEY(RETURN, RETURN, "Enter"), BUTTON(A), "A"},
    {ACTION_CONFIRM, 0, KEY(KP_ENTER, KP_ENTER, ""), NO_PAD},
    {ACTION_CANCEL, 0, KEY(ESCAPE, ESCAPE, "Esc"), BUTTON(B), "B"},
    {ACTION_MENU, 0, KEY(F10, F10, "Esc"), BUTTON(START), "Start"},
    {ACTION_FULL_SCREEN, 0, KEY(F11, F11, "F11"), NO_PAD},
    {ACTION_MUTE, 0, KEY(m, M, "M"), NO_PAD},
    {ACTION_END_TURN, 0, KEY(SPACE, SPACE, "Space"), BUTTON(Y), "Y"},
    {ACTION_NEXT_UNIT, 0, KEY(TAB, TAB, "Tab"), BUTTON(RIGHTSHOULDER), "RB"},
    {ACTION_NEXT_ABILITY, 0, KEY(e, E, "E"), BUTTON(X), "X"},
    {ACTION_ABILITY, 0, KEY(1, 1, "1"), NO_PAD},
    {ACTION_ABILITY, 1, KEY(2, 2, "2"), NO_PAD},
    {ACTION_ABILITY, 2, KEY(3, 3, "3"), NO_PAD},
    {ACTION_ABILITY, 3, KEY(4, 4, "4"), NO_PAD},
    {ACTION_ABILITY, 4, KEY(5, 5, "5"), NO_PAD},
    {ACTION_ABILITY, 5, KEY(6, 6, "6"), NO_PAD},
    {ACTION_ABILITY, 6, KEY(7, 7, "7"), NO_PAD},
    {ACTION_ABILITY, 7, KEY(8, 8, "8"), NO_PAD},
    {ACTION_ABILITY, 8, KEY(9, 9, "9"), NO_PAD},
    {ACTION_UNDO, 0, KEY(z, Z, "Z"), AXIS(TRIGGERLEFT, 1), "LT"},
    {ACTION_REDO, 0, KEY(y, Y, "Y"), AXIS(TRIGGERRIGHT, 1), "RT"},
    {ACTION_FORESIGHT, 0, KEY(f, F, "F"), BUTTON(LEFTSTICK), "LS"},
    {ACTION_THREAT, 0, KEY(t, T, "T"), BUTTON(LEFTSHOULDER), "LB"},
    {ACTION_HINT, 0, KEY(h, H, "H"), BUTTON(BACK), "Back"},
    {ACTION_WHY, 0, KEY(F3, F3, "F3"), BUTTON(RIGHTSTICK), "RS"},
    {ACTION_ZOOM, 1, KEY(EQUALS, EQUALS, "+"), AXIS(RIGHTY, -1), "RS up"},
    {ACTION_ZOOM, -1, KEY(MINUS, MINUS, "−"), AXIS(RIGHTY, 1), "RS down"},
    {ACTION_ZOOM, 1, KEY(PLUS, KP_PLUS, ""), NO_PAD},
    {ACTION_ZOOM, -1, KEY(KP_MINUS, KP_MINUS, ""), NO_PAD},
    {ACTION_PAN, EAST, KEY(d, D, "D"), NO_PAD},
    {ACTION_PAN, SOUTH, KEY(s, S, "S"), NO_PAD},
    {ACTION_PAN, WEST, KEY(a, A, "A"), NO_PAD},
    {ACTION_PAN, NORTH, KEY(w, W, "W"), NO_PAD},
};

static const Input NOTHING = {ACTION_NONE, 0, 0};

static Input input_of(const Binding *binding) {
    return binding != NULL ? (Input){binding->action, binding->value, 0} : NOTHING;
}

static bool repeats(Action action) {
    return action == ACTION_STEP || action == ACTION_PAN || action == ACTION_ZOOM;
}

static const Binding *binding_for_key(SDL_Keysym pressed) {
    const bool is_latin_letter = pressed.sym >= SDLK_a && pressed.sym <= SDLK_z;
    const bool in_number_row =
        pressed.scancode >= SDL_SCANCODE_1 && pressed.scancode <= SDL_SCANCODE_9;
    const Binding *by_place = NULL;
    for (const Binding *binding = BINDINGS; binding < BINDINGS + COUNT_OF(BINDINGS); binding++) {
        if (binding->key == pressed.sym && !in_number_row) {
            return binding;
        }
        if (binding->place == pressed.scancode && !is_latin_letter) {
            by_place = binding;
        }
    }
    return by_place;
}

static Input from_key(Controls *controls, const SDL_KeyboardEvent *key) {
    /* Alt and Tab, and the like, belong to the desktop. */
    if ((key->keysym.mod & (KMOD_ALT | KMOD_GUI)) != 0) {
        return NOTHING;
    }
    Input input = input_of(binding_for_key(key->keysym));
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
    for (const Binding *binding = BINDINGS; binding < BINDINGS + COUNT_OF(BINDINGS); binding++) {
        input = binding->pad == pad ? input_of(binding) : input;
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
    return from_pad(controls, AXIS_END(motion->axis, now != 0 ? now : before), now != 0);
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
        return from_pad(controls, event->cbutton.button + 1, event->cbutton.state == SDL_PRESSED);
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
    for (const Binding *binding = BINDINGS; binding < BINDINGS + COUNT_OF(BINDINGS); binding++) {
        if (binding->action == action && binding->value == value) {
            return controls->device == DEVICE_PAD ? binding->pad_name : binding->key_name;
        }
    }
    return "";
}
