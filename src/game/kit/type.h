/* Text. */
#ifndef GRAVESIGHT_GAME_KIT_TYPE_H
#define GRAVESIGHT_GAME_KIT_TYPE_H

#include "game/kit/canvas.h"

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct {
    Face face;
    float size;
    Colour colour;
    Align align;
    float width; /* a line is cut to it with an ellipsis, a paragraph wrapped; 0 is no limit */
} Type;

/* `at` is the middle of the line's height. Returns the line's width. */
float type_line(Canvas *canvas, Vec at, Type type, const char *text);
float type_format(Canvas *canvas, Vec at, Type type, const char *format, ...) PRINTF_LIKE(4, 5);
/* With a dark outline, for text over art. */
void type_outlined(Canvas *canvas, Vec at, Type type, const char *text);
float type_width(Canvas *canvas, Type type, const char *text);

/* `at` is the top. Returns the paragraph's height. */
float type_paragraph(Canvas *canvas, Vec at, Type type, const char *text);
float type_height(Canvas *canvas, Type type, const char *text);

#endif
