/* The player's choices, and the text in which they are remembered. */
#ifndef GRAVESIGHT_GAME_KIT_PREFERENCES_H
#define GRAVESIGHT_GAME_KIT_PREFERENCES_H

#include "game/kit/bindings.h"
#include "gravesight/content/content.h"

enum { FASTEST = 4, SCALE_TO_FIT = 0, LARGEST_SCALE = 400 };

typedef struct {
    int music_volume; /* 0 to LOUDEST */
    int effects_volume;
    bool is_muted;
    bool is_full_screen;
    int scale; /* pixels to 100 design units, or SCALE_TO_FIT */
    int speed; /* how many times as fast animations play */
    bool reduces_motion;
    const DifficultyDef *difficulty;
    /* The one last chosen, or empty. It outlasts a run without the mod that defines it. */
    Text difficulty_name;
    Keymap keymap;
} Preferences;

/* For preferences_free. */
Preferences preferences_usual(void);
void preferences_free(Preferences *preferences);

/* Reads all of the file or none: after any problem, which it reports, it returns the usual ones. */
Preferences preferences_read(const char *path, Diagnostics *diagnostics);
void preferences_write(const Preferences *preferences, Text *text);

#endif
