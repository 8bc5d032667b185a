/* The messages that float over a map: whose turn it is, and why something cannot be done. */
#ifndef GRAVESIGHT_GAME_KIT_NOTICE_H
#define GRAVESIGHT_GAME_KIT_NOTICE_H

#include "game/kit/app.h"

#define BANNER_SECONDS 0.9F

/* At the top of `view`. It fades as its seconds run out. */
void banner_draw(Canvas *canvas, Box view, Colour colour, float seconds_left, const char *text);

/* All zeros is none; text_free(&notice.text) releases it. */
typedef struct {
    Text text;
    float seconds_left;
} Notice;

/* `reason` is a clause in lower case. */
void notice_refuse(Notice *notice, Audio *audio, const char *reason);

/* Once every step. Returns whether it is still shown. */
bool notice_advance(Notice *notice);
/* At the foot of `view`. */
void notice_draw(const Notice *notice, Canvas *canvas, Box view);

#endif
