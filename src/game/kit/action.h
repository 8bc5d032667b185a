/* What the player asks for, whichever device it came from. */
#ifndef GRAVESIGHT_GAME_KIT_ACTION_H
#define GRAVESIGHT_GAME_KIT_ACTION_H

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
    ACTION_KEY,  /* value: the key itself, while Controls.wants_key is set */
    ACTION_TYPE, /* Controls.typed, while Controls.wants_text is set */
    ACTION_ERASE,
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

#endif
