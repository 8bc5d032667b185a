/* Mouse, keyboard and gamepad all become actions, so a screen never asks which was used. */
#ifndef GRAVESIGHT_GAME_KIT_INPUT_H
#define GRAVESIGHT_GAME_KIT_INPUT_H

#include "game/kit/bindings.h"
#include "game/kit/geometry.h"
#include "gravesight/base/text.h"

typedef enum { DEVICE_MOUSE, DEVICE_KEYS, DEVICE_PAD } Device;

enum { LONGEST_KEY_LABEL = 24 };

typedef struct {
    Device device; /* the last one used */
    Vec pointer;   /* in design units */
    Vec moved;
    Vec pressed_at;
    bool is_pressed;
    bool is_dragging;
    Input held; /* on a pad, which has no repeat of its own */
    int held_steps;
    int axes[SDL_CONTROLLER_AXIS_MAX]; /* -1, 0 or 1 */
    Keymap keymap;
    char key_labels[MAX_BINDINGS][LONGEST_KEY_LABEL];
    bool wants_key;  /* every key but Escape comes as ACTION_KEY */
    bool wants_text; /* keys that type are no shortcuts */
    char typed[SDL_TEXTINPUTEVENT_TEXT_SIZE];
} Controls;

void controls_use_keymap(Controls *controls, const Keymap *keymap);
void controls_want_text(Controls *controls, bool wants_text);

/* `units_per_point` turns window positions into design units. */
Input input_translate(Controls *controls, const SDL_Event *event, float units_per_point);
/* Once every step: a held direction, when it is due to repeat. */
Input input_repeat(Controls *controls);

/* The key or button for an action on the device in use, or "". */
const char *input_prompt(const Controls *controls, Action action, int value);
/* How to choose what is under the cursor: "Click", or "Press Enter". It lives in `words`. */
const char *input_verb(const Controls *controls, Text *words);

static inline Vec input_direction(int direction) {
    const float sign = direction < 2 ? 1 : -1;
    return direction % 2 == 0 ? (Vec){sign, 0} : (Vec){0, sign};
}

#endif
