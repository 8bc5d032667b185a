/* Plays a score into a stereo loop. */
#ifndef GRAVESIGHT_SOUNDGEN_MUSIC_H
#define GRAVESIGHT_SOUNDGEN_MUSIC_H

#include "soundgen/score.h"

enum { STEREO = 2 };

/* At MUSIC_RATE. What rings on past its end is mixed into its start, so it has no seam. */
typedef struct {
    Clip sides[STEREO];
} Loop;

/* The same score always gives the same loop. */
Loop music_render(const Score *score);
void music_free(Loop *loop);

#endif
