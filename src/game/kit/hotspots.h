/* What can be clicked or chosen. A screen lists its hotspots as it draws them, so they always match
 * what is shown. */
#ifndef GRAVESIGHT_GAME_KIT_HOTSPOTS_H
#define GRAVESIGHT_GAME_KIT_HOTSPOTS_H

#include "game/kit/input.h"
#include "gravesight/base/memory.h"

typedef enum {
    HOTSPOT_PLAIN,   /* for the pointer alone; keys and pads have a shortcut */
    HOTSPOT_CHOICE,  /* can take the focus */
    HOTSPOT_STEPPER, /* the same, and steps left and right */
} HotspotKind;

typedef struct {
    Box box;
    Input input;
    HotspotKind kind;
} Hotspot;

typedef struct {
    ARRAY(Hotspot) list;
    Input focus;
    bool is_live; /* false for a screen under a dialog */
} Hotspots;

void hotspots_begin(Hotspots *hotspots, bool is_live);
/* When the screen changes. */
void hotspots_forget(Hotspots *hotspots);

/* Returns whether it is under the pointer or has the focus. The first choice added takes the focus
 * if none has it. */
bool hotspots_add(Hotspots *hotspots, const Controls *controls, Hotspot hotspot);

/* The hotspot under the point, or NULL. */
const Hotspot *hotspots_at(const Hotspots *hotspots, Vec point);

/* Turns a press on a hotspot, or confirming the focused one, into its input, and moves the focus.
 * Other input passes through. */
Input hotspots_route(Hotspots *hotspots, Controls *controls, Input input, bool *activated);

#endif
