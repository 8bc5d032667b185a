#include "game/kit/bindings.h"

#include "gravesight/base/memory.h"

enum { EAST, SOUTH, WEST, NORTH };
enum { LAST_LATIN = 0x24F };

#define BUTTON(name) PAD_BUTTON(SDL_CONTROLLER_BUTTON_##name)
#define AXIS(name, sign) PAD_AXIS(SDL_CONTROLLER_AXIS_##name, sign)
#define NO_PAD 0, ""
#define FIXED NULL, NULL

const Binding BINDINGS[] = {
    {"Up", "Up", ACTION_STEP, NORTH, SDLK_UP, BUTTON(DPAD_UP), "Up"},
    {"Down", "Down", ACTION_STEP, SOUTH, SDLK_DOWN, BUTTON(DPAD_DOWN), "Down"},
    {"Left", "Left", ACTION_STEP, WEST, SDLK_LEFT, BUTTON(DPAD_LEFT), "Left"},
    {"Right", "Right", ACTION_STEP, EAST, SDLK_RIGHT, BUTTON(DPAD_RIGHT), "Right"},
    {"Confirm", "Confirm", ACTION_CONFIRM, 0, SDLK_RETURN, BUTTON(A), "A"},
    {"EndTurn", "End the turn", ACTION_END_TURN, 0, SDLK_SPACE, BUTTON(Y), "Y"},
    {"NextUnit", "Next mage or site", ACTION_NEXT_UNIT, 0, SDLK_TAB, BUTTON(RIGHTSHOULDER), "RB"},
    {"Undo", "Undo", ACTION_UNDO, 0, SDLK_z, AXIS(TRIGGERLEFT, 1), "LT"},
    {"Redo", "Redo", ACTION_REDO, 0, SDLK_y, AXIS(TRIGGERRIGHT, 1), "RT"},
    {"Foresight", "Foresight", ACTION_FORESIGHT, 0, SDLK_f, BUTTON(LEFTSTICK), "LS"},
    {"Threats", "Threats", ACTION_THREAT, 0, SDLK_t, BUTTON(LEFTSHOULDER), "LB"},
    {"NextSpell", "Next spell", ACTION_NEXT_ABILITY, 0, SDLK_e, BUTTON(X), "X"},
    {"Spell1", "Spell 1", ACTION_ABILITY, 0, SDLK_1, NO_PAD},
    {"Spell2", "Spell 2", ACTION_ABILITY, 1, SDLK_2, NO_PAD},
    {"Spell3", "Spell 3", ACTION_ABILITY, 2, SDLK_3, NO_PAD},
    {"Spell4", "Spell 4", ACTION_ABILITY, 3, SDLK_4, NO_PAD},
    {"Spell5", "Spell 5", ACTION_ABILITY, 4, SDLK_5, NO_PAD},
    {"Spell6", "Spell 6", ACTION_ABILITY, 5, SDLK_6, NO_PAD},
    {"Spell7", "Spell 7", ACTION_ABILITY, 6, SDLK_7, NO_PAD},
    {"Spell8", "Spell 8", ACTION_ABILITY, 7, SDLK_8, NO_PAD},
    {"Spell9", "Spell 9", ACTION_ABILITY, 8, SDLK_9, NO_PAD},
    {"Hint", "Hint", ACTION_HINT, 0, SDLK_h, BUTTON(BACK), "Back"},
    {"ScrollUp", "Scroll up", ACTION_PAN, NORTH, SDLK_w, NO_PAD},
    {"ScrollDown", "Scroll down", ACTION_PAN, SOUTH, SDLK_s, NO_PAD},
    {"ScrollLeft", "Scroll left", ACTION_PAN, WEST, SDLK_a, NO_PAD},
    {"ScrollRight", "Scroll right", ACTION_PAN, EAST, SDLK_d, NO_PAD},
    {"ZoomIn", "Zoom in", ACTION_ZOOM, 1, SDLK_EQUALS, AXIS(RIGHTY, -1), "RS up"},
    {"ZoomOut", "Zoom out", ACTION_ZOOM, -1, SDLK_MINUS, AXIS(RIGHTY, 1), "RS down"},
    {"Why", "A foe's reasoning", ACTION_WHY, 0, SDLK_F3, BUTTON(RIGHTSTICK), "RS"},
    {"FullScreen", "Full screen", ACTION_FULL_SCREEN, 0, SDLK_F11, NO_PAD},
    {"Mute", "Mute", ACTION_MUTE, 0, SDLK_m, NO_PAD},
    /* Escape always leads out, whatever else has been rebound. */
    {FIXED, ACTION_CANCEL, 0, SDLK_ESCAPE, BUTTON(B), "B"},
    {FIXED, ACTION_MENU, 0, SDLK_ESCAPE, BUTTON(START), "Start"},
    {FIXED, ACTION_MENU, 0, SDLK_F10, NO_PAD},
    {FIXED, ACTION_STEP, NORTH, SDLK_KP_8, AXIS(LEFTY, -1), ""},
    {FIXED, ACTION_STEP, SOUTH, SDLK_KP_2, AXIS(LEFTY, 1), ""},
    {FIXED, ACTION_STEP, WEST, SDLK_KP_4, AXIS(LEFTX, -1), ""},
    {FIXED, ACTION_STEP, EAST, SDLK_KP_6, AXIS(LEFTX, 1), ""},
    {FIXED, ACTION_CONFIRM, 0, SDLK_KP_ENTER, NO_PAD},
    {FIXED, ACTION_ZOOM, 1, SDLK_PLUS, NO_PAD},
    {FIXED, ACTION_ZOOM, 1, SDLK_KP_PLUS, NO_PAD},
    {FIXED, ACTION_ZOOM, -1, SDLK_KP_MINUS, NO_PAD},
};

const int BINDING_COUNT = COUNT_OF(BINDINGS);
_Static_assert(COUNT_OF(BINDINGS) <= MAX_BINDINGS, "a keymap has room for every binding");

SDL_Keycode keymap_key(const Keymap *keymap, int binding) {
    return keymap->chosen[binding] != 0 ? keymap->chosen[binding] : BINDINGS[binding].key;
}

static int binding_with(const Keymap *keymap, SDL_Keycode key) {
    for (int binding = 0; binding < BINDING_COUNT; binding++) {
        if (keymap_key(keymap, binding) == key) {
            return binding;
        }
    }
    return NO_BINDING;
}

/* What an American keyboard has in that place. */
static SDL_Keycode key_at(SDL_Scancode place) {
    return SDL_GetKeyFromName(SDL_GetScancodeName(place));
}

SDL_Keycode key_pressed(SDL_Keysym pressed) {
    /* A French keyboard has its digits only with Shift. */
    const bool in_number_row =
        pressed.scancode >= SDL_SCANCODE_1 && pressed.scancode <= SDL_SCANCODE_0;
    const bool is_other_script = pressed.sym > LAST_LATIN && pressed.sym < SDLK_SCANCODE_MASK;
    return in_number_row || is_other_script ? key_at(pressed.scancode) : pressed.sym;
}

int keymap_find(const Keymap *keymap, SDL_Keysym pressed) {
    const int binding = binding_with(keymap, key_pressed(pressed));
    const bool is_letter = pressed.sym >= SDLK_a && pressed.sym <= SDLK_z;
    /* Many layouts have no key for a sign such as '=', so its place stands in. */
    return binding != NO_BINDING || is_letter ? binding
                                              : binding_with(keymap, key_at(pressed.scancode));
}

int keymap_bind(Keymap *keymap, int binding, SDL_Keycode key) {
    const int holder = binding_with(keymap, key);
    const bool swaps = holder != NO_BINDING && holder != binding && BINDINGS[holder].name != NULL;
    if (swaps) {
        keymap->chosen[holder] = keymap_key(keymap, binding);
    }
    keymap->chosen[binding] = key;
    return swaps ? holder : NO_BINDING;
}

bool key_can_be_bound(SDL_Keycode key) {
    const bool is_modifier = (key >= SDLK_LCTRL && key <= SDLK_RGUI) || key == SDLK_MODE;
    /* The settings file holds it by name, and there '#' starts a comment. */
    const char *name = SDL_GetKeyName(key);
    return key != SDLK_UNKNOWN && key != SDLK_ESCAPE && !is_modifier &&
           SDL_strchr(name, '#') == NULL && SDL_GetKeyFromName(name) == key;
}

const char *key_label(SDL_Keycode key) {
    static const struct {
        SDL_Keycode key;
        const char *label;
    } PLAINER[] = {
        {SDLK_RETURN, "Enter"}, {SDLK_ESCAPE, "Esc"}, {SDLK_EQUALS, "+"}, {SDLK_MINUS, "−"}};
    for (int i = 0; i < COUNT_OF(PLAINER); i++) {
        if (PLAINER[i].key == key) {
            return PLAINER[i].label;
        }
    }
    return SDL_GetKeyName(key);
}
