#include "game/kit/display.h"

#include "game/kit/canvas.h"

enum { MOST_SOFTWARE_PIXELS = 1920 * 1200 };

/* The largest whole or half multiple of the design size that leaves room on the desktop. */
static float first_scale(SDL_Rect desktop) {
    const float fitting = canvas_fitting_scale(desktop.w, desktop.h);
    return fitting < 1 ? fitting : fmaxf(1, floorf(fitting * 0.85F * 2) / 2);
}

static bool has_driver(const char *name) {
    return SDL_strcmp(SDL_GetCurrentVideoDriver(), name) == 0;
}

/* On a desktop of this size the processor draws a frame in a few milliseconds, and loading OpenGL
 * would take most of the launch and of the memory. Only X11 shows a frame without it. */
static void choose_renderer(SDL_Rect desktop) {
    if (has_driver("x11") && desktop.w * desktop.h <= MOST_SOFTWARE_PIXELS) {
        SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
}

bool display_open(SDL_Window **window, SDL_Renderer **renderer) {
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        return false;
    }
    /* With no display SDL falls back on a driver that shows nothing, and the game would hang. */
    if (SDL_GetHint(SDL_HINT_VIDEODRIVER) == NULL && has_driver("offscreen")) {
        SDL_SetError("there is no display");
        return false;
    }
    SDL_Rect desktop = {0, 0, DESIGN_WIDTH, DESIGN_HEIGHT};
    SDL_GetDisplayUsableBounds(0, &desktop);
    choose_renderer(desktop);
    const float scale = first_scale(desktop);
    *window = SDL_CreateWindow("Gravesight", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                               (int)(DESIGN_WIDTH * scale), (int)(DESIGN_HEIGHT * scale),
                               SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    *renderer = *window != NULL ? SDL_CreateRenderer(*window, -1, 0) : NULL;
    if (*renderer == NULL) {
        return false;
    }
    SDL_SetWindowMinimumSize(*window, DESIGN_WIDTH / 2, DESIGN_HEIGHT / 2);
    /* The software renderer would only imitate it by sleeping, which the loop does already. */
    SDL_RendererInfo info;
    if (SDL_GetRendererInfo(*renderer, &info) == 0 &&
        (info.flags & SDL_RENDERER_ACCELERATED) != 0) {
        SDL_RenderSetVSync(*renderer, 1);
    }
    return true;
}
