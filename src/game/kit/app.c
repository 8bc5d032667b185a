#include "game/kit/app.h"

#include <SDL_image.h>

#include "game/kit/art.h"
#include "game/kit/display.h"
#include "game/kit/settings.h"

enum {
    AWAKE_STEPS = 6 * STEPS_PER_SECOND, /* how long idle motion goes on after the last input */
    MOST_STEPS_A_FRAME = 6,
    ICON_PIXELS = 128,
    TENDING_MS = 300,
};

bool app_open(App *app, Paths folders) {
    *app = (App){.assets.folders = folders};
    archive_open(&app->archive);
    if (!display_open(&app->window, &app->renderer) || TTF_Init() != 0 ||
        !canvas_open(&app->canvas, app->renderer, &app->assets)) {
        return false;
    }
    SDL_SetWindowIcon(app->window, art_surface(&app->canvas, "icon", ICON_PIXELS));
    SDL_StopTextInput();
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    audio_open(&app->audio, &app->assets);
    settings_load(app);
    settings_make_room(app);
    settings_apply(app);
    canvas_begin_frame(&app->canvas);
    return true;
}

bool app_open_on(App *app, SDL_Surface *surface, Paths folders) {
    *app = (App){.assets.folders = folders, .preferences = preferences_usual()};
    app->renderer = surface != NULL ? SDL_CreateSoftwareRenderer(surface) : NULL;
    if (app->renderer == NULL || TTF_Init() != 0 ||
        !canvas_open(&app->canvas, app->renderer, &app->assets)) {
        return false;
    }
    controls_use_keymap(&app->controls, &app->preferences.keymap);
    return true;
}

void app_free_closed(App *app) {
    for (int i = 0; i < app->closing.count; i++) {
        const Screen *screen = &app->closing.items[i];
        if (screen->type->close != NULL) {
            screen->type->close(screen->state);
        }
    }
    app->closing.count = 0;
}

void app_close(App *app) {
    app_pop_to(app, 0);
    app_free_closed(app);
    archive_close(&app->archive);
    free(app->closing.items);
    free(app->hotspots.list.items);
    audio_close(&app->audio);
    canvas_close(&app->canvas);
    assets_free(&app->assets);
    preferences_free(&app->preferences);
    text_free(&app->settings_file.trouble);
    if (app->renderer != NULL) {
        SDL_DestroyRenderer(app->renderer);
    }
    if (app->window != NULL) {
        SDL_DestroyWindow(app->window);
    }
    TTF_Quit();
    IMG_Quit();
    SDL_Quit();
}

void app_push(App *app, const ScreenType *type, void *state) {
    SDL_assert_release(app->depth < MAX_SCREENS);
    const char *music = NULL;
    if (app->depth > 0) {
        app->screens[app->depth - 1].focus = app->hotspots.focus;
        music = app->screens[app->depth - 1].music;
    }
    app->screens[app->depth++] = (Screen){type, state, .music = music};
    hotspots_forget(&app->hotspots);
}

void app_pop_to(App *app, int depth) {
    while (app->depth > depth) {
        *ARRAY_APPEND(app->closing) = app->screens[--app->depth];
    }
    hotspots_forget(&app->hotspots);
    if (app->depth > 0) {
        app->hotspots.focus = app->screens[app->depth - 1].focus;
    }
}

void app_pop(App *app) {
    app_pop_to(app, app->depth - 1);
}

void *app_find(const App *app, const ScreenType *type) {
    for (int i = app->depth - 1; i >= 0; i--) {
        if (app->screens[i].type == type) {
            return app->screens[i].state;
        }
    }
    return NULL;
}

void app_send(App *app, Input input) {
    if (input.action == ACTION_FULL_SCREEN) {
        app->preferences.is_full_screen = !app->preferences.is_full_screen;
        settings_changed(app);
    } else if (input.action == ACTION_MUTE) {
        app->preferences.is_muted = !app->preferences.is_muted;
        settings_changed(app);
    } else if (input.action != ACTION_NONE && app->depth > 0) {
        const Screen *top = &app->screens[app->depth - 1];
        top->type->handle(app, top->state, input);
    }
}

void app_set_music(App *app, const char *name) {
    app->screens[app->depth - 1].music = name;
}

void app_set_caption(App *app, const char *caption) {
    Text title = {0};
    SDL_SetWindowTitle(
        app->window, text_set(&title, "Gravesight%s%s", caption[0] != '\0' ? " - " : "", caption));
    text_free(&title);
}

static void take_input(App *app, Input input) {
    if (input.action == ACTION_NONE) {
        return;
    }
    app->idle_steps = 0;
    bool activated = false;
    input = hotspots_route(&app->hotspots, &app->controls, input, &activated);
    if (activated && input.action == ACTION_CHOOSE) {
        audio_play(&app->audio, "click");
    }
    app_send(app, input);
}

/* Returns whether the event may have changed what is on screen to be clicked. */
static bool take_event(App *app, const SDL_Event *event) {
    if (event->type == SDL_QUIT) {
        app_pop_to(app, 0);
    } else if (event->type == SDL_RENDER_TARGETS_RESET || event->type == SDL_RENDER_DEVICE_RESET) {
        canvas_forget(&app->canvas);
    } else if (event->type == SDL_WINDOWEVENT) {
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
            app->idle_steps = AWAKE_STEPS;
        }
        return event->window.event == SDL_WINDOWEVENT_SIZE_CHANGED;
    }
    int points = 1;
    SDL_GetWindowSize(app->window, &points, NULL);
    const Input input = input_translate(&app->controls, event, app->canvas.width / (float)points);
    take_input(app, input);
    return input.action != ACTION_NONE && input.action != ACTION_POINT &&
           input.action != ACTION_DRAG;
}

static void step(App *app) {
    take_input(app, input_repeat(&app->controls));
    if (app->depth == 0) {
        return;
    }
    const Screen *top = &app->screens[app->depth - 1];
    app->is_busy = top->type->logic != NULL && top->type->logic(app, top->state);
    app->idle_steps += app->idle_steps < AWAKE_STEPS;
    app->ambient = app->preferences.reduces_motion ? 0 : fmodf(app->ambient + STEP_SECONDS, 3600);
}

void app_draw(App *app) {
    canvas_begin_frame(&app->canvas);
    int first = app->depth - 1;
    while (first > 0 && app->screens[first].type->is_dialog) {
        first--;
    }
    for (int i = first; i < app->depth; i++) {
        hotspots_begin(&app->hotspots, i == app->depth - 1);
        app->screens[i].type->draw(app, app->screens[i].state);
    }
    if (app->overlay.draw != NULL) {
        app->overlay.draw(app, app->overlay.state);
    }
    SDL_RenderPresent(app->renderer);
}

static bool is_hidden(const App *app) {
    return (SDL_GetWindowFlags(app->window) & SDL_WINDOW_MINIMIZED) != 0;
}

static bool tend(App *app) {
    app->is_tended =
        app->overlay.tend != NULL && app->depth > 0 && app->overlay.tend(app, app->overlay.state);
    return app->is_tended;
}

void app_frame(App *app, int steps) {
    /* A frame is drawn between two clicks, so that the second meets what the first brought up. */
    SDL_Event event;
    while (SDL_PollEvent(&event) != 0 && !take_event(app, &event)) {
    }
    tend(app);
    for (int i = 0; i < steps; i++) {
        step(app);
    }
    app_free_closed(app);
    settings_flush(app);
    if (app->depth == 0) {
        return;
    }
    archive_watch(app);
    if (!is_hidden(app)) {
        app_draw(app);
    }
    app->awaits_music = audio_follow_music(&app->audio, app->screens[app->depth - 1].music);
}

bool app_is_resting(const App *app) {
    return !app->awaits_music &&
           (is_hidden(app) || (!app->is_busy && !app->is_tended && app->idle_steps == AWAKE_STEPS));
}

static Uint64 steps_so_far(void) {
    return SDL_GetTicks64() * STEPS_PER_SECOND / 1000;
}

static void rest(App *app) {
    if (is_hidden(app)) {
        SDL_WaitEvent(NULL);
    }
    while (SDL_WaitEventTimeout(NULL, TENDING_MS) == 0 && !tend(app)) {
    }
}

void app_run(App *app) {
    Uint64 done = steps_so_far();
    while (app->depth > 0) {
        if (app_is_resting(app)) {
            rest(app);
            done = steps_so_far() - 1;
        }
        /* Vertical sync proves nothing, so frames are capped here too. */
        while (steps_so_far() == done) {
            SDL_Delay(1);
        }
        const Uint64 now = steps_so_far();
        app_frame(app, (int)SDL_min(now - done, MOST_STEPS_A_FRAME));
        done = now;
    }
}
