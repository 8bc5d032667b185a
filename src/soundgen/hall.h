#ifndef GRAVESIGHT_SOUNDGEN_HALL_H
#define GRAVESIGHT_SOUNDGEN_HALL_H

#include "soundgen/music.h"

/* Adds the long, wide echo of a stone hall, which carries on round the loop. */
void hall_surround(Loop *loop);

#endif
