/* A stretch of mono audio, and the effects that apply to the whole of one. */
#ifndef GRAVESIGHT_SOUNDGEN_CLIP_H
#define GRAVESIGHT_SOUNDGEN_CLIP_H

#include <math.h>

enum { SAMPLE_RATE = 44100 };

typedef struct {
    double *samples; /* Full scale is -1 to 1. */
    int count;
} Clip;

static inline int samples_in(double seconds) {
    return (int)(seconds * SAMPLE_RATE);
}

/* Eases from 0 to 1 without a corner, which would be heard as a click, and then stays at 1. */
static inline double smooth_ramp(double progress) {
    return progress < 1 ? progress * progress * (3 - 2 * progress) : 1;
}

/* `pitch` is a MIDI number. */
static inline double pitch_hertz(double pitch) {
    return 440 * exp2((pitch - 69) / 12);
}

/* That many samples of silence. */
Clip clip_of(int count);
void clip_free(Clip *clip);

/* Adds `part`, which is no longer than `mix`, so that on its own it would be `loudness_db` loud. */
void clip_mix(Clip *mix, const Clip *part, double loudness_db);

/* Adds `amount` of a room's echo, which dies away within the clip. */
void clip_reverberate(Clip *clip, double amount);

/* Removes DC, fades both ends to zero and sets the loudness, as far as a -6 dBFS peak allows. */
void clip_master(Clip *clip, double loudness_db);

#endif
