/* Every piece of music in the game. */
#ifndef GRAVESIGHT_SOUNDGEN_SCORES_H
#define GRAVESIGHT_SOUNDGEN_SCORES_H

#include "soundgen/score.h"

extern const Score SCORES[];
extern const int SCORE_COUNT;

#endif
