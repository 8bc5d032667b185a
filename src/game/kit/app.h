/* The window, its stack of screens, and the fixed-step loop that runs the top one. */
#ifndef GRAVESIGHT_GAME_KIT_APP_H
#define GRAVESIGHT_GAME_KIT_APP_H

#include "game/kit/archive.h"
#include "game/kit/audio.h"
#include "game/kit/canvas.h"
#include "game/kit/hotspots.h"
#include "game/kit/preferences.h"

enum { STEPS_PER_SECOND = 60, MAX_SCREENS = 16 };
#define STEP_SECONDS (1.0F / STEPS_PER_SECOND)

/* `state` is whatever was pushed with the screen. */
typedef struct {
    void (*handle)(App *app, void *state, Input input);
    /* One step. Returns whether something is moving that must not rest. May be NULL. */
    bool (*logic)(App *app, void *state);
    void (*draw)(App *app, void *state);
    void (*close)(void *state); /* may be NULL */
    bool is_dialog;             /* drawn over the screen below, which waits */
} ScreenType;

typedef struct {
    const ScreenType *type;
    void *state;
    const char *music; /* NULL for none */
    Input focus;       /* where it was when another screen covered this one */
} Screen;

/* Runs beside the screens, whichever is on top, and draws over them. All zeros is none. */
typedef struct {
    /* Before every frame, and a few times a second at rest. Returns whether it needs frames. */
    bool (*tend)(App *app, void *state);
    void (*draw)(App *app, void *state);
    void *state;
} Overlay;

typedef struct {
    bool is_due;         /* the preferences have changed since it was written */
    bool is_unread;      /* it is damaged or newer, and must be kept aside */
    const char *heading; /* of the trouble with it, or NULL */
    Text trouble;
    bool is_untold;
} SettingsFile;

struct App {
    SDL_Window *window;
    SDL_Renderer *renderer;
    Assets assets;
    Canvas canvas;
    Audio audio;
    Controls controls;
    Hotspots hotspots;
    const Content *content; /* NULL if the data is broken */
    Preferences preferences;
    SettingsFile settings_file;
    Archive archive;
    Screen screens[MAX_SCREENS];
    int depth;
    Overlay overlay;
    ARRAY(Screen) closing; /* popped, and freed once their own code has returned */
    float ambient;         /* seconds, for idle motion; it stops at rest and with reduced motion */
    int idle_steps;
    bool is_busy;
    bool awaits_music;
    bool is_tended; /* the overlay needs frames */
};

/* False after a failure, which SDL_GetError describes. app_close is due either way. It takes
 * over `folders`, in which art and sounds are looked for, the last first. */
bool app_open(App *app, Paths folders);
/* The same with no window, sound or input. It draws on `surface`, and neither reads nor writes
 * anything in the user's folder. */
bool app_open_on(App *app, SDL_Surface *surface, Paths folders);
void app_close(App *app);

/* Runs until no screen is left. */
void app_run(App *app);
/* One turn of that loop, with no waiting: the events that have come, `steps` of logic, a frame. */
void app_frame(App *app, int steps);

void app_draw(App *app);
/* Frees the screens that have been popped. Not from their own code. */
void app_free_closed(App *app);

/* Whether nothing needs drawing until the next event. */
bool app_is_resting(const App *app);

void app_push(App *app, const ScreenType *type, void *state);
void app_pop(App *app);
void app_pop_to(App *app, int depth);
/* The state of the topmost screen of that type, or NULL. */
void *app_find(const App *app, const ScreenType *type);
/* Gives an input to the top screen, as if it had come from the player. */
void app_send(App *app, Input input);

/* Names the top screen's music. A screen that names none has that of the one below it. */
void app_set_music(App *app, const char *name);
/* The window's title is the game's name, then this. */
void app_set_caption(App *app, const char *caption);

#endif
