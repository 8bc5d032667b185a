#include "game/kit/notice.h"

#include <ctype.h>

#include "game/kit/shapes.h"
#include "game/kit/type.h"

#define NOTICE_SECONDS 2.2F

static void draw_message(Canvas *canvas, Vec at, Type type, float opacity, const char *text) {
    const Box box =
        box_around(at, type_width(canvas, type, text) + 2.4F * type.size, 2 * type.size);
    shape_box(canvas, box,
              (Paint){.fill = colour_faded(INK, 0.92F * opacity),
                      .edge = type.colour,
                      .edge_width = 1.5F,
                      .radius = type.size});
    type.colour = colour_faded(type.colour, opacity);
    type_line(canvas, at, type, text);
}

void banner_draw(Canvas *canvas, Box view, Colour colour, float seconds_left, const char *text) {
    if (seconds_left > 0) {
        draw_message(canvas, (Vec){box_centre(view).x, view.y + 32},
                     (Type){FACE_TITLE, 22, colour, .align = ALIGN_CENTRE},
                     fminf(5 * seconds_left, 1), text);
    }
}

void notice_refuse(Notice *notice, Audio *audio, const char *reason) {
    text_set(&notice->text, "%c%s.", toupper((unsigned char)reason[0]), reason + 1);
    notice->seconds_left = NOTICE_SECONDS;
    audio_play(audio, "refuse");
}

bool notice_advance(Notice *notice) {
    notice->seconds_left = fmaxf(notice->seconds_left - STEP_SECONDS, 0);
    return notice->seconds_left > 0;
}

void notice_draw(const Notice *notice, Canvas *canvas, Box view) {
    if (notice->seconds_left > 0) {
        draw_message(canvas, (Vec){box_centre(view).x, view.y + view.h - 28},
                     (Type){FACE_BOLD, 16, PEACH, .align = ALIGN_CENTRE},
                     fminf(4 * notice->seconds_left, 1), text_string(&notice->text));
    }
}
