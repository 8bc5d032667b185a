/* The fixture for tests of the screens: the real App, given SDL events, one frame at a time. */
#ifndef GRAVESIGHT_WINDOW_WINDOW_H
#define GRAVESIGHT_WINDOW_WINDOW_H

#include "game/stage/stage.h"
#include "game/workshop/workshop.h"
#include "support/program.h"
#include "support/scene.h"

typedef struct {
    App app;
    Scene *scene;   /* owns the content */
    Program *files; /* a scratch folder, which holds the user's own */
    Options options;
    Workshop workshop; /* owns the content in its place, after window_launch */
} Window;

int window_setup(void **state);
int window_teardown(void **state);
#define WINDOW_TEST(test) cmocka_unit_test_setup_teardown(test, window_setup, window_teardown)

/* Quits and starts again with no screen open, as app_open does with `folders`. */
void window_reopen(Window *window, Paths folders);

/* Quits and starts the whole game, as `gravesight play SUBJECT` does, or with NULL `gravesight`. */
void window_launch(Window *window, const char *subject);

/* The title screen, on the shipped data. */
Window *window_title(void **state);
/* A battle for a person, described as for scene_stage. */
Window *window_battle(void **state, const char *picture, const char *cast, const char *more);
/* The same for the battle of that name in the scene's content. */
void window_play(Window *window, const char *battle);

/* The battle screen, whether or not a dialog is over it. */
Stage *window_stage(Window *window);
bool window_shows_dialog(const Window *window);

/* Each of these sends its events and runs the frames that take them in. */
void window_send(Window *window, SDL_Event event);
void window_key(Window *window, SDL_Keycode key);
void window_point(Window *window, Vec at);
void window_drag(Window *window, Vec from, Vec to);
void window_click(Window *window, Vec at, Uint8 button);
void window_point_tile(Window *window, int x, int y);
void window_click_tile(Window *window, int x, int y);
/* Clicks the middle of the hotspot with that action and value, which must be on screen. */
void window_press(Window *window, Action action, int value);
/* A virtual pad. Returns its device index, for window_tap. */
int window_plug_in(Window *window);
void window_tap(Window *window, int device, SDL_GameControllerButton button);
void window_resize(Window *window, int w, int h);

/* Runs until nothing is moving or thinking. Returns the seconds of game time that it took. */
float window_settle(Window *window);

/* A hash of the frame that is on screen. */
uint64_t window_picture(Window *window);

#endif
