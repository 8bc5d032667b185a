#include "game/kit/canvas.h"

#include "gravesight/base/installation.h"
#include "gravesight/base/numbers.h"

enum {
    PICTURE_SLOTS = 1 << 14,
    MANY_PICTURES = PICTURE_SLOTS / 8,
    SCREENS_CACHED = 8,
    GRADIENT_BANDS = 24,
};

static TTF_Font *open_font(Face face) {
    static const struct {
        const char *installed;
        const char *system;
    } FILES[FACE_COUNT] = {[FACE_PLAIN] = {"fonts/plain.ttf", GRAVESIGHT_PLAIN_FONT},
                           [FACE_BOLD] = {"fonts/bold.ttf", GRAVESIGHT_BOLD_FONT},
                           [FACE_TITLE] = {"fonts/title.ttf", GRAVESIGHT_TITLE_FONT}};
    Arena arena = {0};
    TTF_Font *font =
        TTF_OpenFont(installation_path(FILES[face].installed, FILES[face].system, &arena), 1);
    arena_free(&arena);
    return font;
}

bool canvas_open(Canvas *canvas, SDL_Renderer *renderer, Assets *assets) {
    *canvas = (Canvas){.renderer = renderer,
                       .assets = assets,
                       .pictures = memory_alloc(PICTURE_SLOTS, sizeof(Picture))};
    for (Face face = 0; (int)face < FACE_COUNT; face++) {
        canvas->fonts[face] = open_font(face);
        if (canvas->fonts[face] == NULL) {
            return false;
        }
        TTF_SetFontHinting(canvas->fonts[face], TTF_HINTING_LIGHT_SUBPIXEL);
    }
    canvas_begin_frame(canvas);
    return true;
}

void canvas_close(Canvas *canvas) {
    if (canvas->pictures != NULL) {
        canvas_forget(canvas);
    }
    for (int face = 0; face < FACE_COUNT; face++) {
        TTF_CloseFont(canvas->fonts[face]);
    }
    free(canvas->pictures);
    text_free(&canvas->scratch);
}

/* The slot that has the key, or the empty one where it belongs. */
static Picture *slot_for(Picture *pictures, uint64_t key) {
    size_t slot = key % PICTURE_SLOTS;
    while (pictures[slot].key != 0 && pictures[slot].key != key) {
        slot = (slot + 1) % PICTURE_SLOTS;
    }
    return &pictures[slot];
}

static void drop_unused_since(Canvas *canvas, uint32_t frame) {
    Picture *kept = memory_alloc(PICTURE_SLOTS, sizeof *kept);
    for (const Picture *old = canvas->pictures; old < canvas->pictures + PICTURE_SLOTS; old++) {
        if (old->key != 0 && old->used >= frame) {
            *slot_for(kept, old->key) = *old;
        } else if (old->key != 0) {
            if (old->texture != NULL) {
                SDL_DestroyTexture(old->texture);
            }
            SDL_FreeSurface(old->surface);
            canvas->picture_count--;
            canvas->pixel_count -= (int64_t)old->w * old->h;
        }
    }
    free(canvas->pictures);
    canvas->pictures = kept;
}

void canvas_forget(Canvas *canvas) {
    drop_unused_since(canvas, UINT32_MAX);
}

void canvas_begin_frame(Canvas *canvas) {
    int w = 0;
    int h = 0;
    SDL_GetRendererOutputSize(canvas->renderer, &w, &h);
    const float fitting = canvas_fitting_scale(max_int(w, 1), max_int(h, 1));
    canvas->fitting_scale = fitting;
    canvas->scale = canvas->chosen_scale > 0
                        ? clamp_float(canvas->chosen_scale, fitting * LEAST_SHARE, fitting)
                        : fitting;
    canvas->width = (float)w / canvas->scale;
    canvas->height = (float)h / canvas->scale;
    if (canvas->picture_count > MANY_PICTURES ||
        canvas->pixel_count > (int64_t)w * h * SCREENS_CACHED) {
        drop_unused_since(canvas, canvas->frame);
    }
    canvas->frame++;
}

const Picture *canvas_find(Canvas *canvas, uint64_t key) {
    Picture *picture = slot_for(canvas->pictures, key);
    picture->used = canvas->frame;
    return picture->key != 0 ? picture : NULL;
}

static const Picture *keep(Canvas *canvas, uint64_t key, SDL_Surface *surface, bool as_texture) {
    static const Picture NOTHING = {0};
    if (canvas->picture_count == PICTURE_SLOTS / 2) {
        /* Pictures in use cannot be dropped in mid-frame; the next frame makes room. */
        SDL_FreeSurface(surface);
        return &NOTHING;
    }
    Picture *picture = slot_for(canvas->pictures, key);
    *picture = (Picture){.key = key, .surface = surface, .used = canvas->frame};
    canvas->picture_count++;
    if (surface == NULL) {
        return picture;
    }
    picture->w = surface->w;
    picture->h = surface->h;
    canvas->pixel_count += (int64_t)surface->w * surface->h;
    if (as_texture) {
        picture->texture = SDL_CreateTextureFromSurface(canvas->renderer, surface);
        picture->surface = NULL;
        SDL_FreeSurface(surface);
    }
    return picture;
}

const Picture *canvas_keep_texture(Canvas *canvas, uint64_t key, SDL_Surface *surface) {
    /* The software renderer has fast blends for this format alone. */
    if (surface != NULL && surface->format->Amask != 0 &&
        surface->format->format != SDL_PIXELFORMAT_ARGB8888) {
        SDL_Surface *converted = SDL_ConvertSurfaceFormat(surface, SDL_PIXELFORMAT_ARGB8888, 0);
        SDL_FreeSurface(surface);
        surface = converted;
    }
    return keep(canvas, key, surface, true);
}

const Picture *canvas_keep_surface(Canvas *canvas, uint64_t key, SDL_Surface *surface) {
    return keep(canvas, key, surface, false);
}

void canvas_draw(Canvas *canvas, const Picture *picture, Vec corner, float opacity) {
    if (picture->texture != NULL && opacity > 0) {
        const SDL_Rect to = {canvas_pixels(canvas, corner.x), canvas_pixels(canvas, corner.y),
                             picture->w, picture->h};
        SDL_SetTextureAlphaMod(picture->texture, (Uint8)(fminf(opacity, 1) * 255));
        SDL_RenderCopy(canvas->renderer, picture->texture, NULL, &to);
    }
}

/* Rounds the edges, not the size, so that boxes that touch leave no gap. */
static SDL_Rect to_pixels(const Canvas *canvas, Box box) {
    const int x = canvas_pixels(canvas, box.x);
    const int y = canvas_pixels(canvas, box.y);
    return (SDL_Rect){x, y, max_int(canvas_pixels(canvas, box.x + box.w) - x, 1),
                      max_int(canvas_pixels(canvas, box.y + box.h) - y, 1)};
}

void canvas_fill(Canvas *canvas, Box box, Colour colour) {
    const SDL_Rect rect = to_pixels(canvas, box);
    SDL_SetRenderDrawBlendMode(canvas->renderer,
                               (Uint8)colour == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(canvas->renderer, (Uint8)(colour >> 24), (Uint8)(colour >> 16),
                           (Uint8)(colour >> 8), (Uint8)colour);
    SDL_RenderFillRect(canvas->renderer, &rect);
}

void canvas_fill_gradient(Canvas *canvas, Box box, Colour top, Colour bottom) {
    const float height = box.h / GRADIENT_BANDS;
    for (int band = 0; band < GRADIENT_BANDS; band++) {
        Colour colour = 0;
        for (int shift = 0; shift < 32; shift += 8) {
            colour |= (Colour)mix_float((Uint8)(top >> shift), (Uint8)(bottom >> shift),
                                        (float)band / (GRADIENT_BANDS - 1))
                      << shift;
        }
        canvas_fill(canvas, (Box){box.x, box.y + height * (float)band, box.w, height}, colour);
    }
}

void canvas_clip(Canvas *canvas, const Box *box) {
    const SDL_Rect rect = to_pixels(canvas, box != NULL ? *box : canvas_box(canvas));
    SDL_RenderSetClipRect(canvas->renderer, box != NULL ? &rect : NULL);
}
