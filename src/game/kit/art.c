#include "game/kit/art.h"

#include <SDL_image.h>

#include "gravesight/base/hash.h"
#include "gravesight/base/numbers.h"

/* Each kind of picture has its own keys. */
enum { KEY_PRESENCE = 101, KEY_SURFACE, KEY_TEXTURE, KEY_MIRRORED };

/* Takes over `loaded`. The SVG loader may give a pixel too many, which is cropped. */
static SDL_Surface *fit(SDL_Surface *loaded, int w, int h) {
    if (loaded == NULL) {
        return NULL;
    }
    SDL_Surface *converted = SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_ARGB8888, 0);
    SDL_Surface *fitted = SDL_CreateRGBSurfaceWithFormat(0, w, h, 32, SDL_PIXELFORMAT_ARGB8888);
    if (converted != NULL && fitted != NULL) {
        if (abs(loaded->w - w) <= 1 && abs(loaded->h - h) <= 1) {
            SDL_SetSurfaceBlendMode(converted, SDL_BLENDMODE_NONE);
            SDL_BlitSurface(converted, NULL, fitted, NULL);
        } else {
            const int fit_w = min_int(w, loaded->w * h / loaded->h);
            const int fit_h = min_int(h, loaded->h * w / loaded->w);
            SDL_SoftStretchLinear(converted, NULL, fitted,
                                  &(SDL_Rect){(w - fit_w) / 2, h - fit_h, fit_w, fit_h});
        }
    }
    SDL_FreeSurface(converted);
    SDL_FreeSurface(loaded);
    return fitted;
}

SDL_Surface *art_rasterise(SDL_RWops *svg, int w, int h) {
    SDL_Surface *surface = fit(IMG_LoadSizedSVG_RW(svg, w, h), w, h);
    SDL_RWclose(svg);
    return surface;
}

static void *load_file(const char *path, const void *context) {
    const SDL_Point *size = context;
    SDL_RWops *file = SDL_RWFromFile(path, "rb");
    if (file == NULL) {
        return NULL;
    }
    return strcmp(strrchr(path, '.'), ".svg") == 0 ? art_rasterise(file, size->x, size->y)
                                                   : fit(IMG_Load_RW(file, 1), size->x, size->y);
}

static SDL_Surface *load(Canvas *canvas, const char *name, int w, int h) {
    return assets_load(canvas->assets, ASSET_ART, name, load_file, &(SDL_Point){w, h});
}

static uint64_t key_of(int kind, const char *name, int w, int h) {
    return hash_string((uint64_t)kind << 48 | (uint64_t)w << 24 | (uint64_t)h, name);
}

bool art_exists(Canvas *canvas, const char *name) {
    const uint64_t key = key_of(KEY_PRESENCE, name, 1, 1);
    const Picture *picture = canvas_find(canvas, key);
    return (picture != NULL ? picture : canvas_keep_surface(canvas, key, load(canvas, name, 1, 1)))
               ->w > 0;
}

const char *art_or(Canvas *canvas, const char *name, const char *fallback) {
    return art_exists(canvas, name) ? name : fallback;
}

SDL_Surface *art_surface(Canvas *canvas, const char *name, int pixels) {
    const uint64_t key = key_of(KEY_SURFACE, name, pixels, pixels);
    const Picture *picture = canvas_find(canvas, key);
    if (picture == NULL) {
        picture = canvas_keep_surface(canvas, key, load(canvas, name, pixels, pixels));
    }
    return picture->surface;
}

/* Once, because the software renderer is slow to flip as it draws. */
static void mirror(SDL_Surface *surface) {
    for (int y = 0; y < surface->h; y++) {
        Uint32 *row = surface_row(surface, y);
        for (int left = 0, right = surface->w - 1; left < right; left++, right--) {
            const Uint32 pixel = row[left];
            row[left] = row[right];
            row[right] = pixel;
        }
    }
}

void art_draw_posed(Canvas *canvas, const char *name, Box box, Pose pose) {
    const int w = max_int(canvas_pixels(canvas, box.w), 1);
    const int h = max_int(canvas_pixels(canvas, box.h), 1);
    const uint64_t key = key_of(pose.mirrored ? KEY_MIRRORED : KEY_TEXTURE, name, w, h);
    const Picture *picture = canvas_find(canvas, key);
    if (picture == NULL) {
        SDL_Surface *surface = load(canvas, name, w, h);
        if (surface != NULL && pose.mirrored) {
            mirror(surface);
        }
        picture = canvas_keep_texture(canvas, key, surface);
    }
    if (picture->texture == NULL) {
        return;
    }
    const Vec corner = {box.x, box.y};
    if (pose.angle != 0) {
        const SDL_Rect to = {canvas_pixels(canvas, box.x), canvas_pixels(canvas, box.y), w, h};
        SDL_SetTextureAlphaMod(picture->texture, (Uint8)((1 - pose.fade) * 255));
        SDL_SetTextureScaleMode(picture->texture, SDL_ScaleModeLinear);
        SDL_RenderCopyEx(canvas->renderer, picture->texture, NULL, &to,
                         (double)(pose.angle * 360 / TAU), NULL, SDL_FLIP_NONE);
        return;
    }
    canvas_draw(canvas, picture, corner, 1 - pose.fade);
    if (pose.flash > 0 && !canvas->reduces_motion) {
        SDL_SetTextureBlendMode(picture->texture, SDL_BLENDMODE_ADD);
        canvas_draw(canvas, picture, corner, pose.flash * (1 - pose.fade));
        canvas_draw(canvas, picture, corner, pose.flash * (1 - pose.fade));
        SDL_SetTextureBlendMode(picture->texture, SDL_BLENDMODE_BLEND);
    }
}

void art_draw(Canvas *canvas, const char *name, Box box) {
    art_draw_posed(canvas, name, box, (Pose){0});
}
