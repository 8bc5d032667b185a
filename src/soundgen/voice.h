/* The music's instruments. Unlike an effect's timbres they sustain and ring on, and being sums of
 * a few sines they are cheap enough to play for minutes. */
#ifndef GRAVESIGHT_SOUNDGEN_VOICE_H
#define GRAVESIGHT_SOUNDGEN_VOICE_H

#include "soundgen/clip.h"

/* No voice is bright, so half the effects' rate loses nothing and halves the files. */
enum { MUSIC_RATE = SAMPLE_RATE / 2 };

typedef enum { LYRE, CHIME, PIPE, HORN, VIOLS, CHOIR, BASS, DRUM } Voice;

/* One note at MUSIC_RATE, held for `seconds`, with all of its release. For clip_free(). */
Clip voice_render(Voice voice, int pitch, double seconds);

#endif
