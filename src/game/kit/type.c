#include "game/kit/type.h"

#include "gravesight/base/hash.h"
#include "gravesight/base/numbers.h"

/* No panel has room for more, and a designer's text can run to megabytes. */
enum { LONGEST_TEXT = 1200 };

static TTF_Font *font_for(Canvas *canvas, Face face, int pixels) {
    if (canvas->font_pixels[face] != pixels) {
        TTF_SetFontSize(canvas->fonts[face], pixels);
        canvas->font_pixels[face] = pixels;
    }
    return canvas->fonts[face];
}

static SDL_Surface *render(TTF_Font *font, Type type, int width, bool wraps, const char *text) {
    const SDL_Color colour = {(Uint8)(type.colour >> 24), (Uint8)(type.colour >> 16),
                              (Uint8)(type.colour >> 8), 255};
    char shown[LONGEST_TEXT + sizeof "…"];
    SDL_utf8strlcpy(shown, text, LONGEST_TEXT);
    if (wraps) {
        TTF_SetFontWrappedAlign(font, type.align == ALIGN_CENTRE ? TTF_WRAPPED_ALIGN_CENTER
                                                                 : TTF_WRAPPED_ALIGN_LEFT);
        return TTF_RenderUTF8_Blended_Wrapped(font, shown, colour, (Uint32)width);
    }
    int needed = 0;
    TTF_SizeUTF8(font, shown, &needed, NULL);
    if (width > 0 && needed > width) {
        int characters = 0;
        TTF_MeasureUTF8(font, shown, max_int(width - TTF_FontHeight(font) * 3 / 4, 1), NULL,
                        &characters);
        char *end = shown;
        for (; *end != '\0' && (characters > 0 || (*end & 0xC0) == 0x80); end++) {
            characters -= (*end & 0xC0) != 0x80;
        }
        SDL_strlcpy(end, "…", sizeof "…");
    }
    return TTF_RenderUTF8_Blended(font, shown, colour);
}

static const Picture *picture_of(Canvas *canvas, Type type, bool wraps, const char *text) {
    const int pixels = max_int(canvas_pixels(canvas, type.size), 1);
    const int width = max_int(canvas_pixels(canvas, type.width), 0);
    const int traits[] = {(int)type.face, pixels, width, (int)(type.colour >> 8),
                          wraps ? 1 + (int)type.align : 0};
    const uint64_t key =
        hash_bytes(hash_bytes(1, traits, sizeof traits), text, strnlen(text, LONGEST_TEXT));
    const Picture *picture = canvas_find(canvas, key);
    if (picture != NULL) {
        return picture;
    }
    return canvas_keep_texture(
        canvas, key, render(font_for(canvas, type.face, pixels), type, width, wraps, text));
}

static Vec place(Canvas *canvas, const Picture *picture, Vec at, Type type, float rise) {
    const Vec size = {(float)picture->w / canvas->scale, (float)picture->h / canvas->scale};
    canvas_draw(canvas, picture, (Vec){at.x - size.x * (float)type.align / 2, at.y - size.y * rise},
                (float)(Uint8)type.colour / 255);
    return size;
}

float type_line(Canvas *canvas, Vec at, Type type, const char *text) {
    /* Vollkorn's letters sit higher in their line than Lato's. */
    const float rise = type.face == FACE_TITLE ? 0.45F : 0.52F;
    return place(canvas, picture_of(canvas, type, false, text), at, type, rise).x;
}

float type_format(Canvas *canvas, Vec at, Type type, const char *format, ...) {
    Text text = {0};
    va_list values;
    va_start(values, format);
    text_append_list(&text, format, values);
    va_end(values);
    const float width = type_line(canvas, at, type, text_string(&text));
    text_free(&text);
    return width;
}

void type_outlined(Canvas *canvas, Vec at, Type type, const char *text) {
    Type shadow = type;
    shadow.colour = (INK & 0xFFFFFF00U) | (Uint8)type.colour;
    const float reach = fmaxf(1, type.size / 14);
    for (int i = 0; i < 8; i++) {
        const float angle = (float)i * TAU / 8;
        type_line(canvas, (Vec){at.x + reach * cosf(angle), at.y + reach * sinf(angle)}, shadow,
                  text);
    }
    type_line(canvas, at, type, text);
}

float type_width(Canvas *canvas, Type type, const char *text) {
    return (float)picture_of(canvas, type, false, text)->w / canvas->scale;
}

float type_paragraph(Canvas *canvas, Vec at, Type type, const char *text) {
    return place(canvas, picture_of(canvas, type, true, text), at, type, 0).y;
}

float type_height(Canvas *canvas, Type type, const char *text) {
    return (float)picture_of(canvas, type, true, text)->h / canvas->scale;
}
