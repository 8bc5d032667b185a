/* Which key and which button of a pad mean each action, and the player's changes to the keys. */
#ifndef GRAVESIGHT_GAME_KIT_BINDINGS_H
#define GRAVESIGHT_GAME_KIT_BINDINGS_H

#include <SDL.h>
#include <stdbool.h>

#include "game/kit/action.h"

enum { MAX_BINDINGS = 64, NO_BINDING = -1 };

/* A pad's buttons keep SDL's numbers, plus 1; each end of each axis follows them. */
#define PAD_BUTTON(button) ((button) + 1)
#define PAD_AXIS(axis, sign) (SDL_CONTROLLER_BUTTON_MAX + 1 + 2 * (axis) + ((sign) > 0))

typedef struct {
    const char *name;  /* in the settings file, so it never changes; NULL if the key is fixed */
    const char *title; /* on the page of keys */
    Action action;
    int value;
    SDL_Keycode key; /* unless the player has chosen another */
    int pad;
    const char *pad_name;
} Binding;

/* Those with a name come first, so a key that the player chose wins over a fixed one. */
extern const Binding BINDINGS[];
extern const int BINDING_COUNT;

/* The key chosen for each binding, or 0. All zeros is the usual keys. */
typedef struct {
    SDL_Keycode chosen[MAX_BINDINGS];
} Keymap;

SDL_Keycode keymap_key(const Keymap *keymap, int binding);
/* The binding that a press means, or NO_BINDING. */
int keymap_find(const Keymap *keymap, SDL_Keysym pressed);
/* Binds a key that key_can_be_bound. If another binding had it, the two swap keys and that one is
 * returned; otherwise NO_BINDING. */
int keymap_bind(Keymap *keymap, int binding, SDL_Keycode key);

/* The key to bind for a press: one that goes on working when the layout changes script. */
SDL_Keycode key_pressed(SDL_Keysym pressed);
bool key_can_be_bound(SDL_Keycode key);
/* As a prompt shows it. The string lasts until the next call. */
const char *key_label(SDL_Keycode key);

#endif
