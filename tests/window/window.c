#include "window/window.h"

#include "game/menus/menus.h"

enum { STEPS_A_FRAME = 15, MOST_FRAMES = 4000 };

int window_setup(void **state) {
    Window *window = memory_alloc(1, sizeof *window);
    void *scene = NULL;
    scene_setup(&scene);
    window->scene = scene;
    *state = window;
    void *files = NULL;
    if (program_setup(&files) != 0) {
        return -1;
    }
    window->files = files;
    const char *driver = SDL_getenv("GRAVESIGHT_TEST_DRIVER");
    SDL_setenv("SDL_VIDEODRIVER", driver != NULL ? driver : "dummy", 1);
    SDL_setenv("SDL_AUDIODRIVER", "none such", 0);

    if (!app_open(&window->app, (Paths){0})) {
        return -1;
    }
    window->scene->scribe = &window->app.archive.scribe;
    window_resize(window, DESIGN_WIDTH, DESIGN_HEIGHT);
    return 0;
}

int window_teardown(void **state) {
    Window *window = *state;
    void *scene = window->scene;
    void *files = window->files;
    window->scene->scribe = NULL;
    app_close(&window->app);
    workshop_free(&window->workshop);
    scene_teardown(&scene);
    free(window);
    return program_teardown(&files);
}

void window_reopen(Window *window, Paths folders) {
    app_close(&window->app);
    assert_true(app_open(&window->app, folders));
}

static void take_events(Window *window) {
    do {
        app_frame(&window->app, 1);
    } while (SDL_HasEvents(SDL_QUIT, SDL_USEREVENT) && window->app.depth > 0);
}

void window_launch(Window *window, const char *subject) {
    app_close(&window->app);
    workshop_free(&window->workshop);
    window->options = (Options){.subject = subject, .seed = 1};
    window->workshop = workshop_load(&window->options);
    assert_true(app_open(&window->app, workshop_asset_folders(&window->workshop)));
    workshop_open(&window->app, &window->workshop);
    take_events(window);
}

Window *window_title(void **state) {
    Window *window = *state;
    scene_load_shipped(window->scene);
    window->app.content = window->scene->content;
    title_open(&window->app);
    take_events(window);
    return window;
}

void window_play(Window *window, const char *battle) {
    App *app = &window->app;
    app->content = window->scene->content;
    const Match match = match_usual(app, content_find(app->content, KIND_BATTLE, battle));
    stage_open(app, &match);
    take_events(window);
}

Window *window_battle(void **state, const char *picture, const char *cast, const char *more) {
    Window *window = *state;
    void *scene = window->scene;
    scene_stage(&scene, picture, cast, more);
    window_play(window, "Stage");
    return window;
}

Stage *window_stage(Window *window) {
    Stage *stage = app_find(&window->app, &STAGE_SCREEN);
    if (stage == NULL) {
        fail_msg("no battle is on screen");
        abort();
    }
    return stage;
}

bool window_shows_dialog(const Window *window) {
    return window->app.screens[window->app.depth - 1].type->is_dialog;
}

void window_send(Window *window, SDL_Event event) {
    SDL_PushEvent(&event);
    take_events(window);
}

void window_key(Window *window, SDL_Keycode key) {
    window_send(window, (SDL_Event){.key = {.type = SDL_KEYDOWN,
                                            .keysym = {SDL_GetScancodeFromKey(key), key, 0, 0}}});
}

void window_point(Window *window, Vec at) {
    const Canvas *canvas = &window->app.canvas;
    window_send(window, (SDL_Event){.motion = {.type = SDL_MOUSEMOTION,
                                               .x = canvas_pixels(canvas, at.x),
                                               .y = canvas_pixels(canvas, at.y)}});
}

static void send_button(Window *window, Vec at, Uint8 button, bool is_down) {
    const Canvas *canvas = &window->app.canvas;
    window_send(window,
                (SDL_Event){.button = {.type = is_down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                       .button = button,
                                       .state = is_down ? SDL_PRESSED : SDL_RELEASED,
                                       .x = canvas_pixels(canvas, at.x),
                                       .y = canvas_pixels(canvas, at.y)}});
}

void window_click(Window *window, Vec at, Uint8 button) {
    send_button(window, at, button, true);
    send_button(window, at, button, false);
}

void window_drag(Window *window, Vec from, Vec to) {
    window_point(window, from);
    send_button(window, from, SDL_BUTTON_LEFT, true);
    window_point(window, to);
    send_button(window, to, SDL_BUTTON_LEFT, false);
}

static Vec tile_on_screen(Window *window, int x, int y) {
    return camera_to_screen(&window_stage(window)->camera, (Vec){(float)x + 0.5F, (float)y + 0.5F});
}

void window_point_tile(Window *window, int x, int y) {
    window_point(window, tile_on_screen(window, x, y));
}

void window_click_tile(Window *window, int x, int y) {
    window_click(window, tile_on_screen(window, x, y), SDL_BUTTON_LEFT);
}

void window_press(Window *window, Action action, int value) {
    const Hotspots *hotspots = &window->app.hotspots;
    for (int i = 0; i < hotspots->list.count; i++) {
        const Hotspot *hotspot = &hotspots->list.items[i];
        if (hotspot->input.action == action && hotspot->input.value == value) {
            window_click(window, box_centre(hotspot->box), SDL_BUTTON_LEFT);
            return;
        }
    }
    fail_msg("nothing on screen has action %d and value %d", action, value);
}

void window_tap(Window *window, int device, SDL_GameControllerButton button) {
    SDL_Joystick *pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(device));
    assert_non_null(pad);
    for (int down = 1; down >= 0; down--) {
        SDL_JoystickSetVirtualButton(pad, button, (Uint8)down);
        window_send(window, (SDL_Event){.type = SDL_USEREVENT});
    }
}

int window_plug_in(Window *window) {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    const int device = SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
    window_send(window, (SDL_Event){.type = SDL_USEREVENT});
    return device;
}

void window_resize(Window *window, int w, int h) {
    SDL_SetWindowSize(window->app.window, w, h);
    take_events(window);
    canvas_begin_frame(&window->app.canvas);
}

/* So that the count of frames does not depend on how busy the machine is. */
static void await_thought(Thinker *thinker) {
    while (thinker->is_started && SDL_AtomicGet(&thinker->is_done) == 0) {
        SDL_Delay(1);
    }
}

float window_settle(Window *window) {
    int frames = 0;
    do {
        assert_true(++frames < MOST_FRAMES);
        Stage *stage = app_find(&window->app, &STAGE_SCREEN);
        if (stage != NULL) {
            await_thought(&stage->opponent);
            await_thought(&stage->hint.thinker);
        }
        app_frame(&window->app, STEPS_A_FRAME);
    } while (window->app.is_busy);
    return (float)(frames * STEPS_A_FRAME) * STEP_SECONDS;
}

uint64_t window_picture(Window *window) {
    app_frame(&window->app, 0);
    const SDL_Surface *screen = SDL_GetWindowSurface(window->app.window);
    return hash_bytes(0, screen->pixels, (size_t)screen->pitch * (size_t)screen->h);
}
