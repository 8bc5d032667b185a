/* A player who has one device alone: a mouse, a keyboard or a virtual pad. */
#ifndef GRAVESIGHT_WINDOW_HAND_H
#define GRAVESIGHT_WINDOW_HAND_H

#include "window/window.h"

typedef struct {
    Window *window;
    Device device;
    int pad;
} Hand;

Hand hand_on(Window *window, Device device);

/* By its button on screen, its key or its button on the pad. */
void hand_act(Hand hand, Action action, int value);
/* One step along the longer axis of `way`. */
void hand_step(Hand hand, Vec way);

/* Goes to a button of a menu and takes it. */
void hand_choose(Hand hand, Hotspot target);
/* The same by its place in the order drawn, where -1 is the last. */
void hand_choose_nth(Hand hand, int place);

#endif
