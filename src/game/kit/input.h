/* Mouse, keyboard and gamepad all become actions, so a screen never asks which was used. */
#ifndef GRAVESIGHT_GAME_KIT_INPUT_H
#define GRAVESIGHT_GAME_KIT_INPUT_H

#include <SDL.h>

#include "game/kit/geometry.h"

typedef enum {
    ACTION_NONE,
    /* The pointer. */
    ACTION_POINT,
    ACTION_PRESS,
    ACTION_DRAG,  /* moved while pressed, by Controls.moved */
    ACTION_CLICK, /* released where it was pressed */
    ACTION_DROP,  /* released after a drag */
    ACTION_BACK,  /* the other button: cancels, and never opens a menu */
    /* Anywhere. */
    ACTION_STEP, /* value: a direction, as on the grid */
    ACTION_CONFIRM,
    ACTION_CANCEL,
    ACTION_MENU,
    ACTION_CHOOSE, /* a screen's own button; value: which; step: -1 or 1 for a stepper */
    ACTION_FULL_SCREEN,
    ACTION_MUTE,
    /* In play. */
    ACTION_END_TURN,
    ACTION_NEXT_UNIT,
    ACTION_ABILITY, /* value: the slot */
    ACTION_NEXT_ABILITY,
    ACTION_UNDO,
    ACTION_REDO,
    ACTION_FORESIGHT,
    ACTION_THREAT,
    ACTION_HINT,
    ACTION_WHY,
    ACTION_ZOOM, /* value: -1 or 1 */
    ACTION_PAN,  /* value: a direction */
} Action;

typedef struct {
    Action action;
    int value;
    int step;
} Input;

typedef enum { DEVICE_MOUSE, DEVICE_KEYS, DEVICE_PAD } Device;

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
} Controls;

/* `units_per_point` turns window positions into design units. */
Input input_translate(Controls *controls, const SDL_Event *event, float units_per_point);
/* Once every step: a held direction, when it is due to repeat. */
Input input_repeat(Controls *controls);

/* The key or button for an action on the device in use, or "". */
const char *input_prompt(const Controls *controls, Action action, int value);

static inline Vec input_direction(int direction) {
    const float sign = direction < 2 ? 1 : -1;
    return direction % 2 == 0 ? (Vec){sign, 0} : (Vec){0, sign};
}

#endif
